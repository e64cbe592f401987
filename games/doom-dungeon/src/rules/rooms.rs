//! The order of the rooms, and the stages that each goes through.

use super::layout::Layout;
use super::{DoomDungeon, Event, Events, HALF, Kind, Loot, Phase, Terrain};
use shared::sim::math::{Vec2, Vec3};

pub const ROOMS_IN_ACT: u32 = 6;
const COMBAT_ROOMS: u32 = 4;
pub const LAST_WAVE: u32 = 24;
/// From the middle of a room to the middle of its corridor, where the next room takes its place.
pub const MIDWAY: f32 = 21.0;

/// Counted from 0 through the whole run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room(pub u32);

impl Room {
    pub fn of_wave(wave: u32) -> Self {
        let combat_room = (wave - 1) / 2;
        Self(combat_room / COMBAT_ROOMS * ROOMS_IN_ACT + combat_room % COMBAT_ROOMS)
    }

    /// From 0.
    pub fn act(self) -> u32 {
        self.0 / ROOMS_IN_ACT
    }

    /// From 0, within its act.
    pub fn step(self) -> u32 {
        self.0 % ROOMS_IN_ACT
    }

    pub fn is_supply(self) -> bool {
        self.step() == COMBAT_ROOMS
    }

    pub fn is_boss(self) -> bool {
        self.step() == COMBAT_ROOMS + 1
    }

    fn first_wave(self) -> u32 {
        (self.act() * COMBAT_ROOMS + self.step()) * 2 + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The player is still in the corridor.
    Arriving,
    /// The terrain is being rebuilt.
    Building,
    Fighting,
    /// The exit is open.
    Cleared,
    Dying,
    Triumph,
}

impl DoomDungeon {
    pub(super) fn begin(&mut self, stage: Stage, events: &mut Events) {
        (self.stage, self.stage_ticks) = (stage, 0);
        self.terrain
            .shut(stage != Stage::Cleared, stage != Stage::Arriving);
        events.push(Event::Began(stage));
    }

    pub(super) fn advance(&mut self, events: &mut Events) {
        let depth = self.player.body.at.z;
        match self.stage {
            Stage::Arriving if depth < HALF as f32 - 1.5 => self.enter_room(events),
            Stage::Building if self.terrain.is_still() && self.has_rested() => {
                self.begin_fight(events)
            }
            Stage::Fighting if self.room.is_boss() && self.boss().is_none() => {
                self.beat_boss(events)
            }
            Stage::Fighting if self.reserve == 0 && self.enemies.is_empty() => {
                self.clear_wave(events)
            }
            Stage::Fighting => self.send_group(events),
            Stage::Cleared if depth < -MIDWAY => self.cross(events),
            _ => {}
        }
    }

    /// The first wave of all comes at once.
    fn has_rested(&self) -> bool {
        self.wave == 1 || self.stage_ticks >= self.tuning.pace.between_waves
    }

    fn enter_room(&mut self, events: &mut Events) {
        if self.room.is_supply() {
            self.begin(Stage::Cleared, events);
            self.resupply(events);
        } else if self.room.is_boss() {
            self.rebuild();
            self.begin(Stage::Building, events);
        } else {
            self.prepare_wave(self.room.first_wave(), events);
        }
    }

    pub(super) fn rebuild(&mut self) {
        self.terrain.replace(if self.room.is_boss() {
            Layout::of_boss(self.room.act(), self.terrain_seed)
        } else {
            Layout::of_wave(self.wave, self.terrain_seed)
        });
    }

    fn begin_fight(&mut self, events: &mut Events) {
        self.begin(Stage::Fighting, events);
        self.next_group_in = 0;
        if self.room.is_boss() {
            self.spawn(
                Kind::BOSSES[self.room.act() as usize],
                Vec2::Y * -11.0 * self.player.body.at.z.signum(),
                events,
            );
        }
    }

    fn clear_wave(&mut self, events: &mut Events) {
        self.arsenal.top_up();
        if self.wave % 2 == 1 {
            return self.prepare_wave(self.wave + 1, events);
        }
        let rewards = &self.tuning.rewards;
        self.score
            .award(rewards.room_points, f64::from(self.room.act() + 1));
        self.scatter_coins(Vec3::ZERO, rewards.room_coins);
        self.open_exit(self.room.step() == 1, events);
    }

    fn beat_boss(&mut self, events: &mut Events) {
        self.tally.bosses += 1;
        self.hazards.clear();
        for enemy in &mut self.enemies {
            enemy.begin(Phase::Gone);
            events.push(Event::FellApart(*enemy));
        }
        if self.room.act() as usize == Kind::BOSSES.len() - 1 {
            return self.begin(Stage::Triumph, events);
        }
        self.arsenal
            .owned()
            .for_each(|weapon| self.arsenal.refill(weapon));
        self.open_exit(true, events);
    }

    fn open_exit(&mut self, gives_upgrade: bool, events: &mut Events) {
        self.terrain.replace(Layout::default());
        if let Some(upgrade) = gives_upgrade.then(|| self.draw_upgrade()).flatten() {
            self.drop(Loot::Upgrade(upgrade), Vec3::Z * -11.0);
        }
        self.begin(Stage::Cleared, events);
    }

    fn cross(&mut self, events: &mut Events) {
        let body = &mut self.player.body;
        (body.at.z, body.was.z) = (body.at.z + 2.0 * MIDWAY, body.was.z + 2.0 * MIDWAY);
        self.move_to(Room(self.room.0 + 1), events);
        self.begin(Stage::Arriving, events);
    }

    pub(super) fn move_to(&mut self, room: Room, events: &mut Events) {
        (self.room, self.terrain, self.reserve) = (room, Terrain::new(), 0);
        self.enemies.clear();
        self.hazards.clear();
        self.bullets.clear();
        self.missiles.clear();
        self.coins += self
            .pickups
            .drain(..)
            .map(|pickup| {
                if let Loot::Coins(worth) = pickup.loot {
                    worth
                } else {
                    0
                }
            })
            .sum::<u32>();
        self.stalls.clear();
        events.push(Event::Crossed);
        if room.is_supply() {
            self.stock_shop();
        }
    }
}
