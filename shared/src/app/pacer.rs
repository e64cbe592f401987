//! Plays a frame's ticks, and says how long the next frame can wait.

use super::Game;
use super::clock::{Clock, Timing};
use super::router::Router;
use super::screen::ScreenEvent;
use super::shell::Shell;
use crate::audio::Audio;
use crate::input::Event;
use crate::sim::{ReplayError, Rules};

/// After an event or a change of screen, frames keep coming for this long so that animations finish.
const SETTLE_SECONDS: f32 = 0.8;
/// In real time no sleep is longer, so a hidden game that got no frame was in view for at most this long.
const LONGEST_SLEEP: f32 = 1.0;

pub struct Pacer<G: Game> {
    pub clock: Clock,
    /// For `--bench`: the demo is held in the game's worst scene.
    pub is_stressed: bool,
    /// The last tick's.
    events: Vec<<G::Rules as Rules>::Event>,
}

impl<G: Game> Pacer<G> {
    pub fn new(is_stressed: bool) -> Self {
        Self {
            clock: Clock::default(),
            is_stressed,
            events: Vec::new(),
        }
    }

    /// Hands out a frame's input, and plays its ticks.
    pub fn play_frame(
        &mut self,
        dt: f64,
        router: &mut Router,
        shell: &mut Shell<G>,
        audio: &mut Audio,
    ) {
        let ticks = if G::TIMING == Timing::RealTime && shell.is_in_play() {
            // The time passed before the input came, so it counts even if that pauses the game.
            let was_hidden = router.queue.iter().any(|it| it.0 == Event::Focus(false));
            let longest = if was_hidden { LONGEST_SLEEP } else { f32::MAX };
            let ticks = (self.clock).advance(dt.min(longest.into()), 1.0, Timing::RealTime);
            self.play_ticks(ticks.saturating_sub(1), shell, audio);
            take_input(router, shell, audio);
            ticks.min(shell.speed() as u32)
        } else {
            // Time that passed in a pause is not the game's.
            let running = if shell.speed() > 0.0 { dt } else { 0.0 };
            take_input(router, shell, audio);
            let speed = shell.speed() * G::pace(shell.session.playing.rules());
            self.clock.advance(running, speed, Timing::Action)
        };
        self.play_ticks(ticks, shell, audio);
    }

    fn play_ticks(&mut self, ticks: u32, shell: &mut Shell<G>, audio: &mut Audio) {
        if self.is_stressed {
            return (0..ticks).for_each(|_| self.stressed_tick(shell, audio));
        }
        let played =
            seek(shell).and_then(|()| (0..ticks).try_for_each(|_| self.tick(shell, audio)));
        shell.with_session(|session, env| session.after_ticks(played, env));
    }

    /// The view gives the input, the rules turn it into events, and the view shows and sounds those.
    fn tick(&mut self, shell: &mut Shell<G>, audio: &mut Audio) -> Result<(), ReplayError> {
        let Shell {
            view,
            session,
            controls,
            window,
            ..
        } = shell;
        let playing = &mut session.playing;
        self.events.clear();
        let input = |rules: &G::Rules| view.input(rules, controls, &window.viewport);
        let is_a_new_demo = playing.tick(input, &mut session.launcher.random, &mut self.events)?;
        controls.end_tick();
        if is_a_new_demo {
            view.reset(playing.rules());
        } else if let (None, Some(live)) = (&playing.replay, &mut playing.live) {
            live.show_ghost(|ghost| view.race(ghost));
        }
        audio.is_muffled = playing.is_demo();
        view.react(playing.rules(), &self.events, audio);
        audio.is_muffled = false;
        Ok(())
    }

    fn stressed_tick(&mut self, shell: &mut Shell<G>, audio: &mut Audio) {
        let rules = &mut shell.session.playing.demo.rules;
        self.events.clear();
        shell.view.stress(rules);
        rules.tick(Default::default(), &mut self.events);
        shell.view.react(rules, &self.events, audio);
    }
}

fn take_input<G: Game>(router: &mut Router, shell: &mut Shell<G>, audio: &mut Audio) {
    router.route(shell, audio);
    shell.let_the_game_listen();
    shell.dispatch(ScreenEvent::Update);
}

fn seek<G: Game>(shell: &mut Shell<G>) -> Result<(), ReplayError> {
    if let Some(replay) = &mut shell.session.playing.replay
        && replay.seek()?
    {
        shell.reset_view();
    }
    Ok(())
}

/// For how many seconds the next frame can wait: `usual`, unless the game knows better. `None` while
/// something moves that deserves every frame.
pub fn sleep_time<G: Game>(shell: &Shell<G>, usual: f32) -> Option<f32> {
    let playing = &shell.session.playing;
    let replay = playing.replay.as_ref();
    let is_animating = shell.screens.idle < SETTLE_SECONDS + shell.needs().moves_for
        || shell.feedback.toasts.showing().is_some()
        || shell.needs().is_busy
        || shell.screens.double_presses.is_watching()
        || replay.is_some_and(|replay| replay.transport.seeking.is_some());
    let seconds = match () {
        () if is_animating => None,
        () if shell.is_in_play() => shell.view.stays_still(playing.rules()),
        () => (shell.speed() == 0.0).then_some(usual),
    }?;
    Some(match G::TIMING {
        Timing::RealTime => seconds.min(LONGEST_SLEEP),
        Timing::Action => seconds,
    })
}
