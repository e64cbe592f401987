//! The daily run's level, which is joined from drawn pieces.
//!
//! A piece is a small level. What lies left of its flagpole is used, and its start becomes a
//! checkpoint. Two fit if one's flagpole stands as high as the other's start.

use crate::levels::PIECES;
use dorayaki_level::{Biome, Course, Grid, Level, LevelData, Marker, MarkerKind, Tile};
use shared::sim::Random;
use shared::sim::math::{IVec2, ivec2};

/// Of each of the three difficulties.
const PIECES_PER_TIER: usize = 3;
const WORLDS: [Biome; 3] = [Biome::Rooftops, Biome::Attic, Biome::TimeTunnel];

pub fn level(seed: u64) -> Level {
    let mut random = Random::new(seed);
    let biome = WORLDS[random.below(WORLDS.len() as u32) as usize];
    let joined = join(&choose(&mut random), biome);
    Level::new(joined).expect("pieces that are each sound join soundly")
}

fn cell_of(piece: &LevelData, kind: MarkerKind) -> IVec2 {
    let marker = piece.markers.iter().find(|marker| marker.kind == kind);
    marker.expect("the build has checked it").cell
}

/// In rising difficulty, and none twice.
pub fn choose(random: &mut Random) -> Vec<LevelData> {
    let mut chosen: Vec<LevelData> = Vec::new();
    for tier in PIECES {
        let mut unused: Vec<_> = tier.iter().filter_map(|it| LevelData::decode(it)).collect();
        for _ in 0..PIECES_PER_TIER {
            let height = chosen.last().map(|it| cell_of(it, MarkerKind::Flagpole).y);
            let fits = |&index: &usize| {
                height.is_none_or(|it| it == cell_of(&unused[index], MarkerKind::Start).y)
            };
            let fitting: Vec<_> = (0..unused.len()).filter(fits).collect();
            chosen.push(unused.remove(fitting[random.below(fitting.len() as u32) as usize]));
        }
    }
    chosen
}

fn join(pieces: &[LevelData], biome: Biome) -> LevelData {
    let last = pieces.len() - 1;
    let width = |index: usize| match &pieces[index] {
        piece if index == last => piece.grid.size.x,
        piece => cell_of(piece, MarkerKind::Flagpole).x,
    };
    let height = pieces.iter().map(|piece| piece.grid.size.y).max();
    let size = ivec2((0..=last).map(width).sum(), height.unwrap_or(0));
    let tiles = vec![Tile::Air; (size.x * size.y) as usize];
    let mut joined = LevelData {
        grid: Grid { size, tiles },
        markers: Vec::new(),
        clock: pieces[0].clock,
        course: Course {
            biome,
            ..Course::default()
        },
    };
    let mut offset = IVec2::ZERO;
    for (index, piece) in pieces.iter().enumerate() {
        for (cell, tile) in piece.grid.filled().filter(|it| it.0.x < width(index)) {
            joined.grid.set(cell + offset, tile);
        }
        for marker in &piece.markers {
            let kind = match marker.kind {
                MarkerKind::Start if index > 0 => MarkerKind::Checkpoint,
                MarkerKind::Flagpole if index < last => continue,
                kind => kind,
            };
            joined.markers.push(Marker {
                kind,
                cell: marker.cell + offset,
                end_cell: marker.end_cell + offset,
            });
        }
        let course = &mut joined.course;
        course
            .route
            .extend(piece.course.route.iter().map(|&cell| cell + offset));
        for (total, seconds) in course.medals.iter_mut().zip(piece.course.medals) {
            *total += seconds;
        }
        offset.x += width(index);
    }
    joined
}
