//! Dorayaki and the items, each centred on its origin.

use super::shapes::{at_depth, ellipsoid, face_front, sphere};

use shared::draw::{Color, mix};
use shared::scene::{Material, Mesh, Shape, Transform, Vec3, vec3};
use shared::sim::math::progress;
use std::f32::consts::FRAC_PI_2;

pub const GOLD: Material = Material::matte(0xffc821).gloss(1.0).glow(0.15);
const BAMBOO: Material = Material::glossy(0xffd23e).glow(0.15);
const DARK: Material = Material::matte(0x2a2238);

pub static DORAYAKI: Mesh = Mesh::new(|shape| dorayaki(shape, Transform::IDENTITY));
/// Its muzzle is at `+z`.
pub static CANNON: Mesh = Mesh::new(|shape| cannon(shape, Transform::IDENTITY));
/// It stands on its origin.
pub static COPTER: Mesh = Mesh::new(|shape| copter(shape, Transform::IDENTITY));

pub static BIG_LIGHT_PICKUP: Mesh = Mesh::new(|shape| torch(shape, 0xf03c3c, true));
pub static SMALL_LIGHT_PICKUP: Mesh = Mesh::new(|shape| torch(shape, 0x21b8a6, false));
pub static CANNON_PICKUP: Mesh =
    Mesh::new(|shape| cannon(shape, Transform::IDENTITY.roll(0.3).yaw(1.25).scale(1.55)));
pub static COPTER_PICKUP: Mesh = Mesh::new(|shape| {
    let tilted = Transform::IDENTITY.pitch(0.35).roll(-0.2);
    copter(shape, tilted.translate(0.0, -0.28, 0.0).scale(1.15))
});
pub static BELL_PICKUP: Mesh = Mesh::new(|shape| bell(shape, Transform::IDENTITY.scale(0.33)));

pub fn dorayaki(shape: &mut Shape, transform: Transform) {
    let middle = transform.transform_point(Vec3::ZERO);
    let up = transform.transform_point(Vec3::Y) - middle;
    let toast = |position: Vec3, color| {
        mix(
            color,
            Color::from_hex(0xc96a1b),
            progress(
                (position - middle).dot(up).abs() / up.length_squared(),
                0.085,
                0.15,
            ),
        )
    };
    shape.shaded(&toast, |shape| {
        let batter = Material::matte(0xffdf8f).gloss(0.35).glow(0.2);
        for side in [0.0, 2.0 * FRAC_PI_2] {
            shape.lathe(
                batter,
                transform.roll(side),
                &[
                    (0.0, 0.03),
                    (0.45, 0.02),
                    (0.37, 0.15),
                    (0.18, 0.21),
                    (0.0, 0.21),
                ],
                0.08,
            );
        }
    });
    shape.ball(
        Material::glossy(0x6b2420),
        transform.stretch(0.385, 0.08, 0.385),
    );
}

/// Of radius 1.
pub fn bell(shape: &mut Shape, transform: Transform) {
    shape.ball(GOLD, transform);
    shape.ring(
        Material::matte(0xe09a0b).gloss(1.0),
        transform.translate(0.0, 0.25, 0.0),
        0.12,
    );
    shape.ring(
        GOLD,
        face_front(transform.translate(0.0, 1.05, 0.0)).scale(0.22),
        0.4,
    );
    shape.ball(
        DARK,
        transform.then(ellipsoid(0.0, -0.25, 0.9, [0.2, 0.2, 0.12])),
    );
    shape.tube(
        DARK,
        transform,
        0.07,
        &[
            vec3(0.0, -0.3, 0.93),
            vec3(0.0, -0.62, 0.76),
            vec3(0.0, -0.86, 0.47),
        ],
    );
}

/// Its sign tells the two lights apart without their colours.
fn torch(shape: &mut Shape, color: u32, enlarges: bool) {
    let along = Transform::at(-0.03, 0.06, 0.0).roll(-0.95).pitch(0.35);
    shape.lathe(
        Material::glossy(color),
        along,
        &[(0.0, -0.44), (0.135, -0.44), (0.135, 0.1)],
        0.07,
    );
    shape.lathe(
        BAMBOO,
        along,
        &[
            (0.1, 0.02),
            (0.16, 0.02),
            (0.28, 0.22),
            (0.28, 0.38),
            (0.2, 0.38),
        ],
        0.04,
    );
    shape.ball(
        Material::unlit(0xf2fdff),
        along.then(ellipsoid(0.0, 0.37, 0.0, [0.23, 0.08, 0.23])),
    );
    let badge = Transform::at(0.16, -0.22, 0.26);
    shape.ball(
        Material::glossy(0xffffff).glow(0.5),
        badge.stretch(0.22, 0.22, 0.05),
    );
    let strokes = [[(-0.11, 0.0), (0.11, 0.0)], [(0.0, -0.11), (0.0, 0.11)]];
    for stroke in &strokes[..1 + usize::from(enlarges)] {
        shape.tube(
            Material::glossy(color),
            badge,
            0.04,
            &at_depth(0.04, *stroke),
        );
    }
}

fn cannon(shape: &mut Shape, transform: Transform) {
    let along = face_front(transform);
    let steel = Material::matte(0x77829e).gloss(0.9);
    shape.lathe(
        steel,
        along,
        &[(0.0, -0.24), (0.165, -0.24), (0.165, 0.16)],
        0.07,
    );
    shape.lathe(
        Material::matte(0xc9d3e6).gloss(1.0),
        along,
        &[
            (0.15, 0.1),
            (0.215, 0.12),
            (0.215, 0.28),
            (0.135, 0.28),
            (0.135, 0.2),
        ],
        0.035,
    );
    shape.lathe(DARK, along, &[(0.14, 0.22), (0.0, 0.22)], 0.0);
    shape.ring(
        Material::glossy(0xee2a2a),
        along.translate(0.0, -0.1, 0.0).scale(0.165),
        0.14,
    );
}

fn copter(shape: &mut Shape, transform: Transform) {
    shape.ball(BAMBOO, transform.stretch(0.13, 0.07, 0.13));
    shape.tube(BAMBOO, transform, 0.03, &[Vec3::ZERO, vec3(0.0, 0.34, 0.0)]);
    shape.ball(BAMBOO, transform.then(sphere(0.0, 0.35, 0.0, 0.06)));
    for side in [-1.0, 1.0] {
        shape.ball(
            BAMBOO,
            transform
                .translate(side * 0.24, 0.35, 0.0)
                .pitch(side * 0.45)
                .stretch(0.24, 0.022, 0.085),
        );
    }
}
