//! A small map of a board that does not fit. It lies beside the board, so it hides no cell.

use super::camera::Camera;
use super::renderer::BoardRenderer;
use shared::app::Frame;
use shared::draw::{Canvas, Rect, Viewport, centered, inset};
use shared::sim::math::{Vec2, vec2};
use shared::ui::hud;

const MAX_SIZE: Vec2 = Vec2::splat(82.0);
/// A finger needs this much.
const MIN_SIDE: f32 = 48.0;
const PADDING: f32 = 5.0;
/// A larger board is sampled, since its cells would be under a pixel.
const MAX_SAMPLES: f32 = 34.0;

#[derive(Clone, Copy)]
pub struct Overview {
    pub plate: Rect,
    map: Rect,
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

    pub fn draw(&self, canvas: &mut Canvas, board: &BoardRenderer) {
        let BoardRenderer {
            camera,
            frame,
            palette,
            ..
        } = *board;
        let Self { plate, map } = *self;
        canvas.shadow(
            plate.offset(vec2(0.0, 2.0)),
            8.0,
            4.0,
            frame.theme.shadow(0.4),
        );
        canvas.round_rect(plate, 8.0, palette.tray);
        canvas.round_outline(plate, 8.0, 1.0, board.tiles.color.with_alpha(0.5));
        let samples = camera.shape().min(Vec2::splat(MAX_SAMPLES));
        let dot = map.size() / samples;
        for y in 0..samples.y as usize {
            for x in 0..samples.x as usize {
                let sample = vec2(x as f32, y as f32) + 0.5;
                let point = sample * camera.shape() / samples;
                if let Some(color) =
                    board.flat_color(camera.cell(point.x as usize, point.y as usize))
                {
                    // Chequered, so that it looks like cells before any is open.
                    let alpha = [1.0, 0.8][(x + y) % 2];
                    canvas.rect(
                        centered(map.point() + sample * dot, dot),
                        color.with_alpha(alpha),
                    );
                }
            }
        }
        let whole = camera.board_rect();
        let visible = camera.visible_rect();
        let scale = map.w / whole.w;
        let center = map.point() + (visible.center() - whole.point()) * scale;
        let view = centered(center, visible.size() * scale + 3.0);
        canvas.round_outline(view, 3.0, 2.0, frame.theme.text);
    }
}

#[cfg(test)]
mod tests;
