//! How each of Journey's worlds looks.

use super::models::blocks;
use dorayaki_level::Biome;
use shared::scene::Mesh;

pub fn hard_block(_: Biome) -> &'static Mesh {
    &blocks::HARD
}

pub fn brick(_: Biome) -> &'static Mesh {
    &blocks::BRICK
}
