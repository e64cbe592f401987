//! The board that a run is played on, and how a replay stores it. See `docs/formats.md`.

use super::limits::BoardError;
use super::ruleset::{Preset, Ruleset};
use crate::board::{Cell, Grid, MineLayout};

const VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardSpec {
    pub grid: Grid,
    pub mines: usize,
    pub source: MineSource,
}

#[derive(Clone, Debug, PartialEq)]
pub enum MineSource {
    /// The mines are placed at the first click.
    Seed,
    /// They come from a board file.
    File(MineLayout),
    /// They come from the no-guess generator. A replay stores them, so the generator may change.
    Generated(GeneratedBoard),
}

#[derive(Clone, Debug, PartialEq)]
pub struct GeneratedBoard {
    pub seed: u64,
    pub first: Cell,
    /// How long the generator took.
    pub ticks: u16,
    pub layout: MineLayout,
}

impl BoardSpec {
    /// A board on which any cell can be the first.
    pub fn new(grid: Grid, mines: usize) -> Result<Self, BoardError> {
        BoardError::check_sides(grid)?;
        BoardError::check_mines(mines, grid.area() - grid.width.min(3) * grid.height.min(3))?;
        Ok(Self {
            grid,
            mines,
            source: MineSource::Seed,
        })
    }

    pub fn from_layout(layout: MineLayout) -> Self {
        Self {
            grid: layout.grid,
            mines: layout.mines().count(),
            source: MineSource::File(layout),
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION, self.grid.width as u8, self.grid.height as u8];
        bytes.extend((self.mines as u16).to_le_bytes());
        match &self.source {
            MineSource::Seed => bytes.push(0),
            MineSource::File(layout) => {
                bytes.push(1);
                bytes.extend(pack_mines(layout));
            }
            MineSource::Generated(generated) => {
                let (column, row) = self.grid.coords(generated.first);
                bytes.extend([2, column as u8, row as u8]);
                bytes.extend(generated.ticks.to_le_bytes());
                bytes.extend(generated.seed.to_le_bytes());
                bytes.extend(pack_mines(&generated.layout));
            }
        }
        bytes
    }

    /// The ruleset's board. Only for a custom one may `content` change its size.
    pub fn read(ruleset: &Ruleset, content: &[u8]) -> Result<Self, String> {
        let Preset { grid, mines } = ruleset.preset;
        if content.is_empty() {
            return Ok(Self {
                grid,
                mines,
                source: MineSource::Seed,
            });
        }
        let is_allowed = |spec: &Self| {
            let is_preset = (spec.grid, spec.mines) == (grid, mines);
            ruleset.is_custom || (is_preset && !matches!(spec.source, MineSource::File(_)))
        };
        Self::decode(content)
            .filter(is_allowed)
            .ok_or("its board is damaged".into())
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let (&[VERSION, width, height, low, high, source], rest) = bytes.split_first_chunk()?
        else {
            return None;
        };
        let grid = Grid::new(width.into(), height.into());
        let mines = u16::from_le_bytes([low, high]).into();
        BoardError::check_sides(grid).ok()?;
        let source = match (source, rest) {
            (0, []) => MineSource::Seed,
            (1, bits) => {
                let layout = unpack_mines(grid, mines, bits).filter(|_| mines < grid.area());
                return layout.map(Self::from_layout);
            }
            (2, &[column, row, low, high, ref rest @ ..]) => {
                let (seed, bits) = rest.split_first_chunk()?;
                MineSource::Generated(GeneratedBoard {
                    seed: u64::from_le_bytes(*seed),
                    first: grid.checked_cell(column.into(), row.into())?,
                    ticks: u16::from_le_bytes([low, high]),
                    layout: unpack_mines(grid, mines, bits)?,
                })
            }
            _ => return None,
        };
        Some(Self {
            source,
            ..Self::new(grid, mines).ok()?
        })
    }
}

fn pack_mines(layout: &MineLayout) -> Vec<u8> {
    let mut bits = vec![0; layout.grid.area().div_ceil(8)];
    for (index, cell) in layout.grid.cells().enumerate() {
        bits[index / 8] |= u8::from(layout.is_mine(cell)) << (index % 8);
    }
    bits
}

fn unpack_mines(grid: Grid, mines: usize, bits: &[u8]) -> Option<MineLayout> {
    let mut layout = MineLayout::empty(grid);
    for (index, cell) in grid.cells().enumerate() {
        if bits.get(index / 8)? >> (index % 8) & 1 == 1 {
            layout.toggle_mine(cell);
        }
    }
    (layout.mines().count() == mines && bits.len() == grid.area().div_ceil(8)).then_some(layout)
}
