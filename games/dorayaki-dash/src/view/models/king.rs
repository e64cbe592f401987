//! The Mouse King, his three rides and his cheese. A ride stands on its origin.

use super::kit::*;
use shared::scene::{DrawStyle, Mesh, Scene, Transform};
use shared::sim::math::sin;
use std::f32::consts::{FRAC_PI_2, PI};

const FUR: u32 = 0xb3a9d4;
const WHITE: u32 = 0xffffff;
const PINK: u32 = 0xff5c88;
const INK: u32 = 0x1b1a33;
const GOLD: u32 = 0xffcf2b;
const RED: u32 = 0xe82840;
const STEEL: u32 = 0xcdd8ec;
const WICKER: u32 = 0xb9772f;

/// Over his seat.
const NECK: f32 = 0.95;
/// Over the middle of his head.
const CROWN_HEIGHT: f32 = 0.36;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Smug,
    Fierce,
    Dizzy,
}

static BODY: Mesh = kit![
    oval(0x7a2bd0, [0.0, 0.3, 0.0], [0.44, 0.42, 0.38]),
    wedge(RED, [0.0, 0.7, -0.25], [0.8, 0.36, 0.05]).roll(PI),
    ring(WHITE, [0.0, 0.58, 0.0], 0.34, 0.12),
    gem(INK, [0.2, 0.55, 0.4], [0.03, 0.05, 0.02])
        .mirrored()
        .detail(),
    ball(GOLD, [0.0, 0.44, 0.38], 0.09).detail(),
];
/// It hangs from its origin.
static CAPE: Mesh = kit![
    cone(RED, [0.0, -0.7, -0.1], 0.6, 0.95),
    ring(WHITE, [0.0, -0.7, -0.1], 0.57, 0.06),
];
static HEAD: Mesh = kit![
    oval(FUR, [0.0; 3], [0.48, 0.41, 0.42]),
    oval(FUR, [0.52, 0.33, -0.05], [0.31, 0.31, 0.08]).mirrored(),
    oval(PINK, [0.53, 0.33, 0.0], [0.22, 0.22, 0.05])
        .mirrored()
        .detail(),
    oval(0xf1ecff, [0.0, -0.12, 0.33], [0.25, 0.17, 0.24]).detail(),
    ball(PINK, [0.0, -0.04, 0.57], 0.09).detail(),
    oval(INK, [0.2, -0.13, 0.52], [0.19, 0.055, 0.05])
        .roll(-0.15)
        .mirrored()
        .detail(),
    oval(INK, [0.42, -0.08, 0.5], [0.12, 0.035, 0.035])
        .roll(0.9)
        .mirrored()
        .detail(),
    bar(WHITE, [0.05, -0.28, 0.5], [0.042, 0.075, 0.015])
        .mirrored()
        .unlit(),
    oval(WHITE, [0.18, 0.12, 0.34], [0.135, 0.15, 0.08])
        .mirrored()
        .unlit(),
];
static SMUG: Mesh = kit![
    ball(INK, [0.17, 0.08, 0.39], 0.06).mirrored().detail(),
    oval(0x8577b8, [0.18, 0.2, 0.35], [0.15, 0.09, 0.095])
        .mirrored()
        .detail(),
    bar(INK, [0.19, 0.16, 0.44], [0.14, 0.02, 0.02])
        .roll(0.2)
        .mirrored()
        .detail(),
    oval(INK, [0.0, -0.25, 0.38], [0.17, 0.07, 0.1]).detail(),
];
static FIERCE: Mesh = kit![
    ball(RED, [0.16, 0.09, 0.39], 0.06).mirrored().unlit(),
    bar(INK, [0.19, 0.23, 0.42], [0.17, 0.045, 0.03])
        .roll(0.55)
        .mirrored()
        .detail(),
    oval(0x7a1028, [0.0, -0.3, 0.33], [0.22, 0.16, 0.14]).detail(),
];
static DIZZY: Mesh = kit![
    bar(INK, [0.18, 0.12, 0.42], [0.11, 0.022, 0.015])
        .roll(0.8)
        .mirrored()
        .detail(),
    bar(INK, [0.18, 0.12, 0.42], [0.11, 0.022, 0.015])
        .roll(-0.8)
        .mirrored()
        .detail(),
    oval(PINK, [0.1, -0.38, 0.43], [0.08, 0.14, 0.04])
        .roll(0.3)
        .detail(),
];
/// It hangs from its origin.
static ARM: Mesh = kit![
    oval(0x7a2bd0, [0.0, -0.2, 0.0], [0.11, 0.27, 0.11]),
    ball(PINK, [0.0, -0.48, 0.0], 0.12),
];
pub static CROWN: Mesh = kit![
    drum(GOLD, [0.0, 0.06, 0.0], 0.26, 0.08),
    dome(RED, [0.0, 0.12, 0.0], 0.2, 0.16).detail(),
    cone(GOLD, [0.0, 0.1, 0.19], 0.11, 0.3).pitch(0.3).around(5),
    ball(WHITE, [0.0, 0.39, 0.28], 0.045).around(5).detail(),
];
/// One for each hit that he can still take.
pub static JEWEL: Mesh = kit![
    gem(WHITE, [0.0; 3], [0.21, 0.25, 0.03]).unlit(),
    gem(0x1fe07a, [0.0, 0.0, 0.03], [0.15, 0.19, 0.07]).detail(),
];
pub static CHEESE: Mesh = kit![
    wedge(0xffe03a, [0.0, 0.04, 0.0], [0.29, 0.34, 0.17]),
    slab(RED, [0.0, -0.29, 0.0], [0.3, 0.05, 0.16]),
    oval(0xd97a00, [0.08, -0.12, 0.0], [0.08, 0.08, 0.2]).detail(),
    oval(0xd97a00, [-0.04, 0.07, 0.0], [0.06, 0.06, 0.2]).detail(),
    oval(0xd97a00, [-0.12, -0.15, 0.0], [0.045, 0.045, 0.2]).detail(),
];
/// Behind a wedge, so that nobody takes it for a snack.
pub static SPIKES: Mesh = kit![
    wedge(WHITE, [0.0, 0.3, -0.02], [0.2, 0.3, 0.005])
        .spokes(9)
        .unlit(),
    wedge(RED, [0.0, 0.25, 0.0], [0.17, 0.27, 0.005])
        .spokes(9)
        .unlit(),
];

