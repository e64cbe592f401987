//! Dorayaki and the five gadgets, each round its middle.

use super::{bead, egg, flat, forward};
use crate::rules::Item;
use shared::draw::{Color, mix};
use shared::scene::{Mesh, Paint, Place, Shape, Vec3, vec3};
use shared::sim::math::progress;
use std::f32::consts::FRAC_PI_2;

pub const GOLD: Paint = Paint::matte(0xffc821).gloss(1.0).glow(0.15);
const BAMBOO: Paint = Paint::glossy(0xffd23e).glow(0.15);
const DARK: Paint = Paint::matte(0x2a2238);

pub static DORAYAKI: Mesh = Mesh::new(|shape| dorayaki(shape, Place::ORIGIN));
/// Its muzzle is at `+z`.
pub static CANNON: Mesh = Mesh::new(|shape| cannon(shape, Place::ORIGIN));
/// It stands on its origin.
pub static COPTER: Mesh = Mesh::new(|shape| copter(shape, Place::ORIGIN));

pub fn of(item: Item) -> &'static Mesh {
    static MESHES: [Mesh; 5] = [
        Mesh::new(|shape| torch(shape, 0xf03c3c, true)),
        Mesh::new(|shape| torch(shape, 0x21b8a6, false)),
        Mesh::new(|shape| cannon(shape, Place::ORIGIN.roll(0.3).yaw(1.25).scale(1.55))),
        Mesh::new(|shape| {
            copter(
                shape,
                Place::ORIGIN
                    .pitch(0.35)
                    .roll(-0.2)
                    .shift(0.0, -0.28, 0.0)
                    .scale(1.15),
            )
        }),
        Mesh::new(|shape| bell(shape, Place::ORIGIN.scale(0.33))),
    ];
    &MESHES[item as usize]
}

pub fn dorayaki(shape: &mut Shape, place: Place) {
    let middle = place.point(Vec3::ZERO);
    let up = place.point(Vec3::Y) - middle;
    let toast = |at: Vec3, color| {
        mix(
            color,
            Color::from_hex(0xc96a1b),
            progress(
                (at - middle).dot(up).abs() / up.length_squared(),
                0.085,
                0.15,
            ),
        )
    };
    shape.shaded(&toast, |shape| {
        let batter = Paint::matte(0xffdf8f).gloss(0.35).glow(0.2);
        for side in [0.0, 2.0 * FRAC_PI_2] {
            shape.lathe(
                batter,
                place.roll(side),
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
    shape.ball(Paint::glossy(0x6b2420), place.stretch(0.385, 0.08, 0.385));
}

/// Of radius 1.
pub fn bell(shape: &mut Shape, place: Place) {
    shape.ball(GOLD, place);
    shape.ring(
        Paint::matte(0xe09a0b).gloss(1.0),
        place.shift(0.0, 0.25, 0.0),
        0.12,
    );
    shape.ring(GOLD, forward(place.shift(0.0, 1.05, 0.0)).scale(0.22), 0.4);
    shape.ball(DARK, place.then(egg(0.0, -0.25, 0.9, [0.2, 0.2, 0.12])));
    shape.tube(
        DARK,
        place,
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
    let along = Place::at(-0.03, 0.06, 0.0).roll(-0.95).pitch(0.35);
    shape.lathe(
        Paint::glossy(color),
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
        Paint::unlit(0xf2fdff),
        along.then(egg(0.0, 0.37, 0.0, [0.23, 0.08, 0.23])),
    );
    let badge = Place::at(0.16, -0.22, 0.26);
    shape.ball(
        Paint::glossy(0xffffff).glow(0.5),
        badge.stretch(0.22, 0.22, 0.05),
    );
    let strokes = [[(-0.11, 0.0), (0.11, 0.0)], [(0.0, -0.11), (0.0, 0.11)]];
    for stroke in &strokes[..1 + usize::from(enlarges)] {
        shape.tube(Paint::glossy(color), badge, 0.04, &flat(0.04, *stroke));
    }
}

fn cannon(shape: &mut Shape, place: Place) {
    let (along, steel) = (forward(place), Paint::matte(0x77829e).gloss(0.9));
    shape.lathe(
        steel,
        along,
        &[(0.0, -0.24), (0.165, -0.24), (0.165, 0.16)],
        0.07,
    );
    shape.lathe(
        Paint::matte(0xc9d3e6).gloss(1.0),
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
        Paint::glossy(0xee2a2a),
        along.shift(0.0, -0.1, 0.0).scale(0.165),
        0.14,
    );
}

fn copter(shape: &mut Shape, place: Place) {
    shape.ball(BAMBOO, place.stretch(0.13, 0.07, 0.13));
    shape.tube(BAMBOO, place, 0.03, &[Vec3::ZERO, vec3(0.0, 0.34, 0.0)]);
    shape.ball(BAMBOO, place.then(bead(0.0, 0.35, 0.0, 0.06)));
    for side in [-1.0, 1.0] {
        shape.ball(
            BAMBOO,
            place
                .shift(side * 0.24, 0.35, 0.0)
                .pitch(side * 0.45)
                .stretch(0.24, 0.022, 0.085),
        );
    }
}
