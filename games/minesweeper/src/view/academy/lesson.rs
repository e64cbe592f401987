//! The animation with which a lesson opens. It waits for the reader after each sentence.

use super::examples::Example;
use super::little_board::LittleBoard;
use super::{strings, words};
use crate::rules::Minesweeper;
use crate::rules::academy::{Lesson, Puzzle};
use crate::view::controls::{FLAG, OPEN};
use crate::view::palette::Palette;
use crate::view::{art, sounds};
use shared::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent};
use shared::draw::{Rect, TextStyle, Viewport, centered};
use shared::input::Controls;
use shared::sim::math::vec2;
use shared::ui::layout::{cut_bottom, cut_left, cut_right, cut_top};
use shared::ui::{Button, Ui, ease, icons};

/// Every beat has come to rest by then.
const BEAT_SECONDS: f32 = 2.0;
/// The second half of a double click turns no page.
const MIN_READING_SECONDS: f32 = 0.3;
const COUNTER_HEIGHT: f32 = 32.0;

/// Remembers the lesson that has just been watched, so that a restart does not show it again.
#[derive(Default)]
pub struct Tutor {
    watched: Option<Lesson>,
}

/// A view that has a tutor.
pub trait Student: Game<Rules = Minesweeper> {
    fn tutor(&mut self) -> &mut Tutor;
}

impl Tutor {
    /// Forgets the lesson once the player has left it.
    pub fn reset(&mut self, game: &Minesweeper) {
        let lesson = puzzle_of(game).map(Lesson::of);
        self.watched = self.watched.filter(|&watched| Some(watched) == lesson);
    }
}

pub fn puzzle_of(game: &Minesweeper) -> Option<usize> {
    game.exercise.as_ref()?.puzzle()
}

/// Such as `Lesson 2: 1-1`.
pub fn title(lesson: Lesson) -> String {
    strings::NAMED_LESSON.with_each(&[&(lesson as usize + 1), &lesson.name().get()])
}

pub fn intro<G: Student>(cx: &mut ScreenContext<G>) -> Option<Command<G>> {
    let puzzle = puzzle_of(cx.rules)?;
    let lesson = Lesson::of(puzzle);
    let is_due = puzzle == lesson.puzzles().start && cx.view.tutor().watched != Some(lesson);
    LessonScreen::open(lesson).filter(|_| is_due)
}

pub struct LessonScreen {
    lesson: Lesson,
    board: Puzzle,
    beat: usize,
    marks_before: &'static str,
    /// Of the beat, in seconds.
    age: f32,
}

impl LessonScreen {
    pub fn open<G: Student>(lesson: Lesson) -> Option<Command<G>> {
        Some(Command::push(Self {
            lesson,
            board: Example::of(lesson).puzzle()?,
            beat: 0,
            marks_before: "",
            age: 0.0,
        }))
    }

    fn draw_board<G: Game>(&self, ui: &mut Ui, mut area: Rect, cx: &ScreenContext<G>) {
        let field = &self.board.field;
        let has_counter = self.board.knows_total;
        if has_counter {
            cut_top(&mut area, COUNTER_HEIGHT);
        }
        let board = LittleBoard {
            field,
            columns: 0..field.grid().width,
            rows: field.grid().height,
            theme: ui.theme,
            marks: Example::of(self.lesson).beats[self.beat].marks,
            marks_before: self.marks_before,
            is_thumbnail: false,
            age: if cx.reduced_motion() {
                BEAT_SECONDS
            } else {
                self.age
            },
        };
        let tray = board.draw(ui.canvas, area);
        if has_counter {
            let center = vec2(tray.center().x, tray.y - 8.0 - COUNTER_HEIGHT / 2.0);
            let plate = centered(center, vec2(72.0, COUNTER_HEIGHT));
            ui.canvas
                .round_rect(plate, 12.0, Palette::of(ui.theme).tray);
            ui.canvas.round_outline(plate, 12.0, 2.0, ui.theme.accent);
            ui.canvas.icon(&art::FLAG, center - vec2(14.0, 0.0), 22.0);
            let mines = field.layout.mines().count().to_string();
            let style = TextStyle::display(22.0).color(ui.theme.text);
            ui.canvas.text(&mines, center + vec2(14.0, 0.0), style);
        }
    }

