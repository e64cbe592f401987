//! The map: the lessons, the puzzles of the chosen one, and the deck.

use super::examples::Example;
use super::lesson::{LessonScreen, Student};
use super::little_board::LittleBoard;
use super::{deck, stars, strings, words};
use crate::rules::academy::lessons::{PUZZLES, PUZZLES_PER_LESSON};
use crate::rules::academy::{Lesson, MAX_STARS, stars_name};
use crate::rules::modes::{ACADEMY, PUZZLE};
use shared::app::{Command, Game, Screen, ScreenContext};
use shared::draw::{Align, Rect, TextStyle, centered, inset};
use shared::sim::math::{Vec2, vec2};
use shared::ui::layout::{cut_bottom, cut_left};
use shared::ui::{Button, Ui, icons};
use std::ops::Range;

/// Between two lessons or two puzzles.
const SPACING: f32 = 8.0;
/// A lesson's card that is lower than this has its picture beside its name, and not above.
const TALL_CARD: f32 = 84.0;

#[derive(Default)]
pub struct Map {
    /// Until the player picks one, it is that of the puzzle that Start would play.
    lesson: Option<Lesson>,
}

impl Map {
    pub fn open<G: Student>() -> Box<dyn Screen<G>> {
        Box::<Self>::default()
    }
}

impl<G: Student> Screen<G> for Map {
    fn name(&self) -> &'static str {
        "map"
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let picked = cx.picked(&ACADEMY, &PUZZLE);
        let lesson = self.lesson.unwrap_or(Lesson::of(picked));
        let is_wide = ui.canvas.viewport().is_wide();
        let mut area = ui.panel(match is_wide {
            true => vec2(760.0, 530.0),
            false => vec2(420.0, 780.0),
        });
        let is_low = area.h < if is_wide { 400.0 } else { 620.0 };
        let corner = vec2(area.right() - 40.0, area.y + 22.0);
        let goes_back = ui.header(&mut area, ACADEMY.name);
        draw_total(ui, corner, 15.0, 0..PUZZLES, cx);

        let deck_row = cut_bottom(&mut area, 48.0);
        let height = if is_low { 52.0 } else { 64.0 };
        let mut puzzles = cut_bottom(
            &mut area,
            if is_wide {
                height
            } else {
                2.0 * height + SPACING
            },
        );
        let watch = match is_wide {
            true => cut_left(&mut puzzles, (area.w + SPACING) / 4.0 - SPACING),
            false => cut_bottom(&mut area, 48.0),
        };
        for (index, each) in Lesson::ALL.into_iter().enumerate() {
            let card = cell(area, index, if is_wide { (4, 2) } else { (2, 4) });
            if draw_card(ui, card, each, each == lesson, cx) {
                self.lesson = Some(each);
            }
        }
        let label = strings::WATCH.with(lesson as usize + 1);
        let mut command = None;
        if ui.button(watch, Button::new("watch", &label).icon(&icons::WATCH)) {
            command = LessonScreen::open(lesson);
        }
        let suggested = suggested(lesson, picked, cx);
        for (place, puzzle) in lesson.puzzles().enumerate() {
            let area = cell(
                puzzles,
                place,
                if is_wide {
                    (PUZZLES_PER_LESSON, 1)
                } else {
                    (3, 2)
                },
            );
            if draw_puzzle(ui, area, puzzle, puzzle == suggested, cx) {
                cx.pick(&ACADEMY, &PUZZLE, puzzle);
                command = Some(Command::Start(&ACADEMY, Vec::new()));
            }
        }
        let from_deck = draw_deck(ui, deck_row, cx);
        command.or(from_deck).or(goes_back.then_some(Command::Pop))
    }
}

/// One of so many columns and rows, in reading order.
fn cell(area: Rect, index: usize, (columns, rows): (usize, usize)) -> Rect {
    let step = (area.size() + SPACING) / vec2(columns as f32, rows as f32);
    let corner = area.point() + step * vec2((index % columns) as f32, (index / columns) as f32);
    Rect::new(corner.x, corner.y, step.x - SPACING, step.y - SPACING)
}

fn stars_of<G: Game>(puzzle: usize, cx: &ScreenContext<G>) -> u32 {
    let best = cx.personal_bests().get(&stars_name(puzzle));
    best.unwrap_or(0).min(MAX_STARS.into()) as u32
}

/// The one that Start would play, or in another lesson the first that is not solved.
fn suggested<G: Game>(lesson: Lesson, picked: usize, cx: &ScreenContext<G>) -> usize {
    if Lesson::of(picked) == lesson {
        return picked;
    }
    let unsolved = lesson.puzzles().find(|&puzzle| stars_of(puzzle, cx) == 0);
    unsolved.unwrap_or(lesson.puzzles().start)
}

