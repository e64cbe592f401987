//! The one slot, and what its nine items do.

use super::geometry::Path;
use super::{DT, DoomDungeon, Event, Events, Input, direction, raised};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles};
use shared::sim::seconds;

const LONGEST_FLIGHT: u32 = seconds(4.0);
/// The share of its heading that a homing missile corrects in a tick.
const HOMING: f32 = 0.14;
const BLAST_KNOCK_BACK: f32 = 10.0;

/// Those that fly come first, in the order of their table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Bomb,
    Rocket,
    Homing,
    Heal,
    Ammunition,
    Speed,
    Lightning,
    Star,
    Ghost,
}

impl Item {
    pub const ALL: [Self; 9] = [
        Self::Bomb,
        Self::Rocket,
        Self::Homing,
        Self::Heal,
        Self::Ammunition,
        Self::Speed,
        Self::Lightning,
        Self::Star,
        Self::Ghost,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Empty,
    /// With the ticks that the roulette has left.
    Spinning(u32),
    Ready(Item),
}

#[derive(Clone, Copy)]
pub struct Missile {
    pub item: Item,
    pub at: Vec3,
    pub velocity: Vec3,
    pub age: u32,
}

impl DoomDungeon {
    pub(super) fn draw_item(&mut self) -> Item {
        Item::ALL[self.item_bag.draw(Item::ALL.len(), &mut self.random)]
    }

    pub(super) fn handle_item(&mut self, input: Input, events: &mut Events) {
        match self.slot {
            Slot::Spinning(0 | 1) => {
                let item = self.draw_item();
                self.slot = Slot::Ready(item);
                events.push(Event::Drawn(item));
            }
            Slot::Spinning(ticks) => self.slot = Slot::Spinning(ticks - 1),
            Slot::Ready(item) if input.use_item => {
                self.slot = Slot::Empty;
                events.push(Event::Used(item));
                self.use_item(item, events);
            }
            _ => {}
        }
    }

    fn use_item(&mut self, item: Item, events: &mut Events) {
        let (items, timers) = (&self.tuning.items, &mut self.player.timers);
        match item {
            Item::Heal => self.heal(items.heal),
            Item::Speed => timers.speed = items.speed_for,
            Item::Star => timers.star = items.star_for,
            Item::Ghost => timers.ghost = items.ghost_for,
            Item::Ammunition => {
                for weapon in self.arsenal.owned() {
                    let rounds = self
                        .arsenal
                        .spec(weapon)
                        .reserve
                        .map_or(0, |_| items.magazines * self.arsenal.magazine(weapon));
                    self.arsenal.guns[weapon as usize].reserve += rounds;
                }
            }
            Item::Lightning => {
                for index in 0..self.enemies.len() {
                    self.enemies[index].slowed = items.slow_for;
                    let at = self.enemies[index].middle(self.tuning);
                    self.wound(
                        index,
                        items.lightning_damage * self.toughness(),
                        (at, false),
                        Vec2::ZERO,
                        events,
                    );
                }
            }
            Item::Bomb | Item::Rocket | Item::Homing => {
                let loft = [0.25, 0.0, 0.3][item as usize];
                let velocity = direction(self.player.aim + Vec2::Y * loft)
                    * items.missiles[item as usize].speed;
                let _ = self.missiles.try_push(Missile {
                    item,
                    at: raised(self.eye(), -0.15),
                    velocity,
                    age: 0,
                });
            }
        }
    }

    pub(super) fn move_missiles(&mut self, events: &mut Events) {
        for index in 0..self.missiles.len() {
            let mut missile = self.missiles[index];
            let spec = &self.tuning.items.missiles[missile.item as usize];
            if missile.item == Item::Bomb {
                missile.velocity.y -= self.tuning.walk.gravity * DT;
            } else if let Some(way) = self.way_to_prey(&missile) {
                missile.velocity = missile
                    .velocity
                    .lerp(way * spec.speed, HOMING)
                    .normalize_or(way)
                    * spec.speed;
            }
            let path = Path {
                from: missile.at,
                step: missile.velocity * DT,
            };
            let mark = self.first_mark(path);
            (missile.at, missile.age) = mark.map_or((path.point(1.0), missile.age + 1), |mark| {
                (path.point(mark.0), LONGEST_FLIGHT)
            });
            if missile.age == LONGEST_FLIGHT {
                self.blast(
                    missile.at,
                    spec.radius,
                    spec.damage * self.toughness(),
                    events,
                );
            }
            self.missiles[index] = missile;
        }
        self.missiles.retain(|missile| missile.age < LONGEST_FLIGHT);
    }

    /// To the nearest enemy that a homing missile can see.
    fn way_to_prey(&self, missile: &Missile) -> Option<Vec3> {
        let prey = self
            .enemies
            .iter()
            .filter(|enemy| missile.item == Item::Homing && enemy.is_alive())
            .map(|enemy| enemy.middle(self.tuning));
        let ways = prey
            .filter(|&at| self.terrain.is_clear(missile.at, at))
            .map(|at| at - missile.at);
        ways.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?
            .try_normalize()
    }

    /// Hurts every enemy within the radius.
    pub(super) fn blast(&mut self, at: Vec3, radius: f32, damage: f32, events: &mut Events) {
        events.push(Event::Exploded { at, radius });
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            let (middle, way) = (enemy.middle(self.tuning), (enemy.body.at - at).xz());
            if way.length() <= radius + enemy.breed(self.tuning).radius
                && (middle.y - at.y).abs() <= radius
            {
                self.wound(
                    index,
                    damage,
                    (middle, false),
                    way.normalize_or_zero() * BLAST_KNOCK_BACK,
                    events,
                );
            }
        }
    }
}
