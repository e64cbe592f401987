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
    pub gap: f32,
    /// How far a corner may stray.
    pub jitter: f32,
    pub gloss: f32,
    /// Drawn on a few of the tiles.
    pub ornament: fn(&mut Shape, Transform, &mut Random),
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

pub fn build(shape: &mut Shape, floor: &Floor, room_index: u32) {
    let corner = |x: i32, z: i32| {
        let mut random = Random::new((x * 64 + z + 4096) as u64);
        let stray = if (x * 2 - 1).abs().max((z * 2 - 1).abs()) > 2 * TILES_FROM_MIDDLE {
            0.0
        } else {
            floor.jitter
        };
        vec3(x as f32 - 0.5, 0.0, z as f32 - 0.5) * TILE_SIZE
            + vec3(
                random.between(-stray, stray),
                0.0,
                random.between(-stray, stray),
            )
    };
    let mut random = Random::new(room_index.into());
    for (x, z) in (-TILES_FROM_MIDDLE..=TILES_FROM_MIDDLE)
        .flat_map(|x| (-TILES_FROM_MIDDLE..=TILES_FROM_MIDDLE).map(move |z| (x, z)))
    {
        let corners =
            [(0, 1), (1, 1), (1, 0), (0, 0)].map(|(right, near)| corner(x + right, z + near));
        let middle = corners.iter().sum::<Vec3>() / 4.0;
        let is_marked = is_in_pattern(x, z, room_index);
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
        if !is_marked && random.chance(0.09) {
            (floor.ornament)(shape, Transform::from_position(middle), &mut random);
        }
    }
}
