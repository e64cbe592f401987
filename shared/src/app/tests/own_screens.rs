//! A game's own screens, and the released hooks that did their work.

use super::rig::{MOUSE, Rig, TestGame};
use crate::app::cli::Options;
use crate::app::{
    Chapter, Command, Context, Frame, Game, Needs, PauseRow, Screen, ScreenContext, ScreenEntry,
    ScreenEvent, Tip, strings,
};
use crate::art;
use crate::audio::Audio;
use crate::draw::{Canvas, MarkKind, Rect, Sprite, Viewport};
use crate::input::{Action, Controls, Event, KeyCode, PadButton, Phase, TouchControl};
use crate::sim::Mode;
use crate::sim::math::vec2;
use crate::sim::tests::{Dice, LOADED, Throw};
use crate::ui::{Button, Language, Text, Theme, Ui};
use tempfile::TempDir;

const AREA: Rect = Rect::new(0.0, 0.0, 100.0, 50.0);
const TIP: Tip = Tip(&art::STAR, Text::new("Tip", "Tip"), strings::KEYS);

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
            const GUIDE: &'static [Chapter] =
                &[Chapter(strings::KEYS, &[TIP; 8]), Chapter(strings::GAME, &[TIP; 3])];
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

static JUMP: Action = Action::new("jump", strings::KEYS, &[]);

// It asks for a choice until it has scored, and Enter or a pad's A scores.
game!(WithChoice {
    const TOUCH: &'static [TouchControl] = &[TouchControl::button(&JUMP, &art::STAR)];
    const PAUSE_ROW: Option<PauseRow<Self>> = Some(PauseRow {
        id: "winnings",
        is_shown: |dice| dice.score > 0,
        draw: |_, _, _| {},
        open: || Box::new(Winnings),
    });

    fn draw(&mut self, _: &Dice, _: &Frame, _: &mut Canvas) {}
    fn awaits_choice(dice: &Dice) -> bool {
        dice.score == 0
    }
    fn overhear(&mut self, event: &Event, _: &Controls) {
        self.bonus += i16::from(event.menu_key() == Some(KeyCode::Enter));
    }
});

struct Winnings;

impl Screen<WithChoice> for Winnings {
    fn name(&self) -> &'static str {
        "winnings"
    }

    fn draw(
        &mut self,
        _: &mut Ui,
        _: &mut ScreenContext<WithChoice>,
    ) -> Option<Command<WithChoice>> {
        None
    }
}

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
fn a_run_that_awaits_a_choice_overhears_every_device_and_has_no_touch_controls_or_countdown() {
    let answers: [fn(&mut Rig<WithChoice>); 3] = [
        |rig| rig.keys(&[KeyCode::Enter]),
        |rig| rig.keys(&[KeyCode::KpEnter]),
        |rig| rig.pad(&[PadButton::A]),
    ];
    let has_controls_and_countdown = |rig: &mut Rig<WithChoice>| {
        rig.press("pause resume");
        rig.use_touch();
        rig.send([]);
        let shell = &rig.app.shell;
        (
            shell.controls.touch_areas().count() > 0,
            shell.needs().is_busy,
        )
    };
    for answer in answers {
        let folder = TempDir::new().unwrap();
        let mut rig = open::<WithChoice>(&folder, false);
        rig.press("start");
        assert_eq!(has_controls_and_countdown(&mut rig), (false, false));
        for _ in 0..2 {
            answer(&mut rig);
            rig.wait(1);
            assert_eq!(rig.dice().score, 1);
        }
        assert_eq!(has_controls_and_countdown(&mut rig), (true, true));
    }
}

#[test]
fn a_games_own_row_in_the_pause_comes_with_the_state_and_opens_its_screen() {
    let folder = TempDir::new().unwrap();
    let mut rig = open::<WithChoice>(&folder, false);
    rig.press("start pause");
    assert!(rig.buttons().iter().all(|button| button.0 != "winnings"));
    rig.press("resume");
    rig.keys(&[KeyCode::Enter]);
    rig.wait(1);
    rig.tour("pause winnings");
    assert_eq!(rig.screen(), "winnings");
    rig.keys(&[KeyCode::Escape]);
    assert_eq!(rig.screen(), "pause");
}

#[test]
fn a_chapter_of_more_than_six_tips_has_pages_and_a_new_chapter_opens_at_its_first() {
    let folder = TempDir::new().unwrap();
    let mut rig = open::<WithChoice>(&folder, false);
    rig.devices.canvas.marks = Some(Vec::new());
    let mut tips_after = |presses| {
        rig.tour(presses);
        rig.wait(30);
        let marks = rig.devices.canvas.marks.iter().flatten();
        marks
            .filter(|mark| matches!(&mark.kind, MarkKind::Text(text, _) if text == "Tip"))
            .count()
    };
    let presses = ["help", "page-1", "chapter-1", "chapter-0"];
    assert_eq!(presses.map(&mut tips_after), [6, 2, 3, 6]);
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
