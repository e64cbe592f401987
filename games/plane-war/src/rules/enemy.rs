//! Enemy planes, and the ways in which they fly.

use super::gun::Gun;
use super::{Body, FIELD, Reward};
use shared::sim::math::{Vec2, cos, sin, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Small,
    Medium,
    Large,
    Dart,
    Gyro,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flight {
    Straight,
    /// From side to side, at up to this speed.
    Weave(f32),
    /// Straight until it is `after` ticks old, then turning by `rate` radians a tick for `ticks`.
    Arc {
        after: u32,
        rate: f32,
        ticks: u32,
    },
    /// Down to a height, where it stays until it is `until` ticks old and then flies on.
    Hold {
        height: f32,
        until: u32,
    },
    /// Slows, takes aim when it is `after` ticks old, and darts at `speed`.
    Dive {
        after: u32,
        speed: f32,
    },
    /// A boss: down to a height, then to and fro by `reach`.
    Patrol {
        height: f32,
        reach: f32,
    },
}

#[derive(Clone)]
pub struct Enemy {
    pub kind: Kind,
    pub body: Body,
    pub health: u32,
    pub full_health: u32,
    pub points: u32,
    pub age: u32,
    /// Its age when it was last hit.
    pub hit_at: Option<u32>,
    pub flight: Flight,
    /// 1, or -1 for the mirror image of its flight and its guns.
    pub side: f32,
    pub guns: &'static [Gun],
    /// Ticks for which its guns have had the field in range.
    pub armed_for: u32,
    pub prize: Option<Reward>,
}

impl Enemy {
    /// One that flies straight and has no guns.
    pub(super) fn new(kind: Kind, body: Body, health: u32, points: u32) -> Self {
        Self {
            kind,
            body,
            health,
            full_health: health,
            points,
            age: 0,
            hit_at: None,
            flight: Flight::Straight,
            side: 1.0,
            guns: &[],
            armed_for: 0,
            prize: None,
        }
    }

    pub(super) fn damage(&mut self, amount: u32) {
        self.health = self.health.saturating_sub(amount);
        self.hit_at = Some(self.age);
    }

    pub(super) fn fly(&mut self, hero: Vec2) {
        self.age += 1;
        let (Body { at, velocity }, age) = (self.body, self.age);
        let settle = |height: f32| ((height - at.y) * 0.04).min(3.5);
        self.body.velocity = match self.flight {
            Flight::Weave(speed) => vec2(cos(age as f32 * 0.045) * speed * self.side, velocity.y),
            Flight::Arc { after, rate, ticks } if (after..after + ticks).contains(&age) => {
                Vec2::from_angle(-rate * self.side).rotate(velocity)
            }
            Flight::Hold { height, until } if age < until => vec2(0.0, settle(height)),
            Flight::Hold { .. } => vec2(0.0, (velocity.y + 0.04).min(3.0)),
            Flight::Dive { after, .. } if age < after => velocity * 0.98,
            // Always downwards, so that it never comes at the hero from behind.
            Flight::Dive { after, speed } if age == after => {
                vec2(hero.x - at.x, (hero.y - at.y).max(200.0)).normalize() * speed
            }
            Flight::Patrol { height, reach } => {
                let wanted = FIELD.x / 2.0 + sin(age as f32 * 0.012) * reach * self.side;
                vec2(
                    (wanted - at.x) * 0.05,
                    settle(height + sin(age as f32 * 0.021) * 14.0),
                )
            }
            Flight::Straight | Flight::Arc { .. } | Flight::Dive { .. } => velocity,
        };
        self.body.advance();
    }
}
