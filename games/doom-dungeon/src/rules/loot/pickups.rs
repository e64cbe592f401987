//! What lies on the floor to be picked up.

use super::inventory::{Inventory, ItemSlot};
use crate::rules::content::{Loot, RoomPhase};
use crate::rules::dungeon::Dungeon;
use crate::rules::events::Events;
use crate::rules::player::Player;
use crate::rules::ruleset::LootTuning;
use crate::rules::terrain::{Body, Terrain};
use crate::rules::time::DT;
use arrayvec::ArrayVec;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, vec2};
use shared::sim::{Random, seconds};

const PICKUP_RADIUS: f32 = 1.3;
/// A new pickup is in the air for this long, and cannot be taken.
const TOSS_TICKS: u32 = seconds(0.5);
const MAGNET_SPEED: f32 = 16.0;
const MAX_COINS_PER_DROP: u32 = 12;
const MAX_ITEM_BOXES: usize = 3;
/// Coins leave this much of the list free, so that no other loot is ever lost.
const RESERVED_CAPACITY: usize = 20;
const PLACEMENT_TRIES: u32 = 64;

#[derive(Clone, Copy)]
pub struct Pickup {
    pub loot: Loot,
    pub body: Body,
    pub age: u32,
}

#[derive(Clone)]
pub struct Pickups {
    tuning: &'static LootTuning,
    pub list: ArrayVec<Pickup, 56>,
}

impl Pickups {
    pub fn new(tuning: &'static LootTuning) -> Self {
        Self {
            tuning,
            list: ArrayVec::new(),
        }
    }

    pub fn count(&self, loot: Loot) -> usize {
        self.list
            .iter()
            .filter(|pickup| pickup.loot == loot)
            .count()
    }

    pub fn drop_at(&mut self, loot: Loot, position: Vec3) {
        if loot != Loot::ItemBox || self.count(loot) < MAX_ITEM_BOXES {
            let _ = self.list.try_push(Pickup {
                loot,
                body: Body::new(position),
                age: 0,
            });
        }
    }

    /// Drops it on bare floor, a little ahead of the player if it can.
    pub fn drop_ahead(
        &mut self,
        loot: Loot,
        player: &Player,
        terrain: &Terrain,
        random: &mut Random,
    ) {
        let ahead = player.body.position + player.forward() * 7.0;
        let is_apart = |&spot: &Vec3| {
            player.distance_to(spot) > 5.0
                && self
                    .list
                    .iter()
                    .all(|other| other.body.position.distance(spot) > 2.0)
        };
        let nearest = (0..PLACEMENT_TRIES)
            .filter_map(|_| terrain.planned().try_bare_spot(random))
            .filter(is_apart)
            .min_by(|a, b| a.distance(ahead).total_cmp(&b.distance(ahead)));
        self.drop_at(loot, nearest.unwrap_or(ahead));
    }

    /// Coins that do not fit in the list go straight to the player's `wallet`.
    pub fn scatter_coins(
        &mut self,
        position: Vec3,
        total: u32,
        wallet: &mut u32,
        random: &mut Random,
    ) {
        let count = total.min(MAX_COINS_PER_DROP);
        for index in 0..count {
            let value = (total + index) / count;
            let direction = vec2(random.between(-1.0, 1.0), random.between(-1.0, 1.0));
            if self.list.remaining_capacity() > RESERVED_CAPACITY {
                let mut body = Body::new(position);
                body.knockback = direction * (5.0 + count as f32 / 2.0);
                self.list.push(Pickup {
                    loot: Loot::Coins(value),
                    body,
                    age: 0,
                });
            } else {
                *wallet += value;
            }
        }
    }

    /// Removes every pickup. Coins that were left behind go to the player's `wallet`.
    pub fn sweep_up(&mut self, wallet: &mut u32) {
        for pickup in self.list.drain(..) {
            if let Loot::Coins(value) = pickup.loot {
                *wallet += value;
            }
        }
    }

    pub fn tick(
        &mut self,
        player: &Player,
        inventory: &mut Inventory,
        dungeon: &Dungeon,
        events: &mut Events,
    ) {
        for index in (0..self.list.len()).rev() {
            let pickup = &mut self.list[index];
            pickup.body.begin_tick();
            pickup.age += 1;
            let has_landed = pickup.age > TOSS_TICKS;
            let offset = player.body.position - pickup.body.position;
            let is_attracted = match pickup.loot {
                Loot::Coins(_) => {
                    offset.length() < self.tuning.magnet_radius
                        || dungeon.phase != RoomPhase::Fighting
                }
                Loot::ItemBox => player.is_travelling && inventory.slot == ItemSlot::Empty,
                Loot::Crate(_) | Loot::Upgrade(_) => player.is_travelling,
            };
            if has_landed && is_attracted {
                pickup.body.position += offset.clamp_length_max(MAGNET_SPEED * DT);
            } else if !has_landed || !dungeon.terrain.is_still() {
                pickup
                    .body
                    .move_and_climb(&dungeon.terrain, Vec2::ZERO, 0.5);
            }
            if has_landed
                && offset.xz().length() < PICKUP_RADIUS
                && inventory.pick_up(pickup.loot, events)
            {
                self.list.remove(index);
            }
        }
    }
}
