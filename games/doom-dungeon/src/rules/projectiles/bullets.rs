//! Bullets, which are ray-cast along each tick's stretch of their flight.

use crate::rules::content::Weapon;
use crate::rules::damage::DamageSource;
use crate::rules::enemies::{Combat, Hit, Impact, grabs};
use crate::rules::events::Event;
use crate::rules::geometry::{Segment, aim_direction};
use crate::rules::player::{Arsenal, Player};
use crate::rules::time::DT;
use arrayvec::ArrayVec;
use shared::sim::Random;
use shared::sim::math::{Vec3, Vec3Swizzles, cos, sin, vec2};
use std::f32::consts::TAU;

pub const BULLET_RANGE: f32 = 50.0;

#[derive(Clone, Copy)]
pub struct Bullet {
    pub weapon: Weapon,
    pub position: Vec3,
    pub direction: Vec3,
    pub damage: f32,
    pub distance_flown: f32,
}

#[derive(Clone, Default)]
pub struct Bullets {
    pub list: ArrayVec<Bullet, 64>,
}

impl Bullets {
    /// Fires one shot of the equipped weapon. Returns how many bullets that made.
    pub fn fire(&mut self, arsenal: &Arsenal, player: &Player, random: &mut Random) -> u32 {
        let mut fired = 0;
        for _ in 0..arsenal.spec().pellets {
            let angle = random.between(0.0, TAU);
            // The root spreads them evenly over the cone.
            let radius = random.between(0.0, 1.0).sqrt();
            let error = vec2(cos(angle), sin(angle)) * radius * arsenal.spread(player.is_aiming);
            let bullet = Bullet {
                weapon: arsenal.equipped,
                position: player.eye(),
                direction: aim_direction(player.aim + error),
                damage: arsenal.damage(),
                distance_flown: 0.0,
            };
            fired += u32::from(self.list.try_push(bullet).is_ok());
        }
        fired
    }

    pub(super) fn tick(&mut self, combat: &mut Combat) {
        self.list.retain(|bullet| bullet.advance(combat));
    }
}

impl Bullet {
    /// Returns whether it is still flying.
    fn advance(&mut self, combat: &mut Combat) -> bool {
        let arena = &mut combat.arena;
        let ruleset = arena.ruleset;
        let spec = ruleset.weapon(self.weapon);
        let path = Segment {
            from: self.position,
            delta: self.direction * spec.bullet_speed * DT,
        };
        let impact = arena.horde.raycast(path, &arena.dungeon.terrain);
        let end = path.point(impact.map_or(1.0, |(t, _)| t));
        arena.events.push(Event::Flew {
            weapon: self.weapon,
            from: path.from,
            to: end,
            flown: self.distance_flown,
        });
        let stretch = Segment::between(path.from, end);
        grabs::sever_tongues(stretch, &mut arena.horde.list, ruleset, arena.events);
        match impact {
            None => {
                self.position = end;
                self.distance_flown += spec.bullet_speed * DT;
                return self.distance_flown < BULLET_RANGE;
            }
            Some((_, Impact::Terrain)) => arena.events.push(Event::Ricocheted { at: end }),
            Some((_, Impact::Enemy { index, in_head })) => {
                combat.scoreboard.hits += 1;
                combat.scoreboard.headshots += u32::from(in_head);
                let factor = if in_head {
                    ruleset.arsenal.headshot_factor
                } else {
                    1.0
                };
                let hit = Hit {
                    damage: self.damage * factor,
                    point: end,
                    in_head,
                    knockback: self.direction.xz() * spec.knockback,
                    source: DamageSource::Weapon(self.weapon),
                };
                combat.damage_enemy(index, hit);
            }
        }
        false
    }
}
