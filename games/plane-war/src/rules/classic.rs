//! Classic: enemies, packs and bombs come at random, ever faster.

use super::tuning::Classic;
use super::{Body, Enemy, FIELD, Item, ItemKind, Mode, PlaneWar};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Random, TICK_RATE};

/// The ticks at which the next of each is due.
#[derive(Clone, Copy)]
pub struct Onslaught {
    pub(super) next_enemy: u32,
    pub(super) next_pack: u32,
    pub(super) next_bomb: u32,
}

impl Onslaught {
    pub(super) fn new(classic: &Classic) -> Self {
        Self {
            next_enemy: 1,
            next_pack: classic.pack_gap.0,
            next_bomb: classic.bomb_gap.1,
        }
    }
}

fn gap(random: &mut Random, (shortest, longest): (u32, u32)) -> u32 {
    shortest + random.below(longest - shortest + 1)
}

impl PlaneWar {
    pub(super) fn send_onslaught(&mut self) {
        let Mode::Classic(mut due) = self.mode else {
            return;
        };
        let (classic, item_size) = (&self.tuning.classic, self.tuning.item_size);
        let ramps = (self.ticks as f32 / classic.ramp as f32).min(classic.most_ramps);
        let haste = 1.0 + classic.added_speed * ramps;
        if self.ticks >= due.next_enemy {
            self.send_enemy(haste);
            let mean_gap = TICK_RATE as f32 / (classic.first_rate + classic.added_rate * ramps);
            due.next_enemy = self.ticks + (mean_gap * self.random.between(0.5, 1.5)).round() as u32;
        }
        if self.ticks >= due.next_pack {
            let body = self.above_field(item_size, classic.pack_speed);
            self.items.push(Item {
                kind: ItemKind::Pack,
                body,
            });
            due.next_pack = self.ticks + gap(&mut self.random, classic.pack_gap);
        }
        if self.ticks >= due.next_bomb {
            let body = self.above_field(item_size, classic.bomb_speed * haste);
            self.items.push(Item {
                kind: ItemKind::Bomb,
                body,
            });
            due.next_bomb =
                self.ticks + (gap(&mut self.random, classic.bomb_gap) as f32 / haste) as u32;
        }
        self.mode = Mode::Classic(due);
    }

    fn send_enemy(&mut self, haste: f32) {
        let mut roll = self.random.below(100);
        for enemy in &self.tuning.classic.enemies {
            if roll < enemy.odds {
                let speed = self.random.between(enemy.speed.0, enemy.speed.1) * haste;
                let body = self.above_field(self.tuning.plane(enemy.kind).size, speed);
                return self
                    .enemies
                    .push(Enemy::new(enemy.kind, body, enemy.health, enemy.points));
            }
            roll -= enemy.odds;
        }
    }

    /// Somewhere out of sight, from where it will fall through the hero's line of fire.
    fn above_field(&mut self, size: Vec2, speed: f32) -> Body {
        let edge = (size.x / 2.0).max(self.hero.craft.size.x / 3.0);
        let at = vec2(
            self.random.between(edge, FIELD.x - edge),
            -self.tuning.margin.y - size.y / 2.0,
        );
        Body {
            at,
            velocity: vec2(0.0, speed),
        }
    }
}
