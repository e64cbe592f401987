//! Animates a hero from the rules' state: the player's, or the ghost's.

use super::models::hero::{self, ARMS, CROWN, Expression, HAND, HEAD, HEIGHT};
use super::models::{items, sparks};
use super::poses::Motion;
use super::{GOLD, in_tiles, world::DOOR_DEPTH};
use crate::rules::{Death, DorayakiDash, Event, Face, Hero, Scene as Act, Size};
use dorayaki_level::{TILE, Tile, cell_at};
use shared::draw::WHITE;
use shared::scene::{Look, Place, Scene, Vec3};
use shared::sim::math::{IVec2, lerp, progress, sin, vec2};
use shared::ui::ease;
use std::f32::consts::{FRAC_PI_2, PI};

/// He is turned this far from the camera, so that his face always shows.
const RUNNING_TURN: f32 = 0.85;
const STANDING_TURN: f32 = 0.45;
/// From his middle to the tip of a cannon or a copter, in tiles.
const REACH: f32 = 1.35;
const BLEND_TICKS: f32 = 5.0;
const BLINK_EVERY: u32 = 190;
/// Tiles to one pair of steps.
const STRIDE: f32 = 2.1;

/// What changes smoothly from tick to tick.
#[derive(Clone, Copy, Default)]
struct Drift {
    at: Vec3,
    yaw: f32,
    scale: f32,
    /// Above 0 he is stretched, and below it squashed.
    stretch: f32,
    phase: f32,
    /// From the last motion to this one.
    blend: f32,
}

#[derive(Default)]
pub struct Puppet {
    was: Drift,
    now: Drift,
    motions: (Motion, Motion),
    stretching: f32,
    growing: f32,
    /// The way that he last fired.
    aim: f32,
    ticks: u32,
}

impl Puppet {
    pub fn new(game: &DorayakiDash) -> Self {
        let now = Drift {
            at: in_tiles(game.hero.body.at),
            yaw: STANDING_TURN,
            scale: game.hero.size.scale(game.tuning),
            ..Drift::default()
        };
        Self {
            was: now,
            now,
            ticks: 20,
            ..Self::default()
        }
    }

    pub fn at(&self, alpha: f32) -> Vec3 {
        self.was.at.lerp(self.now.at, alpha)
    }

    pub fn show(&mut self, event: Event) {
        match event {
            Event::Jumped { .. } | Event::Stomped { .. } => self.stretching = 0.09,
            Event::Landed { speed } => self.stretching = -0.03 * speed,
            Event::Panicked => self.stretching = 0.14,
            Event::Fired { heading, .. } => (self.aim, self.stretching) = (heading, -0.06),
            _ => {}
        }
    }

    pub fn tick(&mut self, game: &DorayakiDash) {
        let (hero, motion) = (&game.hero, motion(game));
        self.was = self.now;
        self.ticks = self.ticks.wrapping_add(1) % (BLINK_EVERY * 1000);
        if motion != self.motions.1 {
            (self.motions, self.was.blend, self.now.blend) = ((self.motions.1, motion), 0.0, 0.0);
        }
        let now = &mut self.now;
        now.at = in_tiles(hero.body.at);
        if hero.body.at == hero.body.was {
            self.was.at = now.at;
        }
        now.blend += 1.0 / BLEND_TICKS;
        now.phase += match motion {
            Motion::Run => {
                ((now.at.x - self.was.at.x).abs() / STRIDE / now.scale.sqrt()).max(0.025)
            }
            Motion::Panic => 0.13,
            Motion::Idle => 0.008,
            _ => 0.022,
        };
        let yaw = match (game.scene, motion) {
            (Act::Entering | Act::Shutting, _) => PI,
            (Act::Dying(_) | Act::Sinking(_) | Act::Emerging | Act::Opening, _) => 0.0,
            (_, Motion::Idle | Motion::Cower | Motion::Panic) => hero.facing * STANDING_TURN,
            _ => hero.facing * RUNNING_TURN,
        };
        now.yaw = lerp(now.yaw, yaw, 0.25);
        // Both are springs, so that they overshoot a little.
        self.stretching = self.stretching * 0.72 - now.stretch * 0.2;
        now.stretch += self.stretching;
        self.growing = self.growing * 0.72 + (hero.size.scale(game.tuning) - now.scale) * 0.11;
        now.scale += self.growing;
    }

