//! What is worth walking to, and when an item is worth using.

use super::{choices, tactics};
use crate::rules::dimensions::ROOM_HALF_SIZE;
use crate::rules::{DoomDungeon, Grab, ItemEffect, ItemSlot, Loot, PowerUp, Product, RoomPhase};
use shared::sim::math::Vec3;

const READING_TICKS: u32 = 40;

/// Where it wants to be, apart from any fight.
pub fn destination(game: &DoomDungeon) -> Option<Vec3> {
    match game.dungeon.phase {
        RoomPhase::Arriving => Some(Vec3::Z * 12.0),
        RoomPhase::Cleared if game.player.is_travelling => {
            Some(exit(game.player.body.position, choices::exit(game)))
        }
        RoomPhase::Cleared => best_shop_pad(game)
            .or(nearest_loot(game))
            .or(Some(exit(game.player.body.position, choices::exit(game)))),
        _ => tactics::flank(game).or(nearest_loot(game)),
    }
}

fn nearest_loot(game: &DoomDungeon) -> Option<Vec3> {
    let position = game.player.body.position;
    let wanted = game.pickups.list.iter().filter(|pickup| match pickup.loot {
        Loot::Coins(_) => false,
        Loot::ItemBox => game.inventory.slot == ItemSlot::Empty,
        Loot::Crate(_) | Loot::Upgrade(_) => true,
    });
    wanted
        .map(|pickup| pickup.body.position)
        .min_by(|a, b| a.distance(position).total_cmp(&b.distance(position)))
}

/// It lines up with the door first, and then goes through it.
fn exit(position: Vec3, x: f32) -> Vec3 {
    let wall = ROOM_HALF_SIZE as f32;
    let is_lined_up = (position.x - x).abs() < 1.2 && position.z < 3.0 - wall;
    Vec3::new(x, 0.0, if is_lined_up { -30.0 } else { 1.5 - wall })
}

/// It buys upgrades in the order of their numbers, and then items.
fn best_shop_pad(game: &DoomDungeon) -> Option<Vec3> {
    let affordable = game
        .shop
        .pads
        .iter()
        .filter(|pad| pad.can_sell_to(&game.inventory));
    let best = affordable.min_by_key(|pad| match pad.product {
        Some(Product::Upgrade(upgrade)) => upgrade as usize,
        _ => usize::MAX,
    });
    best.map(|pad| pad.position)
}

/// It stops to read the price tag first.
pub fn wants_to_buy(game: &DoomDungeon) -> bool {
    game.shop.awaits_press()
        && game.shop.offer().is_some_and(|(pad, _)| {
            pad.standing_ticks > READING_TICKS && pad.can_sell_to(&game.inventory)
        })
}

pub fn wants_to_use_item(game: &DoomDungeon, is_firing: bool) -> bool {
    let ItemSlot::Ready(item) = game.inventory.slot else {
        return false;
    };
    // Using it frees the slot for a box that would be left behind.
    if game.dungeon.phase == RoomPhase::Cleared && game.pickups.count(Loot::ItemBox) > 0 {
        return true;
    }
    let player = &game.player;
    let enemies = &game.horde.list;
    let nearby = enemies
        .iter()
        .filter(|enemy| player.distance_to(enemy.body.position) < 9.0)
        .count();
    match game.ruleset.item(item) {
        ItemEffect::Missile(_) => is_firing,
        ItemEffect::Heal { .. } => player.health < 75.0,
        ItemEffect::Ammo { .. } => true,
        ItemEffect::Lightning { .. } => enemies.len() >= 3,
        ItemEffect::PowerUp { kind, .. } => match kind {
            PowerUp::Haste => nearby > 0,
            PowerUp::Invincible | PowerUp::Invisible => {
                nearby >= 2 || player.grab != Grab::Free || player.timers.mercy > 0
            }
        },
    }
}
