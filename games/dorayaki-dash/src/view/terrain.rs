//! The level's ground, cut into slabs, and what grows on it.

use super::biomes::{self, Masonry};
use super::camera::CameraFrame;
use super::models::ground::{BACK, CARPET, LAWN, Slab};
use super::models::nature;
use super::models::shapes::{front_only, gradient};
use dorayaki_level::{Level, TILE, Tile, cell_center};
use shared::scene::{DrawStyle, Mesh, Scene, Transform};
use shared::sim::Random;
use shared::sim::math::ivec2;
use std::sync::Arc;

/// A slab is at most this many tiles long, so that little is drawn off the screen.
const MAX_SLAB_LENGTH: i32 = 4;
/// Ground at the bottom of its bounds goes down this far, past the edge of an upright screen.
const BEDROCK_DEPTH: f32 = 18.0;

/// Layers of soil that sink into the dark, one colour for each tile of depth.
static PIT_WALL: Mesh = Mesh::new(|shape| {
    let soil = [0x1c1018, 0x382018, 0x2c1a18, 0x643c24, 0x4c2c1c, 0x8c5830];
    gradient(shape, &[&[0x120a12; 9][..], &soil].concat())
});
static PIT_EDGE: Mesh = Mesh::new(|shape| gradient(shape, &[0x3c8c2c, 0x5cb834, 0x7fd63f]));

/// A slab, with its meshes.
struct Chunk {
    slab: Slab,
    room: Option<usize>,
    turf: Mesh,
    soil: Mesh,
}

#[derive(Default)]
pub struct Terrain {
    level: Option<Arc<Level>>,
    chunks: Vec<Chunk>,
    /// Outdoors in one of Journey's worlds, it takes the place of the slabs.
    masonry: Option<Masonry>,
}

impl Terrain {
    pub fn load(&mut self, level: &Arc<Level>) {
        if self
            .level
            .as_ref()
            .is_none_or(|old| !Arc::ptr_eq(old, level))
        {
            *self = Self {
                level: Some(level.clone()),
                chunks: build_chunks(level),
                masonry: biomes::scenery(level.course.biome).map(|it| Masonry::new(level, it)),
            };
        }
    }

    /// The height of the ordinary ground, outside or in a room.
    pub fn ground_y(&self, room: Option<usize>) -> f32 {
        let tops = self
            .chunks
            .iter()
            .filter(|chunk| chunk.room == room)
            .map(|chunk| chunk.slab.top);
        let floor = self
            .level
            .as_ref()
            .map_or(0.0, |level| level.bounds(room).min.y / TILE + 1.0);
        tops.reduce(f32::min).unwrap_or(floor)
    }

    pub fn draw(&self, scene: &mut Scene, camera: &CameraFrame, room: Option<usize>) {
        let Some(level) = &self.level else { return };
        if let (Some(masonry), None) = (&self.masonry, room) {
            return masonry.draw(scene, camera);
        }
        // A pit is a notch in the ground, with a dark wall at its back.
        let is_pit = |&x: &i32| {
            room.is_none() && level.grid.get(ivec2(x, camera.ground_y as i32 - 1)) != Tile::Ground
        };
        for x in (camera.visible.x as i32 - 2..=camera.visible.right() as i32 + 1).filter(is_pit) {
            scene.add(
                &PIT_WALL,
                Transform::at(x as f32 - 0.2, camera.ground_y - 14.0, BACK).stretch(1.4, 14.0, 1.0),
                DrawStyle::BACKDROP,
            );
            let edge = Transform::at(x as f32 - 0.2, camera.ground_y - 0.28, BACK + 0.02);
            scene.add(&PIT_EDGE, edge.stretch(1.4, 0.28, 1.0), DrawStyle::BACKDROP);
        }
        for Chunk {
            slab, turf, soil, ..
        } in self.chunks.iter().filter(|chunk| chunk.room == room)
        {
            if camera.is_visible(
                (slab.left + slab.right) / 2.0,
                (slab.right - slab.left) / 2.0 + 1.0,
            ) && slab.top > camera.visible.y - 4.0
            {
                scene.add(turf, Transform::IDENTITY, DrawStyle::SOLID);
                scene.add(soil, Transform::IDENTITY, DrawStyle::BACKDROP);
                if room.is_none() {
                    plant(scene, slab, level);
                }
            }
        }
    }
}

fn plant(scene: &mut Scene, slab: &Slab, level: &Level) {
    let mut random = Random::new(slab.left as u64 + 3);
    for plot in 0..(slab.right - slab.left) as i32 / 4 {
        let x = slab.left + 4.0 * plot as f32 + random.between(1.4, 2.6);
        let (mesh, size): (&Mesh, _) = match random.below(7) {
            0..3 => (&nature::BUSH, random.between(0.75, 1.05)),
            3 => (&nature::TREE, random.between(1.0, 1.25)),
            4 | 5 => (&nature::FENCE, 1.0),
            _ => continue,
        };
        if (x - level.door.x / TILE).abs() > 2.2 {
            scene.add(
                mesh,
                Transform::at(x, slab.top, -2.25).scale(size),
                DrawStyle::SOLID,
            );
        }
    }
}

fn build_chunks(level: &Level) -> Vec<Chunk> {
    let is_ground = |x, y| level.grid.get(ivec2(x, y)) == Tile::Ground;
    // The lowest row of the ground whose top is here.
    let bottom = |x, top| {
        (is_ground(x, top) && !is_ground(x, top + 1))
            .then(|| top + 1 - (0..=top).rev().take_while(|&y| is_ground(x, y)).count() as i32)
    };
    let mut chunks = Vec::new();
    for top in 0..level.grid.size.y {
        let mut left = 0;
        while left < level.grid.size.x {
            let Some(base) = bottom(left, top) else {
                left += 1;
                continue;
            };
            let room = level.room_at(cell_center(ivec2(left, top)));
            let right = left
                + (left..left + MAX_SLAB_LENGTH)
                    .take_while(|&x| bottom(x, top) == Some(base))
                    .count() as i32;
            let is_bedrock = base as f32 * TILE <= level.bounds(room).min.y;
            let slab = Slab {
                left: left as f32,
                right: right as f32,
                top: top as f32 + 1.0,
                depth: (top + 1 - base) as f32 + if is_bedrock { BEDROCK_DEPTH } else { 0.0 },
                is_left_end: !is_ground(left - 1, top),
                is_right_end: !is_ground(right, top),
                palette: if room.is_some() { &CARPET } else { &LAWN },
            };
            chunks.push(Chunk {
                slab,
                room,
                turf: Mesh::owned(move |shape| front_only(shape, |shape| slab.turf(shape))),
                soil: Mesh::owned(move |shape| front_only(shape, |shape| slab.soil(shape))),
            });
            left = right;
        }
    }
    chunks
}
