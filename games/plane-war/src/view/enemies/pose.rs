//! Where an enemy is drawn in a frame.

use super::style::EnemyStyle;
use crate::rules::{Class, Enemy};
use shared::draw::SpriteParams;
use shared::sim::math::{Vec2, vec2};

#[derive(Clone, Copy)]
pub struct Pose {
    pub position: Vec2,
    /// Where its sheet's "down" points.
    pub heading: Vec2,
    /// 1, or -1 for its mirror image.
    pub side: f32,
    /// The clock of its animations.
    pub ticks: f32,
}

impl Pose {
    /// `ahead` ticks from where the rules have it.
    pub fn of(enemy: &Enemy, style: &EnemyStyle, ahead: f32) -> Self {
        let velocity = enemy.body.velocity;
        let is_plane = enemy.kind.class() == Class::Plane;
        let is_boss = enemy.kind.is_boss();
        // A hull does not lean, or its parts would leave their sockets.
        let heading = if style.faces_velocity {
            velocity + vec2(0.0, 0.01)
        } else if is_plane || is_boss && enemy.parts.is_empty() {
            vec2(velocity.x * 0.04, 1.0)
        } else {
            Vec2::Y
        };
        Self {
            position: enemy.body.position + velocity * ahead,
            heading: heading.normalize_or(Vec2::Y),
            side: if is_plane || is_boss { 1.0 } else { enemy.side },
            ticks: enemy.age as f32 + ahead,
        }
    }

    /// The pose of a point on its sheet.
    pub fn moved(self, offset: Vec2) -> Self {
        let offset = (-self.heading.perp()).rotate(offset * vec2(self.side, 1.0));
        Self {
            position: self.position + offset,
            ..self
        }
    }

    /// Itself, and its mirror image if it `has_twin`.
    pub fn twins(self, has_twin: bool) -> impl Iterator<Item = Self> {
        let twin = Self {
            side: -self.side,
            ..self
        };
        [self, twin].into_iter().take(1 + usize::from(has_twin))
    }

    pub fn params(self) -> SpriteParams {
        SpriteParams::at(self.position)
            .toward(self.heading)
            .stretch(self.side, 1.0)
    }
}
