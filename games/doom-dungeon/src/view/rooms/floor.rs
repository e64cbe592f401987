//! Tiles, in a pattern that differs from room to room.

use crate::view::models::primitives::IDENTITY;
use shared::draw::{Color, mix};
use shared::scene::{Material, Shape, Transform, Vec3, vec3};
use shared::sim::Random;

const TILES_FROM_MIDDLE: i32 = 10;
const TILE_SIZE: f32 = 1.6;

pub struct Floor {
    pub color: u32,
    pub pattern_color: u32,
    pub seam: u32,
    /// Of the cracks in an arena.
    pub fissure: u32,
    pub gap: f32,
    /// How far a corner may stray.
    pub jitter: f32,
    pub gloss: f32,
    /// Drawn on a few of the tiles.
    pub ornament: fn(&mut Shape, Transform, &mut Random),
    /// Whether its ornaments could be taken for traps, where there are any.
    pub has_false_traps: bool,
}

fn is_in_pattern(x: i32, z: i32, room_index: u32) -> bool {
    let x = x.abs();
    let z = z.abs();
    let square = x.max(z);
    let round = ((x * x + z * z) as f32).sqrt().round() as i32;
    square == TILES_FROM_MIDDLE
        || match room_index {
            0 => x == 0 || square == 3 || square == 7,
            1 => (x + z) % 4 == 0,
            2 => round % 3 == 0,
            3 => x == z || x * z == 0 || square == 8,
            4 => (x + z) % 2 == 0,
            _ => round <= 1 || round == 4 || round == 7 || (round < 7 && (x == z || x * z == 0)),
        }
}

/// How far the corner with these numbers is moved, the same for each tile that shares it.
pub fn stray(x: i32, z: i32, most: f32) -> Vec3 {
    let mut random = Random::new((x * 64 + z + 4096) as u64);
    vec3(
        random.between(-most, most),
        0.0,
        random.between(-most, most),
    )
}

/// The floor of the first modes' square.
pub fn build(shape: &mut Shape, floor: &Floor, room_index: u32) {
    let corner = |x: i32, z: i32| {
        let is_outer = (x * 2 - 1).abs().max((z * 2 - 1).abs()) > 2 * TILES_FROM_MIDDLE;
        vec3(x as f32 - 0.5, 0.0, z as f32 - 0.5) * TILE_SIZE
            + stray(x, z, if is_outer { 0.0 } else { floor.jitter })
    };
    let mut random = Random::new(room_index.into());
    for (x, z) in (-TILES_FROM_MIDDLE..=TILES_FROM_MIDDLE)
        .flat_map(|x| (-TILES_FROM_MIDDLE..=TILES_FROM_MIDDLE).map(move |z| (x, z)))
    {
        let corners =
            [(0, 1), (1, 1), (1, 0), (0, 0)].map(|(right, near)| corner(x + right, z + near));
        let is_marked = is_in_pattern(x, z, room_index);
        tile(shape, floor, corners, is_marked, !is_marked, &mut random);
    }
}

pub fn tile(
    shape: &mut Shape,
    floor: &Floor,
    corners: [Vec3; 4],
    is_marked: bool,
    may_have_ornament: bool,
    random: &mut Random,
) {
    let middle = corners.iter().sum::<Vec3>() / 4.0;
    let color = if is_marked {
        floor.pattern_color
    } else {
        floor.color
    };
    let material = Material::matte(color).gloss(floor.gloss);
    let wear = random.between(0.0, 0.14);
    // Each is a little lighter on one side, as if it were worn hollow.
    let worn = |vertex: Vec3, color: Color| {
        mix(
            color,
            Color::from_hex(floor.seam),
            wear + 0.05 * (vertex - middle).dot(vec3(0.6, 0.0, 1.0)) + 0.05,
        )
    };
    shape.shaded(&worn, |shape| {
        shape.quad(
            material,
            IDENTITY,
            corners.map(|vertex| vertex.move_towards(middle, floor.gap)),
        )
    });
    if may_have_ornament && random.chance(0.09) {
        (floor.ornament)(shape, Transform::from_position(middle), random);
    }
}
