//! Where the field lies on the screen.

use super::THEME;
use crate::rules::FIELD;
use shared::draw::{Canvas, Color, Rect, Viewport, mix};
use shared::sim::math::Vec2;

pub struct Field {
    /// Its top left corner, on the screen.
    pub origin: Vec2,
    /// Screen units to a field unit.
    pub scale: f32,
    /// The whole screen, in field units.
    pub visible: Rect,
}

impl Field {
    /// Centred, and as large as fits above what is `covered`.
    pub fn on(viewport: &Viewport, covered: Option<Rect>) -> Self {
        let h = covered.map_or(viewport.safe.h, |covered| covered.y - viewport.safe.y);
        let room = Rect { h, ..viewport.safe };
        let scale = (room.size() / FIELD).min_element();
        let origin = room.center() - FIELD * scale / 2.0;
        let (corner, size) = (-origin / scale, viewport.area.size() / scale);
        Self {
            origin,
            scale,
            visible: Rect::new(corner.x, corner.y, size.x, size.y),
        }
    }

    pub fn locate(&self, on_screen: Vec2) -> Vec2 {
        (on_screen - self.origin) / self.scale
    }

    /// The field's width and the screen's height, in field units. Planes show all the way up it,
    /// so that on a tall phone they do not come out of thin air.
    pub fn column(&self) -> Rect {
        Rect {
            x: 0.0,
            w: FIELD.x,
            ..self.visible
        }
    }

    /// The same, on the screen and within its safe area.
    pub fn column_on(&self, viewport: &Viewport) -> Rect {
        Rect {
            x: self.origin.x,
            w: FIELD.x * self.scale,
            ..viewport.safe
        }
    }

    /// Tints the scenery on either side, so that the field stands out as a lit lane.
    pub fn dress_sides(&self, canvas: &mut Canvas, shade: Color) {
        let Rect { x: left, y, h, .. } = self.visible;
        if left > -1.0 {
            return;
        }
        let (near, far) = (
            shade.with_alpha(0.72),
            mix(shade, THEME.ink, 0.4).with_alpha(0.84),
        );
        canvas.shade(Rect::new(left, y, -left, h), [far, near, near, far]);
        canvas.shade(
            Rect::new(FIELD.x, y, self.visible.right() - FIELD.x, h),
            [near, far, far, near],
        );
        for (edge, outward) in [(0.0, -1.0), (FIELD.x, 1.0)] {
            let rail = |offset: f32, width: f32| {
                Rect::new(edge + outward * offset - width / 2.0, y, width, h)
            };
            canvas.rect(rail(4.0, 8.0), THEME.ink);
            canvas.rect(rail(4.0, 3.0), (THEME.accent, Color::from_hex(0xff8f1f)));
        }
    }
}
