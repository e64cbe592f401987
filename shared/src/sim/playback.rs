//! Running a replay again: straight through, or back and forth.

use super::tape::Cursor;
use super::{Checksum, Input, Outcome, Replay, ReplayError, Rules, Summary, replay};

/// A replay being played, and checked against its own record as it goes.
pub struct Playback<R: Rules> {
    replay: Replay,
    now: Position<R>,
    /// Evenly spaced from tick 0, for seeking.
    #[cfg(feature = "app")]
    snapshots: Vec<Position<R>>,
}

#[derive(Clone)]
struct Position<R> {
    rules: R,
    tick: u32,
    cursor: Cursor,
    next_checkpoint: usize,
}

impl<R: Rules> Playback<R> {
    pub fn start(replay: Replay) -> Result<Self, ReplayError> {
        let rules = replay::start(&replay.setup)?;
        let now = Position {
            rules,
            tick: 0,
            cursor: Cursor::default(),
            next_checkpoint: 0,
        };
        let playback = Self {
            replay,
            #[cfg(feature = "app")]
            snapshots: vec![now.clone()],
            now,
        };
        playback.check_ending()?;
        Ok(playback)
    }

    pub fn rules(&self) -> &R {
        &self.now.rules
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn finished(&self) -> bool {
        self.now.tick >= self.replay.summary.ticks
    }

    /// Plays one tick, unless the replay has ended.
    pub fn step(&mut self, events: &mut Vec<R::Event>) -> Result<(), ReplayError> {
        if self.finished() {
            return Ok(());
        }
        let now = &mut self.now;
        if now.rules.outcome() != Outcome::Unfinished {
            return Err(ReplayError::Diverged(now.tick));
        }
        let channels = now
            .cursor
            .next(&self.replay.tape)
            .ok_or(ReplayError::Damaged)?;
        now.rules.tick(R::Input::unpack(channels), events);
        now.tick += 1;
        let checkpoint = self.replay.checkpoints.get(now.next_checkpoint);
        if let Some(checkpoint) = checkpoint.filter(|checkpoint| checkpoint.tick == now.tick) {
            now.next_checkpoint += 1;
            if checkpoint.checksum != Checksum::of(|sum| now.rules.checksum(sum)) as u32 {
                return Err(ReplayError::Diverged(now.tick));
            }
        }
        #[cfg(feature = "app")]
        self.keep_snapshot();
        self.check_ending()
    }

    fn check_ending(&self) -> Result<(), ReplayError> {
        let claimed = self.replay.summary;
        let tick = self.now.tick;
        if self.finished() && Summary::of(self.rules(), tick, claimed.assisted) != claimed {
            return Err(ReplayError::Diverged(tick));
        }
        Ok(())
    }
}

#[cfg(feature = "app")]
impl<R: Rules> Playback<R> {
    const MAX_SNAPSHOTS: u32 = 64;

    pub fn tick(&self) -> u32 {
        self.now.tick
    }

    fn snapshot_gap(&self) -> u32 {
        (self.replay.summary.ticks / Self::MAX_SNAPSHOTS).max(super::seconds(5.0))
    }

    fn keep_snapshot(&mut self) {
        if self.now.tick == self.snapshots.len() as u32 * self.snapshot_gap() {
            self.snapshots.push(self.now.clone());
        }
    }

    /// Moves towards `target` by at most `max_ticks` of play. Returns whether it has arrived.
    pub fn seek(&mut self, target: u32, max_ticks: u32) -> Result<bool, ReplayError> {
        let target = target.min(self.replay.summary.ticks);
        let index = ((target / self.snapshot_gap()) as usize).min(self.snapshots.len() - 1);
        let snapshot = &self.snapshots[index];
        if target < self.now.tick || snapshot.tick > self.now.tick {
            self.now = snapshot.clone();
        }
        let mut events = Vec::new();
        for _ in 0..max_ticks.min(target - self.now.tick) {
            self.step(&mut events)?;
            events.clear();
        }
        Ok(self.now.tick == target)
    }

    /// A live run that goes on from here, as if it had been played this far.
    pub fn to_run(&self) -> super::Run<R> {
        let mut recorder = super::tape::Recorder::default();
        let mut cursor = Cursor::default();
        for channels in (0..self.now.tick).map_while(|_| cursor.next(&self.replay.tape)) {
            recorder.push(channels);
        }
        super::Run {
            rules: self.now.rules.clone(),
            setup: self.replay.setup.clone(),
            ticks: self.now.tick,
            assisted: self.replay.summary.assisted,
            recorder,
            checkpoints: self.replay.checkpoints[..self.now.next_checkpoint].to_vec(),
            recorded_until: None,
        }
    }
}
