//! Where the cards lie: side by side, or on an upright screen one above another.

use crate::draw::{Rect, centered};
use crate::sim::math::{Vec2, vec2};
use crate::ui::hud::MARGIN;

/// In a hand.
pub const CARDS: usize = 3;
const LARGEST_TALL: Vec2 = vec2(240.0, 340.0);
const LARGEST_FLAT: Vec2 = vec2(420.0, 176.0);
const HEADING_HEIGHT: f32 = 52.0;
const HINT_HEIGHT: f32 = 26.0;
/// The heading keeps this far from either side, for the pause button and the console's.
const CORNER: f32 = 102.0;

/// Where a hand lies on the screen.
#[derive(Clone, Copy)]
pub struct Table {
    /// From the left, or from the top.
    pub cards: [Rect; CARDS],
    /// The line over them, which has no height.
    pub heading: Rect,
    /// The same under them.
    pub hint: Rect,
    pub(super) safe: Rect,
    /// In units, for a locked mouse's steps.
    pub(super) pixel: f32,
}

impl Table {
    /// `floor` is the top of whatever stands at the foot of the screen, and `pixel` is a pixel's
    /// size in units.
    pub fn new(safe: Rect, floor: f32, pixel: f32) -> Self {
        let is_wide = safe.w > safe.h;
        let top = safe.y + MARGIN + HEADING_HEIGHT;
        let room = Rect::new(
            safe.x + MARGIN,
            top,
            safe.w - 2.0 * MARGIN,
            floor - top - HINT_HEIGHT,
        );
        let (along, largest, gap) = if is_wide {
            (Vec2::X, LARGEST_TALL, (room.w * 0.02).min(22.0))
        } else {
            (Vec2::Y, LARGEST_FLAT, 10.0)
        };
        let others = along * (CARDS - 1) as f32;
        let size = ((room.size() - others * gap) / (others + 1.0)).min(largest);
        let step = along * (size + gap);
        let cards = [-1.0, 0.0, 1.0].map(|steps| centered(room.center() + step * steps, size));
        let row = |y: f32, width: f32| centered(vec2(room.center().x, y), vec2(width, 0.0));
        let heading_y = cards[0].y - HEADING_HEIGHT / 2.0;
        let is_in_top_row = heading_y < top + 16.0;
        let heading = row(heading_y, room.w - 2.0 * CORNER * f32::from(is_in_top_row));
        Self {
            cards,
            heading,
            hint: row(cards[CARDS - 1].bottom() + HINT_HEIGHT / 2.0 + 2.0, room.w),
            safe,
            pixel,
        }
    }

    /// Its place in the hand.
    pub fn card_at(&self, point: Vec2) -> Option<usize> {
        self.cards.iter().position(|card| card.contains(point))
    }
}
