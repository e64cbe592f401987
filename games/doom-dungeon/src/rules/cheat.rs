//! What the debug console can ask for. Each is an input, so a replay keeps it.

use super::content::{Act, EliteTrait, EnemyKind, Numbered, Plan, Relic};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    God,
    NewMap,
    Wave(u32),
    Shop(Act),
    BossRoom(Act),
    /// Teleports an enemy of that kind in front of the player, or else spawns one there.
    Bring(EnemyKind),
    /// Ends the room's fight.
    Clear,
    Grant(Relic),
    /// Starts the wave again in a room of that shape.
    Plan(Plan),
    /// Spawns an elite grunt in front of the player.
    Elite(EliteTrait),
}

/// A cheat without what it names, for a ruleset's roster.
#[derive(Clone, Copy, PartialEq)]
pub enum CheatKind {
    God,
    NewMap,
    Wave,
    Shop,
    BossRoom,
    Bring,
    Clear,
    Grant,
    Plan,
    Elite,
}

impl Cheat {
    pub fn kind(self) -> CheatKind {
        match self {
            Self::God => CheatKind::God,
            Self::NewMap => CheatKind::NewMap,
            Self::Wave(_) => CheatKind::Wave,
            Self::Shop(_) => CheatKind::Shop,
            Self::BossRoom(_) => CheatKind::BossRoom,
            Self::Bring(_) => CheatKind::Bring,
            Self::Clear => CheatKind::Clear,
            Self::Grant(_) => CheatKind::Grant,
            Self::Plan(_) => CheatKind::Plan,
            Self::Elite(_) => CheatKind::Elite,
        }
    }

    /// The number that a replay stores, which never changes. A new command, or a later wave or
    /// act, takes one from 400 up.
    pub(super) fn pack(self) -> i16 {
        match self {
            Self::God => 1,
            Self::NewMap => 2,
            Self::Wave(wave @ 1..=24) => 2 + wave as i16,
            Self::Wave(_) => 0,
            Self::Shop(Act::Alleys) => 27,
            Self::BossRoom(Act::Alleys) => 28,
            Self::Shop(Act::Incinerator) => 29,
            Self::BossRoom(Act::Incinerator) => 30,
            Self::Shop(Act::Nest) => 31,
            Self::BossRoom(Act::Nest) => 32,
            Self::Bring(kind) => 33 + kind as i16,
            Self::Clear => 100,
            Self::Elite(elite) => 110 + elite as i16,
            Self::Grant(relic) => 200 + relic as i16,
            Self::Plan(plan) => 300 + plan as i16,
        }
    }

    pub(super) fn unpack(number: i16) -> Option<Self> {
        Some(match number {
            1 => Self::God,
            2 => Self::NewMap,
            3..=26 => Self::Wave(number as u32 - 2),
            27 => Self::Shop(Act::Alleys),
            28 => Self::BossRoom(Act::Alleys),
            29 => Self::Shop(Act::Incinerator),
            30 => Self::BossRoom(Act::Incinerator),
            31 => Self::Shop(Act::Nest),
            32 => Self::BossRoom(Act::Nest),
            33..100 => Self::Bring(EnemyKind::from_number(number as u32 - 33)?),
            100 => Self::Clear,
            110..200 => Self::Elite(EliteTrait::from_number(number as u32 - 110)?),
            200..300 => Self::Grant(Relic::from_number(number as u32 - 200)?),
            300..400 => Self::Plan(Plan::from_number(number as u32 - 300)?),
            _ => return None,
        })
    }
}
