//! The camera: where the eye is, and how it bobs, kicks, zooms and falls.

use super::content::{Flourish, PerkView, WeaponView};
use super::interpolated::Interpolated;
use super::models::effects::HALO;
use super::settings::{FIELD_OF_VIEW, HEAD_BOB};
use crate::rules::{
    DT, DoomDungeon, Event, HazardKind, RoomPhase, aim_direction, heading, raised, wrap_angle,
};
use shared::app::Frame;
use shared::draw::{Color, Viewport};
use shared::scene::{Camera, DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{Vec2, Vec3Swizzles, atan2, cos, sin, vec2};
use shared::sim::{Outcome, Rules};
use shared::ui::Shake;
use std::f32::consts::PI;

const NEAR_PLANE: f32 = 0.18;
const FAR_PLANE: f32 = 90.0;
const RADIANS_PER_SHAKE_UNIT: f32 = 0.003;

/// The camera as it is for one frame.
pub struct CameraFrame {
    pub projection: Camera,
    pub eye: Vec3,
    /// At the eye, facing where it looks.
    pub transform: Transform,
    /// Of the vertical field of view: half the viewport's height, a metre ahead.
    pub tan_half_fov: f32,
    pub yaw: f32,
    /// How far the frame is between the last two ticks.
    pub alpha: f32,
    /// Seconds since the view began, for idle animation.
    pub time: f32,
}

impl CameraFrame {
    pub fn is_visible(&self, center: Vec3, radius: f32) -> bool {
        self.projection.is_visible(center, radius)
    }

    /// Where a point is in the viewport, if it is in view.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        self.is_visible(point, 0.0)
            .then(|| self.projection.project(point))
    }

    /// The angle from straight ahead to a point, rightward.
    pub fn bearing(&self, point: Vec3) -> f32 {
        wrap_angle(atan2(point.x - self.eye.x, self.eye.z - point.z) - self.yaw)
    }

    /// A soft billboard of light.
    pub fn draw_halo(&self, scene: &mut Scene, center: Vec3, radius: f32, color: Color) {
        let to_eye = self.eye - center;
        // One that is too near would only fill the viewport.
        let radius = radius.min(to_eye.length() * 0.5);
        if self.is_visible(center, radius) {
            let billboard = Transform::from_position(center)
                .facing(to_eye)
                .translate(0.0, 0.0, radius * 0.3)
                .scale(radius);
            scene.add(&HALO, billboard, DrawStyle::GLOW.tint(color));
        }
    }
}

/// The camera's state from tick to tick.
#[derive(Default)]
pub struct CameraRig {
    /// In radians, with half a turn to a step.
    pub walk_cycle: Interpolated,
    /// The player's speed, where 1 is a walk.
    pub walk_speed: Interpolated,
    /// Multiplies the field of view.
    pub zoom: Interpolated,
    shake: Shake,
    kick: Interpolated,
    eye_height: Interpolated,
    roll: Interpolated,
    previous_aim: Vec2,
    aim: Vec2,
}

impl CameraRig {
    pub fn new(game: &DoomDungeon) -> Self {
        let player = &game.player;
        Self {
            zoom: Interpolated::new(1.0),
            eye_height: Interpolated::new(player.eye().y - player.body.position.y),
            previous_aim: player.aim,
            aim: player.aim,
            ..Self::default()
        }
    }

    /// How far the aim has turned in the last tick.
    pub fn aim_delta(&self) -> Vec2 {
        let delta = self.aim - self.previous_aim;
        delta.with_x(wrap_angle(delta.x))
    }

    pub fn has_just_stepped(&self) -> bool {
        let steps = |alpha| (self.walk_cycle.get(alpha) / PI) as u32;
        steps(0.0) != steps(1.0)
    }

    pub fn tick(&mut self, game: &DoomDungeon) {
        let player = &game.player;
        let body = player.body;
        let is_walking = player.is_grounded
            && player.powers.slide_ticks == 0
            && game.outcome() == Outcome::Unfinished;
        let speed =
            body.position.xz().distance(body.previous_position.xz()) / DT * f32::from(is_walking);
        self.previous_aim = self.aim;
        self.aim = player.aim;
        self.shake.tick();
        self.walk_cycle
            .set(self.walk_cycle.current + speed.sqrt() * 0.06);
        self.walk_speed
            .approach((speed / game.ruleset.movement.walk_speed).min(1.6), 0.2);
        self.kick.approach(0.0, 0.16);
        let is_sliding = player.powers.slide_ticks > 0;
        let zoom = if is_aiming_down_sights(game) {
            WeaponView::of(game.inventory.arsenal.equipped).aim_zoom
        } else {
            1.0 + 0.18 * f32::from(is_sliding)
                + 0.08 * f32::from(player.is_sprinting)
                + 0.08 * f32::from(player.timers.haste > 0)
        };
        self.zoom.approach(zoom, 0.25);
        if game.dungeon.phase == RoomPhase::Dying {
            self.eye_height.approach(0.3, 0.07);
            self.roll.approach(0.7, 0.05);
        } else {
            let strafe_speed = player.velocity.dot(heading(player.aim).perp());
            self.eye_height
                .approach(player.eye().y - body.position.y, 0.3);
            self.roll
                .approach(strafe_speed * -0.002 + 0.07 * f32::from(is_sliding), 0.15);
        }
    }

