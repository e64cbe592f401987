//! Flags, and the Anywhere Door.

use super::items::{GOLD, dorayaki};
use super::shapes::{ellipsoid, face_front, sphere};
use shared::draw::{Color, mix};
use shared::scene::{Material, Mesh, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, sin, vec2};

/// The opening's width and height.
pub const DOORWAY: Vec2 = vec2(1.7, 2.7);
/// The door stands this far behind the plane of play.
pub const DOOR_DEPTH: f32 = -0.85;
const PINK: Material = Material::glossy(0xff5c9d);

/// One tile long, to be stretched.
pub static POLE: Mesh = Mesh::new(|shape| {
    shape.lathe(
        Material::glossy(0xf4f7ff),
        Transform::IDENTITY,
        &[(0.075, 0.0), (0.075, 1.0)],
        0.0,
    )
});
pub static FINIAL: Mesh = Mesh::new(|shape| shape.ball(GOLD, Transform::IDENTITY.scale(0.25)));
/// It flies towards `-x`.
pub static FLAG: Mesh = Mesh::new(flag);
pub static DOOR_FRAME: Mesh = Mesh::new(frame);
/// Hinged on its origin.
pub static DOOR_LEAF: Mesh = Mesh::new(leaf);

fn flag(shape: &mut Shape) {
    let columns = shape.steps(1.0, 3.0);
    shape.surface(
        Material::matte(0xf03c3c).gloss(0.2).glow(0.2),
        Transform::IDENTITY,
        columns,
        1,
        &|u, v| {
            vec3(
                (u - 1.0) * 1.8,
                (v - 0.5) * (0.06 + 1.2 * u),
                0.12 * sin((1.0 - u) * 7.0) * (1.0 - u),
            )
        },
    );
    shape.ball(
        Material::matte(0xffffff).glow(0.4),
        ellipsoid(-0.5, 0.0, 0.06, [0.33, 0.33, 0.03]),
    );
    dorayaki(
        shape,
        Transform::at(-0.5, 0.0, 0.12)
            .stretch(0.58, 0.58, 0.2)
            .pitch(0.3),
    );
}

fn frame(shape: &mut Shape) {
    let Vec2 {
        x: width,
        y: height,
    } = DOORWAY;
    for side in [-1.0, 1.0] {
        shape.rounded_box(
            PINK,
            Transform::at(side * (width / 2.0 + 0.1), height / 2.0, -0.1),
            vec3(0.24, height, 0.5),
            0.06,
        );
    }
    shape.rounded_box(
        PINK,
        Transform::at(0.0, height + 0.1, -0.1),
        vec3(width + 0.7, 0.28, 0.62),
        0.09,
    );
    shape.rounded_box(
        PINK,
        Transform::at(0.0, 0.02, -0.1),
        vec3(width + 0.7, 0.16, 0.7),
        0.06,
    );
    let night = |position: Vec3, color| mix(Color::from_hex(0x2346b8), color, position.y / height);
    shape.shaded(&night, |shape| {
        shape.surface(
            Material::unlit(0x070b3a),
            Transform::IDENTITY,
            1,
            1,
            &|u, v| vec3((u - 0.5) * width, v * height, -0.3),
        );
    });
}

fn leaf(shape: &mut Shape) {
    let Vec2 {
        x: width,
        y: height,
    } = DOORWAY;
    shape.rounded_box(
        Material::glossy(0xff7db2),
        Transform::at(width / 2.0, height / 2.0 + 0.04, 0.0),
        vec3(width, height - 0.08, 0.13),
        0.04,
    );
    for (y, tall) in [(0.7, 0.8), (1.9, 1.1)] {
        shape.rounded_box(
            Material::glossy(0xff97c2),
            Transform::at(width / 2.0 - 0.05, y, 0.0),
            vec3(width - 0.7, tall, 0.2),
            0.07,
        );
    }
    shape.ring(
        GOLD,
        face_front(Transform::at(width - 0.2, 1.25, 0.07)).scale(0.09),
        0.4,
    );
    for side in [-1.0, 1.0] {
        shape.ball(GOLD, sphere(width - 0.2, 1.25, side * 0.17, 0.1));
    }
}
