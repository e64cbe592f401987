//! Something that stands on the floor, and slides along the colliders that it meets.

use super::collider::{Collider, ColliderKind};
use super::dimensions::{SKIN_WIDTH, STEP_HEIGHT};
use super::solids::Terrain;
use crate::rules::geometry::from_xz;
use crate::rules::time::DT;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles};

/// No longer than any radius, so that nothing tunnels through a collider at any speed.
const MAX_SUBSTEP: f32 = 0.25;
/// Pushes out a body that is inside a collider, as when one rises round it.
const DEPENETRATION_PER_TICK: f32 = 0.16;
const CLIMB_PER_TICK: f32 = 0.08;
const SOAR_PER_TICK: f32 = 0.25;
/// Ground that rises by less than this, plus this for each metre of radius, is walked onto. It
/// lets a wide body onto the terrace at the head of its stairs.
const GROUND_STEP: f32 = 0.26;
/// Eases a body away from the ledge that it has dropped off.
const LEDGE_PUSH_PER_TICK: f32 = 0.05;
/// The fraction of a knockback that is left after a tick.
const KNOCKBACK_DECAY: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Between its feet.
    pub position: Vec3,
    /// A tick ago, for interpolation.
    pub previous_position: Vec3,
    pub knockback: Vec2,
}

impl Body {
    pub fn new(position: Vec3) -> Self {
        Self {
            position,
            previous_position: position,
            knockback: Vec2::ZERO,
        }
    }

    pub fn begin_tick(&mut self) {
        self.previous_position = self.position;
    }

    /// Moves for a tick as enemies and pickups do: over platforms, and round all else. Returns
    /// whether it met something head on.
    pub fn move_and_climb(&mut self, terrain: &Terrain, velocity: Vec2, radius: f32) -> bool {
        let is_blocked = self.slide(terrain, velocity, radius, |collider| {
            collider.kind != ColliderKind::Platform
        });
        let ground = terrain.ground(self.position.xz());
        let floor = terrain
            .overlapping(self.position, 0.15)
            .filter(|collider| collider.kind == ColliderKind::Platform)
            .fold(ground, |floor, collider| collider.max.y.max(floor));
        self.position.y += (floor - self.position.y).clamp(-CLIMB_PER_TICK, CLIMB_PER_TICK);
        self.position.y = self.position.y.max(ground);
        is_blocked
    }

    /// Moves for a tick as what flies does: over ledges and traps too. Returns the same.
    pub fn move_and_fly(&mut self, terrain: &Terrain, velocity: Vec2, radius: f32) -> bool {
        use ColliderKind::{Ground, Platform, Trap};
        let is_blocked = self.slide(terrain, velocity, radius, |collider| {
            !matches!(collider.kind, Ground | Platform | Trap)
        });
        let climb = terrain.ground(self.position.xz()) - self.position.y;
        self.position.y += climb.clamp(-CLIMB_PER_TICK, SOAR_PER_TICK);
        is_blocked
    }

    /// Moves for a tick as the player does: only what is between knees and head is in the way.
    pub fn move_and_slide(&mut self, terrain: &Terrain, velocity: Vec2, radius: f32, height: f32) {
        let feet = self.position.y;
        let was_on_ground = feet == terrain.ground(self.position.xz());
        self.slide(terrain, velocity, radius, |collider| {
            collider.max.y > feet + STEP_HEIGHT && collider.min.y < feet + height - SKIN_WIDTH
        });
        // Or stairs would be gone down in hops.
        let ground = terrain.ground(self.position.xz());
        if was_on_ground && feet - ground < STEP_HEIGHT {
            self.position.y = ground;
        }
    }

    fn slide(
        &mut self,
        terrain: &Terrain,
        velocity: Vec2,
        radius: f32,
        blocks: impl Fn(&Collider) -> bool,
    ) -> bool {
        let start = self.position.xz();
        let motion = (velocity + self.knockback) * DT;
        self.knockback = if self.knockback.length_squared() < 0.01 {
            Vec2::ZERO
        } else {
            self.knockback * KNOCKBACK_DECAY
        };
        let substeps = (motion.length() / MAX_SUBSTEP) as u32 + 1;
        let mut position = start;
        for _ in 0..substeps {
            let before = position;
            let step = motion / substeps as f32;
            let feet = self.position.y.max(terrain.ground(before));
            position += step;
            for collider in terrain.colliders() {
                let offset = collider.offset_to(position);
                if offset.length_squared() >= radius * radius || !blocks(collider) {
                    continue;
                }
                if collider.kind == ColliderKind::Ground {
                    if collider.top_at(position - offset) > feet + GROUND_STEP * (1.0 + radius) {
                        let push =
                            (radius - offset.length()).min(step.length() + LEDGE_PUSH_PER_TICK);
                        position = offset
                            .try_normalize()
                            .map_or(before, |normal| position + normal * push);
                    }
                } else {
                    position += match offset.try_normalize() {
                        Some(normal) => {
                            normal
                                * (radius - offset.length())
                                    .min(MAX_SUBSTEP + DEPENETRATION_PER_TICK)
                        }
                        None => collider.exit_direction(position) * DEPENETRATION_PER_TICK,
                    };
                }
            }
        }
        self.position = from_xz(position).with_y(self.position.y);
        (position - start).dot(motion) < 0.6 * motion.length_squared()
    }
}
