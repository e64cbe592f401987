//! Blast: chains of explosions, and the fire that feeds them.

use super::loadout::Loadout;
use crate::rules::content::{Family, Flight, Item, MissileSpec, Perk, Relic};
use crate::rules::damage::DamageSource;
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::events::Event;
use crate::rules::geometry::raised;
use crate::rules::time::count_down;
use shared::sim::math::{Vec3, Vec3Swizzles};
use shared::sim::seconds;

const BURN_TICKS: u32 = seconds(3.0);
const BURN_INTERVAL: u32 = seconds(0.5);
const BURN_DAMAGE: f32 = 12.0;
/// An enemy that has caught fire starts no attack for this long.
const PANIC_TICKS: u32 = BURN_TICKS;
/// What is left of the fuse of a grunt that a blast has set off.
const SHORT_FUSE_TICKS: u32 = seconds(0.35);
const THROW_SPEED: f32 = 9.0;
const THROW_KNOCKBACK: f32 = 8.0;
const CORPSE_RADIUS: f32 = 3.5;
const CORPSE_DAMAGE: f32 = 55.0;
const MINE_COOLDOWN: u32 = seconds(3.0);
const MINE_TRIGGER_RADIUS: f32 = 1.6;
const MINE_RADIUS: f32 = 4.0;
const MINE_DAMAGE: f32 = 120.0;
const GRENADE: MissileSpec = MissileSpec {
    damage: 80.0,
    blast_radius: 3.5,
    speed: 20.0,
    loft: 0.15,
    flight: Flight::Ballistic,
};

pub fn tick(loadout: &mut Loadout) {
    burn(loadout);
    lay_mine(loadout);
    trip_mine(loadout);
}

pub fn react(event: Event, loadout: &mut Loadout) {
    match event {
        Event::Hit {
            enemy,
            damage,
            source,
            ..
        } => on_hit(&enemy, damage, source, loadout),
        Event::Killed { enemy, .. } => on_kill(&enemy, loadout),
        Event::Exploded { at, radius } if loadout.has(Relic::BlastRider) => {
            throw_player(at, radius, loadout)
        }
        Event::Fired(weapon) => {
            loadout.state.magazines_spent += 1.0 / loadout.arsenal.magazine_size(weapon) as f32
        }
        // Half of one must have been fired, or reloading after each shot would rain grenades.
        Event::Reloaded
            if loadout.has(Relic::HotMagazine) && loadout.state.magazines_spent > 0.49 =>
        {
            loadout.state.magazines_spent = 0.0;
            let missiles = &mut loadout.projectiles.missiles;
            missiles.launch(
                Item::Bomb,
                GRENADE,
                DamageSource::Blast,
                loadout.combat.arena.player,
            );
            loadout.trigger_on_player(Relic::HotMagazine);
        }
        _ => {}
    }
}

fn on_hit(enemy: &Enemy, damage: f32, source: DamageSource, loadout: &mut Loadout) {
    let Some(index) = loadout.combat.arena.horde.index_of(enemy) else {
        return;
    };
    let chest = enemy.chest(loadout.combat.arena.ruleset);
    let was_unhurt = enemy.health + damage >= enemy.max_health * 0.999;
    match source {
        DamageSource::Weapon(_) if was_unhurt && loadout.has(Relic::Tinder) => {
            ignite(index, Perk::Relic(Relic::Tinder), loadout)
        }
        DamageSource::Arc if loadout.combat.arena.horde.list[index].burn_ticks > 0 => {
            loadout.combat.arena.horde.list[index].burn_ticks = 0;
            loadout.explode(chest, CORPSE_RADIUS, CORPSE_DAMAGE);
        }
        _ if source.is_blast() => {
            if loadout.has(Relic::ShortFuse) {
                set_off(index, source, loadout);
            }
            if loadout.has_capstone(Family::Blast) {
                ignite(index, Perk::Capstone(Family::Blast), loadout);
            }
        }
        _ => {}
    }
}

