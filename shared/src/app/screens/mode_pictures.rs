//! The title's tabs, in a game that has a picture of each mode.

use super::mode_tabs::{self, name_of, tick_label};
use super::parts;
use crate::app::ModeTab;
use crate::app::saves::Saves;
use crate::app::session::{Choice, Selection};
use crate::draw::{Rect, TextStyle, WHITE, centered, inset};
use crate::sim::Day;
use crate::sim::math::vec2;
use crate::store::Attempt;
use crate::ui::Ui;

const MOST_IN_A_ROW: usize = 4;

fn rows(selection: Selection) -> usize {
    1 + usize::from(mode_tabs::cells(selection) > MOST_IN_A_ROW)
}

pub fn height(selection: Selection) -> f32 {
    if rows(selection) == 1 { 64.0 } else { 108.0 }
}

/// A shorter second row is spread over the whole width.
fn places(ui: &mut Ui, area: Rect, selection: Selection) -> Vec<Rect> {
    let count = mode_tabs::cells(selection);
    let mut cells = Vec::from_iter(ui.tab_bar(area, count, rows(selection)));
    let Rect { x: left, w, .. } = cells[0];
    let upper = count.div_ceil(rows(selection));
    for (index, cell) in cells[upper..].iter_mut().enumerate() {
        cell.w = w * upper as f32 / (count - upper) as f32;
        cell.x = left + cell.w * index as f32;
    }
    cells
}

/// Returns a new choice. Those that are `saved` get a dot.
pub fn draw(
    ui: &mut Ui,
    area: Rect,
    tabs: &'static [ModeTab],
    selection: Selection,
    saved: &[Choice],
    saves: &Saves,
) -> Option<Choice> {
    let cells = places(ui, area, selection);
    let mut picked = None;
    let mut badges = Vec::new();
    for ((index, choice), &cell) in selection.tabs().enumerate().zip(&cells) {
        let is_chosen = choice == selection.choice;
        let (is_pressed, frame) = ui.tall_tab(
            cell,
            ("mode", index).into(),
            name_of(choice).get(),
            is_chosen,
        );
        picked = picked.or(is_pressed.then_some(choice));
        match choice {
            Choice::Daily => draw_calendar_leaf(ui, frame, saves.today),
            Choice::Mode(mode) => {
                if let Some(tab) = ModeTab::find(tabs, mode) {
                    ui.canvas.icon(tab.picture, frame.center(), frame.h);
                }
            }
        }
        if saved.contains(&choice) {
            mode_tabs::draw_dot(ui, cell);
        } else if !is_chosen && is_new(choice, tabs, saves) {
            badges.push(vec2(frame.right() + 10.0, cell.y + 9.0));
        }
    }
    // Last, so that the next tab covers none.
    badges.into_iter().for_each(|at| parts::new_badge(ui, at));
    let cell = cells.get(selection.tabs().count());
    picked.or(cell.and_then(|&cell| draw_tick_box(ui, cell, selection)))
}

/// Only someone who has played a daily run is told that there is another.
pub fn is_new(choice: Choice, tabs: &'static [ModeTab], saves: &Saves) -> bool {
    match choice {
        Choice::Mode(mode) => ModeTab::find(tabs, mode).is_some_and(|tab| tab.is_unseen(saves)),
        Choice::Daily => saves.attempt == Attempt::Unused && saves.calendar.best_streak() > 0,
    }
}

fn draw_calendar_leaf(ui: &mut Ui, frame: Rect, today: Day) {
    let leaf = centered(frame.center(), frame.size() * 0.82);
    let ink = ui.theme.ink;
    ui.canvas.round_rect(inset(leaf, -1.5), 6.0, ink);
    ui.canvas.round_rect(leaf, 4.5, ui.theme.accent);
    let page = Rect::new(leaf.x, leaf.y + leaf.h * 0.26, leaf.w, leaf.h * 0.74);
    ui.canvas.round_rect(page, 3.0, WHITE);
    let style = TextStyle::display(page.h * 0.92).color(ink);
    let date = today.date().2.to_string();
    ui.canvas
        .unmarked(|canvas| canvas.text(&date, page.center(), style));
}

/// It is faint while it has no bearing on what Start would play.
fn draw_tick_box(ui: &mut Ui, cell: Rect, selection: Selection) -> Option<Choice> {
    let twin = selection.twin_of(selection.mode)?;
    let applies = selection.choice == Choice::Mode(selection.mode);
    let label = tick_label(selection)?.get();
    let (is_pressed, frame) = ui.tall_tab(cell, "variant".into(), label, false);
    ui.tick_box(frame.center(), selection.mode.tick_box.is_some());
    if !applies {
        let veil = ui.theme.well.with_alpha(0.6);
        (ui.canvas).unmarked(|canvas| canvas.round_rect(inset(cell, 3.0), 10.0, veil));
    }
    is_pressed.then_some(Choice::Mode(twin))
}
