//! The rules. Each module imports only from those above it in this list:
//!
//! - `content`, `modes`, `cheat`, `ruleset`: the kinds of things, the modes and the editions.
//! - `terrain`, `enemy`, `damage`, `input`, `events`: collision, and what goes in and out of a tick.
//! - `dungeon`, `scoreboard`, `tally`, `player`, `loot`, `enemies`, `projectiles`: one subject each, with
//!   its own state.
//! - `relics`, `traps`: what answers a descent's events.
//! - `game`, `director`, `descent`, `console`, `tick`: the whole state, and the glue between the subjects.
//! - `stats`, `bests`, `challenges`: what a run has achieved.

mod bests;
pub mod challenges;
mod cheat;
mod checksum;
mod console;
mod content;
mod damage;
mod descent;
mod director;
mod dungeon;
mod enemies;
mod enemy;
mod events;
mod game;
mod geometry;
mod input;
mod loot;
pub mod modes;
mod player;
mod projectiles;
mod relics;
mod ruleset;
mod scoreboard;
mod stats;
#[cfg(feature = "app")]
pub mod stress;
mod tally;
pub mod terrain;
#[cfg(test)]
mod tests;
mod tick;
mod time;
pub mod traps;

pub use cheat::Cheat;
pub use content::{
    Attack, Defense, Family, Grab, HazardKind, ItemEffect, Loot, Motion, PowerUp, Prize, Product,
    Relic, Reward, RoomPhase, TrapKind, Weapon,
};
#[cfg(any(test, feature = "app"))]
pub use content::{EliteTrait, EnemyKind, Item, Numbered, PieceKind, Plan, Upgrade};
pub use enemies::{Hazard, MAX_ENEMIES};
pub use enemy::{Enemy, EnemyState};
pub use events::Event;
pub use game::DoomDungeon;
pub use geometry::{aim_along, aim_direction, from_xz, heading, wrap_angle};
pub use input::Input;
pub use loot::ItemSlot;
pub use terrain::{Body, FlowField, dimensions};
pub use time::DT;
#[cfg(feature = "app")]
pub use {
    bests::{FASTEST_DESCENT, FASTEST_WIN, FURTHEST_WAVE, HIGHEST_HEAT},
    content::{Act, Build, EnemySpec, Job, Perk, ROOMS_PER_ACT, Room, Twist, plans::MAP_SIDE},
    damage::{Cause, DamageSource},
    geometry::raised,
    ruleset::{DESCENT, NEWEST},
    terrain::{Layout, Piece},
};

use shared::sim::{Challenge, Checksum, Day, Mode, Outcome, PersonalBest, Rules, Setup};

impl Rules for DoomDungeon {
    const GAME: &'static str = "doom-dungeon";
    const EDITION: u32 = ruleset::EDITION;
    const MODE_TABLE: &'static [Mode] = modes::TABLE;
    const DAILY_MODE: &'static str = modes::SHUFFLE.id;
    const CHALLENGES: &'static [Challenge<Self, Event>] = challenges::ALL;
    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        let mut game = Self::new(ruleset::of(setup)?, setup.seed);
        if game.ruleset.descent.is_some() {
            game.player.is_assisted = setup.option(&modes::ASSIST) == 1;
            game.kit = setup.option(&modes::KIT);
            descent::start(&mut game);
        }
        Ok(game)
    }

    fn set_up_daily(setup: &mut Setup, day: Day) {
        modes::set_up_daily(setup, day);
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        tick::run(self, input, events);
    }

    fn score(&self) -> u64 {
        self.scoreboard.score.points()
    }

    fn outcome(&self) -> Outcome {
        let pacing = &self.ruleset.pacing;
        let ticks = self.dungeon.phase_ticks;
        match self.dungeon.phase {
            RoomPhase::Dying if ticks >= pacing.dying_ticks => Outcome::Lost,
            RoomPhase::Triumph if ticks >= pacing.triumph_ticks => Outcome::Won,
            _ => Outcome::Unfinished,
        }
    }

    fn assisted(&self) -> bool {
        self.has_cheated || self.player.is_assisted
    }

    fn checksum(&self, sum: &mut Checksum) {
        checksum::add(self, sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        stats::of(self)
    }

    fn personal_bests(&self) -> Vec<PersonalBest> {
        let mut bests = vec![(bests::FURTHEST_WAVE, self.dungeon.wave)];
        match &self.ruleset.descent {
            _ if self.outcome() != Outcome::Won => {}
            Some(descent) => bests.extend([
                (bests::FASTEST_DESCENT, self.ticks),
                (bests::HIGHEST_HEAT, descent.heat),
            ]),
            None => bests.push((bests::FASTEST_WIN, self.ticks)),
        }
        (bests.into_iter())
            .filter_map(|(name, value)| bests::named(name, value.into()))
            .collect()
    }

    fn stored_best(name: &str, value: u64) -> Option<PersonalBest> {
        bests::named(name, value)
    }
}
