//! Bullets, which are ray-cast along each tick's stretch of their flight.

use super::jobs::{self, Arrival};
use crate::rules::content::{Job, Weapon};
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

/// What relics add to a shot.
#[derive(Clone, Copy)]
pub struct ShotBonus {
    pub damage_factor: f32,
    pub pierces: bool,
}

impl ShotBonus {
    pub const NONE: Self = Self {
        damage_factor: 1.0,
        pierces: false,
    };
}

#[derive(Clone)]
pub struct Bullet {
    pub weapon: Weapon,
    pub position: Vec3,
    pub direction: Vec3,
    pub damage: f32,
    pub distance_flown: f32,
    pierces: bool,
    /// The ids of the enemies that it has gone through.
    passed: ArrayVec<u32, 3>,
}

#[derive(Clone, Default)]
pub struct Bullets {
    pub list: ArrayVec<Bullet, 64>,
}

impl Bullets {
    /// Fires one shot of the equipped weapon. Returns how many bullets that made.
    pub fn fire(
        &mut self,
        arsenal: &Arsenal,
        bonus: ShotBonus,
        player: &Player,
        random: &mut Random,
    ) -> u32 {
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
                damage: arsenal.damage() * bonus.damage_factor,
                distance_flown: 0.0,
                pierces: bonus.pierces || arsenal.job() == Some(Job::Marksman),
                passed: ArrayVec::new(),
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
        let ruleset = combat.arena.ruleset;
        let spec = ruleset.weapon(self.weapon);
        let path = Segment {
            from: self.position,
            delta: self.direction * spec.bullet_speed * DT,
        };
        loop {
            let arena = &mut combat.arena;
            let impact = (arena.horde).raycast_past(path, &arena.dungeon.terrain, &self.passed);
            let end = path.point(impact.map_or(1.0, |(t, _)| t));
            arena.events.push(Event::Flew {
                weapon: self.weapon,
                from: self.position,
                to: end,
                flown: self.distance_flown + self.position.distance(path.from),
            });
            let stretch = Segment::between(self.position, end);
            grabs::sever_tongues(stretch, &mut arena.horde.list, ruleset, arena.events);
            self.position = end;
            match impact {
                None => {
                    self.distance_flown += spec.bullet_speed * DT;
                    return self.distance_flown < BULLET_RANGE;
                }
                Some((_, Impact::Terrain)) => {
                    arena.events.push(Event::Ricocheted { at: end });
                    return false;
                }
                Some((_, Impact::Enemy { index, in_head })) => {
                    let id = arena.horde.list[index].id;
                    let distance = self.distance_flown + end.distance(path.from);
                    let goes_on = self.hit(index, in_head, distance, combat) && self.pierces;
                    if !goes_on || self.passed.try_push(id).is_err() {
                        return false;
                    }
                }
            }
        }
    }

    /// Returns whether it got past any shield.
    fn hit(&self, index: usize, in_head: bool, distance: f32, combat: &mut Combat) -> bool {
        let ruleset = combat.arena.ruleset;
        let spec = ruleset.weapon(self.weapon);
        if self.passed.is_empty() {
            combat.scoreboard.hits += 1;
            combat.scoreboard.headshots += u32::from(in_head);
        }
        let factor = if in_head {
            ruleset.arsenal.headshot_factor
        } else {
            1.0
        };
        let hit = Hit {
            damage: self.damage * factor,
            point: self.position,
            in_head,
            knockback: self.direction.xz() * spec.knockback,
            source: DamageSource::Weapon(self.weapon),
        };
        let Some(descent) = &ruleset.descent else {
            combat.damage_enemy(index, hit);
            return true;
        };
        let arrival = Arrival {
            job: spec.job,
            direction: self.direction,
            distance,
            pierces: self.pierces,
        };
        jobs::land(hit, index, arrival, &descent.guns, combat)
    }
}
