//! The worst case, for the benchmark.

use super::cheat::Cheat;
use super::console;
use super::content::{EliteTrait, EnemyKind, HazardKind, Numbered, Plan, RoomPhase, Weapon};
use super::enemies::{MAX_ENEMIES, elites, spawning};
use super::enemy::EnemyState;
use super::game::DoomDungeon;
use super::geometry::aim_along;
use super::projectiles::ShotBonus;
use shared::sim::math::{Vec3, Vec3Swizzles, vec2};

const WAVE: u32 = 23;
/// Its pillars are all in view from the entrance.
const BUSIEST_PLAN: Plan = Plan::Colonnade;
const ENEMIES: usize = 26;
/// A kill for every shot of a rifle.
const KILL_INTERVAL: u32 = 7;
const SHOTS: usize = 40;
/// A fixed cast, so that timings stay comparable when enemies are added.
const KINDS: [EnemyKind; 4] = [
    EnemyKind::Grunt,
    EnemyKind::Runner,
    EnemyKind::Brute,
    EnemyKind::Shooter,
];
const DESCENT_KINDS: [EnemyKind; 8] = [
    EnemyKind::Grunt,
    EnemyKind::Runner,
    EnemyKind::Brute,
    EnemyKind::Shooter,
    EnemyKind::ShieldBearer,
    EnemyKind::Mortar,
    EnemyKind::Flyer,
    EnemyKind::Healer,
];

/// Keeps a crowd of enemies and their shots in view of a player whom they cannot hurt. In a
/// descent the room is full, some are elites, and the player kills with every relic.
pub fn fill_room(game: &mut DoomDungeon) {
    let events = &mut Vec::new();
    if game.dungeon.wave != WAVE {
        console::apply(Cheat::Wave(WAVE), game, events);
        if game.ruleset.descent.is_some() {
            console::apply(Cheat::Plan(BUSIEST_PLAN), game, events);
        }
        game.inventory.arsenal.equip(Weapon::Rifle, events);
        for &relic in game.ruleset.rosters.relics {
            game.player.build.add(relic);
        }
    }
    let is_descent = game.ruleset.descent.is_some();
    let kinds: &[EnemyKind] = if is_descent {
        // Blasts would throw them out of sight of the crowd.
        game.player.stand_at_entrance(&game.dungeon.terrain);
        &DESCENT_KINDS
    } else {
        &KINDS
    };
    let crowd = if is_descent { MAX_ENEMIES } else { ENEMIES };
    if is_descent && game.ticks.is_multiple_of(KILL_INTERVAL) {
        shoot_to_kill(game);
    }
    let arena = &mut game.arena(events);
    arena.player.is_god = true;
    arena.dungeon.phase = RoomPhase::Fighting;
    arena.horde.pending = 0;
    arena
        .horde
        .list
        .retain(|enemy| enemy.body.position.z < 9.0 && enemy.state != EnemyState::Stunned);
    while arena.horde.list.len() < crowd {
        let kind = kinds[arena.horde.next_id as usize % kinds.len()];
        let position = vec2(
            arena.random.between(-6.0, 6.0),
            arena.random.between(-8.0, 5.0),
        );
        if let Some(enemy) = spawning::spawn(kind, position, arena) {
            enemy.enter(EnemyState::Chasing);
            if is_descent && let Some(elite) = EliteTrait::from_number(enemy.id % 27) {
                elites::promote(enemy, elite);
            }
        }
    }
    arena.hazards.list.retain(|hazard| hazard.position.z < 12.0);
    arena.hazards.list.truncate(SHOTS);
    while arena.hazards.list.len() < SHOTS {
        let enemy = arena.horde.list[arena.random.below(ENEMIES as u32) as usize];
        let scatter = vec2(arena.random.between(-6.0, 6.0), 0.0);
        let direction = (arena.horde.target - enemy.body.position).xz() + scatter;
        arena.shoot(HazardKind::Orb, &enemy, direction.normalize_or_zero());
    }
}

/// From right above an enemy, so that no shield or pillar is in the way.
fn shoot_to_kill(game: &mut DoomDungeon) {
    let mut shooter = game.player.clone();
    if let Some(enemy) = game.horde.alive().find(|enemy| !enemy.is_guarding()) {
        shooter.body.position = enemy.head(game.ruleset);
        shooter.aim = aim_along(Vec3::NEG_Y);
        let fatal = ShotBonus {
            damage_factor: 100.0,
            pierces: true,
        };
        let bullets = &mut game.projectiles.bullets;
        bullets.fire(&game.inventory.arsenal, fatal, &shooter, &mut game.random);
    }
}
