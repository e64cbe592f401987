//! How the hero holds himself in each animation.

use super::models::hero::{ARMS, BODY, HEAD, JOINTS, LEGS, REST_POSITIONS, SWEAT, TAIL};
use shared::scene::Transform;
use shared::sim::math::{Vec2, cos, lerp, sin, vec2};
use std::f32::consts::TAU;

/// Rising faster than this, in pixels a tick, he has been thrown by a fright or a spring.
pub const SOARING_SPEED: f32 = 4.9;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Animation {
    #[default]
    Idle,
    Run,
    Skid,
    Jump,
    Fall,
    Fly,
    Cower,
    Panic,
    Cling,
    Cheer,
    /// Journey's panic: crouched and quivering, as if for a jump.
    Coil,
    /// Thrown up by a spring, a fright or the cannon.
    Soar,
    /// Spread out on a fan's wind.
    Float,
    /// Standing against a wind.
    Brace,
    /// Big, and coming down with all his weight.
    Pound,
}

/// Angles are in radians.
#[derive(Clone, Copy, Default)]
pub struct Stance {
    pub bob: f32,
    pub lean: f32,
    pub sway: f32,
    /// The head's turn and its nod.
    pub head: Vec2,
    /// Each arm's swing forward, and its spread outward.
    pub arms: [Vec2; 2],
    /// Each leg's swing forward, and its lift.
    pub legs: [Vec2; 2],
}

impl Animation {
    /// Each repeats when `phase` has grown by 1.
    pub fn stance(self, phase: f32) -> Stance {
        let swing = sin(phase * TAU);
        let lift = cos(phase * TAU);
        let both = |limb: &dyn Fn(f32) -> Vec2| [limb(-1.0), limb(1.0)];
        let stride =
            |reach: f32| both(&|side| vec2(side * swing * reach, (side * lift).max(0.0) * 0.07));
        let rest = Stance {
            arms: both(&|_| vec2(0.1, 0.7)),
            ..Stance::default()
        };
        match self {
            Self::Idle => Stance {
                bob: 0.008 * swing,
                head: vec2(0.05 * lift, 0.025 * swing - 0.06),
                arms: both(&|_| vec2(0.1, 0.72 + 0.07 * swing)),
                ..rest
            },
            Self::Run => Stance {
                bob: 0.07 * swing.abs(),
                lean: 0.16,
                sway: 0.06 * swing,
                head: vec2(0.0, -0.18),
                arms: both(&|side| vec2(-side * swing * 1.2, 0.7)),
                legs: stride(1.05),
            },
            Self::Skid => Stance {
                lean: 0.3,
                head: vec2(0.0, -0.25),
                arms: both(&|_| vec2(-0.9, 1.3)),
                legs: both(&|side| vec2(-0.5 + side * 0.35, 0.0)),
                ..rest
            },
            Self::Jump => Stance {
                head: vec2(0.0, -0.2),
                arms: [vec2(-0.7, 1.0), vec2(0.4, 2.0)],
                legs: [vec2(-0.7, 0.03), vec2(0.85, 0.05)],
                ..rest
            },
            Self::Fall => Stance {
                lean: -0.06,
                arms: both(&|_| vec2(0.0, 1.75 + 0.12 * swing)),
                legs: [vec2(0.45, 0.0), vec2(-0.3, 0.0)],
                ..rest
            },
            Self::Fly => Stance {
                bob: 0.04 * swing,
                lean: 0.28,
                head: vec2(0.0, -0.26),
                arms: both(&|_| vec2(-0.3, 1.35 + 0.1 * lift)),
                legs: both(&|side| vec2(-0.5 + side * 0.22 * swing, 0.0)),
                ..rest
            },
            Self::Cower => Stance {
                lean: -0.16,
                sway: 0.025 * sin(phase * TAU * 6.0),
                head: vec2(0.0, 0.04),
                arms: both(&|_| vec2(1.9, 0.75)),
                legs: both(&|_| vec2(0.16, 0.0)),
                ..rest
            },
            Self::Panic => Stance {
                bob: 0.1 * swing.abs(),
                lean: -0.14,
                sway: 0.12 * lift,
                head: vec2(0.2 * swing, -0.08),
                arms: both(&|side| vec2(0.3, 1.85 + side * 0.45 * swing)),
                legs: stride(1.3),
            },
            Self::Coil => Stance {
                bob: -0.07,
                lean: 0.3,
                sway: 0.05 * lift,
                head: vec2(0.08 * swing, -0.5),
                arms: both(&|_| vec2(-1.2, 1.0 + 0.15 * swing)),
                legs: both(&|side| vec2(0.45 + side * 0.4 * swing, 0.08)),
            },
            Self::Soar => Stance {
                head: vec2(0.0, -0.35),
                arms: both(&|_| vec2(0.5, 2.15)),
                legs: both(&|_| vec2(-0.3, -0.03)),
                ..rest
            },
            Self::Float => Stance {
                lean: 0.35,
                sway: 0.16 * swing,
                head: vec2(0.0, -0.35),
                arms: both(&|side| vec2(0.0, 1.7 + side * 0.3 * lift)),
                legs: both(&|side| vec2(-0.8 + side * 0.4 * lift, 0.04)),
                ..rest
            },
            Self::Brace => Stance {
                lean: 0.25,
                sway: 0.03 * sin(phase * TAU * 4.0),
                arms: [vec2(2.0, 0.5), vec2(-0.8, 1.2)],
                legs: both(&|side| vec2(side * 0.5, 0.0)),
                ..rest
            },
            Self::Pound => Stance {
                lean: -0.2,
                head: vec2(0.0, 0.3),
                arms: both(&|_| vec2(0.4, 2.1)),
                legs: both(&|_| vec2(1.2, 0.05)),
                ..rest
            },
            Self::Cling => Stance {
                lean: 0.1,
                arms: both(&|_| vec2(1.6, 0.15)),
                legs: both(&|_| vec2(1.1, 0.04)),
                ..rest
            },
            Self::Cheer => Stance {
                bob: 0.12 * swing.abs(),
                sway: 0.07 * lift,
                head: vec2(0.0, -0.14),
                arms: both(&|side| vec2(0.3, 1.9 + side * 0.2 * lift)),
                ..rest
            },
        }
    }
}

