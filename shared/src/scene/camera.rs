use super::Vec3;
use crate::draw::{Rect, Viewport};
use crate::sim::math::{Vec2, cos, sin, vec2};
use glam::{Mat4, Vec4};

/// A view and a projection.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// From the world to clip space.
    pub(super) matrix: Mat4,
    /// The eye's place with a `w` of 1, or the direction to it with a `w` of 0.
    pub(super) eye: Vec4,
    pub(super) area: Rect,
}

impl Camera {
    /// An orthographic view along `-z`, which shows `focus` at the point `anchor` of the screen and
    /// `scale` of the screen's units to one of the world's.
    ///
    /// It looks down by `pitch` radians, and shows `skew` of each thing's depth on its right side;
    /// unlike a turn, that keeps a level floor level. Only `depth` either side of `focus` is drawn.
    pub fn side_view(
        viewport: &Viewport,
        focus: Vec3,
        anchor: Vec2,
        scale: f32,
        (pitch, skew): (f32, f32),
        depth: f32,
    ) -> Self {
        let area = viewport.area;
        let up = Vec3::new(0.0, cos(pitch), -sin(pitch));
        let out = Vec3::new(0.0, sin(pitch), cos(pitch));
        let stretch = 2.0 * scale / area.size();
        let shift = (anchor / area.size() * 2.0 - 1.0) * vec2(1.0, -1.0);
        let right = Vec3::new(1.0, 0.0, -skew);
        let rows = [
            (right * stretch.x).extend(shift.x),
            (up * stretch.y).extend(shift.y),
            (-out / depth).extend(0.0),
            Vec4::W,
        ];
        Self {
            matrix: Mat4::from_cols(rows[0], rows[1], rows[2], rows[3]).transpose()
                * Mat4::from_translation(-focus),
            eye: right.cross(up).normalize().extend(0.0),
            area,
        }
    }

    /// A view in perspective, which takes in `field` radians from top to bottom and draws what is
    /// between the two distances of `range`. Phones have 16 bits of depth, so keep that tight.
    pub fn perspective(
        viewport: &Viewport,
        eye: Vec3,
        direction: Vec3,
        field: f32,
        range: (f32, f32),
    ) -> Self {
        let projection =
            Mat4::perspective_rh_gl(field, viewport.area.w / viewport.area.h, range.0, range.1);
        Self {
            matrix: projection * Mat4::look_to_rh(eye, direction, Vec3::Y),
            eye: eye.extend(1.0),
            area: viewport.area,
        }
    }

    /// With the picture turned clockwise by `radians`.
    pub fn rolled(self, radians: f32) -> Self {
        let shape = self.area.size().extend(1.0);
        let roll = Mat4::from_scale(shape.recip())
            * Mat4::from_rotation_z(-radians)
            * Mat4::from_scale(shape);
        Self {
            matrix: roll * self.matrix,
            ..self
        }
    }

    /// Whether a bounding sphere may be on the screen.
    pub fn is_visible(&self, center: Vec3, radius: f32) -> bool {
        let [x, y, w] = [0, 1, 3].map(|row| self.matrix.row(row));
        [w + x, w - x, w + y, w - y]
            .iter()
            .all(|side| side.dot(center.extend(1.0)) >= -radius * side.truncate().length())
    }

    /// Where a point is on the screen.
    pub fn project(&self, point: Vec3) -> Vec2 {
        (self.matrix.project_point3(point).truncate() * vec2(0.5, -0.5) + 0.5) * self.area.size()
    }

    /// How many half heights of the screen one of the world's units covers at a point.
    pub(super) fn magnification(&self, point: Vec3) -> f32 {
        self.matrix.row(1).truncate().length() / self.matrix.row(3).dot(point.extend(1.0)).max(1.0)
    }
}