    fn expression(&self, game: &DorayakiDash) -> Expression {
        match (game.scene, game.hero.face) {
            (Act::Dying(_) | Act::GameOver, _) => Expression::Dazed,
            (scene, _) if scene.is_past_goal() => Expression::Delighted,
            (_, Face::Screaming) => Expression::Screaming,
            (_, Face::WideEyed) => Expression::WideEyed,
            _ if self.ticks % BLINK_EVERY < 7 => Expression::Blink,
            _ => Expression::Calm,
        }
    }

    /// Where he is, with what a scene adds to it. `None` while he is out of sight.
    fn place(&self, game: &DorayakiDash, alpha: f32, scale: f32) -> Option<Place> {
        let (place, t) = (Place::on(self.at(alpha)), game.scene_progress(alpha));
        let sunk = |share: f32| place.shift(0.0, -share * HEIGHT * scale * 1.15, 0.0);
        let on_a_pipe = || {
            game.world
                .grid
                .get(cell_at(game.hero.body.at + vec2(0.0, 1.0)) - IVec2::Y)
                == Tile::Pipe
        };
        Some(match game.scene {
            Act::Dying(Death::Enemy | Death::Clock) => {
                let flight = (t - 0.2).max(0.0);
                let middle = place.shift(
                    0.0,
                    60.0 * flight * (0.5 - flight) + 0.75,
                    2.5 * progress(t, 0.2, 0.35),
                );
                middle.roll(flight * 9.0).shift(0.0, -0.75, 0.0)
            }
            Act::Sinking(_) => sunk(t),
            Act::Emerging if on_a_pipe() => sunk(1.0 - t),
            Act::Emerging => place.scale(ease::pop(t)),
            Act::Entering => {
                let far = progress(t, 0.35, 1.0);
                place
                    .shift(
                        0.0,
                        0.1 + far * 0.9,
                        (DOOR_DEPTH - 0.1) * progress(t, 0.0, 0.5),
                    )
                    .stretch(1.0, 1.0, 1.0 - 0.7 * t)
                    .scale(1.0 - far)
            }
            Act::Dying(_)
            | Act::GameOver
            | Act::Travelling(_)
            | Act::Shutting
            | Act::Counting
            | Act::Results => return None,
            _ => place,
        })
    }

    pub fn draw(&self, scene: &mut Scene, game: &DorayakiDash, alpha: f32, is_ghost: bool) {
        let look = if is_ghost {
            Look::GHOST.flash(0.3).fade(0.5)
        } else {
            Look::SOLID
        };
        let (hero, between) = (&game.hero, |pick: fn(&Drift) -> f32| {
            lerp(pick(&self.was), pick(&self.now), alpha)
        });
        let (yaw, scale, stretch, phase) = (
            between(|at| at.yaw),
            between(|at| at.scale),
            between(|at| at.stretch),
            between(|at| at.phase),
        );
        let Some(place) = self.place(game, alpha, scale) else {
            return;
        };
        let ticks = self.ticks as f32 + alpha;
        let mut stance = self.motions.0.stance(phase).blend(
            self.motions.1.stance(phase),
            between(|at| at.blend).min(1.0),
        );
        stance.head.x -= 0.3 * sin(yaw);
        let aim = if hero.reload > 0 {
            self.aim
        } else {
            hero.facing
        };
        let armed = usize::from(aim > 0.0);
        if hero.has_cannon {
            stance.arms[armed] = vec2(FRAC_PI_2 + stance.lean, FRAC_PI_2 - aim * yaw - 0.25);
        }
        let middle = place.point(Vec3::Y * scale * HEIGHT * 0.6);
        let body = place
            .scale(scale)
            .stretch(1.0 - stretch * 0.6, 1.0 + stretch, 1.0 - stretch * 0.6)
            .yaw(yaw);
        let scale = scale * place.point(Vec3::Y).distance(place.point(Vec3::ZERO));
        let add = |scene: &mut Scene| {
            let joints = scene.pose(
                &hero::model(self.expression(game)),
                stance.pose(ticks / 18.0),
                body,
                look,
            );
            if hero.has_cannon {
                let kick = progress(
                    hero.reload as f32 - alpha,
                    10.0,
                    game.tuning.cannon.reload as f32,
                );
                let wrist = Place::on(joints[ARMS[armed]].point(HAND))
                    .yaw(aim * FRAC_PI_2)
                    .scale(scale);
                scene.add(
                    &items::CANNON,
                    wrist
                        .shift(0.0, 0.0, 0.1 - 0.1 * kick)
                        .scale(1.1 + 0.3 * kick),
                    look,
                );
            }
            if hero.is_flying() {
                let crown = joints[HEAD].shift(CROWN.x, CROWN.y, CROWN.z);
                scene.add(&items::COPTER, crown.yaw(ticks * 0.75), look);
                scene.add(
                    &sparks::BUBBLE,
                    crown.shift(0.0, 0.35, 0.0).pitch(-FRAC_PI_2).scale(0.52),
                    Look::CLEAR.tint(GOLD).fade(0.6),
                );
            }
        };
        if is_ghost {
            add(scene)
        } else {
            scene.finely(middle, REACH * scale, add)
        }
    }

