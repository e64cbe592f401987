//! A run being played, and recorded as it goes.

use super::replay::{self, Checkpoint};
use super::tape::Recorder;
use super::{Checksum, Input, Outcome, Replay, ReplayError, Rules, Setup, Summary, seconds};

/// The shortest gap between checkpoints. They wait for a change of input, so idling adds none.
pub(super) const CHECKPOINT_GAP: u32 = seconds(5.0);
/// Room in a file for the header and six hours of checkpoints.
const RESERVED_BYTES: usize = 64 << 10;

/// The rules together with the recording of every input that they were given.
pub struct Run<R: Rules> {
    pub(super) rules: R,
    pub(super) setup: Setup,
    pub(super) ticks: u32,
    pub(super) assisted: bool,
    pub(super) recorder: Recorder,
    pub(super) checkpoints: Vec<Checkpoint>,
    /// Where the recording stopped, once the run has outgrown a replay file.
    pub(super) recorded_until: Option<Summary>,
}

impl<R: Rules> Run<R> {
    /// A run at its first tick.
    pub fn start(setup: Setup) -> Result<Self, ReplayError> {
        Ok(Self {
            rules: replay::start(&setup)?,
            setup,
            ticks: 0,
            assisted: false,
            recorder: Recorder::default(),
            checkpoints: Vec::new(),
            recorded_until: None,
        })
    }

    /// Plays and records one tick, unless the run is over or still waits for its first move.
    pub fn tick(&mut self, input: R::Input, events: &mut Vec<R::Event>) {
        let channels = input.pack();
        let waiting = !self.rules.has_begun() && channels == R::Input::default().pack();
        if waiting || self.rules.outcome() != Outcome::Unfinished {
            return;
        }
        if self.recorded_until.is_none() && self.fills_a_file() {
            self.recorded_until = Some(self.summary());
        }
        // The rules get the input as a replay will give it back.
        self.rules.tick(R::Input::unpack(channels), events);
        self.ticks = self.ticks.saturating_add(1);
        if self.recorded_until.is_none() && self.recorder.push(channels) {
            let last = self
                .checkpoints
                .last()
                .map_or(0, |checkpoint| checkpoint.tick);
            if self.ticks - last >= CHECKPOINT_GAP {
                let checksum = Checksum::of(|sum| self.rules.checksum(sum)) as u32;
                self.checkpoints.push(Checkpoint {
                    tick: self.ticks,
                    checksum,
                });
            }
        }
    }

    fn fills_a_file(&self) -> bool {
        let bytes = self.recorder.size() + self.setup.content.len() + RESERVED_BYTES;
        self.ticks >= Replay::MAX_TICKS || bytes >= Replay::MAX_BYTES
    }

    /// Marks the run as helped from outside the rules, so that it sets no record.
    pub fn assist(&mut self) {
        self.assisted = true;
    }

    /// As in its [`summary`](Self::summary), which also sums up the whole state.
    #[cfg(feature = "app")]
    pub(crate) fn is_assisted(&self) -> bool {
        self.assisted || self.rules.assisted()
    }

    /// Whether the player has done anything at all.
    #[cfg(feature = "app")]
    pub(crate) fn has_input(&self) -> bool {
        self.recorder.holds_other_than(R::Input::default().pack())
    }

    /// The current state.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// What the run started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Where the run stands now.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.rules, self.ticks, self.assisted)
    }

    /// The recording so far, or as much of it as a file can hold.
    pub fn replay(&self) -> Replay {
        Replay {
            game: R::GAME.into(),
            setup: Setup {
                content: self
                    .rules
                    .content()
                    .unwrap_or_else(|| self.setup.content.clone()),
                ..self.setup.clone()
            },
            summary: self.recorded_until.unwrap_or_else(|| self.summary()),
            checkpoints: self.checkpoints.clone(),
            tape: self.recorder.to_bytes(),
        }
    }
}
