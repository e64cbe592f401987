use super::Vec3;
use crate::draw::{BLACK, Color};
use glam::{Mat4, Vec3Swizzles};

/// All that lights a scene, but for its [point lights](super::Scene::point_light). Colours may exceed 1.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Light {
    /// The direction to the sun, which casts the shadows.
    pub to_sun: Vec3,
    /// Its colour.
    pub sun: Color,
    /// The fill from above.
    pub sky: Color,
    /// The fill from below.
    pub ground: Color,
    /// What catches the edges that face away from the sun.
    pub rim: Color,
    /// Its alpha is how thick it gets.
    pub fog: Color,
    /// The distances from the eye at which it begins and is thickest. In a side view they are
    /// measured back from the plane `z = 0`.
    pub fog_range: (f32, f32),
    /// Two corners of the box in which shadows fall. The smaller it is, the sharper they are.
    pub shadows: (Vec3, Vec3),
    /// Of an [outline](super::DrawStyle::outline), in the screen's units.
    pub outline_width: f32,
    /// How far an outline lies behind its figure. A part that stands out further has its own.
    pub outline_setback: f32,
}

impl Light {
    /// A sun and a fill, with no rim light and no fog.
    pub fn new(to_sun: Vec3, sun: Color, sky: Color, ground: Color, shadows: (Vec3, Vec3)) -> Self {
        Self {
            to_sun,
            sun,
            sky,
            ground,
            rim: BLACK,
            fog: BLACK.with_alpha(0.0),
            fog_range: (0.0, 1.0),
            shadows,
            outline_width: 1.5,
            outline_setback: 0.15,
        }
    }

    /// From the world to the clip space of a shadow map `side` texels wide, and the size of a texel.
    pub(super) fn shadow_matrix(&self, side: u32) -> (Mat4, f32) {
        let view = Mat4::look_to_rh(Vec3::ZERO, -self.to_sun, Vec3::Z);
        let half = (self.shadows.1 - self.shadows.0).abs() / 2.0;
        let reach =
            Vec3::from([0, 1, 2].map(|axis| view.row(axis).truncate().abs().dot(half))).ceil();
        let texel = reach.xy() * 2.0 / side as f32;
        let center = view.transform_point3((self.shadows.0 + self.shadows.1) / 2.0);
        // The map moves in whole texels, or every shadow's edge would crawl.
        let center = ((center.xy() / texel).round() * texel).extend(center.z);
        let fit =
            Mat4::from_scale(Vec3::new(1.0, 1.0, -0.5) / reach) * Mat4::from_translation(-center);
        (fit * view, texel.max_element())
    }
}
