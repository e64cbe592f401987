//! Which sound each event plays and from where, and which song each room.

use super::camera::CameraRig;
use super::content::{
    AttackView, EnemyView, HazardView, ItemView, LootView, PerkView, TrapView, WeaponView,
};
use super::hud::LOW_HEALTH;
use super::rooms::act_style;
use super::{music, sounds};
use crate::rules::{DamageSource, DoomDungeon, Enemy, Event, Grab, ItemSlot, RoomPhase, heading};
use shared::audio::{Audio, Placement, Song, Sound};
use shared::sim::math::{Vec3Swizzles, atan2, lerp, progress};

pub fn play(game: &DoomDungeon, event: &Event, audio: &mut Audio) {
    match (sound(game, event), placement(game, event)) {
        (Some(sound), Some(placement)) => audio.play_at(sound, placement),
        (Some(sound), None) => audio.play(sound),
        (None, _) => {}
    }
}

/// Footsteps, the heartbeat and the roulette, which follow the state and not an event.
pub fn rhythms(game: &DoomDungeon, camera: &CameraRig) -> impl Iterator<Item = &'static Sound> {
    let player = &game.player;
    let phase = game.dungeon.phase;
    let steps = camera.has_just_stepped() && !player.is_crouching;
    let heart_beats =
        player.health < LOW_HEALTH && !phase.ends_run() && game.ticks.is_multiple_of(55);
    let roulette_clicks = phase != RoomPhase::Dying
        && !game.offers.is_open()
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
        Event::Began(RoomPhase::Building) | Event::Overloading | Event::Hunted => &sounds::ALARM,
        Event::Began(phase) if is_victory(game, phase) => &sounds::CLEARED,
        Event::Began(RoomPhase::Dying) => &sounds::DEATH,
        Event::TerrainMoved => &sounds::RUMBLE,
        Event::Resupplied => &sounds::POWER,
        Event::TrapPrimed { kind, .. } => TrapView::of(kind).warning_sound,
        Event::TrapFired { kind, .. } => TrapView::of(kind).sound?,

        Event::Offered => &sounds::relics::DEAL,
        Event::GainedCapstone(_) => &sounds::relics::CAPSTONE,
        Event::Triggered { perk, .. } => PerkView::of(perk).sound,
        Event::Arced { .. } => &sounds::relics::ZAP,

        Event::Launched => &sounds::rooms::JUMP_PAD,
        Event::Dazed(_) => &sounds::enemies::DAZE,
        Event::Exposed(_) => &sounds::enemies::EXPOSE,
        Event::Deflected { .. } => &sounds::enemies::DEFLECT,
        Event::BrokeShield(_) => &sounds::enemies::SHIELD_BREAK,
        Event::HitWeakPoint { .. } => &sounds::enemies::WEAK_POINT,
        Event::Finished(_) => &sounds::enemies::FINISH,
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
        Event::Bought(_) | Event::Drawn(_) | Event::Chose(_) => &sounds::PRIZE,
        Event::Refused => &sounds::REFUSAL,
        Event::Used(item) => ItemView::of(item).use_sound,
        Event::Exploded { .. } => &sounds::BLAST,

        Event::Spawned(enemy) if enemy.elite.is_some() => &sounds::enemies::ELITE,
        Event::Spawned(enemy) => EnemyView::of(enemy.kind).spawn_sound,
        Event::WoundUp(enemy, attack) => AttackView::of(attack)
            .warning
            .unwrap_or(EnemyView::of(enemy.kind).wind_up_sound),
        Event::Struck(_, attack) => AttackView::of(attack).sound,
        Event::Stunned(_) => &sounds::SLAM,
        Event::Enraged(_) => &sounds::ROAR,
        Event::Burst { danger: kind, .. } => HazardView::of(kind).burst_sound?,
        Event::Hit {
            source: DamageSource::Fire,
            ..
        } => &sounds::relics::SIZZLE,
        // The arc, the blast or the blow has a sound of its own.
        Event::Hit {
            source: DamageSource::Arc | DamageSource::Blast | DamageSource::Melee,
            ..
        } => return None,
        Event::Hit { in_head: true, .. } => &sounds::HEADSHOT,
        Event::Hit { .. } => &sounds::HIT,
        Event::Killed { enemy, .. } => EnemyView::of(enemy.kind).death_sound,

        Event::Began(_)
        | Event::Ignited(_)
        | Event::Crossed
        | Event::Dodged(_)
        | Event::Held(Grab::Free)
        | Event::Flew { .. }
        | Event::FellApart(_) => return None,
    })
}

