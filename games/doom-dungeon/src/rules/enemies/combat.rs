//! Damage to enemies, and what follows from it: rage, death and loot.

use super::arena::Arena;
use super::{death_traits, elites, spawning};
use crate::rules::content::{DeathBlast, EnemyKind, Loot};
use crate::rules::damage::{Cause, DamageSource};
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::events::Event;
use crate::rules::loot::Pickups;
use crate::rules::player::health::Harm;
use crate::rules::scoreboard::Scoreboard;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles};
use shared::sim::seconds;

const BLAST_KNOCKBACK: f32 = 10.0;
const GRUNTS_ON_ENRAGE: u32 = 3;
const SHIELD_BREAK_TICKS: u32 = seconds(1.5);

/// Damage to an enemy.
#[derive(Clone, Copy)]
pub struct Hit {
    pub damage: f32,
    pub point: Vec3,
    pub in_head: bool,
    pub knockback: Vec2,
    pub source: DamageSource,
}

/// The arena, and what a kill pays into.
pub struct Combat<'a> {
    pub arena: Arena<'a>,
    pub pickups: &'a mut Pickups,
    pub wallet: &'a mut u32,
    pub scoreboard: &'a mut Scoreboard,
}

impl Combat<'_> {
    pub fn damage_enemy(&mut self, index: usize, hit: Hit) {
        let enemy = &mut self.arena.horde.list[index];
        if !enemy.is_alive() {
            return;
        }
        enemy.health -= hit.damage;
        enemy.body.knockback += hit.knockback * enemy.spec.knockback_factor;
        self.arena.events.push(Event::Hit {
            enemy: *enemy,
            at: hit.point,
            damage: hit.damage,
            in_head: hit.in_head,
            source: hit.source,
        });
        if enemy.health <= 0.0 {
            self.kill(index);
        } else if enemy.is_boss() && !enemy.is_enraged && enemy.health <= enemy.max_health / 2.0 {
            self.enrage(index);
        }
    }

    /// Damage with no place and no push.
    pub fn wound(&mut self, index: usize, damage: f32, source: DamageSource) {
        let hit = Hit {
            damage,
            point: self.arena.horde.list[index].chest(self.arena.ruleset),
            in_head: false,
            knockback: Vec2::ZERO,
            source,
        };
        self.damage_enemy(index, hit);
    }

    /// No boss can be stunned, and no stun cuts a longer one short.
    pub fn stun(&mut self, index: usize, ticks: u32) {
        let enemy = &mut self.arena.horde.list[index];
        let elapsed = self.arena.ruleset.ai.stun_ticks.saturating_sub(ticks);
        if enemy.state == EnemyState::Stunned {
            enemy.state_ticks = enemy.state_ticks.min(elapsed);
        } else if enemy.is_alive() && !enemy.is_boss() && enemy.state != EnemyState::Emerging {
            enemy.state = EnemyState::Stunned;
            enemy.state_ticks = elapsed;
            self.arena.events.push(Event::Dazed(*enemy));
        }
    }

    pub fn stun_area(&mut self, center: Vec3, radius: f32, ticks: u32) {
        for index in 0..self.arena.horde.list.len() {
            if self.is_in_area(index, center, radius) {
                self.stun(index, ticks);
            }
        }
    }

    pub fn batter_shield(&mut self, index: usize, damage: f32) {
        let enemy = &mut self.arena.horde.list[index];
        if enemy.shield > 0.0 {
            enemy.shield = (enemy.shield - damage).max(0.0);
            if enemy.shield == 0.0 {
                self.arena.events.push(Event::BrokeShield(*enemy));
                self.stun(index, SHIELD_BREAK_TICKS);
            }
        }
    }

    /// The damage of an item, a relic or a trap grows with the waves, as the enemies' health does.
    pub fn scaled_damage(&self, base: f32) -> f32 {
        base * self
            .arena
            .ruleset
            .scaling
            .health
            .factor(self.arena.dungeon.wave)
    }

    pub fn blast(&mut self, center: Vec3, radius: f32, damage: f32, source: DamageSource) {
        self.arena
            .events
            .push(Event::Exploded { at: center, radius });
        self.damage_area(center, radius, damage, source);
    }

    fn is_in_area(&self, index: usize, center: Vec3, radius: f32) -> bool {
        let enemy = &self.arena.horde.list[index];
        (enemy.body.position - center).xz().length() <= radius + enemy.spec.radius
            && (enemy.chest(self.arena.ruleset).y - center.y).abs() <= radius
    }

    /// Damages every enemy within the radius, and its shield, and throws it back.
    pub fn damage_area(&mut self, center: Vec3, radius: f32, damage: f32, source: DamageSource) {
        for index in 0..self.arena.horde.list.len() {
            if self.is_in_area(index, center, radius) {
                self.batter_shield(index, damage);
                let enemy = &self.arena.horde.list[index];
                let offset = (enemy.body.position - center).xz();
                let hit = Hit {
                    damage,
                    point: enemy.chest(self.arena.ruleset),
                    in_head: false,
                    knockback: offset.normalize_or_zero() * BLAST_KNOCKBACK,
                    source,
                };
                self.damage_enemy(index, hit);
            }
        }
    }

    /// Damages and slows every enemy.
    pub fn strike_lightning(&mut self, base_damage: f32, slow_ticks: u32) {
        for index in 0..self.arena.horde.list.len() {
            self.arena.horde.list[index].slow_ticks = slow_ticks;
            self.wound(index, self.scaled_damage(base_damage), DamageSource::Item);
        }
    }

    /// Sets off a dead enemy, which hurts both sides.
    pub(super) fn detonate(&mut self, enemy: &mut Enemy, blast: &DeathBlast) {
        let center = enemy.chest(self.arena.ruleset);
        enemy.enter(EnemyState::Gone);
        self.arena.events.push(Event::FellApart(*enemy));
        self.blast(
            center,
            blast.radius,
            enemy.damage * blast.enemy_damage_factor,
            DamageSource::DeathBlast,
        );
        let arena = &mut self.arena;
        if center.distance(arena.player.chest()) <= blast.radius
            && arena.dungeon.terrain.is_clear(center, arena.player.eye())
        {
            arena.hurt_player(Harm {
                damage: enemy.damage * blast.player_damage_factor,
                from: center,
                knockback: blast.knockback,
                cause: Cause::DeathBlast(enemy.kind),
            });
        }
    }

    fn enrage(&mut self, index: usize) {
        let arena = &mut self.arena;
        let boss = &mut arena.horde.list[index];
        boss.is_enraged = true;
        boss.recharge_ticks = 0;
        // One that is caught in a leap falls from there.
        boss.altitude = boss.lift(arena.ruleset, boss.state_ticks as f32).max(0.0);
        boss.enter(EnemyState::Roaring);
        arena.events.push(Event::Enraged(*boss));
        let terrain = &arena.dungeon.terrain;
        self.pickups
            .drop_ahead(Loot::ItemBox, arena.player, terrain, arena.random);
        spawning::summon(EnemyKind::Grunt, GRUNTS_ON_ENRAGE, arena);
    }

    fn kill(&mut self, index: usize) {
        let enemy = &mut self.arena.horde.list[index];
        let explodes = enemy.spec.death_blast.is_some();
        enemy.enter(if explodes {
            EnemyState::Fuse
        } else {
            EnemyState::Gone
        });
        let enemy = *enemy;
        let points = if enemy.is_summoned {
            0
        } else {
            self.reward(&enemy)
        };
        self.scoreboard.kills += 1;
        self.arena.events.push(Event::Killed { enemy, points });
        if !explodes {
            self.arena.events.push(Event::FellApart(enemy));
        }
        death_traits::on_death(&enemy, &mut self.arena);
    }

    /// Drops an enemy's loot, and returns the points that it gave.
    fn reward(&mut self, enemy: &Enemy) -> u64 {
        let random = &mut *self.arena.random;
        let position = enemy.body.position;
        let bounty = enemy.elite.map_or(1, |_| elites::BOUNTY_FACTOR);
        self.pickups
            .scatter_coins(position, enemy.spec.coins * bounty, self.wallet, random);
        if random.chance(self.arena.ruleset.loot.item_box_chance) {
            self.pickups.drop_at(Loot::ItemBox, position);
        }
        self.scoreboard.award_kill(enemy.spec.points * bounty)
    }
}
