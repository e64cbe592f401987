//! Which sound each event plays.

use super::sounds;
use super::specs::{EnemyView, ItemView};
use crate::rules::{DorayakiDash, Event, PlayState, Size};
use shared::audio::{Audio, Sound};
use shared::sim::math::progress;

/// A shell or a burrowing mouse fades with distance, and is not heard beyond this many pixels.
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
    if let Event::Burrowed { at } | Event::ShellRebounded { at } = event {
        let distance = at.distance(game.hero.body.position);
        audio.play_softly(sound, progress(distance, EARSHOT, EARSHOT / 3.0));
    } else {
        audio.play(sound);
    }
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
        Event::Began(_) | Event::Defeated { .. } | Event::Scored { .. } => return None,
    })
}
