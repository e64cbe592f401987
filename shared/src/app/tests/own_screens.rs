//! A game's own screens, and the released hooks that did their work.

use super::rig::{MOUSE, Rig, TestGame};
use crate::app::cli::Options;
use crate::app::{
    Chapter, Command, Context, Frame, Game, Needs, Screen, ScreenContext, ScreenEntry, ScreenEvent,
    strings,
};
use crate::art;
use crate::audio::Audio;
use crate::draw::{Canvas, Rect, Sprite, Viewport};
use crate::input::{Action, Controls, Event, KeyCode, Phase};
use crate::sim::Mode;
use crate::sim::math::vec2;
use crate::sim::tests::{Dice, LOADED, Throw};
use crate::ui::{Button, Language, Text, Theme, Ui};
use tempfile::TempDir;

const AREA: Rect = Rect::new(0.0, 0.0, 100.0, 50.0);

/// Scores its bonus in the next tick.
macro_rules! game {
    ($name:ident { $($own:tt)* }) => {
        #[derive(Default)]
        struct $name {
            bonus: i16,
        }

        impl Game for $name {
            type Rules = Dice;
            type Pilot = TestGame;

            const TITLE: Text = strings::TITLE;
            const THEME: Theme = TestGame::THEME;
            const ICON: &'static Sprite = &art::STAR;
            const GLYPHS: &'static [u8] = &[];
            const GUIDE: &'static [Chapter] = &[];
            const ACTIONS: &'static [&'static Action] = &[];

            fn input(&mut self, _: &Dice, _: &Controls, _: &Viewport) -> Throw {
                Throw { add: std::mem::take(&mut self.bonus), quit: false }
            }
            fn reset(&mut self, _: &Dice) {}
            fn react(&mut self, _: &Dice, _: &[()], _: &mut Audio) {}
            fn draw_hud(&self, _: &Dice, _: &Frame, _: &mut Canvas) {}
            fn draw_logo(_: &mut Canvas, _: Rect, _: f32) {}
            $($own)*
        }
    };
}

game!(WithScreens {
    const SCREENS: &'static [ScreenEntry<Self>] = &[
        ScreenEntry::on_title(strings::KEYS, &art::STAR, || Box::new(Counter::default())),
        ScreenEntry::on_title(strings::GAME, &art::STAR, || Box::new(Counter::default())),
        ScreenEntry::setup(&LOADED, |mode| Box::new(Counter { mode: Some(mode), count: 0 })),
        ScreenEntry::debug_console(|| Box::new(Counter::default())),
    ];

    fn draw(&mut self, _: &Dice, _: &Frame, _: &mut Canvas) {}
});

game!(WithHooks {
    const MODE_NAMES: &'static [Text] = &[strings::GENERAL];
    const VARIANT: Option<Text> = Some(strings::KEYS);
    const EXTRA: Option<(Text, &'static Sprite)> = Some((strings::GAME, &art::STAR));
    const HAS_CONSOLE: bool = true;

    #[expect(deprecated)]
    fn draw(&mut self, _: &Dice, frame: &Frame, _: &mut Canvas) {
        self.bonus += i16::from(frame.extra && self.bonus == 0);
    }
    fn needs_setup(mode: usize) -> bool {
        mode == 1
    }
    fn draw_setup(ui: &mut Ui, _: &mut Context) -> Option<Vec<u8>> {
        ui.button(AREA, Button::new("ok", "")).then(Vec::new)
    }
    fn draw_extra(&mut self, ui: &mut Ui, context: &mut Context) {
        if ui.button(AREA, Button::new("ok", "")) {
            context.back();
        }
    }
    fn draw_console(&mut self, _: &Dice, ui: &mut Ui, _: &mut Context) {
        self.bonus += 10 * i16::from(ui.button(AREA, Button::new("ok", "")));
    }
});

/// Counts the presses of M and the clicks beside its button, and makes those the bonus.
#[derive(Default)]
struct Counter {
    mode: Option<&'static Mode>,
    count: i16,
}

impl Screen<WithScreens> for Counter {
    fn name(&self) -> &'static str {
        "counter"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs::MENU.pointers()
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        _: &mut ScreenContext<WithScreens>,
    ) -> Option<Command<WithScreens>> {
        match event {
            ScreenEvent::Input(event) if event.key_pressed() == Some(KeyCode::M) => {}
            ScreenEvent::Unused(Event::Pointer {
                phase: Phase::Up, ..
            }) => {}
            _ => return None,
        }
        self.count += 1;
        Some(Command::Stay)
    }

    fn draw(
        &mut self,
        ui: &mut Ui,
        cx: &mut ScreenContext<WithScreens>,
    ) -> Option<Command<WithScreens>> {
        ui.button(AREA, Button::new("ok", "")).then(|| {
            cx.view.bonus = self.count;
            self.mode
                .map_or(Command::Pop, |mode| Command::Start(mode, Vec::new()))
        })
    }
}

