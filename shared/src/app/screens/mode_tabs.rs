//! The tabs by which the title and the records pick a mode.

use crate::app::session::{Choice, Selection};
use crate::app::strings;
use crate::draw::{Rect, TextStyle, centered, inset};
use crate::sim::math::{Vec2, vec2};
use crate::ui::{Text, Ui};

const ROW_HEIGHT: f32 = 44.0;
const NARROWEST_TAB: f32 = 80.0;

/// The last is for the tick box, if any mode has a tick box.
pub fn cells(selection: Selection) -> usize {
    selection.tabs().count() + usize::from(selection.has_tick_box())
}

fn rows(selection: Selection, width: f32) -> usize {
    (cells(selection) as f32 * NARROWEST_TAB / width)
        .ceil()
        .min(2.0) as usize
}

/// Each cell's place. A tick box that is the odd one out joins the second row, whose cells then
/// share the room by the length of their words.
fn places(ui: &mut Ui, area: Rect, selection: Selection) -> Vec<Rect> {
    let count = cells(selection);
    let rows = rows(selection, area.w);
    if count.is_multiple_of(rows) || !selection.has_tick_box() {
        return ui.tab_bar(area, count, rows).collect();
    }
    let mut places = Vec::from_iter(ui.tab_bar(area, count - 1, rows).take(count / 2));
    let mut widths = Vec::new();
    let width_of = |text: Text| ui.canvas.text_width(text.get(), TextStyle::display(17.0));
    for choice in selection.tabs().skip(count / 2) {
        widths.push(width_of(name_of(choice)) + 14.0);
    }
    widths.extend(tick_label(selection).map(|label| width_of(label) + 34.0));
    let scale = (area.w - 8.0) / widths.iter().sum::<f32>();
    let mut x = area.x + 4.0;
    for width in widths {
        places.push(Rect::new(x, area.center().y, width * scale, area.h / 2.0));
        x += width * scale;
    }
    places
}

pub fn name_of(choice: Choice) -> Text {
    match choice {
        Choice::Mode(mode) => mode.name,
        Choice::Daily => strings::DAILY,
    }
}

pub fn tick_label(selection: Selection) -> Option<Text> {
    let twin = selection.twin_of(selection.mode)?;
    selection.mode.tick_box.or(twin.tick_box)
}

pub fn height(selection: Selection, width: f32) -> f32 {
    rows(selection, width) as f32 * ROW_HEIGHT
}

/// Returns a new choice. Those that are `marked` get a dot.
pub fn draw(
    ui: &mut Ui,
    area: Rect,
    id: &'static str,
    selection: Selection,
    marked: &[Choice],
) -> Option<Choice> {
    let mut cells = places(ui, area, selection).into_iter();
    let mut picked = None;
    for ((index, choice), cell) in selection.tabs().enumerate().zip(&mut cells) {
        if ui.tab(
            cell,
            (id, index).into(),
            name_of(choice).get(),
            choice == selection.choice,
        ) {
            picked = Some(choice);
        }
        if marked.contains(&choice) {
            draw_dot(ui, cell);
        }
    }
    let ticked = cells.next().and_then(|cell| tick_box(ui, cell, selection));
    picked.or(ticked)
}

pub fn draw_dot(ui: &mut Ui, cell: Rect) {
    let dot = centered(vec2(cell.right() - 7.0, cell.y + 8.0), Vec2::splat(12.0));
    ui.canvas.round_rect(dot, 6.0, ui.theme.well);
    ui.canvas.round_rect(inset(dot, 2.0), 4.0, ui.theme.accent);
}

fn tick_box(ui: &mut Ui, cell: Rect, selection: Selection) -> Option<Choice> {
    let twin = selection.twin_of(selection.mode)?;
    let is_ticked = selection.mode.tick_box.is_some();
    let is_pressed = ui.tab_tick(cell, "variant", tick_label(selection)?.get(), is_ticked);
    is_pressed.then_some(Choice::Mode(twin))
}
