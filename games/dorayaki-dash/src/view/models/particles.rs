//! The meshes of effects. Most are white, and are tinted when they are drawn.

use super::blocks;
use super::shapes::{face_front, star_outline};
use shared::draw::Color;
use shared::scene::{Material, Mesh, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, progress};
use std::f32::consts::TAU;

pub static PUFF: Mesh =
    Mesh::new(|shape| shape.ball(Material::matte(0xffffff).glow(0.55), Transform::IDENTITY));
pub static CLOD: Mesh =
    Mesh::new(|shape| shape.ball(Material::matte(0x9a5c32), Transform::IDENTITY));
pub static STAR: Mesh = Mesh::new(|shape| {
    shape.plaque(
        Material::glossy(0xffffff).glow(0.6),
        Transform::IDENTITY,
        &star_outline(5, 0.5),
        0.6,
        1.0,
    )
});
pub static TWINKLE: Mesh = Mesh::new(|shape| {
    shape.plaque(
        Material::unlit(0xffffff),
        Transform::IDENTITY,
        &star_outline(4, 0.3),
        0.05,
        1.0,
    )
});
pub static SHARD: Mesh = Mesh::new(|shape| {
    shape.rounded_box(
        blocks::CLAY,
        Transform::IDENTITY,
        vec3(0.46, 0.34, 0.4),
        0.07,
    )
});
/// Of radius 1, facing the front.
pub static RING: Mesh = Mesh::new(|shape| {
    shape.ring(
        Material::glossy(0xffffff).glow(0.65),
        face_front(Transform::IDENTITY),
        0.055,
    )
});
/// A soft spot of light.
pub static HALO: Mesh = Mesh::new(|shape| disc(shape, &|out| (1.0 - out) * (1.0 - out)));
pub static DISC: Mesh = Mesh::new(|shape| disc(shape, &|_| 1.0));
/// A bubble: clear in the middle, and bright at the edge.
pub static BUBBLE: Mesh =
    Mesh::new(|shape| disc(shape, &|out| 0.1 + 0.6 * progress(out, 0.65, 1.0)));

fn disc(shape: &mut Shape, opacity: &dyn Fn(f32) -> f32) {
    let columns = shape.steps(1.0, TAU);
    shape.shaded(
        &|position: Vec3, color: Color| color.with_alpha(opacity(position.length())),
        |shape| {
            shape.sheet(
                Material::unlit(0xffffff),
                Transform::IDENTITY,
                columns,
                4,
                &|column, row| {
                    (
                        (Vec2::from_angle(-TAU * column as f32 / columns as f32) * row as f32
                            / 4.0)
                            .extend(0.0),
                        Vec3::Z,
                    )
                },
            );
        },
    );
}