/// A star, and how many of those of `puzzles` have been earned.
fn draw_total<G: Game>(
    ui: &mut Ui,
    center: Vec2,
    size: f32,
    puzzles: Range<usize>,
    cx: &ScreenContext<G>,
) {
    let all = puzzles.len() as u32 * MAX_STARS;
    let earned: u32 = puzzles.map(|puzzle| stars_of(puzzle, cx)).sum();
    let text = format!("{earned}/{all}");
    let style = TextStyle::display(size)
        .color(ui.theme.text)
        .align(Align::Left);
    let left = center - vec2((ui.canvas.text_width(&text, style) + size * 1.3) / 2.0, 0.0);
    stars::draw_one(
        ui.canvas,
        ui.theme.text,
        left + vec2(size / 2.0, 0.0),
        size * 1.1,
        true,
    );
    ui.canvas.text(&text, left + vec2(size * 1.3, 0.0), style);
}

fn draw_card<G: Game>(
    ui: &mut Ui,
    area: Rect,
    lesson: Lesson,
    is_chosen: bool,
    cx: &ScreenContext<G>,
) -> bool {
    let is_pressed = ui.button(area, Button::new(("lesson", lesson as usize + 1), ""));
    if is_chosen {
        ui.canvas
            .round_outline(inset(area, -1.0), 15.0, 4.0, ui.theme.emphasis);
    }
    let mut face = inset(
        Rect {
            h: area.h - 4.0,
            ..area
        },
        6.0,
    );
    let label = match area.h < TALL_CARD {
        true => {
            let picture = cut_left(&mut face, area.w * 0.33);
            let label = Rect {
                x: face.x - 6.0,
                w: face.w + 6.0,
                ..face
            };
            face = picture;
            label
        }
        false => {
            face.h -= 36.0;
            Rect {
                y: face.bottom() + 2.0,
                h: 34.0,
                ..face
            }
        }
    };
    let example = Example::of(lesson);
    if let (Some(puzzle), Some(beat)) = (example.puzzle(), example.pictured()) {
        let board = LittleBoard {
            field: &puzzle.field,
            columns: example.columns.clone(),
            rows: example.rows,
            theme: ui.theme,
            marks: beat.marks,
            marks_before: beat.marks,
            age: 0.0,
            is_thumbnail: true,
        };
        board.draw(
            ui.canvas,
            centered(face.center(), face.size().min(vec2(140.0, 84.0))),
        );
    }
    let style = TextStyle::display(17.0).color(ui.theme.text).fit(label.w);
    ui.canvas
        .text(lesson.name().get(), label.center() - vec2(0.0, 8.0), style);
    draw_total(
        ui,
        label.center() + vec2(0.0, 10.0),
        12.0,
        lesson.puzzles(),
        cx,
    );
    is_pressed
}

fn draw_puzzle<G: Game>(
    ui: &mut Ui,
    area: Rect,
    puzzle: usize,
    is_suggested: bool,
    cx: &ScreenContext<G>,
) -> bool {
    let button = Button::new(("puzzle", puzzle + 1), "");
    let is_pressed = ui.button(
        area,
        if is_suggested {
            button.primary()
        } else {
            button
        },
    );
    let ink = if is_suggested {
        ui.theme.ink
    } else {
        ui.theme.text
    };
    let at = |down: f32| vec2(area.center().x, area.y + area.h * down);
    let style = TextStyle::display(area.h * 0.38).color(ink);
    ui.canvas.text(PUZZLE.values[puzzle].id, at(0.29), style);
    stars::draw_row(ui.canvas, ink, at(0.67), area.h * 0.3, stars_of(puzzle, cx));
    is_pressed
}

fn draw_deck<G: Student>(ui: &mut Ui, area: Rect, cx: &ScreenContext<G>) -> Option<Command<G>> {
    let Some(card) = deck::next_card(cx).or(cx.deck().first()) else {
        let text = &strings::NO_CARDS.with(strings::EMPTY_DECK.get());
        let style = TextStyle::body(14.0).color(ui.theme.faint);
        let ground = ui.theme.well.with_alpha(0.5);
        ui.canvas.round_rect(area, 14.0, ground);
        let room = centered(area.center(), area.size() - vec2(20.0, 4.0));
        words::draw(ui.canvas, text, room, style);
        return None;
    };
    let label = strings::DECK_COUNT.with(cx.deck().len());
    let is_pressed = ui.button(area, Button::new("deck", &label).icon(&icons::PLAY));
    is_pressed.then(|| deck::serve(card))
}
