//! A room as colliders, which rise and sink between waves, and the queries against them.

use super::collider::{Collider, ColliderKind, UNDERGROUND};
use super::dimensions::{
    BRIDGE_CLEARANCE, BRIDGE_HEIGHT, ENERGY_PLATFORM_HEIGHT, LOW_WALL_HEIGHT, LOW_WALL_WIDTH,
    PIER_WIDTH, PLATFORM_HEIGHT, SKIN_WIDTH, STEP_HEIGHT, WALL_HEIGHT,
};
use super::fixtures::{Fixtures, MAX_TRAPS, TrapState};
use super::floor_plan::FloorPlan;
use super::grid::Walkable;
use super::layout::{Layout, Piece};
use super::shell::{Planned, Shell};
use crate::rules::content::{PieceKind, Plan, TrapKind};
use crate::rules::geometry::Segment;
use crate::rules::time::DT;
use arrayvec::ArrayVec;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, vec3};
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
    pub walkable: Walkable,
    pub fixtures: Fixtures,
    shell: Shell,
    /// Those of the shell come first.
    colliders: ArrayVec<Collider, { 52 + MAX_TRAPS }>,
    shell_colliders: usize,
    /// What rises once the current layout has sunk.
    next_layout: Option<Layout>,
}

impl Terrain {
    /// An empty room, with its entrance open.
    pub fn new(plan: Plan, trap: TrapKind) -> Self {
        let shell = Shell::new(plan);
        let fixtures = shell.floor_plan.map(|it| Fixtures::new(it, trap));
        let mut terrain = Self {
            layout: Layout::default(),
            depth: BURIED,
            walkable: shell.walkable,
            fixtures: fixtures.unwrap_or_default(),
            shell,
            colliders: ArrayVec::new(),
            shell_colliders: 0,
            next_layout: None,
        };
        terrain.set_doors(true, false);
        terrain
    }

    /// The first modes' square has none.
    pub fn floor_plan(&self) -> Option<FloorPlan> {
        self.shell.floor_plan
    }

    /// The height of the floor, a terrace or its stairs, whatever piece stands there.
    pub fn ground(&self, point: Vec2) -> f32 {
        self.shell.ground(point)
    }

    pub fn on_ground(&self, point: Vec2) -> Vec3 {
        vec3(point.x, self.ground(point), point.y)
    }

    pub fn replace(&mut self, layout: Layout) {
        self.next_layout = Some(layout);
    }

    pub fn planned(&self) -> Planned<'_> {
        Planned {
            shell: &self.shell,
            layout: self.next_layout.as_ref().unwrap_or(&self.layout),
        }
    }

    pub fn is_still(&self) -> bool {
        self.next_layout.is_none() && (self.depth == 0.0 || self.layout.pieces.is_empty())
    }

    pub fn set_doors(&mut self, is_entrance_open: bool, is_exit_open: bool) {
        self.colliders.clear();
        let add = |collider| self.colliders.push(collider);
        self.shell.colliders(is_entrance_open, is_exit_open, add);
        self.shell_colliders = self.colliders.len();
        self.rebuild();
    }

    pub fn set_trap(&mut self, index: usize, state: TrapState) {
        self.fixtures.traps[index].enter(state);
        self.rebuild();
    }

    /// Returns whether the pieces have just started to rise or sink.
    pub fn tick(&mut self) -> bool {
        if self.is_still() {
            return false;
        }
        if let Some(next) = self.next_layout.take_if(|_| self.depth == BURIED) {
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
        self.rebuild();
        starts_moving
    }

    /// Brings the colliders and the walkable floor up to date with the pieces and the traps.
    fn rebuild(&mut self) {
        self.colliders.truncate(self.shell_colliders);
        for index in 0..self.layout.pieces.len() {
            self.add_piece(self.layout.pieces[index]);
        }
        let mut cells = self.layout.walkable(self.shell.walkable.cells);
        for trap in self.fixtures.traps.iter().filter(|trap| trap.is_solid()) {
            self.colliders.push(trap.collider());
            cells = cells.difference(&trap.cells());
        }
        self.walkable.cells = cells;
    }

    fn add_piece(&mut self, piece: Piece) {
        let center = piece.center();
        let size = piece.size.as_vec2();
        let depth = self.depth;
        let base = self.ground(center);
        let along = if size.x > size.y { Vec2::X } else { Vec2::Y };
        let mut add = |kind, center, size, heights: Range<f32>| {
            if heights.end > depth {
                let sunken = base + heights.start..base + heights.end - depth;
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
            .fold(self.ground(feet.xz()), |floor, collider| {
                collider.max.y.max(floor)
            })
    }

    pub fn is_on_energy_platform(&self, feet: Vec3, radius: f32) -> bool {
        self.ground(feet.xz()) == 0.0 && self.floor(feet, radius) == ENERGY_PLATFORM_HEIGHT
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
            .filter_map(|collider| collider.hit(segment))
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
            Collider { min, ..*collider }.hit(segment).is_none()
        })
    }

    /// Whether something of this radius can walk straight there.
    pub fn is_walkable(&self, from: Vec3, to: Vec3, radius: f32) -> bool {
        let is_obstacle = |kind| {
            !matches!(
                kind,
                ColliderKind::Platform | ColliderKind::Ground | ColliderKind::Lintel
            )
        };
        self.is_passable(from, to, radius, is_obstacle)
            && self
                .floor_plan()
                .is_none_or(|it| it.is_smooth(from.xz(), to.xz()))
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
