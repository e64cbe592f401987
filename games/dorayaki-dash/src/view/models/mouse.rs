//! The mouse, and what each kind of it wears.

use super::kit::{ball, bar, dome, drum, hoop, kit, oval, ring};
use super::shapes::{ellipsoid, sphere};
use crate::view::theme::OUTLINE;
use shared::draw::Color;
use shared::scene::{DrawStyle, Joint, Material, Mesh, Model, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, cos, sin, vec2};
use std::f32::consts::TAU;

pub const JOINTS: usize = 5;
/// It runs turned only this far from the camera, so that both ears show.
pub const RUNNING_YAW: f32 = 0.75;

/// A mouse is the first thing that the player must see, so it keeps its colours in any light.
const OWN_LIGHT: f32 = 0.55;
pub const STYLE: DrawStyle = DrawStyle::SOLID.outline(OUTLINE);
/// Of one that gives no points just now.
pub const UNPAID_TINT: Color = Color::from_hex(0xe0bcff);

const FUR: Material = Material::matte(0xdcd8ec).gloss(0.15).glow(OWN_LIGHT);
const LIME: Material = Material::matte(0xa6ec5a).gloss(0.15).glow(OWN_LIGHT);
const MUZZLE: Material = Material::matte(0xffffff).glow(OWN_LIGHT);
const PINK: Material = Material::matte(0xff4f7c).gloss(0.2).glow(OWN_LIGHT);
const EYE: Material = Material::glossy(0x1b1a33);

/// How an ear is stretched, across and upward.
const ROUND_EARS: Vec2 = vec2(1.0, 1.0);
const LONG_EARS: Vec2 = vec2(0.78, 1.3);

static BODY: Mesh = Mesh::new(|shape| body(shape, FUR, ROUND_EARS));
/// Green as a frog and long in the ear, so that it looks like a jumper.
pub static HOPPER_BODY: Mesh = Mesh::new(|shape| body(shape, LIME, LONG_EARS));
static TAIL: Mesh = Mesh::new(|shape| shape.detail(tail));
static FOOT: Mesh = Mesh::new(|shape| shape.detail(foot));
pub static SHELL: Mesh = Mesh::new(shell);
/// It sits on the body's joint.
pub static HELMET: Mesh = kit![
    dome(0x4f66a8, [0.0, 0.16, 0.02], 0.39, 0.38).pitch(-0.15),
    drum(0xffd23e, [0.0, 0.18, 0.03], 0.45, 0.04).pitch(-0.15),
    oval(0xe4ecfa, [0.0, 0.28, 0.0], [0.07, 0.31, 0.37]).detail(),
    ball(0xe4ecfa, [0.22, 0.31, 0.27], 0.045)
        .mirrored()
        .detail(),
];
pub static CAGE: Mesh = kit![
    drum(0x8a45e0, [0.0, 0.07, 0.0], 0.58, 0.07),
    bar(0xffcf2b, [0.54, 0.58, 0.0], [0.02, 0.46, 0.02])
        .around(8)
        .detail(),
    ring(0xffcf2b, [0.0, 1.02, 0.0], 0.52, 0.04).detail(),
    dome(0x8a45e0, [0.0, 1.02, 0.0], 0.53, 0.26),
    hoop(0xffcf2b, [0.0, 1.36, 0.0], 0.1, 0.03).detail(),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    Stand,
    Run,
    Leap,
}

impl Gait {
    /// Where no running sets its pace: in the gallery, and in an exported file.
    pub fn cycles_per_second(self) -> f32 {
        match self {
            Self::Stand => 0.8,
            Self::Run => 2.5,
            Self::Leap => 1.0,
        }
    }
}

pub fn model(shell: Option<&'static Mesh>) -> Model<JOINTS> {
    Model([
        Joint::root("body", Some(&BODY)),
        Joint::on(0, "tail", Some(&TAIL)),
        Joint::on(0, "shell", shell),
        Joint::root("right foot", Some(&FOOT)),
        Joint::root("left foot", Some(&FOOT)),
    ])
}

/// One moment of a gait. Lengths are in tiles.
struct Step {
    hop: f32,
    pitch: f32,
    /// Of the body, from nose to tail.
    stretch: f32,
    stride: f32,
}

