//! The Academy's part of the results: the stars, what each is for, and the way on.

use super::lesson::{self, Student};
use super::map::Map;
use super::{deck, stars, strings, words};
use crate::rules::academy::lessons::{PUZZLES, PUZZLES_PER_LESSON};
use crate::rules::academy::{Exercise, Lesson, MAX_STARS};
use crate::rules::modes::{ACADEMY, PUZZLE};
use crate::rules::{Cover, Minesweeper};
use crate::view::art;
use shared::app::{Command, ScreenContext};
use shared::draw::{Rect, TextStyle, centered};
use shared::sim::math::vec2;
use shared::ui::layout::{GAP, cut_bottom, cut_top};
use shared::ui::{Button, Text, Ui, ease, icons};

pub fn draw<G: Student>(
    ui: &mut Ui,
    mut area: Rect,
    cx: &mut ScreenContext<G>,
) -> Option<Command<G>> {
    let exercise = cx.rules.exercise.as_ref()?;
    let is_roomy = area.h > 290.0;
    let onward = cut_bottom(&mut area, if is_roomy { 62.0 } else { 48.0 });
    let heading = match exercise.puzzle() {
        Some(index) => strings::PUZZLE.with(index + 1),
        None => strings::DECK.get().into(),
    };
    let strip = cut_top(&mut area, if is_roomy { 46.0 } else { 24.0 });
    ui.heading(&heading, strip.center(), strip.w);
    if let Some(lesson) = exercise.puzzle().map(Lesson::of).filter(|_| is_roomy) {
        let style = TextStyle::body(15.0).color(ui.theme.faint).fit(area.w);
        let line = cut_top(&mut area, 4.0).center() - vec2(0.0, 4.0);
        ui.canvas.text(&lesson::title(lesson), line, style);
    }
    let remark = remark(cx);
    let style = TextStyle::body(if is_roomy { 16.0 } else { 14.0 }).color(ui.theme.text);
    let spare = area.h - ui.canvas.paragraph_height(&remark, area.w, style) - 2.0 * GAP;
    let row = cut_top(&mut area, spare.clamp(52.0, 104.0));
    draw_stars(ui, row, exercise, cx.reduced_motion());
    let room = centered(area.center(), vec2(area.w, area.h + 8.0));
    words::draw(ui.canvas, &remark, room, style);

    let next = exercise.puzzle().map(|index| index + 1);
    let card = deck::next_card(cx).filter(|_| next.is_none());
    let next = next.filter(|&index| index < PUZZLES);
    let (label, icon) = match (next, card) {
        (Some(index), _) if index % PUZZLES_PER_LESSON == 0 => (strings::NEXT_LESSON, &icons::PLAY),
        (Some(_), _) => (strings::NEXT_PUZZLE, &icons::PLAY),
        (None, Some(_)) => (strings::NEXT_CARD, &icons::PLAY),
        (None, None) => (strings::BACK_TO_LESSONS, &art::CAP_ICON),
    };
    let button = Button::new("next", label.get()).icon(icon).primary();
    ui.button(onward, button).then_some(())?;
    let Some(index) = next else {
        return Some(card.map_or_else(|| Command::Push(Map::open()), deck::serve));
    };
    cx.pick(&ACADEMY, &PUZZLE, index);
    Some(Command::Start(&ACADEMY, Vec::new()))
}

fn draw_stars(ui: &mut Ui, area: Rect, exercise: &Exercise, reduced_motion: bool) {
    let Exercise {
        mistakes,
        has_used_a_hint,
        ..
    } = *exercise;
    let reasons = [
        (true, strings::SOLVED, strings::SOLVED),
        (mistakes == 0, strings::NO_MISTAKE, strings::MISTAKES),
        (!has_used_a_hint, strings::NO_HINT, strings::HINT_USED),
    ];
    let width = (area.w / MAX_STARS as f32).min(100.0);
    let size = (area.h - 20.0).min(66.0);
    for (index, (is_earned, earned, missed)) in reasons.into_iter().enumerate() {
        let x = area.center().x + (index as f32 - 1.0) * width;
        let grown = match is_earned && !reduced_motion {
            true => ease::pop((ui.age - 0.2 * (index + 1) as f32) / 0.35),
            false => 1.0,
        };
        let center = vec2(x, area.center().y - 10.0);
        stars::draw_one(ui.canvas, ui.theme.text, center, size * grown, is_earned);
        let (label, color) = match is_earned {
            true => (earned, ui.theme.text),
            false => (missed, ui.theme.faint),
        };
        let style = TextStyle::body(14.0).color(color).fit(width - 4.0);
        ui.canvas
            .text(&label.with(mistakes), vec2(x, area.bottom() - 8.0), style);
    }
}

/// Why cells are still covered, and how far a card is from being learnt.
fn remark<G: Student>(cx: &ScreenContext<G>) -> String {
    let covered = has_covered_cells(cx.rules).then_some(strings::NOTHING_MORE);
    let Some(text) = deck::card_in_play(cx.rules) else {
        return covered.unwrap_or(strings::ALL_SETTLED).get().into();
    };
    let standing = match cx.deck().iter().find(|card| card.text == text) {
        None => strings::LEARNT,
        Some(card) if card.clean_reviews > 0 => strings::ONCE_MORE,
        Some(_) => strings::TWICE_MORE,
    };
    [covered.map_or("", Text::get), standing.get()]
        .join(" ")
        .trim_start()
        .into()
}

fn has_covered_cells(game: &Minesweeper) -> bool {
    let field = &game.field;
    field
        .grid()
        .cells()
        .any(|cell| field.cover(cell) == Cover::Hidden)
}
