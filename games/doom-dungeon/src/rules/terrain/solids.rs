//! A room as colliders, which rise and sink between waves, and the queries against them.

use super::collider::{Collider, ColliderKind, UNDERGROUND};
use super::dimensions::{
    BRIDGE_CLEARANCE, BRIDGE_HEIGHT, CORRIDOR_LENGTH, CORRIDOR_MIDDLE, DOOR_HALF_WIDTH,
    ENERGY_PLATFORM_HEIGHT, LOW_WALL_HEIGHT, LOW_WALL_WIDTH, PIER_WIDTH, PILLARS, PLATFORM_HEIGHT,
    ROOM_HALF_SIZE, SKIN_WIDTH, STEP_HEIGHT, WALL_HEIGHT,
};
use super::grid::CellSet;
use super::layout::{Layout, Piece};
use crate::rules::content::PieceKind;
use crate::rules::geometry::Segment;
use crate::rules::time::DT;
use arrayvec::ArrayVec;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use std::ops::Range;

const RISE_SPEED: f32 = 2.4;
/// At this depth every piece is below the floor.
const BURIED: f32 = BRIDGE_HEIGHT + 0.1;

#[derive(Clone)]
pub struct Terrain {
    pub layout: Layout,
    /// How far the pieces have sunk.
    pub depth: f32,
    /// Where enemies can walk.
    pub walkable: CellSet,
    colliders: ArrayVec<Collider, 44>,
    /// What rises once the current layout has sunk.
    next_layout: Option<Layout>,
    is_exit_open: bool,
    is_entrance_open: bool,
}

impl Terrain {
    /// An empty room, with its entrance open.
    pub fn new() -> Self {
        let layout = Layout::default();
        let mut terrain = Self {
            walkable: layout.walkable(),
            layout,
            depth: BURIED,
            colliders: ArrayVec::new(),
            next_layout: None,
            is_exit_open: false,
            is_entrance_open: true,
        };
        terrain.build_colliders();
        terrain
    }

    pub fn replace(&mut self, layout: Layout) {
        self.next_layout = Some(layout);
    }

    /// The layout that stands, or soon will.
    pub fn planned(&self) -> &Layout {
        self.next_layout.as_ref().unwrap_or(&self.layout)
    }

    pub fn is_still(&self) -> bool {
        self.next_layout.is_none() && (self.depth == 0.0 || self.layout.pieces.is_empty())
    }

    pub fn set_doors(&mut self, is_entrance_open: bool, is_exit_open: bool) {
        self.is_entrance_open = is_entrance_open;
        self.is_exit_open = is_exit_open;
        self.build_colliders();
    }

    /// Returns whether the pieces have just started to rise or sink.
    pub fn tick(&mut self) -> bool {
        if self.is_still() {
            return false;
        }
        if let Some(next) = self.next_layout.take_if(|_| self.depth == BURIED) {
            self.walkable = next.walkable();
            self.layout = next;
        }
        let has_pieces = !self.layout.pieces.is_empty();
        let starts_moving = has_pieces && (self.depth == 0.0 || self.depth == BURIED);
        if has_pieces {
            let sink_speed = if self.next_layout.is_some() {
                RISE_SPEED
            } else {
                -RISE_SPEED
            };
            self.depth = (self.depth + sink_speed * DT).clamp(0.0, BURIED);
        }
        self.build_colliders();
        starts_moving
    }

    fn build_colliders(&mut self) {
        let half = ROOM_HALF_SIZE as f32;
        self.colliders.clear();
        for (side, is_open) in [(-1.0, self.is_exit_open), (1.0, self.is_entrance_open)] {
            let door = if is_open {
                half + CORRIDOR_LENGTH - 0.5
            } else {
                half
            };
            self.add_wall(
                vec2(0.0, side * (door + 1.0)),
                vec2(2.0 * DOOR_HALF_WIDTH, 2.0),
            );
            self.add_wall(vec2(side * (half + 1.0), 0.0), vec2(2.0, 2.0 * half));
            for flank in [-1.0, 1.0] {
                let center = vec2(
                    flank * (DOOR_HALF_WIDTH + half / 2.0),
                    side * CORRIDOR_MIDDLE,
                );
                self.add_wall(center, vec2(half, CORRIDOR_LENGTH));
            }
        }
        for (x, z) in PILLARS {
            self.add_wall(vec2(x as f32, z as f32) + 1.0, Vec2::splat(2.0));
        }
        for index in 0..self.layout.pieces.len() {
            self.add_piece(self.layout.pieces[index]);
        }
    }

    fn add_wall(&mut self, center: Vec2, size: Vec2) {
        self.colliders.push(Collider::wall(center, size));
    }

