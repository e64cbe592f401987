//! What a bullet does to an enemy in a descent: its weapon's job against the enemy's defence.

use crate::rules::content::{Defense, EliteTrait, Job};
use crate::rules::enemies::{Combat, Hit};
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::events::Event;
use crate::rules::geometry::Segment;
use crate::rules::ruleset::GunJobs;
use shared::sim::math::{Vec3, Vec3Swizzles, lerp, progress};

/// The cosine of the angle to either side that a shield covers.
const SHIELD_COSINE: f32 = 0.45;
const ARMOR_FACTOR: f32 = 0.4;

/// A bullet as it meets an enemy.
pub struct Arrival {
    pub job: Job,
    pub direction: Vec3,
    pub distance: f32,
    pub pierces: bool,
}

/// Returns whether the bullet got past any shield.
pub fn land(
    mut hit: Hit,
    index: usize,
    bullet: Arrival,
    jobs: &GunJobs,
    combat: &mut Combat,
) -> bool {
    let ruleset = combat.arena.ruleset;
    let enemy = combat.arena.horde.list[index];
    let from_front = -bullet.direction.xz().normalize_or_zero().dot(enemy.facing);
    if bullet.job == Job::Breacher {
        let falloff = progress(bullet.distance, jobs.breach_range, 2.0 * jobs.breach_range);
        hit.damage *= lerp(jobs.close_factor, jobs.far_factor, falloff);
    }
    if enemy.is_guarding() && from_front > SHIELD_COSINE {
        combat.arena.events.push(Event::Deflected { at: hit.point });
        if bullet.job == Job::Breacher {
            combat.batter_shield(index, hit.damage);
        }
        return false;
    }
    let onward = Segment {
        from: hit.point - bullet.direction,
        delta: bullet.direction * 4.0,
    };
    let is_weak = |center| {
        onward
            .hit_sphere(center, Enemy::WEAK_POINT_RADIUS)
            .is_some()
    };
    let factor =
        if from_front > 0.0 && !hit.in_head && enemy.weak_point(ruleset).is_some_and(is_weak) {
            combat
                .arena
                .events
                .push(Event::HitWeakPoint { at: hit.point });
            // To a relic, a weak point is a head.
            hit.in_head = true;
            jobs.weak_point_factor
                * if bullet.job == Job::Marksman {
                    jobs.marksman_factor
                } else {
                    1.0
                }
        } else {
            armor_factor(&enemy, &hit, &bullet, jobs)
        };
    if factor < 1.0 {
        combat.arena.events.push(Event::Deflected { at: hit.point });
    }
    hit.damage *= factor;
    if bullet.job == Job::Finisher && enemy.is_finishable(ruleset) {
        hit.damage = hit.damage.max(enemy.health);
        combat.arena.events.push(Event::Finished(enemy));
    }
    combat.damage_enemy(index, hit);
    let is_close = bullet.distance <= 2.0 * jobs.breach_range;
    match enemy.state {
        EnemyState::WindUp(_) if bullet.job == Job::Breacher && is_close => {
            combat.stun(index, jobs.interrupt_ticks)
        }
        _ if enemy.is_mending() => combat.stun(index, jobs.interrupt_ticks),
        _ => {}
    }
    true
}

fn armor_factor(enemy: &Enemy, hit: &Hit, bullet: &Arrival, jobs: &GunJobs) -> f32 {
    match enemy.spec.defense {
        Defense::Carapace { .. } if bullet.job == Job::Marksman => jobs.marksman_factor,
        _ if bullet.pierces => 1.0,
        Defense::Carapace {
            beyond,
            damage_factor,
        } if bullet.distance > beyond => damage_factor,
        _ if enemy.elite == Some(EliteTrait::Armored) && !hit.in_head => ARMOR_FACTOR,
        _ => 1.0,
    }
}
