//! What grows on the lawn and stands behind it.

use super::shapes::{at_depth, ellipsoid, face_front, front_only, sphere, star_outline};
use shared::draw::{Color, mix};
use shared::scene::{Material, Mesh, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, progress};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

pub static BUSH: Mesh = Mesh::new(|shape| front_only(shape, bush));
pub static TREE: Mesh = Mesh::new(|shape| front_only(shape, tree));
pub static FENCE: Mesh = Mesh::new(|shape| front_only(shape, fence));
pub static HOUSE: Mesh = Mesh::new(|shape| front_only(shape, house));
/// Of radius 1, with its top at 1.
pub static HILL: Mesh = Mesh::new(hill);
pub static CLOUD: Mesh = Mesh::new(|shape| front_only(shape, cloud));
pub static BALLOONS: [Mesh; 3] = [
    Mesh::new(|shape| front_only(shape, |shape| balloon(shape, [0xff5a5a, 0xffc82e]))),
    Mesh::new(|shape| front_only(shape, |shape| balloon(shape, [0x8a6af0, 0xff8fc8]))),
    Mesh::new(|shape| front_only(shape, |shape| balloon(shape, [0x22b8a8, 0x4a90f0]))),
];
pub static CLOCK: Mesh = Mesh::new(clock);

fn sunlit(low: u32, from: f32, to: f32) -> impl Fn(Vec3, Color) -> Color {
    move |position, color| mix(Color::from_hex(low), color, progress(position.y, from, to))
}

fn bush(shape: &mut Shape) {
    shape.shaded(&sunlit(0x2aa652, 0.0, 0.9), |shape| {
        for (x, z, radius) in [(-0.62, 0.1, 0.46), (0.0, 0.0, 0.66), (0.66, 0.12, 0.5)] {
            shape.ball(
                Material::matte(0x62d84e).gloss(0.15),
                sphere(x, radius * 0.55, z, radius),
            );
        }
    });
    shape.detail(|shape| {
        for (x, y, z) in [
            (-0.6, 0.48, 0.5),
            (-0.1, 0.72, 0.55),
            (0.22, 0.42, 0.62),
            (0.74, 0.52, 0.55),
        ] {
            shape.ball(Material::glossy(0xff6d8a), sphere(x, y, z, 0.065));
        }
    });
}

fn tree(shape: &mut Shape) {
    shape.lathe(
        Material::matte(0x9b6238),
        Transform::IDENTITY,
        &[(0.2, -0.3), (0.13, 1.3)],
        0.0,
    );
    shape.shaded(&sunlit(0x1d9455, 0.9, 2.5), |shape| {
        for (x, y, z, radius) in [
            (0.0, 2.0, 0.0, 0.78),
            (-0.5, 1.5, 0.15, 0.55),
            (0.52, 1.55, 0.15, 0.56),
        ] {
            shape.ball(
                Material::matte(0x6fd64f).gloss(0.1),
                sphere(x, y, z, radius),
            );
        }
    });
}

fn fence(shape: &mut Shape) {
    let material = Material::matte(0x86b878);
    for x in [-0.75, -0.25, 0.25, 0.75] {
        shape.rounded_box(
            material,
            Transform::at(x, 0.3, 0.0),
            vec3(0.2, 0.85, 0.1),
            0.05,
        );
    }
    shape.rounded_box(
        material,
        Transform::at(0.0, 0.42, -0.08),
        vec3(2.0, 0.12, 0.07),
        0.02,
    );
}

fn house(shape: &mut Shape) {
    // It is hardly bolder than its hill, or it would pass for a block to land on.
    let wall = Material::matte(0xc4dcb4);
    shape.rounded_box(
        wall,
        Transform::at(0.0, 0.25, 0.0),
        vec3(1.2, 1.2, 1.0),
        0.05,
    );
    shape.rounded_box(
        wall,
        Transform::at(0.0, 0.82, 0.0).roll(FRAC_PI_4),
        vec3(0.82, 0.82, 0.98),
        0.05,
    );

    for side in [-1.0, 1.0] {
        shape.rounded_box(
            Material::matte(0x6ca4a8),
            Transform::at(side * 0.38, 1.12, 0.0).roll(-side * 0.72),
            vec3(1.15, 0.16, 1.25),
            0.06,
        );
    }
    shape.rounded_box(
        Material::matte(0x94ac88),
        Transform::at(-0.24, 0.2, 0.5),
        vec3(0.3, 0.6, 0.06),
        0.03,
    );
    shape.rounded_box(
        Material::matte(0x8cbcc0),
        Transform::at(0.25, 0.45, 0.5),
        vec3(0.34, 0.32, 0.06),
        0.03,
    );
}

