//! Where it walks: it scores a ring of directions by the danger in each.

use super::danger::danger;
use super::goals;
use super::limits::Limits;
use crate::rules::dimensions::{PILLARS, ROOM_HALF_SIZE};
use crate::rules::terrain::{Collider, ColliderKind, Terrain, Trap, TrapState};
use crate::rules::{
    Attack, Body, DT, DoomDungeon, Enemy, EnemyState, FlowField, Motion, RoomPhase, TrapKind,
    heading,
};
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, progress, vec2};
use std::f32::consts::TAU;

const DIRECTIONS: u32 = 12;
/// How far along each direction it looks, in metres.
const LOOKAHEAD: f32 = 2.5;

pub struct Movement {
    pub direction: Vec2,
    pub sprint: bool,
    pub crouch: bool,
    pub jump: bool,
}

#[derive(Default)]
pub struct Steering {
    flow_field: FlowField,
    direction: Vec2,
    sprint: bool,
}

impl Steering {
    pub fn update(&mut self, game: &DoomDungeon, limits: &Limits) -> Movement {
        let player = &game.player;
        let position = player.body.position;
        let enemies = &game.horde.list;
        if enemies.is_empty() || game.ticks.is_multiple_of(limits.think_interval) {
            let wanted = self.direction_to_goal(game);
            let is_trap_live = game
                .dungeon
                .terrain
                .fixtures
                .traps
                .iter()
                .any(Trap::is_dangerous);
            self.direction = if enemies.is_empty() && game.hazards.list.is_empty() && !is_trap_live
            {
                wanted
            } else {
                safest_direction(game, wanted, self.direction, limits)
            };
            self.sprint =
                game.dungeon.phase == RoomPhase::Fighting && danger(game, position, limits) > 6.0;
        }
        let is_blocked = self.direction != Vec2::ZERO
            && player.velocity.length() > 3.0
            && position.distance(player.body.previous_position) < 0.04;
        let is_shock_wave_near = game
            .hazards
            .list
            .iter()
            .filter(|hazard| hazard.motion(game.ruleset) == Motion::ShockWave)
            .map(|wave| player.distance_to(wave.position) - wave.shock_wave_radius(game.ruleset))
            .any(|gap| (0.0..limits.jump_distance).contains(&gap));
        let is_pouncing = |enemy: &Enemy| {
            enemy.state == EnemyState::Lunge(Attack::Pounce)
                && enemy.state_ticks > limits.reflex_ticks
                && player.distance_to(enemy.body.position) < 4.0
        };
        Movement {
            direction: self.direction,
            sprint: self.sprint,
            crouch: enemies.iter().any(is_pouncing),
            jump: player.is_grounded && (is_blocked || is_shock_wave_near),
        }
    }

    /// The goal is its destination, or else an enemy that is far off or hidden.
    fn direction_to_goal(&mut self, game: &DoomDungeon) -> Vec2 {
        let player = &game.player;
        let position = player.body.position;
        let terrain = &game.dungeon.terrain;
        let enemies = &game.horde.list;
        let is_engaged = |enemy: &Enemy| {
            player.distance_to(enemy.body.position) < 14.0
                && terrain.is_clear(player.eye(), enemy.chest(game.ruleset))
        };
        let hunted = enemies
            .first()
            .filter(|_| !enemies.iter().any(is_engaged))
            .map(|enemy| enemy.body.position);
        let Some(goal) = goals::destination(game)
            .or(hunted)
            .filter(|&goal| player.distance_to(goal) > 0.8)
        else {
            return Vec2::ZERO;
        };
        self.flow_field.set_goal(goal.xz(), &terrain.walkable);
        let is_in_corridor = position.z.abs() > ROOM_HALF_SIZE as f32 - 0.3;
        let is_direct = is_in_corridor || terrain.is_walkable(position, goal, 0.38);
        self.flow_field
            .direction(position.xz())
            .filter(|_| !is_direct)
            .unwrap_or((goal - position).xz().normalize_or_zero())
    }
}

fn safest_direction(game: &DoomDungeon, wanted: Vec2, previous: Vec2, limits: &Limits) -> Vec2 {
    let start = game.player.body.position;
    let movement = &game.ruleset.movement;
    let terrain = &game.dungeon.terrain;
    let cost = |direction: Vec2| {
        let mut probe = Body::new(start);
        let velocity = direction * LOOKAHEAD / DT;
        probe.move_and_slide(terrain, velocity, movement.radius, movement.standing_height);
        let end = probe.position;
        let moved = (end - start).xz() / LOOKAHEAD;
        let blocked = LOOKAHEAD * direction.length() - end.distance(start);
        let near_walls = progress(end.x.abs(), 10.0, 16.0) + progress(end.z.abs(), 10.0, 16.0);
        let (near_walls, near_pillars) = match terrain.floor_plan() {
            Some(_) => (hemmed_in(terrain, end), 0.0),
            None => (near_walls, near_pillars(end)),
        };
        (danger(game, end, limits) + danger(game, start.midpoint(end), limits)) / 2.0
            + 2.0 * near_walls
            + 2.5 * near_pillars
            + (near_traps(terrain, end) + near_traps(terrain, start.midpoint(end))) / 2.0
            + 0.3 * blocked
            - 2.0 * moved.dot(wanted)
            - 0.35 * moved.dot(previous)
    };
    (0..DIRECTIONS)
        .map(|index| heading(Vec2::X * TAU * index as f32 / DIRECTIONS as f32))
        .chain([wanted, Vec2::ZERO])
        .map(|direction| (direction, cost(direction)))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(wanted, |(direction, _)| direction)
}

/// How near the nearest walls and ledges of a plan are. A corner counts twice.
fn hemmed_in(terrain: &Terrain, point: Vec3) -> f32 {
    let ground = terrain.ground(point.xz());
    let nearness = |collider: &Collider| {
        let offset = collider.offset_to(point.xz());
        let is_high = collider.top_at(point.xz() - offset) > ground + 1.0;
        let is_fixed = matches!(collider.kind, ColliderKind::Wall | ColliderKind::Ground);
        f32::from(is_high && is_fixed) * progress(offset.length(), 4.0, 0.0)
    };
    terrain
        .colliders()
        .iter()
        .map(nearness)
        .sum::<f32>()
        .min(2.0)
        * 0.7
}

/// It runs from a trap that has been set off, and would rather not stand by one that could be.
fn near_traps(terrain: &Terrain, point: Vec3) -> f32 {
    let danger = |trap: &Trap| {
        let weight = match trap.state {
            TrapState::Stowed | TrapState::Due => 0.0,
            TrapState::Ready => 0.8,
            TrapState::Active if trap.kind == TrapKind::Sac => 3.0,
            TrapState::Primed | TrapState::Active => 16.0,
        };
        let distance = trap.at.xz().distance(point.xz());
        weight * progress(distance, trap.kind.spec().radius + 1.2, 0.0)
    };
    terrain.fixtures.traps.iter().map(danger).sum()
}

/// It keeps away from pillars, which would block its view.
fn near_pillars(point: Vec3) -> f32 {
    let nearness = |(x, z)| {
        let center = vec2(x as f32, z as f32) + 1.0;
        progress(center.distance(point.xz()), 4.5, 1.5)
    };
    PILLARS.into_iter().map(nearness).sum()
}
