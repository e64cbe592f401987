//! The checks that keep an unplayable level from the rules.

use crate::data::LevelData;
use crate::grid::{Bounds, Grid, TILE, cell_bottom, cell_center};
use crate::marker::{Marker, MarkerKind};
use crate::tile::Tile;
use glam::{IVec2, Vec2, ivec2, vec2};
use std::ops::RangeInclusive;

/// The space that the hero needs, wherever a level can put him.
pub const HERO_CLEARANCE: Vec2 = vec2(TILE, 2.0 * TILE);
const MAX_ENEMIES: usize = 160;
const MAX_MARKERS: usize = 400;
const MAX_GOLDENS: usize = 3;
const MAX_WAYPOINTS: usize = 400;
const MAX_SCROLL: u16 = 200;
const MIN_ARENA_SIZE: IVec2 = ivec2(14, 12);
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
    let course = &data.course;
    require(
        course.route.len().max(course.golden_route.len()) <= MAX_WAYPOINTS,
        "a route has over 400 points; remove some",
    )?;
    require(
        course.scroll <= MAX_SCROLL,
        "the map's scroll is out of range; set it from 0 to 20",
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
    let count =
        |is_kind: fn(MarkerKind) -> bool| earlier.iter().filter(|it| is_kind(it.kind)).count();
    let size = end_cell - cell + 1;
    match kind {
        MarkerKind::Room => {
            return require(
                size.min_element() >= 3,
                "a room is at least 3 by 3 tiles; draw it as a larger rectangle",
            );
        }
        MarkerKind::Fan(_) => {
            return require(
                size.min_element() >= 1,
                "a fan is the area of its wind; draw it as a rectangle",
            );
        }
        MarkerKind::King(_) => {
            require(
                count(|it| matches!(it, MarkerKind::King(_))) == 0,
                "the map has a Mouse King already; remove one",
            )?;
            return check_arena(cell, size, grid, outdoors);
        }
        MarkerKind::Platform | MarkerKind::Ferry => {
            return require(
                cell != end_cell,
                "it goes nowhere; draw it as a line from its start to its end",
            );
        }
        _ => {}
    }
    require(
        !grid.get(cell).is_solid(),
        "it is inside a solid tile; move it up into the air",
    )?;
    match kind {
        MarkerKind::Enemy(_) => {
            return require(
                count(|it| it.enemy().is_some()) < MAX_ENEMIES,
                "a map has at most 160 mice; remove some",
            );
        }
        MarkerKind::Golden => {
            return require(
                count(|it| it == MarkerKind::Golden) < MAX_GOLDENS,
                "a map has at most three golden dorayaki; remove one",
            );
        }
        MarkerKind::Stow => return Ok(()),
        _ => {}
    }
    let landing = grid
        .landing(cell)
        .ok_or("it is over a pit; move it, or put ground under it")?;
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

fn check_arena(
    corner: IVec2,
    size: IVec2,
    grid: &Grid,
    outdoors: Bounds,
) -> Result<(), &'static str> {
    require(
        size.cmpge(MIN_ARENA_SIZE).all(),
        "an arena is at least 14 by 12 tiles; draw it as a larger rectangle",
    )?;
    let has_floor = |x| {
        let cell = corner + ivec2(x, 0);
        grid.get(cell - IVec2::Y).is_solid() && outdoors.contains(cell_center(cell))
    };
    require(
        (0..size.x).all(has_floor),
        "an arena needs a floor all along its bottom edge, and ground to its right; move it, or paint one",
    )
}
