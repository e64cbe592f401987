//! How Minesweeper looks, sounds and is controlled.

mod backdrop;
mod board;
mod camera;
mod coach;
mod controls;
mod custom;
mod hands;
mod hud;
mod logo;
mod marks;
mod motion;
mod music;
mod palette;
mod places;
mod sounds;
mod stress;
mod strings;

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

use crate::rules::tuning::{BOARDS, CUSTOM};
use crate::rules::{Event, Input, Minesweeper, Phase};
use crate::{Sapper, tools};
use board::Board;
use camera::Camera;
use coach::Coach;
use hands::{Habits, Hands};
use hud::Hud;
use motion::Motion;
use palette::Palette;
use places::Places;
use shared::app::{Chapter, Context, Frame, Game, LevelFile, Setting, Shortcut, Timing, Tool};
use shared::audio::{Audio, Song, Sound};
use shared::draw::{Canvas, Rect, Sprite, Viewport};
use shared::input::{Action, Controls, Signal, TouchControl};
use shared::sim::math::Vec2;
use shared::sim::{Outcome, Rules, TICK_RATE};
use shared::ui::{Hotspot, Text, Theme, Ui};

const BEGINNER_NO_GUESS: usize = BOARDS.len();

/// All that is on the screen and not in the rules.
#[derive(Default)]
pub struct View {
    places: Places,
    camera: Camera,
    hands: Hands,
    motion: Motion,
    coach: Coach,
    face: Hotspot,
}

impl Game for View {
    type Rules = Minesweeper;
    type Pilot = Sapper;

