//! The state of a run, and the order of things in a tick.

mod attacks;
mod body;
mod bullets;
mod chase;
mod checksum;
mod console;
mod enemies;
mod events;
mod geometry;
mod grid;
mod hazards;
mod health;
mod holds;
mod input;
mod items;
mod layout;
mod loot;
mod player;
mod rooms;
mod shop;
#[cfg(feature = "app")]
mod stress;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;
mod waves;
mod weapons;

pub use attacks::Attack;
pub use body::Body;
pub use console::Cheat;
pub use enemies::{Enemy, Kind, Phase};
pub use events::Event;
pub use geometry::{angles_of, direction, flat, raised, shortest_turn};
pub use grid::Flow;
pub use hazards::{Danger, Hazard};
pub use holds::Hold;
pub use input::Input;
pub use items::{Item, Slot};
pub use layout::{FIXTURES, HALF};
#[cfg(feature = "app")]
pub use layout::{Feature, GATE, Layout, Piece};
pub use loot::Loot;
pub use player::Player;
pub use rooms::Stage;
#[cfg(feature = "app")]
pub use rooms::{MIDWAY, ROOMS_IN_ACT, Room};
pub use shop::Ware;
pub use terrain::Terrain;
pub use tuning::Tuning;
pub use weapons::{Upgrade, Weapon};

use arrayvec::ArrayVec;
use bullets::Bullet;
use items::Missile;
use loot::{Bag, Pickup};
use shared::sim::math::{Vec3, Vec3Swizzles};
use shared::sim::{Chain, Checksum, Feat, Outcome, Random, Rules, Score, Setup, TICK_RATE};
use shop::Stall;
use weapons::Arsenal;

/// A tick, in seconds.
pub const DT: f32 = 1.0 / TICK_RATE as f32;
pub const MOST_ENEMIES: usize = 32;
pub const FURTHEST_WAVE: &str = "furthest-wave";
pub const FASTEST_WIN: &str = "fastest-win";

type Events = Vec<Event>;

/// A run of Doom Dungeon. Lengths are in metres from the middle of the room; `y` is up, and the
/// exit lies towards `-z`. It is all of a fixed size, so no tick allocates.
#[derive(Clone)]
pub struct DoomDungeon {
    pub(crate) tuning: &'static Tuning,
    pub(crate) ticks: u32,
    pub(crate) room: rooms::Room,
    pub(crate) stage: Stage,
    pub(crate) stage_ticks: u32,
    /// The one in hand, or else the last.
    pub(crate) wave: u32,
    /// How many of its enemies are still to come.
    pub(crate) reserve: u32,
    pub(crate) terrain: Terrain,
    pub(crate) player: Player,
    pub(crate) arsenal: Arsenal,
    pub(crate) slot: Slot,
    pub(crate) coins: u32,
    pub(crate) chain: Chain,
    pub(crate) enemies: ArrayVec<Enemy, MOST_ENEMIES>,
    pub(crate) hazards: ArrayVec<Hazard, 48>,
    pub(crate) missiles: ArrayVec<Missile, 4>,
    pub(crate) pickups: ArrayVec<Pickup, 56>,
    pub(crate) stalls: ArrayVec<Stall, 5>,
    pub(crate) tally: Tally,
    bullets: ArrayVec<Bullet, 64>,
    next_group_in: u32,
    /// Where the enemies last saw the player, and their way there.
    lure: Vec3,
    flow: Flow,
    item_bag: Bag,
    upgrade_bag: Bag,
    /// With a wave's number, this seeds its terrain.
    terrain_seed: u64,
    has_cheated: bool,
    score: Score,
    random: Random,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub spawned: u32,
    pub kills: u32,
    pub bosses: u32,
    pub bullets: u32,
    pub hits: u32,
    pub headshots: u32,
}

