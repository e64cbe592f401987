//! Which board a run is played on, and how a replay carries that. See `docs/formats.md`.

use super::tuning::{BOARDS, CUSTOM, LONGEST_SIDE};
use super::{Cell, Grid, Layout};
use std::fmt;

const VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub grid: Grid,
    pub mines: usize,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The mines are laid at the first click.
    Seed,
    /// A board file has laid them.
    File(Layout),
    /// The no-guess generator has. A replay keeps its work, so that the generator may change.
    Dealt(Deal),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub seed: u64,
    pub first: Cell,
    /// How long it took.
    pub ticks: u16,
    pub layout: Layout,
}

/// Why a board cannot be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impossible {
    Side,
    NoMines,
    Crowded { most: usize },
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Side => write!(f, "a side is 1 to {LONGEST_SIDE} cells"),
            Self::NoMines => write!(f, "a board needs a mine"),
            Self::Crowded { most } => write!(
                f,
                "at most {most} mines fit, since the first cell and its neighbours stay free"
            ),
        }
    }
}

impl Impossible {
    pub fn check_sides(grid: Grid) -> Result<(), Self> {
        let fits = |side| (1..=LONGEST_SIDE).contains(&side);
        (fits(grid.width) && fits(grid.height))
            .then_some(())
            .ok_or(Self::Side)
    }

    /// For a board with `room` cells away from the first click.
    pub fn check_mines(mines: usize, room: usize) -> Result<(), Self> {
        match mines {
            0 => Err(Self::NoMines),
            _ if mines > room => Err(Self::Crowded { most: room }),
            _ => Ok(()),
        }
    }
}

impl Plan {
    /// A board on which any cell can be the first.
    pub fn new(grid: Grid, mines: usize) -> Result<Self, Impossible> {
        Impossible::check_sides(grid)?;
        Impossible::check_mines(mines, grid.area() - grid.width.min(3) * grid.height.min(3))?;
        Ok(Self {
            grid,
            mines,
            source: Source::Seed,
        })
    }

    pub fn of_file(layout: Layout) -> Self {
        Self {
            grid: layout.grid,
            mines: layout.mines().count(),
            source: Source::File(layout),
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION, self.grid.width as u8, self.grid.height as u8];
        bytes.extend((self.mines as u16).to_le_bytes());
        match &self.source {
            Source::Seed => bytes.push(0),
            Source::File(layout) => {
                bytes.push(1);
                bytes.extend(bits_of(layout));
            }
            Source::Dealt(deal) => {
                let (column, row) = self.grid.place(deal.first);
                bytes.extend([2, column as u8, row as u8]);
                bytes.extend(deal.ticks.to_le_bytes());
                bytes.extend(deal.seed.to_le_bytes());
                bytes.extend(bits_of(&deal.layout));
            }
        }
        bytes
    }

    pub fn is_newer(content: &[u8]) -> bool {
        content.first().is_some_and(|&version| version > VERSION)
    }

    /// The plan of one of the [`BOARDS`], which `content` may only change if it is the custom one.
    pub fn read(board: usize, content: &[u8]) -> Result<Self, String> {
        let (grid, mines) = BOARDS[board];
        if content.is_empty() {
            return Ok(Self {
                grid,
                mines,
                source: Source::Seed,
            });
        }
        if Self::is_newer(content) {
            return Err("its board needs a newer version of the game".into());
        }
        let suits = |plan: &Self| {
            let usual = (plan.grid, plan.mines) == (grid, mines);
            board == CUSTOM || (usual && !matches!(plan.source, Source::File(_)))
        };
        Self::decode(content)
            .filter(suits)
            .ok_or("its board is damaged".into())
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let (&[VERSION, width, height, low, high, source], rest) = bytes.split_first_chunk()?
        else {
            return None;
        };
        let grid = Grid::new(width.into(), height.into());
        let mines = u16::from_le_bytes([low, high]).into();
        Impossible::check_sides(grid).ok()?;
        let source = match (source, rest) {
            (0, []) => Source::Seed,
            (1, bits) => {
                let layout = layout_of(grid, mines, bits).filter(|_| mines < grid.area());
                return layout.map(Self::of_file);
            }
            (2, &[column, row, low, high, ref rest @ ..]) => {
                let (seed, bits) = rest.split_first_chunk()?;
                Source::Dealt(Deal {
                    seed: u64::from_le_bytes(*seed),
                    first: grid.find(column.into(), row.into())?,
                    ticks: u16::from_le_bytes([low, high]),
                    layout: layout_of(grid, mines, bits)?,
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

fn bits_of(layout: &Layout) -> Vec<u8> {
    let mut bits = vec![0; layout.grid.area().div_ceil(8)];
    for (index, cell) in layout.grid.cells().enumerate() {
        bits[index / 8] |= u8::from(layout.is_mine(cell)) << (index % 8);
    }
    bits
}

fn layout_of(grid: Grid, mines: usize, bits: &[u8]) -> Option<Layout> {
    let mut layout = Layout::empty(grid);
    for (index, cell) in grid.cells().enumerate() {
        if bits.get(index / 8)? >> (index % 8) & 1 == 1 {
            layout.flip(cell);
        }
    }
    (layout.mines().count() == mines && bits.len() == grid.area().div_ceil(8)).then_some(layout)
}
