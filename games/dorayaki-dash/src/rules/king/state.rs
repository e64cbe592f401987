//! The King's state.

use super::cheese::Cheese;
use super::spec::{HITS_TO_WIN, KingSpec, king_spec};
use crate::rules::body::Body;
use dorayaki_level::{Arena, Bounds, KingKind, TILE};
use shared::sim::math::vec2;

/// He starts, and a saucer turns, this far from the arena's side.
pub const MARGIN: f32 = 3.0 * TILE;

#[derive(Clone)]
pub struct King {
    pub kind: KingKind,
    pub spec: &'static KingSpec,
    pub arena: Bounds,
    pub body: Body,
    /// -1 or 1.
    pub heading: f32,
    pub state: KingState,
    /// Since the state began.
    pub ticks: u32,
    /// How long he has bobbed.
    pub bob_ticks: u32,
    /// They outlast the hero's deaths.
    pub hits: u32,
    pub cheese: Vec<Cheese>,
}

/// The discriminants are in the checksum.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KingState {
    /// Until the hero enters the arena.
    Waiting = 0,
    /// He drifts, or his car stands dazed.
    Pausing = 1,
    /// The warning of an attack.
    WindingUp = 2,
    /// Only the car does.
    Charging = 3,
    /// He has just been hit. Nothing touches him.
    Reeling = 4,
    Beaten = 5,
}

impl King {
    pub const HITS_TO_WIN: u32 = HITS_TO_WIN;

    pub fn new(arena: Arena, hits: u32) -> Self {
        let spec = king_spec(arena.kind);
        let Bounds { min, max } = arena.bounds;
        Self {
            kind: arena.kind,
            spec,
            arena: arena.bounds,
            body: Body::standing(vec2(max.x - MARGIN, min.y + spec.altitude)),
            heading: -1.0,
            state: match hits {
                HITS_TO_WIN => KingState::Beaten,
                _ => KingState::Waiting,
            },
            // One who was beaten before is long gone.
            ticks: if hits == HITS_TO_WIN { u32::MAX } else { 0 },
            bob_ticks: 0,
            hits,
            cheese: Vec::new(),
        }
    }

    /// Whether the hero is shut in with him.
    pub fn is_fighting(&self) -> bool {
        !matches!(self.state, KingState::Waiting | KingState::Beaten)
    }

    pub(super) fn enter(&mut self, state: KingState) {
        self.state = state;
        self.ticks = 0;
    }

    /// The value for the hits that he has taken.
    pub(super) fn pick<T: Copy>(&self, values: [T; 3]) -> T {
        values[self.hits.min(HITS_TO_WIN - 1) as usize]
    }
}
