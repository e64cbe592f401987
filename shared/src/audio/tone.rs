//! What one layer of a sound or an instrument is like.

/// The shape of a [`Tone`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Wave {
    /// Pure.
    Sine,
    /// Soft and hollow.
    Triangle,
    /// Reedy.
    Square,
    /// Bright and brassy.
    Saw,
    /// Hiss, which has no pitch.
    Noise,
}

/// One layer of a sound or an instrument.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    pub(super) wave: Wave,
    pub(super) decay: f32,
    pub(super) pitch: (f32, f32),
    pub(super) low_pass: (f32, f32),
    pub(super) high_pass: f32,
    pub(super) attack: f32,
    pub(super) delay: f32,
    pub(super) gain: f32,
    pub(super) vibrato: f32,
    pub(super) held: bool,
}

impl Tone {
    /// A tone that starts at once and dies away over `seconds`.
    pub const fn new(wave: Wave, seconds: f32) -> Self {
        Self {
            wave,
            decay: seconds,
            pitch: (1.0, 1.0),
            low_pass: (12_000.0, 12_000.0),
            high_pass: 10.0,
            attack: 0.002,
            delay: 0.0,
            gain: 1.0,
            vibrato: 0.0,
            held: false,
        }
    }

    /// At a steady pitch: in hertz in a sound or a drum, a multiple of the note in an instrument.
    pub const fn pitch(self, pitch: f32) -> Self {
        self.sweep(pitch, pitch)
    }

    /// Gliding from one [pitch](Self::pitch) to another.
    pub const fn sweep(self, from: f32, to: f32) -> Self {
        Self {
            pitch: (from, to),
            ..self
        }
    }

    /// Dulled above a frequency that glides from `from` to `to` hertz.
    pub const fn low_pass(self, from: f32, to: f32) -> Self {
        Self {
            low_pass: (from, to),
            ..self
        }
    }

    /// Thinned below `hertz`.
    pub const fn high_pass(self, hertz: f32) -> Self {
        Self {
            high_pass: hertz,
            ..self
        }
    }

    /// Swelling over `seconds`.
    pub const fn attack(self, seconds: f32) -> Self {
        Self {
            attack: seconds,
            ..self
        }
    }

    /// Starting `seconds` late.
    pub const fn after(self, seconds: f32) -> Self {
        Self {
            delay: seconds,
            ..self
        }
    }

    /// At this level against the other layers.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Wavering by this fraction of its pitch.
    pub const fn vibrato(self, depth: f32) -> Self {
        Self {
            vibrato: depth,
            ..self
        }
    }

    /// Sounding for as long as its note, and only then dying away.
    pub const fn held(self) -> Self {
        Self { held: true, ..self }
    }
}

/// One soft note, which starts `after` so many seconds.
pub const fn chime(hertz: f32, after: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Triangle, seconds).pitch(hertz).after(after)
}

/// Noise whose brightness glides from one frequency to another.
pub const fn rush(from: f32, to: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Noise, seconds).low_pass(from, to)
}
