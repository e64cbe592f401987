//! What lies on the floor to be picked up.

use super::{Body, DT, DoomDungeon, Event, Events, Slot, Stage, Upgrade, Weapon, direction};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, vec2};
use shared::sim::{Random, seconds};

const REACH: f32 = 1.3;
/// A coin is still in the air for this long.
const TOSS: u32 = seconds(0.5);
const COIN_SPEED: f32 = 16.0;
const MOST_COINS_AT_ONCE: u32 = 12;
/// Coins leave this many places free, so that nothing that matters is ever lost.
const SPARE_PLACES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loot {
    Coins(u32),
    ItemBox,
    Crate(Weapon),
    Upgrade(Upgrade),
}

#[derive(Clone, Copy)]
pub struct Pickup {
    pub loot: Loot,
    pub body: Body,
    pub age: u32,
}

/// Gives each of its numbers once before it gives any again.
#[derive(Clone, Copy, Default)]
pub struct Bag {
    pub drawn: u32,
}

impl Bag {
    pub fn draw(&mut self, size: usize, random: &mut Random) -> usize {
        if self.drawn.count_ones() as usize == size {
            self.drawn = 0;
        }
        let place = random.below(size as u32 - self.drawn.count_ones()) as usize;
        let number = (0..size)
            .filter(|number| self.drawn >> number & 1 == 0)
            .nth(place)
            .unwrap_or(0);
        self.drawn |= 1 << number;
        number
    }
}

impl DoomDungeon {
    /// One that is not at its top level yet.
    pub(super) fn draw_upgrade(&mut self) -> Option<Upgrade> {
        let count = Upgrade::ALL.len();
        (0..2 * count)
            .map(|_| Upgrade::ALL[self.upgrade_bag.draw(count, &mut self.random)])
            .find(|&upgrade| self.arsenal.can_take(upgrade))
    }

    pub(super) fn drop(&mut self, loot: Loot, at: Vec3) {
        let boxes = self
            .pickups
            .iter()
            .filter(|pickup| pickup.loot == Loot::ItemBox)
            .count();
        if loot != Loot::ItemBox || boxes < 3 {
            let _ = self.pickups.try_push(Pickup {
                loot,
                body: Body::new(at),
                age: 0,
            });
        }
    }

    /// Puts it on bare floor, a little ahead of the player if it can.
    pub(super) fn place(&mut self, loot: Loot) {
        let ahead = self.player.body.at + direction(self.player.aim.with_y(0.0)) * 7.0;
        let is_apart = |game: &Self, spot: Vec3| {
            game.distance_to(spot) > 5.0
                && game
                    .pickups
                    .iter()
                    .all(|other| other.body.at.distance(spot) > 2.0)
        };
        let spots = [(); 64].map(|()| self.bare_spot().filter(|&spot| is_apart(self, spot)));
        let nearest = spots
            .into_iter()
            .flatten()
            .min_by(|a, b| a.distance(ahead).total_cmp(&b.distance(ahead)));
        self.drop(loot, nearest.unwrap_or(ahead));
    }

    pub(super) fn scatter_coins(&mut self, at: Vec3, worth: u32) {
        let count = worth.min(MOST_COINS_AT_ONCE);
        for index in 0..count {
            let (share, shove) = (
                (worth + index) / count,
                vec2(
                    self.random.between(-1.0, 1.0),
                    self.random.between(-1.0, 1.0),
                ),
            );
            if self.pickups.remaining_capacity() > SPARE_PLACES {
                self.pickups.push(Pickup {
                    loot: Loot::Coins(share),
                    body: Body {
                        shove: shove * (5.0 + count as f32 / 2.0),
                        ..Body::new(at)
                    },
                    age: 0,
                });
            } else {
                self.coins += share;
            }
        }
    }

    pub(super) fn move_pickups(&mut self, events: &mut Events) {
        for index in (0..self.pickups.len()).rev() {
            let mut pickup = self.pickups[index];
            (pickup.body.was, pickup.age) = (pickup.body.at, pickup.age + 1);
            let offset = self.player.body.at - pickup.body.at;
            let is_called =
                offset.length() < self.tuning.rewards.magnet || self.stage != Stage::Fighting;
            if matches!(pickup.loot, Loot::Coins(_)) && pickup.age > TOSS && is_called {
                pickup.body.at += offset.clamp_length_max(COIN_SPEED * DT);
            } else if pickup.age <= TOSS || !self.terrain.is_still() {
                pickup.body.walk(&self.terrain, Vec2::ZERO, 0.5);
            }
            self.pickups[index] = pickup;
            if pickup.age > TOSS && offset.xz().length() < REACH && self.take(pickup.loot, events) {
                self.pickups.remove(index);
            }
        }
    }

    /// Returns whether he had room for it.
    pub(super) fn take(&mut self, loot: Loot, events: &mut Events) -> bool {
        match loot {
            Loot::Coins(worth) => self.coins += worth,
            Loot::ItemBox if self.slot != Slot::Empty => return false,
            Loot::ItemBox => self.slot = Slot::Spinning(self.tuning.items.roulette),
            Loot::Upgrade(upgrade) => self.arsenal.upgrade(upgrade),
            Loot::Crate(weapon) => {
                self.arsenal.refill(weapon);
                self.arsenal.draw(weapon, events);
            }
        }
        events.push(Event::Took(loot));
        true
    }
}
