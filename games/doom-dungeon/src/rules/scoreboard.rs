//! The score, the chain of kills that multiplies it, and the run's statistics.

use super::content::Act;
use super::ruleset::ScoringTuning;
use shared::sim::{Chain, Score};

#[derive(Clone)]
pub struct Scoreboard {
    tuning: &'static ScoringTuning,
    pub score: Score,
    pub chain: Chain,
    pub kills: u32,
    pub bosses_beaten: u32,
    pub bullets_fired: u32,
    pub hits: u32,
    pub headshots: u32,
}

impl Scoreboard {
    pub(super) fn new(tuning: &'static ScoringTuning) -> Self {
        Self {
            tuning,
            score: Score::default(),
            chain: Chain::default(),
            kills: 0,
            bosses_beaten: 0,
            bullets_fired: 0,
            hits: 0,
            headshots: 0,
        }
    }

    /// For the next kill.
    pub fn multiplier(&self) -> f64 {
        (1.0 + self.tuning.multiplier_per_link * f64::from(self.chain.links()))
            .min(self.tuning.max_multiplier)
    }

    /// Returns the points after the multiplier.
    pub(super) fn award_kill(&mut self, points: u32) -> u64 {
        let awarded = self
            .score
            .award(points, self.multiplier() * self.tuning.factor);
        self.chain.extend(self.tuning.chain_window_ticks);
        awarded
    }

    pub(super) fn award_room(&mut self, act: Act) {
        self.score.award(
            self.tuning.room_points,
            f64::from(act.index() + 1) * self.tuning.factor,
        );
    }
}
