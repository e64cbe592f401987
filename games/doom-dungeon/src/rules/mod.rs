//! The rules. Each module imports only from those above it in this list:
//!
//! - `content`, `modes`, `cheat`, `ruleset`: the kinds of things, the modes and the editions.
//! - `terrain`, `enemy`, `damage`, `input`, `events`: collision, and what goes in and out of a tick.
//! - `dungeon`, `scoreboard`, `tally`, `player`, `loot`, `enemies`, `projectiles`: one subject each, with
//!   its own state.
//! - `relics`, `traps`: what answers a descent's events.
//! - `game`, `director`, `descent`, `console`, `tick`: the whole state, and the glue between the subjects.
//! - `bests`, `challenges`: what a run has achieved.

mod bests;
pub mod challenges;
mod cheat;
mod checksum;
mod console;
pub mod content;
mod damage;
mod descent;
mod director;
mod dungeon;
pub mod enemies;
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
    Attack, Build, Defense, EliteTrait, Family, Grab, ItemEffect, Job, Kit, Loot, Motion, Numbered,
    Perk, Plan, PowerUp, Prize, Product, Relic, Reward, RoomPhase, TrapKind, Twist, Weapon,
};
#[cfg(any(test, feature = "app"))]
pub use content::{EnemyKind, Item, PieceKind, Upgrade};
pub use damage::DamageSource;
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
    content::{Act, HazardKind, ROOMS_PER_ACT, Room},
    damage::Cause,
    geometry::raised,
    ruleset::NEWEST,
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
        let player = &self.player;
        let arsenal = &self.inventory.arsenal;
        let centimetres = (player.body.position * 100.0).round();
        let degrees = player.aim * 1f32.to_degrees();
        let mut stats = vec![
            ("wave", self.dungeon.wave.into()),
            ("bosses_beaten", self.scoreboard.bosses_beaten.into()),
            ("room", i64::from(self.dungeon.room.0) + 1),
            ("enemies_left", self.horde.remaining().into()),
            ("kills", self.scoreboard.kills.into()),
            ("bullets", self.scoreboard.bullets_fired.into()),
            ("health", player.health.ceil() as i64),
            ("coins", self.inventory.coins.into()),
            ("weapon", arsenal.equipped as i64 + 1),
            ("loaded", arsenal.loaded().into()),
            ("crouching", player.is_crouching.into()),
            ("x", centimetres.x as i64),
            ("y", centimetres.y as i64),
            ("z", centimetres.z as i64),
            ("yaw", degrees.x.round() as i64),
            ("pitch", degrees.y.round() as i64),
        ];
        if self.ruleset.descent.is_some() {
            let tally = &self.tally;
            let damage = |weapon: Weapon| tally.damage[weapon as usize].round() as i64;
            stats.extend([
                ("relic_set", player.build.bits.into()),
                ("choices", tally.choices.into()),
                ("room_plans", tally.plans.count_ones().into()),
                ("idle_ticks", tally.idle_ticks.into()),
                ("damage_pistol", damage(Weapon::Pistol)),
                ("damage_rifle", damage(Weapon::Rifle)),
                ("damage_shotgun", damage(Weapon::Shotgun)),
                ("damage_sniper", damage(Weapon::Sniper)),
                ("cards", self.offers.cards.len() as i64),
            ]);
        }
        stats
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
