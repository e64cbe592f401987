//! Where the board and the parts of the HUD lie, on a screen of any shape.

use shared::app::Frame;
use shared::draw::{Rect, Viewport, centered, inset};
use shared::sim::math::{Vec2, lerp, progress, vec2};
use shared::ui::{ease, hud};

const FACE: f32 = 56.0;
/// The strip above the board, the one below it, and the columns that stand in for both on a low
/// screen.
const TOP: f32 = 70.0;
const BOTTOM: f32 = 50.0;
const RAIL: f32 = 96.0;
const NARROWEST_NOTE: f32 = 180.0;
const LOW_SCREEN: f32 = 480.0;
const SMALLEST_SHOWCASE: f32 = 130.0;

#[derive(Default)]
pub struct Places {
    pub board_area: Rect,
    pub hint: Rect,
    pub counter: Rect,
    pub face: Rect,
    pub timer: Rect,
    pub note: Rect,
    /// The screen is low, so the HUD lies beside the board.
    pub cramped: bool,
    /// Not even there has the note any room.
    pub note_covers_board: bool,
    /// The title has no room for its demo, which then fills the screen faintly.
    pub behind_menu: bool,
    safe: Rect,
    /// How far down the note may reach.
    foot: f32,
    paused: bool,
    /// The room that the touch toggle leaves for the note.
    beside_toggle: Rect,
    /// The viewport's bottom right corner, as it makes way for the results.
    corner: Option<Vec2>,
}

pub fn results(viewport: &Viewport) -> Rect {
    let room = viewport.safe.size() - 2.0 * hud::MARGIN;
    if viewport.is_wide() {
        let place = hud::anchored(
            viewport.safe,
            vec2(1.0, 0.5),
            vec2(290.0, room.y.min(420.0)),
        );
        place.offset(vec2(
            -((viewport.safe.w - 900.0) * 0.1).clamp(0.0, 40.0),
            0.0,
        ))
    } else {
        hud::anchored(
            viewport.safe,
            vec2(0.5, 1.0),
            vec2(room.x.min(460.0), 256.0),
        )
    }
}

impl Places {
    /// The next arrangement is taken at once.
    pub fn cut(&mut self) {
        self.corner = None;
    }

    pub fn arrange(&mut self, viewport: &Viewport, frame: &Frame, seconds: f32) {
        let safe = viewport.safe;
        if std::mem::replace(&mut self.safe, safe) != safe {
            self.cut();
        }
        self.foot = safe.bottom() - f32::from(frame.is_daily) * hud::DAILY_TAG_HEIGHT;
        self.paused = frame.paused;
        self.cramped = viewport.is_wide() && safe.h < LOW_SCREEN;
        self.hint = hud::anchored(safe, Vec2::ZERO, Vec2::splat(48.0));
        let toggle = frame
            .controls
            .touch_areas()
            .next()
            .map(|area| inset(area, -8.0));
        self.beside_toggle = inset(safe, hud::MARGIN);
        if let Some(toggle) = toggle {
            let on_left = toggle.x < safe.center().x;
            self.beside_toggle.x += if on_left { toggle.w } else { 0.0 };
            self.beside_toggle.w -= toggle.w;
        }
        let (start, mut end) = if self.cramped {
            let rail = toggle.map_or(RAIL, |toggle| RAIL.max(toggle.w + 8.0));
            (
                safe.point() + vec2(rail, 6.0),
                safe.point() + safe.size() - vec2(rail, 6.0),
            )
        } else {
            let bottom = if frame.controls.is_touch() || !viewport.is_wide() {
                84.0
            } else {
                BOTTOM
            };
            let floor = toggle
                .map_or(f32::MAX, |toggle| toggle.y)
                .min(self.foot - bottom);
            (
                safe.point() + vec2(6.0, TOP),
                vec2(safe.right() - 6.0, floor),
            )
        };
        match frame.covered {
            Some(panel) if panel.h > panel.w => end.x = panel.x - 12.0,
            Some(panel) => end.y = panel.y - 8.0,
            None => {}
        }
        let from = self.corner.unwrap_or(end);
        let corner = from.lerp(end, ease::damp(0.0, 1.0, 14.0, seconds));
        self.corner = Some(if corner.distance(end) < 0.5 {
            end
        } else {
            corner
        });
        let size = self.corner.unwrap_or(end) - start;
        self.behind_menu = frame.demo && frame.showcase.size().min_element() < SMALLEST_SHOWCASE;
        self.board_area = match frame.demo {
            true if self.behind_menu => inset(viewport.area, -40.0),
            true => frame.showcase,
            false => Rect::new(start.x, start.y, size.x, size.y),
        };
    }

    /// Sets the HUD close to the board. A note that must cover it avoids the cell that it is `about`.
    pub fn gather_around(&mut self, tray: Rect, about: Option<Vec2>) {
        let (safe, middle) = (self.safe, self.board_area.center());
        let beside = safe.right() - tray.right() - 2.0 * hud::MARGIN;
        self.note_covers_board = self.cramped && beside < NARROWEST_NOTE;
        if self.cramped {
            let x = (tray.x - RAIL / 2.0).max(safe.x + RAIL / 2.0);
            self.face = centered(vec2(x, safe.y + 100.0), Vec2::splat(FACE));
            self.counter = centered(vec2(x, safe.y + 158.0), vec2(82.0, 40.0));
            self.timer = self.counter.offset(vec2(0.0, 48.0));
            let low = about.is_none_or(|point| point.y < middle.y);
            self.note = if self.note_covers_board {
                hud::anchored(
                    self.board_area,
                    vec2(0.5, low.into()),
                    vec2((self.board_area.w - 30.0).min(600.0), 52.0),
                )
            } else {
                // Between the pause button and the touch toggle.
                let size = vec2(beside.min(260.0), self.board_area.h - 150.0);
                centered(
                    vec2(tray.right() + hud::MARGIN + size.x / 2.0, middle.y - 10.0),
                    size,
                )
            };
            return;
        }
        // In line with the corner buttons, unless the board is well below them.
        // In a pause it stays up there, clear of the panel.
        let level = self.hint.center().y;
        let above = if self.paused {
            level
        } else {
            tray.y - TOP / 2.0
        };
        let center = vec2(
            middle.x,
            lerp(level, above, progress(above - level, 20.0, 50.0)),
        );
        let width = ((safe.w - 2.0 * 64.0 - FACE) / 2.0 - 8.0).min(112.0);
        self.face = centered(center, Vec2::splat(FACE));
        let aside = vec2((FACE + width) / 2.0 + 8.0, 0.0);
        self.counter = centered(center - aside, vec2(width, 42.0));
        self.timer = centered(center + aside, vec2(width, 42.0));
        let (top, free) = (tray.bottom() + 6.0, inset(safe, hud::MARGIN));
        let room = if top + 76.0 < self.board_area.bottom() {
            free
        } else {
            self.beside_toggle
        };
        let size = vec2(room.w.min(760.0), (self.foot - 6.0 - top).min(72.0));
        self.note = centered(vec2(room.center().x, top + size.y / 2.0), size);
    }
}
