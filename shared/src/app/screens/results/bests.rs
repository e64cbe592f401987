//! The personal bests beside the results.

use crate::app::strings;
use crate::draw::{Rect, TextStyle, centered};
use crate::sim::math::{Vec2, vec2};
use crate::ui::Ui;
use crate::ui::layout::{GAP, cut_left, cut_top};

/// Draws the personal bests in a panel of their own. Returns the place of the results' panel.
pub fn beside_bests(ui: &mut Ui, size: Vec2, bests: &[(String, String)]) -> Rect {
    const ROW: f32 = 56.0;
    const FRAME: f32 = 62.0;
    if bests.is_empty() {
        return ui.middle(size);
    }
    let wide = ui.canvas.viewport().is_wide();
    let columns = if wide && bests.len() <= 10 { 2 } else { 3 };
    let height = FRAME + ROW * bests.len().div_ceil(columns) as f32;
    let mut whole = ui.middle(
        size + if wide {
            vec2(270.0, 0.0)
        } else {
            vec2(0.0, height + GAP)
        },
    );
    let own = if wide {
        cut_left(&mut whole, size.x)
    } else {
        cut_top(&mut whole, size.y)
    };
    let mut area = ui.panel_at(centered(whole.center(), vec2(whole.w, height.min(whole.h))));
    let heading = TextStyle::display(20.0)
        .color(ui.theme.emphasis)
        .fit(area.w);
    ui.canvas.text(
        strings::PERSONAL_BESTS.get(),
        cut_top(&mut area, 26.0).center(),
        heading,
    );
    for row in bests.chunks(columns).take(((area.h + 7.0) / ROW) as usize) {
        ui.figures(
            Rect {
                h: ROW - 6.0,
                ..area
            },
            row,
        );
        area.y += ROW;
    }
    own
}
