//! A wedge of cheese that the King has thrown or shaken down.

use crate::rules::body::Body;
use dorayaki_level::{Bounds, Grid, cell_at};
use shared::sim::math::{Vec2, vec2};

const GRAVITY: f32 = 0.07;
const LOB_TICKS: f32 = 80.0;

#[derive(Clone, Copy)]
pub struct Cheese {
    pub body: Body,
    pub gravity: f32,
}

impl Cheese {
    pub const HITBOX: Vec2 = vec2(8.0, 8.0);

    pub fn straight(from: Vec2, velocity: Vec2) -> Self {
        Self {
            body: Body {
                velocity,
                ..Body::standing(from)
            },
            gravity: 0.0,
        }
    }

    pub fn dropped(from: Vec2) -> Self {
        Self {
            gravity: GRAVITY,
            ..Self::straight(from, Vec2::ZERO)
        }
    }

    pub fn lobbed(from: Vec2, to: Vec2) -> Self {
        let velocity = (to - from) / LOB_TICKS + vec2(0.0, GRAVITY * LOB_TICKS / 2.0);
        Self {
            gravity: GRAVITY,
            ..Self::straight(from, velocity)
        }
    }

    /// Returns whether it is still in the air.
    pub fn fly(&mut self, grid: &Grid, arena: Bounds) -> bool {
        self.body.velocity.y -= self.gravity;
        self.body.position += self.body.velocity;
        let position = self.body.position;
        // A lob may arc over the arena's top.
        let is_inside = arena.contains(position.with_y(position.y.min(arena.min.y)));
        let is_lost = self.gravity == 0.0 && position.y > arena.max.y;
        is_inside && !is_lost && !grid.get(cell_at(position)).is_solid()
    }
}
