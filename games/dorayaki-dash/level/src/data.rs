//! A level's stored form. `docs/formats.md` describes the bytes.

use crate::course::{Biome, Course};
use crate::grid::Grid;
use crate::marker::{Marker, MarkerKind};
use crate::tile::Tile;
use glam::{IVec2, ivec2};

const NEWEST_VERSION: u16 = 2;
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
    /// The rest, for Journey.
    pub course: Course,
}

impl LevelData {
    /// Whether it has anything that only Journey's rules know.
    pub fn needs_journey(&self) -> bool {
        self.course != Course::default()
            || self.markers.iter().any(|it| it.kind.needs_journey())
            || self.grid.tiles.iter().any(|it| it.needs_journey())
    }

    /// The oldest that can hold it, so that older games can play all that they know.
    fn version(&self) -> u16 {
        1 + u16::from(self.needs_journey())
    }

    /// The bytes that a replay carries as its content.
    pub fn encode(&self) -> Vec<u8> {
        let Self {
            grid,
            markers,
            clock,
            course,
        } = self;
        let mut words = vec![
            self.version(),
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
        if self.needs_journey() {
            words.extend([course.biome as u16, course.scroll]);
            words.extend(course.medals);
            for route in [&course.route, &course.golden_route] {
                words.push(route.len() as u16);
                words.extend(route.iter().flat_map(|it| [it.x as u16, it.y as u16]));
            }
        }
        words.into_iter().flat_map(u16::to_le_bytes).collect()
    }

    /// Whether a later version of the game wrote these bytes.
    pub fn is_newer(bytes: &[u8]) -> bool {
        let version = bytes.first_chunk().copied().map(u16::from_le_bytes);
        version.is_some_and(|version| version > NEWEST_VERSION)
    }

    /// `None` if the bytes are damaged, or of another version.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let (pairs, []) = bytes.as_chunks() else {
            return None;
        };
        let mut words = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
        let version = words.next()?;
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
        let course = match version {
            1 => Course::default(),
            _ => read_course(&mut words, size)?,
        };
        let is_whole = tiles.len() == count && words.len() == 0;
        let data = Self {
            grid: Grid { size, tiles },
            markers,
            clock,
            course,
        };
        (is_whole && data.version() == version).then_some(data)
    }
}

fn read_course(words: &mut impl Iterator<Item = u16>, grid_size: IVec2) -> Option<Course> {
    Some(Course {
        biome: *Biome::ALL.get(usize::from(words.next()?))?,
        scroll: words.next()?,
        medals: [words.next()?, words.next()?, words.next()?],
        route: read_route(words, grid_size)?,
        golden_route: read_route(words, grid_size)?,
    })
}

fn read_route(words: &mut impl Iterator<Item = u16>, grid_size: IVec2) -> Option<Vec<IVec2>> {
    (0..words.next()?)
        .map(|_| read_cell(words).filter(|cell| cell.cmplt(grid_size).all()))
        .collect()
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
