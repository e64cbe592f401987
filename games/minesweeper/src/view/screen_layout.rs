//! Where the board and the parts of the HUD lie, on a screen of any shape.

use shared::app::Frame;
use shared::draw::{Rect, Viewport, centered, inset};
use shared::sim::math::{Vec2, lerp, progress, vec2};
use shared::ui::{ease, hud};

const FACE_SIZE: f32 = 56.0;
/// The HUD's bars above and below the board. On a low screen, side bars replace both.
const TOP_BAR: f32 = 70.0;
const BOTTOM_BAR: f32 = 50.0;
const SIDE_BAR: f32 = 96.0;
const MIN_MESSAGE_WIDTH: f32 = 116.0;
/// Under the board. On a narrow screen it wraps to more lines.
const MESSAGE_HEIGHT: f32 = 72.0;
const NARROW_MESSAGE_HEIGHT: f32 = 96.0;
const NARROW_SCREEN_WIDTH: f32 = 500.0;
/// A hint's card: its width beside the board, and its size under it, where a narrow one is taller.
const SIDE_CARD_WIDTH: f32 = 196.0;
const MAX_SIDE_CARD_HEIGHT: f32 = 210.0;
const MAX_CARD_WIDTH: f32 = 680.0;
const WIDE_CARD_WIDTH: f32 = 560.0;
const CARD_HEIGHTS: [f32; 2] = [116.0, 68.0];
/// Over a card, for its tag.
const CARD_GAP: f32 = 14.0;
const LOW_SCREEN_HEIGHT: f32 = 480.0;
const MIN_SHOWCASE_SIZE: f32 = 130.0;

#[derive(Default)]
pub struct ScreenLayout {
    pub board_area: Rect,
    pub hint_button: Rect,
    pub mine_counter: Rect,
    pub face: Rect,
    pub timer: Rect,
    pub message: Rect,
    /// A hint's, which is never over the board once room has been made for it.
    pub card: Rect,
    /// The screen is low, so the HUD lies beside the board.
    pub is_low_screen: bool,
    /// There is no room for the message beside the board either.
    pub message_covers_board: bool,
    /// The title has no room for its demo, which then fills the screen faintly.
    pub behind_menu: bool,
    safe: Rect,
    /// The lowest y that the message may reach.
    message_bottom: f32,
    paused: bool,
    toggle: Option<Rect>,
    /// The room that the touch toggle leaves for the message.
    beside_toggle: Rect,
    /// The board area's bottom right corner, which eases aside for the results.
    corner: Option<Vec2>,
}

pub fn results(viewport: &Viewport) -> Rect {
    let room = viewport.safe.size() - 2.0 * hud::MARGIN;
    if viewport.is_wide() {
        let area = hud::anchored(
            viewport.safe,
            vec2(1.0, 0.5),
            vec2(290.0, room.y.min(490.0)),
        );
        area.offset(vec2(
            -((viewport.safe.w - 900.0) * 0.1).clamp(0.0, 40.0),
            0.0,
        ))
    } else {
        hud::anchored(
            viewport.safe,
            vec2(0.5, 1.0),
            vec2(room.x.min(460.0), 300.0),
        )
    }
}

impl ScreenLayout {
    /// Skips the easing in the next `arrange`.
    pub fn snap(&mut self) {
        self.corner = None;
    }

    pub fn arrange(&mut self, viewport: &Viewport, frame: &Frame, has_card: bool, dt: f32) {
        let safe = viewport.safe;
        if std::mem::replace(&mut self.safe, safe) != safe {
            self.snap();
        }
        self.message_bottom = safe.bottom() - f32::from(frame.is_daily) * hud::DAILY_TAG_HEIGHT;
        self.paused = frame.paused;
        self.is_low_screen = viewport.is_wide() && safe.h < LOW_SCREEN_HEIGHT;
        self.hint_button = hud::anchored(safe, Vec2::ZERO, Vec2::splat(48.0));
        let toggle = frame
            .controls
            .touch_areas()
            .next()
            .map(|area| inset(area, -8.0));
        self.toggle = toggle;
        self.beside_toggle = inset(safe, hud::MARGIN);
        if let Some(toggle) = toggle {
            let on_left = toggle.x < safe.center().x;
            self.beside_toggle.x += if on_left { toggle.w } else { 0.0 };
            self.beside_toggle.w -= toggle.w;
        }
        let (start, mut end) = if self.is_low_screen {
            let side_bar = toggle.map_or(SIDE_BAR, |toggle| SIDE_BAR.max(toggle.w + 8.0));
            (
                safe.point() + vec2(side_bar, 6.0),
                vec2(safe.right() - side_bar, self.message_bottom - 6.0),
            )
        } else {
            let bottom = if frame.controls.is_touch() || !viewport.is_wide() {
                84.0
            } else {
                BOTTOM_BAR
            };
            let floor = toggle
                .map_or(f32::MAX, |toggle| toggle.y)
                .min(self.message_bottom - bottom);
            (
                safe.point() + vec2(6.0, TOP_BAR),
                vec2(safe.right() - 6.0, floor),
            )
        };
        match frame.covered {
            Some(panel) if panel.h > panel.w => end.x = panel.x - 12.0,
            Some(panel) => end.y = panel.y - 8.0,
            None => {}
        }
        if has_card {
            end = end.min(self.make_room_for_the_card(frame.covered));
        }
        let from = self.corner.unwrap_or(end);
        let corner = from.lerp(end, ease::damp(0.0, 1.0, 14.0, dt));
        self.corner = Some(if corner.distance(end) < 0.5 {
            end
        } else {
            corner
        });
        let size = self.corner.unwrap_or(end) - start;
        self.behind_menu = frame.demo && frame.showcase.size().min_element() < MIN_SHOWCASE_SIZE;
        self.board_area = match frame.demo {
            true if self.behind_menu => inset(viewport.area, -40.0),
            true => frame.showcase,
            false => Rect::new(start.x, start.y, size.x, size.y),
        };
    }

