//! The tabs by which the title and the records pick a mode.

use crate::app::session::{Choice, Selection};
use crate::app::strings;
use crate::draw::{Rect, centered, inset};
use crate::sim::math::{Vec2, vec2};
use crate::ui::Ui;

const ROW_HEIGHT: f32 = 44.0;
const NARROWEST_TAB: f32 = 80.0;

/// The last is for the tick box, if any mode has a tick box.
fn cells(selection: Selection) -> usize {
    selection.tabs().count() + usize::from(selection.has_tick_box())
}

fn rows(selection: Selection, width: f32) -> usize {
    (cells(selection) as f32 * NARROWEST_TAB / width).ceil() as usize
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
    let mut cells = ui.tab_bar(area, cells(selection), rows(selection, area.w));
    let mut picked = None;
    for ((index, choice), cell) in selection.tabs().enumerate().zip(&mut cells) {
        let name = match choice {
            Choice::Mode(mode) => mode.name,
            Choice::Daily => strings::DAILY,
        };
        if ui.tab(
            cell,
            (id, index).into(),
            name.get(),
            choice == selection.choice,
        ) {
            picked = Some(choice);
        }
        if marked.contains(&choice) {
            let dot = centered(vec2(cell.right() - 7.0, cell.y + 8.0), Vec2::splat(12.0));
            ui.canvas.round_rect(dot, 6.0, ui.theme.well);
            ui.canvas.round_rect(inset(dot, 2.0), 4.0, ui.theme.accent);
        }
    }
    let ticked = cells.next().and_then(|cell| tick_box(ui, cell, selection));
    picked.or(ticked)
}

fn tick_box(ui: &mut Ui, cell: Rect, selection: Selection) -> Option<Choice> {
    let own = selection.mode.tick_box;
    let twin = selection.twin_of(selection.mode)?;
    let label = own.or(twin.tick_box)?;
    let is_pressed = ui.tab_tick(cell, "variant", label.get(), own.is_some());
    is_pressed.then_some(Choice::Mode(twin))
}
