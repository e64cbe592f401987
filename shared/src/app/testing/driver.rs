//! Lets a game's own tests use the whole app, with no window.

use super::Offscreen;
use super::layout::{settle, texts};
use crate::app::cli::Options;
use crate::app::session::{Request, Source};
use crate::app::{DeckCard, Game, PastGame, PersonalBests, Screen, screens};
use crate::draw::Viewport;
use crate::i18n::Language;
use crate::input::{DoublePressFilter, Event, KeyCode, MouseButton, PadButton, Phase, Pointer};
use crate::sim::math::{Vec2, vec2};
use crate::sim::{DeckChange, Outcome, Pilot, Replay, Rules};
use crate::store::{HistoryChange, Pick, RunId, Slot};
use std::path::Path;

/// The app in English, with its files in a folder. Dropping it is a kill.
pub struct Driver<G: Game>(pub(super) Offscreen<G>, pub(super) Options);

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
        Self::start(options, Viewport::new(vec2(1000.0, 600.0), 1.0, [0.0; 4]))
    }

    fn start(options: Options, viewport: Viewport) -> Self {
        let mut driver = Self(Offscreen::new(options.clone(), None, viewport), options);
        driver.send(Vec::new());
        driver
    }

    /// Kills it, and starts it again with the same files and window.
    pub fn reopen(self) -> Self {
        let Self(game, options) = self;
        let viewport = game.viewport;
        drop(game);
        Self::start(options, viewport)
    }

    /// Gives the window this size in pixels.
    pub fn resize(&mut self, width: f32, height: f32) {
        self.0.viewport = Viewport::new(vec2(width, height), 1.0, [0.0; 4]);
        self.send(Vec::new());
    }

    /// The window, in units.
    pub fn viewport(&self) -> &Viewport {
        &self.0.viewport
    }

    /// Makes every run from now on follow from `seed`, and still count.
    pub fn reseed(&mut self, seed: u64) {
        self.0.reseed(seed);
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
            self.click(MouseButton::Left, self.center_of(name));
        }
    }

    /// Here and below, `at` is in units, as the view has it.
    pub fn click(&mut self, button: MouseButton, at: Vec2) {
        self.point(Pointer::Mouse(button), &[Phase::Down, Phase::Up], at);
    }

    /// With a finger.
    pub fn tap(&mut self, at: Vec2) {
        self.point(Pointer::Finger(0), &[Phase::Down, Phase::Up], at);
    }

    /// Any part of a press, such as the start of a drag.
    pub fn point(&mut self, pointer: Pointer, phases: &[Phase], at: Vec2) {
        let at = at * self.0.viewport.pixels_per_unit;
        let event = |&phase| Event::Pointer { pointer, phase, at };
        self.send(phases.iter().map(event).collect());
    }

    /// Presses and releases a pad's button.
    pub fn pad(&mut self, button: PadButton) {
        let repeat = false;
        self.send(vec![
            Event::PadDown { button, repeat },
            Event::PadUp(button),
        ]);
    }

    /// Where the widget of this name is.
    pub fn center_of(&self, name: &str) -> Vec2 {
        let mut widgets = self.0.app.shell.screens.menu.widgets();
        let found = widgets.find(|it| it.0.to_string() == name);
        let (_, area) = found.unwrap_or_else(|| panic!("{} has no {name}", self.screen()));
        area.center()
    }

    /// Goes to the button of this name with Tab, and presses Enter.
    pub fn press_by_keys(&mut self, name: &str) {
        for _ in 0..self.0.app.shell.screens.menu.widgets().count() {
            let focus = self.0.app.shell.screens.menu.focus();
            if focus.is_some_and(|id| id.to_string() == name) {
                return self.key(KeyCode::Enter);
            }
            self.key(KeyCode::Tab);
        }
        panic!("Tab leads to no {name} on {}", self.screen());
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

    /// Whether the game keeps the mouse, for looking round.
    pub fn is_mouse_locked(&self) -> bool {
        self.0.app.wants_the_mouse()
    }

    /// That screen, if it is an `S`.
    pub fn top<S: Screen<G>>(&self) -> Option<&S> {
        self.0.app.shell.screens.top_as()
    }

    /// Whether it has a widget of this name.
    pub fn has(&self, name: &str) -> bool {
        let mut widgets = self.0.app.shell.screens.menu.widgets();
        widgets.any(|it| it.0.to_string() == name)
    }

    /// Whether the screen has this text on it.
    pub fn shows(&mut self, text: &str) -> bool {
        self.0.devices.canvas.marks = Some(Vec::new());
        let viewport = self.0.viewport;
        settle(&mut self.0, viewport);
        texts(&self.0).any(|it| it == text)
    }

    /// The indices of the title's tabs that are marked as new.
    pub fn new_tabs(&self) -> Vec<usize> {
        let shell = &self.0.app.shell;
        let tabs = shell.session.selection.tabs().enumerate();
        let new = tabs.filter(|tab| screens::is_new(tab.1, G::MODE_TABS, &shell.saves));
        new.map(|tab| tab.0).collect()
    }

    /// Lets midnight pass.
    pub fn wait_a_day(&mut self) {
        self.0.today.0 += 1;
        self.send(Vec::new());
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

    /// The toast on show, or nothing.
    pub fn notice(&self) -> &str {
        let toasts = &self.0.app.shell.feedback.toasts;
        toasts.showing().unwrap_or_default()
    }

    /// The player's mistakes, the next to serve first.
    pub fn deck(&self) -> &[DeckCard] {
        &self.0.app.shell.saves.deck
    }

    /// Changes the deck as a run would that has ended.
    pub fn change_deck(&mut self, change: DeckChange) {
        let shell = &mut self.0.app.shell;
        let id = RunId {
            slot: Slot::Unranked,
            number: shell.session.launcher.random.seed(),
        };
        shell.saves.store.change_history(HistoryChange::Run {
            id,
            game: None,
            deck: Some(change),
        });
        shell.saves.reload_records();
    }

    /// The history of the board that has this name, the oldest first.
    pub fn past_games(&self, board: &str) -> &[PastGame] {
        let saves = &self.0.app.shell.saves;
        let board = saves.modes.board_named(board).expect("it is a board");
        saves.history.games(board)
    }

    /// Whether the challenge with this id has been earned.
    pub fn has_earned(&self, challenge: &str) -> bool {
        self.0.app.shell.saves.progress.has_earned(challenge)
    }
}
