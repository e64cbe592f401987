//! The checks that keep an unplayable level from the rules.

use crate::data::LevelData;
use crate::grid::{Bounds, Grid, TILE, cell_bottom, cell_center};
use crate::marker::{Marker, MarkerKind};
use crate::tile::Tile;
use glam::{IVec2, Vec2, vec2};
use std::ops::RangeInclusive;

/// The space that the hero needs, wherever a level can put him.
pub const HERO_CLEARANCE: Vec2 = vec2(TILE, 2.0 * TILE);
const MAX_ENEMIES: usize = 160;
const MAX_MARKERS: usize = 400;
const CLOCK_RANGE: RangeInclusive<u16> = 10..=9999;

/// Why a level cannot be played.
#[derive(Debug, PartialEq)]
pub struct LevelError {
    /// The index of the marker at fault, if one is.
    pub marker: Option<usize>,
    /// The cause and the cure.
    pub message: &'static str,
}

impl From<&'static str> for LevelError {
    fn from(message: &'static str) -> Self {
        Self {
            marker: None,
            message,
        }
    }
}

fn require(condition: bool, message: &'static str) -> Result<(), &'static str> {
    condition.then_some(()).ok_or(message)
}

pub fn check_limits(data: &LevelData) -> Result<(), &'static str> {
    require(
        data.markers.len() <= MAX_MARKERS,
        "the map has over 400 objects; remove some",
    )?;
    require(
        CLOCK_RANGE.contains(&data.clock),
        "the map's clock is out of range; set it from 10 to 9999",
    )
}

pub fn check_markers(
    data: &LevelData,
    outdoors: Bounds,
    rooms: &[Bounds],
) -> Result<(), LevelError> {
    for (index, &marker) in data.markers.iter().enumerate() {
        let earlier = &data.markers[..index];
        check_marker(marker, earlier, &data.grid, outdoors, rooms).map_err(|message| {
            LevelError {
                marker: Some(index),
                message,
            }
        })?;
    }
    Ok(())
}

fn check_marker(
    marker: Marker,
    earlier: &[Marker],
    grid: &Grid,
    outdoors: Bounds,
    rooms: &[Bounds],
) -> Result<(), &'static str> {
    let Marker {
        kind,
        cell,
        end_cell,
    } = marker;
    let is_in_a_room = |cell| rooms.iter().any(|room| room.contains(cell_center(cell)));
    let hero_fits = |cell| grid.fits(cell_bottom(cell), HERO_CLEARANCE);
    if kind == MarkerKind::Room {
        return require(
            (end_cell - cell).min_element() >= 2,
            "a room is at least 3 by 3 tiles; draw it as a larger rectangle",
        );
    }
    require(
        !grid.get(cell).is_solid(),
        "it is inside a solid tile; move it up into the air",
    )?;
    let landing = grid
        .landing(cell)
        .ok_or("it is over a pit; move it, or put ground under it")?;
    if kind.enemy().is_some() {
        let count = earlier
            .iter()
            .filter_map(|marker| marker.kind.enemy())
            .count();
        return require(
            count < MAX_ENEMIES,
            "a map has at most 160 mice; remove some",
        );
    }
    require(
        hero_fits(landing),
        "the hero does not fit there; leave two tiles of air",
    )?;
    if kind == MarkerKind::Tunnel {
        require(
            grid.get(landing - IVec2::Y) == Tile::Pipe,
            "a tunnel needs a pipe under it; move it on to one",
        )?;
        require(
            hero_fits(end_cell),
            "the hero does not fit at its exit; leave two tiles of air there",
        )?;
        return require(
            is_in_a_room(end_cell) || outdoors.contains(cell_bottom(end_cell)),
            "its exit is past the end of the ground; move it, or draw a room round it",
        );
    }
    require(
        outdoors.contains(cell_bottom(landing)) && !is_in_a_room(landing),
        "it is in a room or at the very end of the ground; move it, or add ground to its right",
    )?;
    let is_duplicate =
        kind != MarkerKind::Checkpoint && earlier.iter().any(|marker| marker.kind == kind);
    require(
        !is_duplicate,
        "the map has one of these already; remove one",
    )
}
