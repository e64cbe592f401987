//! The traits that act when an elite dies.

use super::arena::Arena;
use super::spawning;
use crate::rules::content::{Attack, EliteTrait, EnemyKind, HazardKind};
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::geometry::from_xz;
use crate::rules::terrain::Body;
use shared::sim::math::Vec3Swizzles;

pub fn on_death(enemy: &Enemy, arena: &mut Arena) {
    let aside = enemy.facing.perp();
    match enemy.elite {
        Some(EliteTrait::Splitting) => {
            for side in [-1.0, 1.0] {
                let position = enemy.body.position.xz();
                if let Some(runner) = spawning::spawn(EnemyKind::Runner, position, arena) {
                    runner.is_summoned = true;
                    // They tumble out of the body, and do not come up through the floor.
                    runner.enter(EnemyState::Stagger(Attack::Pounce));
                    runner.body = Body::new(enemy.body.position);
                    runner.body.knockback = aside * side * 8.0;
                }
            }
        }
        Some(EliteTrait::Vengeful) => {
            for offset in [0.0, -3.5, 3.5] {
                let target = arena.horde.target + from_xz(aside * offset);
                arena.lob(HazardKind::Shell, enemy, target);
            }
        }
        Some(EliteTrait::Armored | EliteTrait::Swift) | None => {}
    }
}
