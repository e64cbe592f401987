//! What the debug console can ask for. Each is an input, so a replay keeps it.

use super::content::{Act, EnemyKind, LAST_WAVE};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    God,
    NewMap,
    Wave(u32),
    Shop(Act),
    BossRoom(Act),
    /// Teleports an enemy of that kind in front of the player, or else spawns one there.
    Bring(EnemyKind),
}

impl Cheat {
    /// A replay stores a cheat as its position in this list, so new ones go at the end.
    fn all() -> impl Iterator<Item = Self> {
        let rooms = Act::ALL
            .into_iter()
            .flat_map(|act| [Self::Shop(act), Self::BossRoom(act)]);
        [Self::God, Self::NewMap]
            .into_iter()
            .chain((1..=LAST_WAVE).map(Self::Wave))
            .chain(rooms)
            .chain(EnemyKind::ALL.map(Self::Bring))
    }

    pub(super) fn pack(self) -> i16 {
        Self::all()
            .position(|cheat| cheat == self)
            .map_or(0, |index| index as i16 + 1)
    }

    pub(super) fn unpack(number: i16) -> Option<Self> {
        Self::all().nth(usize::try_from(number).ok()?.checked_sub(1)?)
    }
}
