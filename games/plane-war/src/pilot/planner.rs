//! Picks a goal, tries a few maneuvers, and takes the one that gets nearest without a collision.

use super::goal;
use super::strategy::Strategy;
use super::threats::{Maneuver, Threats};
use crate::rules::{Input, World};
use shared::sim::math::Vec2;
use std::f32::consts::TAU;

/// How much a unit of distance from the goal, and of change of course, count against danger.
const DISTANCE_COST: f32 = 0.012;
const TURN_COST: f32 = 0.012;
/// It uses a bomb when even the best maneuver is this dangerous.
const BOMB_DANGER: f32 = 45.0;

pub struct Planner {
    strategy: Strategy,
    threats: Threats,
    last_step: Vec2,
    /// The latest tick at which the gauge was not full.
    last_charging: u32,
}

impl Planner {
    pub fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            threats: Threats::default(),
            last_step: Vec2::ZERO,
            last_charging: 0,
        }
    }

    pub fn plan(&mut self, world: &World) -> Input {
        let hero = &world.hero;
        let (goal, daring) = match world.overdrive {
            Some(_) => (self.strategy.goal(world), self.strategy.daring),
            None => (goal::choose(world), 1.0),
        };
        self.threats.scan(world);
        let to_goal = goal - hero.body.position;
        let direct = Maneuver {
            step: (to_goal * 0.2).clamp_length_max(hero.spec.speed),
            ticks: 5.0,
        };
        let stay = Maneuver {
            step: Vec2::ZERO,
            ticks: 0.0,
        };
        let dodges = (0..8).flat_map(|eighth| {
            let heading = Vec2::from_angle(eighth as f32 * TAU / 8.0);
            [
                Maneuver {
                    step: heading * hero.spec.speed,
                    ticks: 6.0,
                },
                Maneuver {
                    step: heading * hero.spec.speed,
                    ticks: 18.0,
                },
                Maneuver {
                    step: heading * 2.5,
                    ticks: 8.0,
                },
            ]
        });
        let rated = [direct, stay].into_iter().chain(dodges).map(|maneuver| {
            let danger = self.threats.danger(hero, maneuver);
            let distance = maneuver.position(hero, 5.0).distance(goal);
            let turn = maneuver.step.distance(self.last_step);
            let cost = danger + distance * DISTANCE_COST * daring + turn * TURN_COST;
            (cost, danger, maneuver.step)
        });
        let (_, danger, step) = rated.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        self.last_step = step;
        if !world.is_overdrive_ready() {
            self.last_charging = world.ticks;
        }
        let ticks_ready = world.ticks.saturating_sub(self.last_charging);
        Input {
            step,
            overdrive: ticks_ready > 0 && self.strategy.wants_overdrive(world, ticks_ready),
            bomb: danger > BOMB_DANGER && hero.invulnerable_ticks == 0 && hero.bombs > 0,
            ..Input::default()
        }
    }
}
