//! Synthesises a game's sounds in the background, and plays them.

use super::headroom::{self, Headroom};
use super::song::Rendering;
use super::speaker::{self, Clip, Speaker};
use super::{Song, Sound};
use crate::platform;
use std::ptr;

/// Full scale is shared out between the music and the effects, so that nothing can clip.
const MUSIC_PEAK: f32 = 0.32;
const EFFECTS_PEAK: f32 = 0.66;
/// Samples of music mixed in one frame: about a millisecond's work.
const SONG_SLICE: usize = 400_000;
const FADE_SECONDS: f32 = 0.4;
/// The same effect twice within this many seconds would only be louder.
const RETRIGGER: f32 = 0.045;
/// Time for the device's thread to fail, before anything is sent to it.
const WARM_UP: f32 = 0.25;

/// Plays a game's sounds. With no sound device it does nothing.
#[derive(Default)]
pub struct Audio {
    speaker: Option<Speaker>,
    enabled: bool,
    is_suspended: bool,
    open_for: f32,
    effects: Vec<Effect>,
    tunes: Vec<Tune>,
    rendering: Option<(usize, Rendering)>,
    headroom: Headroom,
    effects_volume: f32,
    /// Set while ticks are played that nobody should hear: the demo's, and a seek's.
    pub(crate) is_muffled: bool,
}

struct Effect {
    sound: &'static Sound,
    variants: Vec<(Clip, Vec<f32>)>,
    plays: usize,
    quiet_for: f32,
}

struct Tune {
    song: &'static Song,
    /// With the volume that brings it to [`MUSIC_PEAK`].
    clip: Option<(Clip, f32)>,
    /// While it plays, how far it has faded in and the volume last set.
    playing: Option<(f32, f32)>,
}

impl Audio {
    /// Plays an effect, which must be one of the game's `SOUNDS`.
    pub fn play(&mut self, sound: &'static Sound) {
        self.play_softly(sound, 1.0);
    }

    /// The same at this share of its volume, for what is far away.
    pub fn play_softly(&mut self, sound: &'static Sound, share: f32) {
        let effect = self
            .effects
            .iter_mut()
            .find(|effect| ptr::eq(effect.sound, sound));
        debug_assert!(
            effect.is_some(),
            "a sound is missing from the game's SOUNDS"
        );
        let (Some(speaker), Some(effect)) = (&self.speaker, effect) else {
            return;
        };
        if self.is_muffled
            || share <= 0.0
            || effect.quiet_for < RETRIGGER
            || effect.variants.is_empty()
        {
            return;
        }
        let (clip, outline) = &effect.variants[effect.plays % effect.variants.len()];
        let wanted = sound.volume * share.min(1.0) * self.effects_volume * EFFECTS_PEAK;
        if let Some(volume) = self.headroom.reserve(outline, wanted, EFFECTS_PEAK) {
            speaker.play(clip, volume, false);
            effect.plays += 1;
            effect.quiet_for = 0.0;
        }
    }

