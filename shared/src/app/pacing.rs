//! How many ticks a frame plays, and how long the next one can wait.

use super::Game;
use super::clock::Timing;
use super::pages::Page;
use super::shell::App;
use crate::audio::Audio;
use crate::draw::Viewport;
use crate::input::Event;

/// After an event or a change of page, frames keep coming for this long so that animations finish.
const STIR_SECONDS: f32 = 0.8;
/// The world behind the results comes to rest after this long.
pub const RESULTS_SECONDS: f32 = 6.0;

/// In real time no rest is longer, so a hidden game that got no frame was in view for at most this long.
const LONGEST_REST: f32 = 1.0;

impl<G: Game> App<G> {
    /// How long the next frame can wait: `usual`, unless the game knows better. `None` while
    /// something moves that deserves every frame.
    pub fn rest(&self, usual: f32) -> Option<f32> {
        let stirred = self.seconds - self.stirred_at < STIR_SECONDS
            || self.toasts.showing().is_some()
            || self.countdown.is_running()
            || self.echoes.is_watching();
        let seeking = self
            .stage
            .watch
            .as_ref()
            .is_some_and(|watch| watch.transport.seeking.is_some());
        let by_hand = self.stage.is_played_by_hand();
        let rest = match self.page() {
            Page::Play if by_hand => self.stage.view.stays_still(self.stage.rules()),
            _ => (self.speed() == 0.0).then_some(usual),
        };
        rest.filter(|_| !stirred && !seeking)
            .map(|rest| match G::TIMING {
                Timing::RealTime => rest.min(LONGEST_REST),
                Timing::Action => rest,
            })
    }

    /// How fast the game behind the page runs.
    pub fn speed(&self) -> f32 {
        if let Some(watch) = &self.stage.watch {
            return watch.speed();
        }
        f32::from(match self.page() {
            Page::Play | Page::Cover(_) => !self.countdown.is_running(),
            Page::Results(_) => self.page_age < RESULTS_SECONDS,
            _ => self.stage.is_demo() && self.focused,
        })
    }

    /// Hands out a frame's events, and plays its ticks.
    pub fn play_frame(&mut self, seconds: f64, viewport: &Viewport, audio: &mut Audio) {
        let by_hand = self.stage.is_played_by_hand() && matches!(self.page(), Page::Play);
        if G::TIMING == Timing::RealTime && by_hand {
            // The time passed before the events came, so it counts even if one of them pauses.
            let hidden = self.events.iter().any(|it| it.0 == Event::Focus(false));
            let seconds = if hidden {
                seconds.min(LONGEST_REST.into())
            } else {
                seconds
            };
            let ticks = self.clock.advance(seconds, 1.0, Timing::RealTime);
            self.play_ticks(ticks.saturating_sub(1), viewport, audio);
            self.route_events(viewport, audio);
            self.let_the_game_listen(seconds as f32);
            return self.play_ticks(ticks.min(self.speed() as u32), viewport, audio);
        }
        // Time that passed in a pause is not the game's.
        let running = if self.speed() > 0.0 { seconds } else { 0.0 };
        self.route_events(viewport, audio);
        self.let_the_game_listen(seconds as f32);
        if self.countdown.is_running() {
            // What is held stays held, but no press is saved up.
            self.controls.end_tick();
            self.countdown.advance(seconds as f32, audio);
        }
        let ticks = self.clock.advance(
            running,
            self.speed() * G::pace(self.stage.rules()),
            Timing::Action,
        );
        self.play_ticks(ticks, viewport, audio);
    }

    fn let_the_game_listen(&mut self, seconds: f32) {
        if self.page().lets_the_game_listen() {
            let (signals, times) = self.controls.take_signals();
            let ((), command) = self.context(seconds, &times, |view, rules, context| {
                view.listen(rules, &signals, context)
            });
            command.into_iter().for_each(|command| self.apply(command));
        }
    }

    fn play_ticks(&mut self, ticks: u32, viewport: &Viewport, audio: &mut Audio) {
        if self.options.is_bench() {
            return (0..ticks).for_each(|_| self.stage.step_stressed(audio));
        }
        let was_over = self.stage.live.as_ref().is_none_or(|live| live.is_over());
        let sought = self.stage.seek(matches!(self.page(), Page::Resuming(_)));
        let played = sought.and_then(|()| {
            (0..ticks).try_for_each(|_| self.stage.step(&mut self.controls, viewport, audio))
        });
        match played {
            Ok(()) => self.follow_the_run(was_over, viewport, audio),
            Err(error) => self.abandon_replay(&error),
        }
    }
}