    const TITLE: Text = strings::TITLE;
    const MODE_NAMES: &'static [Text] = &strings::MODES;
    const VARIANT: Option<Text> = Some(strings::NO_GUESS);
    const DEMO_MODE: Option<usize> = Some(BEGINNER_NO_GUESS);
    const DEMO_HEAD_START: u32 = TICK_RATE;
    const MODE_NOTES: &'static [Text] = &strings::MODE_NOTES;
    const COLUMN: Option<Text> = Some(Text::new("3BV", "3BV"));
    const THEME: Theme = palette::DARK_THEME;
    const LIGHT_THEME: Option<&'static Theme> = Some(&palette::LIGHT_THEME);
    const ICON: &'static Sprite = &art::ICON;
    const GLYPHS: &'static [u8] = art::GLYPHS;
    const GUIDE: &'static [Chapter] = strings::GUIDE;
    const ACTIONS: &'static [&'static Action] = controls::ACTIONS;
    const SHORTCUTS: &'static [(&'static Action, Shortcut)] = controls::SHORTCUTS;
    const SETTINGS: &'static [&'static Setting] = controls::SETTINGS;
    const LEVEL_FILE: Option<LevelFile> = Some(tools::BOARD_FILE);
    const TOOLS: &'static [Tool] = tools::ALL;
    const TOUCH: &'static [TouchControl] = controls::TOUCH;
    const SOUNDS: &'static [&'static Sound] = sounds::ALL;
    const SONGS: &'static [&'static Song] = &[&music::MEADOW];
    const TIMING: Timing = Timing::RealTime;

    fn reset(&mut self, game: &Minesweeper) {
        self.camera.cut_to(game.plan.grid);
        self.hands.start_over(game.plan.grid);
        (self.motion, self.coach) = (Motion::new(game), Coach::new(game));
        self.places.cut();
    }

    fn listen(&mut self, game: &Minesweeper, signals: &[Signal], context: &mut Context) {
        // A move that was made blind, during a long deal, must not be played later.
        let blind = matches!(game.phase, Phase::Dealing { ticks, .. } if ticks > 15);
        self.hands.habits = Habits {
            can_move: context.in_control && !blind,
            flagging: context.controls.latched(&controls::FLAGGING),
            long_press: context.setting(&controls::LONG_PRESS) as f32 / 1000.0,
            one_click_chord: context.setting(&controls::ONE_CLICK_CHORD) == 1,
        };
        self.hands.by_keys |= context.in_control && context.controls.is_pad();
        let timed = signals.iter().enumerate();
        let timed = timed.map(|(index, &signal)| (signal, context.time_of(index)));
        let frame = (context.now(), context.dt);
        let has_pressed_long = self.hands.follow(timed, frame, game, &mut self.camera);
        if has_pressed_long && context.setting(&controls::BUZZ) == 1 {
            context.vibrate();
        }
    }

    fn input(&mut self, game: &Minesweeper, _: &Controls, _: &Viewport) -> Input {
        self.hands.next_move(game)
    }

    fn react(&mut self, game: &Minesweeper, events: &[Event], audio: &mut Audio) {
        self.motion.tick(audio);
        for &event in events {
            self.motion.show(game, event);
            self.coach.notice(game, event);
        }
        sounds::play(game, events, audio);
    }

    fn draw(&mut self, game: &Minesweeper, frame: &Frame, canvas: &mut Canvas) {
        let (viewport, seconds) = (canvas.viewport(), frame.dt);
        // The verdict waits for the smoke to clear.
        if !self.motion.is_exploding()
            && let Some(cell) = self.coach.think(seconds)
        {
            self.camera.bring_into_view(cell);
        }
        self.places.arrange(&viewport, frame, seconds);
        self.camera
            .follow(self.places.board_area, &viewport, frame.demo, seconds);
        if let Some(&cell) = game
            .just_opened
            .first()
            .filter(|_| !self.hands.habits.can_move && game.outcome() == Outcome::Unfinished)
        {
            self.camera.watch(cell);
        }
        self.places.gather_around(
            self.camera.tray(),
            self.coach.subject().map(|cell| self.camera.center_of(cell)),
        );
        let (camera, palette) = (&self.camera, Palette::of(frame.theme));
        let board = Board {
            game,
            frame,
            camera,
            palette,
            motion: &self.motion,
            hands: &self.hands,
        };
        board.draw(canvas, &|canvas| {
            marks::draw(canvas, &board, self.coach.advice(), self.coach.age)
        });
        marks::long_press(canvas, &board);
        if self.places.behind_menu {
            canvas.faded(0.7, |canvas| canvas.rect(viewport.area, palette.backdrop));
        }
    }

    fn draw_hud(&self, game: &Minesweeper, frame: &Frame, canvas: &mut Canvas) {
        Hud {
            view: self,
            game,
            frame,
        }
        .draw(canvas);
    }

    fn draw_buttons(&mut self, game: &Minesweeper, ui: &mut Ui, context: &mut Context) {
        self.face = ui.hotspot(self.places.face, "face");
        if self.face.pressed {
            context.restart();
        }
        if !context.in_control {
            return;
        }
        // A hint that lies over the board keeps taps off the cells beneath, and a tap puts it away.
        let in_the_way = self.places.note_covers_board && self.coach.hint(game).is_some();
        let dismissed = in_the_way && ui.hotspot(self.places.note, "note").pressed;
        if ui.icon_button(self.places.hint, "hint", &art::BULB) || dismissed {
            self.hands.ask_for_a_hint();
        }
    }

    fn needs_setup(mode: usize) -> bool {
        mode % BOARDS.len() == CUSTOM
    }

    fn draw_setup(ui: &mut Ui, context: &mut Context) -> Option<Vec<u8>> {
        custom::show(ui, context).map(|plan| plan.encode())
    }

    fn figures(game: &Minesweeper) -> Vec<(Text, String)> {
        hud::figures(game)
    }

    fn remark(&self, game: &Minesweeper) -> Option<String> {
        (game.outcome() == Outcome::Lost).then(|| self.coach.verdict(game))
    }

    fn results_area(viewport: &Viewport) -> Option<Rect> {
        Some(places::results(viewport))
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, seconds: f32) {
        logo::draw(canvas, area, seconds);
    }

    fn music(_: Option<&Minesweeper>) -> Option<&'static Song> {
        Some(&music::MEADOW)
    }

    fn offers(game: &Minesweeper, _flagging: &Action) -> bool {
        game.outcome() == Outcome::Unfinished
    }

    fn stays_still(&self, game: &Minesweeper) -> Option<f32> {
        let busy = matches!(game.phase, Phase::Dealing { .. })
            || self.hands.is_busy()
            || self.coach.is_busy();
        let until_the_timer_turns = (TICK_RATE - game.ticks % TICK_RATE) as f32 / TICK_RATE as f32;
        (!busy && self.motion.is_over() && self.camera.is_settled())
            .then_some(until_the_timer_turns)
    }

    fn landmarks(&self) -> Vec<(&'static str, Vec2)> {
        let (first, last) = self.camera.corners();
        vec![("first-cell", first), ("last-cell", last)]
    }

    fn stress(&mut self, game: &mut Minesweeper) {
        stress::hold(self, game);
    }
}
