//! Where the parts of the title stand.

use super::mode_tabs;
use crate::app::saves::Saves;
use crate::app::session::Selection;
use crate::draw::{Rect, Viewport, centered};
use crate::sim::math::vec2;

pub const BEST_HEIGHT: f32 = 32.0;
pub const NOTE_HEIGHT: f32 = 30.0;

/// Where the logo and the menu stand: on a wide screen, on either side of the demo.
pub fn logo_and_menu(viewport: &Viewport, selection: Selection, resumable: bool) -> (Rect, Rect) {
    let safe = viewport.safe;
    let side = (viewport.safe.w * 0.36).clamp(300.0, 420.0);
    // Two rows of tabs have longer names to fit.
    let extra = mode_tabs::height(selection, 270.0) - 44.0;
    let width = if viewport.is_wide() {
        (270.0 + extra).min(side - 16.0)
    } else {
        290.0 + extra
    };
    // At that width they may fit in one row after all.
    let extra = mode_tabs::height(selection, width) - 44.0;
    let size = vec2(width, extra + if resumable { 292.0 } else { 234.0 });
    if viewport.is_wide() {
        let reach = vec2(((safe.w - side) / 2.0 - safe.w * 0.01).min(400.0), 0.0);
        let logo = centered(
            safe.center() - reach - vec2(0.0, 16.0),
            vec2(side - 24.0, safe.h * 0.56),
        );
        (logo, centered(safe.center() + reach, size))
    } else {
        let menu = centered(
            vec2(
                safe.center().x,
                safe.bottom() - safe.h * 0.045 - size.y / 2.0,
            ),
            size,
        );
        let top = safe.y + 56.0;
        let room = menu.y - top - 40.0 - NOTE_HEIGHT;
        let size = vec2(
            (safe.w - 36.0).min(420.0),
            (room * 0.52).clamp(190.0, 270.0).min(room),
        );
        (
            centered(vec2(safe.center().x, top + size.y / 2.0), size),
            menu,
        )
    }
}

/// The room that the logo and the menu leave between them.
pub fn showcase(viewport: &Viewport, selection: Selection, saves: &Saves) -> Rect {
    let (logo, menu) = logo_and_menu(viewport, selection, saves.offered_run().is_some());
    if viewport.is_wide() {
        Rect {
            x: logo.right(),
            w: menu.x - logo.right(),
            ..viewport.safe
        }
    } else {
        let y = logo.bottom() + BEST_HEIGHT;
        Rect {
            y,
            h: menu.y - NOTE_HEIGHT - y,
            ..viewport.safe
        }
    }
}
