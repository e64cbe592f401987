//! The order of the rooms: each act has its combat rooms, then a shop, then a boss.

use super::enemies::EnemyKind;

const WAVES_PER_ROOM: u32 = 2;
const COMBAT_ROOMS: u32 = 4;
const WAVES_PER_ACT: u32 = COMBAT_ROOMS * WAVES_PER_ROOM;
pub const ROOMS_PER_ACT: u32 = COMBAT_ROOMS + 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Alleys = 0,
    Incinerator = 1,
    Nest = 2,
}

impl Act {
    /// By number. A run ends with the last act of its ruleset, whatever follows here.
    pub const ALL: [Self; 3] = [Self::Alleys, Self::Incinerator, Self::Nest];

    pub fn boss(self) -> EnemyKind {
        match self {
            Self::Alleys => EnemyKind::Wrecker,
            Self::Incinerator => EnemyKind::Stoker,
            Self::Nest => EnemyKind::Matriarch,
        }
    }

    /// Counted from 0.
    pub fn index(self) -> u32 {
        self as u32
    }

    pub fn last_wave(self) -> u32 {
        (self.index() + 1) * WAVES_PER_ACT
    }

    pub fn shop(self) -> Room {
        Room(self.index() * ROOMS_PER_ACT + COMBAT_ROOMS)
    }

    pub fn boss_room(self) -> Room {
        self.shop().next()
    }
}

/// Counted from 0 through the whole run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room(pub u32);

impl Room {
    pub fn of_wave(wave: u32) -> Self {
        let combat_room = (wave - 1) / WAVES_PER_ROOM;
        Self(combat_room / COMBAT_ROOMS * ROOMS_PER_ACT + combat_room % COMBAT_ROOMS)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn act(self) -> Act {
        Act::ALL[(self.0 / ROOMS_PER_ACT) as usize]
    }

    /// Counted from 0.
    pub fn index_in_act(self) -> u32 {
        self.0 % ROOMS_PER_ACT
    }

    /// In a descent the player can pass the shop up for a fight, so ask the dungeon.
    pub fn is_shop(self) -> bool {
        self == self.act().shop()
    }

    pub fn is_boss(self) -> bool {
        self == self.act().boss_room()
    }

    /// A fight in place of the shop repeats the act's last wave.
    pub fn first_wave(self) -> u32 {
        let wave = self.act().index() * WAVES_PER_ACT + self.index_in_act() * WAVES_PER_ROOM + 1;
        wave.min(self.act().last_wave())
    }

    /// The wave after this one, unless this is the last of its room.
    pub fn next_wave_in_room(wave: u32) -> Option<u32> {
        (!wave.is_multiple_of(WAVES_PER_ROOM)).then_some(wave + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoomPhase {
    /// The player is still in the corridor.
    Arriving = 0,
    /// The terrain is being rebuilt.
    Building = 1,
    Fighting = 2,
    /// The exit is open.
    Cleared = 3,
    Dying = 4,
    Triumph = 5,
    /// The room pays its reward, before its exits open.
    Choosing = 6,
}

impl RoomPhase {
    pub fn ends_run(self) -> bool {
        matches!(self, Self::Dying | Self::Triumph)
    }
}
