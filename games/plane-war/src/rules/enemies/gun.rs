//! The enemies' guns. A gun fires bursts of volleys, and a volley is a pattern of bullets.

use super::{Bullet, BulletKind};
use crate::rules::body::Body;
use shared::sim::math::{Vec2, sin, vec2};
use std::f32::consts::TAU;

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
}

/// Enemies hold their fire where it could not be dodged: close to the hero, or low on the field.
pub struct FiringZone {
    pub min_range: f32,
    pub max_y: f32,
    /// Otherwise a hero who hugs a boss silences it.
    pub bosses_fire_point_blank: bool,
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
    };

    pub(super) fn fire_if_due(&self, shooter: &Shooter, hero: Vec2, bullets: &mut Vec<Bullet>) {
        if self.is_due(shooter.ticks) {
            self.volley(shooter, 1.0, hero, bullets);
            if self.mount.x != 0.0 {
                self.volley(shooter, -1.0, hero, bullets);
            }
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
        };
        bullets.extend((0..count).map(|index| {
            let turn = Vec2::from_angle((index as f32 - (count - 1) as f32 / 2.0) * spacing);
            Bullet {
                body: Body {
                    position,
                    velocity: turn.rotate(heading) * self.speed,
                },
                kind: self.bullet,
                grazed: false,
            }
        }));
    }
}
