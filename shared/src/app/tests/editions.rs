//! A game with three editions, and with no challenge and no skin.

use super::progress::texts;
use super::rig::{Rig, TestGame};
use crate::app::cli::Options;
use crate::app::testing::LayoutTest;
use crate::app::{Chapter, Frame, Game};
use crate::audio::Audio;
use crate::draw::{Canvas, Rect, Sprite, Viewport};
use crate::input::{Action, Controls};
use crate::sim::tests::editions::Grown;
use crate::sim::tests::{LOAD, Throw};
use crate::sim::{Day, Pilot};
use crate::ui::{Language, Text, Theme};
use tempfile::TempDir;

#[derive(Default)]
struct GrownGame(TestGame);

impl Pilot<Grown> for GrownGame {
    fn steer(&mut self, game: &Grown) -> Throw {
        Throw {
            add: 1,
            quit: game.0.ticks == 2400,
        }
    }
}

impl Game for GrownGame {
    type Rules = Grown;
    type Pilot = Self;

    const TITLE: Text = TestGame::TITLE;
    const THEME: Theme = TestGame::THEME;
    const ICON: &'static Sprite = TestGame::ICON;
    const GLYPHS: &'static [u8] = &[];
    const GUIDE: &'static [Chapter] = TestGame::GUIDE;
    const ACTIONS: &'static [&'static Action] = TestGame::ACTIONS;

    fn input(&mut self, game: &Grown, controls: &Controls, viewport: &Viewport) -> Throw {
        self.0.input(&game.0, controls, viewport)
    }
    fn reset(&mut self, _: &Grown) {}
    fn react(&mut self, _: &Grown, _: &[()], _: &mut Audio) {}
    fn draw(&mut self, _: &Grown, _: &Frame, _: &mut Canvas) {}
    fn draw_hud(&self, _: &Grown, _: &Frame, _: &mut Canvas) {}
    fn draw_logo(_: &mut Canvas, _: Rect, _: f32) {}
}

/// It also fails if a screen of challenges or looks can be reached.
#[test]
fn every_screen_fits_and_none_is_empty() {
    LayoutTest::<GrownGame>::default().run();
}

#[test]
fn the_records_and_the_streak_of_an_earlier_edition_stay() {
    let folder = TempDir::new().unwrap();
    let mut old = Rig::open(&folder);
    old.today = Day(20_811);
    for mode in ["mode-1", "mode-2"] {
        old.press(&format!("{mode} start"));
        old.score_and_lose(777);
        old.press("title");
    }
    drop(old);

    let options = Options {
        language: Some(Language::English),
        ..Options::default()
    };
    let mut rig = Rig::<GrownGame>::of(&folder, options);
    rig.press("mode-2 start");
    rig.score_and_lose(2);
    let shell = &rig.app.shell;
    assert_eq!(shell.session.playing.setup().unwrap().option(&LOAD), 1);
    assert_eq!(shell.saves.calendar.streak(rig.today), 2);
    rig.press("title records");
    for (presses, board, has_it) in [
        ("", "Loaded", false),
        ("board-1", "Plain, Edition 1", true),
        ("tab-1", "Light", false),
        ("board-1 board-1 board-1", "Light, Editions 1-2", true),
    ] {
        rig.press(presses);
        let texts = texts(&mut rig);
        assert!(texts.contains(&format!("|{board}|")), "{texts}");
        assert_eq!(texts.contains("|777|"), has_it, "{texts}");
    }
    rig.press("best");
    assert_eq!(rig.app.shell.session.playing.setup().unwrap().edition, 1);
}
