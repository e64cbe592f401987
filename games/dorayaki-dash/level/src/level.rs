//! The level that the rules take.

use crate::course::Course;
use crate::data::LevelData;
use crate::grid::{Bounds, Grid, TILE, cell_at, cell_bottom, cell_center};
use crate::marker::{EnemyKind, Marker, MarkerKind};
use crate::parts::Parts;
use crate::tile::Tile;
use crate::validation::{HERO_CLEARANCE, LevelError, check_limits, check_markers};
use glam::{IVec2, Vec2, ivec2, vec2};

/// The invisible wall stands this far inside the last ground's right edge.
const END_WALL_INSET: f32 = 16.0;
/// The sky ends this far above the highest tile, and no lower than `MIN_SKY_HEIGHT`.
const HEADROOM: f32 = 4.0 * TILE;
const MIN_SKY_HEIGHT: f32 = 24.0 * TILE;
/// In cells past the flagpole, for a map that places no door.
const DEFAULT_DOOR_DISTANCE: i32 = 5;

/// A level that has been checked and can be played.
///
/// A position is where something's feet go. The lists run from left to right.
pub struct Level {
    /// The tiles at the start of a loop.
    pub grid: Grid,
    /// The time limit, in the clock's units.
    pub clock: u16,
    /// Where the hero begins.
    pub start: Vec2,
    /// Where he respawns, once he has passed them.
    pub checkpoints: Vec<Vec2>,
    /// The enemies that the map places.
    pub enemies: Vec<EnemySpawn>,
    /// The cells of the item blocks.
    pub item_blocks: Vec<IVec2>,
    /// The pipes that he can enter.
    pub tunnels: Vec<Tunnel>,
    /// The goal.
    pub flagpole: Vec2,
    /// Where he leaves after the goal.
    pub door: Vec2,
    /// The main part of the level.
    pub outdoors: Bounds,
    /// The secret rooms.
    pub rooms: Vec<Bounds>,
    /// Platforms, fans and the like.
    pub parts: Parts,
    /// Its world, its medals and its routes.
    pub course: Course,
    /// Whether it has anything that only Journey's rules know.
    pub needs_journey: bool,
}

/// An enemy that the map places.
#[derive(Clone, Copy)]
pub struct EnemySpawn {
    /// Which enemy.
    pub kind: EnemyKind,
    /// Where it begins.
    pub position: Vec2,
}

/// A one-way passage from the top of a pipe.
#[derive(Clone, Copy)]
pub struct Tunnel {
    /// Where the hero goes in.
    pub entrance: Vec2,
    /// Where he comes out.
    pub exit: Vec2,
}