    pub fn on_event(&mut self, game: &DoomDungeon, event: &Event) {
        let falloff =
            |source: Vec3, strength: f32| strength / (1.0 + game.player.distance_to(source) / 6.0);
        match *event {
            Event::Fired(weapon) => {
                let recoil = &WeaponView::of(weapon).recoil;
                self.kick.current += recoil.camera_kick;
                self.shake.add(recoil.camera_shake);
            }
            Event::Landed { speed } => self.eye_height.current -= 0.025 * speed,
            Event::Hurt { damage, .. } => self.shake.add(5.0 + damage * 0.3),
            Event::Triggered { perk, at }
                if matches!(
                    PerkView::of(perk).flourish,
                    Flourish::Wave | Flourish::Slash
                ) =>
            {
                self.shake.add(falloff(at, 8.0))
            }
            Event::Struggled => self.shake.add(6.0),
            Event::TerrainMoved | Event::Enraged(_) | Event::BrokeShield(_) | Event::Exposed(_) => {
                self.shake.add(5.0)
            }
            Event::Exploded { at, .. } => self.shake.add(falloff(at, 14.0)),
            // In a descent a boss's leap lands as a rock does.
            Event::Burst {
                danger: HazardKind::Shell | HazardKind::Rock,
                at,
            } if game.ruleset.descent.is_some() => self.shake.add(falloff(at, 11.0)),
            Event::Stunned(enemy) => self.shake.add(falloff(enemy.body.position, 12.0)),
            Event::Struck(enemy, _) | Event::FellApart(enemy) if enemy.is_boss() => {
                self.shake.add(falloff(enemy.body.position, 12.0))
            }
            _ => {}
        }
    }

    /// `live_aim` is the player's own, which moves in every frame and so runs ahead of the rules'.
    pub fn frame(
        &self,
        game: &DoomDungeon,
        live_aim: Vec2,
        frame: &Frame,
        viewport: &Viewport,
        time: f32,
    ) -> CameraFrame {
        // Once the run is over no tick comes, and interpolating would make everything jitter.
        let alpha = if game.outcome() == Outcome::Unfinished {
            frame.alpha
        } else {
            1.0
        };
        let body = game.player.body;
        let motion = f32::from(!frame.reduced_motion);
        let head_bob = frame.setting(&HEAD_BOB) as f32;
        let bob =
            head_bob * 0.04 * self.walk_speed.get(alpha) * cos(2.0 * self.walk_cycle.get(alpha));
        let feet = body.previous_position.lerp(body.position, alpha);
        let eye = raised(feet, self.eye_height.get(alpha) + bob);
        let aim = if frame.is_player_run {
            live_aim
        } else {
            self.previous_aim + self.aim_delta() * alpha
        };
        let shake =
            self.shake.offset(frame.reduced_motion) * RADIANS_PER_SHAKE_UNIT * self.zoom.current;
        let aim = aim + shake + vec2(0.0, self.kick.get(alpha) * motion);
        let aim = aim.with_y(aim.y.clamp(-1.55, 1.55));
        let half_fov = (frame.setting(&FIELD_OF_VIEW) as f32).to_radians() / 2.0;
        let tan_half_fov =
            sin(half_fov) / cos(half_fov) * vertical_fov_factor(viewport) * self.zoom.get(alpha);
        let is_dying = game.dungeon.phase == RoomPhase::Dying;
        let roll = self.roll.get(alpha) * if is_dying { motion } else { head_bob };
        let fov = 2.0 * atan2(tan_half_fov, 1.0);
        let clip = (NEAR_PLANE, FAR_PLANE);
        CameraFrame {
            projection: Camera::perspective(viewport, eye, aim_direction(aim), fov, clip)
                .rolled(roll),
            eye,
            transform: Transform::from_position(eye)
                .yaw(PI - aim.x)
                .pitch(-aim.y)
                .roll(-roll),
            tan_half_fov,
            yaw: aim.x,
            alpha,
            time,
        }
    }
}

/// The setting is the horizontal field of view at 16:9. A portrait viewport keeps more than half
/// of that width.
pub fn vertical_fov_factor(viewport: &Viewport) -> f32 {
    (0.56 * viewport.area.h / viewport.area.w).max(9.0 / 16.0)
}

pub fn is_aiming_down_sights(game: &DoomDungeon) -> bool {
    game.player.is_aiming
        && !game.inventory.arsenal.is_busy()
        && game.dungeon.phase != RoomPhase::Dying
}
