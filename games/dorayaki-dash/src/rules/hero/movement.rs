//! How the hero runs, jumps and flies, in the order in which it happens.

use super::riding;
use super::state::Hero;
use crate::rules::events::Event;
use crate::rules::input::Input;
use crate::rules::loops::LoopStats;
use crate::rules::platform::Platform;
use crate::rules::ruleset::Ruleset;
use dorayaki_level::{Bounds, Grid, Hit, TILE, columns, sweep};
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};

/// A recoil that is slower than this has run its course.
const MIN_RECOIL_SPEED: f32 = 0.02;
/// Slower than this, turning round is no skid.
const MIN_SKID_SPEED: f32 = 0.6;
/// A hidden block is there only for a head that comes from below, this near to its middle.
const HIDDEN_BLOCK_REACH: f32 = TILE * 0.7;

/// Moves him by one tick. Returns the cell of the block that his head has bumped, if any.
pub fn update(
    hero: &mut Hero,
    input: Input,
    grid: &Grid,
    platforms: &[Platform],
    bounds: Bounds,
    stats: &mut LoopStats,
    events: &mut Vec<Event>,
) -> Option<IVec2> {
    run(hero, input);
    if hero.is_flying() {
        fly(hero, input);
    } else {
        jump(hero, input, stats, events);
        fall(hero, input);
    }
    let drift = riding::carry(hero, platforms) + vec2(hero.wind, 0.0);
    let step = hero.body.velocity + hero.recoil + drift;
    decay_recoil(hero);
    move_sideways(hero, step.x, grid, bounds, stats);

    let hitbox = hero.hitbox();
    let bumped = (step.y > 0.0).then(|| move_up(hero, step.y, grid, bounds));
    let is_on_ground = step.y <= 0.0 && grid.move_y(&mut hero.body.position, hitbox, step.y);
    let is_standing = riding::land(hero, platforms, grid) || is_on_ground;
    if is_standing {
        if !hero.body.grounded {
            events.push(Event::Landed { speed: -step.y });
        }
        hero.body.velocity.y = 0.0;
        hero.jump.was_lifted = false;
        hero.stomps.reset();
    }
    hero.body.grounded = is_standing;
    bumped.flatten()
}

/// Throws him this high, whether or not the button is held.
pub fn launch(hero: &mut Hero, height: f32) {
    hero.body.velocity.y = speed_to_rise(height, hero.ruleset);
    hero.jump.is_launched = true;
}

fn run(hero: &mut Hero, input: Input) {
    if let Some(panic) = hero.fear.panic {
        hero.body.velocity.x = panic.heading * hero.ruleset.fear.panic_speed;
        hero.facing = panic.heading;
        hero.skidding = false;
        return;
    }
    let run = &hero.ruleset.run;
    let speed = hero.body.velocity.x;
    let push = f32::from(input.run);
    let has_grip = hero.body.grounded || hero.is_flying() || hero.is_uplifted;
    let rate = match (input.run, has_grip) {
        (0, true) => run.friction,
        (0, false) => run.air_friction,
        _ if push * speed < 0.0 => run.skid,
        (_, true) => run.acceleration,
        (_, false) => run.air_acceleration,
    };
    let factor = hero.size_spec().speed_factor;
    hero.body.velocity.x = approach(speed, push * run.top_speed * factor, rate * factor);
    hero.skidding = hero.body.grounded && push * speed < -MIN_SKID_SPEED;
    if input.run != 0 {
        hero.facing = push;
    }
}

fn fly(hero: &mut Hero, input: Input) {
    let copter = &hero.ruleset.copter;
    let climb = (f32::from(input.jump) - f32::from(input.down)) * copter.climb_speed;
    hero.body.velocity.y = approach(hero.body.velocity.y, climb, copter.acceleration);
    hero.jump.coyote_ticks = 0;
    hero.jump.buffer_ticks = 0;
}

fn jump(hero: &mut Hero, input: Input, stats: &mut LoopStats, events: &mut Vec<Event>) {
    let ruleset = hero.ruleset;
    let jump = &mut hero.jump;
    let is_wanted = input.jump_pressed || jump.buffer_ticks > 0;
    let is_allowed = hero.body.grounded || jump.coyote_ticks > 0;
    jump.buffer_ticks = if input.jump_pressed {
        ruleset.jump.buffer_ticks
    } else {
        jump.buffer_ticks.saturating_sub(1)
    };
    jump.coyote_ticks = if hero.body.grounded {
        ruleset.jump.coyote_ticks
    } else {
        jump.coyote_ticks.saturating_sub(1)
    };
    if !is_wanted || !is_allowed {
        return;
    }
    jump.buffer_ticks = 0;
    jump.coyote_ticks = 0;

    let frightened = hero.fear.panic.is_some();
    let factor = if frightened {
        ruleset.fear.jump_factor
    } else {
        1.0
    };
    let speed = speed_to_rise(ruleset.jump.height * factor, ruleset);
    hero.body.velocity.y = hero.body.velocity.y.max(speed);
    let has_gadget = hero.gadgets.has_cannon || hero.gadgets.light.is_some();
    stats.combos += u32::from(frightened && has_gadget);
    events.push(Event::Jumped { frightened });
    if ruleset.fear.is_springboard && hero.fear.panic.take().is_some() {
        hero.body.velocity.x = f32::from(input.run) * ruleset.run.top_speed;
        hero.fear.cooldown_ticks = ruleset.fear.cooldown_ticks;
    }
}

