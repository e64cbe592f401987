//! Things that stand on the floor, and how the terrain stops them.

use super::terrain::{Block, Matter};
use super::{DT, Terrain, flat};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles};

/// No longer than any radius, so that nothing passes through a box at any speed.
const LONGEST_STEP: f32 = 0.25;
/// What is this much higher than his feet, the player steps on or over.
const KERB: f32 = 0.2;
/// In a tick, from a box that has risen round someone or that he has come down on.
const EVICTION: f32 = 0.16;
const CLIMB: f32 = 0.08;
/// The share of a knock-back that is left after a tick.
const SLIDING: f32 = 0.9;
/// So that one who leans on a box is not also on it or under it.
const SLACK: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Between its feet.
    pub at: Vec3,
    /// Where it was a tick ago.
    pub was: Vec3,
    /// A knock-back, which dies away.
    pub shove: Vec2,
}

impl Body {
    pub fn new(at: Vec3) -> Self {
        Self {
            at,
            was: at,
            shove: Vec2::ZERO,
        }
    }

    /// Moves for a tick as an enemy does: over what is low, and round all else. Returns whether it
    /// met something head on.
    pub fn walk(&mut self, terrain: &Terrain, velocity: Vec2, radius: f32) -> bool {
        let is_stopped = self.slide(terrain, velocity, radius, |block| {
            block.matter != Matter::Step
        });
        let steps = terrain
            .over(self.at, 0.15)
            .filter(|block| block.matter == Matter::Step);
        let floor = steps.fold(0.0, |floor, block| block.max.y.max(floor));
        self.at.y += (floor - self.at.y).clamp(-CLIMB, CLIMB);
        is_stopped
    }

    /// Moves for a tick as the player does: only what is between his knees and his crown stops him.
    pub fn run(&mut self, terrain: &Terrain, velocity: Vec2, radius: f32, height: f32) {
        let feet = self.at.y;
        self.slide(terrain, velocity, radius, |block| {
            block.max.y > feet + KERB && block.min.y < feet + height - SLACK
        });
    }

    fn slide(
        &mut self,
        terrain: &Terrain,
        velocity: Vec2,
        radius: f32,
        stops: impl Fn(&Block) -> bool,
    ) -> bool {
        let (start, whole) = (self.at.xz(), (velocity + self.shove) * DT);
        self.shove = if self.shove.length_squared() < 0.01 {
            Vec2::ZERO
        } else {
            self.shove * SLIDING
        };
        let (mut at, steps) = (start, (whole.length() / LONGEST_STEP) as u32 + 1);
        for _ in 0..steps {
            at += whole / steps as f32;
            for block in &terrain.blocks {
                let away = block.away(at);
                if away.length_squared() < radius * radius && stops(block) {
                    at += away.try_normalize().map_or_else(
                        || block.way_out(at) * EVICTION,
                        |out| out * (radius - away.length()).min(LONGEST_STEP + EVICTION),
                    );
                }
            }
        }
        self.at = flat(at).with_y(self.at.y);
        (at - start).dot(whole) < 0.6 * whole.length_squared()
    }
}

impl Block {
    /// From its nearest point over the floor; nothing, inside it.
    fn away(&self, point: Vec2) -> Vec2 {
        point - point.clamp(self.min.xz(), self.max.xz())
    }

    fn way_out(&self, inside: Vec2) -> Vec2 {
        let offset = inside - (self.min + self.max).xz() / 2.0;
        let depth = (self.max - self.min).xz() / 2.0 - offset.abs();
        offset.signum() * if depth.x < depth.y { Vec2::X } else { Vec2::Y }
    }
}

impl Terrain {
    fn over(&self, at: Vec3, radius: f32) -> impl Iterator<Item = &Block> {
        self.blocks
            .iter()
            .filter(move |block| block.away(at.xz()).length_squared() < radius * radius)
    }

    /// The height of what the player would stand on.
    pub fn floor(&self, at: Vec3, radius: f32) -> f32 {
        let bears = |block: &&Block| {
            matches!(block.matter, Matter::Step | Matter::Dais) && block.max.y <= at.y + KERB
        };
        self.over(at, radius - SLACK)
            .filter(bears)
            .fold(0.0, |floor, block| block.max.y.max(floor))
    }

    /// The height of what is over him.
    pub fn ceiling(&self, at: Vec3, radius: f32) -> f32 {
        self.over(at, radius - SLACK)
            .filter(|block| block.min.y > at.y + 1.0)
            .fold(f32::MAX, |ceiling, block| block.min.y.min(ceiling))
    }
}
