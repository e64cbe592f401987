//! The whole app around the smallest game, with no window.

use crate::app::cli::Options;
use crate::app::testing::Offscreen;

use crate::app::{Chapter, Context, Frame, Game, Shortcut, Skin, Tip, strings};
use crate::art;
use crate::audio::Audio;
use crate::draw::{Canvas, Rect, Sprite, Viewport, inset};
use crate::input::{
    Action, Controls, DoublePressFilter, Event, KeyCode, MouseButton, PadButton, Phase, Pointer,
    Signal,
};

use crate::sim::math::{Vec2, vec2};
use crate::sim::tests::{Dice, Throw};
use crate::sim::{BoardId, Pilot};
use crate::ui::{Language, Text, Theme};
use std::ops::{Deref, DerefMut};
use std::path::Path;

pub const MOUSE: Pointer = Pointer::Mouse(MouseButton::Left);

static ADD: Action = Action::new("add", strings::SCORE, &[KeyCode::A]).or_pad(&[PadButton::X]);
static QUIT: Action = Action::new("quit", strings::GAME_OVER, &[KeyCode::Q]);
static RESTART: Action = Action::new("restart", strings::RESTART, &[KeyCode::R]);
static FIRST: Action = Action::new("first", strings::GENERAL, &[KeyCode::Key7]);
static SECOND: Action = Action::new("second", strings::KEYS, &[KeyCode::Key9]);

#[derive(Default)]
pub struct TestGame {
    /// All that it has heard, and how long before its frame each happened.
    pub signals: Vec<(Signal, f64)>,
    pub ghost_score: Option<u64>,
}

impl Pilot<Dice> for TestGame {
    fn steer(&mut self, dice: &Dice) -> Throw {
        Throw {
            add: 1,
            quit: dice.ticks == 899,
        }
    }
}

impl Game for TestGame {
    type Rules = Dice;
    type Pilot = TestGame;

    const TITLE: Text = strings::TITLE;

    const THEME: Theme = Theme::dark(0, 0, 0, 0, 0);
    const ICON: &'static Sprite = &art::STAR;
    const GLYPHS: &'static [u8] = &[];
    const GUIDE: &'static [Chapter] = &[Chapter(
        strings::KEYS,
        &[Tip(&art::STAR, strings::KEYS, strings::RUN_KEPT)],
    )];
    const ACTIONS: &'static [&'static Action] = &[&ADD, &QUIT, &RESTART, &FIRST, &SECOND];
    const SHORTCUTS: &'static [(&'static Action, Shortcut)] = &[
        (&RESTART, Shortcut::Restart),
        (&FIRST, Shortcut::Mode(0)),
        (&SECOND, Shortcut::Mode(1)),
    ];
    const SKINS: &'static [&'static Skin] = &[
        &Skin::new("bone", Text::new("Bone", "白"), 0, 0),
        &Skin::new("gold", Text::new("Gold", "金"), 0, 0).unlocked_by("thousand"),
    ];
    const GHOST: Option<&'static str> = Some("points");
    const PAUSE_WHEN_MOUSE_LEAVES: bool = true;

    fn listen(&mut self, _: &Dice, signals: &[Signal], context: &mut Context) {
        let age = |index| context.now() - context.time_of(index);
        let timed = signals.iter().enumerate();
        self.signals
            .extend(timed.map(|(index, &signal)| (signal, age(index))));
    }
    fn input(&mut self, _: &Dice, controls: &Controls, _: &Viewport) -> Throw {
        Throw {
            add: controls.held(&ADD).into(),
            quit: controls.pressed(&QUIT),
        }
    }
    fn race(&mut self, ghost: Option<&Dice>) {
        self.ghost_score = ghost.map(|ghost| ghost.score);
    }
    fn reset(&mut self, _: &Dice) {}
    fn react(&mut self, _: &Dice, _: &[()], _: &mut Audio) {}
    fn draw(&mut self, _: &Dice, _: &Frame, _: &mut Canvas) {}
    fn draw_hud(&self, _: &Dice, _: &Frame, _: &mut Canvas) {}
    fn draw_logo(_: &mut Canvas, _: Rect, _: f32) {}
}

pub struct Rig<G: Game = TestGame> {
    game: Offscreen<G>,
    options: Options,
}

impl<G: Game> Deref for Rig<G> {
    type Target = Offscreen<G>;

    fn deref(&self) -> &Self::Target {
        &self.game
    }
}

impl<G: Game> DerefMut for Rig<G> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.game
    }
}

impl Rig {
    pub fn open(folder: impl AsRef<Path>) -> Self {
        Self::with(
            folder,
            Options {
                language: Some(Language::English),
                ..Options::default()
            },
        )
    }

    pub fn with(folder: impl AsRef<Path>, options: Options) -> Self {
        Self::of(folder, options)
    }
}