pub static BASKET: Mesh = kit![
    drum(WICKER, [0.0, 0.3, 0.0], 0.68, 0.3),
    ring(0xe8b463, [0.0, 0.62, 0.0], 0.68, 0.085),
    ring(0x8a5220, [0.0, 0.06, 0.0], 0.66, 0.05).detail(),
    oval(0xe9d7a8, [0.8, 0.25, 0.1], [0.14, 0.2, 0.14]).mirrored(),
];
/// White, and standing on its knot.
pub static BALLOON: Mesh = kit![
    oval(WHITE, [0.0, 0.52, 0.0], [0.43, 0.46, 0.43]),
    cone(WHITE, [0.0, -0.02, 0.0], 0.09, 0.16).detail(),
];
/// One tile long, from its origin up.
pub static STRING: Mesh = kit![bar(0xfff6e0, [0.0, 0.5, 0.0], [0.015, 0.5, 0.015]).detail()];

/// It drives towards `+x`, and is the same from either side.
pub static CAR: Mesh = kit![
    slab(RED, [0.0, 0.56, 0.0], [1.0, 0.3, 0.56]),
    drum(RED, [0.62, 0.76, 0.0], 0.3, 0.38).roll(FRAC_PI_2),
    bar(GOLD, [0.0, 0.36, 0.0], [0.95, 0.035, 0.575]).detail(),
    wedge(STEEL, [1.02, 0.3, 0.0], [0.24, 0.2, 0.6]).roll(-FRAC_PI_2),
    cone(STEEL, [0.98, 0.72, 0.0], 0.17, 0.3).roll(-FRAC_PI_2),
    oval(0xfff3a8, [0.9, 1.02, 0.0], [0.11, 0.12, 0.4]).unlit(),
];
/// A pair, on one axle.
pub static WHEELS: Mesh = kit![
    disc(0x30284d, [0.0, 0.0, 0.56], 0.3, 0.1).around(2),
    star(GOLD, [0.0, 0.0, 0.66], 0.22).around(2).detail(),
];
/// It turns about `x`.
pub static KEY: Mesh = kit![
    drum(GOLD, [-0.15, 0.0, 0.0], 0.06, 0.22).roll(FRAC_PI_2),
    hoop(GOLD, [-0.42, 0.21, 0.0], 0.16, 0.065),
    hoop(GOLD, [-0.42, -0.21, 0.0], 0.16, 0.065),
];

