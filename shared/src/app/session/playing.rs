//! What is playing behind the screens: a replay, else the player's run, else the title's demo.

use super::demo::Demo;
use super::live::LiveRun;
use super::playable::{Events, Input, Playable};
use super::replay_player::ReplayPlayer;
use crate::sim::{Random, ReplayError, Setup};

pub struct Playing<G: Playable> {
    pub replay: Option<ReplayPlayer<G::Rules>>,
    pub live: Option<LiveRun<G>>,
    pub demo: Demo<G>,
}

impl<G: Playable> Playing<G> {
    pub fn rules(&self) -> &G::Rules {
        match (&self.replay, &self.live) {
            (Some(replay), _) => replay.playback.rules(),
            (None, Some(live)) => live.run.rules(),
            (None, None) => &self.demo.rules,
        }
    }

    /// None in the demo.
    pub fn setup(&self) -> Option<&Setup> {
        let watched = self.replay.as_ref().map(|it| it.playback.replay().setup());
        watched.or(self.live.as_ref().map(|live| live.run.setup()))
    }

    /// 0 in the demo.
    pub fn ticks(&self) -> u32 {
        let watched = self.replay.as_ref().map(|replay| replay.playback.tick());
        let played = self.live.as_ref().map(|live| live.run.ticks());
        watched.or(played).unwrap_or(0)
    }

    pub fn is_demo(&self) -> bool {
        self.replay.is_none() && self.live.is_none()
    }

    /// Whether there is a run that is the player's to play, even if a replay hides it.
    pub fn has_player_run(&self) -> bool {
        let live = self.live.as_ref();
        live.is_some_and(|live| live.pilot.is_none() && !live.is_over())
    }

    pub fn run_in_progress(&self) -> Option<&LiveRun<G>> {
        self.live.as_ref().filter(|live| live.is_in_progress())
    }

    pub fn pause_replay(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.transport.paused = true;
        }
    }

    /// Plays one tick, asking `player` for its input if it is theirs. Returns whether a new demo
    /// has begun instead.
    pub fn tick(
        &mut self,
        player: impl FnOnce(&G::Rules) -> Input<G>,
        random: &mut Random,
        events: &mut Events<G>,
    ) -> Result<bool, ReplayError> {
        match (&mut self.replay, &mut self.live) {
            (Some(replay), _) => replay.tick(events)?,
            (None, Some(live)) => live.tick(player, events),
            (None, None) if self.demo.is_over() => {
                self.demo = Demo::new(self.demo.mode, random.seed());
                return Ok(true);
            }
            (None, None) => self.demo.tick(events),
        }
        Ok(false)
    }
}