fn set_off(index: usize, source: DamageSource, loadout: &mut Loadout) {
    let enemy = loadout.combat.arena.horde.list[index];
    let Some(blast) = &enemy.spec.death_blast else {
        return;
    };
    if enemy.elite.is_none() {
        loadout.combat.wound(index, enemy.health, source);
    }
    let enemy = &mut loadout.combat.arena.horde.list[index];
    if enemy.state == EnemyState::Fuse && enemy.state_ticks == 0 {
        enemy.state_ticks = blast.fuse_ticks - SHORT_FUSE_TICKS;
        let position = enemy.body.position;
        loadout.trigger(Relic::ShortFuse, position);
    }
}

fn on_kill(enemy: &Enemy, loadout: &mut Loadout) {
    let perk = if enemy.burn_ticks > 0 && loadout.has_capstone(Family::Blast) {
        Perk::Capstone(Family::Blast)
    } else if enemy.spec.death_blast.is_none() && loadout.has(Relic::PowderKeg) {
        Perk::Relic(Relic::PowderKeg)
    } else {
        return;
    };
    let chest = enemy.chest(loadout.combat.arena.ruleset);
    loadout.report(perk, chest);
    loadout.explode(chest, CORPSE_RADIUS, CORPSE_DAMAGE);
}

fn ignite(index: usize, perk: Perk, loadout: &mut Loadout) {
    let enemy = &mut loadout.combat.arena.horde.list[index];
    if enemy.is_alive() && enemy.burn_ticks == 0 {
        // One tick more, so that it is still alight when the last of the fire hurts it.
        enemy.burn_ticks = BURN_TICKS + 2;
        if !enemy.is_boss() {
            enemy.cooldown_ticks = enemy.cooldown_ticks.max(PANIC_TICKS);
        }
        let enemy = *enemy;
        loadout.combat.arena.events.push(Event::Ignited(enemy));
        loadout.report(perk, enemy.body.position);
    }
}

fn burn(loadout: &mut Loadout) {
    let combat = &mut loadout.combat;
    for index in 0..combat.arena.horde.list.len() {
        let ticks = &mut combat.arena.horde.list[index].burn_ticks;
        count_down(ticks);
        if *ticks % BURN_INTERVAL == 1 && *ticks < BURN_TICKS {
            combat.wound(index, combat.scaled_damage(BURN_DAMAGE), DamageSource::Fire);
        }
    }
}

fn throw_player(center: Vec3, radius: f32, loadout: &mut Loadout) {
    let player = loadout.player();
    if player.is_grounded && center.distance(player.chest()) <= radius {
        let away = (player.body.position - center).xz().normalize_or_zero();
        player.body.knockback += away * THROW_KNOCKBACK;
        player.launch(THROW_SPEED);
        loadout.trigger_on_player(Relic::BlastRider);
    }
}

fn lay_mine(loadout: &mut Loadout) {
    let player = &*loadout.combat.arena.player;
    let state = &mut *loadout.state;
    let is_down = player.is_crouching && player.is_grounded;
    let has_ducked = is_down && !state.was_crouching;
    state.was_crouching = is_down;
    if has_ducked && state.mine_cooldown == 0 && player.build.has(Relic::Minelayer) {
        if state.mines.is_full() {
            state.mines.remove(0);
        }
        state.mines.push(player.body.position);
        state.mine_cooldown = MINE_COOLDOWN;
        loadout.trigger_on_player(Relic::Minelayer);
    }
}

fn trip_mine(loadout: &mut Loadout) {
    let horde = &*loadout.combat.arena.horde;
    let is_tripped = |mine: &Vec3| {
        horde.alive().any(|enemy| {
            enemy.body.position.distance(*mine) < MINE_TRIGGER_RADIUS + enemy.spec.radius
        })
    };
    if let Some(index) = loadout.state.mines.iter().position(is_tripped) {
        let mine = loadout.state.mines.remove(index);
        loadout.explode(raised(mine, 0.5), MINE_RADIUS, MINE_DAMAGE);
    }
}
