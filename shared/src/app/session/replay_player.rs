//! A replay that is being watched, or a saved run that is catching up.

use super::crash_guard::RESUMED_TICK;
use crate::sim::{Outcome, Playback, ReplayError, Rules, seconds};
use crate::store::RunId;

/// Ticks caught up in one frame.
pub const SEEK_SLICE: u32 = 3000;
/// How long the picture goes on after a finished run's last tick.
const AFTERMATH: u32 = seconds(3.0);

pub struct ReplayPlayer<R: Rules> {
    pub playback: Playback<R>,
    pub transport: Transport,
    /// The saved run that goes on once the seek has arrived.
    pub resumes: Option<RunId>,
    ticks_since_end: u32,
}

/// What a replay's controls can set.
#[derive(Clone, Copy, PartialEq)]
pub struct Transport {
    pub paused: bool,
    pub speed: f32,
    pub seeking: Option<u32>,
}

impl<R: Rules> ReplayPlayer<R> {
    pub fn new(playback: Playback<R>) -> Self {
        Self {
            playback,
            transport: Transport {
                paused: false,
                speed: 1.0,
                seeking: None,
            },
            resumes: None,
            ticks_since_end: 0,
        }
    }

    pub fn resuming(playback: Playback<R>, id: RunId, tick: u32) -> Self {
        let mut player = Self::new(playback);
        player.resumes = Some(id);
        player.transport.seeking = Some(tick);
        player
    }

    pub fn speed(&self) -> f32 {
        let is_cut_short = self.playback.rules().outcome() == Outcome::Unfinished;
        let is_over =
            self.playback.finished() && (is_cut_short || self.ticks_since_end > AFTERMATH);
        if self.transport.paused || is_over || self.transport.seeking.is_some() {
            0.0
        } else {
            self.transport.speed
        }
    }

    pub fn tick(&mut self, events: &mut Vec<R::Event>) -> Result<(), ReplayError> {
        self.playback.step(events)?;
        self.ticks_since_end = if self.playback.finished() {
            self.ticks_since_end + 1
        } else {
            0
        };
        Ok(())
    }

    /// Does a frame's share of a seek. Returns whether one was under way.
    pub fn seek(&mut self) -> Result<bool, ReplayError> {
        let Some(target) = self.transport.seeking else {
            return Ok(false);
        };
        // In small steps, so that a crash in resuming is pinned to within a second of its cause.
        for _ in 0..SEEK_SLICE / seconds(1.0) {
            if self.resumes.is_some() {
                RESUMED_TICK.set(Some(self.playback.tick()));
            }
            if self.playback.seek(target, seconds(1.0))? {
                self.transport.seeking = None;
                break;
            }
        }
        Ok(true)
    }
}
