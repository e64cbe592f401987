//! A room as solid boxes, which rise and sink between waves.

use super::geometry::Path;
use super::grid::Cells;
use super::layout::{FIXTURES, Feature, GATE, HALF, Layout, Piece};
use super::{DT, Event, Events, flat, raised};
use arrayvec::ArrayVec;
use shared::sim::math::{Vec2, Vec3, vec2, vec3};

const WALL_HEIGHT: f32 = 12.0;
const CORRIDOR: f32 = 10.0;
const SPEED: f32 = 2.4;

#[derive(Clone, Copy, PartialEq)]
pub enum Matter {
    Wall,
    /// Anyone stands on it, and enemies climb it.
    Step,
    /// Only the player stands on it.
    Dais,
    /// Nobody stands on it.
    Cover,
    Bridge,
}

#[derive(Clone, Copy)]
pub struct Block {
    pub min: Vec3,
    pub max: Vec3,
    pub matter: Matter,
}

impl Block {
    fn new(matter: Matter, center: Vec2, size: Vec2, (bottom, top): (f32, f32)) -> Self {
        Self {
            min: raised(flat(center - size / 2.0), bottom),
            max: raised(flat(center + size / 2.0), top),
            matter,
        }
    }

    fn wall(center: Vec2, size: Vec2) -> Self {
        Self::new(Matter::Wall, center, size, (-1.0, WALL_HEIGHT))
    }
}

#[derive(Clone)]
pub struct Terrain {
    pub layout: Layout,
    /// How far the pieces are below their places.
    pub depth: f32,
    pub(super) blocks: ArrayVec<Block, 44>,
    pub open: Cells,
    /// What rises once these have sunk.
    next: Option<Layout>,
    /// Whether the exit and the entrance are shut.
    doors: [bool; 2],
}

impl Terrain {
    pub const PLATFORM: f32 = 0.6;
    pub const DAIS: f32 = 1.2;
    pub const COVER: f32 = 1.35;
    pub const COVER_WIDTH: f32 = 0.6;
    pub const CLEARANCE: f32 = 1.3;
    /// Above any jump, even from the dais.
    pub const BRIDGE_TOP: f32 = 3.0;
    pub const PIER: f32 = 0.6;
    const BURIED: f32 = Self::BRIDGE_TOP + 0.1;

    pub fn new() -> Self {
        let layout = Layout::default();
        let mut terrain = Self {
            open: layout.open(),
            layout,
            depth: Self::BURIED,
            blocks: ArrayVec::new(),
            next: None,
            doors: [true, false],
        };
        terrain.build();
        terrain
    }

    pub fn replace(&mut self, layout: Layout) {
        self.next = Some(layout);
    }

    /// The layout that stands, or soon will.
    pub fn planned(&self) -> &Layout {
        self.next.as_ref().unwrap_or(&self.layout)
    }

    pub fn is_still(&self) -> bool {
        self.next.is_none() && (self.depth == 0.0 || self.layout.0.is_empty())
    }

    pub fn shut(&mut self, exit: bool, entrance: bool) {
        self.doors = [exit, entrance];
        self.build();
    }

    pub fn tick(&mut self, events: &mut Events) {
        if self.is_still() {
            return;
        }
        if let Some(next) = self.next.take_if(|_| self.depth == Self::BURIED) {
            (self.open, self.layout) = (next.open(), next);
        }
        if !self.layout.0.is_empty() {
            events.extend(
                [0.0, Self::BURIED]
                    .contains(&self.depth)
                    .then_some(Event::TerrainMoved),
            );
            self.depth = (self.depth
                + if self.next.is_some() {
                    SPEED * DT
                } else {
                    -SPEED * DT
                })
            .clamp(0.0, Self::BURIED);
        }
        self.build();
    }

