//! A level's stored form. `docs/formats.md` describes the bytes.

use crate::grid::Grid;
use crate::marker::{Marker, MarkerKind};
use crate::tile::Tile;
use glam::{IVec2, ivec2};

const VERSION: u16 = 1;
/// The largest grid, in cells.
pub const MAX_SIZE: IVec2 = ivec2(2000, 100);

/// A level as its maker drew it, not yet checked.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelData {
    /// Its tiles.
    pub grid: Grid,
    /// All else that is placed in it, from left to right.
    pub markers: Vec<Marker>,
    /// The time limit, in the clock's units.
    pub clock: u16,
}

impl LevelData {
    /// The bytes that a replay carries as its content.
    pub fn encode(&self) -> Vec<u8> {
        let Self {
            grid,
            markers,
            clock,
        } = self;
        let mut words = vec![
            VERSION,
            *clock,
            grid.size.x as u16,
            grid.size.y as u16,
            markers.len() as u16,
        ];
        for Marker {
            kind,
            cell,
            end_cell,
        } in markers
        {
            words.push(kind.code());
            words.extend([cell.x, cell.y, end_cell.x, end_cell.y].map(|word| word as u16));
        }
        for row in grid.tiles.chunks(grid.size.x as usize) {
            for run in row.chunk_by(PartialEq::eq) {
                words.extend([run[0] as u16, run.len() as u16]);
            }
        }
        words.into_iter().flat_map(u16::to_le_bytes).collect()
    }

    /// Whether a later version of the game wrote these bytes.
    pub fn is_newer(bytes: &[u8]) -> bool {
        let version = bytes.first_chunk().copied().map(u16::from_le_bytes);
        version.is_some_and(|version| version > VERSION)
    }

    /// `None` if the bytes are damaged, or of another version.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (pairs, []) = bytes.as_chunks() else {
            return None;
        };
        let mut words = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
        if words.next()? != VERSION {
            return None;
        }
        let clock = words.next()?;
        let size = read_cell(&mut words)
            .filter(|size| size.min_element() > 0 && size.cmple(MAX_SIZE).all())?;
        let markers = (0..words.next()?)
            .map(|_| read_marker(&mut words, size))
            .collect::<Option<_>>()?;
        let count = (size.x * size.y) as usize;
        let mut tiles = Vec::new();
        while tiles.len() < count {
            let tile = *Tile::ALL.get(usize::from(words.next()?))?;
            tiles.extend(std::iter::repeat_n(tile, words.next()?.into()));
        }
        (tiles.len() == count && words.len() == 0).then_some(Self {
            grid: Grid { size, tiles },
            markers,
            clock,
        })
    }
}

fn read_marker(words: &mut impl Iterator<Item = u16>, grid_size: IVec2) -> Option<Marker> {
    let code = words.next()?;
    let kind = MarkerKind::all().find(|kind| kind.code() == code)?;
    let cell = read_cell(words)?;
    let end_cell = read_cell(words)?;
    let is_inside = cell.max(end_cell).cmplt(grid_size).all();
    is_inside.then_some(Marker {
        kind,
        cell,
        end_cell,
    })
}

fn read_cell(words: &mut impl Iterator<Item = u16>) -> Option<IVec2> {
    Some(ivec2(words.next()?.into(), words.next()?.into()))
}
