//! Which sound each event plays and from where, and which song goes with the game.

use super::specs::{EnemyView, ItemView, RideView};
use super::time_of_day::TimeOfDay;
use super::{mice, wind};
use super::{music, sounds};
use crate::rules::{DorayakiDash, Event, KingEvent, PlayState, Size};
use dorayaki_level::cell_center;
use shared::audio::{Audio, Placement, Song, Sound};
use shared::sim::math::{Vec2, progress};
use shared::sim::seconds;

/// A shell or a mouse fades with distance, and is not heard beyond this many pixels.
const EARSHOT: f32 = 360.0;
const ROTOR_INTERVAL: u32 = 7;
const WIND_INTERVAL: u32 = 24;
const RATTLE_INTERVAL: u32 = 50;

pub fn tick(game: &DorayakiDash, audio: &mut Audio) {
    if game.flow.state == PlayState::Playing && game.hero.gadgets.flight_ticks % ROTOR_INTERVAL == 1
    {
        audio.play(&sounds::ROTOR);
    }
    let Some(machinery) = game.world.machinery.as_ref() else {
        return;
    };
    if game.flow.state != PlayState::Playing {
        return;
    }
    if is_tick_of_switch(machinery.gates.ticks_left) {
        audio.play(&sounds::TICK);
    }
    let is_due = |interval| game.flow.ticks.is_multiple_of(interval);
    if is_due(WIND_INTERVAL) && wind::on_hero(game).is_some() {
        audio.play(&sounds::WIND);
    }
    let mut mice = game.world.enemies.alive.iter();
    if is_due(RATTLE_INTERVAL) && mice.any(|it| mice::is_rattling(it, &game.hero)) {
        audio.play(&sounds::RATTLE);
    }
}

/// A switch ticks faster as its time runs out.
fn is_tick_of_switch(ticks_left: u32) -> bool {
    let interval = if ticks_left > seconds(1.5) { 30 } else { 10 };
    ticks_left > 0 && ticks_left.is_multiple_of(interval)
}

pub fn on_event(game: &DorayakiDash, event: Event, audio: &mut Audio) {
    let Some(sound) = journey_sound_of(game, event).or_else(|| sound_of(game, event)) else {
        return;
    };
    let at = match event {
        Event::Burrowed { at }
        | Event::ShellRebounded { at }
        | Event::Hopped { at }
        | Event::Splatted { at } => at,
        Event::Crumbled(cell) | Event::Restored(cell) => cell_center(cell),
        Event::Defeated { enemy, .. } => enemy.position,
        _ => return audio.play(sound),
    };
    let offset = at - game.hero.body.position;
    let placement = Placement::on_screen(offset.x, -EARSHOT / 2.0, EARSHOT / 2.0);
    audio.play_at(
        sound,
        placement.softened(progress(offset.length(), EARSHOT, EARSHOT / 3.0)),
    );
}

/// In Journey these happen all the time, so they are quicker than in Adventure.
fn journey_sound_of(game: &DorayakiDash, event: Event) -> Option<&'static Sound> {
    game.journey.as_ref()?;
    Some(match event {
        Event::Panicked => &sounds::YELP,
        Event::Took { .. } => &sounds::GRAB,
        Event::Began(PlayState::Dying(_)) => &sounds::POOF,
        Event::Began(PlayState::Cleared) => &sounds::DOOR,
        Event::Broke(_) | Event::Landed { .. } if game.hero.size == Size::Big => &sounds::THUD,
        _ => return None,
    })
}