    /// Puts the card as far from the board as it can go. Returns the corner that this leaves the board.
    fn make_room_for_the_card(&mut self, covered: Option<Rect>) -> Vec2 {
        let mut room = inset(self.safe, hud::MARGIN);
        let mut bottom = (self.message_bottom - 6.0).min(covered.map_or(f32::MAX, |it| it.y - 6.0));
        if self.is_low_screen {
            let left = room.right() - SIDE_CARD_WIDTH;
            let top = hud::pause_button(self.safe).bottom() + CARD_GAP;
            if let Some(toggle) = self.toggle.filter(|toggle| toggle.right() > left) {
                bottom = bottom.min(toggle.y);
            }
            let height = (bottom - top).min(MAX_SIDE_CARD_HEIGHT);
            self.card = Rect::new(left, top, SIDE_CARD_WIDTH, height);
            return vec2(left - hud::MARGIN, f32::MAX);
        }
        if self.beside_toggle.w >= WIDE_CARD_WIDTH {
            room = self.beside_toggle;
        } else if let Some(toggle) = self.toggle {
            bottom = bottom.min(toggle.y);
        }
        let width = room.w.min(MAX_CARD_WIDTH);
        let height = CARD_HEIGHTS[usize::from(width >= WIDE_CARD_WIDTH)];
        let left = (self.safe.center().x - width / 2.0).max(room.x);
        self.card = Rect::new(
            left.min(room.right() - width),
            bottom - height,
            width,
            height,
        );
        vec2(f32::MAX, self.card.y - CARD_GAP)
    }

    /// Places the HUD close to the board.
    pub fn place_hud(&mut self, tray: Rect) {
        let safe = self.safe;
        let middle = self.board_area.center();
        let beside = safe.right() - tray.right() - 2.0 * hud::MARGIN;
        self.message_covers_board = self.is_low_screen && beside < MIN_MESSAGE_WIDTH;
        if self.is_low_screen {
            let x = (tray.x - SIDE_BAR / 2.0).max(safe.x + SIDE_BAR / 2.0);
            self.face = centered(vec2(x, safe.y + 100.0), Vec2::splat(FACE_SIZE));
            self.mine_counter = centered(vec2(x, safe.y + 158.0), vec2(82.0, 40.0));
            self.timer = self.mine_counter.offset(vec2(0.0, 48.0));
            self.message = if self.message_covers_board {
                hud::anchored(
                    self.board_area,
                    vec2(0.5, 1.0),
                    vec2((self.board_area.w - 30.0).min(600.0), 52.0),
                )
            } else {
                // Between the pause button and the touch toggle.
                let top = hud::pause_button(safe).bottom() + 4.0;
                let is_on_right = |toggle: &Rect| toggle.right() > tray.right();
                let bottom = self
                    .toggle
                    .filter(is_on_right)
                    .map_or(self.board_area.bottom(), |toggle| toggle.y);
                Rect::new(
                    tray.right() + hud::MARGIN,
                    top,
                    beside.min(260.0),
                    bottom - top,
                )
            };
            return;
        }
        // In line with the corner buttons, unless the board is well below them.
        // In a pause it stays up there, clear of the panel.
        let level = self.hint_button.center().y;
        let above = if self.paused {
            level
        } else {
            tray.y - TOP_BAR / 2.0
        };
        let center = vec2(
            middle.x,
            lerp(level, above, progress(above - level, 20.0, 50.0)),
        );
        let width = ((safe.w - 2.0 * 64.0 - FACE_SIZE) / 2.0 - 8.0).min(112.0);
        self.face = centered(center, Vec2::splat(FACE_SIZE));
        let aside = vec2((FACE_SIZE + width) / 2.0 + 8.0, 0.0);
        self.mine_counter = centered(center - aside, vec2(width, 42.0));
        self.timer = centered(center + aside, vec2(width, 42.0));
        self.card.y = self.card.y.min(tray.bottom() + CARD_GAP);
        let top = tray.bottom() + 6.0;
        let free = inset(safe, hud::MARGIN);
        let above_toggle = self.toggle.map_or(self.board_area.bottom(), |it| it.y) - top;
        let (room, height) = if above_toggle > MESSAGE_HEIGHT + 4.0 {
            let wanted = if safe.w < NARROW_SCREEN_WIDTH {
                NARROW_MESSAGE_HEIGHT
            } else {
                MESSAGE_HEIGHT
            };
            (free, wanted.min(above_toggle - 4.0))
        } else {
            (self.beside_toggle, MESSAGE_HEIGHT)
        };
        let size = vec2(
            room.w.min(760.0),
            (self.message_bottom - 6.0 - top).min(height),
        );
        self.message = centered(vec2(room.center().x, top + size.y / 2.0), size);
    }
}
