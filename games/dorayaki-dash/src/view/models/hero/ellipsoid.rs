//! An ellipsoid to paint patches and lines on.

use shared::scene::{Material, Shape, Transform, Vec3};
use shared::sim::math::{Vec2, cos, sin};
use std::f32::consts::TAU;

/// Its points are given in radians from its front.
pub struct Ellipsoid {
    pub center: Vec3,
    pub radii: Vec3,
}

impl Ellipsoid {
    pub fn transform(&self) -> Transform {
        Transform::from_position(self.center).stretch(self.radii.x, self.radii.y, self.radii.z)
    }

    pub fn normal(position: Vec2) -> Vec3 {
        (position.normalize_or_zero() * sin(position.length())).extend(cos(position.length()))
    }

    pub fn point(&self, position: Vec2, offset: f32) -> Vec3 {
        self.center + Self::normal(position) * (self.radii + offset)
    }

    /// `outline` maps the unit circle to its edge. Higher layers cover lower ones.
    pub fn patch(
        &self,
        shape: &mut Shape,
        material: Material,
        layer: f32,
        middle: Vec2,
        outline: &dyn Fn(Vec2) -> Vec2,
    ) {
        let reach = outline(Vec2::X).x.max(outline(Vec2::Y).y);
        let offset = layer_offset(shape, layer);
        let columns = shape.steps(reach * 1.3, TAU);
        let rows = shape.steps(1.0, reach);
        shape.sheet(
            material,
            Transform::IDENTITY,
            columns,
            rows,
            &|column, row| {
                let position = middle
                    + outline(Vec2::from_angle(-TAU * column as f32 / columns as f32)) * row as f32
                        / rows as f32;
                (self.point(position, offset), Self::normal(position))
            },
        );
    }

    pub fn line(&self, shape: &mut Shape, material: Material, layer: f32, points: &[Vec2]) {
        let points: Vec<_> = points
            .iter()
            .map(|&position| self.point(position, layer_offset(shape, layer)))
            .collect();
        shape.tube(
            material,
            Transform::IDENTITY,
            line_radius(shape, 0.0075),
            &points,
        );
    }
}

/// How far a layer of paint stands off the surface, so that it does not z-fight.
pub fn layer_offset(shape: &Shape, layer: f32) -> f32 {
    layer * (shape.tolerance() * 0.9 + 0.002)
}

/// A line's radius, thickened where it would be under a pixel wide.
pub fn line_radius(shape: &Shape, radius: f32) -> f32 {
    radius.max(shape.tolerance() * 0.9).min(radius * 1.4)
}