    /// The golden ring of the big light, and the bubble that shows him to be safe.
    pub fn draw_aura(&self, scene: &mut Scene, hero: &Hero, alpha: f32) {
        let (scale, ticks) = (
            lerp(self.was.scale, self.now.scale, alpha),
            self.ticks as f32 + alpha,
        );
        let middle = self.at(alpha) + Vec3::Y * scale * HEIGHT / 2.0;
        let round = Place::on(middle)
            .pitch(-0.25)
            .scale(scale * (0.98 + 0.025 * sin(ticks * 0.15)));
        if let Some(light) = hero.light.filter(|light| light.size == Size::Big) {
            let strength = progress(light.ticks_left as f32, 0.0, 90.0).max(0.25);
            scene.add(&sparks::RING, round, Look::CLEAR.tint(GOLD).fade(strength));
            scene.add(
                &sparks::BUBBLE,
                round.shift(0.0, 0.0, -0.05),
                Look::CLEAR.tint(GOLD).fade(0.75 * strength),
            );
            scene.lamp(
                middle + Vec3::Z * 2.0,
                5.5,
                GOLD.with_alpha(0.45 * strength),
            );
            for star in 0..5 {
                let orbit = round
                    .roll(ticks * 0.035 + star as f32 * 1.257)
                    .shift(0.0, 1.0, 0.08);
                scene.add(
                    &sparks::STAR,
                    orbit.scale(0.13 * strength),
                    Look::BACKDROP.tint(GOLD),
                );
            }
        } else if hero.safe_for > 0 {
            let strength = progress(hero.safe_for as f32, 0.0, 30.0);
            scene.add(
                &sparks::BUBBLE,
                round.shift(0.0, 0.0, 0.7),
                Look::CLEAR.tint(WHITE).fade(strength),
            );
        }
    }
}

fn motion(game: &DorayakiDash) -> Motion {
    let Hero { body, face, .. } = game.hero;
    match game.scene {
        Act::Sliding(_) => Motion::Cling,
        Act::Opening => Motion::Cheer,
        Act::Entering => Motion::Run,
        Act::Dying(_) => Motion::Fall,
        Act::Sinking(_) | Act::Emerging => Motion::Idle,
        _ if game.hero.panic.is_some() => Motion::Panic,
        _ if game.hero.is_flying() && !body.grounded => Motion::Fly,
        _ if !body.grounded && body.at.y > body.was.y => Motion::Jump,
        _ if !body.grounded => Motion::Fall,
        _ if game.hero.skidding => Motion::Skid,
        _ if (body.at.x - body.was.x).abs() > 0.01 * TILE => Motion::Run,
        _ if face != Face::Calm => Motion::Cower,
        _ => Motion::Idle,
    }
}
