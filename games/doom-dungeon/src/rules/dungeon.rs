//! Where the run has got to: the room, its phase, the wave and the terrain.

use super::content::{Plan, Reward, Room, RoomPhase, TrapKind};
use super::events::{Event, Events};
use super::ruleset::Ruleset;
use super::terrain::{Layout, Terrain};
use shared::sim::Checksum;

#[derive(Clone)]
pub struct Dungeon {
    ruleset: &'static Ruleset,
    pub room: Room,
    pub plan: Plan,
    /// What the room pays. Outside a descent it only tells the shop from the others.
    pub reward: Reward,
    /// What a descent's exits lead to, from left to right, once they are open.
    pub exits: Option<[Reward; 2]>,
    pub phase: RoomPhase,
    /// Since the phase began.
    pub phase_ticks: u32,
    /// The current wave, or between rooms the last one.
    pub wave: u32,
    pub terrain: Terrain,
    /// With a wave's number, this seeds its layout.
    pub(super) terrain_seed: u64,
}

impl Dungeon {
    pub(super) fn new(ruleset: &'static Ruleset, terrain_seed: u64) -> Self {
        Self {
            ruleset,
            room: Room(0),
            plan: Plan::Square,
            reward: Reward::AnyRelic,
            exits: None,
            phase: RoomPhase::Arriving,
            phase_ticks: 0,
            wave: 1,
            terrain: Terrain::new(Plan::Square, TrapKind::Barrel),
            terrain_seed,
        }
    }

    pub fn is_shop(&self) -> bool {
        self.reward == Reward::Shop
    }

    /// Which exit is nearest to that place along the far wall, and its own place.
    pub fn nearest_exit(&self, x: f32) -> (usize, f32) {
        let exits = self.plan.exits().iter().copied().enumerate();
        let nearest = exits.min_by(|a, b| (a.1 - x).abs().total_cmp(&(b.1 - x).abs()));
        nearest.unwrap_or_default()
    }

    /// What only a descent's rooms have.
    pub(super) fn checksum(&self, sum: &mut Checksum) {
        sum.int(self.plan as u32).int(self.reward.number());
        for exit in self.exits.into_iter().flatten() {
            sum.int(exit.number());
        }
        self.terrain.fixtures.checksum(sum);
    }

    pub(super) fn begin(&mut self, phase: RoomPhase, events: &mut Events) {
        self.phase = phase;
        self.phase_ticks = 0;
        self.terrain
            .set_doors(phase == RoomPhase::Arriving, phase == RoomPhase::Cleared);
        events.push(Event::Began(phase));
    }

    pub(super) fn move_to(&mut self, room: Room, plan: Plan, reward: Reward, events: &mut Events) {
        self.room = room;
        self.plan = plan;
        self.reward = reward;
        self.exits = None;
        self.terrain = Terrain::new(plan, TrapKind::of(room.act()));
        events.push(Event::Crossed);
    }

    /// Sinks the terrain, and raises that of the current wave or boss, and its traps.
    pub(super) fn rebuild_terrain(&mut self) {
        let seed = self.terrain_seed;
        let layout = match (self.plan.arena_pieces(), self.terrain.floor_plan()) {
            (Some([calm, _]), _) => Layout::placed(calm),
            (_, Some(floor_plan)) => Layout::of_wave_in(floor_plan, self.ruleset, self.wave, seed),
            _ if self.room.is_boss() => Layout::of_boss(self.ruleset, self.room.act(), seed),
            _ => Layout::of_wave(self.ruleset, self.wave, seed),
        };
        self.terrain.replace(layout);
        self.terrain.fixtures.restock(false);
    }

    /// An arena's second phase.
    pub(super) fn transform_arena(&mut self) {
        if let Some([calm, enraged]) = self.plan.arena_pieces() {
            if enraged != calm {
                self.terrain.replace(Layout::placed(enraged));
            }
            self.terrain.fixtures.restock(true);
        }
    }

    pub(super) fn move_terrain(&mut self, events: &mut Events) {
        if self.terrain.tick() {
            events.push(Event::TerrainMoved);
        }
    }
}