/// Whether that phase begins with a fight's end. The last boss's room deals its cards first.
fn is_victory(game: &DoomDungeon, phase: RoomPhase) -> bool {
    match phase {
        RoomPhase::Triumph => true,
        RoomPhase::Choosing => game.dungeon.room != game.ruleset.rosters.last_act.boss_room(),
        RoomPhase::Cleared => game.ruleset.descent.is_none() && !game.dungeon.is_shop(),
        _ => false,
    }
}

/// Where an event is heard from. What the player does has no place, so a crowd never covers it.
fn placement(game: &DoomDungeon, event: &Event) -> Option<Placement> {
    let (source, least_volume) = match *event {
        // A warning carries further, and so does a boss.
        Event::WoundUp(enemy, _) => (enemy.body.position, 0.6),
        Event::Spawned(enemy)
        | Event::Struck(enemy, _)
        | Event::Stunned(enemy)
        | Event::Dazed(enemy)
        | Event::Exposed(enemy)
        | Event::BrokeShield(enemy)
        | Event::Enraged(enemy)
        | Event::Killed { enemy, .. } => (
            enemy.body.position,
            if enemy.is_boss() { 0.9 } else { 0.35 },
        ),
        Event::TrapPrimed { at, .. }
        | Event::Triggered { at, .. }
        | Event::Arced { to: at, .. } => (at, 0.5),
        Event::Hit {
            at,
            source: DamageSource::Fire,
            ..
        } => (at, 0.2),
        Event::TrapFired { at, .. }
        | Event::Exploded { at, .. }
        | Event::Burst { at, .. }
        | Event::Ricocheted { at } => (at, 0.35),
        _ => return None,
    };
    let player = &game.player;
    let offset = (source - player.body.position).xz();
    let ahead = heading(player.aim);
    // What is underfoot has no side.
    let bearing =
        atan2(offset.dot(ahead.perp()), offset.dot(ahead)) * progress(offset.length(), 0.2, 0.8);
    let nearness = progress(player.distance_to(source), 24.0, 4.0);
    Some(Placement::around(bearing).softened(lerp(least_volume, 1.0, nearness)))
}

/// There is no game on the title.
pub fn song(game: Option<&DoomDungeon>) -> Option<&'static Song> {
    let Some(DoomDungeon { dungeon, .. }) = game else {
        return Some(&music::EMBERS);
    };
    let room = dungeon.room;
    if dungeon.phase.ends_run() {
        None
    } else if room.is_boss() && !matches!(dungeon.phase, RoomPhase::Choosing | RoomPhase::Cleared) {
        Some(act_style(room.act()).boss_song)
    } else if room.is_boss() || dungeon.is_shop() {
        Some(&music::EMBERS)
    } else {
        Some(act_style(room.act()).song)
    }
}

/// Any fight brings the drums. Near enemies, a boss's rage and low health bring the rest.
pub fn danger(game: &DoomDungeon) -> f32 {
    if game.dungeon.phase != RoomPhase::Fighting {
        return 0.0;
    }
    let threat = |enemy: &Enemy| {
        let nearness = progress(game.player.distance_to(enemy.body.position), 16.0, 4.0);
        nearness * 0.12 + 0.4 * f32::from(enemy.is_enraged)
    };
    let threats: f32 = game.horde.alive().map(threat).sum();
    0.4 + threats + 0.4 * f32::from(game.player.health < LOW_HEALTH)
}

#[cfg(test)]
mod tests;