/// Built in rings about the axis that faces the camera, so that most triangles shape its outline.
fn hill(shape: &mut Shape) {
    const RINGS: [f32; 4] = [0.0, 0.55, 0.87, 1.0];
    let arc = shape.steps(2.5, PI);
    shape.shaded(&sunlit(0x9fcdb8, -0.6, 0.9), |shape| {
        shape.sheet(
            Material::matte(0xf0f0f0).glow(0.25),
            Transform::IDENTITY,
            arc + 2,
            RINGS.len() - 1,
            &|column, row| {
                // The first and last columns are its skirt.
                let turn = PI - PI * (column.clamp(1, arc + 1) - 1) as f32 / arc as f32;
                let normal = (Vec2::from_angle(turn) * RINGS[row])
                    .extend((1.0 - RINGS[row] * RINGS[row]).sqrt());
                (
                    normal - Vec3::Y * f32::from(column == 0 || column == arc + 2) * 0.9,
                    normal,
                )
            },
        );
    });
}

fn cloud(shape: &mut Shape) {
    shape.shaded(&sunlit(0xc9ddff, -0.55, 0.35), |shape| {
        for (x, y, z, radius) in [
            (-1.15, -0.12, 0.1, 0.52),
            (-0.42, 0.2, 0.0, 0.82),
            (0.5, 0.05, 0.25, 0.68),
            (1.2, -0.16, 0.1, 0.46),
        ] {
            shape.ball(
                Material::matte(0xffffff).glow(0.62),
                ellipsoid(x, y, z, [radius * 1.08, radius * 0.88, radius * 0.7]),
            );
        }
    });
}

fn balloon(shape: &mut Shape, [first, second]: [u32; 2]) {
    let rows = shape.steps(2.0, PI);
    for (gore, color) in [first, 0xfff6e0, second, 0xfff6e0]
        .into_iter()
        .cycle()
        .take(12)
        .enumerate()
    {
        shape.surface(
            Material::matte(color).glow(0.25),
            Transform::IDENTITY,
            1,
            rows,
            &|u, v| {
                let turn = Vec2::from_angle((gore as f32 + u) * PI / 6.0);
                let height = Vec2::from_angle(0.25 + v * (PI - 0.25));
                vec3(
                    turn.y * height.y,
                    -height.x - 0.4 * progress(v, 0.3, 0.0),
                    turn.x * height.y,
                )
            },
        );
    }
    shape.rounded_box(
        Material::matte(0xb9703c),
        Transform::at(0.0, -1.75, 0.0),
        vec3(0.42, 0.32, 0.42),
        0.06,
    );
    for side in [-1.0, 1.0] {
        shape.tube(
            Material::matte(0x7d5238),
            Transform::IDENTITY,
            0.025,
            &at_depth(0.1, [(side * 0.17, -1.6), (side * 0.22, -1.3)]),
        );
    }
}

fn clock(shape: &mut Shape) {
    shape.ring(super::items::GOLD, face_front(Transform::IDENTITY), 0.11);
    shape.ball(
        Material::matte(0xfff6e0).glow(0.6),
        ellipsoid(0.0, 0.0, 0.0, [0.98, 0.98, 0.06]),
    );
    let ink = Material::matte(0x3a2a78);
    for tip in [(0.0, 0.62), (0.38, -0.2)] {
        shape.tube(
            ink,
            Transform::IDENTITY,
            0.055,
            &at_depth(0.08, [(0.0, 0.0), tip]),
        );
    }
    for hour in 0..4 {
        shape.ball(
            ink,
            Transform::IDENTITY
                .roll(hour as f32 * FRAC_PI_2)
                .then(sphere(0.0, 0.78, 0.03, 0.065)),
        );
    }
}

pub fn flower(shape: &mut Shape, transform: Transform, color: u32) {
    shape.tube(
        Material::matte(0x2f9e44),
        transform,
        0.018,
        &[Vec3::ZERO, vec3(0.0, 0.24, 0.0)],
    );
    let head = transform.translate(0.0, 0.26, 0.02).pitch(-0.5);
    let petals: Vec<_> = star_outline(5, 0.45)
        .iter()
        .enumerate()
        .flat_map(|(index, &corner)| {
            let spread = if index % 2 == 0 {
                &[-0.3, 0.3][..]
            } else {
                &[0.0]
            };
            spread
                .iter()
                .map(move |&angle| Vec2::from_angle(angle).rotate(corner))
        })
        .collect();
    shape.plaque(
        Material::matte(color).glow(0.35),
        head.scale(0.125),
        &petals,
        0.3,
        1.0,
    );
    shape.ball(
        Material::matte(0xffb81f).glow(0.3),
        head.then(sphere(0.0, 0.0, 0.02, 0.045)),
    );
}

pub fn tuft(shape: &mut Shape, transform: Transform) {
    for lean in [-0.5, 0.0, 0.55] {
        shape.lathe(
            Material::matte(0x4fbb3c),
            transform.roll(lean),
            &[(0.05, 0.0), (0.0, 0.27 - 0.1 * lean.abs())],
            0.0,
        );
    }
}