/// Each gait repeats when `phase` has grown by 1.
pub fn pose(gait: Gait, phase: f32) -> [Transform; JOINTS] {
    let swing = sin(phase * TAU);
    let lift = cos(phase * TAU);
    let Step {
        hop,
        pitch,
        stretch,
        stride,
    } = match gait {
        Gait::Stand => Step {
            hop: 0.0,
            pitch: -0.12 + 0.04 * swing,
            stretch: 1.0 - 0.025 * swing,
            stride: 0.0,
        },
        Gait::Run => Step {
            hop: 0.07 * lift.abs(),
            pitch: 0.06 * swing,
            stretch: 1.0 + 0.05 * lift.abs(),
            stride: 0.15,
        },
        Gait::Leap => Step {
            hop: 0.08,
            pitch: -0.35 * lift,
            stretch: 1.14,
            stride: 0.0,
        },
    };
    let foot = |side: f32| match gait {
        Gait::Leap => Transform::at(side * 0.15, 0.1, -0.16).pitch(0.9),
        _ => Transform::at(
            side * 0.14,
            (side * lift * stride * 0.5).max(0.0),
            0.06 + side * swing * stride,
        ),
    };
    [
        Transform::at(0.0, 0.3 + hop, 0.0)
            .pitch(pitch)
            .stretch(1.0, 1.0 / stretch, stretch),
        Transform::at(0.0, -0.1, -0.28).yaw(0.35 * swing),
        Transform::at(0.0, 0.02, -0.13).pitch(-0.95).scale(0.95),
        foot(-1.0),
        foot(1.0),
    ]
}

fn body(shape: &mut Shape, fur: Material, ears: Vec2) {
    shape.ball(fur, ellipsoid(0.0, 0.0, 0.0, [0.29, 0.27, 0.32]));
    let ear = |side: f32| {
        Transform::at(side * 0.25 * ears.x, 0.29 * ears.y, 0.02)
            .yaw(side * 0.12)
            .roll(side * 0.9 * (1.0 - ears.y))
            .stretch(ears.x, ears.y, 1.0)
    };
    for side in [-1.0, 1.0] {
        shape.coin(fur, ear(side).stretch(0.215, 0.21, 0.06));
    }
    shape.detail(|shape| {
        shape.seen_from(Vec3::Z, |shape| {
            shape.coin(MUZZLE, ellipsoid(0.0, -0.05, 0.23, [0.145, 0.12, 0.19]));
            shape.coin(PINK.gloss(0.7), sphere(0.0, -0.03, 0.4, 0.055));
            for side in [-1.0, 1.0] {
                shape.coin(
                    EYE,
                    ellipsoid(side * 0.125, 0.095, 0.255, [0.045, 0.056, 0.05]),
                );
                shape.coin(
                    PINK,
                    ear(side)
                        .translate(0.0, -0.005, 0.035)
                        .stretch(0.15, 0.148, 0.04),
                );
            }
        })
    });
}

fn foot(shape: &mut Shape) {
    // At a lower level of detail the feet would be too small to see.
    if shape.tolerance() < 0.05 {
        shape.ball(PINK, ellipsoid(0.0, 0.04, 0.03, [0.075, 0.05, 0.11]));
    }
}

fn tail(shape: &mut Shape) {
    let curl = [
        (0.0, 0.0),
        (0.16, 0.0),
        (0.29, 0.11),
        (0.29, 0.26),
        (0.19, 0.3),
        (0.15, 0.21),
    ];
    shape.tube(
        PINK,
        Transform::IDENTITY,
        0.024,
        &curl.map(|(back, up)| vec3(0.0, up, -back)),
    );
}

fn shell(shape: &mut Shape) {
    shape.lathe(
        Material::glossy(0xe8402c).glow(OWN_LIGHT),
        Transform::IDENTITY,
        &[(0.0, 0.0), (0.35, 0.0), (0.33, 0.4), (0.0, 0.4)],
        0.3,
    );
    shape.detail(|shape| {
        shape.ring(
            Material::glossy(0xfff1cf).glow(OWN_LIGHT),
            Transform::at(0.0, 0.06, 0.0).scale(0.34),
            0.19,
        )
    });
    shape.detail(|shape| {
        for turn in 0..5 {
            let plate = Transform::IDENTITY
                .yaw(TAU * turn as f32 / 5.0)
                .translate(0.0, 0.27, 0.312)
                .pitch(-0.36);
            shape.coin(
                Material::glossy(0xffd84a).glow(OWN_LIGHT),
                plate.stretch(0.1, 0.085, 0.035),
            );
        }
    });
}
