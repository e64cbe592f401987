//! A world's ground of any shape, cut into square chunks.

use super::facade::{BACK, Cell, Ground, random_at, shade};
use super::style::Scenery;
use crate::view::camera::CameraFrame;
use dorayaki_level::{Level, TILE, Tile, cell_bottom, cell_center};
use shared::draw::WHITE;
use shared::scene::{DrawStyle, Mesh, Scene, Shape, Transform, Vec3};
use shared::sim::math::{IVec2, Vec2, ivec2, lerp, progress};
use std::sync::Arc;

/// A chunk's side, in cells.
const SIDE: i32 = 8;
/// The lowest row goes on down for so many, by which it is as dark as a pit.
const BEDROCK_DEPTH: i32 = 5;
/// The inside of a mass is darkest from so many cells in.
const SHADE_REACH: i32 = 4;
/// There is a place for a prop every so many columns.
const PROP_SPACING: i32 = 5;

struct Chunk {
    /// Its bottom left cell.
    corner: IVec2,
    tops: Mesh,
    faces: Mesh,
    props: Vec<(&'static Mesh, Transform)>,
}

pub struct Masonry {
    chunks: Vec<Chunk>,
    /// The hard blocks of the lowest row, which go on down as the ground does.
    pillars: Vec<Vec2>,
    scenery: &'static Scenery,
}

/// What a chunk's meshes are built from, when they first come into view.
#[derive(Clone)]
struct Plan {
    level: Arc<Level>,
    ground: &'static Ground,
    corner: IVec2,
}

impl Masonry {
    pub fn new(level: &Arc<Level>, scenery: &'static Scenery) -> Self {
        let ground = &scenery.ground;
        let size = level.grid.size;
        let mut chunks = Vec::new();
        for x in (0..size.x).step_by(SIDE as usize) {
            for y in (-SIDE..size.y).step_by(SIDE as usize) {
                let plan = Plan {
                    level: level.clone(),
                    ground,
                    corner: ivec2(x, y),
                };
                let mut is_empty = true;
                let mut props = Vec::new();
                plan.for_each_cell(&mut |cell| {
                    is_empty = false;
                    props.extend(plan.prop(cell));
                });
                if !is_empty {
                    let twin = plan.clone();
                    chunks.push(Chunk {
                        corner: plan.corner,
                        tops: Mesh::owned(move |shape| plan.tops(shape)),
                        faces: Mesh::owned(move |shape| twin.faces(shape)),
                        props,
                    });
                }
            }
        }
        let lowest_row = (0..size.x).map(|x| ivec2(x, lowest_row(level)));
        let pillars = lowest_row.filter(|&cell| level.grid.get(cell) == Tile::Hard);
        Self {
            chunks,
            pillars: pillars.map(|cell| cell_center(cell) / TILE).collect(),
            scenery,
        }
    }

    pub fn draw(&self, scene: &mut Scene, camera: &CameraFrame) {
        let half = SIDE as f32 / 2.0;
        let visible = camera.visible;
        for chunk in &self.chunks {
            let center = chunk.corner.as_vec2() + half;
            let rise = center.y - visible.center().y;
            let is_within = |margin: f32| {
                camera.is_visible(center.x, half + margin)
                    && rise.abs() < visible.h / 2.0 + half + margin * 2.0
            };
            if is_within(0.5) {
                // It casts no shadow, or he would be in the dark under every ceiling.
                scene.add(
                    &chunk.tops,
                    Transform::IDENTITY,
                    DrawStyle::SOLID.shadowless(),
                );
                scene.add(&chunk.faces, Transform::IDENTITY, DrawStyle::BACKDROP);
            }
            for &(mesh, transform) in chunk.props.iter().filter(|_| is_within(1.5)) {
                scene.add(mesh, transform, DrawStyle::BACKDROP);
            }
        }
        for pillar in self
            .pillars
            .iter()
            .filter(|it| camera.is_visible(it.x, 1.0))
        {
            for down in (1..=BEDROCK_DEPTH).filter(|_| pillar.y > visible.y) {
                let sunk = down as f32 / BEDROCK_DEPTH as f32;
                scene.add(
                    self.scenery.hard_block,
                    Transform::at(pillar.x, pillar.y - down as f32, 0.0),
                    DrawStyle::BACKDROP.tint(shade(WHITE, self.scenery.ground.dark, sunk)),
                );
            }
        }
    }
}

fn lowest_row(level: &Level) -> i32 {
    (level.outdoors.min.y / TILE) as i32
}

impl Plan {
    fn is_ground(&self, cell: IVec2) -> bool {
        let cell = cell.with_y(cell.y.max(lowest_row(&self.level)));
        self.level.grid.get(cell) == Tile::Ground && self.level.room_at(cell_center(cell)).is_none()
    }

