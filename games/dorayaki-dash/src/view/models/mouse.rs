//! The mouse, and the shell that one of them wears.

use super::{bead, egg};
use shared::scene::{Joint, Mesh, Model, Paint, Place, Shape, Vec3, vec3};
use shared::sim::math::{cos, sin};
use std::f32::consts::TAU;

pub const JOINTS: usize = 5;

const FUR: Paint = Paint::matte(0xa9a2c2).gloss(0.15);
const MUZZLE: Paint = Paint::matte(0xe9e4f2);
const PINK: Paint = Paint::matte(0xff9db5).gloss(0.2);
const EYE: Paint = Paint::glossy(0x1b1a33);

static BODY: Mesh = Mesh::new(body);
static TAIL: Mesh = Mesh::new(|shape| shape.detail(tail));
static FOOT: Mesh = Mesh::new(|shape| shape.detail(foot));
pub static SHELL: Mesh = Mesh::new(shell);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    Stand,
    Run,
    Leap,
}

pub fn model(has_shell: bool) -> Model<JOINTS> {
    Model([
        Joint::root("body", Some(&BODY)),
        Joint::on(0, "tail", Some(&TAIL)),
        Joint::on(0, "shell", has_shell.then_some(&SHELL)),
        Joint::root("right foot", Some(&FOOT)),
        Joint::root("left foot", Some(&FOOT)),
    ])
}

/// Each gait repeats when `phase` has grown by 1.
pub fn pose(gait: Gait, phase: f32) -> [Place; JOINTS] {
    let (swing, lift) = (sin(phase * TAU), cos(phase * TAU));
    let (hop, bow, stretch, stride) = match gait {
        Gait::Stand => (0.0, -0.12 + 0.04 * swing, 1.0 - 0.025 * swing, 0.0),
        Gait::Run => (
            0.07 * lift.abs(),
            0.06 * swing,
            1.0 + 0.05 * lift.abs(),
            0.15,
        ),
        Gait::Leap => (0.08, -0.35 * lift, 1.14, 0.0),
    };
    let foot = |side: f32| match gait {
        Gait::Leap => Place::at(side * 0.15, 0.1, -0.16).pitch(0.9),
        _ => Place::at(
            side * 0.14,
            (side * lift * stride * 0.5).max(0.0),
            0.06 + side * swing * stride,
        ),
    };
    [
        Place::at(0.0, 0.3 + hop, 0.0)
            .pitch(bow)
            .stretch(1.0, 1.0 / stretch, stretch),
        Place::at(0.0, -0.1, -0.28).yaw(0.35 * swing),
        Place::at(0.0, 0.02, -0.13).pitch(-0.95).scale(0.95),
        foot(-1.0),
        foot(1.0),
    ]
}

fn body(shape: &mut Shape) {
    shape.ball(FUR, egg(0.0, 0.0, 0.0, [0.29, 0.27, 0.32]));
    let ear = |side: f32| Place::at(side * 0.25, 0.29, 0.02).yaw(side * 0.12);
    for side in [-1.0, 1.0] {
        shape.coin(FUR, ear(side).stretch(0.215, 0.21, 0.06));
    }
    shape.detail(|shape| {
        shape.seen_from(Vec3::Z, |shape| {
            shape.coin(MUZZLE, egg(0.0, -0.05, 0.23, [0.145, 0.12, 0.19]));
            shape.coin(PINK.gloss(0.7), bead(0.0, -0.03, 0.4, 0.055));
            for side in [-1.0, 1.0] {
                shape.coin(EYE, egg(side * 0.125, 0.095, 0.255, [0.045, 0.056, 0.05]));
                shape.coin(
                    PINK,
                    ear(side)
                        .shift(0.0, -0.005, 0.035)
                        .stretch(0.15, 0.148, 0.04),
                );
            }
        })
    });
}

fn foot(shape: &mut Shape) {
    // No feet are seen in a crowd that is cut this coarsely.
    if shape.tolerance() < 0.05 {
        shape.ball(PINK, egg(0.0, 0.04, 0.03, [0.075, 0.05, 0.11]));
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
        Place::ORIGIN,
        0.024,
        &curl.map(|(back, up)| vec3(0.0, up, -back)),
    );
}

fn shell(shape: &mut Shape) {
    shape.lathe(
        Paint::glossy(0x19b58a),
        Place::ORIGIN,
        &[(0.0, 0.0), (0.35, 0.0), (0.33, 0.4), (0.0, 0.4)],
        0.3,
    );
    shape.detail(|shape| {
        shape.ring(
            Paint::glossy(0xfff1cf),
            Place::at(0.0, 0.06, 0.0).scale(0.34),
            0.19,
        )
    });
    shape.detail(|shape| {
        for turn in 0..5 {
            let plate = Place::ORIGIN
                .yaw(TAU * turn as f32 / 5.0)
                .shift(0.0, 0.27, 0.312)
                .pitch(-0.36);
            shape.coin(Paint::glossy(0xb8f06a), plate.stretch(0.1, 0.085, 0.035));
        }
    });
}
