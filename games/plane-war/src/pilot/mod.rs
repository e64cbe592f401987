//! The computer player. Each tick it picks a place to be, tries a few ways of flying, and takes
//! the one that gets nearest without meeting anything.

mod goal;
mod threats;

use crate::rules::{Input, PlaneWar};
use shared::sim::Pilot;
use shared::sim::math::Vec2;
use std::f32::consts::TAU;
use threats::{Plan, Threats};

/// How much a unit of distance from the goal, and of change of course, count against danger.
const DISTANCE_COST: f32 = 0.012;
const SWERVE_COST: f32 = 0.012;
/// When even the best plan is this dangerous, it is time for a bomb.
const PANIC: f32 = 45.0;

/// Plane War's pilot. It flies no faster than the keys do.
#[derive(Default)]
pub struct Ace {
    threats: Threats,
    last_step: Vec2,
}

impl Pilot<PlaneWar> for Ace {
    fn steer(&mut self, game: &PlaneWar) -> Input {
        let (hero, goal) = (&game.hero, goal::choose(game));
        self.threats.survey(game);
        let to_goal = goal - hero.body.at;
        let direct = ((to_goal * 0.2).clamp_length_max(Input::KEY_SPEED), 5.0);
        let dodges = (0..8).flat_map(|eighth| {
            let heading = Vec2::from_angle(eighth as f32 * TAU / 8.0);
            [
                (heading * Input::KEY_SPEED, 6.0),
                (heading * Input::KEY_SPEED, 18.0),
                (heading * 2.5, 8.0),
            ]
        });
        let judged = [direct, (Vec2::ZERO, 0.0)]
            .into_iter()
            .chain(dodges)
            .map(|(step, ticks)| {
                let plan = Plan { step, ticks };
                let danger = self.threats.danger(hero, plan);
                let distance = plan.position(hero, 5.0).distance(goal);
                (
                    danger + distance * DISTANCE_COST + step.distance(self.last_step) * SWERVE_COST,
                    danger,
                    step,
                )
            });
        let (_, danger, step) = judged
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default();
        self.last_step = step;
        Input {
            step,
            slow: false,
            bomb: danger > PANIC && hero.safe_for == 0 && hero.bombs > 0,
        }
    }
}
