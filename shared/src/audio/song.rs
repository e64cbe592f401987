//! Looping music, written as a few lines of notes.

use super::synth::SAMPLE_RATE;
use super::synth::{self, Tone};
use crate::sim::math::pow;

/// quad-snd's native mixer restarts a loop only at the start of a buffer of this many frames, so
/// a loop of any other length has a gap.
const MIXER_FRAMES: usize = 4096;
/// A track at gain 1 fills this much of an `i16`, which leaves room for the others.
const TRACK_LEVEL: f32 = 6000.0;
const STEPS_PER_BAR: usize = 16;

/// A loop of music. Declare each as a `static`.
pub struct Song {
    beats_per_minute: f32,
    chords: &'static str,
    tracks: &'static [Track],
}

impl Song {
    /// `chords` has one for each bar, such as `"C Am Bb F#m"`, and so gives the song its length.
    pub const fn new(
        beats_per_minute: f32,
        chords: &'static str,
        tracks: &'static [Track],
    ) -> Self {
        Self {
            beats_per_minute,
            chords,
            tracks,
        }
    }
}

/// One instrument's part, which repeats until the song ends.
///
/// Its notes are words, one to a step: a pitch (`c5`, `f#4`, `bb3`); tones of the bar's chord
/// (`1`, `3`, `5`, `8` for the octave and `0` for the tenth, so `135` is the whole chord); `x` for
/// a drum, `o` for a soft one; `-` to hold and `.` to rest. `|` is only for the reader.
#[derive(Clone, Copy)]
pub struct Track {
    voice: &'static [Tone],
    notes: &'static str,
    sixteenths: usize,
    octave: i32,
    gain: f32,
    pan: f32,
    echo: f32,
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
        }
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

/// What sounds: notes that are equal in this are synthesised once.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Timbre {
    track: usize,
    /// A MIDI note, or none for a drum.
    pitch: Option<i32>,
    sixteenths: usize,
}

#[derive(Clone, Copy, Debug)]
struct Note {
    timbre: Timbre,
    start: usize,
    level: f32,
}

/// Splits a name such as `f#4` or `Bbm` into semitones above C and the rest.
fn pitch_class(name: &str) -> Option<(i32, &str)> {
    let letter = "c.d.ef.g.a.b".find(name.chars().next()?.to_ascii_lowercase())? as i32;
    Some(match name[1..].split_at_checked(1) {
        Some(("#", rest)) => (letter + 1, rest),
        Some(("b", rest)) => (letter - 1, rest),
        _ => (letter, &name[1..]),
    })
}

fn pitches(word: &str, chord: &str, octave: i32) -> Option<Vec<i32>> {
    let midi = |class: i32, octave: i32| class + 12 * (octave + 1);
    if let Some((class, octave)) = pitch_class(word) {
        return Some(vec![midi(class, octave.parse().ok()?)]);
    }
    let (root, quality) = pitch_class(chord)?;
    // Roots stay within F to E, so that a bass line does not leap at B.
    let root = midi(if root > 4 { root - 12 } else { root }, octave);
    let third = if quality == "m" { 3 } else { 4 };
    let tone = |digit| Some(root + [0, third, 7, 12, 12 + third]["13580".find(digit)?]);
    word.chars().map(tone).collect()
}

impl Song {
    fn bars(&self) -> Vec<&'static str> {
        self.chords.split_whitespace().collect()
    }

    /// Every note, or what is wrong with the score.
    fn notes(&self) -> Result<Vec<Note>, String> {
        let bars = self.bars();
        let mut notes: Vec<Note> = Vec::new();
        for (index, track) in self.tracks.iter().enumerate() {
            let words: Vec<_> = track
                .notes
                .split_whitespace()
                .filter(|&word| word != "|")
                .collect();
            let steps = bars.len() * STEPS_PER_BAR / track.sixteenths;
            if !steps.is_multiple_of(words.len()) {
                return Err(format!(
                    "track {index}: {} steps do not divide {steps}",
                    words.len()
                ));
            }
            for (step, &word) in words.iter().cycle().take(steps).enumerate() {
                let start = step * track.sixteenths;
                let holds = words[step % words.len() + 1..]
                    .iter()
                    .take_while(|&&word| word == "-");
                let sixteenths = (1 + holds.count()) * track.sixteenths;
                let note = |pitch, level| Note {
                    timbre: Timbre {
                        track: index,
                        pitch,
                        sixteenths,
                    },
                    start,
                    level,
                };
                match word {
                    "." | "-" => {}
                    "x" => notes.push(note(None, 1.0)),
                    "o" => notes.push(note(None, 0.45)),
                    _ => {
                        let pitches = pitches(word, bars[start / STEPS_PER_BAR], track.octave)
                            .ok_or_else(|| format!("track {index}: {word} is not a note"))?;
                        notes.extend(pitches.into_iter().map(|pitch| note(Some(pitch), 1.0)));
                    }
                }
            }
        }
        Ok(notes)
    }

    /// Says what is wrong with the score, if anything.
    pub(crate) fn check(&self) -> Result<(), String> {
        self.notes().map(drop)
    }
}

