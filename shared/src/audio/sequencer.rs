//! Plays a score, a buffer at a time, with nothing rendered ahead.

use super::score::{Note, Score};
use super::song::Song;
use super::synth::Synth;
use crate::platform::sound::{Frame, Music};
use crate::sim::math::{pow, progress};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

/// The most frames that are mixed at once.
const CHUNK: usize = 256;
/// A layer fades in over this much danger.
const LAYER_FADE: f32 = 0.2;
/// Sixteenths from a note to its first echo, and from that to the second.
const ECHO_STEPS: usize = 3;

/// What the game's thread and the device's tell each other of a song.
#[derive(Default)]
pub struct Playhead {
    /// The bits of an `f32`.
    pub danger: AtomicU32,
    /// The sixteenth that is played next.
    pub step: AtomicUsize,
}

pub struct Sequencer {
    song: &'static Song,
    score: Score,
    playhead: Arc<Playhead>,
    rate: u32,
    frames_to_step: usize,
    /// Each with its gain to the left, to the right and into the echo.
    synths: Vec<(Synth, [f32; 3])>,
    echo: Vec<f32>,
    echo_at: usize,
}

impl Sequencer {
    /// It begins with the first section that starts at or after the playhead.
    pub fn new(song: &'static Song, playhead: Arc<Playhead>) -> Result<Self, String> {
        let score = Score::of(song)?;
        let left_at = playhead.step.load(Relaxed);
        let next = score.section_starts.iter().find(|&&start| start >= left_at);
        playhead
            .step
            .store(next.map_or(0, |start| start % score.steps.len()), Relaxed);
        Ok(Self {
            song,
            score,
            playhead,
            rate: 0,
            frames_to_step: 0,
            synths: Vec::new(),
            echo: Vec::new(),
            echo_at: 0,
        })
    }

    /// The frame at which a sixteenth begins. Beats are whole frames, so every loop is the same.
    pub fn frame_of(song: &Song, step: usize, rate: u32) -> usize {
        let beat = (rate as f32 * 60.0 / song.beats_per_minute).max(16.0) as usize;
        let swing = song.swing.clamp(0.0, 0.5) * [0.0, 1.0, 2.0, 1.0][step % 4];
        step / 4 * beat + (beat as f32 * ((step % 4) as f32 + swing) / 4.0) as usize
    }

    fn frames_from(&self, step: usize, sixteenths: usize) -> usize {
        let frame_of = |step| Self::frame_of(self.song, step, self.rate);
        frame_of(step + sixteenths) - frame_of(step)
    }

    fn begin_step(&mut self) {
        let step = self.playhead.step.load(Relaxed) % self.score.steps.len();
        self.playhead.step.store(step + 1, Relaxed);
        self.frames_to_step = self.frames_from(step, 1);
        for index in 0..self.score.steps[step].len() {
            self.begin_note(self.score.steps[step][index], step);
        }
    }

    fn begin_note(&mut self, note: Note, step: usize) {
        let track = note.track;
        let danger = f32::from_bits(self.playhead.danger.load(Relaxed));
        let layer = progress(danger, track.danger - LAYER_FADE, track.danger);
        let level = self.score.level * track.gain * note.accent * layer;
        if level > 0.0 {
            let sides = [(1.0 - track.pan).min(1.0), (1.0 + track.pan).min(1.0)];
            let gains = [sides[0], sides[1], track.echo].map(|it| it * level);
            let hertz = (note.pitch).map_or(1.0, |it| 440.0 * pow(2.0, (it - 69) as f32 / 12.0));
            // A breath before the next note.
            let frames = self.frames_from(step, note.sixteenths) - self.frames_to_step / 4;
            let seconds = frames as f32 / self.rate as f32;
            let synth = |&tone| (Synth::new(tone, hertz, seconds, self.rate), gains);
            self.synths.extend(track.voice.iter().map(synth));
        }
    }

    /// The notes that have begun, and their echoes, which bounce from left to right.
    fn sound(&mut self, out: &mut [Frame]) {
        for out in out.chunks_mut(CHUNK) {
            let mixed = &mut [[0.0; 3]; CHUNK][..out.len()];
            self.synths.retain_mut(|(synth, gains)| {
                synth.add_to(mixed, *gains);
                synth.frames_left() > 0
            });
            let length = self.echo.len();
            for (frame, &mut [left, right, sent]) in out.iter_mut().zip(mixed) {
                let first = self.echo[(self.echo_at + length / 2) % length];
                let second = std::mem::replace(&mut self.echo[self.echo_at], sent) * 0.5;
                self.echo_at = (self.echo_at + 1) % length;
                *frame = [left + first + second * 0.2, right + first * 0.2 + second];
            }
        }
    }
}

impl Music for Sequencer {
    fn render(&mut self, mut out: &mut [Frame], rate: u32) {
        if self.rate != rate {
            self.rate = rate;
            self.synths.clear();
            self.echo = vec![0.0; self.frames_from(0, 4) * ECHO_STEPS / 4 * 2];
            self.echo_at = 0;
        }
        while !out.is_empty() {
            if self.frames_to_step == 0 {
                self.begin_step();
            }
            let (now, later) = out.split_at_mut(self.frames_to_step.min(out.len()));
            self.sound(now);
            self.frames_to_step -= now.len();
            out = later;
        }
    }

    fn ring_out(&mut self) -> Vec<Frame> {
        let longest = self.synths.iter().map(|it| it.0.frames_left()).max();
        let mut tails = vec![[0.0; 2]; longest.unwrap_or(0) + self.echo.len()];
        self.sound(&mut tails);
        tails
    }
}