    fn for_each_cell(&self, visit: &mut dyn FnMut(&Cell)) {
        let is_ground = &|cell| self.is_ground(cell);
        let bottom = self.corner.y.max(lowest_row(&self.level) - BEDROCK_DEPTH);
        let top = self.corner.y + SIDE;
        for x in self.corner.x..self.corner.x + SIDE {
            let mut depth = (top..).take_while(|&y| is_ground(ivec2(x, y))).count() as i32;
            for at in (bottom..top).rev().map(|y| ivec2(x, y)) {
                if is_ground(at) {
                    visit(&Cell {
                        at,
                        depth,
                        is_ground,
                    });
                    depth += 1;
                } else {
                    depth = 0;
                }
            }
        }
    }

    fn tops(&self, shape: &mut Shape) {
        self.for_each_cell(&mut |cell| {
            if cell.depth == 0 {
                (self.ground.top)(shape, cell);
            }
        });
    }

    fn faces(&self, shape: &mut Shape) {
        const CORNERS: usize = SIDE as usize + 2;
        let mut distances = [[0.0; CORNERS]; CORNERS];
        for (x, column) in distances.iter_mut().enumerate() {
            for (y, distance) in column.iter_mut().enumerate() {
                *distance = self.distance_to_air(self.corner + ivec2(x as i32, y as i32));
            }
        }
        let Ground {
            dark, inner_shade, ..
        } = *self.ground;
        let lowest = lowest_row(&self.level) as f32;
        let darken = |position: Vec3, color| {
            let local = position.truncate() - self.corner.as_vec2();
            let local = local.clamp(Vec2::ZERO, Vec2::splat(SIDE as f32));
            let (x, y) = (local.x as usize, local.y as usize);
            let along = |x: usize| lerp(distances[x][y], distances[x][y + 1], local.y.fract());
            let distance = lerp(along(x), along(x + 1), local.x.fract());
            let inside = inner_shade * progress(distance, 0.8, SHADE_REACH as f32);
            let sunk = progress(position.y, lowest + 1.0, lowest - BEDROCK_DEPTH as f32);
            shade(color, dark, lerp(inside, 1.0, sunk))
        };
        shape.shaded(&darken, |shape| {
            self.for_each_cell(&mut |cell| {
                (self.ground.face)(shape, cell);
                cell.edges(shape, self.ground);
            });
        });
    }

    /// From a cell's bottom left corner.
    fn distance_to_air(&self, corner: IVec2) -> f32 {
        let mut nearest = SHADE_REACH * SHADE_REACH;
        for dx in -SHADE_REACH..SHADE_REACH {
            for dy in -SHADE_REACH..SHADE_REACH {
                let squared = ivec2(dx.max(-dx - 1), dy.max(-dy - 1)).length_squared();
                if squared < nearest && !self.is_ground(corner + ivec2(dx, dy)) {
                    nearest = squared;
                }
            }
        }
        (nearest as f32).sqrt()
    }

