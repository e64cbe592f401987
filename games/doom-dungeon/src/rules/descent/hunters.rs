//! Hopping or circling would outlast a few grunts for ever. So when a fight drags on, ever more
//! enemies come, and they are worth nothing.

use crate::rules::content::{EnemyKind, RoomPhase};
use crate::rules::enemies::{MAX_ENEMIES, spawning};
use crate::rules::events::{Event, Events};
use crate::rules::game::DoomDungeon;
use crate::rules::ruleset::DescentTuning;
use shared::sim::seconds;

const HUNTERS: [EnemyKind; 3] = [EnemyKind::Runner, EnemyKind::Shooter, EnemyKind::Mortar];
const HUNTER_INTERVAL: u32 = seconds(15.0);

/// `events` are this tick's.
pub fn time_lull(game: &mut DoomDungeon, events: &[Event]) {
    let has_scored =
        (events.iter()).any(|event| matches!(event, Event::Killed { points: 1.., .. }));
    let is_lull = game.dungeon.phase == RoomPhase::Fighting && !has_scored;
    game.lull_ticks = if is_lull { game.lull_ticks + 1 } else { 0 };
}

pub fn send(tuning: &DescentTuning, game: &mut DoomDungeon, events: &mut Events) {
    let room = game.dungeon.room;
    let patience = if room.is_boss() {
        tuning.boss_patience_ticks[room.act().index() as usize]
    } else {
        tuning.patience_ticks
    };
    let overtime = game.lull_ticks.saturating_sub(patience);
    if !overtime.is_multiple_of(HUNTER_INTERVAL) {
        return;
    }
    if overtime == HUNTER_INTERVAL {
        events.push(Event::Hunted);
    }
    let arena = &mut game.arena(events);
    let count = (overtime / HUNTER_INTERVAL) as usize;
    for kind in HUNTERS.into_iter().cycle().take(count.min(MAX_ENEMIES)) {
        if let Some(point) = spawning::find_spawn_point(arena)
            && let Some(hunter) = spawning::spawn_as(kind, None, point, arena)
        {
            hunter.is_summoned = true;
        }
    }
}
