//! The tiles that are not ground, each centred on its origin.

use super::shapes::{at_depth, front_only, sphere};
use shared::draw::{Color, mix};
use shared::scene::{Material, Mesh, Shape, Transform, Vec3, vec3};
use shared::sim::math::{progress, vec2};

pub const CLAY: Material = Material::matte(0xe2643a).gloss(0.4);
const PIPE: Material = Material::matte(0x22c46c).gloss(0.75);

pub static BRICK: Mesh = Mesh::new(|shape| front_only(shape, brick));
pub static QUESTION: Mesh = Mesh::new(|shape| front_only(shape, question));
pub static SPENT: Mesh = Mesh::new(|shape| {
    studded(
        shape,
        Material::matte(0xb98660).gloss(0.3),
        Material::glossy(0x7d5238),
    )
});
pub static HARD: Mesh =
    Mesh::new(|shape| front_only(shape, |shape| hard(shape, 0xdea05a, 0xf5c983)));
pub static CRYSTAL: Mesh =
    Mesh::new(|shape| front_only(shape, |shape| hard(shape, 0x2f8df5, 0x7fdcff)));
/// These two are two tiles wide.
pub static PIPE_SHAFT: Mesh = Mesh::new(|shape| shaft(shape, 0.5));
pub static PIPE_MOUTH: Mesh = Mesh::new(|shape| front_only(shape, pipe_mouth));

/// A streak of light on the top front edge. A flat face shows no highlight, so this is its gloss.
fn gleam(shape: &mut Shape, bevel: f32, color: u32) {
    let edge = 0.5 - bevel * 0.36;
    shape.detail(|shape| {
        for (from, to) in [(-0.34, 0.02), (0.12, 0.16)] {
            shape.tube(
                Material::unlit(color),
                Transform::IDENTITY,
                0.022,
                &at_depth(edge, [(from, edge), (to, edge)]),
            );
        }
    });
}

pub fn brick(shape: &mut Shape) {
    gleam(shape, 0.075, 0xffc9ad);
    let courses = [
        (0.0, 0.25, 1.0, CLAY),
        (-0.25, -0.25, 0.5, Material::matte(0xd4532f).gloss(0.4)),
        (0.25, -0.25, 0.5, Material::matte(0xec7844).gloss(0.4)),
    ];
    for (x, y, width, material) in courses {
        shape.rounded_box(
            material,
            Transform::at(x, y, 0.0),
            vec3(width - 0.012, 0.488, 1.0),
            0.075,
        );
    }
    shape.rounded_box(
        Material::matte(0x6e2a1c),
        Transform::IDENTITY,
        Vec3::splat(0.88),
        0.01,
    );
}

fn studded(shape: &mut Shape, material: Material, stud: Material) {
    shape.rounded_box(material, Transform::IDENTITY, Vec3::ONE, 0.13);
    shape.detail(|shape| {
        for (x, y) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
            shape.ball(stud, sphere(x * 0.33, y * 0.33, 0.49, 0.045));
        }
    });
}

pub fn question(shape: &mut Shape) {
    gleam(shape, 0.13, 0xfffbe0);
    let warm = |position: Vec3, color| {
        mix(
            color,
            Color::from_hex(0xff9412),
            progress(position.y, 0.3, -0.5) * 0.7,
        )
    };
    shape.shaded(&warm, |shape| {
        studded(
            shape,
            Material::glossy(0xffcb24).glow(0.2),
            Material::glossy(0xe07b00),
        )
    });
    shape.detail(|shape| {
        let hook = at_depth(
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
        for (material, transform) in [
            (
                Material::matte(0xc46200),
                Transform::at(0.022, -0.028, -0.02),
            ),
            (Material::glossy(0xfffdf2).glow(0.5), Transform::IDENTITY),
        ] {
            shape.tube(material, transform, 0.068, &hook);
            shape.ball(material, transform.then(sphere(0.0, -0.28, 0.5, 0.08)));
        }
    });
}

fn hard(shape: &mut Shape, color: u32, face: u32) {
    gleam(shape, 0.085, 0xfff6e6);
    shape.rounded_box(
        Material::matte(color).gloss(0.35),
        Transform::IDENTITY,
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
            Material::matte(face).gloss(0.35),
            Transform::at(0.0, 0.0, 0.5),
            &square,
            0.14,
            0.25,
        );
    });
}

/// The sun is too high to glint on an upright pipe, so its shine is painted on.
fn shine(position: Vec3, color: Color) -> Color {
    mix(
        color,
        Color::from_hex(0xb6ffd0),
        0.7 * progress((position.x + 0.36).abs(), 0.3, 0.05) * progress(position.z, 0.5, 0.7),
    )
}

fn shaft(shape: &mut Shape, top: f32) {
    shape.shaded(&shine, |shape| {
        shape.lathe(PIPE, Transform::IDENTITY, &[(0.86, -0.5), (0.86, top)], 0.0)
    });
}

fn pipe_mouth(shape: &mut Shape) {
    shaft(shape, -0.1);
    shape.shaded(&shine, |shape| {
        shape.lathe(
            PIPE,
            Transform::IDENTITY,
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
        Material::matte(0x06301f),
        Transform::IDENTITY,
        &[(0.78, 0.32), (0.0, 0.32)],
        0.0,
    );
}
