//! The score, the chain of kills that multiplies it, and the counts for the results.

use crate::rules::ruleset::Ruleset;
use shared::sim::{Chain, Score};

#[derive(Clone, Default)]
pub struct Scoring {
    pub score: Score,
    pub chain: Chain,
    pub kills: u32,
    pub grazes: u32,
    /// Planes that have got away, or hit the hero.
    pub escapes: u32,
}

impl Scoring {
    pub fn multiplier(&self, ruleset: &Ruleset) -> u32 {
        ruleset.chain.map_or(1, |chain| {
            (1 + self.chain.links() / chain.links_per_multiplier).min(chain.max_multiplier)
        })
    }

    /// Returns the points awarded.
    pub fn add_kill(&mut self, points: u32, ruleset: &Ruleset) -> u64 {
        let awarded = self.score.award(points, self.multiplier(ruleset).into());
        self.kills += 1;
        if let Some(chain) = ruleset.chain {
            self.chain.extend(chain.window);
        }
        awarded
    }

    pub fn add_graze(&mut self, ruleset: &Ruleset) {
        self.grazes += 1;
        self.score.award(
            ruleset.bullets.graze_points,
            self.multiplier(ruleset).into(),
        );
    }
}
