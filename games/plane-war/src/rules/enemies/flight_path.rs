//! The ways in which enemies fly.

use crate::rules::body::{Body, FIELD_SIZE};
use shared::sim::math::{Vec2, cos, sin, vec2};

/// `after` and `until` are the enemy's age, in ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlightPath {
    Straight,
    /// From side to side, at up to `speed`.
    Weave {
        speed: f32,
    },
    /// Straight, then turning by `rate` radians a tick for `ticks`.
    Arc {
        after: u32,
        rate: f32,
        ticks: u32,
    },
    /// Down to `y`, where it hovers for a while before it flies on.
    Hover {
        y: f32,
        until: u32,
    },
    /// Slows down, aims at the hero and dives at `speed`.
    Dive {
        after: u32,
        speed: f32,
    },
    /// Down to `y`, then `amplitude` to either side of the middle.
    Patrol {
        y: f32,
        amplitude: f32,
    },
    /// Down to `y`, then after the hero from side to side, at up to `speed`.
    Stalk {
        y: f32,
        speed: f32,
    },
    /// Down to `y`, then a figure of eight that reaches `size` from its middle.
    Eight {
        y: f32,
        size: Vec2,
    },
    /// Away by the top, slowly at first, so that a hero above it can get clear.
    Retreat,
}

impl FlightPath {
    /// The next tick's velocity. `side` is -1 for the mirror image of the path.
    pub(super) fn velocity(self, body: Body, age: u32, side: f32, hero: Vec2) -> Vec2 {
        let Body { position, velocity } = body;
        let approach = |y: f32| ((y - position.y) * 0.04).min(3.5);
        match self {
            Self::Weave { speed } => vec2(cos(age as f32 * 0.045) * speed * side, velocity.y),
            Self::Arc { after, rate, ticks } if (after..after + ticks).contains(&age) => {
                Vec2::from_angle(-rate * side).rotate(velocity)
            }
            Self::Hover { y, until } if age < until => vec2(0.0, approach(y)),
            Self::Hover { .. } => vec2(0.0, (velocity.y + 0.04).min(3.0)),
            Self::Dive { after, .. } if age < after => velocity * 0.98,
            // Always downwards, so that it never comes at the hero from behind.
            Self::Dive { after, speed } if age == after => {
                vec2(hero.x - position.x, (hero.y - position.y).max(200.0)).normalize() * speed
            }
            Self::Patrol { y, amplitude } => {
                let target_x = FIELD_SIZE.x / 2.0 + sin(age as f32 * 0.012) * amplitude * side;
                vec2(
                    (target_x - position.x) * 0.05,
                    approach(y + sin(age as f32 * 0.021) * 14.0),
                )
            }
            Self::Stalk { y, speed } => {
                let target_x = hero.x.clamp(150.0, FIELD_SIZE.x - 150.0);
                // The panic in `clamp` would add 7 KB of float printing to the web build.
                let wish = ((target_x - position.x) * 0.03).max(-speed).min(speed);
                vec2(velocity.x + (wish - velocity.x) * 0.04, approach(y))
            }
            Self::Eight { y, size } => {
                let angle = age as f32 * 0.011;
                let target_x = FIELD_SIZE.x / 2.0 + sin(angle) * size.x * side;
                let target_y = y + sin(angle * 2.0) * size.y;
                vec2((target_x - position.x) * 0.05, approach(target_y))
            }
            Self::Retreat => vec2(0.0, velocity.y - 0.02),
            Self::Straight | Self::Arc { .. } | Self::Dive { .. } => velocity,
        }
    }
}
