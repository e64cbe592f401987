//! What is worth walking to, and when an item is worth using.

use crate::rules::{DoomDungeon, HALF, Hold, Item, Loot, Slot, Stage, Upgrade, Ware};
use shared::sim::math::Vec3;

/// Where it wants to be, apart from any fight.
pub fn errand(game: &DoomDungeon) -> Option<Vec3> {
    let at = game.player.body.at;
    let loot = game.pickups.iter().filter(|pickup| match pickup.loot {
        Loot::Coins(_) => false,
        Loot::ItemBox => game.slot == Slot::Empty,
        Loot::Crate(_) | Loot::Upgrade(_) => true,
    });
    let nearest = loot
        .map(|pickup| pickup.body.at)
        .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
    // Lined up with the door first, and then through it.
    let exit = Vec3::Z
        * if at.x.abs() < 1.2 && at.z < 3.0 - HALF as f32 {
            -30.0
        } else {
            1.5 - HALF as f32
        };
    match game.stage {
        Stage::Arriving => Some(Vec3::Z * 12.0),
        Stage::Cleared => best_stall(game).or(nearest).or(Some(exit)),
        _ => nearest,
    }
}

fn best_stall(game: &DoomDungeon) -> Option<Vec3> {
    let affordable = game.stalls.iter().filter(|stall| game.can_buy(stall));
    let best = affordable.min_by_key(|stall| match stall.ware {
        Some(Ware::Upgrade(upgrade)) => upgrade as usize,
        _ => Upgrade::ALL.len(),
    });
    best.map(|stall| stall.at)
}

pub fn wants_item(game: &DoomDungeon, is_firing: bool) -> bool {
    let Slot::Ready(item) = game.slot else {
        return false;
    };
    let near = game
        .enemies
        .iter()
        .filter(|enemy| game.distance_to(enemy.body.at) < 9.0)
        .count();
    let has_spare = game
        .pickups
        .iter()
        .any(|pickup| pickup.loot == Loot::ItemBox);
    match item {
        _ if has_spare && game.stage == Stage::Cleared => true,
        Item::Heal => game.player.health < 75.0,
        Item::Ammunition => true,
        Item::Speed => near > 0,
        Item::Bomb | Item::Rocket | Item::Homing => is_firing,
        Item::Lightning => game.enemies.len() >= 3,
        Item::Star | Item::Ghost => {
            near >= 2 || game.player.hold != Hold::Free || game.player.timers.safe > 0
        }
    }
}
