//! A gradient, a sun, clouds and a far skyline, all centred on the eye.

use super::lighting::RoomLighting;
use crate::view::models::primitives::{HEXAGON, IDENTITY, OCTAGON, Primitives};
use shared::draw::{WHITE, mix};
use shared::scene::{Material, Shape, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{Vec2, progress};
use std::f32::consts::{PI, TAU};

const RADIUS: f32 = 80.0;
const SEGMENTS: usize = 16;
/// The sines of the angles at which its rings lie.
const RINGS: [f32; 6] = [-0.03, 0.15, 0.3, 0.48, 0.75, 1.0];
const MATERIAL: Material = Material::unlit(0xffffff);

pub fn build(shape: &mut Shape, lighting: &RoomLighting, seed: u64) {
    let horizon = lighting.color(|colors| colors.horizon);
    let middle = lighting.color(|colors| colors.mid_sky);
    let zenith = lighting.color(|colors| colors.zenith);
    let fog = lighting.color(|colors| colors.fog);
    let gradient = |vertex: Vec3| {
        mix(
            mix(horizon, middle, progress(vertex.normalize().y, 0.15, 0.42)),
            zenith,
            progress(vertex.normalize().y, 0.36, 0.85),
        )
    };
    let mut random = Random::new(seed);
    shape.shaded(&|vertex, _| mix(gradient(vertex), fog, 0.75), |shape| {
        for _ in 0..22 {
            let transform = IDENTITY
                .yaw(random.between(0.0, TAU))
                .translate(0.0, 0.0, -55.0);
            let height = random.between(16.0, 27.0);
            shape.rectangle(
                MATERIAL,
                transform.translate(0.0, height / 2.0, 0.0),
                random.between(4.0, 8.0),
                height,
            );
            shape.rectangle(
                MATERIAL,
                transform.translate(1.0, height, 0.0),
                random.between(0.4, 2.5),
                random.between(2.0, 8.0),
            );
        }
    });
    shape.shaded(&|vertex, _| mix(gradient(vertex), horizon, 0.3), |shape| {
        for _ in 0..14 {
            let transform = IDENTITY
                .yaw(random.between(0.0, TAU))
                .pitch(random.between(0.35, 0.85))
                .translate(0.0, 0.0, -66.0);
            for (x, y, width) in [(0.0, 0.0, 13.0), (5.0, 1.7, 7.0)] {
                shape.disc(
                    MATERIAL,
                    transform.translate(x, y, 0.0).stretch(width, 1.1, 1.0),
                    HEXAGON,
                    1.0,
                );
            }
        }
    });
    shape.shaded(&|_, _| mix(horizon, WHITE, 0.7), |shape| {
        shape.disc(
            MATERIAL,
            IDENTITY
                .facing(lighting.to_sun())
                .translate(0.0, 0.0, 72.0)
                .yaw(PI),
            OCTAGON,
            5.0,
        )
    });
    shape.shaded(&|vertex, _| gradient(vertex), |shape| {
        shape.sheet(
            MATERIAL,
            IDENTITY,
            SEGMENTS,
            RINGS.len() - 1,
            &|side, ring| {
                let out = Vec2::from_angle(TAU * side as f32 / SEGMENTS as f32)
                    * (1.0 - RINGS[ring] * RINGS[ring]).sqrt();
                (vec3(out.x, RINGS[ring], out.y) * RADIUS, Vec3::Y)
            },
        );
    });
}
