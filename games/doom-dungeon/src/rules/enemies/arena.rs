//! The part of the game that enemies can see and change.

use super::hazards::Hazards;
use super::horde::Horde;
use crate::rules::content::{Attack, HazardKind};
use crate::rules::damage::Cause;
use crate::rules::dungeon::Dungeon;
use crate::rules::enemy::Enemy;
use crate::rules::events::Events;
use crate::rules::geometry::from_xz;
use crate::rules::player::Player;
use crate::rules::player::health::{self, Harm};
use crate::rules::ruleset::Ruleset;
use crate::rules::terrain::dimensions::ROOM_HALF_SIZE;
use shared::sim::Random;
use shared::sim::math::{Vec2, Vec3};

/// Borrowed from the game for one step of a tick. It leaves out the inventory, the loot, the score
/// and the player's projectiles, so no enemy's behaviour can depend on them.
pub struct Arena<'a> {
    pub ruleset: &'static Ruleset,
    pub ticks: u32,
    pub dungeon: &'a mut Dungeon,
    pub player: &'a mut Player,
    pub horde: &'a mut Horde,
    pub hazards: &'a mut Hazards,
    pub random: &'a mut Random,
    pub events: &'a mut Events,
}

impl Arena<'_> {
    pub fn hurt_player(&mut self, harm: Harm) {
        health::hurt(self.player, harm, self.dungeon, self.events);
    }

    pub(super) fn hit_player(&mut self, enemy: &Enemy, attack: Attack) {
        self.hurt_player(Harm {
            damage: enemy.damage,
            from: enemy.body.position,
            knockback: self.ruleset.attack(attack).knockback,
            cause: Cause::Attack(enemy.kind, attack),
        });
    }

    pub(super) fn is_in_melee_reach(&self, enemy: &Enemy) -> bool {
        let ai = &self.ruleset.ai;
        let player = self.player.body.position;
        let reach = if enemy.is_boss() {
            ai.boss_melee_height
        } else {
            ai.melee_height
        };
        (player.y - enemy.body.position.y).abs() <= reach
            && self
                .dungeon
                .terrain
                .is_within_reach(enemy.body.position, player)
    }

    pub(super) fn has_line_of_sight(&self, enemy: &Enemy) -> bool {
        self.dungeon
            .terrain
            .is_in_sight(enemy.head(self.ruleset), self.player.eye())
    }

    /// Where a player who keeps a steady course will be.
    pub(super) fn target_in(&self, seconds: f32) -> Vec3 {
        if self.player.is_invisible() {
            return self.horde.target;
        }
        let walls = Vec3::splat(ROOM_HALF_SIZE as f32 - 1.0);
        (self.horde.target + from_xz(self.player.velocity) * seconds).clamp(-walls, walls)
    }

    pub fn shoot(&mut self, kind: HazardKind, enemy: &Enemy, direction: Vec2) {
        let floor = self.floor_under(self.horde.target);
        self.hazards.shoot(kind, enemy, direction, floor);
    }

    pub(super) fn lob(&mut self, kind: HazardKind, enemy: &Enemy, target: Vec3) {
        let floor = self.floor_under(target);
        self.hazards.lob(kind, enemy, floor);
    }

    pub(super) fn floor_under(&self, point: Vec3) -> Vec3 {
        point.with_y(
            self.dungeon
                .terrain
                .floor(point, self.ruleset.movement.radius),
        )
    }
}
