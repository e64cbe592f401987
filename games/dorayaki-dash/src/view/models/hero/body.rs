//! The body, the limbs and the head, in any fur.

use super::skeleton::{HAND, SKULL, TORSO};
use crate::view::models::items;
use crate::view::models::shapes::{ellipsoid, sphere};
use shared::scene::{Material, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, vec2};
use std::f32::consts::TAU;

pub const WHITE: Material = Material::matte(0xfbfbff).gloss(0.15).glow(0.38);
pub const RED: Material = Material::glossy(0xee2a2a);
pub const INK: Material = Material::matte(0x1b1a33);

pub fn body(shape: &mut Shape, fur: Material, collar: Material, wear: fn(&mut Shape)) {
    shape.ball(fur, TORSO.transform());
    wear(shape);
    shape.detail(|shape| {
        let belly = vec2(0.0, 0.02);
        TORSO.patch(shape, WHITE, 1.0, belly, &|turn| turn * vec2(0.8, 0.78));
        let pocket: Vec<_> = (0..=8)
            .map(|step| {
                Vec2::from_angle(-TAU * step as f32 / 16.0) * vec2(0.56, 0.52) - vec2(0.0, 0.04)
            })
            .collect();
        TORSO.line(shape, INK, 1.0, &pocket);
        TORSO.line(
            shape,
            INK,
            1.0,
            &[-0.56, -0.28, 0.0, 0.28, 0.56].map(|x| vec2(x, -0.04)),
        );
        shape.ring(
            collar,
            Transform::at(0.0, 0.375, 0.005)
                .pitch(0.05)
                .stretch(0.325, 0.31, 0.305),
            0.16,
        );
        items::bell(shape, Transform::at(0.0, 0.285, 0.38).scale(0.078));
    });
}

pub fn arm(shape: &mut Shape, fur: Material) {
    shape.tube(fur, Transform::IDENTITY, 0.095, &[Vec3::ZERO, HAND * 0.72]);
    shape.ball(WHITE, Transform::from_position(HAND).scale(0.12));
}

pub fn leg(shape: &mut Shape, fur: Material) {
    shape.tube(
        fur,
        Transform::IDENTITY,
        0.15,
        &[vec3(0.0, 0.06, 0.0), vec3(0.0, -0.06, 0.0)],
    );
    shape.ball(WHITE, ellipsoid(0.0, -0.155, 0.035, [0.185, 0.09, 0.225]));
}

pub fn tail(shape: &mut Shape) {
    shape.tube(
        INK,
        Transform::IDENTITY,
        0.018,
        &[Vec3::ZERO, vec3(0.0, 0.01, -0.1)],
    );
    shape.ball(RED, sphere(0.0, 0.02, -0.14, 0.07));
}

pub fn head(shape: &mut Shape, fur: Material, wear: fn(&mut Shape)) {
    shape.ball(fur, SKULL.transform());
    wear(shape);
    shape.detail(|shape| {
        SKULL.patch(shape, WHITE, 1.0, vec2(0.0, -0.22), &|turn| {
            turn * vec2(1.0, 0.84)
        });
        shape.ball(
            RED.gloss(0.9),
            Transform::from_position(SKULL.point(vec2(0.0, 0.21), 0.045)).scale(0.078),
        );
        for side in [-1.0, 1.0] {
            for (from, to) in [(0.1, 0.22), (-0.02, 0.0), (-0.14, -0.22)] {
                let root = vec2(side * 0.38, from);
                let tip = vec2(side * 0.9, to);
                SKULL.line(
                    shape,
                    INK,
                    1.2,
                    &[root, root.lerp(tip, 0.33), root.lerp(tip, 0.67), tip],
                );
            }
        }
    });
}
