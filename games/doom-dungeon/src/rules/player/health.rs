//! How the player is hurt and heals.

use super::state::Player;
use crate::rules::content::{Family, Perk, Relic, RoomPhase};
use crate::rules::damage::Cause;
use crate::rules::dungeon::Dungeon;
use crate::rules::events::{Event, Events};
use crate::rules::terrain::dimensions::ENERGY_PLATFORM_HEIGHT;
use crate::rules::time::{DT, count_down};
use shared::sim::math::{Vec3, Vec3Swizzles};
use shared::sim::seconds;

const ASSIST_FACTOR: f32 = 0.5;
const DODGE_COOLDOWN: u32 = seconds(10.0);
/// What the player who has cheated death is left with, and for how long nothing hurts them.
const UNDYING_HEALTH: f32 = 25.0;
const UNDYING_TICKS: u32 = seconds(2.0);

/// Damage to the player.
#[derive(Clone, Copy)]
pub struct Harm {
    pub damage: f32,
    pub from: Vec3,
    pub knockback: f32,
    pub cause: Cause,
}

/// A fatal hit ends the run, which is why this borrows the dungeon.
pub fn hurt(player: &mut Player, harm: Harm, dungeon: &mut Dungeon, events: &mut Events) {
    if dungeon.phase.ends_run()
        || player.is_god
        || player.timers.mercy > 0
        || player.is_invincible()
        || (harm.cause.is_blast() && player.build.has(Relic::BlastRider))
        || dodge(player, events)
    {
        return;
    }
    let Harm {
        damage,
        from,
        knockback,
        cause,
    } = harm;
    let assist = if player.is_assisted {
        ASSIST_FACTOR
    } else {
        1.0
    };
    let damage = damage * player.ruleset.health.damage_factor * assist;
    player.health = (player.health - damage).max(0.0);
    player.timers.mercy = player.ruleset.health.mercy_ticks;
    player.timers.health_regen_delay = player.ruleset.health.regen_delay_ticks;
    player.body.knockback += (player.body.position - from).xz().normalize_or_zero() * knockback;
    events.push(Event::Hurt {
        damage,
        from,
        cause,
    });
    if player.health == 0.0 && !cheat_death(player, events) {
        dungeon.begin(RoomPhase::Dying, events);
    }
}

/// Motion's capstone.
fn dodge(player: &mut Player, events: &mut Events) -> bool {
    let dodges = player.build.has_capstone(Family::Motion)
        && player.powers.dodge_cooldown == 0
        && (player.is_dashing() || !player.is_grounded);
    if dodges {
        player.powers.dodge_cooldown = DODGE_COOLDOWN;
        player.timers.mercy = player.ruleset.health.mercy_ticks;
        events.push(player.triggered(Perk::Capstone(Family::Motion)));
    }
    dodges
}

/// Blood's capstone.
fn cheat_death(player: &mut Player, events: &mut Events) -> bool {
    let survives = player.build.has_capstone(Family::Blood) && !player.powers.has_cheated_death;
    if survives {
        player.powers.has_cheated_death = true;
        player.health = UNDYING_HEALTH;
        player.timers.invincible = UNDYING_TICKS;
        events.push(player.triggered(Perk::Capstone(Family::Blood)));
    }
    survives
}

/// It does not raise the dead.
pub fn heal(player: &mut Player, amount: f32) {
    if player.health > 0.0 {
        player.health = (player.health + amount).min(player.ruleset.health.max);
    }
}

pub fn tick(player: &mut Player, dungeon: &mut Dungeon, events: &mut Events) {
    let regenerates =
        player.health < player.ruleset.health.regen_limit && !player.build.has(Relic::Thirst);
    if player.timers.health_regen_delay == 0 && regenerates {
        heal(player, player.ruleset.health.regen_rate * DT);
    }
    count_down(&mut player.powers.dodge_cooldown);
    let timers = &mut player.timers;
    count_down(&mut timers.mercy);
    count_down(&mut timers.health_regen_delay);
    count_down(&mut timers.grab_immunity);
    count_down(&mut timers.haste);
    count_down(&mut timers.invincible);
    count_down(&mut timers.invisible);
    overload_platform(player, dungeon, events);
}

/// No melee attack reaches the energy platform, so without this it could be safe for ever.
fn overload_platform(player: &mut Player, dungeon: &mut Dungeon, events: &mut Events) {
    let overload = &player.ruleset.overload;
    let is_on_it = dungeon.phase == RoomPhase::Fighting
        && dungeon
            .terrain
            .is_on_energy_platform(player.body.position, player.ruleset.movement.radius);
    let ticks = &mut player.overload_ticks;
    *ticks = if is_on_it {
        *ticks + 1
    } else {
        ticks.saturating_sub(2)
    };
    if is_on_it && *ticks == overload.warning_ticks {
        events.push(Event::Overloading);
    } else if *ticks >= overload.discharge_ticks {
        *ticks = overload.warning_ticks - 1;
        let center = Vec3::Y * ENERGY_PLATFORM_HEIGHT;
        events.push(Event::Exploded {
            at: center,
            radius: 2.5,
        });
        let harm = Harm {
            damage: overload.damage,
            from: center,
            knockback: 10.0,
            cause: Cause::Overload,
        };
        hurt(player, harm, dungeon, events);
    }
}
