//! The camera: where the eye is, and how it bobs, kicks, zooms and falls.

use super::controls::{FIELD_OF_VIEW, HEAD_BOB};
use super::models::sparks;
use crate::rules::{DT, DoomDungeon, Event, RoomPhase, Weapon, aim_direction, raised, wrap_angle};
use shared::app::Frame;
use shared::draw::{Color, Viewport};
use shared::scene::{Camera, DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{Vec2, Vec3Swizzles, atan2, cos, lerp, sin, vec2};
use shared::sim::{Outcome, Rules};
use shared::ui::Shake;
use std::f32::consts::PI;

const RANGE: (f32, f32) = (0.18, 90.0);
/// How many radians one of the shake's units is.
const SHAKE: f32 = 0.003;

/// One frame's view of the world.
pub struct Shot {
    pub camera: Camera,
    pub eye: Vec3,
    /// At the eye, facing the way that it looks.
    pub head: Transform,
    /// Half the screen's height, a metre ahead.
    pub spread: f32,
    pub yaw: f32,
    pub alpha: f32,
    /// Since the view began, for what moves by itself.
    pub seconds: f32,
}

impl Shot {
    /// A soft light that faces the eye.
    pub fn halo(&self, scene: &mut Scene, at: Vec3, radius: f32, color: Color) {
        let to_eye = self.eye - at;
        // One that is too near would only fill the screen.
        let radius = radius.min(to_eye.length() * 0.5);
        if self.camera.is_visible(at, radius) {
            scene.add(
                &sparks::HALO,
                Transform::from_position(at)
                    .facing(to_eye)
                    .translate(0.0, 0.0, radius * 0.3)
                    .scale(radius),
                DrawStyle::GLOW.tint(color),
            );
        }
    }

    /// Where a point is on the screen, if it is.
    pub fn locate(&self, at: Vec3) -> Option<Vec2> {
        self.camera
            .is_visible(at, 0.0)
            .then(|| self.camera.project(at))
    }

    /// The turn from straight ahead to a point, rightward.
    pub fn bearing(&self, at: Vec3) -> f32 {
        wrap_angle(atan2(at.x - self.eye.x, self.eye.z - at.z) - self.yaw)
    }
}

/// A value at the last two ticks.
#[derive(Clone, Copy, Default)]
pub struct Eased {
    was: f32,
    pub now: f32,
}

impl Eased {
    pub fn at(value: f32) -> Self {
        Self {
            was: value,
            now: value,
        }
    }

    pub fn set(&mut self, value: f32) {
        self.was = self.now;
        self.now = value;
    }

    /// Goes this share of the way to a target.
    pub fn chase(&mut self, target: f32, share: f32) {
        self.set(lerp(self.now, target, share));
    }

    pub fn get(self, alpha: f32) -> f32 {
        lerp(self.was, self.now, alpha)
    }
}

#[derive(Default)]
pub struct Lens {
    pub shake: Shake,
    /// In radians, a half turn to a step.
    pub stride: Eased,
    /// How fast he walks, where 1 is his usual speed.
    pub pace: Eased,
    /// The field of view, as a factor.
    pub zoom: Eased,
    pub kick: Eased,
    height: Eased,
    roll: Eased,
    /// The rules' aim at the last two ticks.
    aims: [Vec2; 2],
}

impl Lens {
    pub fn new(game: &DoomDungeon) -> Self {
        Self {
            zoom: Eased::at(1.0),
            height: Eased::at(game.player.eye().y - game.player.body.position.y),
            aims: [game.player.aim; 2],
            ..Self::default()
        }
    }

    /// How far the aim has turned in the last tick.
    pub fn turn(&self) -> Vec2 {
        let turn = self.aims[1] - self.aims[0];
        turn.with_x(wrap_angle(turn.x))
    }

    pub fn tick(&mut self, game: &DoomDungeon) {
        let player = &game.player;
        let is_dead = game.dungeon.phase == RoomPhase::Dying;
        let speed = player
            .body
            .position
            .xz()
            .distance(player.body.previous_position.xz())
            / DT
            * f32::from(player.is_grounded && game.outcome() == Outcome::Unfinished);
        self.aims = [self.aims[1], player.aim];
        self.shake.tick();
        self.stride.set(self.stride.now + speed.sqrt() * 0.06);
        self.pace
            .chase((speed / game.tuning.movement.walk_speed).min(1.6), 0.2);
        self.kick.chase(0.0, 0.16);
        let zoom = match game.inventory.arsenal.equipped {
            Weapon::Sniper if is_scoped(game) => 0.3,
            _ if is_scoped(game) => 0.78,
            _ => {
                1.0 + 0.08 * f32::from(player.is_sprinting)
                    + 0.08 * f32::from(player.timers.haste > 0)
            }
        };
        self.zoom.chase(zoom, 0.25);
        let height = if is_dead {
            0.3
        } else {
            game.player.eye().y - player.body.position.y
        };
        self.height.chase(height, if is_dead { 0.07 } else { 0.3 });
        let strafe = player
            .velocity
            .dot(aim_direction(player.aim.with_y(0.0)).xz().perp());
        self.roll.chase(
            if is_dead { 0.7 } else { strafe * -0.002 },
            if is_dead { 0.05 } else { 0.15 },
        );
    }

    pub fn show(&mut self, game: &DoomDungeon, event: &Event) {
        let near = |at: Vec3, strength: f32| strength / (1.0 + game.player.distance_to(at) / 6.0);
        match *event {
            Event::Fired(weapon) => {
                let (kick, shake) =
                    [(0.014, 0.8), (0.008, 1.2), (0.045, 3.5), (0.05, 3.0)][weapon as usize];
                self.kick.now += kick;
                self.shake.add(shake);
            }
            Event::Landed { speed } => self.height.now -= 0.025 * speed,
            Event::Hurt { damage, .. } => self.shake.add(5.0 + damage * 0.3),
            Event::Struggled => self.shake.add(6.0),
            Event::TerrainMoved | Event::Enraged(_) => self.shake.add(5.0),
            Event::Exploded { at, .. } => self.shake.add(near(at, 14.0)),
            Event::Stunned(enemy) => self.shake.add(near(enemy.body.position, 12.0)),
            Event::Struck(enemy, _) | Event::FellApart(enemy) if enemy.is_boss() => {
                self.shake.add(near(enemy.body.position, 12.0))
            }
            _ => {}
        }
    }

    /// `live` is the aim of a player's own hand, which runs ahead of the rules'.
    pub fn shot(
        &self,
        game: &DoomDungeon,
        live: Vec2,
        frame: &Frame,
        viewport: &Viewport,
        seconds: f32,
    ) -> Shot {
        // Once the run is over nothing moves, so nothing must swing between its last two places.
        let alpha = if game.outcome() == Outcome::Unfinished {
            frame.alpha
        } else {
            1.0
        };
        let body = game.player.body;
        let motion = f32::from(!frame.reduced_motion);
        let bobs = frame.setting(&HEAD_BOB) as f32;
        let bob = bobs * 0.04 * self.pace.get(alpha) * cos(2.0 * self.stride.get(alpha));
        let eye = raised(
            body.previous_position.lerp(body.position, alpha),
            self.height.get(alpha) + bob,
        );
        let aim = if frame.is_player_run {
            live
        } else {
            self.aims[0] + self.turn() * alpha
        };
        let aim = aim
            + self.shake.offset(frame.reduced_motion) * SHAKE * self.zoom.now
            + vec2(0.0, self.kick.get(alpha) * motion);
        let aim = aim.with_y(aim.y.clamp(-1.55, 1.55));
        let half = (frame.setting(&FIELD_OF_VIEW) as f32).to_radians() / 2.0;
        let spread = sin(half) / cos(half) * shape_of(viewport) * self.zoom.get(alpha);
        let roll = self.roll.get(alpha)
            * if game.dungeon.phase == RoomPhase::Dying {
                motion
            } else {
                bobs
            };
        let camera = Camera::perspective(
            viewport,
            eye,
            aim_direction(aim),
            2.0 * atan2(spread, 1.0),
            RANGE,
        )
        .rolled(roll);
        Shot {
            camera,
            eye,
            head: Transform::from_position(eye)
                .yaw(PI - aim.x)
                .pitch(-aim.y)
                .roll(-roll),
            spread,
            yaw: aim.x,
            alpha,
            seconds,
        }
    }
}

/// The field of view is the width of a 16:9 screen. An upright one keeps more than half of that.
pub fn shape_of(viewport: &Viewport) -> f32 {
    (0.56 * viewport.area.h / viewport.area.w).max(9.0 / 16.0)
}

pub fn is_scoped(game: &DoomDungeon) -> bool {
    game.player.is_aiming
        && game.inventory.arsenal.reload_ticks + game.inventory.arsenal.swap_ticks == 0
        && game.dungeon.phase != RoomPhase::Dying
}
