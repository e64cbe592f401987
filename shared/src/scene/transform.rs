use super::Vec3;
use glam::{Affine3A, Mat3, Quat};

/// A position, a rotation and a scale.
///
/// Each method acts in the space that those before it have made, so
/// `Transform::at(shoulder).roll(swing).translate(to_hand)` reads from the body outward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Transform(pub(super) Affine3A);

impl Transform {
    /// At the origin, with no rotation or scale.
    pub const IDENTITY: Self = Self(Affine3A::IDENTITY);

    /// A translation alone.
    pub fn at(x: f32, y: f32, z: f32) -> Self {
        Self::from_position(Vec3::new(x, y, z))
    }

    /// The same, for a point.
    pub fn from_position(point: Vec3) -> Self {
        Self(Affine3A::from_translation(point))
    }

    /// Moved.
    pub fn translate(mut self, x: f32, y: f32, z: f32) -> Self {
        self.0.translation = self.transform_point(Vec3::new(x, y, z)).into();
        self
    }

    /// Turned about `y`: a positive angle turns its face towards `+x`.
    pub fn yaw(self, radians: f32) -> Self {
        self.turned(Mat3::from_rotation_y(radians))
    }

    /// Turned about `x`: a positive angle makes it bow.
    pub fn pitch(self, radians: f32) -> Self {
        self.turned(Mat3::from_rotation_x(radians))
    }

    /// Turned about `z`: a positive angle is anticlockwise from the front.
    pub fn roll(self, radians: f32) -> Self {
        self.turned(Mat3::from_rotation_z(radians))
    }

    /// Turned so that it faces along `direction`.
    pub fn facing(self, direction: Vec3) -> Self {
        self.turned(Mat3::from_quat(Quat::from_rotation_arc(
            Vec3::Z,
            direction.normalize_or(Vec3::Z),
        )))
    }

    fn turned(self, turn: Mat3) -> Self {
        self.then(Self(Affine3A::from_mat3(turn)))
    }

    /// Larger or smaller.
    pub fn scale(self, factor: f32) -> Self {
        self.stretch(factor, factor, factor)
    }

    /// Scaled along each of its own axes. No factor may be negative.
    pub fn stretch(mut self, x: f32, y: f32, z: f32) -> Self {
        let axes = &mut self.0.matrix3;
        axes.x_axis *= x;
        axes.y_axis *= y;
        axes.z_axis *= z;
        self
    }

    /// The world transform of a child whose local one is `inner`.
    pub fn then(self, inner: Self) -> Self {
        Self(self.0 * inner.0)
    }

    /// A local point, in the world.
    pub fn transform_point(&self, local: Vec3) -> Vec3 {
        self.0.transform_point3(local)
    }

    /// Its scale, its rotation as a quaternion and its translation.
    pub fn decompose(self) -> (Vec3, [f32; 4], Vec3) {
        let (scale, turn, shift) = self.0.to_scale_rotation_translation();
        (scale, turn.normalize().to_array(), shift)
    }

    /// How much it enlarges along each of its own axes.
    pub(super) fn scales(&self) -> Vec3 {
        let axes = self.0.matrix3;
        Vec3::new(
            axes.x_axis.length(),
            axes.y_axis.length(),
            axes.z_axis.length(),
        )
    }

    /// What turns its normals, which stretching bends the other way. They need normalising after.
    pub(super) fn normal_matrix(&self) -> Mat3 {
        let Mat3 {
            x_axis: x,
            y_axis: y,
            z_axis: z,
        } = self.0.matrix3.into();
        Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y))
    }
}
