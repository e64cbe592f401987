//! How Minesweeper looks, sounds and is controlled.

mod academy;
mod animations;
mod backdrop;
mod camera;
mod caption;
mod controller;
mod controls;
mod custom;
mod guide;
#[cfg(test)]
mod hint_tests;
mod hints;
mod history;
mod hud;
mod logo;
mod marks;
mod meadow;
mod move_queue;
mod music;
mod overlays;
mod overview;
mod palette;
mod renderer;
mod screen_layout;
#[cfg(test)]
mod second_chance_tests;
mod skins;
mod sounds;
mod stress;
mod strings;
#[cfg(test)]
mod tests;

mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

use crate::rules::ruleset::BOARDS;
use crate::rules::{Event, Input, Minesweeper, Phase, modes};
use crate::solver::Role;
use crate::{Sapper, tools};
use academy::correction::Correction;
use academy::{Student, Tutor};
use animations::Animations;
use camera::Camera;
use controller::{InputSettings, PlayerController};
use custom::CustomBoard;
use hints::Hints;
use hints::card::Press;
use hud::Hud;
use overview::Overview;
use renderer::BoardRenderer;
use screen_layout::ScreenLayout;
use shared::app::{
    Campaign, Chapter, Context, Frame, Game, HistoryPage, LevelFile, ModeTab, ReadNamed,
    ScreenEntry, SecondChance, Setting, Shortcut, Skin, Timing, Tool,
};
use shared::audio::{Audio, Song, Sound};
use shared::draw::{Canvas, Rect, Sprite, Viewport};
use shared::input::{Action, Controls, Signal, TouchControl};
use shared::sim::math::Vec2;
use shared::sim::{Day, Outcome, Rules, TICK_RATE};
use shared::ui::{Hotspot, Text, Theme, Ui};

const BEGINNER_NO_GUESS: usize = BOARDS.len();

/// The state that only affects what is shown, and never the rules.
#[derive(Default)]
pub struct View {
    screen: ScreenLayout,
    camera: Camera,
    controller: PlayerController,
    animations: Animations,
    hints: Hints,
    face: Hotspot,
    tutor: Tutor,
}

impl Student for View {
    fn tutor(&mut self) -> &mut Tutor {
        &mut self.tutor
    }
}

impl View {
    /// The cursor would pass for one of a step's marks, so it hides until there is a cell to open.
    fn follow_the_step(&mut self, controls: &Controls) {
        if let Some(step) = self.hints.new_step() {
            let safe = step.cells_of(Role::Safe).first().copied();
            let controller = &mut self.controller;
            let has_only_keys = controls.is_keyboard() && controller.mouse.is_none();
            controller.using_keys = safe.is_some() && (has_only_keys || controls.is_pad());
            controller.cursor = safe.unwrap_or(controller.cursor);
        }
    }

    /// A hint takes its place.
    fn correction<'a>(&self, game: &'a Minesweeper, alpha: f32) -> Option<Correction<'a>> {
        let age = (self.animations).since(self.animations.mistake_at, alpha);
        let is_replaced = self.hints.is_showing(game) || self.hints.is_newer_than_the_mistake;
        Correction::of(game, age).filter(|_| !is_replaced)
    }

    fn press_hint(&mut self, press: Press, game: &Minesweeper, now: f64) {
        if self.hints.press(press, game, now) {
            self.controller.request_hint();
        }
    }
}

impl Game for View {
    type Rules = Minesweeper;
    type Pilot = Sapper;

