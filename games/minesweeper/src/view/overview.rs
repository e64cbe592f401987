//! Where the small map of a board that does not fit lies. It is beside the board, so it hides no cell.

use super::camera::Camera;
use shared::app::Frame;
use shared::draw::{Rect, Viewport, centered, inset};
use shared::sim::math::{Vec2, vec2};
use shared::ui::hud;

const MAX_SIZE: Vec2 = Vec2::splat(82.0);
/// A finger needs this much.
const MIN_SIDE: f32 = 48.0;
const PADDING: f32 = 5.0;

#[derive(Clone, Copy)]
pub struct Overview {
    pub plate: Rect,
    pub map: Rect,
}

impl Overview {
    /// In the bottom corner that the touch toggle leaves free, if there is room there.
    pub fn place(
        camera: &Camera,
        board_area: Rect,
        viewport: &Viewport,
        frame: &Frame,
    ) -> Option<Self> {
        let safe = inset(viewport.safe, 6.0);
        let is_on_right = (frame.controls.touch_areas()).any(|toggle| toggle.x < safe.center().x);
        let has_side_bar = board_area.x - safe.x > MAX_SIZE.x;
        let below = safe.bottom() - board_area.bottom() - 6.0;
        let room = vec2(MAX_SIZE.x, if has_side_bar { MAX_SIZE.y } else { below }).min(MAX_SIZE);
        let map = camera.shape() * ((room - 2.0 * PADDING) / camera.shape()).min_element();
        let size = (map + 2.0 * PADDING).max(Vec2::splat(MIN_SIDE));
        let corner = vec2(is_on_right.into(), 1.0);
        let plate = hud::anchored(inset(safe, -hud::MARGIN), corner, size);
        let is_wanted = camera.can_pan() && !frame.demo && !frame.paused && frame.covered.is_none();
        (is_wanted && room.y >= MIN_SIDE).then_some(Self {
            plate,
            map: centered(plate.center(), map),
        })
    }

    /// `area`, less the side of it that this takes.
    pub fn leaves(&self, area: Rect) -> Rect {
        let taken = inset(self.plate, -4.0);
        let mut left = area;
        match () {
            () if !area.overlaps(&taken) => {}
            () if area.h > area.w || area.y < taken.y - MIN_SIDE => left.h = taken.y - area.y,
            () if taken.x > area.center().x => left.w = taken.x - area.x,
            () => (left.x, left.w) = (taken.right(), area.right() - taken.right()),
        }
        left
    }

    /// Moves the view to what is under `pointer`.
    pub fn steer(&self, pointer: Vec2, camera: &mut Camera) {
        camera.look_at((pointer - self.map.point()) / self.map.size() * camera.shape());
    }
}

#[cfg(test)]
mod tests;