pub static SAUCER: Mesh = kit![
    dome(STEEL, [0.0, 0.4, 0.0], 1.1, 0.32),
    dome(0x6c78b8, [0.0, 0.4, 0.0], 1.05, 0.36).roll(PI),
    ring(0x2fd0c8, [0.0, 0.4, 0.0], 1.08, 0.09),
    ball(0xfff3a8, [0.0, 0.17, 0.75], 0.12).around(6).unlit(),
];

/// How he sits. Angles are in radians.
#[derive(Clone, Copy)]
pub struct Pose {
    pub mood: Mood,
    /// Each arm's lift from his side: the one at `-x`, and the one at `+x`.
    pub arms: [f32; 2],
    pub head_roll: f32,
    /// How far his cape flies out behind him.
    pub cape: f32,
    /// How far his crown has jumped off his head, unless he has lost it.
    pub crown_lift: Option<f32>,
}

impl Pose {
    /// `time` is in seconds.
    pub fn at_ease(time: f32) -> Self {
        Self {
            mood: Mood::Smug,
            arms: [1.5 + 0.15 * sin(time * 3.0); 2],
            head_roll: 0.07 * sin(time * 2.0),
            cape: 0.95 + 0.15 * sin(time * 5.0),
            crown_lift: Some(0.0),
        }
    }

    pub fn dizzy(time: f32) -> Self {
        let swing = sin(time * 9.0);
        Self {
            mood: Mood::Dizzy,
            arms: [1.9 + 0.6 * swing, 1.9 - 0.6 * swing],
            head_roll: 0.25 * swing,
            ..Self::at_ease(time)
        }
    }
}

pub fn draw(scene: &mut Scene, seat: Transform, pose: Pose, style: DrawStyle) {
    let head = seat
        .translate(0.0, NECK, 0.05)
        .roll(pose.head_roll)
        .pitch(-0.12);
    let face = match pose.mood {
        Mood::Smug => &SMUG,
        Mood::Fierce => &FIERCE,
        Mood::Dizzy => &DIZZY,
    };
    scene.add(&HEAD, head, style);
    scene.add(face, head, style);
    scene.add(&BODY, seat, style);
    let cape = seat.translate(0.0, 0.68, -0.2).pitch(pose.cape);
    scene.add(&CAPE, cape.stretch(1.3, 1.35, 0.5), style);
    for (side, lift) in [-1.0, 1.0].into_iter().zip(pose.arms) {
        let shoulder = seat.translate(side * 0.38, 0.54, 0.18);
        scene.add(&ARM, shoulder.roll(side * lift), style);
    }
    if let Some(lift) = pose.crown_lift {
        let crown = head.translate(0.0, CROWN_HEIGHT + lift, 0.0);
        scene.add(&CROWN, crown.roll(-0.12 + lift), style);
    }
}
