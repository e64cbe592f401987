//! What sets each kind of enemy apart.

use dorayaki_level::EnemyKind;
use shared::sim::math::{Vec2, vec2};

pub struct EnemySpec {
    pub hitbox: Vec2,
    /// In pixels a tick, in the first loop.
    pub speed: f32,
    pub movement: Movement,
    pub on_stomp: Stomp,
    /// For an air wave, a bump from below or the big hero's touch.
    pub knock_out_points: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Movement {
    /// It turns at a wall, and runs off a ledge.
    Run,
    /// It turns at either.
    Patrol,
    Hop,
    /// It bobs about where the level places it, and comes back there after a defeat.
    Float,
    /// Nothing touches it.
    Caged,
}

/// What a stomp does to an enemy.
pub enum Stomp {
    Defeat,
    LeaveShell,
    /// He bounces, and it is unharmed.
    Deflect,
}

const MOUSE: EnemySpec = EnemySpec {
    hitbox: vec2(11.0, 10.0),
    speed: 0.5,
    movement: Movement::Run,
    on_stomp: Stomp::Defeat,
    knock_out_points: 100,
};
const SHELL_MOUSE: EnemySpec = EnemySpec {
    on_stomp: Stomp::LeaveShell,
    knock_out_points: 200,
    ..MOUSE
};

const HOPPER: EnemySpec = EnemySpec {
    speed: 0.9,
    movement: Movement::Hop,
    ..MOUSE
};
const HELMET_MOUSE: EnemySpec = EnemySpec {
    hitbox: vec2(11.0, 12.0),
    speed: 0.6,
    movement: Movement::Patrol,
    on_stomp: Stomp::Deflect,
    ..MOUSE
};
const BALLOON_MOUSE: EnemySpec = EnemySpec {
    hitbox: vec2(14.0, 26.0),
    speed: 0.0,
    movement: Movement::Float,
    ..MOUSE
};
const CAGED_MOUSE: EnemySpec = EnemySpec {
    speed: 0.0,
    movement: Movement::Caged,
    ..MOUSE
};

/// The first edition's rows. The rules reach them through their edition's `Ruleset`.
pub fn enemy_spec(kind: EnemyKind) -> &'static EnemySpec {
    match kind {
        EnemyKind::Mouse => &MOUSE,
        EnemyKind::ShellMouse => &SHELL_MOUSE,
        EnemyKind::Hopper => &HOPPER,
        EnemyKind::HelmetMouse => &HELMET_MOUSE,
        EnemyKind::BalloonMouse => &BALLOON_MOUSE,
        EnemyKind::CagedMouse => &CAGED_MOUSE,
    }
}

/// Journey's levels are full of pits, so there every mouse keeps to its ledge.
pub fn journey_enemy_spec(kind: EnemyKind) -> &'static EnemySpec {
    match kind {
        EnemyKind::Mouse => &EnemySpec {
            movement: Movement::Patrol,
            ..MOUSE
        },
        EnemyKind::ShellMouse => &EnemySpec {
            movement: Movement::Patrol,
            ..SHELL_MOUSE
        },
        _ => enemy_spec(kind),
    }
}
