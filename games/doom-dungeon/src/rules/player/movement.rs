//! How the player moves, in the order in which it happens.

use super::state::Player;
use crate::rules::content::{Grab, Perk, Relic};
use crate::rules::events::{Event, Events};
use crate::rules::geometry::heading;
use crate::rules::input::Input;
use crate::rules::terrain::Terrain;
use crate::rules::time::{DT, count_down};
use shared::sim::math::{Vec2, lerp};
use shared::sim::seconds;

/// A slower landing is not reported.
const HARD_LANDING_SPEED: f32 = 3.0;
const TRAVEL_SPEED_FACTOR: f32 = 1.4;
const SLIDE_TICKS: u32 = seconds(0.7);
/// At its start. It slows to a walk.
const SLIDE_SPEED: f32 = 15.0;
const SLIDE_COST: f32 = 15.0;

pub fn tick(player: &mut Player, mut input: Input, terrain: &Terrain, events: &mut Events) {
    if player.grab == Grab::Pinned && input.jump_pressed {
        player.struggles += 1;
        events.push(Event::Struggled);
    }
    if player.grab != Grab::Free {
        input.walk = Vec2::ZERO;
        input.jump_pressed = false;
    }
    player.aim = input.aim;
    player.is_aiming = input.scope;
    slide(player, input, events);
    crouch(player, input, terrain);
    sprint(player, input);
    walk(player, input, terrain);
    jump(player, input, events);
    fall(player, terrain, events);
}

fn slide(player: &mut Player, input: Input, events: &mut Events) {
    count_down(&mut player.powers.slide_ticks);
    if player.grab != Grab::Free {
        player.powers.slide_ticks = 0;
    } else if input.crouch
        && player.is_sprinting
        && player.is_grounded
        && player.build.has(Relic::Slide)
    {
        player.powers.slide_ticks = SLIDE_TICKS;
        spend_stamina(player, SLIDE_COST.min(player.stamina));
        events.push(player.triggered(Perk::Relic(Relic::Slide)));
    }
}

fn crouch(player: &mut Player, input: Input, terrain: &Terrain) {
    let movement = &player.ruleset.movement;
    let feet = player.body.position;
    let headroom = terrain.ceiling(feet, movement.radius) - feet.y;
    player.is_crouching = input.crouch
        || player.powers.slide_ticks > 0
        || player.grab == Grab::Pinned
        || (player.is_crouching && headroom < movement.standing_height);
}

fn sprint(player: &mut Player, input: Input) {
    let stamina = &player.ruleset.stamina;
    // Holding the button waits for full stamina, so that the sprint does not stutter.
    let needed = if input.sprint {
        stamina.max
    } else {
        stamina.second_wind
    };
    let is_rested = player.stamina >= needed;
    player.is_winded = player.stamina < stamina.min_to_sprint || (player.is_winded && !is_rested);
    player.is_sprinting = input.sprint
        && input.walk != Vec2::ZERO
        && !(player.is_winded || player.is_crouching || player.is_aiming);
    if player.is_sprinting {
        spend_stamina(player, stamina.sprint_cost * DT);
    } else {
        count_down(&mut player.timers.stamina_regen_delay);
    }
    if player.timers.stamina_regen_delay == 0 {
        player.stamina = (player.stamina + stamina.regen_rate * DT).min(stamina.max);
    }
}

fn spend_stamina(player: &mut Player, cost: f32) {
    player.stamina -= cost;
    player.timers.stamina_regen_delay = player.ruleset.stamina.regen_delay_ticks + 1;
}

fn walk(player: &mut Player, input: Input, terrain: &Terrain) {
    let movement = &player.ruleset.movement;
    let mut speed = if player.is_crouching {
        movement.crouch_speed
    } else if player.is_sprinting {
        movement.sprint_speed
    } else if player.is_aiming {
        movement.walk_speed * movement.aiming_speed_factor
    } else {
        movement.walk_speed
    };
    if player.timers.haste > 0 {
        speed *= movement.haste_speed_factor;
    }
    if player.is_travelling {
        speed *= TRAVEL_SPEED_FACTOR;
        player.stamina = player.ruleset.stamina.max;
    }
    let forward = heading(input.aim);
    let wanted = (forward * input.walk.y + forward.perp() * input.walk.x) * speed;
    let acceleration = if player.is_grounded {
        movement.ground_acceleration
    } else {
        movement.air_acceleration
    };
    player.velocity += (wanted - player.velocity).clamp_length_max(DT * acceleration);
    if player.powers.slide_ticks > 0 {
        let left = player.powers.slide_ticks as f32 / SLIDE_TICKS as f32;
        let speed = lerp(movement.walk_speed, SLIDE_SPEED, left);
        player.velocity = player.velocity.normalize_or(forward) * speed;
    }
    let height = player.height();
    player
        .body
        .move_and_slide(terrain, player.velocity, movement.radius, height);
}

fn jump(player: &mut Player, input: Input, events: &mut Events) {
    let movement = &player.ruleset.movement;
    let cost = player.ruleset.stamina.jump_cost;
    let speed_to_climb = |height: f32| (2.0 * movement.gravity * height.max(0.0)).sqrt();
    let timers = &mut player.timers;
    count_down(&mut timers.jump_buffer);
    count_down(&mut timers.coyote_time);
    if input.jump_pressed {
        timers.jump_buffer = movement.jump_grace_ticks;
    }
    if player.is_grounded {
        timers.coyote_time = movement.jump_grace_ticks;
        player.powers.has_jumped_in_air = false;
    }
    let is_off_ground = timers.coyote_time == 0;
    let can_jump =
        !is_off_ground || (player.build.has(Relic::Updraft) && !player.powers.has_jumped_in_air);
    if timers.jump_buffer > 0 && can_jump && player.stamina >= cost {
        timers.jump_buffer = 0;
        timers.coyote_time = 0;
        player.vertical_speed = speed_to_climb(movement.max_jump_height);
        player.take_off_height = Some(player.body.position.y);
        spend_stamina(player, cost);
        events.push(Event::Jumped);
        if is_off_ground {
            player.powers.has_jumped_in_air = true;
            events.push(player.triggered(Perk::Relic(Relic::Updraft)));
        }
    }
    // Releasing the button cuts the jump short, but never below the minimum height.
    let is_cut = !input.jump || player.vertical_speed <= 0.0;
    if let Some(take_off) = player.take_off_height.take_if(|_| is_cut) {
        let left = take_off + movement.min_jump_height - player.body.position.y;
        player.vertical_speed = player.vertical_speed.min(speed_to_climb(left.max(0.1)));
    }
}

fn fall(player: &mut Player, terrain: &Terrain, events: &mut Events) {
    let movement = &player.ruleset.movement;
    let floor = terrain.floor(player.body.position, movement.radius);
    let highest = terrain.ceiling(player.body.position, movement.radius) - player.height();
    let feet = &mut player.body.position.y;
    *feet += (player.vertical_speed - movement.gravity * DT / 2.0) * DT;
    player.vertical_speed -= movement.gravity * DT;
    if *feet > highest {
        *feet = highest;
        player.vertical_speed = 0.0;
    }
    player.is_grounded = *feet <= floor && player.vertical_speed <= 0.0;
    *feet = feet.max(floor);
    if player.is_grounded {
        let speed = -player.vertical_speed;
        if speed > HARD_LANDING_SPEED {
            events.push(Event::Landed { speed });
        }
        player.vertical_speed = 0.0;
    }
}
