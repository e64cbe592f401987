//! Which sound each event plays and from where, and which song goes with the game.

use super::specs::{EnemyView, ItemView};
use super::time_of_day::TimeOfDay;
use super::{music, sounds};
use crate::rules::{DorayakiDash, Event, PlayState, Size};
use shared::audio::{Audio, Placement, Song, Sound};
use shared::sim::math::{Vec2, progress};

/// A shell or a mouse fades with distance, and is not heard beyond this many pixels.
const EARSHOT: f32 = 360.0;
const ROTOR_INTERVAL: u32 = 7;

pub fn tick(game: &DorayakiDash, audio: &mut Audio) {
    if game.flow.state == PlayState::Playing && game.hero.gadgets.flight_ticks % ROTOR_INTERVAL == 1
    {
        audio.play(&sounds::ROTOR);
    }
}

pub fn on_event(game: &DorayakiDash, event: Event, audio: &mut Audio) {
    let Some(sound) = sound_of(event) else { return };
    let at = match event {
        Event::Burrowed { at } | Event::ShellRebounded { at } => at,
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

fn sound_of(event: Event) -> Option<&'static Sound> {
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
        Event::Defeated { enemy, heading } if heading != 0.0 => {
            EnemyView::of(enemy.kind).knock_out_sound
        }
        Event::Began(PlayState::Dying(_)) => &sounds::DEATH,
        Event::Began(PlayState::Sinking(_)) => &sounds::WARP,
        Event::Began(PlayState::Sliding(_)) => &sounds::FLAGPOLE,
        Event::Began(PlayState::Walking) => &sounds::FANFARE,
        Event::Began(PlayState::Counting) => &sounds::DOOR,
        Event::Began(_)
        | Event::Defeated { .. }
        | Event::Scored { .. }
        | Event::Unpaid
        | Event::Hurt { .. } => {
            return None;
        }
        _ => return None,
    })
}

/// `game` is `None` in the menus.
pub fn song(game: Option<&DorayakiDash>) -> Option<&'static Song> {
    let Some(game) = game else {
        return Some(&music::TOY_BOX);
    };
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