fn fall(hero: &mut Hero, input: Input) {
    let ruleset = hero.ruleset;
    let is_rising = hero.body.velocity.y > 0.0;
    hero.jump.is_launched &= is_rising;
    let gravity = match (input.jump || hero.jump.is_launched, is_rising) {
        (true, true) => ruleset.jump.gravity_held,
        (true, false) => ruleset.jump.gravity_gliding,
        (false, _) => ruleset.jump.gravity_released,
    };
    hero.body.velocity.y = (hero.body.velocity.y - gravity).max(-ruleset.max_fall_speed);
}

fn decay_recoil(hero: &mut Hero) {
    hero.recoil *= hero.ruleset.cannon.recoil_decay;
    if hero.recoil.length() < MIN_RECOIL_SPEED {
        hero.recoil = Vec2::ZERO;
    }
}

fn move_sideways(hero: &mut Hero, dx: f32, grid: &Grid, bounds: Bounds, stats: &mut LoopStats) {
    let start = hero.body.position.x;
    if hero.body.move_x(dx, hero.hitbox(), grid, bounds) {
        hero.body.velocity.x = 0.0;
        hero.recoil.x = 0.0;
        hero.momentum = 0.0;
    }
    stats.top_speed = stats.top_speed.max((hero.body.position.x - start).abs());
}

/// Returns the cell of the block that his head has bumped, if any.
fn move_up(hero: &mut Hero, dy: f32, grid: &Grid, bounds: Bounds) -> Option<IVec2> {
    let hitbox = hero.hitbox();
    let feet = hero.body.position;
    let dy = dy.min(bounds.max.y - hitbox.y - feet.y).max(0.0);

    let Some(ceiling) = find_ceiling(feet, hitbox, dy, grid) else {
        hero.body.position.y += dy;
        if dy == 0.0 {
            stop_rising(hero);
        }
        return None;
    };
    if let Some(nudged) = correct_corner(hero, dy, grid, bounds) {
        hero.body.position = nudged + vec2(0.0, dy);
        return None;
    }

    hero.body.position.y += ceiling.distance;
    let speed = hero.body.velocity.y + hero.recoil.y;
    stop_rising(hero);
    // A copter that only presses against a ceiling does not bump it every tick.
    let is_impact = ceiling.distance > 0.0 || speed > hero.ruleset.copter.acceleration;
    columns(feet, hitbox)
        .map(|x| ivec2(x, ceiling.line))
        .filter(|&cell| is_impact && stops_head(cell, feet, grid))
        .min_by_key(|&cell| distance_to_column(feet, cell.x) as u32)
}

/// The nearest position, a few pixels to either side, from which he can rise freely.
fn correct_corner(hero: &Hero, dy: f32, grid: &Grid, bounds: Bounds) -> Option<Vec2> {
    let hitbox = hero.hitbox();
    (1..=hero.ruleset.jump.corner_correction as i32)
        .flat_map(|pixels| [pixels as f32, -pixels as f32])
        .map(|nudge| hero.body.position + vec2(nudge, 0.0))
        .find(|&feet| {
            bounds.spans(feet, hitbox)
                && grid.fits(feet, hitbox)
                && find_ceiling(feet, hitbox, dy, grid).is_none()
        })
}

fn find_ceiling(feet: Vec2, hitbox: Vec2, dy: f32, grid: &Grid) -> Option<Hit> {
    sweep(feet.y, feet.y + hitbox.y, dy, |y| {
        columns(feet, hitbox).any(|x| stops_head(ivec2(x, y), feet, grid))
    })
}

fn stops_head(cell: IVec2, feet: Vec2, grid: &Grid) -> bool {
    let tile = grid.get(cell);
    tile.is_solid() || (tile.is_hidden() && distance_to_column(feet, cell.x) < HIDDEN_BLOCK_REACH)
}

fn distance_to_column(feet: Vec2, column: i32) -> f32 {
    (feet.x - (column as f32 + 0.5) * TILE).abs()
}

fn stop_rising(hero: &mut Hero) {
    hero.body.velocity.y = 0.0;
    hero.recoil.y = 0.0;
}

pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    target.clamp(value - step, value + step)
}

/// The upward speed that carries him this high with the button held.
fn speed_to_rise(height: f32, ruleset: &Ruleset) -> f32 {
    let gravity = ruleset.jump.gravity_held;
    (2.0 * gravity * height).sqrt() + gravity / 2.0
}
