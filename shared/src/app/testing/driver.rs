//! Lets a game's own tests use the whole app, with no window.

use super::Offscreen;
use crate::app::cli::Options;
use crate::app::session::{Request, Source};
use crate::app::{Game, PersonalBests};
use crate::draw::Viewport;
use crate::i18n::Language;
use crate::input::{DoublePressFilter, Event, KeyCode, MouseButton, Phase, Pointer};
use crate::sim::math::{Vec2, vec2};
use crate::sim::{Outcome, Pilot, Replay, Rules};
use crate::store::Pick;
use std::path::Path;

/// The app in English, with its files in a folder. Dropping it is a kill.
pub struct Driver<G: Game>(Offscreen<G>);

impl<G: Game> Driver<G> {
    /// `picks` are as `--with` gives them, but each with its mode: `("journey.level", "5")`.
    pub fn open(folder: &Path, picks: &[(&str, &str)]) -> Self {
        let mut options = Options {
            data_dir: Some(folder.into()),
            language: Some(Language::English),
            offline: true,
            ..Options::default()
        };
        for (name, value) in picks {
            Pick::set(&mut options.run.picks, name, value);
        }
        let viewport = Viewport::new(vec2(1000.0, 600.0), 1.0, [0.0; 4]);
        let mut driver = Self(Offscreen::new(options, None, viewport));
        driver.send(Vec::new());
        driver
    }

    /// As if the player had taken a moment over it.
    pub fn send(&mut self, events: Vec<Event>) {
        let screens = &mut self.0.app.shell.screens;
        screens.double_presses = DoublePressFilter::default();
        screens.age = screens.age.max(1.0);
        self.0.frame(0.0, events);
        (0..2).for_each(|_| self.0.frame(0.0, Vec::new()));
    }

    /// Clicks the buttons named, in turn.
    pub fn press(&mut self, names: &str) {
        for name in names.split_whitespace() {
            let (pointer, at) = (Pointer::Mouse(MouseButton::Left), self.center_of(name));
            let click = [Phase::Down, Phase::Up].map(|phase| Event::Pointer { pointer, phase, at });
            self.send(click.into());
        }
    }

    /// Where the widget of this name is.
    pub fn center_of(&self, name: &str) -> Vec2 {
        let mut widgets = self.0.app.shell.screens.menu.widgets();
        let found = widgets.find(|it| it.0.to_string() == name);
        let (_, area) = found.unwrap_or_else(|| panic!("{} has no {name}", self.screen()));
        area.center()
    }

    /// Presses and releases a key.
    pub fn key(&mut self, key: KeyCode) {
        let down = Event::KeyDown { key, repeat: false };
        self.send(vec![down, Event::KeyUp(key)]);
    }

    /// Lets so many ticks' time pass.
    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.0.play(1));
    }

    /// Plays the player's own run with a pilot's inputs, from the end of any countdown until it is
    /// over or `is_enough`.
    pub fn steer(
        &mut self,
        pilot: &mut impl Pilot<G::Rules>,
        is_enough: impl Fn(&G::Rules) -> bool,
    ) {
        while self.0.app.shell.needs().is_busy {
            self.0.play(1);
        }
        let live = self.0.app.shell.session.playing.live.as_mut();
        let live = live.expect("a run is in play");
        while live.run.rules().outcome() == Outcome::Unfinished && !is_enough(live.run.rules()) {
            assert!(live.run.ticks() < Replay::MAX_TICKS / 20, "it is stuck");
            live.tick(|rules| pilot.steer(rules), &mut Vec::new());
        }
        self.send(Vec::new());
    }

    /// Races a replay, as from the leaderboard.
    pub fn race(&mut self, rival: Replay) {
        (self.0.app.shell).request(Request::Start(Source::Race(rival)));
        self.send(Vec::new());
    }

    /// The name of the one on top.
    pub fn screen(&self) -> &'static str {
        self.0.app.shell.screens.top().name()
    }

    /// Whether that has a widget of this name.
    pub fn has(&self, name: &str) -> bool {
        let mut widgets = self.0.app.shell.screens.menu.widgets();
        widgets.any(|it| it.0.to_string() == name)
    }

    /// The game's view.
    pub fn view(&self) -> &G {
        &self.0.app.shell.view
    }

    /// The state of whatever is playing.
    pub fn rules(&self) -> &G::Rules {
        self.0.app.shell.session.playing.rules()
    }

    /// The records.
    pub fn bests(&self) -> PersonalBests<'_> {
        PersonalBests(&self.0.app.shell.saves.records)
    }

    /// Whether the challenge with this id has been earned.
    pub fn has_earned(&self, challenge: &str) -> bool {
        self.0.app.shell.saves.progress.has_earned(challenge)
    }
}
