//! The healer's beam.

use super::arena::Arena;
use crate::rules::content::Attack;
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::time::DT;

const RANGE: f32 = 16.0;
/// A second. It grows with the waves, as the enemies' health does.
const HEALING: f32 = 60.0;

/// The most wounded enemy in its sight, or else the one nearest to the player, who will be. It heals
/// no boss and no other healer, so no fight stalls.
pub fn patient(healer: &Enemy, arena: &Arena) -> Option<usize> {
    let from = healer.head(arena.ruleset);
    let wellness = |enemy: &Enemy| {
        enemy.health / enemy.max_health + 0.001 * arena.player.distance_to(enemy.body.position)
    };
    let enemies = arena.horde.list.iter().enumerate();
    let (index, _) = enemies
        .filter(|(_, enemy)| enemy.is_alive() && !enemy.is_boss() && enemy.kind != healer.kind)
        .filter(|(_, enemy)| enemy.state != EnemyState::Emerging)
        .filter(|(_, enemy)| {
            let chest = enemy.chest(arena.ruleset);
            chest.distance(from) < RANGE && arena.dungeon.terrain.is_clear(from, chest)
        })
        .min_by(|a, b| wellness(a.1).total_cmp(&wellness(b.1)))?;
    Some(index)
}

pub fn mend(healer: &mut Enemy, arena: &mut Arena) {
    let Some(index) = patient(healer, arena) else {
        return healer.enter(EnemyState::Stagger(Attack::Mend));
    };
    let growth = arena.ruleset.scaling.health.factor(arena.dungeon.wave);
    let patient = &mut arena.horde.list[index];
    patient.health = (patient.health + growth * HEALING * DT).min(patient.max_health);
    healer.attack_point = patient.chest(arena.ruleset);
    healer.turn_towards(healer.direction_to(healer.attack_point));
}
