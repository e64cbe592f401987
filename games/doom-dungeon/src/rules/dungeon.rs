//! Where the run has got to: the room, its phase, the wave and the terrain.

use super::content::{Room, RoomPhase};
use super::events::{Event, Events};
use super::ruleset::Ruleset;
use super::terrain::{Layout, Terrain};

#[derive(Clone)]
pub struct Dungeon {
    ruleset: &'static Ruleset,
    pub room: Room,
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
            phase: RoomPhase::Arriving,
            phase_ticks: 0,
            wave: 1,
            terrain: Terrain::new(),
            terrain_seed,
        }
    }

    pub(super) fn begin(&mut self, phase: RoomPhase, events: &mut Events) {
        self.phase = phase;
        self.phase_ticks = 0;
        self.terrain
            .set_doors(phase == RoomPhase::Arriving, phase == RoomPhase::Cleared);
        events.push(Event::Began(phase));
    }

    pub(super) fn move_to(&mut self, room: Room, events: &mut Events) {
        self.room = room;
        self.terrain = Terrain::new();
        events.push(Event::Crossed);
    }

    /// Sinks the terrain, and raises that of the current wave or boss.
    pub(super) fn rebuild_terrain(&mut self) {
        self.terrain.replace(if self.room.is_boss() {
            Layout::of_boss(self.ruleset, self.room.act(), self.terrain_seed)
        } else {
            Layout::of_wave(self.ruleset, self.wave, self.terrain_seed)
        });
    }

    pub(super) fn move_terrain(&mut self, events: &mut Events) {
        if self.terrain.tick() {
            events.push(Event::TerrainMoved);
        }
    }
}
