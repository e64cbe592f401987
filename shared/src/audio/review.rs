//! What stands in for listening to a song: figures from its score, and a recording of it.

use super::score::{Score, pitches};
use super::sequencer::{Playhead, Sequencer};
use super::song::{STEPS_PER_BAR, Song};
use crate::platform::sound::{self, Frame, Music};
use std::ptr;
use std::sync::Arc;

/// Frames a second, of a recording.
pub const RATE: u32 = 48_000;

/// What can be told of a song from its score.
#[derive(Debug)]
pub struct Review {
    pub name: &'static str,
    pub seconds: f32,
    /// How many different ones it has.
    pub melodies: usize,
    /// Sections that are played note for note as an earlier one was.
    pub repeats: usize,
    /// The share of the melody's time that is spent on a note of the bar's chord.
    pub on_chord: f32,
    /// Where the melody holds a note for more than a beat, a semitone above one of the chord's.
    pub clashes: Vec<String>,
    /// The different dangers at which a track comes in.
    pub layers: usize,
}

/// Or what is wrong with the score.
pub fn review(song: &'static Song) -> Result<Review, String> {
    let score = Score::of(song)?;
    let mut melodies = Vec::new();
    let mut performances = Vec::new();
    let mut layers = Vec::new();
    let mut clashes = Vec::new();
    let [mut on_chord, mut sung] = [0; 2];
    for (index, (section, &start)) in song
        .sections()
        .iter()
        .zip(&score.section_starts)
        .enumerate()
    {
        let chords: Vec<_> = section.chords.split_whitespace().collect();
        let steps = score.steps[start..][..chords.len() * STEPS_PER_BAR]
            .iter()
            .enumerate();
        let notes = steps.flat_map(|(step, notes)| notes.iter().map(move |note| (step, note)));
        let heard = notes
            .clone()
            .map(|(step, it)| format!("{step} {:?} {:?}", it.pitch, it.track.voice));
        performances.push(heard.collect::<String>());
        layers.extend(
            section
                .band
                .iter()
                .map(|it| it.danger.to_bits())
                .filter(|&it| it > 0),
        );
        let Some(lead) = &section.lead else { continue };
        melodies.push(section.melody);
        let shift = song.semitones + section.semitones;
        for (step, note) in notes.filter(|it| ptr::eq(it.1.track, lead)) {
            let bar = step / STEPS_PER_BAR;
            let chord =
                pitches("135", chords[bar], 4).ok_or(format!("{} is not a chord", chords[bar]))?;
            let is_above = |by| {
                chord
                    .iter()
                    .any(|it| (note.pitch.unwrap_or(0) - shift - it).rem_euclid(12) == by)
            };
            sung += note.sixteenths;
            on_chord += note.sixteenths * usize::from(is_above(0));
            if is_above(1) && note.sixteenths > 4 {
                clashes.push(format!("section {index}, bar {}", bar + 1));
            }
        }
    }
    Ok(Review {
        name: song.name,
        seconds: length(song, RATE) as f32 / RATE as f32,
        melodies: different(melodies),
        repeats: performances.len() - different(performances),
        on_chord: on_chord as f32 / sung as f32,
        clashes,
        layers: different(layers),
    })
}

fn different<T: Ord>(mut all: Vec<T>) -> usize {
    all.sort_unstable();
    all.dedup();
    all.len()
}

/// One time through a song that has no fault, at a steady danger.
pub fn render(song: &'static Song, danger: f32, rate: u32) -> Vec<Frame> {
    let playhead = Playhead {
        danger: danger.to_bits().into(),
        ..Playhead::default()
    };
    let mut frames = vec![[0.0; 2]; length(song, rate)];
    let mut sequencer = Sequencer::new(song, Arc::new(playhead)).unwrap();
    sequencer.render(&mut frames, rate);
    frames
}

/// Frames from one loop to the next.
pub fn length(song: &'static Song, rate: u32) -> usize {
    Sequencer::frame_of(song, Score::of(song).unwrap().steps.len(), rate)
}

/// The root mean square of each side, in decibels below full scale.
pub fn decibels(frames: &[Frame]) -> [f32; 2] {
    [0, 1].map(|side| {
        let power: f64 = frames.iter().map(|it| f64::from(it[side] * it[side])).sum();
        10.0 * libm::log10(power / frames.len() as f64) as f32
    })
}

/// The same for how fast the samples change, which is mostly the treble.
pub fn treble(frames: &[Frame]) -> [f32; 2] {
    let change = |pair: &[Frame]| [0, 1].map(|side| pair[1][side] - pair[0][side]);
    decibels(&frames.windows(2).map(change).collect::<Vec<_>>())
}

/// The loudest sample.
pub fn peak(frames: &[Frame]) -> f32 {
    (frames.as_flattened().iter()).fold(0.0, |peak, it| it.abs().max(peak))
}

pub fn wav(frames: &[Frame]) -> Vec<u8> {
    let samples = frames
        .as_flattened()
        .iter()
        .map(|it| (it * 32_767.0) as i16);
    sound::wav(&samples.collect::<Vec<_>>(), 2, RATE)
}
