//! Maps between the field and the screen.

use super::theme::THEME;
use crate::rules::FIELD_SIZE;
use shared::draw::{Canvas, Rect, Viewport};
use shared::sim::math::{Vec2, vec2};
use std::ops::RangeInclusive;

/// With this much room on either side of the field, the HUD goes there and needs no dashboard.
const MIN_SIDE_WIDTH: f32 = 190.0;
/// The dashboard takes what a tall phone has to spare, within these heights.
pub const DASHBOARD_HEIGHT: RangeInclusive<f32> = 68.0..=108.0;
/// The sky between it and the field, in which planes are seen coming. In more they would pop up.
const MAX_APPROACH: f32 = 44.0;

pub struct Playfield {
    /// Its top left corner, on the screen.
    pub origin: Vec2,
    /// Screen units to a field unit.
    pub scale: f32,
    /// The whole screen, in field units.
    pub visible: Rect,
    /// The HUD's strip over the field, in screen units, unless there is room beside the field.
    pub dashboard: Option<Rect>,
}

impl Playfield {
    /// As large as fits between the dashboard and what is `covered`.
    pub fn fit(viewport: &Viewport, covered: Option<Rect>) -> Self {
        let h = covered.map_or(viewport.safe.h, |covered| covered.y - viewport.safe.y);
        let room = Rect { h, ..viewport.safe };
        let has_sides = room.w - FIELD_SIZE.x * h / FIELD_SIZE.y >= 2.0 * MIN_SIDE_WIDTH;
        let least = if has_sides {
            0.0
        } else {
            *DASHBOARD_HEIGHT.start()
        };
        let scale = (vec2(room.w, (h - least).max(1.0)) / FIELD_SIZE).min_element();
        let spare = h - FIELD_SIZE.y * scale;
        let above = spare.min(DASHBOARD_HEIGHT.end() + MAX_APPROACH);
        let origin = vec2(room.center().x - FIELD_SIZE.x * scale / 2.0, room.y + above);
        let dashboard = Rect {
            h: spare.min(*DASHBOARD_HEIGHT.end()),
            ..room
        };
        let corner = -origin / scale;
        let size = viewport.area.size() / scale;
        Self {
            origin,
            scale,
            visible: Rect::new(corner.x, corner.y, size.x, size.y),
            dashboard: (!has_sides).then_some(dashboard),
        }
    }

    pub fn screen_to_field(&self, on_screen: Vec2) -> Vec2 {
        (on_screen - self.origin) / self.scale
    }

    /// The field's width, from the dashboard to the foot of the screen, in field units. Planes are
    /// drawn in all of it, so that they do not pop into view on a tall phone.
    pub fn column(&self) -> Rect {
        let top = self.dashboard.map_or(0.0, |dashboard| dashboard.bottom());
        let y = self.screen_to_field(vec2(0.0, top)).y;
        Rect::new(0.0, y, FIELD_SIZE.x, self.visible.bottom() - y)
    }

    /// The column in screen units, within the safe area.
    pub fn screen_column(&self, viewport: &Viewport) -> Rect {
        let safe = viewport.safe;
        let top = self
            .dashboard
            .map_or(safe.y, |dashboard| dashboard.bottom());
        Rect::new(
            self.origin.x,
            top,
            FIELD_SIZE.x * self.scale,
            safe.bottom() - top,
        )
    }

    /// Rails between the field and the shade on either side, so that it stands out as a lit lane.
    pub fn draw_rails(&self, canvas: &mut Canvas) {
        let Rect { x: left, y, h, .. } = self.visible;
        if left > -1.0 {
            return;
        }
        for (edge, outward) in [(0.0, -1.0), (FIELD_SIZE.x, 1.0)] {
            let rail = |offset: f32, width: f32| {
                Rect::new(edge + outward * offset - width / 2.0, y, width, h)
            };
            canvas.rect(rail(4.0, 8.0), THEME.ink);
            canvas.rect(rail(4.0, 2.0), THEME.faint.with_alpha(0.6));
        }
    }
}
