//! Storm: lightning, earned by precision.

use super::loadout::Loadout;
use super::state::{RelicState, Shot};
use crate::rules::content::{Family, Perk, Relic, Weapon};
use crate::rules::damage::DamageSource;
use crate::rules::enemy::Enemy;
use crate::rules::events::Event;
use crate::rules::geometry::raised;
use shared::sim::math::Vec3;
use shared::sim::seconds;

const ARC_RANGE: f32 = 9.0;
/// On the damage of the gun's shot.
const FORK_FACTOR: f32 = 2.0;
const TEMPEST_STUN_TICKS: u32 = seconds(2.0);
const TEMPEST_DAMAGE: f32 = 35.0;
const CLAP_RADIUS: f32 = 5.0;
const CLAP_DAMAGE: f32 = 50.0;
const CLAP_STUN_TICKS: u32 = seconds(2.0);
const CHARGED_FACTOR: f32 = 3.0;
const STREAK: u32 = 6;
/// Of the damage that the streak dealt.
const BOLT_FRACTION: f32 = 1.0;
const LIVE_WIRE_DAMAGE: f32 = 45.0;
/// Without it, swapping to and fro would be the best gun.
const LIVE_WIRE_COOLDOWN: u32 = seconds(2.5);

pub fn tick(loadout: &mut Loadout) {
    if loadout.has(Relic::Capacitor) && loadout.state.ticks_since_shot == RelicState::CHARGE_TICKS {
        loadout.trigger_on_player(Relic::Capacitor);
    }
}

pub fn damage_factor(loadout: &Loadout) -> f32 {
    if loadout.has(Relic::Capacitor) && loadout.state.is_charged() {
        CHARGED_FACTOR
    } else {
        1.0
    }
}

pub fn react(event: Event, loadout: &mut Loadout) {
    match event {
        Event::Drew(_) => loadout.state.has_swapped = true,
        Event::Fired(weapon) => begin_shot(weapon, loadout),
        Event::Hit {
            enemy,
            damage,
            in_head,
            source: DamageSource::Weapon(weapon),
            ..
        } => {
            loadout.state.streak_damage += damage;
            if !std::mem::replace(&mut loadout.state.shot.has_hit, true) {
                on_first_hit(&enemy, loadout);
            }
            if in_head && !std::mem::replace(&mut loadout.state.shot.has_hit_head, true) {
                on_headshot(&enemy, weapon, loadout);
            }
            if enemy.health <= 0.0 && loadout.has_capstone(Family::Storm) {
                let damage = loadout.combat.scaled_damage(TEMPEST_DAMAGE);
                arc(Perk::Capstone(Family::Storm), &enemy, 3, damage, loadout);
            }
        }
        _ => {}
    }
}

fn begin_shot(weapon: Weapon, loadout: &mut Loadout) {
    let state = &mut *loadout.state;
    if !state.shot.has_hit {
        state.streak = 0;
        state.streak_damage = 0.0;
    }
    state.ticks_since_shot = 0;
    state.shot = Shot {
        is_last_round: loadout.arsenal.ammo(weapon).loaded == 0,
        is_first_after_swap: std::mem::take(&mut state.has_swapped),
        ..Shot::default()
    };
}

fn on_first_hit(enemy: &Enemy, loadout: &mut Loadout) {
    let chest = enemy.chest(loadout.combat.arena.ruleset);
    let shot = loadout.state.shot;
    if shot.is_last_round && loadout.has(Relic::Thunderclap) {
        loadout.trigger(Relic::Thunderclap, chest);
        let combat = &mut loadout.combat;
        combat.stun_area(chest, CLAP_RADIUS, CLAP_STUN_TICKS);
        let damage = combat.scaled_damage(CLAP_DAMAGE);
        combat.damage_area(chest, CLAP_RADIUS, damage, DamageSource::Arc);
    }
    let is_live = shot.is_first_after_swap && loadout.state.live_wire_cooldown == 0;
    if is_live && loadout.has(Relic::LiveWire) {
        loadout.state.live_wire_cooldown = LIVE_WIRE_COOLDOWN;
        let damage = loadout.combat.scaled_damage(LIVE_WIRE_DAMAGE);
        arc(Perk::Relic(Relic::LiveWire), enemy, 3, damage, loadout);
    }
    loadout.state.streak = (loadout.state.streak + 1) % STREAK;
    if loadout.state.streak == 0 {
        let damage = std::mem::take(&mut loadout.state.streak_damage) * BOLT_FRACTION;
        if loadout.has(Relic::LightningRod) {
            loadout.trigger(Relic::LightningRod, chest);
            // If the shot has killed it, the bolt finds the next.
            let target = nearest(chest, 0, loadout);
            if let Some(index) = target {
                strike(raised(chest, 9.0), index, damage, loadout);
            }
        }
    }
}

fn on_headshot(enemy: &Enemy, weapon: Weapon, loadout: &mut Loadout) {
    if loadout.has(Relic::Fork) {
        let spec = loadout.combat.arena.ruleset.weapon(weapon);
        let damage = spec.damage * spec.pellets as f32 * FORK_FACTOR;
        arc(Perk::Relic(Relic::Fork), enemy, 2, damage, loadout);
    }
    if loadout.has(Relic::ClosedCircuit) {
        loadout.arsenal.return_round(weapon);
        loadout.trigger_on_player(Relic::ClosedCircuit);
    }
}

/// Jumps from one enemy to the next nearest. With nobody near, it strikes the first again.
fn arc(perk: Perk, first: &Enemy, jumps: u32, damage: f32, loadout: &mut Loadout) {
    let ruleset = loadout.combat.arena.ruleset;
    let Some(origin) = loadout.combat.arena.horde.index_of(first) else {
        return;
    };
    let mut from = first.head(ruleset);
    let mut struck = 1 << origin;
    loadout.report(perk, from);
    for jump in 0..jumps {
        let Some(index) = nearest(from, struck, loadout) else {
            if jump == 0 {
                strike(from, origin, damage, loadout);
            }
            return;
        };
        struck |= 1 << index;
        from = strike(from, index, damage, loadout);
    }
}

/// `skipped` has a bit for each place in the horde's list.
fn nearest(from: Vec3, skipped: u32, loadout: &Loadout) -> Option<usize> {
    let arena = &loadout.combat.arena;
    let enemies = arena.horde.list.iter().enumerate();
    let (index, _) = enemies
        .filter(|(index, enemy)| enemy.is_alive() && skipped >> index & 1 == 0)
        .map(|(index, enemy)| (index, enemy.chest(arena.ruleset)))
        .filter(|&(_, chest)| {
            chest.distance(from) < ARC_RANGE && arena.dungeon.terrain.is_clear(from, chest)
        })
        .min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)))?;
    Some(index)
}

/// Returns where it struck.
fn strike(from: Vec3, index: usize, damage: f32, loadout: &mut Loadout) -> Vec3 {
    let stuns = loadout.has_capstone(Family::Storm);
    let combat = &mut loadout.combat;
    let to = combat.arena.horde.list[index].chest(combat.arena.ruleset);
    combat.arena.events.push(Event::Arced { from, to });
    combat.wound(index, damage, DamageSource::Arc);
    if stuns {
        combat.stun(index, TEMPEST_STUN_TICKS);
    }
    to
}
