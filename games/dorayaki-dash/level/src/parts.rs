//! What a level of Journey places besides its tiles and mice.

use crate::data::LevelData;
use crate::grid::{Bounds, cell_bottom, cell_center};
use crate::marker::{Direction, KingKind, MarkerKind};
use crate::tile::Tile;
use glam::{IVec2, Vec2};

/// The lists run from left to right.
#[derive(Default)]
pub struct Parts {
    /// The middle of each golden dorayaki.
    pub goldens: Vec<Vec2>,
    /// The moving platforms.
    pub tracks: Vec<Track>,
    /// The fans.
    pub fans: Vec<Fan>,
    /// The cells of the gates, open or not.
    pub gates: Vec<IVec2>,
    /// Where the Mouse King waits.
    pub arena: Option<Arena>,
    /// The cells in which the pilot uses the pocket.
    pub stows: Vec<IVec2>,
}

/// The line along which the middle of a platform's top moves.
#[derive(Clone, Copy)]
pub struct Track {
    /// Where it begins.
    pub from: Vec2,
    /// Where it turns or stops.
    pub to: Vec2,
    /// It waits for the hero.
    pub is_ferry: bool,
}

/// A fan, which stands at the edge of its wind.
#[derive(Clone, Copy)]
pub struct Fan {
    /// Where its wind blows.
    pub area: Bounds,
    /// Which way.
    pub direction: Direction,
}

/// The hero cannot leave it until he has won. Its bottom edge is its floor.
#[derive(Clone, Copy)]
pub struct Arena {
    /// Which fight.
    pub kind: KingKind,
    /// Where it is.
    pub bounds: Bounds,
}

impl Parts {
    pub(crate) fn of(data: &LevelData) -> Self {
        let is_gate = |&(_, tile): &(IVec2, Tile)| matches!(tile, Tile::Gate | Tile::OpenGate);
        let gates = data.grid.filled().filter(is_gate);
        let mut parts = Self {
            gates: gates.map(|(cell, _)| cell).collect(),
            ..Self::default()
        };
        for marker in &data.markers {
            let area = Bounds::of_cells(marker.cell, marker.end_cell);
            match marker.kind {
                MarkerKind::Golden => parts.goldens.push(cell_center(marker.cell)),
                MarkerKind::Platform | MarkerKind::Ferry => parts.tracks.push(Track {
                    from: cell_bottom(marker.cell + IVec2::Y),
                    to: cell_bottom(marker.end_cell + IVec2::Y),
                    is_ferry: marker.kind == MarkerKind::Ferry,
                }),
                MarkerKind::Fan(direction) => parts.fans.push(Fan { area, direction }),
                MarkerKind::King(kind) => parts.arena = Some(Arena { kind, bounds: area }),
                MarkerKind::Stow => parts.stows.push(marker.cell),
                _ => {}
            }
        }
        parts
    }
}
