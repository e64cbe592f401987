//! The app's own toasts and sounds.

use crate::audio::{Audio, Sound};
use crate::ui::Toasts;

#[derive(Default)]
pub struct Feedback {
    pub toasts: Toasts,
    sounds: Vec<&'static Sound>,
}

impl Feedback {
    pub fn play(&mut self, sound: &'static Sound) {
        self.sounds.push(sound);
    }

    pub fn flush_sounds(&mut self, audio: &mut Audio) {
        self.sounds.drain(..).for_each(|sound| audio.play(sound));
    }
}