/// A song being synthesised, a slice at a time.
pub(super) struct Rendering {
    song: &'static Song,
    waiting: Vec<Note>,
    /// The timbre in hand, and its samples.
    current: Option<(Timbre, Vec<f32>)>,
    frames_per_step: f32,
    pub stereo: Vec<[i16; 2]>,
}

impl Rendering {
    pub fn new(song: &'static Song) -> Self {
        let steps = (song.bars().len() * STEPS_PER_BAR) as f32;
        // The tempo bends by a hair to fit.
        let frames =
            synth::frames(steps * 15.0 / song.beats_per_minute).next_multiple_of(MIXER_FRAMES);
        let waiting = song.notes().unwrap_or_default();
        Self {
            song,
            waiting,
            current: None,
            frames_per_step: frames as f32 / steps,
            stereo: vec![[0; 2]; frames],
        }
    }

    /// Does about `budget` samples' worth of mixing. Returns whether the song is complete.
    pub fn advance(&mut self, budget: usize) -> bool {
        /// Synthesising a sample costs this many times what mixing it does.
        const SYNTH_COST: usize = 8;
        let mut spent = 0;
        while let Some(&last) = self.waiting.last().filter(|_| spent < budget) {
            let in_hand = self.current.as_ref().map(|current| current.0);
            if let Some(index) = self
                .waiting
                .iter()
                .rposition(|note| Some(note.timbre) == in_hand)
            {
                let note = self.waiting.swap_remove(index);
                spent += self.mix(note);
            } else {
                let Timbre {
                    track,
                    pitch,
                    sixteenths,
                } = last.timbre;
                let hertz = pitch.map_or(1.0, |pitch| 440.0 * pow(2.0, (pitch - 69) as f32 / 12.0));
                let seconds = (sixteenths as f32 - 0.25) * self.frames_per_step / SAMPLE_RATE;
                let voice = self.song.tracks[track].voice;
                let samples = synth::render(voice, hertz, seconds);
                spent += samples.len() * voice.len() * SYNTH_COST;
                self.current = Some((last.timbre, samples));
            }
        }
        self.waiting.is_empty()
    }

    fn mix(&mut self, note: Note) -> usize {
        let Some((_, samples)) = &self.current else {
            return 0;
        };
        let Track {
            gain, pan, echo, ..
        } = self.song.tracks[note.timbre.track];
        let mut spent = 0;
        for (delay, level, pan) in [(0, 1.0, pan), (3, echo, -0.8), (6, echo * 0.5, 0.8)] {
            if level > 0.0 {
                let level = level * note.level * gain * TRACK_LEVEL;
                let sides = [(1.0 - pan).min(1.0) * level, (1.0 + pan).min(1.0) * level];
                let start = ((note.start + delay) as f32 * self.frames_per_step) as usize
                    % self.stereo.len();
                // A tail that passes the end wraps round, which is what makes the loop seamless.
                let (head, tail) = samples.split_at(samples.len().min(self.stereo.len() - start));
                add(&mut self.stereo[start..], head, sides);
                add(&mut self.stereo, tail, sides);
                spent += samples.len();
            }
        }
        spent
    }
}

fn add(stereo: &mut [[i16; 2]], samples: &[f32], sides: [f32; 2]) {
    for (frame, sample) in stereo.iter_mut().zip(samples) {
        *frame = [0, 1].map(|side| frame[side].saturating_add((sample * sides[side]) as i16));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::audio::Wave;

    const FLUTE: &[Tone] = &[Tone::new(Wave::Sine, 0.5).held()];

    #[test]
    fn words_become_pitches_that_follow_the_chords() {
        static SONG: Song = Song::new(120.0, "C Bbm", &[Track::new(FLUTE, 4, "f#5 - 35 .")]);
        let notes = SONG.notes().unwrap();
        let read: Vec<_> = notes
            .iter()
            .map(|n| (n.start, n.timbre.pitch.unwrap(), n.timbre.sixteenths))
            .collect();
        assert_eq!(
            read,
            [
                (0, 78, 8),
                (8, 64, 4),
                (8, 67, 4),
                (16, 78, 8),
                (24, 61, 4),
                (24, 65, 4)
            ]
        );
    }

    #[test]
    fn a_faulty_score_says_where() {
        static SHORT: Song = Song::new(120.0, "C", &[Track::new(FLUTE, 4, "c4 c4 c4")]);
        static WRONG: Song = Song::new(120.0, "C", &[Track::new(FLUTE, 1, "h4")]);
        assert_eq!(
            SHORT.check().unwrap_err(),
            "track 0: 3 steps do not divide 4"
        );
        assert_eq!(WRONG.check().unwrap_err(), "track 0: h4 is not a note");
    }

    #[test]
    fn a_loop_fills_whole_mixer_buffers_and_its_tail_wraps_without_a_step() {
        static SONG: Song = Song::new(133.0, "C", &[Track::new(FLUTE, 4, ". . . a3")]);
        let mut rendering = Rendering::new(&SONG);
        while !rendering.advance(1000) {}
        let stereo = rendering.stereo;
        assert_eq!(stereo.len() % 4096, 0);
        assert!(stereo[..200].iter().any(|frame| frame[0] > 4000));
        assert!((stereo[0][0] - stereo[stereo.len() - 1][0]).abs() < 200);
    }
}
