//! Maps between the field and the screen.

use super::theme::THEME;
use crate::rules::FIELD_SIZE;
use shared::draw::{Canvas, Color, Rect, Viewport, mix};
use shared::sim::math::Vec2;

pub struct Playfield {
    /// Its top left corner, on the screen.
    pub origin: Vec2,
    /// Screen units to a field unit.
    pub scale: f32,
    /// The whole screen, in field units.
    pub visible: Rect,
}

impl Playfield {
    /// Centred, and as large as fits above what is `covered`.
    pub fn fit(viewport: &Viewport, covered: Option<Rect>) -> Self {
        let h = covered.map_or(viewport.safe.h, |covered| covered.y - viewport.safe.y);
        let room = Rect { h, ..viewport.safe };
        let scale = (room.size() / FIELD_SIZE).min_element();
        let origin = room.center() - FIELD_SIZE * scale / 2.0;
        let corner = -origin / scale;
        let size = viewport.area.size() / scale;
        Self {
            origin,
            scale,
            visible: Rect::new(corner.x, corner.y, size.x, size.y),
        }
    }

    pub fn screen_to_field(&self, on_screen: Vec2) -> Vec2 {
        (on_screen - self.origin) / self.scale
    }

    /// The field's width and the screen's height, in field units. Planes are drawn in all of it, so
    /// that they do not pop into view on a tall phone.
    pub fn column(&self) -> Rect {
        Rect {
            x: 0.0,
            w: FIELD_SIZE.x,
            ..self.visible
        }
    }

    /// The column in screen units, within the safe area.
    pub fn screen_column(&self, viewport: &Viewport) -> Rect {
        Rect {
            x: self.origin.x,
            w: FIELD_SIZE.x * self.scale,
            ..viewport.safe
        }
    }

    /// Tints the scenery on either side, so that the field stands out as a lit lane.
    pub fn draw_margins(&self, canvas: &mut Canvas, tint: Color) {
        let Rect { x: left, y, h, .. } = self.visible;
        if left > -1.0 {
            return;
        }
        let near = tint.with_alpha(0.72);
        let far = mix(tint, THEME.ink, 0.4).with_alpha(0.84);
        canvas.shade(Rect::new(left, y, -left, h), [far, near, near, far]);
        canvas.shade(
            Rect::new(FIELD_SIZE.x, y, self.visible.right() - FIELD_SIZE.x, h),
            [near, far, far, near],
        );
        for (edge, outward) in [(0.0, -1.0), (FIELD_SIZE.x, 1.0)] {
            let rail = |offset: f32, width: f32| {
                Rect::new(edge + outward * offset - width / 2.0, y, width, h)
            };
            canvas.rect(rail(4.0, 8.0), THEME.ink);
            canvas.rect(rail(4.0, 3.0), (THEME.accent, Color::from_hex(0xff8f1f)));
        }
    }
}
