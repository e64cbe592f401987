//! The healer's beam.

use super::arena::Arena;
use crate::rules::content::Attack;
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::time::DT;

const RANGE: f32 = 16.0;
/// A second, as a fraction of the healer's own full health.
const HEALING: f32 = 0.7;

/// The most wounded enemy in its sight. It heals no boss and no other healer, so no fight stalls.
pub fn patient(healer: &Enemy, arena: &Arena) -> Option<usize> {
    let from = healer.head(arena.ruleset);
    let fraction = |enemy: &Enemy| enemy.health / enemy.max_health;
    let enemies = arena.horde.list.iter().enumerate();
    let (index, _) = enemies
        .filter(|(_, enemy)| enemy.is_alive() && !enemy.is_boss() && enemy.kind != healer.kind)
        .filter(|(_, enemy)| {
            let chest = enemy.chest(arena.ruleset);
            chest.distance(from) < RANGE && arena.dungeon.terrain.is_clear(from, chest)
        })
        .min_by(|a, b| fraction(a.1).total_cmp(&fraction(b.1)))?;
    Some(index)
}

pub fn mend(healer: &mut Enemy, arena: &mut Arena) {
    let Some(index) = patient(healer, arena) else {
        return healer.enter(EnemyState::Stagger(Attack::Mend));
    };
    let patient = &mut arena.horde.list[index];
    patient.health = (patient.health + healer.max_health * HEALING * DT).min(patient.max_health);
    healer.attack_point = patient.chest(arena.ruleset);
    healer.turn_towards(healer.direction_to(healer.attack_point));
}
