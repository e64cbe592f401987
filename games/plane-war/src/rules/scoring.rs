//! The score, the chain of kills that multiplies it, and the counts for the results.

use super::tuning::ArcadeTuning;
use shared::sim::{Chain, Score};

#[derive(Clone, Default)]
pub struct Scoring {
    pub score: Score,
    pub chain: Chain,
    pub kills: u32,
    pub grazes: u32,
    /// Only arcade has a chain.
    pub chains_kills: bool,
}

impl Scoring {
    pub fn multiplier(&self, arcade: &ArcadeTuning) -> u32 {
        (1 + self.chain.links() / arcade.links_per_multiplier).min(arcade.max_multiplier)
    }

    /// Returns the points awarded.
    pub(super) fn add_kill(&mut self, points: u32, arcade: &ArcadeTuning) -> u64 {
        let awarded = self.score.award(points, self.multiplier(arcade).into());
        self.kills += 1;
        if self.chains_kills {
            self.chain.extend(arcade.chain_window);
        }
        awarded
    }

    pub(super) fn add_graze(&mut self, arcade: &ArcadeTuning) {
        self.grazes += 1;
        self.score
            .award(arcade.graze_points, self.multiplier(arcade).into());
    }
}