fn open<G: Game<Rules = Dice>>(folder: &TempDir, debug: bool) -> Rig<G> {
    let options = Options {
        language: Some(Language::English),
        debug,
        ..Options::default()
    };
    Rig::of(folder, options)
}

#[test]
fn a_games_own_screen_keeps_state_takes_input_before_the_app_and_starts_a_run() {
    let folder = TempDir::new().unwrap();
    let mut rig = open::<WithScreens>(&folder, false);
    rig.tour("extra ok extra-1");
    rig.keys(&[KeyCode::M, KeyCode::Escape]);
    rig.press("mode-1 start");
    assert_eq!(rig.screen(), "counter");
    rig.keys(&[KeyCode::M, KeyCode::M]);
    rig.click(MOUSE, vec2(200.0, 400.0));
    rig.press("ok");
    rig.wait(1);
    assert_eq!((rig.screen(), rig.dice().score), ("play", 3));
    assert!(
        rig.app
            .shell
            .session
            .playing
            .setup()
            .unwrap()
            .plays(&LOADED)
    );
    assert!(!rig.app.shell.saves.settings.muted);
}

#[test]
fn the_console_opens_only_with_debug_and_its_key_closes_it() {
    for (debug, opened) in [(false, "play"), (true, "counter")] {
        let folder = TempDir::new().unwrap();
        let mut rig = open::<WithScreens>(&folder, debug);
        rig.press("start");
        for screen in [opened, "play"] {
            rig.keys(&[KeyCode::GraveAccent]);
            assert_eq!(rig.screen(), screen);
        }
    }
}

#[test]
fn the_released_hooks_still_give_modes_a_setup_an_extra_screen_and_a_console() {
    let folder = TempDir::new().unwrap();
    let mut rig = open::<WithHooks>(&folder, true);
    rig.press("extra ok variant start");
    assert_eq!(rig.screen(), "setup");
    rig.press("ok console ok");
    rig.keys(&[KeyCode::Escape]);
    rig.wait(1000);
    assert_eq!(rig.dice().score, 11);
    rig.press("pause title variant start");
    assert_eq!(rig.screen(), "play");
    rig.press("pause title variant start ok");
    assert_eq!(rig.screen(), "question");
    let board = rig.board("loaded");
    assert_eq!(crate::app::session::name_of_board(board), "General, Keys");
}

#[test]
#[expect(deprecated)]
fn the_released_constants_follow_from_the_table_of_modes() {
    use crate::sim::{Ranking, Rules};
    Language::English.make_current();
    let names = Vec::from_iter(TestGame::MODE_NAMES.iter().map(|name| name.get()));
    assert_eq!(names, ["Plain", "Loaded"]);
    assert_eq!(Dice::MODES, ["plain", "loaded"]);
    assert_eq!(Dice::RANKING, Ranking::HighestScore);
}
