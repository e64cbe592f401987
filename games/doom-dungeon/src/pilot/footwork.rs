//! Where it walks: it weighs a ring of steps against the dangers near each.

use super::errands::errand;
use crate::rules::{
    Attack, Body, DT, Danger, DoomDungeon, Enemy, FIXTURES, Flow, HALF, Phase, Stage, direction,
    flat,
};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, progress, vec2};
use std::f32::consts::TAU;

const THINK_EVERY: u32 = 10;
const WAYS: u32 = 12;
const STRIDE: f32 = 2.5;
/// It notices a wind-up or a shot only after this many ticks.
const REFLEX: u32 = 16;

#[derive(Clone, Copy, Default)]
pub struct Step {
    pub way: Vec2,
    pub sprint: bool,
    pub crouch: bool,
    pub jump: bool,
}

#[derive(Default)]
pub struct Feet {
    flow: Flow,
    step: Step,
}

impl Feet {
    pub fn step(&mut self, game: &DoomDungeon) -> Step {
        let (player, at) = (&game.player, game.player.body.at);
        if game.enemies.is_empty() || game.ticks.is_multiple_of(THINK_EVERY) {
            let wish = self.wish(game);
            self.step.way = if game.enemies.is_empty() && game.hazards.is_empty() {
                wish
            } else {
                safest_way(game, wish, self.step.way)
            };
            self.step.sprint = game.stage == Stage::Fighting && danger(game, at) > 6.0;
        }
        let is_stopped = self.step.way != Vec2::ZERO
            && player.velocity.length() > 3.0
            && at.distance(player.body.was) < 0.04;
        let quakes = game
            .hazards
            .iter()
            .filter(|hazard| hazard.danger == Danger::Quake);
        let feels_quake = quakes
            .map(|quake| game.distance_to(quake.at) - quake.quake_radius(game.tuning))
            .any(|gap| (0.0..3.0).contains(&gap));
        let is_pounced_on = |enemy: &Enemy| {
            enemy.phase == Phase::Lunge(Attack::Pounce)
                && enemy.ticks > REFLEX
                && game.distance_to(enemy.body.at) < 4.0
        };
        Step {
            jump: player.is_grounded && (is_stopped || feels_quake),
            crouch: game.enemies.iter().any(is_pounced_on),
            ..self.step
        }
    }

    /// The way to its errand, or else to an enemy that is far off or hidden.
    fn wish(&mut self, game: &DoomDungeon) -> Vec2 {
        let at = game.player.body.at;
        let is_engaged = |enemy: &Enemy| {
            game.distance_to(enemy.body.at) < 14.0
                && game.terrain.is_clear(game.eye(), enemy.middle(game.tuning))
        };
        let quarry = game
            .enemies
            .first()
            .filter(|_| !game.enemies.iter().any(is_engaged))
            .map(|enemy| enemy.body.at);
        let Some(goal) = errand(game)
            .or(quarry)
            .filter(|&goal| game.distance_to(goal) > 0.8)
        else {
            return Vec2::ZERO;
        };
        self.flow.lead_to(goal.xz(), &game.terrain.open);
        let is_straight =
            at.z.abs() > HALF as f32 - 0.3 || game.terrain.is_walkable(at, goal, 0.38);
        self.flow
            .way(at.xz())
            .filter(|_| !is_straight)
            .unwrap_or((goal - at).xz().normalize_or_zero())
    }
}

fn safest_way(game: &DoomDungeon, wish: Vec2, last: Vec2) -> Vec2 {
    let at = game.player.body.at;
    let cost = |way: Vec2| {
        let mut body = Body::new(at);
        body.run(
            &game.terrain,
            way * STRIDE / DT,
            game.tuning.walk.radius,
            game.tuning.walk.heights.0,
        );
        let (moved, lost) = (
            (body.at - at).xz() / STRIDE,
            STRIDE * way.length() - body.at.distance(at),
        );
        let cornered = body
            .at
            .xz()
            .abs()
            .to_array()
            .map(|out| progress(out, 10.0, 16.0))
            .iter()
            .sum::<f32>();
        (danger(game, body.at) + danger(game, at.midpoint(body.at))) / 2.0
            + 2.0 * cornered
            + 2.5 * nearness_of_pillars(body.at)
            + 0.3 * lost
            - 2.0 * moved.dot(wish)
            - 0.35 * moved.dot(last)
    };
    let ring = (0..WAYS).map(|index| direction(Vec2::X * TAU * index as f32 / WAYS as f32).xz());
    ring.chain([wish, Vec2::ZERO])
        .map(|way| (way, cost(way)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(wish, |best| best.0)
}

/// Beside one, it would see little else.
fn nearness_of_pillars(point: Vec3) -> f32 {
    let near = |(x, z)| {
        progress(
            (vec2(x as f32, z as f32) + 1.0).distance(point.xz()),
            4.5,
            1.5,
        )
    };
    FIXTURES.into_iter().map(near).sum()
}

fn danger(game: &DoomDungeon, point: Vec3) -> f32 {
    let near = |to: Vec3, reach: f32| progress(to.xz().distance(point.xz()), reach, 0.0);
    let in_lane = |from: Vec3, way: Vec2, length: f32, width: f32| {
        near(
            from + flat(way) * (point - from).xz().dot(way).clamp(0.0, length),
            width,
        )
    };
    let of_enemy = |enemy: &Enemy| {
        let (at, radius) = (enemy.body.at, enemy.breed(game.tuning).radius);
        let lane = match enemy.phase {
            Phase::Fuse => return 12.0 * near(at, 4.5),
            Phase::WindUp(_) if enemy.ticks < REFLEX => 0.0,
            Phase::WindUp(Attack::Charge | Attack::Tongue | Attack::Pounce)
            | Phase::Lunge(Attack::Charge | Attack::Tongue) => {
                in_lane(at, enemy.facing, 20.0, radius + 1.8)
            }
            _ => 0.0,
        };
        let nearness = near(at, 6.0 + 4.0 * radius);
        14.0 * nearness * nearness + 10.0 * lane
    };
    let of_hazards = game
        .hazards
        .iter()
        .filter(|hazard| hazard.age > REFLEX)
        .map(|hazard| match hazard.danger {
            Danger::Rock | Danger::Bile => 10.0 * near(hazard.mark, 4.0),
            Danger::Orb | Danger::Fire => {
                4.0 * in_lane(
                    hazard.at,
                    hazard.velocity.xz().normalize_or_zero(),
                    10.0,
                    1.3,
                )
            }
            Danger::Quake => 0.0,
        });
    game.enemies.iter().map(of_enemy).chain(of_hazards).sum()
}
