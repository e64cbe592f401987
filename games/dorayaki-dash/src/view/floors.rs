//! What lies under the hero, for the camera and the warnings. Lengths are in tiles.

use crate::rules::{DorayakiDash, Size};
use dorayaki_level::{TILE, Tile};
use shared::sim::math::{Vec2, ivec2, vec2};

/// A drop counts from so many columns away.
const DROP_REACH: i32 = 4;
/// A fall can be steered to a floor that is so many columns away.
const STEERING_REACH: i32 = 7;

/// Of those under him, from so many columns to his right to so many.
pub fn highest_floor(game: &DorayakiDash, (first, last): (i32, i32)) -> Option<f32> {
    let feet = game.hero.body.position / TILE;
    let floors = (first..=last).filter_map(|dx| floor_under(game, feet + vec2(dx as f32, 0.0)));
    floors.reduce(f32::max)
}

/// The top of the tile or the platform on which something that is dropped from `point` lands.
pub fn floor_under(game: &DorayakiDash, point: Vec2) -> Option<f32> {
    // His feet may be a hair under the top that he stands on.
    let point = point + vec2(0.0, 0.05);
    let grid = &game.world.blocks.grid;
    let cell = point.floor().as_ivec2();
    // In Journey bricks do not hold the big hero up.
    let smashes = game.journey.is_some() && game.hero.size == Size::Big;
    let holds = |&y: &i32| {
        let tile = grid.get(cell.with_y(y));
        tile.is_solid() && !(smashes && tile == Tile::Brick)
    };
    // From within a wall there is no landing.
    let row = (0..=cell.y.min(grid.size.y)).rfind(holds);
    let mut floor = row.filter(|&y| y < cell.y).map(|y| y as f32 + 1.0);
    for platform in game.world.machinery.iter().flat_map(|it| &it.platforms) {
        let top = platform.position / TILE;
        if (top.x - point.x).abs() < platform.width / TILE / 2.0 && top.y < point.y {
            floor = Some(floor.map_or(top.y, |floor| floor.max(top.y)));
        }
    }
    floor
}

/// How far down the deepest floor is that he would reach by walking on. A pit has none.
pub fn drop_ahead(game: &DorayakiDash) -> f32 {
    let feet = game.hero.body.position / TILE;
    let mut deepest = feet.y;
    for step in 1..=DROP_REACH {
        let point = feet + vec2(step as f32 * game.hero.facing, 0.0);
        let cell = ivec2(point.x as i32, (point.y + 0.5) as i32);
        if game.world.blocks.grid.get(cell).is_solid() {
            break;
        }
        deepest = deepest.min(floor_under(game, point).unwrap_or(deepest));
    }
    feet.y - deepest
}

/// Whether he is falling, with no rocket jump to make, and no floor and no fan within his reach.
pub fn is_lost(game: &DorayakiDash) -> bool {
    let hero = &game.hero;
    let feet = hero.body.position;
    let reach = STEERING_REACH as f32 * TILE;
    let is_over_fan = game.level.parts.fans.iter().any(|fan| {
        fan.area.min.y < feet.y
            && (fan.area.min.x - reach..fan.area.max.x + reach).contains(&feet.x)
    });
    let can_rocket =
        hero.gadgets.has_cannon && hero.size == Size::Small && feet.y > game.bounds().min.y;
    feet.y < hero.body.previous.y
        && !hero.is_flying()
        && !can_rocket
        && !is_over_fan
        && highest_floor(game, (-STEERING_REACH, STEERING_REACH)).is_none()
}
