//! Motion: never standing still. The slide and the second jump are in `player/movement.rs`, and
//! the capstone is in `player/health.rs`.

use super::loadout::Loadout;
use crate::rules::content::{Perk, Relic};
use crate::rules::damage::DamageSource;
use crate::rules::enemies::Hit;
use crate::rules::enemy::EnemyState;
use crate::rules::events::Event;
use crate::rules::projectiles::ShotBonus;
use crate::rules::time::DT;
use shared::sim::math::Vec3Swizzles;
use shared::sim::seconds;

const SKYSHOT_FACTOR: f32 = 1.5;
/// A held jump lands at nearly 8, and a tapped one at just over 5.
const METEOR_MIN_SPEED: f32 = 6.5;
const METEOR_RADIUS: f32 = 4.5;
/// For each metre a second of the landing.
const METEOR_DAMAGE: f32 = 4.0;
const TAILWIND_TICKS: u32 = seconds(2.5);
/// How much faster the guns recover meanwhile.
const TAILWIND_GAIN: f32 = 0.4;
const RAM_REACH: f32 = 1.6;
const RAM_DAMAGE: f32 = 50.0;
const RAM_KNOCKBACK: f32 = 22.0;
const RAM_STUN_TICKS: u32 = seconds(1.5);

pub fn tick(loadout: &mut Loadout) {
    if loadout.has(Relic::Tailwind) && loadout.player().timers.haste > 0 {
        loadout.arsenal.hurry(TAILWIND_GAIN * DT);
    }
    if loadout.has(Relic::Ram) && loadout.player().is_dashing() {
        ram(loadout);
    }
}

pub fn shot_bonus(loadout: &mut Loadout) -> ShotBonus {
    if loadout.player().is_grounded || !loadout.has(Relic::Skyshot) {
        return ShotBonus::NONE;
    }
    loadout.trigger_on_player(Relic::Skyshot);
    ShotBonus {
        damage_factor: SKYSHOT_FACTOR,
        pierces: true,
    }
}

pub fn react(event: Event, loadout: &mut Loadout) {
    match event {
        Event::Triggered {
            perk: Perk::Relic(Relic::Slide),
            ..
        } => loadout.arsenal.reload_at_once(loadout.combat.arena.events),
        Event::Landed { speed } if speed > METEOR_MIN_SPEED && loadout.has(Relic::Meteor) => {
            loadout.trigger_on_player(Relic::Meteor);
            let combat = &mut loadout.combat;
            let damage = combat.scaled_damage(METEOR_DAMAGE * speed);
            // It is no blast, or with Blast Rider the player would bounce for ever.
            let center = combat.arena.player.body.position;
            combat.damage_area(center, METEOR_RADIUS, damage, DamageSource::Melee);
        }
        Event::Killed { .. } if loadout.has(Relic::Tailwind) => {
            let full = loadout.combat.arena.ruleset.stamina.max;
            let player = loadout.player();
            player.stamina = full;
            player.timers.haste = player.timers.haste.max(TAILWIND_TICKS);
            loadout.trigger_on_player(Relic::Tailwind);
        }
        _ => {}
    }
}

fn ram(loadout: &mut Loadout) {
    let arena = &loadout.combat.arena;
    let player = &*arena.player;
    let heading = player.velocity.normalize_or_zero();
    let victim = arena.horde.list.iter().position(|enemy| {
        let offset = enemy.feet(arena.ruleset) - player.body.position;
        enemy.is_alive()
            && !enemy.is_boss()
            && enemy.state != EnemyState::Stunned
            && offset.length() < RAM_REACH + enemy.spec.radius
            && offset.xz().normalize_or_zero().dot(heading) > 0.5
    });
    if let Some(index) = victim {
        let hit = Hit {
            damage: loadout.combat.scaled_damage(RAM_DAMAGE),
            point: arena.horde.list[index].chest(arena.ruleset),
            in_head: false,
            knockback: heading * RAM_KNOCKBACK,
            source: DamageSource::Melee,
        };
        loadout.trigger(Relic::Ram, hit.point);
        loadout.combat.damage_enemy(index, hit);
        loadout.combat.stun(index, RAM_STUN_TICKS);
    }
}
