//! The released names of `scene`.

use super::{Camera, DrawStyle, EdgeLoop, Material, Scene, Transform, Vec3};
use crate::draw::Color;

/// Now [`Transform`].
#[deprecated = "use `Transform`"]
pub type Place = Transform;
/// Now [`DrawStyle`].
#[deprecated = "use `DrawStyle`"]
pub type Look = DrawStyle;
/// Now [`Material`].
#[deprecated = "use `Material`"]
pub type Paint = Material;
/// An [`EdgeLoop`]'s height, half width, half depth and shift forward.
#[deprecated = "use `EdgeLoop`"]
pub type Ring = [f32; 4];

impl From<[f32; 4]> for EdgeLoop {
    fn from([y, half_width, half_depth, forward]: [f32; 4]) -> Self {
        Self::at(y).radii(half_width, half_depth).forward(forward)
    }
}

#[doc(hidden)]
impl Transform {
    #[deprecated = "use `IDENTITY`"]
    pub const ORIGIN: Self = Self::IDENTITY;

    #[deprecated = "use `from_position`"]
    pub fn on(point: Vec3) -> Self {
        Self::from_position(point)
    }

    #[deprecated = "use `translate`"]
    pub fn shift(self, x: f32, y: f32, z: f32) -> Self {
        self.translate(x, y, z)
    }

    #[deprecated = "use `transform_point`"]
    pub fn point(&self, local: Vec3) -> Vec3 {
        self.transform_point(local)
    }

    #[deprecated = "use `decompose`"]
    pub fn parts(self) -> (Vec3, [f32; 4], Vec3) {
        self.decompose()
    }
}

#[doc(hidden)]
impl DrawStyle {
    #[deprecated = "use `TRANSPARENT`"]
    pub const CLEAR: Self = Self::TRANSPARENT;
    #[deprecated = "use `VIEW_MODEL`"]
    pub const HELD: Self = Self::VIEW_MODEL;
}

#[doc(hidden)]
impl Scene {
    #[deprecated = "use `point_light`"]
    pub fn lamp(&mut self, at: Vec3, range: f32, color: Color) {
        self.point_light(at, range, color);
    }

    #[deprecated = "use `supersampled`"]
    pub fn finely(&mut self, center: Vec3, radius: f32, add: impl FnOnce(&mut Self)) {
        self.supersampled(center, radius, add);
    }
}

#[doc(hidden)]
impl Camera {
    #[deprecated = "use `is_visible`"]
    pub fn shows(&self, center: Vec3, radius: f32) -> bool {
        self.is_visible(center, radius)
    }
}