    fn add_piece(&mut self, piece: Piece) {
        let center = piece.center();
        let size = piece.size.as_vec2();
        let depth = self.depth;
        let along = if size.x > size.y { Vec2::X } else { Vec2::Y };
        let mut add = |kind, center, size, heights: Range<f32>| {
            if heights.end > depth {
                let sunken = heights.start..heights.end - depth;
                self.colliders
                    .push(Collider::new(kind, center, size, sunken));
            }
        };
        match piece.kind {
            PieceKind::LowPlatform | PieceKind::JumpPlatform => {
                add(
                    ColliderKind::Platform,
                    center,
                    size,
                    UNDERGROUND..PLATFORM_HEIGHT,
                );
            }
            PieceKind::EnergyPlatform => {
                let heights = UNDERGROUND..ENERGY_PLATFORM_HEIGHT;
                add(ColliderKind::EnergyPlatform, center, size, heights);
            }
            PieceKind::LowWall => {
                let size = (size * along).max(Vec2::splat(LOW_WALL_WIDTH));
                add(
                    ColliderKind::LowWall,
                    center,
                    size,
                    UNDERGROUND..LOW_WALL_HEIGHT,
                );
            }
            // While it moves it is one box, so that it pushes everyone out and shuts nobody in.
            PieceKind::Bridge if depth > 0.0 => {
                add(
                    ColliderKind::Bridge,
                    center,
                    size,
                    UNDERGROUND..BRIDGE_HEIGHT,
                );
            }
            PieceKind::Bridge => {
                add(
                    ColliderKind::Bridge,
                    center,
                    size,
                    BRIDGE_CLEARANCE..BRIDGE_HEIGHT,
                );
                let pier_size = size - along * (size - PIER_WIDTH);
                for end in [-along, along] {
                    let pier = center + end * (size - PIER_WIDTH) / 2.0;
                    add(
                        ColliderKind::Bridge,
                        pier,
                        pier_size,
                        UNDERGROUND..BRIDGE_CLEARANCE,
                    );
                }
            }
        }
    }

    pub fn colliders(&self) -> &[Collider] {
        &self.colliders
    }

    /// The colliders whose footprints overlap a circle.
    pub fn overlapping(&self, center: Vec3, radius: f32) -> impl Iterator<Item = &Collider> {
        self.colliders.iter().filter(move |collider| {
            collider.offset_to(center.xz()).length_squared() < radius * radius
        })
    }

    /// The height of what the player would stand on.
    pub fn floor(&self, feet: Vec3, radius: f32) -> f32 {
        let supports = |collider: &&Collider| {
            matches!(
                collider.kind,
                ColliderKind::Platform | ColliderKind::EnergyPlatform
            ) && collider.max.y <= feet.y + STEP_HEIGHT
        };
        self.overlapping(feet, radius - SKIN_WIDTH)
            .filter(supports)
            .fold(0.0, |floor, collider| collider.max.y.max(floor))
    }

    /// The height of what is over the player.
    pub fn ceiling(&self, feet: Vec3, radius: f32) -> f32 {
        self.overlapping(feet, radius - SKIN_WIDTH)
            .filter(|collider| collider.min.y > feet.y + 1.0)
            .fold(f32::MAX, |ceiling, collider| collider.min.y.min(ceiling))
    }

    /// How far along a segment the first collider or the floor is, from 0 to 1.
    pub fn raycast(&self, segment: Segment) -> Option<f32> {
        let floor = (segment.point(1.0).y < 0.0).then(|| segment.from.y / -segment.delta.y);
        self.colliders
            .iter()
            .filter_map(|collider| segment.hit_box(collider.min, collider.max))
            .chain(floor)
            .reduce(f32::min)
    }

    /// Whether a shot would pass.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.raycast(Segment::between(from, to)).is_none()
    }

    /// Whether an enemy sees a point. It sees nothing under a bridge.
    pub fn is_in_sight(&self, from: Vec3, to: Vec3) -> bool {
        let segment = Segment::between(from, to);
        self.colliders.iter().all(|collider| {
            let min = collider.min.with_y(UNDERGROUND);
            segment.hit_box(min, collider.max).is_none()
        })
    }

    /// Whether something of this radius can walk straight there.
    pub fn is_walkable(&self, from: Vec3, to: Vec3, radius: f32) -> bool {
        self.is_passable(from, to, radius, |kind| kind != ColliderKind::Platform)
    }

    /// Whether a melee attack gets there. It does under a bridge.
    pub fn is_within_reach(&self, from: Vec3, to: Vec3) -> bool {
        self.is_passable(from, to, 0.0, |kind| {
            matches!(kind, ColliderKind::Wall | ColliderKind::LowWall)
        })
    }

    fn is_passable(
        &self,
        from: Vec3,
        to: Vec3,
        radius: f32,
        blocks: fn(ColliderKind) -> bool,
    ) -> bool {
        let segment = Segment::between(from, to);
        let margin = vec3(radius, WALL_HEIGHT, radius);
        self.colliders.iter().all(|collider| {
            !blocks(collider.kind)
                || segment
                    .hit_box(collider.min - margin, collider.max + margin)
                    .is_none()
        })
    }
}
