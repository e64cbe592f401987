//! The enemies' guns. Every pattern is a fan of bullets, aimed in one of a few ways.

use super::{Body, Enemy, FIELD, Tuning};
use shared::sim::math::{Vec2, sin, vec2};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub body: Body,
    pub caliber: Caliber,
    /// Each bullet pays for a graze once.
    pub grazed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caliber {
    Pellet,
    Needle,
    Orb,
}

impl Caliber {
    /// Of its hitbox, which is well inside its picture.
    pub fn radius(self) -> f32 {
        match self {
            Self::Pellet => 5.0,
            Self::Needle => 4.0,
            Self::Orb => 10.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Aim {
    Hero,
    Down,
    /// Turning by this many radians a tick.
    Spin(f32),
    /// Swinging this many radians to either side of straight down.
    Sweep(f32),
}

#[derive(Clone, Copy, Debug)]
pub struct Gun {
    caliber: Caliber,
    aim: Aim,
    speed: f32,
    /// Ticks from one burst to the next, and before the first.
    period: u32,
    delay: u32,
    /// Volleys in a burst, and ticks between them.
    burst: (u32, u32),
    /// Bullets in a volley, and radians between them.
    fan: (u32, f32),
    /// From the plane's middle. One that is off centre has a twin on the other wing.
    mount: Vec2,
}

impl Gun {
    pub const fn new(caliber: Caliber, aim: Aim, speed: f32, period: u32) -> Self {
        Self {
            caliber,
            aim,
            speed,
            period,
            delay: 25,
            burst: (1, 1),
            fan: (1, 0.0),
            mount: vec2(0.0, 20.0),
        }
    }

    pub const fn fan(self, bullets: u32, gap: f32) -> Self {
        Self {
            fan: (bullets, gap),
            ..self
        }
    }

    pub const fn ring(self, bullets: u32) -> Self {
        self.fan(bullets, TAU / bullets as f32)
    }

    pub const fn burst(self, volleys: u32, gap: u32) -> Self {
        Self {
            burst: (volleys, gap),
            ..self
        }
    }

    pub const fn after(self, delay: u32) -> Self {
        Self { delay, ..self }
    }

    pub const fn mounted(self, x: f32, y: f32) -> Self {
        Self {
            mount: vec2(x, y),
            ..self
        }
    }

    fn is_due(&self, armed_for: u32) -> bool {
        let (volleys, gap) = self.burst;
        let into_burst = armed_for
            .checked_sub(self.delay)
            .map(|ticks| ticks % self.period);
        into_burst.is_some_and(|ticks| ticks.is_multiple_of(gap) && ticks / gap < volleys)
    }

    fn volley(&self, enemy: &Enemy, wing: f32, hero: Vec2, bullets: &mut Vec<Bullet>) {
        let at = enemy.body.at + self.mount * vec2(wing, 1.0);
        let (time, side) = (enemy.armed_for as f32, enemy.side * wing);
        let turned = |radians: f32| Vec2::from_angle(radians * side).rotate(Vec2::Y);
        let heading = match self.aim {
            Aim::Hero => (hero - at).normalize_or(Vec2::Y),
            Aim::Down => Vec2::Y,
            Aim::Spin(rate) => turned(rate * time),
            Aim::Sweep(reach) => turned(reach * sin(time * 0.03)),
        };
        let (count, gap) = self.fan;
        bullets.extend((0..count).map(|index| {
            let turn = Vec2::from_angle((index as f32 - (count - 1) as f32 / 2.0) * gap);
            Bullet {
                body: Body {
                    at,
                    velocity: turn.rotate(heading) * self.speed,
                },
                caliber: self.caliber,
                grazed: false,
            }
        }));
    }
}

/// Fires whichever of the enemy's guns are due. Returns whether any was.
pub fn fire(enemy: &mut Enemy, hero: Vec2, tuning: &Tuning, bullets: &mut Vec<Bullet>) -> bool {
    let at = enemy.body.at;
    if enemy.guns.is_empty()
        || !(0.0..FIELD.x).contains(&at.x)
        || !(0.0..tuning.arcade.lowest_gun).contains(&at.y)
    {
        return false;
    }
    enemy.armed_for += 1;
    if at.distance(hero) < tuning.arcade.point_blank {
        return false;
    }
    let before = bullets.len();
    for gun in enemy.guns.iter().filter(|gun| gun.is_due(enemy.armed_for)) {
        gun.volley(enemy, 1.0, hero, bullets);
        if gun.mount.x != 0.0 {
            gun.volley(enemy, -1.0, hero, bullets);
        }
    }
    bullets.len() > before
}
