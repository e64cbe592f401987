//! The heaviest load, for the benchmark.

use super::body::{Body, FIELD_SIZE};
use super::enemies::BulletKind::{Needle, Orb, Pellet};
use super::enemies::{Bullet, Enemy, EnemyKind};
use super::player::Module;
use super::world::World;
use shared::sim::math::{Vec2, sin, vec2};

const ENEMIES: usize = 100;
const BULLETS: usize = 1000;
/// As many as a run can have, and those that draw the most.
const MODULES: [Module; 5] = [
    Module::Wingman,
    Module::RearGun,
    Module::Orbiter,
    Module::Riposte,
    Module::Flak,
];
/// Bullets that are topped up would turn into medals without end, so these are capped.
const MEDALS: usize = 200;

/// Tops the field up with enemies and bullets, around an invulnerable hero at full power.
pub fn fill(world: &mut World) {
    hold_in_overdrive(world);
    let hero = &mut world.hero;
    hero.invulnerable_ticks = 2;
    hero.weapon_level = hero.spec.weapons.len() - 1;
    hero.body.position.x = FIELD_SIZE.x / 2.0 + sin(world.ticks as f32 * 0.03) * 180.0;
    let random = &mut world.random;
    while world.enemies.len() < ENEMIES {
        let mut kind = match random.below(10) {
            0..7 => EnemyKind::Small,
            7..9 => EnemyKind::Medium,
            _ => EnemyKind::Large,
        };
        let stats = world.ruleset.enemy(kind).stats_in_classic();
        if kind == EnemyKind::Small && random.chance(0.3) {
            kind = EnemyKind::Dart;
        }
        let body = Body {
            position: vec2(random.between(0.0, FIELD_SIZE.x), 0.0),
            velocity: vec2(0.0, random.between(1.5, 3.5)),
        };
        world.enemies.push(Enemy::new(kind, body, stats));
    }
    // Bullets outside the field would not be drawn, and so would flatter the result.
    world
        .bullets
        .retain(|bullet| !bullet.body.is_leaving_field(Vec2::ZERO));
    while world.bullets.len() < BULLETS {
        let body = Body {
            position: vec2(
                random.between(0.0, FIELD_SIZE.x),
                random.between(0.0, FIELD_SIZE.y / 2.0),
            ),
            velocity: Vec2::from_angle(random.between(0.6, 2.5)) * 3.0,
        };
        let kind = [Pellet, Pellet, Needle, Orb][random.below(4) as usize];
        (world.bullets).push(Bullet::new(kind, body.position, body.velocity));
    }
}

/// Where the ruleset has Overdrive, it never ends, with a field full of medals and five modules.
fn hold_in_overdrive(world: &mut World) {
    let Some(overdrive) = &mut world.overdrive else {
        return;
    };
    overdrive.ticks_left = overdrive.rules.duration / 2;
    for module in MODULES {
        if !world.equipment.has(module) {
            world.equipment.add(module, &world.hero);
        }
    }
    // A choice would clear the bullets.
    world.workshop.owed = 0;
    world.workshop.offer = None;
    world.medals.falling.truncate(MEDALS);
    while world.medals.falling.len() < MEDALS {
        let position = FIELD_SIZE
            * vec2(
                world.random.between(0.0, 1.0),
                world.random.between(0.0, 0.5),
            );
        world.medals.toss(position, position.x, &mut Vec::new());
    }
}
