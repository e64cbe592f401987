//! How the player is hurt and heals.

use super::state::Player;
use crate::rules::content::RoomPhase;
use crate::rules::damage::Cause;
use crate::rules::dungeon::Dungeon;
use crate::rules::events::{Event, Events};
use crate::rules::terrain::dimensions::ENERGY_PLATFORM_HEIGHT;
use crate::rules::time::{DT, count_down};
use shared::sim::math::{Vec3, Vec3Swizzles};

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
    {
        return;
    }
    let Harm {
        damage,
        from,
        knockback,
        cause,
    } = harm;
    player.health = (player.health - damage).max(0.0);
    player.timers.mercy = player.ruleset.health.mercy_ticks;
    player.timers.health_regen_delay = player.ruleset.health.regen_delay_ticks;
    player.body.knockback += (player.body.position - from).xz().normalize_or_zero() * knockback;
    events.push(Event::Hurt {
        damage,
        from,
        cause,
    });
    if player.health == 0.0 {
        dungeon.begin(RoomPhase::Dying, events);
    }
}

pub fn heal(player: &mut Player, amount: f32) {
    player.health = (player.health + amount).min(player.ruleset.health.max);
}

pub fn tick(player: &mut Player, dungeon: &mut Dungeon, events: &mut Events) {
    if player.timers.health_regen_delay == 0 {
        heal(player, player.ruleset.health.regen_rate * DT);
    }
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
            .floor(player.body.position, player.ruleset.movement.radius)
            == ENERGY_PLATFORM_HEIGHT;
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