    /// With a dot for each beat under it.
    fn draw_sentence(&self, ui: &mut Ui, mut area: Rect, controls: &Controls) {
        let beats = Example::of(self.lesson).beats;
        let dots = cut_bottom(&mut area, 8.0).center();
        for index in 0..beats.len() {
            let x = (index as f32 - (beats.len() - 1) as f32 / 2.0) * 16.0;
            let (radius, color) = match index == self.beat {
                true => (5.0, ui.theme.emphasis),
                false => (3.0, ui.theme.text.with_alpha(0.3)),
            };
            ui.canvas.disc(dots + vec2(x, 0.0), radius, color);
        }
        let sentence = beats[self.beat].sentence.unwrap_or(match () {
            () if controls.is_touch() => strings::BY_TOUCH,
            () if controls.is_keyboard() || controls.is_pad() => strings::BY_KEYS,
            () => strings::BY_MOUSE,
        });
        let text = sentence.with_each(&[&controls.key_name(&OPEN), &controls.key_name(&FLAG)]);
        let style = TextStyle::body(19.0).color(ui.theme.text);
        let shown = ease::out(self.age / 0.3);
        (ui.canvas).faded(shown, |canvas| words::draw(canvas, &text, area, style));
    }

    fn turn_to<G: Game>(&mut self, beat: usize, cx: &mut ScreenContext<G>) {
        let marks = Example::of(self.lesson).beats[self.beat].marks;
        self.marks_before = if beat > self.beat { marks } else { "" };
        self.beat = beat;
        self.age = 0.0;
        cx.play(&sounds::PAGE);
    }
}

impl<G: Student> Screen<G> for LessonScreen {
    fn name(&self) -> &'static str {
        "lesson"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs::MENU.pause().dimming(0.85).moving_for(BEAT_SECONDS)
    }

    fn handle(&mut self, _: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        cx.view.tutor().watched = Some(self.lesson);
        None
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        self.age += cx.dt.min(0.1);
        let viewport = ui.canvas.viewport();
        let is_low = viewport.is_wide() && viewport.safe.h < 480.0;
        let mut area = ui.panel(match is_low {
            true => vec2(700.0, 340.0),
            false => vec2(540.0, 500.0),
        });
        let heading = cut_top(&mut area, 40.0).center();
        ui.heading(&title(self.lesson), heading, area.w);
        let mut row = cut_bottom(&mut area, 54.0);
        let sentence = match is_low {
            true => cut_right(&mut area, 240.0),
            false => cut_bottom(&mut area, if viewport.is_wide() { 80.0 } else { 122.0 }),
        };
        self.draw_board(ui, area, cx);
        self.draw_sentence(ui, sentence, cx.controls());

        let is_last = self.beat + 1 == Example::of(self.lesson).beats.len();
        let (lesser, main) = match is_last {
            true => (("again", strings::AGAIN), strings::GOT_IT),
            false => (("skip", strings::SKIP), strings::NEXT),
        };
        let lesser = Button::new(lesser.0, lesser.1.get());
        let width = row.w * 0.26;
        let is_lesser = ui.button(cut_left(&mut row, width), lesser);
        let back = cut_left(&mut row, 52.0);
        let previous = Button::new("previous", "").icon(&icons::LEFT);
        let goes_back = ui.button(back, previous.usable(self.beat > 0));
        let goes_on = ui.button(row, Button::new("next", main.get()).primary())
            && self.age > MIN_READING_SECONDS;
        match (is_last, is_lesser, goes_on) {
            (true, _, true) | (false, true, _) => return Some(Command::Pop),
            (true, true, _) => self.turn_to(0, cx),
            (false, _, true) => self.turn_to(self.beat + 1, cx),
            _ if goes_back => self.turn_to(self.beat - 1, cx),
            _ => {}
        }
        None
    }
}
