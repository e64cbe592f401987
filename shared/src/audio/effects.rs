//! Decides whether an effect is played, how loud and at what pitch.

use super::placement::Placement;
use super::sound::Sound;
use crate::platform::sound::{Command, Voice};
use crate::sim::math::exp;
use std::ptr;

/// Of an effect at full volume. The rest of full scale is the music's.
const PEAK: f32 = 0.66;
/// The same effect from the same side twice within this many seconds would only be louder.
const RETRIGGER: f32 = 0.045;
/// The most by which a varied effect is out of tune: a semitone.
const DETUNE: f32 = 0.06;
/// Placed sounds share this much power, so that the player's own are heard over any number.
const CROWD_POWER: f32 = 0.1;
/// About how long one of them lasts.
const CROWD_SECONDS: f32 = 0.4;

#[derive(Default)]
pub struct Effects {
    all: Vec<Effect>,
    loaded: usize,
    volume: f32,
    /// The power that placed sounds have lately asked for.
    crowd: f32,
}

struct Effect {
    sound: &'static Sound,
    /// From 0 to 1, in steps of the golden ratio, which never repeat and never bunch.
    tuning: f32,
    /// Seconds since it was last played on the left, in the middle and on the right, and how loud.
    last: [(f32, f32); 3],
}

impl Effects {
    pub fn new(sounds: impl Iterator<Item = &'static Sound>) -> Self {
        let effect = |sound| Effect {
            sound,
            tuning: 0.5,
            last: [(0.0, 0.0); 3],
        };
        Self {
            all: sounds.map(effect).collect(),
            ..Self::default()
        }
    }

    pub fn are_loaded(&self) -> bool {
        self.loaded == self.all.len()
    }

    /// One in each frame, so that none is long.
    pub fn load_next(&mut self) -> Option<Command> {
        let samples = self.all.get(self.loaded)?.sound.render();
        self.loaded += 1;
        Some(Command::Load(samples))
    }

    pub fn update(&mut self, dt: f32, volume: f32) {
        self.volume = volume;
        self.crowd *= exp(-dt / CROWD_SECONDS);
        for last in self.all.iter_mut().flat_map(|effect| &mut effect.last) {
            last.0 += dt;
        }
    }

    pub fn index_of(&self, sound: &'static Sound) -> Option<usize> {
        self.all.iter().position(|it| ptr::eq(it.sound, sound))
    }

    pub fn voice(&mut self, index: usize, place: Placement, is_in_crowd: bool) -> Option<Voice> {
        let effect = self.all[..self.loaded].get_mut(index)?;
        let (since, last_volume) =
            &mut effect.last[(place.pan * 1.9 + 1.5).clamp(0.0, 2.0) as usize];
        let is_doubled = *since < RETRIGGER && place.volume < *last_volume * 1.5;
        // Written so that a NaN is not played.
        let is_audible = place.volume * self.volume > 0.0 && place.pan.is_finite();
        if is_doubled || !is_audible {
            return None;
        }
        (*since, *last_volume) = (0.0, place.volume);
        let mut volume = effect.sound.volume * place.volume;
        if is_in_crowd {
            let share = (CROWD_POWER / self.crowd).min(1.0).sqrt();
            // One blast alone must not hush the warning that follows it.
            self.crowd += (volume * volume).min(CROWD_POWER * 1.5);
            volume *= share;
        }
        let pitch = 1.0 + DETUNE * (effect.tuning * 2.0 - 1.0);
        if effect.sound.is_varied {
            effect.tuning = (effect.tuning + 0.618_034).fract();
        }
        Some(Voice {
            effect: index,
            volume: volume * self.volume * PEAK,
            pan: place.pan,
            pitch,
            low_pass: place.low_pass,
            is_in_crowd,
        })
    }
}