    /// One that is not `enabled` never opens a device.
    pub(crate) fn new(
        sounds: impl Iterator<Item = &'static Sound>,
        songs: &[&'static Song],
        enabled: bool,
    ) -> Self {
        Self {
            enabled,
            effects: sounds
                .map(|sound| Effect {
                    sound,
                    variants: Vec::new(),
                    plays: 0,
                    quiet_for: 0.0,
                })
                .collect(),
            tunes: songs
                .iter()
                .map(|&song| Tune {
                    song,
                    clip: None,
                    playing: None,
                })
                .collect(),
            ..Self::default()
        }
    }

    /// Whether it needs frames, to finish its sounds or to fade a song.
    pub(crate) fn is_busy(&self) -> bool {
        let fading = |tune: &Tune| tune.playing.is_some_and(|(fade, _)| fade < 1.0);
        let unmade = self
            .effects
            .iter()
            .any(|effect| effect.variants.len() < effect.sound.variants);
        self.speaker.is_some()
            && (unmade
                || self
                    .tunes
                    .iter()
                    .any(|tune| tune.clip.is_none() || fading(tune)))
    }

    /// For the panic hook, when the device's thread has died.
    pub(crate) fn mark_failed() {
        speaker::mark_failed();
    }

    pub(crate) fn suspend(&mut self, suspended: bool) {
        self.is_suspended = suspended;
        self.speaker
            .iter_mut()
            .for_each(|speaker| speaker.suspend(suspended));
    }

    /// Called every frame with the song that should be playing and the two volumes.
    pub(crate) fn update(
        &mut self,
        dt: f32,
        song: Option<&'static Song>,
        music_volume: f32,
        effects_volume: f32,
    ) {
        if speaker::has_failed() {
            self.speaker = None;
            self.rendering = None;
        } else if self.enabled
            && !self.is_suspended
            && self.speaker.is_none()
            && platform::sound_allowed()
        {
            self.speaker = Some(Speaker::open());
        } else if self.speaker.is_some() {
            self.open_for += dt;
        }
        self.effects_volume = effects_volume;
        self.effects
            .iter_mut()
            .for_each(|effect| effect.quiet_for += dt);
        self.headroom.advance(dt);
        if self.open_for >= WARM_UP {
            let wanted = self
                .tunes
                .iter()
                .position(|tune| song.is_some_and(|song| ptr::eq(tune.song, song)));
            self.synthesise_a_slice(wanted);
            self.fade_music(dt, wanted, music_volume);
        }
    }

    /// Effects come first, then the song that is wanted, then the others.
    fn synthesise_a_slice(&mut self, wanted: Option<usize>) {
        let Some(speaker) = &self.speaker else { return };
        let unfinished = |effect: &&mut Effect| effect.variants.len() < effect.sound.variants;
        if let Some(effect) = self.effects.iter_mut().find(unfinished) {
            let samples = effect.sound.render(effect.variants.len());
            effect
                .variants
                .push((speaker.load(&samples, 1), headroom::outline(&samples)));
        } else if let Some((index, rendering)) = &mut self.rendering {
            if rendering.advance(SONG_SLICE) {
                let samples = rendering.stereo.as_flattened();
                let peak = samples
                    .iter()
                    .map(|sample| sample.unsigned_abs())
                    .fold(1, u16::max);
                let gain = MUSIC_PEAK * 32_767.0 / f32::from(peak);
                self.tunes[*index].clip = Some((speaker.load(samples, 2), gain));
                self.rendering = None;
            }
        } else {
            let next = wanted
                .into_iter()
                .chain(0..self.tunes.len())
                .find(|&index| self.tunes[index].clip.is_none());
            self.rendering = next.map(|index| (index, Rendering::new(self.tunes[index].song)));
        }
    }

    /// One song fades out before the next starts, so two never add up.
    fn fade_music(&mut self, dt: f32, wanted: Option<usize>, volume: f32) {
        let Some(speaker) = &self.speaker else { return };
        let playing = self.tunes.iter().position(|tune| tune.playing.is_some());
        let Some(index) = playing.or(wanted) else {
            return;
        };
        let tune = &mut self.tunes[index];
        let Some((clip, gain)) = &tune.clip else {
            return;
        };
        let Some((fade, last_volume)) = tune.playing else {
            tune.playing = speaker
                .play(clip, gain * volume, true)
                .then_some((1.0, gain * volume));
            return;
        };
        let direction = if wanted == playing { 1.0 } else { -1.0 };
        let fade = (fade + direction * dt / FADE_SECONDS).clamp(0.0, 1.0);
        let volume = gain * volume * fade;
        tune.playing = (fade > 0.0).then_some((fade, volume));
        if fade == 0.0 {
            speaker.stop(clip);
        } else if volume != last_volume {
            speaker.set_volume(clip, volume);
        }
    }
}