impl Rules for DoomDungeon {
    const GAME: &'static str = "doom-dungeon";
    const EDITION: u32 = tuning::EDITIONS.len() as u32;
    const MODES: &'static [&'static str] = &["classic", "shuffle"];
    const DAILY_MODE: &'static str = "shuffle";
    const COLUMN: Option<&'static str> = Some("wave");
    type Input = Input;
    type Event = Event;

    fn start(setup: &Setup) -> Result<Self, String> {
        let (tuning, mut random) = (
            tuning::EDITIONS[setup.edition as usize - 1],
            Random::new(setup.seed),
        );
        let player = Player::new(tuning);
        Ok(Self {
            tuning,
            ticks: 0,
            room: rooms::Room(0),
            stage: Stage::Arriving,
            stage_ticks: 0,
            wave: 1,
            reserve: 0,
            terrain: Terrain::new(),
            arsenal: Arsenal::new(tuning),
            slot: Slot::Empty,
            coins: 0,
            chain: Chain::default(),
            enemies: ArrayVec::new(),
            hazards: ArrayVec::new(),
            missiles: ArrayVec::new(),
            pickups: ArrayVec::new(),
            stalls: ArrayVec::new(),
            tally: Tally::default(),
            bullets: ArrayVec::new(),
            next_group_in: 0,
            lure: player.body.at,
            flow: Flow::default(),
            item_bag: Bag::default(),
            upgrade_bag: Bag::default(),
            terrain_seed: if setup.mode == "shuffle" {
                random.seed()
            } else {
                0
            },
            has_cheated: false,
            score: Score::default(),
            player,
            random,
        })
    }

    fn tick(&mut self, input: Input, events: &mut Events) {
        self.ticks += 1;
        self.stage_ticks += 1;
        self.chain.tick();
        self.player.body.was = self.player.body.at;
        if self.stage != Stage::Dying {
            input
                .cheat
                .into_iter()
                .for_each(|cheat| self.cheat(cheat, events));
            self.struggle(input, events);
            self.move_player(input, events);
            self.handle_weapon(input, events);
            self.handle_item(input, events);
            self.recover(events);
            self.move_pickups(events);
            self.browse(events);
        }
        self.move_bullets(events);
        self.move_missiles(events);
        self.move_enemies(events);
        self.move_hazards(events);
        self.enemies.retain(|enemy| enemy.phase != Phase::Gone);
        self.terrain.tick(events);
        self.advance(events);
    }

    fn score(&self) -> u64 {
        self.score.points()
    }

    fn outcome(&self) -> Outcome {
        match self.stage {
            Stage::Dying if self.stage_ticks >= self.tuning.pace.dying => Outcome::Lost,
            Stage::Triumph if self.stage_ticks >= self.tuning.pace.triumph => Outcome::Won,
            _ => Outcome::Unfinished,
        }
    }

    fn assisted(&self) -> bool {
        self.has_cheated
    }

    fn checksum(&self, sum: &mut Checksum) {
        checksum::add(self, sum);
    }

    fn stats(&self) -> Vec<(&'static str, i64)> {
        let (player, centimetres) = (&self.player, (self.player.body.at * 100.0).round());
        let degrees = player.aim * 1f32.to_degrees();
        vec![
            ("wave", self.wave.into()),
            ("bosses_beaten", self.tally.bosses.into()),
            ("room", i64::from(self.room.0) + 1),
            ("enemies_left", self.enemies_left().into()),
            ("kills", self.tally.kills.into()),
            ("bullets", self.tally.bullets.into()),
            ("health", player.health.ceil() as i64),
            ("coins", self.coins.into()),
            ("weapon", self.arsenal.in_hand as i64 + 1),
            ("loaded", self.arsenal.gun().loaded.into()),
            ("crouching", player.is_crouching.into()),
            ("x", centimetres.x as i64),
            ("y", centimetres.y as i64),
            ("z", centimetres.z as i64),
            ("yaw", degrees.x.round() as i64),
            ("pitch", degrees.y.round() as i64),
        ]
    }

    fn feats(&self) -> Vec<Feat> {
        let win =
            (self.outcome() == Outcome::Won).then(|| Feat::lowest(FASTEST_WIN, self.ticks.into()));
        [Feat::highest(FURTHEST_WAVE, self.wave.into())]
            .into_iter()
            .chain(win)
            .collect()
    }
}

impl DoomDungeon {
    /// Over the floor.
    pub(crate) fn distance_to(&self, point: Vec3) -> f32 {
        point.xz().distance(self.player.body.at.xz())
    }
}

/// Takes a tick off a timer. Returns whether that has just ended it.
fn count_down(ticks: &mut u32) -> bool {
    let ends = *ticks == 1;
    *ticks = ticks.saturating_sub(1);
    ends
}
