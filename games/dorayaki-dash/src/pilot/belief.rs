//! The game as a person takes it to be: only what the screen shows, and that a little wrong.

use crate::rules::{DorayakiDash, Enemy};
use dorayaki_level::{TILE, Tile};
use shared::sim::{Human, Random};
use std::ops::Range;
use std::sync::Arc;

/// To the hero's left and right, in a view 19 tiles wide, which is the least at x1.
pub const SIGHT: Range<f32> = -6.0 * TILE..12.0 * TILE;
/// A novice's standard errors: of where a thing is, and in ticks of how far it has come.
const POSITION_ERROR: f32 = 5.0;
const MOTION_ERROR: f32 = 6.0;

pub fn of(seen: &DorayakiDash, human: &mut Human) -> DorayakiDash {
    let mut game = seen.clone();
    game.random = Random::new(human.random.seed());
    let bounds = game.bounds();
    let hero = &mut game.hero;
    let world = &mut game.world;

    for tile in &mut Arc::make_mut(&mut world.blocks.grid).tiles {
        *tile = match *tile {
            Tile::Hidden | Tile::SkyHidden => Tile::Air,
            Tile::ItemBlock => Tile::Question,
            Tile::RichBrick => Tile::Brick,
            plain => plain,
        };
    }
    let is_in_sight = |x: f32| SIGHT.contains(&(x - hero.body.position.x));
    world.enemies.spawner.waiting = 0;
    world
        .enemies
        .alive
        .retain(|it| is_in_sight(it.body.position.x));
    world
        .pickups
        .list
        .retain(|it| is_in_sight(it.body.position.x));

    // Nobody follows every mouse of a crowd.
    let distance = |enemy: &Enemy| enemy.body.position.distance(hero.body.position);
    let alive = &mut world.enemies.alive;
    while alive.len() > human.skill.pick(3, 5, usize::MAX) {
        let furthest = (0..alive.len()).max_by_key(|&index| distance(&alive[index]) as u32);
        alive.remove(furthest.unwrap_or(0));
    }

    let grid = &world.blocks.grid;
    for enemy in &mut world.enemies.alive {
        let error = human.wobble(0) * (POSITION_ERROR + MOTION_ERROR * enemy.body.velocity.x.abs());
        enemy.body.move_x(error, enemy.spec.hitbox, grid, bounds);
    }
    // Someone who stands still can see exactly where.
    let error = human.wobble(1) * POSITION_ERROR * hero.body.velocity.x;
    hero.body.move_x(error, hero.hitbox(), grid, bounds);
    game
}
