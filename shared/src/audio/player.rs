//! What a game plays its sounds on.

use super::effects::Effects;
use super::jukebox::Jukebox;
use super::placement::Placement;
use super::song::Song;
use super::sound::Sound;
use crate::platform;
use crate::platform::sound::{Command, Speaker};

/// Plays a game's sounds. With no sound device it does nothing.
#[derive(Default)]
pub struct Audio {
    pub(super) speaker: Option<Speaker>,
    /// The game's name, for a notice, until a speaker has been opened.
    opens_for: Option<&'static str>,
    is_suspended: bool,
    effects: Effects,
    jukebox: Jukebox,
    /// Set while ticks are played that nobody should hear: the demo's, and a seek's.
    pub(crate) is_muffled: bool,
}

/// How things should sound just now.
#[derive(Clone, Copy)]
pub struct Mood {
    pub song: Option<&'static Song>,
    pub danger: f32,
    pub music_volume: f32,
    pub effects_volume: f32,
}

impl Audio {
    /// Plays an effect, which must be one of the game's `SOUNDS`.
    pub fn play(&mut self, sound: &'static Sound) {
        self.play_softly(sound, 1.0);
    }

    /// The same at this share of its volume.
    pub fn play_softly(&mut self, sound: &'static Sound, share: f32) {
        self.start(sound, Placement::MIDDLE.softened(share), false);
    }

    /// The same from a place in the world. The more of these there are, the quieter each is,
    /// unless it ducks the music.
    pub fn play_at(&mut self, sound: &'static Sound, placement: Placement) {
        let is_a_large_event = sound.duck_seconds > 0.0;
        self.start(sound, placement, !is_a_large_event);
    }

    fn start(&mut self, sound: &'static Sound, placement: Placement, is_in_crowd: bool) {
        let index = self.effects.index_of(sound);
        debug_assert!(index.is_some(), "a sound is missing from the game's SOUNDS");
        if let (Some(speaker), Some(index), false) = (&mut self.speaker, index, self.is_muffled)
            && let Some(voice) = self.effects.voice(index, placement, is_in_crowd)
        {
            speaker(Command::Play(voice));
            if sound.duck_seconds > 0.0 {
                self.jukebox.duck(sound.duck_seconds);
            }
        }
    }

    /// With no game to open a device for, it never opens one.
    pub(crate) fn new(
        sounds: impl Iterator<Item = &'static Sound>,
        songs: &[&'static Song],
        opens_for: Option<&'static str>,
    ) -> Self {
        Self {
            opens_for,
            effects: Effects::new(sounds),
            jukebox: Jukebox::new(songs),
            ..Self::default()
        }
    }

    /// Whether it needs frames, to finish its sounds or to fade a song.
    pub(crate) fn is_busy(&self) -> bool {
        self.speaker.is_some() && (!self.effects.are_loaded() || self.jukebox.is_fading())
    }

    pub(crate) fn suspend(&mut self, is_suspended: bool) {
        self.is_suspended = is_suspended;
        if let Some(speaker) = &mut self.speaker {
            speaker(Command::Suspend(is_suspended));
        }
    }

    /// Called every frame.
    pub(crate) fn update(&mut self, dt: f32, mood: Mood) {
        if let Some(game) = self
            .opens_for
            .take_if(|_| !self.is_suspended && platform::sound_allowed())
        {
            self.speaker = Some(platform::sound::open(game));
        }
        let Some(speaker) = &mut self.speaker else {
            return;
        };
        if let Some(load) = self.effects.load_next() {
            speaker(load);
        }
        self.effects.update(dt, mood.effects_volume);
        self.jukebox.follow_danger(dt, mood.danger);
        self.jukebox
            .update(dt, mood.song, mood.music_volume, speaker);
    }
}
