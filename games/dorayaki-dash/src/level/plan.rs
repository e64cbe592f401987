//! A level as its maker drew it, and as a replay carries it. See `docs/formats.md`.

use super::{Grid, Tile};
use shared::sim::math::{IVec2, ivec2};

const VERSION: u16 = 1;
pub const MAX_SIZE: IVec2 = ivec2(2000, 100);

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub grid: Grid,
    pub marks: Vec<Mark>,
    /// In the clock's units.
    pub clock: u16,
}

/// Something that is placed in a cell and is not a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub role: Role,
    pub cell: IVec2,
    /// A tunnel's exit, or a room's top right cell. Otherwise the same as `cell`.
    pub other: IVec2,
}

/// The discriminants are stored in replays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start = 0,
    Checkpoint = 1,
    Mouse = 2,
    ShellMouse = 3,
    Flagpole = 4,
    Door = 5,
    Tunnel = 6,
    Room = 7,
}

impl Role {
    /// In the order of their discriminants.
    pub const ALL: [Self; 8] = [
        Self::Start,
        Self::Checkpoint,
        Self::Mouse,
        Self::ShellMouse,
        Self::Flagpole,
        Self::Door,
        Self::Tunnel,
        Self::Room,
    ];
}

impl Plan {
    pub fn encode(&self) -> Vec<u8> {
        let Self { grid, marks, clock } = self;
        let mut words = vec![
            VERSION,
            *clock,
            grid.size.x as u16,
            grid.size.y as u16,
            marks.len() as u16,
        ];
        for Mark { role, cell, other } in marks {
            words.extend([*role as i32, cell.x, cell.y, other.x, other.y].map(|word| word as u16));
        }
        for row in grid.tiles.chunks(grid.size.x as usize) {
            for run in row.chunk_by(PartialEq::eq) {
                words.extend([run[0] as u16, run.len() as u16]);
            }
        }
        words.into_iter().flat_map(u16::to_le_bytes).collect()
    }

    pub fn is_newer(bytes: &[u8]) -> bool {
        let version = bytes.first_chunk().copied().map(u16::from_le_bytes);
        version.is_some_and(|version| version > VERSION)
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (pairs, []) = bytes.as_chunks() else {
            return None;
        };
        let mut words = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
        let (_, clock) = (
            words.next().filter(|&version| version == VERSION)?,
            words.next()?,
        );
        let size = next_cell(&mut words)
            .filter(|size| size.min_element() > 0 && size.cmple(MAX_SIZE).all())?;
        let mut marks = Vec::new();
        for _ in 0..words.next()? {
            let role = *Role::ALL.get(usize::from(words.next()?))?;
            let (cell, other) = (next_cell(&mut words)?, next_cell(&mut words)?);
            marks.push(
                cell.max(other)
                    .cmplt(size)
                    .all()
                    .then_some(Mark { role, cell, other })?,
            );
        }
        let (mut tiles, count) = (Vec::new(), (size.x * size.y) as usize);
        while tiles.len() < count {
            let tile = *Tile::ALL.get(usize::from(words.next()?))?;
            tiles.extend(std::iter::repeat_n(tile, words.next()?.into()));
        }
        (tiles.len() == count && words.len() == 0).then_some(Self {
            grid: Grid { size, tiles },
            marks,
            clock,
        })
    }
}

fn next_cell(words: &mut impl Iterator<Item = u16>) -> Option<IVec2> {
    Some(ivec2(words.next()?.into(), words.next()?.into()))
}
