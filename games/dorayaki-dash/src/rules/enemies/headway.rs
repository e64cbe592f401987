//! Whether the hero is getting anywhere. Later loops send enemies by the hundred to wherever he
//! is, so they pay only while he keeps reaching new ground.

use super::enemy::{Bounty, Enemy};
use crate::rules::events::Event;
use crate::rules::hero::Hero;
use crate::rules::ruleset::{HeadwayTuning, Ruleset};
use crate::rules::scoreboard::Scoreboard;
use dorayaki_level::TILE;
use shared::sim::math::Vec2;

#[derive(Clone)]
pub struct Headway {
    /// `None` in a loop in which everything pays.
    tuning: Option<&'static HeadwayTuning>,
    /// The ground up to this `x` has given its credit.
    pub frontier: f32,
    /// In ticks.
    pub credit: u32,
    pub retries_used: u32,
    start_x: f32,
    /// The most tiles that he has come from the start in this loop.
    pub best_tiles: u32,
    /// How many lives chains have given in this loop.
    pub chain_lives: u32,
}

impl Headway {
    pub fn new(start_x: f32, loop_number: u32, ruleset: &'static Ruleset) -> Self {
        let tuning = ruleset.headway.as_ref();
        let tuning = tuning.filter(|tuning| loop_number >= tuning.first_loop);
        Self {
            tuning,
            frontier: start_x,
            credit: 0,
            retries_used: 0,
            start_x,
            best_tiles: 0,
            chain_lives: 0,
        }
    }

    /// Spends a tick of credit, adds what new ground has given, and suspends or restores bounties.
    pub fn update(&mut self, hero: &Hero, enemies: &mut [Enemy]) {
        // A secret room lies anywhere on the map, and the enemies wait while he is in it.
        let Some(tuning) = self.tuning.filter(|_| hero.room.is_none()) else {
            return;
        };
        let tiles = ((hero.body.position.x - self.frontier) / TILE) as u32;
        self.frontier += tiles as f32 * TILE;
        let from_start = ((self.frontier - self.start_x) / TILE) as u32;
        self.best_tiles = self.best_tiles.max(from_start);
        let credit = self.credit.saturating_sub(1) + tiles * tuning.credit_per_tile;
        self.credit = credit.min(tuning.max_credit);
        for enemy in enemies {
            enemy.bounty = match enemy.bounty {
                Bounty::Offered if self.credit == 0 => Bounty::Suspended,
                Bounty::Suspended if self.credit > 0 => Bounty::Offered,
                other => other,
            };
        }
    }

    /// For an enemy that is added now. Without credit it never pays, or he could let a crowd gather
    /// and then take one step.
    pub fn new_bounty(&self) -> Bounty {
        if self.tuning.is_some() && self.credit == 0 {
            Bounty::Forfeited
        } else {
            Bounty::Offered
        }
    }

    /// The points for a chain's link, counted from 0, or a life once they have run out. Lives are
    /// rationed by distance, so that no way of dying and trying again gains more of them.
    pub fn award_link(
        &mut self,
        chain: &[u32],
        link: u32,
        position: Vec2,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        let is_used_up =
            |it: &HeadwayTuning| self.chain_lives >= self.best_tiles / it.tiles_per_life;
        match chain.get(link as usize) {
            Some(&base) => scoreboard.award(base, position, events),
            None if self.tuning.is_some_and(is_used_up) => events.push(Event::Unpaid),
            None => {
                self.chain_lives += 1;
                scoreboard.gain_life(position, events);
            }
        }
    }

    /// After a lost life. It gives no credit, so he has to run again.
    pub fn retry(&mut self, respawn_x: f32) {
        if self.tuning.is_some_and(|it| self.retries_used < it.retries) {
            self.retries_used += 1;
            self.frontier = respawn_x;
        }
    }
}
