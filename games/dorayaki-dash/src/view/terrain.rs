//! The level's ground, cut into slabs, and what grows on it.

use super::lens::Shot;
use super::models::ground::{BACK, CARPET, LAWN, Slab};
use super::models::{gradient, nature, scenery};
use dorayaki_level::{Level, TILE, Tile, cell_center};
use shared::scene::{Look, Mesh, Place, Scene};
use shared::sim::Random;
use shared::sim::math::ivec2;
use std::sync::Arc;

/// A slab is at most this many tiles long, so that little is drawn off the screen.
const LONGEST: i32 = 4;
/// Ground at the bottom of its area goes down this far, past the edge of an upright screen.
const BEDROCK: f32 = 18.0;

/// A tile to a colour: layers of soil that sink into the dark.
static ABYSS: Mesh = Mesh::new(|shape| {
    let soil = [0x1c1018, 0x382018, 0x2c1a18, 0x643c24, 0x4c2c1c, 0x8c5830];
    gradient(shape, &[&[0x120a12; 9][..], &soil].concat())
});
static BRINK: Mesh = Mesh::new(|shape| gradient(shape, &[0x3c8c2c, 0x5cb834, 0x7fd63f]));

struct Piece {
    slab: Slab,
    room: Option<usize>,
    turf: Mesh,
    soil: Mesh,
}

#[derive(Default)]
pub struct Terrain {
    level: Option<Arc<Level>>,
    pieces: Vec<Piece>,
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
                pieces: pieces(level),
            };
        }
    }

    /// The height of the ordinary ground, outside or in a room.
    pub fn ground(&self, room: Option<usize>) -> f32 {
        let tops = self
            .pieces
            .iter()
            .filter(|piece| piece.room == room)
            .map(|piece| piece.slab.top);
        let floor = self
            .level
            .as_ref()
            .map_or(0.0, |level| level.bounds(room).min.y / TILE + 1.0);
        tops.reduce(f32::min).unwrap_or(floor)
    }

    pub fn draw(&self, scene: &mut Scene, shot: &Shot, room: Option<usize>) {
        let Some(level) = &self.level else { return };
        // A pit is a notch in the slab, with a dark wall at its back.
        let is_pit = |&x: &i32| {
            room.is_none() && level.grid.get(ivec2(x, shot.ground as i32 - 1)) != Tile::Ground
        };
        for x in (shot.seen.x as i32 - 2..=shot.seen.right() as i32 + 1).filter(is_pit) {
            scene.add(
                &ABYSS,
                Place::at(x as f32 - 0.2, shot.ground - 14.0, BACK).stretch(1.4, 14.0, 1.0),
                Look::BACKDROP,
            );
            let brink = Place::at(x as f32 - 0.2, shot.ground - 0.28, BACK + 0.02);
            scene.add(&BRINK, brink.stretch(1.4, 0.28, 1.0), Look::BACKDROP);
        }
        for Piece {
            slab, turf, soil, ..
        } in self.pieces.iter().filter(|piece| piece.room == room)
        {
            if shot.shows(
                (slab.left + slab.right) / 2.0,
                (slab.right - slab.left) / 2.0 + 1.0,
            ) && slab.top > shot.seen.y - 4.0
            {
                scene.add(turf, Place::ORIGIN, Look::SOLID);
                scene.add(soil, Place::ORIGIN, Look::BACKDROP);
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
            scene.add(mesh, Place::at(x, slab.top, -2.25).scale(size), Look::SOLID);
        }
    }
}

fn pieces(level: &Level) -> Vec<Piece> {
    let is_ground = |x, y| level.grid.get(ivec2(x, y)) == Tile::Ground;
    // The lowest row of the ground whose top is here.
    let bottom = |x, top| {
        (is_ground(x, top) && !is_ground(x, top + 1))
            .then(|| top + 1 - (0..=top).rev().take_while(|&y| is_ground(x, y)).count() as i32)
    };
    let mut pieces = Vec::new();
    for top in 0..level.grid.size.y {
        let mut left = 0;
        while left < level.grid.size.x {
            let Some(base) = bottom(left, top) else {
                left += 1;
                continue;
            };
            let room = level.room_at(cell_center(ivec2(left, top)));
            let right = left
                + (left..left + LONGEST)
                    .take_while(|&x| bottom(x, top) == Some(base))
                    .count() as i32;
            let is_bedrock = base as f32 * TILE <= level.bounds(room).min.y;
            let slab = Slab {
                left: left as f32,
                right: right as f32,
                top: top as f32 + 1.0,
                depth: (top + 1 - base) as f32 + if is_bedrock { BEDROCK } else { 0.0 },
                ends: (!is_ground(left - 1, top), !is_ground(right, top)),
                palette: if room.is_some() { &CARPET } else { &LAWN },
            };
            pieces.push(Piece {
                slab,
                room,
                turf: Mesh::owned(move |shape| scenery(shape, |shape| slab.turf(shape))),
                soil: Mesh::owned(move |shape| scenery(shape, |shape| slab.soil(shape))),
            });
            left = right;
        }
    }
    pieces
}
