//! The enemies' guns. A gun fires bursts of volleys, and a volley is a pattern of bullets.

use super::{Bullet, BulletKind};
use crate::rules::difficulty::{Difficulty, DifficultySpec};
use shared::sim::math::{Vec2, sin, vec2};
use std::f32::consts::TAU;

/// Each layer of a volley is slower than the one before by this share of the gun's speed.
const LAYER_SLOWDOWN: f32 = 0.14;
/// In radians. Orbs that far apart leave no room for the core anywhere on the field.
const WALL_SPACING: f32 = 0.048;
/// How many bullets are missing from each gap.
const WALL_GAP: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Gun {
    pub bullet: BulletKind,
    pub aim: Aim,
    pub speed: f32,
    /// Ticks from one burst to the next.
    pub period: u32,
    /// Ticks before the first burst.
    pub delay: u32,
    pub burst: Burst,
    pub pattern: Pattern,
    /// The offset from the plane's centre. An off-centre gun has a twin on the other wing.
    pub mount: Vec2,
    /// How many times over a volley is fired, each more slowly.
    pub layers: u32,
    /// How fast its bullets turn at first, in radians a tick.
    pub curl: f32,
    /// It is silent on an easier one.
    pub least_difficulty: Difficulty,
}

#[derive(Clone, Copy, Debug)]
pub enum Aim {
    Hero,
    Down,
    /// Turns by `rate` radians a tick.
    Spin {
        rate: f32,
    },
    /// Swings `angle` radians to either side of straight down.
    Sweep {
        angle: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub volleys: u32,
    /// Ticks between volleys.
    pub interval: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Pattern {
    Single,
    /// With `spacing` radians between bullets.
    Fan {
        bullets: u32,
        spacing: f32,
    },
    Ring {
        bullets: u32,
    },
    /// A fan too tight to slip through, of `pieces` runs of `bullets` with gaps between them.
    Wall {
        pieces: u32,
        bullets: u32,
    },
}

/// Enemies hold their fire where it could not be dodged: close to the hero, or low on the field.
pub struct FiringZone {
    pub min_range: f32,
    pub max_y: f32,
    /// Otherwise a hero who hugs a boss silences it.
    pub bosses_fire_point_blank: bool,
}

/// What all guns need to know in a tick.
pub struct Aiming {
    pub hero: Vec2,
    pub zone: &'static FiringZone,
    pub difficulty: Difficulty,
}

/// What a gun needs to know of the plane that carries it.
pub(super) struct Shooter {
    pub position: Vec2,
    pub side: f32,
    pub ticks: u32,
}

impl Gun {
    /// One aimed pellet now and then. Other guns name the fields in which they differ.
    pub const BASIC: Self = Self {
        bullet: BulletKind::Pellet,
        aim: Aim::Hero,
        speed: 3.2,
        period: 200,
        delay: 25,
        burst: Burst {
            volleys: 1,
            interval: 1,
        },
        pattern: Pattern::Single,
        mount: vec2(0.0, 20.0),
        layers: 1,
        curl: 0.0,
        least_difficulty: Difficulty::Easy,
    };

    pub(super) fn fire_if_due(
        &self,
        shooter: &Shooter,
        aiming: &Aiming,
        bullets: &mut Vec<Bullet>,
    ) {
        let gun = self.adjusted(aiming.difficulty.spec());
        if aiming.difficulty >= gun.least_difficulty && gun.is_due(shooter.ticks) {
            gun.volley(shooter, 1.0, aiming.hero, bullets);
            if gun.mount.x != 0.0 {
                gun.volley(shooter, -1.0, aiming.hero, bullets);
            }
        }
    }

    fn adjusted(&self, difficulty: &DifficultySpec) -> Self {
        let pattern = match self.pattern {
            Pattern::Single | Pattern::Wall { .. } => self.pattern,
            Pattern::Fan { bullets, spacing } => Pattern::Fan {
                bullets: (bullets.saturating_add_signed(difficulty.extra_fan_bullets)).max(1),
                spacing,
            },
            // Only an odd number has a bullet in the middle, which an aimed ring needs.
            Pattern::Ring { bullets } => Pattern::Ring {
                bullets: (bullets * difficulty.ring_percent).div_ceil(100)
                    | u32::from(matches!(self.aim, Aim::Hero)),
            },
        };
        Self {
            pattern,
            speed: self.speed * difficulty.bullet_speed,
            period: self.period * difficulty.period_percent / 100,
            ..*self
        }
    }

    fn is_due(&self, ticks: u32) -> bool {
        let Burst { volleys, interval } = self.burst;
        let into_burst = ticks
            .checked_sub(self.delay)
            .map(|ticks| ticks % self.period);
        into_burst.is_some_and(|ticks| ticks.is_multiple_of(interval) && ticks / interval < volleys)
    }

    fn volley(&self, shooter: &Shooter, wing: f32, hero: Vec2, bullets: &mut Vec<Bullet>) {
        let position = shooter.position + self.mount * vec2(wing, 1.0);
        let time = shooter.ticks as f32;
        let side = shooter.side * wing;
        let turned = |radians: f32| Vec2::from_angle(radians * side).rotate(Vec2::Y);
        let heading = match self.aim {
            Aim::Hero => (hero - position).normalize_or(Vec2::Y),
            Aim::Down => Vec2::Y,
            Aim::Spin { rate } => turned(rate * time),
            Aim::Sweep { angle } => turned(angle * sin(time * 0.03)),
        };
        let (count, spacing) = match self.pattern {
            Pattern::Single => (1, 0.0),
            Pattern::Fan { bullets, spacing } => (bullets, spacing),
            Pattern::Ring { bullets } => (bullets, TAU / bullets as f32),
            Pattern::Wall { pieces, bullets } => {
                (pieces * (bullets + WALL_GAP) - WALL_GAP, WALL_SPACING)
            }
        };
        let is_solid = |index: &u32| match self.pattern {
            Pattern::Wall { bullets, .. } => index % (bullets + WALL_GAP) < bullets,
            _ => true,
        };
        for layer in 0..self.layers {
            let speed = self.speed * (1.0 - layer as f32 * LAYER_SLOWDOWN);
            bullets.extend((0..count).filter(is_solid).map(|index| {
                let turn = Vec2::from_angle((index as f32 - (count - 1) as f32 / 2.0) * spacing);
                Bullet {
                    curl: self.curl * side,
                    ..Bullet::new(self.bullet, position, turn.rotate(heading) * speed)
                }
            }));
        }
    }
}