impl<G: Game> Rig<G> {
    pub fn of(folder: impl AsRef<Path>, options: Options) -> Self {
        let options = Options {
            data_dir: Some(folder.as_ref().into()),
            ..options
        };
        let viewport = Viewport::new(vec2(390.0, 844.0), 1.0, [0.0; 4]);
        let game = Offscreen::new(options.clone(), None, viewport);
        let mut rig = Self { game, options };
        rig.send([]);
        rig
    }

    /// Takes no time, and draws whatever page results.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        // As if the player had taken a moment over it.
        self.app.shell.screens.double_presses = DoublePressFilter::default();
        self.send_in_haste(events);
    }

    pub fn send_in_haste(&mut self, events: impl IntoIterator<Item = Event>) {
        self.frame(0.0, events.into_iter().collect());
        self.frame(0.0, Vec::new());
    }

    /// After any countdown.
    pub fn wait(&mut self, ticks: u32) {
        while self.app.shell.needs().is_busy {
            self.frame(0.1, Vec::new());
        }
        (0..ticks).for_each(|_| self.frame(1.0 / 60.0 + 1e-9, Vec::new()));
    }

    pub fn hold(&mut self, key: KeyCode) {
        self.send([Event::KeyDown { key, repeat: false }]);
    }

    pub fn keys(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.send([Event::KeyDown { key, repeat: false }, Event::KeyUp(key)]);
        }
    }

    pub fn pad(&mut self, buttons: &[PadButton]) {
        for &button in buttons {
            self.send([
                Event::PadDown {
                    button,
                    repeat: false,
                },
                Event::PadUp(button),
            ]);
        }
    }

    pub fn click(&mut self, pointer: Pointer, at: Vec2) {
        let at = at * self.viewport.pixels_per_unit;
        self.send([Phase::Down, Phase::Up].map(|phase| Event::Pointer { pointer, phase, at }));
    }

    pub fn buttons(&self) -> Vec<(String, Rect)> {
        self.app
            .shell
            .screens
            .menu
            .widgets()
            .map(|(id, area)| (id.to_string(), area))
            .collect()
    }

    /// Clicks the buttons named, in turn.
    pub fn press(&mut self, names: &str) {
        for name in names.split_whitespace() {
            let found = self.buttons().into_iter().find(|button| button.0 == name);
            let (_, area) = found.unwrap_or_else(|| panic!("{} has no {name}", self.screen()));
            self.click(MOUSE, area.center());
        }
    }

    /// Presses each button, or at `-` loses. Each page's buttons must be apart and in the safe area.
    pub fn tour(&mut self, steps: &str) {
        for step in steps.split(' ') {
            if step == "-" {
                self.score_and_lose(1)
            } else {
                self.press(step)
            }
            let buttons = self.buttons();
            let safe = self.viewport.safe;
            for (index, (name, area)) in buttons.iter().enumerate() {
                let area = inset(*area, 0.1);
                let is_inside = safe.combine_with(area).size().round() == safe.size().round();
                let is_apart = buttons[..index]
                    .iter()
                    .all(|other| !other.1.overlaps(&area));
                assert!(is_inside && is_apart, "{name} after {step}");
            }
        }
    }

    /// From play to the results, once they take input.
    pub fn score_and_lose(&mut self, points: u32) {
        self.score(points);
        self.keys(&[KeyCode::Q]);
        self.wait(140);
    }

    pub fn screen(&self) -> &'static str {
        self.app.shell.screens.top().name()
    }

    pub fn dice(&self) -> &G::Rules {
        self.app.shell.session.playing.rules()
    }

    pub fn board(&self, name: &str) -> BoardId {
        self.app.shell.saves.modes.board_named(name).unwrap()
    }

    pub fn sleep_time(&self) -> Option<f32> {
        crate::app::pacer::sleep_time(&self.app.shell, 1.0)
    }

    pub fn best(&self, board: &str) -> Option<u64> {
        let best = self.app.shell.saves.records.best(self.board(board));
        best.map(|entry| entry.score)
    }

    /// As they are stored.
    pub fn plays(&mut self, board: &str) -> u32 {
        let records = self.app.shell.saves.store.records();
        records
            .board(self.board(board))
            .map_or(0, |board| board.plays)
    }

    /// Scores a point in each of so many ticks.
    pub fn score(&mut self, points: u32) {
        self.wait(0);
        self.hold(KeyCode::A);
        self.wait(points);
        self.send([Event::KeyUp(KeyCode::A)]);
    }

    /// Kills it, and starts it again.
    pub fn reopen(self) -> Self {
        let options = self.options.clone();
        drop(self);
        Self::of(options.data_dir.clone().unwrap(), options)
    }

    pub fn notice(&self) -> &str {
        self.app.shell.feedback.toasts.showing().unwrap_or_default()
    }
}