    /// Props keep to wide floors, clear of all that he can touch.
    fn prop(&self, cell: &Cell) -> Option<(&'static Mesh, Transform)> {
        let IVec2 { x, y } = cell.at;
        if cell.depth > 0 || (x + 2 * y).rem_euclid(PROP_SPACING) > 0 {
            return None;
        }
        let level = &self.level;
        let is_air = |dx, dy| level.grid.get(cell.at + ivec2(dx, dy)) == Tile::Air;
        let has_room = (-1..=1).all(|dx| cell.has(dx, 0) && (1..=3).all(|dy| is_air(dx, dy)));
        let foot = cell_bottom(cell.at + IVec2::Y);
        let is_near = |it: &Vec2| it.distance(foot) < 2.5 * TILE;
        let is_taken = [level.door, level.flagpole, level.start]
            .iter()
            .any(is_near)
            || level.checkpoints.iter().any(is_near);
        let props = self.ground.props;
        let prop = &props[(x / PROP_SPACING + y) as usize % props.len()];
        let transform = Transform::from_position((foot / TILE).extend(BACK + 0.3));
        (has_room && !is_taken && random_at(x, y).chance(0.8)).then_some((prop, transform))
    }
}

#[cfg(test)]
mod tests {
    use super::super::scenery;
    use super::*;
    use crate::view::camera::TILT_DOWN;
    use dorayaki_level::{Biome, Course, Grid, LevelData, MAX_SIZE, Marker, MarkerKind};

    /// On a floor of one row, with room to start and to finish.
    fn level(size: IVec2, is_ground: fn(IVec2) -> bool) -> Arc<Level> {
        let tile = |index| {
            let cell = ivec2(index % size.x, index / size.x);
            match cell.y == 0 || cell.x > 16 && is_ground(cell) {
                true => Tile::Ground,
                false => Tile::Air,
            }
        };
        let marker = |kind, x| Marker {
            kind,
            cell: ivec2(x, 1),
            end_cell: ivec2(x, 1),
        };
        let data = LevelData {
            grid: Grid {
                size,
                tiles: (0..size.x * size.y).map(tile).collect(),
            },
            markers: vec![
                marker(MarkerKind::Start, 1),
                marker(MarkerKind::Flagpole, 8),
            ],
            clock: 400,
            course: Course::default(),
        };
        Arc::new(Level::new(data).ok().unwrap())
    }

    fn worlds() -> impl Iterator<Item = &'static Scenery> {
        Biome::ALL.into_iter().filter_map(scenery)
    }

    #[test]
    fn a_ceiling_hides_under_a_fifth_of_the_mouse_hole_beneath_it() {
        const CEILING: f32 = 10.0;
        let level = level(ivec2(32, 12), |cell| cell.y == CEILING as i32);
        for scenery in worlds() {
            let chunks = Masonry::new(&level, scenery).chunks;
            let upper = chunks.iter().filter(|it| it.corner.y == SIDE);
            let vertices =
                upper.flat_map(|it| [&it.tops, &it.faces].map(|it| it.triangles(0.01).0));
            let seen_at = vertices
                .flatten()
                .map(|it| it.position.y - it.position.z * TILT_DOWN);
            let lowest = seen_at.reduce(f32::min).unwrap();
            assert!((CEILING - 0.2..CEILING).contains(&lowest), "{lowest}");
        }
    }

    #[test]
    fn the_largest_and_most_ragged_map_has_a_mesh_for_every_chunk() {
        let level = level(MAX_SIZE, |cell| random_at(cell.x, cell.y).chance(0.6));
        for scenery in worlds() {
            let chunks = Masonry::new(&level, scenery).chunks;
            assert!(chunks.len() > 3000);
            for chunk in chunks.iter().step_by(37) {
                // One with too many vertices would be left empty.
                assert!(
                    !chunk.faces.triangles(0.01).1.is_empty(),
                    "{}",
                    chunk.corner
                );
            }
        }
    }
}
