//! Makes an elite. Its armour is with the bullets, its speed with a boss's rage, and the rest in
//! `death_traits`.

use crate::rules::content::EliteTrait;
use crate::rules::enemy::Enemy;

const HEALTH_FACTOR: f32 = 2.5;
/// On its points and its coins.
pub const BOUNTY_FACTOR: u32 = 3;

pub fn promote(enemy: &mut Enemy, elite: EliteTrait) {
    enemy.elite = Some(elite);
    enemy.max_health *= HEALTH_FACTOR;
    enemy.health = enemy.max_health;
}
