//! Where the parts of the title stand.

use super::{mode_pictures, mode_tabs};
use crate::app::Game;
use crate::app::saves::Saves;
use crate::app::session::Selection;
use crate::draw::{Rect, Viewport, centered};
use crate::sim::math::vec2;
use crate::ui::layout::GAP;

pub const BEST_HEIGHT: f32 = 32.0;
/// With the gap under it.
pub const NOTE_HEIGHT: f32 = 29.0;
pub const MAIN_HEIGHT: f32 = 64.0;
/// Of New Game, under Continue.
pub const SECOND_HEIGHT: f32 = 48.0;
const LAST_ROW_HEIGHT: f32 = 58.0;

pub fn tabs_height<G: Game>(selection: Selection, width: f32) -> f32 {
    match G::MODE_TABS {
        [] => mode_tabs::height(selection, width),
        _ => mode_pictures::height(selection),
    }
}

/// Where the logo and the menu stand: on a wide screen, on either side of the demo.
pub fn logo_and_menu<G: Game>(
    viewport: &Viewport,
    selection: Selection,
    resumable: bool,
) -> (Rect, Rect) {
    let safe = viewport.safe;
    let side = (viewport.safe.w * 0.36).clamp(300.0, 420.0);
    let width = if viewport.is_wide() {
        (side - 16.0).min(316.0)
    } else {
        332.0
    };
    let saved = f32::from(resumable) * (SECOND_HEIGHT + GAP);
    let tabs = NOTE_HEIGHT + tabs_height::<G>(selection, width);
    let size = vec2(
        width,
        saved + tabs + MAIN_HEIGHT + LAST_ROW_HEIGHT + 2.0 * GAP,
    );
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
        let room = menu.y - top - 40.0;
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
pub fn showcase<G: Game>(viewport: &Viewport, selection: Selection, saves: &Saves) -> Rect {
    let (logo, menu) = logo_and_menu::<G>(viewport, selection, saves.offered_run().is_some());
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
            h: menu.y - y,
            ..viewport.safe
        }
    }
}