impl Stance {
    pub fn blend(self, to: Self, t: f32) -> Self {
        let pair = |from: [Vec2; 2], to: [Vec2; 2]| [0, 1].map(|side| from[side].lerp(to[side], t));
        Self {
            bob: lerp(self.bob, to.bob, t),
            lean: lerp(self.lean, to.lean, t),
            sway: lerp(self.sway, to.sway, t),
            head: self.head.lerp(to.head, t),
            arms: pair(self.arms, to.arms),
            legs: pair(self.legs, to.legs),
        }
    }

    /// Sweat flies off him once each time that `sweat` has grown by 1.
    pub fn pose(self, sweat: f32) -> [Transform; JOINTS] {
        let mut pose = REST_POSITIONS.map(Transform::from_position);
        pose[BODY] = pose[BODY]
            .translate(0.0, self.bob, 0.0)
            .pitch(self.lean)
            .roll(self.sway);
        pose[HEAD] = pose[HEAD].yaw(self.head.x).pitch(self.head.y);
        pose[SWEAT] = pose[SWEAT].scale(0.9 + 0.35 * sweat.fract());
        pose[TAIL] = pose[TAIL].yaw(self.sway * 4.0);
        for (index, side) in [-1.0, 1.0].into_iter().enumerate() {
            let arm = self.arms[index];
            let leg = self.legs[index];
            pose[ARMS[index]] = pose[ARMS[index]].pitch(-arm.x).roll(side * arm.y);
            pose[LEGS[index]] = pose[LEGS[index]]
                .translate(0.0, leg.y, 0.09 * leg.x)
                .pitch(-leg.x);
        }
        pose
    }
}
