//! Looping music, written as a few lines of notes.

use super::tone::Tone;
use std::slice;

pub(super) const STEPS_PER_BAR: usize = 16;

/// A loop of music. Declare each as a `static`.
pub struct Song {
    pub(super) name: &'static str,
    pub(super) beats_per_minute: f32,
    pub(super) semitones: i32,
    pub(super) swing: f32,
    pub(super) gain: f32,
    form: Form,
}

enum Form {
    Loop(Section),
    Arranged(&'static [Section]),
}

impl Song {
    /// A short one, with no sections. `chords` has one for each bar, such as `"C Am Bb F#m"`, and
    /// so gives the song its length.
    pub const fn new(
        beats_per_minute: f32,
        chords: &'static str,
        tracks: &'static [Track],
    ) -> Self {
        Self {
            form: Form::Loop(Section::new(chords, "").backing(tracks)),
            ..Self::arranged("", beats_per_minute, &[])
        }
    }

    /// Sections that are played in turn. A song that has been interrupted comes back at the next.
    pub const fn arranged(
        name: &'static str,
        beats_per_minute: f32,
        sections: &'static [Section],
    ) -> Self {
        Self {
            name,
            beats_per_minute,
            semitones: 0,
            swing: 0.0,
            gain: 1.0,
            form: Form::Arranged(sections),
        }
    }

    /// So many semitones higher than it is written.
    pub const fn transposed(self, semitones: i32) -> Self {
        Self { semitones, ..self }
    }

    /// With the first half of each beat longer by this share. A third makes triplets.
    pub const fn swing(self, swing: f32) -> Self {
        Self { swing, ..self }
    }

    /// At this level against other songs. At 1 a band peaks at about a third of full scale.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub(super) fn sections(&self) -> &[Section] {
        match &self.form {
            Form::Loop(section) => slice::from_ref(section),
            Form::Arranged(sections) => sections,
        }
    }
}

/// A verse, a chorus or a bridge: some bars of chords and melody, and who plays them.
#[derive(Clone, Copy)]
pub struct Section {
    pub(super) chords: &'static str,
    pub(super) melody: &'static str,
    pub(super) lead: Option<Track>,
    pub(super) band: &'static [Track],
    pub(super) semitones: i32,
}

impl Section {
    /// `chords` has one for each bar. `melody` is in a [`Track`]'s words, with `|` between bars. A
    /// bar is shared evenly by its words, of which it has 1, 2, 4, 8 or 16.
    pub const fn new(chords: &'static str, melody: &'static str) -> Self {
        Self {
            chords,
            melody,
            lead: None,
            band: &[],
            semitones: 0,
        }
    }

    /// With the melody on a [`Track::lead`].
    pub const fn played_by(self, lead: Track, band: &'static [Track]) -> Self {
        Self {
            lead: Some(lead),
            band,
            ..self
        }
    }

    /// Without the melody.
    pub const fn backing(self, band: &'static [Track]) -> Self {
        Self {
            lead: None,
            band,
            ..self
        }
    }

    /// So many semitones higher than it is written.
    pub const fn transposed(self, semitones: i32) -> Self {
        Self { semitones, ..self }
    }
}

/// One instrument's part, which repeats until its section ends.
///
/// Its notes are words, one to a step: a pitch (`c5`, `f#4`, `bb3`); tones of the bar's chord
/// (`1`, `3`, `5`, `8` for the octave and `0` for the tenth, so `135` is the whole chord); `x` for
/// a drum, `o` for a soft one; `-` to hold and `.` to rest. `|` is only for the reader.
#[derive(Clone, Copy)]
pub struct Track {
    pub(super) voice: &'static [Tone],
    pub(super) notes: &'static str,
    pub(super) sixteenths: usize,
    pub(super) octave: i32,
    pub(super) gain: f32,
    pub(super) pan: f32,
    pub(super) echo: f32,
    pub(super) semitones: i32,
    pub(super) danger: f32,
}

impl Track {
    /// A part with `steps_per_bar` words to the bar: 1, 2, 4, 8 or 16.
    pub const fn new(voice: &'static [Tone], steps_per_bar: usize, notes: &'static str) -> Self {
        let sixteenths = STEPS_PER_BAR / steps_per_bar;
        Self {
            voice,
            notes,
            sixteenths,
            octave: 4,
            gain: 1.0,
            pan: 0.0,
            echo: 0.0,
            semitones: 0,
            danger: 0.0,
        }
    }

    /// An instrument with no notes of its own, to [play](Section::played_by) a section's melody.
    pub const fn lead(voice: &'static [Tone]) -> Self {
        Self::new(voice, 1, ".")
    }

    /// So many semitones higher than it is written.
    pub const fn transposed(self, semitones: i32) -> Self {
        Self { semitones, ..self }
    }

    /// A layer that fades in as the game's [danger](crate::app::Game::danger) nears this level.
    pub const fn at_danger(self, danger: f32) -> Self {
        Self { danger, ..self }
    }

    /// With its chord tones built up from this octave.
    pub const fn octave(self, octave: i32) -> Self {
        Self { octave, ..self }
    }

    /// At this level against the other tracks.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// From -1, left, to 1, right.
    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// With two echoes, the first at this level, bouncing from side to side.
    pub const fn echo(self, echo: f32) -> Self {
        Self { echo, ..self }
    }
}
