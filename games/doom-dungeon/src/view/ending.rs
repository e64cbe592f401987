//! The sentence that says what ended a run.

use super::content::{AttackView, EnemyView, TrapView};
use super::strings;
use crate::rules::{Cause, DoomDungeon, RoomPhase};

pub fn of(game: &DoomDungeon) -> Option<String> {
    let name = |kind| EnemyView::of(kind).in_sentence.get();
    Some(match (game.dungeon.phase, game.tally.last_cause) {
        (RoomPhase::Triumph, _) => strings::SLEW.with(name(game.dungeon.room.act().boss())),
        (RoomPhase::Dying, Some(cause)) => match cause {
            Cause::Attack(kind, attack) => AttackView::of(attack).ending.with(name(kind)),
            Cause::DeathBlast(kind) => strings::BLOWN_UP.with(name(kind)),
            Cause::Trap(kind) => TrapView::of(kind).ending.get().into(),
            Cause::Overload => strings::OVERLOADED.get().into(),
        },
        _ => return None,
    })
}
