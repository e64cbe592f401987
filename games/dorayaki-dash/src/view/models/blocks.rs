//! The tiles that are not ground, each round the middle of its cell.

use super::{bead, flat, scenery};
use shared::draw::{Color, mix};
use shared::scene::{Mesh, Paint, Place, Shape, Vec3, vec3};
use shared::sim::math::{progress, vec2};

pub const CLAY: Paint = Paint::matte(0xe2643a).gloss(0.4);
const PIPE: Paint = Paint::matte(0x22c46c).gloss(0.75);

pub static BRICK: Mesh = Mesh::new(|shape| scenery(shape, brick));
pub static QUESTION: Mesh = Mesh::new(|shape| scenery(shape, question));
pub static SPENT: Mesh = Mesh::new(|shape| {
    studded(
        shape,
        Paint::matte(0xb98660).gloss(0.3),
        Paint::glossy(0x7d5238),
    )
});
pub static HARD: Mesh = Mesh::new(|shape| scenery(shape, |shape| hard(shape, 0xdea05a, 0xf5c983)));
pub static CRYSTAL: Mesh =
    Mesh::new(|shape| scenery(shape, |shape| hard(shape, 0x2f8df5, 0x7fdcff)));
/// These two are two tiles wide.
pub static PIPE_SHAFT: Mesh = Mesh::new(|shape| shaft(shape, 0.5));
pub static PIPE_MOUTH: Mesh = Mesh::new(|shape| scenery(shape, pipe_mouth));

/// A streak of light on the top front edge. A flat face shows no highlight, so this is its gloss.
fn gleam(shape: &mut Shape, bevel: f32, color: u32) {
    let edge = 0.5 - bevel * 0.36;
    shape.detail(|shape| {
        for (from, to) in [(-0.34, 0.02), (0.12, 0.16)] {
            shape.tube(
                Paint::unlit(color),
                Place::ORIGIN,
                0.022,
                &flat(edge, [(from, edge), (to, edge)]),
            );
        }
    });
}

pub fn brick(shape: &mut Shape) {
    gleam(shape, 0.075, 0xffc9ad);
    let courses = [
        (0.0, 0.25, 1.0, CLAY),
        (-0.25, -0.25, 0.5, Paint::matte(0xd4532f).gloss(0.4)),
        (0.25, -0.25, 0.5, Paint::matte(0xec7844).gloss(0.4)),
    ];
    for (x, y, width, paint) in courses {
        shape.rounded_box(
            paint,
            Place::at(x, y, 0.0),
            vec3(width - 0.012, 0.488, 1.0),
            0.075,
        );
    }
    shape.rounded_box(
        Paint::matte(0x6e2a1c),
        Place::ORIGIN,
        Vec3::splat(0.88),
        0.01,
    );
}

fn studded(shape: &mut Shape, paint: Paint, stud: Paint) {
    shape.rounded_box(paint, Place::ORIGIN, Vec3::ONE, 0.13);
    shape.detail(|shape| {
        for (x, y) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
            shape.ball(stud, bead(x * 0.33, y * 0.33, 0.49, 0.045));
        }
    });
}

pub fn question(shape: &mut Shape) {
    gleam(shape, 0.13, 0xfffbe0);
    let warm = |at: Vec3, color| {
        mix(
            color,
            Color::from_hex(0xff9412),
            progress(at.y, 0.3, -0.5) * 0.7,
        )
    };
    shape.shaded(&warm, |shape| {
        studded(
            shape,
            Paint::glossy(0xffcb24).glow(0.2),
            Paint::glossy(0xe07b00),
        )
    });
    shape.detail(|shape| {
        let hook = flat(
            0.5,
            [
                (-0.16, 0.13),
                (-0.1, 0.25),
                (0.03, 0.28),
                (0.15, 0.2),
                (0.14, 0.08),
                (0.02, -0.01),
                (0.0, -0.08),
            ],
        );
        for (paint, place) in [
            (Paint::matte(0xc46200), Place::at(0.022, -0.028, -0.02)),
            (Paint::glossy(0xfffdf2).glow(0.5), Place::ORIGIN),
        ] {
            shape.tube(paint, place, 0.068, &hook);
            shape.ball(paint, place.then(bead(0.0, -0.28, 0.5, 0.08)));
        }
    });
}

fn hard(shape: &mut Shape, color: u32, face: u32) {
    gleam(shape, 0.085, 0xfff6e6);
    shape.rounded_box(
        Paint::matte(color).gloss(0.35),
        Place::ORIGIN,
        Vec3::splat(0.995),
        0.085,
    );
    shape.detail(|shape| {
        let square = [
            vec2(1.0, -1.0),
            vec2(1.0, 1.0),
            vec2(-1.0, 1.0),
            vec2(-1.0, -1.0),
        ]
        .map(|corner| corner * 0.35);
        shape.plaque(
            Paint::matte(face).gloss(0.35),
            Place::at(0.0, 0.0, 0.5),
            &square,
            0.14,
            0.25,
        );
    });
}

/// The sun is too high to glint on an upright pipe, so its shine is painted on.
fn shine(at: Vec3, color: Color) -> Color {
    mix(
        color,
        Color::from_hex(0xb6ffd0),
        0.7 * progress((at.x + 0.36).abs(), 0.3, 0.05) * progress(at.z, 0.5, 0.7),
    )
}

fn shaft(shape: &mut Shape, top: f32) {
    shape.shaded(&shine, |shape| {
        shape.lathe(PIPE, Place::ORIGIN, &[(0.86, -0.5), (0.86, top)], 0.0)
    });
}

fn pipe_mouth(shape: &mut Shape) {
    shaft(shape, -0.1);
    shape.shaded(&shine, |shape| {
        shape.lathe(
            PIPE,
            Place::ORIGIN,
            &[
                (0.8, -0.15),
                (1.0, -0.15),
                (1.0, 0.5),
                (0.76, 0.5),
                (0.76, 0.3),
            ],
            0.1,
        )
    });
    shape.lathe(
        Paint::matte(0x06301f),
        Place::ORIGIN,
        &[(0.78, 0.32), (0.0, 0.32)],
        0.0,
    );
}
