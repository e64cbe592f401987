//! The poses that enemies blend between.

use shared::sim::math::{Vec2, lerp, vec2};

/// Joint angles, in radians. A pair is for the right side and the left.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub lean: f32,
    pub twist: f32,
    pub squat: f32,
    /// Forward and up from hanging.
    pub arms: Vec2,
    pub elbows: Vec2,
    /// Outward from the body.
    pub arm_spread: f32,
    /// Of the head, forward.
    pub nod: f32,
}

impl Pose {
    pub const READY: Self = Self {
        lean: 0.04,
        twist: 0.0,
        squat: 0.0,
        arms: vec2(0.1, 0.1),
        elbows: vec2(0.8, 0.8),
        arm_spread: 0.25,
        nod: 0.0,
    };
    pub const ARMS_UP: Self = Self {
        lean: -0.25,
        twist: 0.0,
        squat: -0.1,
        arms: vec2(2.7, 2.7),
        elbows: vec2(0.6, 0.6),
        arm_spread: 0.3,
        nod: 0.0,
    };
    pub const ARMS_WIDE: Self = Self {
        lean: -0.3,
        twist: 0.0,
        squat: 0.15,
        arms: vec2(0.6, 0.6),
        elbows: vec2(1.3, 1.3),
        arm_spread: 1.3,
        nod: 0.0,
    };
    pub const ARM_BACK: Self = Self {
        lean: -0.15,
        twist: -0.6,
        squat: 0.1,
        arms: vec2(2.6, 0.7),
        elbows: vec2(1.0, 1.0),
        arm_spread: 0.5,
        nod: 0.0,
    };
    pub const COILED: Self = Self {
        lean: 0.25,
        twist: 0.0,
        squat: 0.4,
        arms: vec2(-0.7, -0.7),
        elbows: vec2(1.2, 1.2),
        arm_spread: 0.5,
        nod: 0.0,
    };
    pub const SWINGING: Self = Self {
        lean: 0.35,
        twist: 0.6,
        squat: 0.2,
        arms: vec2(1.1, -0.5),
        elbows: vec2(0.1, 0.8),
        arm_spread: 0.1,
        nod: 0.0,
    };
    pub const SLAMMING: Self = Self {
        lean: 0.6,
        twist: 0.0,
        squat: 0.45,
        arms: vec2(1.2, 1.2),
        elbows: vec2(0.1, 0.1),
        arm_spread: -0.1,
        nod: 0.0,
    };
    pub const CHARGING: Self = Self {
        lean: 0.5,
        twist: 0.2,
        squat: 0.1,
        arms: vec2(0.9, -0.3),
        elbows: vec2(1.7, 1.2),
        arm_spread: 0.2,
        nod: 0.0,
    };
    pub const REACHING: Self = Self {
        lean: 0.2,
        twist: 0.0,
        squat: 0.1,
        arms: vec2(1.6, 1.6),
        elbows: vec2(0.15, 0.15),
        arm_spread: 0.15,
        nod: 0.0,
    };
    pub const SLUMPED: Self = Self {
        lean: 0.35,
        twist: 0.0,
        squat: 0.25,
        arms: vec2(0.3, 0.3),
        elbows: vec2(0.1, 0.1),
        arm_spread: 0.1,
        nod: 0.0,
    };
    /// Sunk on its haunches, before it fires upward or springs.
    pub const BRACED: Self = Self {
        lean: -0.2,
        squat: 0.55,
        arm_spread: 0.8,
        ..Self::READY
    };
    pub const STRETCHED: Self = Self {
        lean: -0.1,
        squat: -0.3,
        arms: vec2(2.4, 2.4),
        elbows: vec2(0.1, 0.1),
        arm_spread: 0.7,
        ..Self::READY
    };
    /// With its arms or its wings swept back.
    pub const DIVING: Self = Self {
        lean: 0.45,
        arms: vec2(-0.9, -0.9),
        elbows: vec2(0.2, 0.2),
        arm_spread: 0.6,
        ..Self::READY
    };
    /// With the left shoulder first.
    pub const SHOVING: Self = Self {
        lean: 0.4,
        twist: -0.5,
        squat: 0.2,
        arms: vec2(-0.6, 0.7),
        ..Self::READY
    };
    pub const HUNCHED: Self = Self {
        lean: 0.5,
        squat: 0.5,
        arms: vec2(0.9, 0.9),
        elbows: vec2(2.0, 2.0),
        arm_spread: -0.2,
        ..Self::READY
    };
    /// Its knees have given way and its arms hang wide, which bares its chest.
    pub const WINDED: Self = Self {
        lean: -0.12,
        twist: 0.0,
        squat: 0.18,
        arms: vec2(-0.35, -0.35),
        elbows: vec2(0.15, 0.15),
        arm_spread: 0.5,
        nod: 0.7,
    };

    /// `swing` runs between -1 and 1.
    pub fn mauling(swing: f32) -> Self {
        Self {
            lean: 0.0,
            twist: 0.2 * swing,
            squat: 0.1,
            arms: vec2(1.9 + swing, 1.9 - swing),
            elbows: vec2(0.5, 0.5),
            arm_spread: 0.4,
            nod: 0.0,
        }
    }

    pub fn lerp(self, other: Self, t: f32) -> Self {
        Self {
            lean: lerp(self.lean, other.lean, t),
            twist: lerp(self.twist, other.twist, t),
            squat: lerp(self.squat, other.squat, t),
            arms: self.arms.lerp(other.arms, t),
            elbows: self.elbows.lerp(other.elbows, t),
            arm_spread: lerp(self.arm_spread, other.arm_spread, t),
            nod: lerp(self.nod, other.nod, t),
        }
    }
}
