//! Items that fly, and explode on what they hit.

use crate::rules::content::{Flight, Item, MissileSpec};
use crate::rules::damage::DamageSource;
use crate::rules::enemies::{Arena, Combat};
use crate::rules::geometry::{Segment, aim_direction, raised};
use crate::rules::player::Player;
use crate::rules::time::DT;
use arrayvec::ArrayVec;
use shared::sim::math::{Vec2, Vec3};
use shared::sim::seconds;

const MAX_FLIGHT_TICKS: u32 = seconds(4.0);
/// The fraction of its heading that a homing missile corrects in a tick.
const HOMING_RATE: f32 = 0.14;

#[derive(Clone, Copy)]
pub struct Missile {
    pub item: Item,
    spec: MissileSpec,
    source: DamageSource,
    pub position: Vec3,
    pub velocity: Vec3,
    pub age: u32,
}

#[derive(Clone, Default)]
pub struct Missiles {
    pub list: ArrayVec<Missile, 4>,
}

impl Missiles {
    pub fn launch(&mut self, item: Item, spec: MissileSpec, source: DamageSource, player: &Player) {
        let _ = self.list.try_push(Missile {
            item,
            spec,
            source,
            position: raised(player.eye(), -0.15),
            velocity: aim_direction(player.aim + Vec2::Y * spec.loft) * spec.speed,
            age: 0,
        });
    }

    pub(super) fn tick(&mut self, combat: &mut Combat) {
        self.list.retain(|missile| missile.advance(combat));
    }
}

impl Missile {
    /// Returns whether it is still flying.
    fn advance(&mut self, combat: &mut Combat) -> bool {
        let arena = &combat.arena;
        self.steer(arena);
        let path = Segment {
            from: self.position,
            delta: self.velocity * DT,
        };
        let impact = arena.horde.raycast(path, &arena.dungeon.terrain);
        self.position = path.point(impact.map_or(1.0, |(t, _)| t));
        self.age += 1;
        let explodes = impact.is_some() || self.age == MAX_FLIGHT_TICKS;
        if explodes {
            let damage = combat.scaled_damage(self.spec.damage);
            combat.blast(self.position, self.spec.blast_radius, damage, self.source);
        }
        !explodes
    }

    fn steer(&mut self, arena: &Arena) {
        match self.spec.flight {
            Flight::Straight => {}
            Flight::Ballistic => self.velocity.y -= arena.ruleset.movement.gravity * DT,
            Flight::Homing => {
                if let Some(wanted) = self.direction_to_nearest_enemy(arena) {
                    let turned = self.velocity.lerp(wanted * self.spec.speed, HOMING_RATE);
                    self.velocity = turned.normalize_or(wanted) * self.spec.speed;
                }
            }
        }
    }

    /// Of those that it can see.
    fn direction_to_nearest_enemy(&self, arena: &Arena) -> Option<Vec3> {
        arena
            .horde
            .alive()
            .map(|enemy| enemy.chest(arena.ruleset))
            .filter(|&chest| arena.dungeon.terrain.is_clear(self.position, chest))
            .map(|chest| chest - self.position)
            .min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?
            .try_normalize()
    }
}