fn sound_of(game: &DorayakiDash, event: Event) -> Option<&'static Sound> {
    Some(match event {
        Event::Jumped { frightened: false } => &sounds::JUMP,
        Event::Jumped { frightened: true } => &sounds::FRIGHTENED_JUMP,
        Event::Landed { .. } => &sounds::LAND,
        Event::Panicked => &sounds::SCREAM,
        Event::Resized(Size::Big) => &sounds::GROW,
        Event::Resized(_) => &sounds::SHRINK,
        Event::Fired { .. } => &sounds::BLAST,
        Event::Hurry => &sounds::ALARM,
        Event::Bumped(_) => &sounds::BUMP,
        Event::Broke(_) => &sounds::SMASH,
        Event::Revealed(_) | Event::Checkpoint => &sounds::SECRET,
        Event::Dorayaki { .. } => &sounds::DORAYAKI,
        Event::Dropped(_) => &sounds::ITEM_DROP,
        Event::Took { item, .. } => ItemView::of(item).pickup_sound?,
        Event::GainedLife { .. } => &sounds::LIFE,
        Event::Burrowed { .. } => &sounds::DIG,
        Event::Stomped { .. } => &sounds::STOMP,
        Event::Kicked { .. } => &sounds::KICK,
        Event::ShellRebounded { .. } => &sounds::CLACK,
        Event::Defeated { enemy, heading } => {
            let squeak = (heading != 0.0).then_some(&sounds::SQUEAK);
            EnemyView::of(enemy.kind).defeat_sound.or(squeak)?
        }
        Event::Began(PlayState::Dying(_)) => &sounds::DEATH,
        Event::Began(PlayState::Sinking(_)) => &sounds::WARP,
        Event::Began(PlayState::Sliding(_)) => &sounds::FLAGPOLE,
        Event::Began(PlayState::Walking) => &sounds::FANFARE,
        Event::Began(PlayState::Counting) => &sounds::DOOR,
        Event::Sprang(_) => &sounds::SPRING,
        Event::Cracked(_) => &sounds::CRACK,
        Event::Crumbled(_) => &sounds::CRUMBLE,
        Event::Restored(_) => &sounds::PLOP,
        Event::Switched(_) => &sounds::SWITCH_ON,
        Event::Unswitched => &sounds::SWITCH_OFF,
        Event::Boarded => &sounds::BOARD,
        Event::Golden { .. } => &sounds::GOLDEN,
        Event::Pocketed(_) => &sounds::POCKET_IN,
        Event::Unpocketed(_) => &sounds::POCKET_OUT,
        Event::Deflected { .. } => &sounds::CLANK,
        Event::Hopped { .. } => &sounds::HOP,
        Event::Splatted { .. } => &sounds::SPLAT,
        Event::King(KingEvent::Woke) => &sounds::LAUGH,
        Event::King(KingEvent::WoundUp) => RideView::of(game.world.king()?.kind).wind_up_sound,
        Event::King(KingEvent::Threw) => &sounds::THROW,
        Event::King(KingEvent::Charged) => &sounds::REV,
        Event::King(KingEvent::Crashed) => &sounds::THUD,
        Event::King(KingEvent::Hit) => &sounds::KING_HIT,
        Event::King(KingEvent::Beaten) => &sounds::KING_BEATEN,
        Event::Began(_) | Event::Scored { .. } | Event::Unpaid | Event::Hurt { .. } => return None,
    })
}

/// `game` is `None` in the menus.
pub fn song(game: Option<&DorayakiDash>) -> Option<&'static Song> {
    let Some(game) = game else {
        return Some(&music::TOY_BOX);
    };
    if game.journey.is_some() {
        return music::journey_song(game);
    }
    let is_hurried = game.hero.is_invincible() || game.world.clock.is_low();
    match game.flow.state {
        PlayState::Results => Some(&music::TOY_BOX),
        PlayState::Playing if is_hurried && game.hero.room.is_none() => Some(&music::HURRY),
        PlayState::Playing | PlayState::Emerging => Some(TimeOfDay::of(game).song),
        _ => None,
    }
}

/// Each mouse adds to it, the more the nearer it is.
pub fn danger(game: &DorayakiDash) -> f32 {
    let fear =
        |mouse: Vec2| progress(mouse.distance(game.hero.body.position), EARSHOT, 40.0) * 0.45;
    game.world.enemies.threats().map(fear).sum()
}

#[test]
fn a_switch_ticks_twice_a_second_and_then_six_times() {
    let count = |ticks: std::ops::Range<u32>| ticks.filter(|&it| is_tick_of_switch(it)).count();
    assert_eq!(count(120..180), 2);
    assert_eq!(count(1..61), 6);
    assert_eq!(count(0..1), 0);
}