    fn build(&mut self) {
        let half = HALF as f32;
        self.blocks.clear();
        for (side, is_shut) in [-1.0, 1.0].into_iter().zip(self.doors) {
            let door = if is_shut { half } else { half + CORRIDOR - 0.5 };
            self.blocks.push(Block::wall(
                vec2(0.0, side * (door + 1.0)),
                vec2(2.0 * GATE, 2.0),
            ));
            self.blocks.push(Block::wall(
                vec2(side * (half + 1.0), 0.0),
                vec2(2.0, 2.0 * half),
            ));
            for hand in [-1.0, 1.0] {
                let center = vec2(hand * (GATE + half / 2.0), side * (half + CORRIDOR / 2.0));
                self.blocks.push(Block::wall(center, vec2(half, CORRIDOR)));
            }
        }
        self.blocks.extend(
            FIXTURES.map(|(x, z)| Block::wall(vec2(x as f32, z as f32) + 1.0, Vec2::splat(2.0))),
        );
        for index in 0..self.layout.0.len() {
            self.add(self.layout.0[index]);
        }
    }

    fn add(&mut self, piece: Piece) {
        let (center, size, depth) = (piece.center(), piece.size.as_vec2(), self.depth);
        let along = if size.x > size.y { Vec2::X } else { Vec2::Y };
        let mut add = |matter, center, size, bottom, top: f32| {
            self.blocks.extend(
                (top > depth).then(|| Block::new(matter, center, size, (bottom, top - depth))),
            );
        };
        match piece.feature {
            Feature::LowPlatform | Feature::JumpPlatform => {
                add(Matter::Step, center, size, -1.0, Self::PLATFORM)
            }
            Feature::EnergyPlatform => add(Matter::Dais, center, size, -1.0, Self::DAIS),
            Feature::LowWall => add(
                Matter::Cover,
                center,
                (size * along).max(Vec2::splat(Self::COVER_WIDTH)),
                -1.0,
                Self::COVER,
            ),
            // While it moves it is one box, so that it pushes everyone out and shuts nobody in.
            Feature::Bridge if depth > 0.0 => {
                add(Matter::Bridge, center, size, -1.0, Self::BRIDGE_TOP)
            }
            Feature::Bridge => {
                add(
                    Matter::Bridge,
                    center,
                    size,
                    Self::CLEARANCE,
                    Self::BRIDGE_TOP,
                );
                for end in [-along, along] {
                    let pier = size - along * (size - Self::PIER);
                    add(
                        Matter::Bridge,
                        center + end * (size - Self::PIER) / 2.0,
                        pier,
                        -1.0,
                        Self::CLEARANCE,
                    );
                }
            }
        }
    }

    /// The share of a path that lies before the first box, or the floor.
    pub fn first_hit(&self, path: Path) -> Option<f32> {
        let floor = (path.point(1.0).y < 0.0).then(|| path.from.y / -path.step.y);
        self.blocks
            .iter()
            .filter_map(|block| path.to_box(block.min, block.max))
            .chain(floor)
            .reduce(f32::min)
    }

    /// Whether a shot would pass.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.first_hit(Path::between(from, to)).is_none()
    }

    /// Whether an enemy sees a point. It sees nothing under a bridge.
    pub fn is_in_sight(&self, from: Vec3, to: Vec3) -> bool {
        let path = Path::between(from, to);
        self.blocks
            .iter()
            .all(|block| path.to_box(block.min.with_y(-1.0), block.max).is_none())
    }

    /// Whether something of this radius can walk straight there.
    pub fn is_walkable(&self, from: Vec3, to: Vec3, radius: f32) -> bool {
        self.passes(from, to, radius, |matter| matter != Matter::Step)
    }

    /// Whether a blow gets there. It does under a bridge.
    pub fn is_within_reach(&self, from: Vec3, to: Vec3) -> bool {
        self.passes(from, to, 0.0, |matter| {
            matches!(matter, Matter::Wall | Matter::Cover)
        })
    }

    fn passes(&self, from: Vec3, to: Vec3, radius: f32, stops: fn(Matter) -> bool) -> bool {
        let (path, margin) = (Path::between(from, to), vec3(radius, WALL_HEIGHT, radius));
        self.blocks.iter().all(|block| {
            !stops(block.matter)
                || path
                    .to_box(block.min - margin, block.max + margin)
                    .is_none()
        })
    }
}
