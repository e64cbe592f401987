//! Which enemies a wave sends, and where they come up.

use super::arena::Arena;
use super::elites;
use crate::rules::content::{Defense, EliteTrait, EnemyKind, Numbered, Role};
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::events::Event;
use crate::rules::ruleset::{Growth, Ruleset};
use crate::rules::terrain::Body;
use crate::rules::time::count_down;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles};
use shared::sim::{Random, seconds};

const TRIES: u32 = 30;
/// The cosine of the widest angle from straight ahead that counts as in view.
const IN_VIEW_COSINE: f32 = 0.8;

/// Returns the new enemy, unless the list is full.
pub fn spawn<'a>(kind: EnemyKind, position: Vec2, arena: &'a mut Arena) -> Option<&'a mut Enemy> {
    spawn_as(kind, None, arena.dungeon.terrain.on_ground(position), arena)
}

/// The same for one that may be an elite, on a floor of any height.
pub fn spawn_as<'a>(
    kind: EnemyKind,
    elite: Option<EliteTrait>,
    position: Vec3,
    arena: &'a mut Arena,
) -> Option<&'a mut Enemy> {
    let spec = arena.ruleset.enemy(kind);
    let scaling = &arena.ruleset.scaling;
    let scaled = |base: f32, growth: Growth| match spec.role {
        Role::Common { .. } => base * growth.factor(arena.dungeon.wave),
        Role::Boss => base,
    };
    let speed_growth = Growth {
        per_wave: scaling.speed.per_wave / spec.speed,
        ..scaling.speed
    };
    let health = scaled(spec.health, scaling.health);
    let horde = &mut *arena.horde;
    let mut enemy = Enemy {
        id: horde.next_id,
        kind,
        spec,
        body: Body::new(position),
        facing: (horde.target - position).xz().normalize_or(Vec2::Y),
        health,
        max_health: health,
        damage: scaled(spec.damage, scaling.damage),
        speed: scaled(spec.speed, speed_growth) * scaling.speed_factor,
        state: EnemyState::Emerging,
        state_ticks: 0,
        cooldown_ticks: 0,
        recharge_ticks: arena.random.below(seconds(3.0)),
        slow_ticks: 0,
        attack_point: horde.target,
        sees_player: false,
        has_direct_path: false,
        is_enraged: false,
        is_summoned: false,
        elite: None,
        shield: match spec.defense {
            Defense::Shield { strength } => scaled(strength, scaling.health),
            _ => 0.0,
        },
        altitude: 0.0,
        burn_ticks: 0,
        last_attack: None,
    };
    if let Some(elite) = elite {
        elites::promote(&mut enemy, elite);
    }
    horde.list.try_push(enemy).ok()?;
    horde.next_id += 1;
    arena.events.push(Event::Spawned(enemy));
    horde.list.last_mut()
}

/// Spawns the wave's next group, once it is due.
pub fn tick(arena: &mut Arena) {
    let pacing = &arena.ruleset.pacing;
    let wave = arena.dungeon.wave;
    let horde = &mut *arena.horde;
    count_down(&mut horde.next_group_ticks);
    if horde.list.len() <= pacing.stragglers {
        horde.next_group_ticks = horde.next_group_ticks.min(pacing.breather_ticks);
    }
    if horde.next_group_ticks > 0 {
        return;
    }
    for _ in 0..arena.ruleset.group_size(wave).min(horde.pending) {
        let is_first = arena.horde.pending == arena.ruleset.wave_size(wave);
        let kind = pick_kind(arena.ruleset, wave, is_first, arena.random);
        // A kind that is new is first met as it is.
        let is_elite = arena.horde.pending_elites > 0 && !is_first;
        if spawn_anywhere(kind, is_elite, arena).is_some() {
            arena.horde.pending_elites -= u32::from(is_elite);
            arena.horde.pending -= 1;
            arena.horde.next_group_ticks = pacing.group_interval(arena.dungeon.room.act());
        }
    }
}

/// A kind leads the wave in which it is new, so that no run misses it.
fn pick_kind(ruleset: &Ruleset, wave: u32, is_first: bool, random: &mut Random) -> EnemyKind {
    let kinds = ruleset.rosters.enemies.iter().copied();
    let newcomer = kinds.clone().find(|&kind| {
        is_first && matches!(ruleset.enemy(kind).role, Role::Common { first_wave, .. } if first_wave == wave)
    });
    let weight = |kind| match ruleset.enemy(kind).role {
        Role::Common { first_wave, weight } if first_wave <= wave => weight as usize,
        _ => 0,
    };
    let mut tickets = kinds.flat_map(|kind| std::iter::repeat_n(kind, weight(kind)));
    let drawn = tickets.nth(random.below(tickets.clone().count() as u32) as usize);
    newcomer.or(drawn).unwrap_or(EnemyKind::Grunt)
}

pub(super) fn summon(kind: EnemyKind, count: u32, arena: &mut Arena) {
    let calls_elites = (arena.ruleset.descent.as_ref()).is_some_and(|it| it.bosses_call_elites);
    for index in 0..count {
        if let Some(enemy) = spawn_anywhere(kind, calls_elites && index == 0, arena) {
            enemy.is_summoned = true;
        }
    }
}

fn spawn_anywhere<'a>(
    kind: EnemyKind,
    is_elite: bool,
    arena: &'a mut Arena,
) -> Option<&'a mut Enemy> {
    let point = find_spawn_point(arena)?;
    let number = is_elite.then(|| arena.random.below(EliteTrait::COUNT as u32));
    spawn_as(kind, number.and_then(EliteTrait::from_number), point, arena)
}

pub fn find_spawn_point(arena: &mut Arena) -> Option<Vec3> {
    let pacing = &arena.ruleset.pacing;
    let player = &*arena.player;
    let forward = player.forward();
    let is_in_view =
        |point: Vec3| (point - player.body.position).normalize().dot(forward) > IN_VIEW_COSINE;
    let is_early_wave = arena.dungeon.wave <= pacing.waves_spawned_in_view;
    (0..2 * TRIES).find_map(|attempt| {
        // A player who faces a wall leaves no space in view.
        let may_be_behind = !is_early_wave || attempt >= TRIES;
        let point = arena
            .dungeon
            .terrain
            .planned()
            .try_bare_spot(arena.random)?;
        let is_good = player.distance_to(point) >= pacing.min_spawn_distance
            && (may_be_behind || is_in_view(point))
            && arena
                .horde
                .list
                .iter()
                .all(|enemy| enemy.body.position.distance(point) > 2.0);
        is_good.then_some(point)
    })
}