    const TITLE: Text = strings::TITLE;
    const SCREENS: &'static [ScreenEntry<Self>] = &[ScreenEntry::setup(&modes::CUSTOM, |mode| {
        Box::new(CustomBoard { mode })
    })];
    const SECOND_CHANCES: &'static [SecondChance<Minesweeper>] = &[
        SecondChance {
            id: "go-back",
            label: strings::hints::GO_BACK,
            ticks: |game| Some(game.second_chances()?.0),
        },
        SecondChance {
            id: "same-board",
            label: strings::hints::SAME_BOARD,
            ticks: |game| Some(game.second_chances()?.1),
        },
    ];
    const CAMPAIGN: Option<Campaign<Self>> = Some(academy::campaign());
    const DAILY_NOTE: Option<fn(Day) -> String> = Some(caption::daily_note);
    const HISTORY: Option<HistoryPage<Self>> = Some(history::page());
    const DEMO_MODE: Option<usize> = Some(BEGINNER_NO_GUESS);
    const DEMO_HEAD_START: u32 = TICK_RATE;
    const THEME: Theme = palette::DARK_THEME;
    const LIGHT_THEME: Option<&'static Theme> = Some(&palette::LIGHT_THEME);
    const ICON: &'static Sprite = &art::ICON;
    const GLYPHS: &'static [u8] = art::GLYPHS;
    const MODE_TABS: &'static [ModeTab] = &[
        ModeTab::new(&modes::BEGINNER, &art::LOGO_NUMBER),
        ModeTab::new(&modes::INTERMEDIATE, &art::LOGO_FLAG),
        ModeTab::new(&modes::EXPERT, &art::LOGO_MINE),
        ModeTab::new(&modes::CUSTOM, &art::TIP_ZOOM),
        ModeTab::new(&modes::ACADEMY, &art::CAP)
            .chapter(3)
            .marked_new(),
    ];
    const GUIDE: &'static [Chapter] = guide::GUIDE;
    const ACTIONS: &'static [&'static Action] = controls::ACTIONS;
    const SHORTCUTS: &'static [(&'static Action, Shortcut)] = controls::SHORTCUTS;
    const SETTINGS: &'static [&'static Setting] = controls::SETTINGS;
    const LEVEL_FILE: Option<LevelFile> = Some(tools::BOARD_FILE);
    const LEVEL_READER: Option<ReadNamed> = Some(tools::board_content);
    const TOOLS: &'static [Tool] = tools::ALL;
    const TOUCH: &'static [TouchControl] = controls::TOUCH;
    const SOUNDS: &'static [&'static Sound] = sounds::ALL;
    const SONGS: &'static [&'static Song] = &[&music::MEADOW];
    const SKINS: &'static [&'static Skin] = skins::ALL;
    const TIMING: Timing = Timing::RealTime;

    fn reset(&mut self, game: &Minesweeper) {
        self.camera.snap_to(game.spec.grid);
        self.controller.reset(game.spec.grid);
        if let Some(&cell) = game.just_opened.first() {
            self.camera.start_on(cell);
            self.controller.cursor = cell;
        }
        self.animations = Animations::new(game);
        self.hints = Hints::new(game);
        self.screen.snap();
        self.tutor.reset(game);
    }

    fn listen(&mut self, game: &Minesweeper, signals: &[Signal], context: &mut Context) {
        // Drop moves made during a long generation, since the player could not see the board.
        let is_waiting = matches!(game.phase, Phase::Generating { ticks, .. } if ticks > 15);
        self.controller.settings = InputSettings {
            can_move: context.in_control && !is_waiting,
            flagging: context.controls.latched(&controls::FLAGGING),
            long_press: context.setting(&controls::LONG_PRESS) as f32 / 1000.0,
            one_click_chord: context.setting(&controls::ONE_CLICK_CHORD) == 1,
            question_marks: context.setting(&controls::QUESTION_MARKS) == 1,
        };
        // Someone who has come through the menus by key must see the cursor before the first move.
        let has_only_keys = context.controls.is_keyboard() && self.controller.mouse.is_none();
        self.controller.using_keys |= context.in_control
            && self.hints.step().is_none()
            && (context.controls.is_pad() || has_only_keys && !game.has_begun());
        let mut timed = Vec::new();
        for (index, &signal) in signals.iter().enumerate() {
            let time = context.time_of(index);
            match self.hints.press_of(signal).filter(|_| context.in_control) {
                Some(press) => self.press_hint(press, game, time),
                None => timed.push((signal, time)),
            }
        }
        let has_pressed_long = self.controller.handle_signals(
            timed.into_iter(),
            context.now(),
            context.dt,
            game,
            &mut self.camera,
        );
        if has_pressed_long && context.setting(&controls::BUZZ) == 1 {
            context.vibrate();
        }
    }

    fn dismiss(&mut self) -> bool {
        self.hints.dismiss()
    }

    fn input(&mut self, game: &Minesweeper, _: &Controls, _: &Viewport) -> Input {
        self.controller.next_move(game)
    }

    fn react(&mut self, game: &Minesweeper, events: &[Event], audio: &mut Audio) {
        self.animations.tick(audio);
        for &event in events {
            self.animations.on_event(game, event);
            self.hints.on_event(game, event);
        }
        sounds::play(game, events, audio);
    }

    fn draw(&mut self, game: &Minesweeper, frame: &Frame, canvas: &mut Canvas) {
        let viewport = canvas.viewport();
        let dt = frame.dt;
        self.hints.is_assisted = frame.is_assisted;
        self.hints.is_players = frame.is_player_run;
        // The analysis of a loss waits until the mines have exploded.
        if !self.animations.is_exploding() && !frame.paused {
            self.follow_the_step(frame.controls);
            self.hints.update(game, dt);
            self.camera.show(&self.hints.cells(game));
        }
        if game.outcome() != Outcome::Unfinished {
            self.camera.end_game();
        }
        let has_results = frame.covered.is_some() && game.outcome() != Outcome::Unfinished;
        // Beside a puzzle there must be room for its goal, and for the answer to a mistake.
        let has_words_beside = game.exercise.is_some() && self.screen.is_low_screen;
        let has_card = (self.hints.has_room || has_words_beside) && !has_results;
        self.screen.arrange(&viewport, frame, has_card, dt);
        self.camera
            .update(self.screen.board_area, &viewport, frame.demo, dt);
        if let Some(cell) = self.animations.last_move
            && !frame.is_player_run
            && game.outcome() == Outcome::Unfinished
        {
            self.camera.watch(cell);
        }
        self.screen.place_hud(self.camera.tray());
        let camera = &self.camera;
        let palette = skins::palette(frame);
        // The overview gives way to a hint's card.
        let overview = Overview::place(camera, self.screen.board_area, &viewport, frame)
            .filter(|_| !self.hints.is_showing(game) && self.hints.note(game).is_none());
        self.controller.overview = overview;
        let board = BoardRenderer {
            game,
            frame,
            camera,
            palette,
            tiles: skins::Tiles::of(frame),
            animations: &self.animations,
            controller: &self.controller,
            dims_satisfied: frame.setting(&controls::DIM_SATISFIED) == 1
                && self.hints.advice().is_none(),
        };
        board.draw(canvas, &|canvas| {
            if let Some(correction) = self.correction(game, frame.alpha) {
                correction.draw_on_the_board(canvas, &board);
            }
            overlays::draw(canvas, &board, &self.hints)
        });
        if let Some(overview) = overview {
            overlays::draw_overview(canvas, &board, overview);
            self.screen.message = overview.leaves(self.screen.message);
        }
        overlays::draw_long_press(canvas, &board);
        board.draw_slide(canvas);
        if self.screen.behind_menu {
            canvas.faded(0.7, |canvas| canvas.rect(viewport.area, palette.backdrop));
        }
    }

    fn draw_hud(&self, game: &Minesweeper, frame: &Frame, canvas: &mut Canvas) {
        Hud {
            game,
            frame,
            screen: &self.screen,
            camera: &self.camera,
            controller: &self.controller,
            animations: &self.animations,
            hints: &self.hints,
            face: &self.face,
            correction: self.correction(game, frame.alpha),
        }
        .draw(canvas);
    }

    fn draw_buttons(&mut self, game: &Minesweeper, ui: &mut Ui, context: &mut Context) {
        self.face = ui.hotspot(self.screen.face, "face");
        if self.face.pressed {
            context.restart();
        }
        // After a loss, the bulb steps through the reasons for the move that was missed.
        let has_reasons = game.outcome() == Outcome::Lost && self.hints.step_count() > 1;
        if !context.in_control && !has_reasons {
            return;
        }
        let bulb = self.screen.hint_button;
        let is_pressed = ui.icon_button(bulb, "hint", &art::BULB);
        if has_reasons {
            ui.canvas.ring(bulb.center(), 22.0, 3.0, 1.0, palette::GOLD);
        }
        let card = self.hints.card(game);
        let on_card = card.and_then(|card| card.buttons(ui, self.screen.card));
        if let Some(press) = on_card.or(is_pressed.then_some(Press::Bulb)) {
            self.press_hint(press, game, context.now());
        }
    }

    fn figures(game: &Minesweeper) -> Vec<(Text, String)> {
        hud::figures(game)
    }

    fn remark(&self, game: &Minesweeper) -> Option<String> {
        (game.outcome() == Outcome::Lost).then(|| self.hints.explain_loss(game))
    }

    /// A loss has its verdict in `remark`.
    fn ending(game: &Minesweeper) -> Option<String> {
        (game.outcome() == Outcome::Won).then(|| strings::CLEARED.get().into())
    }

    fn results_area(viewport: &Viewport) -> Option<Rect> {
        Some(screen_layout::results(viewport))
    }

    fn draw_logo(canvas: &mut Canvas, area: Rect, time: f32) {
        logo::draw(canvas, area, time);
    }

    fn music(_: Option<&Minesweeper>) -> Option<&'static Song> {
        Some(&music::MEADOW)
    }

    /// Only what the player can see, for music must give no hint.
    fn danger(game: &Minesweeper) -> f32 {
        game.field.opened as f32 / (game.spec.grid.area() - game.spec.mines) as f32
    }

    fn offers(game: &Minesweeper, _flagging: &Action) -> bool {
        game.outcome() == Outcome::Unfinished
    }

    fn stays_still(&self, game: &Minesweeper) -> Option<f32> {
        let busy = matches!(game.phase, Phase::Generating { .. })
            || self.controller.is_busy()
            || self.hints.is_busy();
        let until_next_second = (TICK_RATE - game.ticks % TICK_RATE) as f32 / TICK_RATE as f32;
        (!busy && self.animations.is_idle() && self.camera.is_settled())
            .then_some(until_next_second)
    }

    fn landmarks(&self) -> Vec<(&'static str, Vec2)> {
        let (first, last) = self.camera.corners();
        let mut landmarks = vec![("first-cell", first), ("last-cell", last)];
        let cursor = self.camera.center_of(self.controller.cursor);
        landmarks.extend(self.controller.using_keys.then_some(("cursor", cursor)));
        let overview = self.controller.overview;
        landmarks.extend(overview.map(|it| ("overview", it.plate.center())));
        landmarks
    }

    fn stress(&mut self, game: &mut Minesweeper) {
        if game.spec.grid != stress::GRID {
            *game = stress::game();
            self.reset(game);
        }
        stress::pan(
            &mut self.camera,
            self.screen.board_area.center(),
            game.ticks,
        );
    }
}
