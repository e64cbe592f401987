//! The looks that can be unlocked: a fur, and what he wears with it.

use super::body::{RED, WHITE, arm, body, head, leg};
use super::faces::TONGUE;
use super::skeleton::{CROWN, SKULL};
use crate::view::models::items;
use crate::view::models::kit::{self, disc, dome, hoop, oval, ring, star};
use shared::scene::{Material, Mesh, Shape, Transform};
use std::f32::consts::TAU;

const BLUE: Material = Material::matte(0x1398f2).gloss(0.45);
const YELLOW: Material = Material::matte(0xffc61c).gloss(0.45).glow(0.12);
const CHERRY: Material = Material::matte(0xf2385a).gloss(0.5).glow(0.1);
const GOLD: Material = Material::glossy(0xffd23e).glow(0.3);
const JADE: Material = Material::matte(0x1fbf8a).gloss(0.45).glow(0.1);
const BULLION: Material = Material::matte(0xffa812).gloss(1.0).glow(0.2);
const VELVET: Material = Material::matte(0x6a35d8).gloss(0.2).glow(0.2);

/// What differs from one look to another.
pub struct Outfit {
    /// The body, the head, an arm and a leg.
    pub(super) meshes: [Mesh; 4],
    pub color: u32,
}

/// `$on_body` and `$on_head` add what he wears.
macro_rules! outfit {
    ($color:expr, $fur:expr, $collar:expr, $on_body:expr, $on_head:expr) => {
        Outfit {
            meshes: [
                Mesh::new(|shape| body(shape, $fur, $collar, $on_body)),
                Mesh::new(|shape| head(shape, $fur, $on_head)),
                Mesh::new(|shape| arm(shape, $fur)),
                Mesh::new(|shape| leg(shape, $fur)),
            ],
            color: $color,
        }
    };
}

pub static CLASSIC: Outfit = outfit!(0x1398f2, BLUE, RED, |_| {}, |_| {});
pub static SUNNY: Outfit = outfit!(0xffc61c, YELLOW, RED, |_| {}, ears);
pub static ROYAL: Outfit = outfit!(0xf2385a, CHERRY, GOLD, cape, crown);
pub static VOYAGER: Outfit = outfit!(0x1fbf8a, JADE, RED, scarf, flying_cap);
pub static GOLDEN: Outfit = outfit!(0xffa812, BULLION, VELVET, |_| {}, dorayaki_hat);

fn ears(shape: &mut Shape) {
    let cone = [(0.0, 0.0), (0.2, 0.0), (0.13, 0.2), (0.0, 0.36)];
    for side in [-1.0, 1.0] {
        let ear = Transform::from_position(SKULL.center)
            .roll(side * 0.68)
            .translate(0.0, 0.42, 0.04);
        shape.lathe(YELLOW, ear.stretch(1.0, 1.0, 0.65), &cone, 0.04);
        let inside = ear.translate(0.0, 0.04, 0.075).stretch(0.6, 0.7, 0.35);
        shape.detail(|shape| shape.lathe(TONGUE, inside, &cone, 0.04));
    }
}

/// It is open at the top, where the copter's mast stands.
fn crown(shape: &mut Shape) {
    let base = Transform::from_position(CROWN).translate(0.0, -0.05, 0.0);
    let band = [(0.21, 0.0), (0.24, 0.12), (0.19, 0.12), (0.17, 0.0)];
    shape.lathe(GOLD, base, &band, 0.015);
    for point in 0..5 {
        let spike = base
            .yaw(TAU * point as f32 / 5.0)
            .translate(0.0, 0.09, 0.195)
            .pitch(0.3);
        shape.lathe(
            GOLD,
            spike.stretch(1.0, 1.0, 0.5),
            &[(0.11, 0.0), (0.0, 0.19)],
            0.0,
        );
        shape.detail(|shape| shape.ball(WHITE, spike.translate(0.0, 0.18, 0.0).scale(0.035)));
    }
}

fn cape(shape: &mut Shape) {
    let hanging = Transform::at(0.0, 0.4, -0.16)
        .pitch(0.75)
        .stretch(1.0, 1.0, 0.4);
    let cloth = [
        (0.0, -0.62),
        (0.5, -0.62),
        (0.42, -0.25),
        (0.26, 0.0),
        (0.0, 0.0),
    ];
    shape.lathe(VELVET, hanging, &cloth, 0.05);
    shape.ring(WHITE, hanging.translate(0.0, -0.6, 0.0).scale(0.48), 0.11);
}

fn scarf(shape: &mut Shape) {
    let pieces = const {
        &[
            ring(0xee2a2a, [0.0, 0.39, -0.03], 0.33, 0.075),
            oval(0xee2a2a, [0.17, 0.36, -0.55], [0.04, 0.1, 0.32])
                .yaw(-0.45)
                .mirrored(),
        ]
    };
    kit::assemble(shape, pieces);
}

/// Leather, with its goggles pushed up.
fn flying_cap(shape: &mut Shape) {
    let pieces = const {
        &[
            dome(0x8a4a22, [0.0, 0.5, -0.1], 0.53, 0.42).pitch(-0.6),
            oval(0x8a4a22, [0.5, 0.34, -0.08], [0.09, 0.25, 0.17]).mirrored(),
            hoop(0xffd23e, [0.16, 0.89, 0.2], 0.125, 0.04)
                .pitch(0.9)
                .mirrored(),
            disc(0xa5ecff, [0.16, 0.89, 0.2], 0.12, 0.03)
                .pitch(0.9)
                .mirrored()
                .detail(),
        ]
    };
    kit::assemble(shape, pieces);
}

fn dorayaki_hat(shape: &mut Shape) {
    items::dorayaki(
        shape,
        Transform::at(-0.08, 0.92, -0.06).roll(0.22).scale(0.85),
    );
    let stars = const { &[star(0xffffff, [0.22, 1.0, 0.26], 0.15).roll(-0.3).unlit()] };
    kit::assemble(shape, stars);
}
