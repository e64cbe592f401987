//! Which sound each event plays, and which song each room.

use super::camera::CameraRig;
use super::content::{AttackView, EnemyView, HazardView, ItemView, LootView, WeaponView};
use super::hud::LOW_HEALTH;
use super::rooms::act_style;
use super::{music, sounds};
use crate::rules::{DoomDungeon, Event, Grab, ItemSlot, RoomPhase};
use shared::audio::{Song, Sound};
use shared::sim::math::{lerp, progress};

/// Footsteps, the heartbeat and the roulette, which follow the state and not an event.
pub fn rhythms(game: &DoomDungeon, camera: &CameraRig) -> impl Iterator<Item = &'static Sound> {
    let player = &game.player;
    let phase = game.dungeon.phase;
    let steps = camera.has_just_stepped() && !player.is_crouching;
    let heart_beats =
        player.health < LOW_HEALTH && !phase.ends_run() && game.ticks.is_multiple_of(55);
    let roulette_clicks = phase != RoomPhase::Dying
        && matches!(game.inventory.slot, ItemSlot::Spinning(ticks) if ticks % 6 == 0);
    [
        steps.then_some(&sounds::STEP),
        heart_beats.then_some(&sounds::HEART),
        roulette_clicks.then_some(&sounds::TICK),
    ]
    .into_iter()
    .flatten()
}

pub fn sound(game: &DoomDungeon, event: &Event) -> Option<&'static Sound> {
    Some(match *event {
        Event::Began(RoomPhase::Building) | Event::Overloading => &sounds::ALARM,
        Event::Began(RoomPhase::Cleared | RoomPhase::Triumph) if !game.dungeon.room.is_shop() => {
            &sounds::CLEARED
        }
        Event::Began(RoomPhase::Dying) => &sounds::DEATH,
        Event::TerrainMoved => &sounds::RUMBLE,
        Event::Resupplied => &sounds::POWER,

        Event::Jumped => &sounds::JUMP,
        Event::Landed { .. } | Event::Struggled => &sounds::LAND,
        Event::Hurt { .. } => &sounds::HURT,
        Event::Held(Grab::Pinned | Grab::Dragged) | Event::Severed { .. } => &sounds::SQUELCH,

        Event::Drew(_) => &sounds::EQUIP,
        Event::Fired(weapon) => WeaponView::of(weapon).sound,
        Event::RanDry => &sounds::DRY,
        Event::BeganReload(_) => &sounds::EJECT,
        Event::Reloaded => &sounds::RACK,
        Event::Ricocheted { .. } => &sounds::RICOCHET,

        Event::Took(loot) => LootView::of(loot).sound?,
        Event::Bought(_) | Event::Drawn(_) => &sounds::PRIZE,
        Event::Refused => &sounds::REFUSAL,
        Event::Used(item) => ItemView::of(item).use_sound,
        Event::Exploded { .. } => &sounds::BLAST,

        Event::Spawned(enemy) => EnemyView::of(enemy.kind).spawn_sound,
        Event::WoundUp(enemy, _) => EnemyView::of(enemy.kind).wind_up_sound,
        Event::Struck(_, attack) => AttackView::of(attack).sound,
        Event::Stunned(_) => &sounds::SLAM,
        Event::Enraged(_) => &sounds::ROAR,
        Event::Burst { danger: kind, .. } => HazardView::of(kind).burst_sound?,
        Event::Hit { in_head: true, .. } => &sounds::HEADSHOT,
        Event::Hit { .. } => &sounds::HIT,
        Event::Killed { enemy, .. } => EnemyView::of(enemy.kind).death_sound,

        Event::Began(_)
        | Event::Crossed
        | Event::Held(Grab::Free)
        | Event::Flew { .. }
        | Event::FellApart(_) => return None,
    })
}

/// Sounds are mono, so volume is the only clue to where an enemy is.
pub fn volume(game: &DoomDungeon, event: &Event) -> f32 {
    let source = match *event {
        Event::Spawned(enemy)
        | Event::WoundUp(enemy, _)
        | Event::Struck(enemy, _)
        | Event::Stunned(enemy)
            if !enemy.is_boss() =>
        {
            enemy.body.position
        }
        Event::Exploded { at, .. } | Event::Burst { at, .. } | Event::Ricocheted { at } => at,
        _ => return 1.0,
    };
    lerp(
        0.35,
        1.0,
        progress(game.player.distance_to(source), 24.0, 4.0),
    )
}

/// There is no game on the title.
pub fn song(game: Option<&DoomDungeon>) -> Option<&'static Song> {
    let Some(DoomDungeon { dungeon, .. }) = game else {
        return Some(&music::EMBERS);
    };
    let room = dungeon.room;
    if dungeon.phase.ends_run() {
        None
    } else if room.is_boss() && dungeon.phase != RoomPhase::Cleared {
        Some(&music::COLOSSUS)
    } else if room.is_boss() || room.is_shop() {
        Some(&music::EMBERS)
    } else {
        Some(act_style(room.act()).song)
    }
}
