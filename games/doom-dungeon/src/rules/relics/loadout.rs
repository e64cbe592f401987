//! The part of the game that relics can see and change.

use super::state::RelicState;
use crate::rules::content::{Family, Perk, Relic};
use crate::rules::damage::DamageSource;
use crate::rules::enemies::Combat;
use crate::rules::events::Event;
use crate::rules::player::{Arsenal, Player};
use crate::rules::projectiles::Projectiles;
use shared::sim::math::Vec3;

/// A fight, and what the player brings to it.
pub struct Loadout<'a> {
    pub combat: Combat<'a>,
    pub arsenal: &'a mut Arsenal,
    pub projectiles: &'a mut Projectiles,
    pub state: &'a mut RelicState,
}

impl Loadout<'_> {
    pub(super) fn player(&mut self) -> &mut Player {
        self.combat.arena.player
    }

    pub(super) fn has(&self, relic: Relic) -> bool {
        self.combat.arena.player.build.has(relic)
    }

    pub(super) fn has_capstone(&self, family: Family) -> bool {
        self.combat.arena.player.build.has_capstone(family)
    }

    pub(super) fn report(&mut self, perk: Perk, at: Vec3) {
        self.combat.arena.events.push(Event::Triggered { perk, at });
    }

    pub(super) fn trigger(&mut self, relic: Relic, at: Vec3) {
        self.report(Perk::Relic(relic), at);
    }

    pub(super) fn trigger_on_player(&mut self, relic: Relic) {
        let arena = &mut self.combat.arena;
        arena
            .events
            .push(arena.player.triggered(Perk::Relic(relic)));
    }

    /// It does not hurt the player. Its damage grows with the waves.
    pub(super) fn explode(&mut self, at: Vec3, radius: f32, base_damage: f32) {
        let damage = self.combat.scaled_damage(base_damage);
        self.combat.blast(at, radius, damage, DamageSource::Blast);
    }
}
