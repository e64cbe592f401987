//! The score, the lives and the run's other counts. Every award passes through here.

use super::events::Event;
use super::ruleset::Ruleset;
use super::specs::ItemSet;
use shared::sim::Score;
use shared::sim::math::Vec2;

#[derive(Clone)]
pub struct Scoreboard {
    ruleset: &'static Ruleset,
    score: Score,
    /// The current loop's, applied to every award.
    pub multiplier: f64,
    pub lives: u32,
    pub dorayaki: u32,
    pub kills: u32,
    pub tunnels_taken: u32,
    pub items_taken: ItemSet,
}

impl Scoreboard {
    pub fn new(ruleset: &'static Ruleset) -> Self {
        Self {
            ruleset,
            score: Score::default(),
            multiplier: ruleset.loops.multiplier(1),
            lives: ruleset.hero.lives,
            dorayaki: 0,
            kills: 0,
            tunnels_taken: 0,
            items_taken: ItemSet::default(),
        }
    }

    pub fn points(&self) -> u64 {
        self.score.points()
    }

    pub fn award(&mut self, base: u32, position: Vec2, events: &mut Vec<Event>) {
        if !self.ruleset.has_points_and_lives {
            return;
        }
        let points = self.score.award(base, self.multiplier);
        events.push(Event::Scored {
            points,
            at: position,
        });
    }

    pub fn gain_life(&mut self, position: Vec2, events: &mut Vec<Event>) {
        if !self.ruleset.has_points_and_lives {
            return;
        }
        self.lives = self.lives.saturating_add(1);
        events.push(Event::GainedLife { at: position });
    }

    pub fn gain_dorayaki(&mut self, position: Vec2, from_block: bool, events: &mut Vec<Event>) {
        self.dorayaki += 1;
        events.push(Event::Dorayaki {
            at: position,
            from_block,
        });
        self.award(self.ruleset.points.dorayaki, position, events);
        if self
            .dorayaki
            .is_multiple_of(self.ruleset.hero.dorayaki_per_life)
        {
            self.gain_life(position, events);
        }
    }
}
