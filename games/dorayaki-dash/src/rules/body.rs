//! The position and velocity of anything that moves.

use super::ruleset::Ruleset;
use dorayaki_level::{Bounds, Grid, cell_at};
use shared::sim::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// The middle of its bottom edge.
    pub position: Vec2,
    /// Where it was a tick ago, for swept collisions and for the view to interpolate from.
    pub previous: Vec2,
    pub velocity: Vec2,
    pub grounded: bool,
}

impl Body {
    pub fn standing(position: Vec2) -> Self {
        Self {
            position,
            previous: position,
            velocity: Vec2::ZERO,
            grounded: true,
        }
    }

    pub fn start_tick(&mut self) {
        self.previous = self.position;
    }

    /// Applies gravity, and stops at a floor or a ceiling. The hero has a gravity of his own.
    pub fn fall(&mut self, hitbox: Vec2, grid: &Grid, ruleset: &Ruleset) {
        self.velocity.y = (self.velocity.y - ruleset.gravity).max(-ruleset.max_fall_speed);
        let is_stopped = grid.move_y(&mut self.position, hitbox, self.velocity.y);
        self.grounded = is_stopped && self.velocity.y < 0.0;
        if is_stopped {
            self.velocity.y = 0.0;
        }
    }

    /// Moves sideways. Returns whether a wall, or a side of the bounds, stopped it.
    pub fn move_x(&mut self, dx: f32, hitbox: Vec2, grid: &Grid, bounds: Bounds) -> bool {
        let to_left = bounds.min.x + hitbox.x / 2.0 - self.position.x;
        let to_right = bounds.max.x - hitbox.x / 2.0 - self.position.x;
        let allowed = dx.max(to_left.min(0.0)).min(to_right.max(0.0));
        grid.move_x(&mut self.position, hitbox, allowed) || allowed != dx
    }

    /// Whether there is something to stand on this far to its right.
    pub fn has_floor_at(&self, dx: f32, grid: &Grid) -> bool {
        grid.get(cell_at(self.position + vec2(dx, -1.0))).is_solid()
    }

    /// Whether two boxes overlap, or have passed through each other in this tick.
    pub fn collides(&self, hitbox: Vec2, other: &Self, other_hitbox: Vec2) -> bool {
        let previous_dx = other.previous.x - self.previous.x;
        let dx = other.position.x - self.position.x;
        let overlaps_y = self.position.y < other.position.y + other_hitbox.y
            && other.position.y < self.position.y + hitbox.y;
        overlaps_y && (dx.abs() < (hitbox.x + other_hitbox.x) / 2.0 || previous_dx * dx < 0.0)
    }
}
