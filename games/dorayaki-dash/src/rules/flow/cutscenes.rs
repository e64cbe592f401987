//! The state machine of play and cutscenes: how long each state lasts, and which comes next.

use crate::rules::input::Input;
use crate::rules::play_state::PlayState;
use crate::rules::ruleset::CutsceneTuning;
use shared::sim::math::progress;

#[derive(Clone)]
pub struct Flow {
    tuning: &'static CutsceneTuning,
    pub state: PlayState,
    /// Since the state began.
    pub ticks: u32,
}

impl Flow {
    pub fn new(tuning: &'static CutsceneTuning) -> Self {
        Self {
            tuning,
            state: PlayState::Playing,
            ticks: 0,
        }
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    pub fn enter(&mut self, state: PlayState) {
        self.state = state;
        self.ticks = 0;
    }

    /// How far the cutscene has come, from 0 to 1. `alpha` adds a part of a tick, for the view.
    pub fn progress(&self, alpha: f32) -> f32 {
        progress(self.ticks as f32 + alpha, 0.0, self.duration() as f32)
    }

    fn duration(&self) -> u32 {
        match self.state {
            PlayState::Playing | PlayState::GameOver | PlayState::Cleared => u32::MAX,
            PlayState::Dying(_) => self.tuning.dying,
            PlayState::Sinking(_) | PlayState::Emerging => self.tuning.in_pipe,
            PlayState::Travelling(_) => self.tuning.travelling,
            PlayState::Sliding(_) => self.tuning.sliding,
            PlayState::Walking => self.tuning.walking,
            PlayState::Opening => self.tuning.opening,
            PlayState::Entering => self.tuning.entering,
            PlayState::Shutting => self.tuning.shutting,
            PlayState::Counting => self.tuning.counting,
            PlayState::Results => self.tuning.min_results,
        }
    }

    /// The state that follows the cutscene, once it is over.
    pub fn next_state(&self, input: Input, lives: u32) -> Option<PlayState> {
        if self.ticks < self.duration() {
            return None;
        }
        Some(match self.state {
            PlayState::Dying(_) if lives == 0 => PlayState::GameOver,
            PlayState::Dying(_) => PlayState::Playing,
            PlayState::Sinking(tunnel) => PlayState::Travelling(tunnel),
            PlayState::Travelling(_) => PlayState::Emerging,
            PlayState::Emerging => PlayState::Playing,
            PlayState::Sliding(_) => PlayState::Walking,
            PlayState::Walking => PlayState::Opening,
            PlayState::Opening => PlayState::Entering,
            PlayState::Entering => PlayState::Shutting,
            PlayState::Shutting if self.tuning.ends_at_door => PlayState::Cleared,
            PlayState::Shutting => PlayState::Counting,
            PlayState::Counting => PlayState::Results,
            PlayState::Results if input.next_loop => PlayState::Playing,
            PlayState::Playing | PlayState::GameOver | PlayState::Results | PlayState::Cleared => {
                return None;
            }
        })
    }
}