impl Level {
    /// Checks the data, and drops each marker to the ground under it.
    pub fn new(data: LevelData) -> Result<Self, LevelError> {
        check_limits(&data)?;
        let grid = &data.grid;
        let markers = |kind| {
            data.markers
                .iter()
                .filter(move |marker| marker.kind == kind)
        };
        let rooms: Vec<_> = markers(MarkerKind::Room)
            .map(|room| Bounds::of_cells(room.cell, room.end_cell))
            .collect();
        let outdoors = outdoor_bounds(grid, &rooms)
            .ok_or("the map has no ground outside its rooms; paint some ground tiles")?;
        check_markers(&data, outdoors, &rooms)?;

        let start = markers(MarkerKind::Start)
            .next()
            .ok_or("the map has no start; add an object of class start")?;
        let flagpole = markers(MarkerKind::Flagpole)
            .next()
            .ok_or("the map has no goal; add an object of class flagpole")?;
        if start.cell.x >= flagpole.cell.x {
            return Err("the start is not left of the flagpole; move one of them".into());
        }

        let position =
            |marker: &Marker| cell_bottom(grid.landing(marker.cell).unwrap_or(marker.cell));
        let enemy = |marker: &Marker| {
            let kind = marker.kind.enemy()?;
            let position = match kind {
                EnemyKind::BalloonMouse => cell_bottom(marker.cell),
                _ => position(marker),
            };
            Some(EnemySpawn { kind, position })
        };
        let tunnel = |marker: &Marker| Tunnel {
            entrance: center_on_pipe(grid, position(marker)),
            exit: center_on_pipe(grid, cell_bottom(marker.end_cell)),
        };
        let item_blocks = grid.filled().filter(|&(_, tile)| tile == Tile::ItemBlock);
        let door = markers(MarkerKind::Door).next().map(position);
        Ok(Self {
            clock: data.clock,
            start: position(start),
            checkpoints: markers(MarkerKind::Checkpoint).map(position).collect(),
            enemies: data.markers.iter().filter_map(enemy).collect(),
            item_blocks: item_blocks.map(|(cell, _)| cell).collect(),
            tunnels: markers(MarkerKind::Tunnel).map(tunnel).collect(),
            flagpole: position(flagpole),
            door: door
                .or_else(|| default_door(grid, flagpole.cell, outdoors))
                .unwrap_or(position(flagpole)),
            outdoors,
            rooms,
            parts: Parts::of(&data),
            needs_journey: data.needs_journey(),
            course: data.course,
            grid: data.grid,
        })
    }

    /// Decodes and checks the bytes that [`LevelData::encode`] gave.
    pub fn decode(bytes: &[u8]) -> Result<Self, &'static str> {
        if LevelData::is_newer(bytes) {
            return Err("its level needs a newer version of the game");
        }
        let data = LevelData::decode(bytes).ok_or("its level is damaged")?;
        Self::new(data).map_err(|error| error.message)
    }

    /// The index of the secret room that a point is in.
    #[inline]
    pub fn room_at(&self, point: Vec2) -> Option<usize> {
        self.rooms.iter().position(|room| room.contains(point))
    }

    /// The bounds of a room, or for `None` of the outdoors.
    #[inline]
    pub fn bounds(&self, room: Option<usize>) -> Bounds {
        room.map_or(self.outdoors, |room| self.rooms[room])
    }
}

/// `None` if there is no ground outside the rooms.
fn outdoor_bounds(grid: &Grid, rooms: &[Bounds]) -> Option<Bounds> {
    let mut min = Vec2::MAX;
    let mut top = 0.0_f32;
    let mut ground_end = None;
    for (cell, tile) in grid.filled() {
        if rooms.iter().any(|room| room.contains(cell_center(cell))) {
            continue;
        }
        let corner = cell.as_vec2() * TILE;
        min = min.min(corner);
        top = top.max(corner.y + TILE);
        if tile == Tile::Ground {
            ground_end = Some(corner.x + TILE);
        }
    }
    let sky = (top + HEADROOM).max(min.y + MIN_SKY_HEIGHT);
    Some(Bounds {
        min,
        max: vec2(ground_end? - END_WALL_INSET, sky),
    })
}

/// As far past the flagpole as there is ground, up to the default distance.
fn default_door(grid: &Grid, flagpole: IVec2, outdoors: Bounds) -> Option<Vec2> {
    (1..=DEFAULT_DOOR_DISTANCE)
        .rev()
        .filter_map(|distance| grid.landing(flagpole + ivec2(distance, 0)))
        .map(cell_bottom)
        .find(|&position| outdoors.contains(position))
}

/// Moves a position that is on top of a pipe to the pipe's middle.
fn center_on_pipe(grid: &Grid, feet: Vec2) -> Vec2 {
    let below = cell_at(feet) - IVec2::Y;
    if grid.get(below) != Tile::Pipe {
        return feet;
    }
    let (left, width) = grid.pipe_span(below);
    let center = vec2((left as f32 + width as f32 / 2.0) * TILE, feet.y);
    if grid.fits(center, HERO_CLEARANCE) {
        center
    } else {
        feet
    }
}
