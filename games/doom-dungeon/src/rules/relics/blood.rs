//! Blood: risk, up close. Its capstone is in `player/health.rs`.

use super::loadout::Loadout;
use crate::rules::content::Relic;
use crate::rules::damage::DamageSource;
use crate::rules::enemy::Enemy;
use crate::rules::events::Event;
use crate::rules::player::health;
use shared::sim::math::Vec3;
use shared::sim::seconds;

const CLOSE: f32 = 8.0;
const THIRST_HEALING: f32 = 4.0;
/// For each hit on a boss's weak point from that close, since a boss leaves few kills.
const THIRST_SIP: f32 = 1.0;
/// With no health left, damage would be greater by this fraction.
const LAST_STAND_GAIN: f32 = 1.5;
const SPITE_RADIUS: f32 = 5.0;
const SPITE_DAMAGE: f32 = 50.0;
const SPITE_STUN_TICKS: u32 = seconds(0.6);
const PAYBACK_TICKS: u32 = seconds(3.0);
/// The damage that wins back one point of health. It grows with the waves.
const PAYBACK_PRICE: f32 = 20.0;
const BLOOD_PRICE: f32 = 5.0;
/// It is not paid from less health than this, so it never kills.
const MIN_HEALTH_TO_PAY: f32 = 25.0;
const CLEAVE_REACH: f32 = 2.4;
const CLEAVE_MERCY_TICKS: u32 = seconds(1.3);

pub fn tick(loadout: &mut Loadout) {
    if loadout.has(Relic::BloodPrice) {
        reload_with_blood(loadout);
    }
    if loadout.has(Relic::Cleaver) {
        cleave(loadout);
    }
}

pub fn damage_factor(loadout: &mut Loadout) -> f32 {
    let max = loadout.combat.arena.ruleset.health.max;
    let lost = 1.0 - loadout.player().health / max;
    if !loadout.has(Relic::LastStand) {
        return 1.0;
    }
    if lost > 0.2 {
        loadout.trigger_on_player(Relic::LastStand);
    }
    1.0 + LAST_STAND_GAIN * lost
}

pub fn react(event: Event, loadout: &mut Loadout) {
    match event {
        Event::Killed {
            enemy: Enemy { body, .. },
            ..
        } => drink(body.position, THIRST_HEALING, loadout),
        Event::HitWeakPoint { at } => drink(at, THIRST_SIP, loadout),
        Event::Hurt { damage, .. } => on_hurt(damage, loadout),
        Event::Hit {
            damage,
            at,
            source: DamageSource::Weapon(_),
            ..
        } if loadout.state.payback > 0.0 => {
            let earned = damage / loadout.combat.scaled_damage(PAYBACK_PRICE);
            let healing = earned.min(loadout.state.payback);
            loadout.state.payback -= healing;
            health::heal(loadout.player(), healing);
            loadout.trigger(Relic::Payback, at);
        }
        _ => {}
    }
}

fn drink(from: Vec3, healing: f32, loadout: &mut Loadout) {
    if loadout.has(Relic::Thirst) && loadout.player().distance_to(from) <= CLOSE {
        health::heal(loadout.player(), healing);
        loadout.trigger(Relic::Thirst, from);
    }
}

fn on_hurt(damage: f32, loadout: &mut Loadout) {
    if loadout.has(Relic::Payback) {
        loadout.state.payback = damage;
        loadout.state.payback_ticks = PAYBACK_TICKS;
    }
    if loadout.has(Relic::Spite) {
        loadout.trigger_on_player(Relic::Spite);
        let combat = &mut loadout.combat;
        let center = combat.arena.player.chest();
        combat.stun_area(center, SPITE_RADIUS, SPITE_STUN_TICKS);
        let damage = combat.scaled_damage(SPITE_DAMAGE);
        combat.damage_area(center, SPITE_RADIUS, damage, DamageSource::Melee);
    }
}

/// The sidearm reloads as ever, since its rounds are free.
fn reload_with_blood(loadout: &mut Loadout) {
    let arena = &mut loadout.combat.arena;
    let arsenal = &mut *loadout.arsenal;
    let is_empty = arsenal.loaded() == 0 && arsenal.spec().reserve.is_some();
    if is_empty && !arsenal.is_cooling() && arena.player.health >= MIN_HEALTH_TO_PAY {
        arena.player.health -= BLOOD_PRICE;
        arena.player.timers.health_regen_delay = arena.ruleset.health.regen_delay_ticks;
        arsenal.fill_magazine(arsenal.equipped);
        arena.events.push(Event::Reloaded);
        loadout.trigger_on_player(Relic::BloodPrice);
    }
}

fn cleave(loadout: &mut Loadout) {
    let arena = &loadout.combat.arena;
    let player = &*arena.player;
    let victim = arena.horde.list.iter().position(|enemy| {
        enemy.is_finishable(arena.ruleset)
            && player.distance_to(enemy.body.position) < CLEAVE_REACH + enemy.spec.radius
            && (arena.dungeon.terrain).is_within_reach(player.body.position, enemy.body.position)
    });
    if let Some(index) = victim {
        let enemy = arena.horde.list[index];
        loadout.trigger(Relic::Cleaver, enemy.chest(arena.ruleset));
        loadout
            .combat
            .wound(index, enemy.health, DamageSource::Melee);
        loadout.combat.arena.events.push(Event::Finished(enemy));
        // It outlasts a grunt's fuse, or cleaving one would always hurt.
        loadout.player().timers.mercy = CLEAVE_MERCY_TICKS;
    }
}
