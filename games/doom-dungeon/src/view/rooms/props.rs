//! Parts that every act builds with.

use super::plan::{BAY, Bay};
use crate::view::models::primitives::{Primitives, upward};
use shared::scene::{Material, Shape, Transform, Vec3, vec3};
use shared::sim::math::Vec2;
use std::f32::consts::FRAC_PI_2;

const STRIPE_COLORS: [u32; 2] = [0xffc428, 0x26222e];

/// The body of a bay. Its face has extra vertices, to carry the baked light.
pub fn wall_block(shape: &mut Shape, material: Material, bay: Bay, height: f32) {
    let Bay {
        transform, depth, ..
    } = bay;
    let rows = [0.0, 1.6, 3.4, 5.5_f32.min(height), height];
    shape.detail(|shape| {
        shape.sheet(material, transform, 2, 4, &|column, row| {
            (
                vec3((column as f32 - 1.0) * BAY / 2.0, rows[row], 0.0),
                Vec3::Z,
            )
        })
    });

    for (turn, width, out) in [(1.0, depth, BAY), (2.0, BAY, depth), (3.0, depth, BAY)] {
        let face = transform
            .translate(0.0, height / 2.0, -depth / 2.0)
            .yaw(turn * FRAC_PI_2)
            .translate(0.0, 0.0, out / 2.0);
        shape.rectangle(material, face, width, height);
    }
    shape.rectangle(
        material,
        upward(transform.translate(0.0, height, -depth / 2.0)),
        BAY,
        depth,
    );
}

/// Slanted warning stripes, on a band that faces forward.
pub fn stripes(shape: &mut Shape, transform: Transform, size: Vec2) {
    let count = (size.x / size.y / 1.3).round().max(1.0) as usize | 1;
    let x = |edge: usize, lean: f32| {
        // The two ends stay upright.
        let lean = if edge.is_multiple_of(count) {
            0.0
        } else {
            lean
        };
        ((edge as f32 + lean) / count as f32 - 0.5) * size.x
    };
    for index in 0..count {
        let corners = [
            (index, -0.5),
            (index + 1, -0.5),
            (index + 1, 0.5),
            (index, 0.5),
        ];
        shape.quad(
            Material::matte(STRIPE_COLORS[index % 2]).glow(0.25),
            transform,
            corners.map(|(edge, up)| vec3(x(edge, up * 0.7), up * size.y, 0.0)),
        );
    }
}

pub fn flame(shape: &mut Shape, transform: Transform) {
    shape.octahedron(Material::unlit(0xff8a20), transform.stretch(0.3, 0.55, 0.3));
    shape.octahedron(
        Material::unlit(0xffe880),
        transform
            .translate(0.0, -0.05, 0.12)
            .stretch(0.2, 0.34, 0.24),
    );
}
