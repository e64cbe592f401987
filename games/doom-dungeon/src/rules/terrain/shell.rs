//! The part of a room that never moves: its walls, pillars, terraces and corridors.

use super::collider::{Collider, ColliderKind};
use super::dimensions::{
    CORRIDOR_LENGTH, CORRIDOR_MIDDLE, DOOR_HALF_WIDTH, DOOR_HEIGHT, PILLARS, ROOM_HALF_SIZE,
    WALL_HEIGHT,
};
use super::floor_plan::{FloorPlan, Ground};
use super::grid::{CellSet, Walkable};
use super::layout::{Layout, empty_room};
use crate::rules::content::Plan;
use crate::rules::geometry::from_xz;
use shared::sim::Random;
use shared::sim::math::{IVec2, Vec2, Vec3, ivec2, vec2};

#[derive(Clone)]
pub struct Shell {
    exits: &'static [f32],
    pub floor_plan: Option<FloorPlan>,
    pub walkable: Walkable,
    /// The level ground that nothing stands on.
    bare: CellSet,
}

impl Shell {
    pub fn new(plan: Plan) -> Self {
        let floor_plan = FloorPlan::of(plan);
        let is_bare =
            |ground, feature: Option<_>| matches!(ground, Ground::Level(_)) && feature.is_none();
        Self {
            exits: plan.exits(),
            floor_plan,
            walkable: floor_plan.map_or(Walkable::flat(empty_room()), FloorPlan::walkable),
            bare: floor_plan.map_or(empty_room(), |it| it.cells(is_bare)),
        }
    }

    pub fn ground(&self, point: Vec2) -> f32 {
        self.floor_plan.map_or(0.0, |it| it.height(point))
    }

    pub fn colliders(
        &self,
        is_entrance_open: bool,
        is_exit_open: bool,
        mut add: impl FnMut(Collider),
    ) {
        let half = ROOM_HALF_SIZE as f32;
        let ends = [
            (-1.0, self.exits, is_exit_open),
            (1.0, &[0.0], is_entrance_open),
        ];
        for (side, doors, is_open) in ends {
            let shut_at = if is_open {
                half + CORRIDOR_LENGTH - 0.5
            } else {
                half
            };
            let along_corridor = |from: f32, to: f32| {
                (
                    vec2((from + to) / 2.0, side * CORRIDOR_MIDDLE),
                    vec2(to - from, CORRIDOR_LENGTH),
                )
            };
            for &x in doors {
                let center = vec2(x, side * (shut_at + 1.0));
                add(Collider::wall(center, vec2(2.0 * DOOR_HALF_WIDTH, 2.0)));
                // Only a plan has anything that throws the player this high.
                if is_open && self.floor_plan.is_some() {
                    let heights = self.ground(center) + DOOR_HEIGHT..WALL_HEIGHT;
                    let (center, size) = along_corridor(x - DOOR_HALF_WIDTH, x + DOOR_HALF_WIDTH);
                    add(Collider::new(ColliderKind::Lintel, center, size, heights));
                }
            }
            add(Collider::wall(
                vec2(side * (half + 1.0), 0.0),
                vec2(2.0, 2.0 * half),
            ));
            let [first, last] = [doors[0], doors[doors.len() - 1]];
            let flank = |x: f32| {
                let center = vec2(x, side * CORRIDOR_MIDDLE);
                Collider::wall(center, vec2(half, CORRIDOR_LENGTH))
            };
            add(flank(first - (DOOR_HALF_WIDTH + half / 2.0)));
            add(flank(last + (DOOR_HALF_WIDTH + half / 2.0)));
            if first < last {
                let (center, size) =
                    along_corridor(first + DOOR_HALF_WIDTH, last - DOOR_HALF_WIDTH);
                add(Collider::wall(center, size));
            }
        }
        match self.floor_plan {
            Some(floor_plan) => floor_plan.colliders(add),
            None => {
                for (x, z) in PILLARS {
                    add(Collider::wall(
                        vec2(x as f32, z as f32) + 1.0,
                        Vec2::splat(2.0),
                    ));
                }
            }
        }
    }
}

/// A room with the pieces that stand in it, or soon will.
pub struct Planned<'a> {
    pub(super) shell: &'a Shell,
    pub layout: &'a Layout,
}

impl Planned<'_> {
    /// Tries one random point, and returns it if it has a metre of bare, level ground all round it.
    pub fn try_bare_spot(&self, random: &mut Random) -> Option<Vec3> {
        let mut coordinate =
            || random.below(2 * ROOM_HALF_SIZE as u32 - 3) as i32 + 2 - ROOM_HALF_SIZE;
        let corner = ivec2(coordinate(), coordinate());
        let bare = self.layout.bare(self.shell.bare);
        let height = self.shell.ground(corner.as_vec2());
        [(0, 0), (1, 0), (0, 1), (1, 1)]
            .into_iter()
            .map(|offset| corner - IVec2::from(offset))
            .all(|cell| bare.contains(cell) && self.shell.ground(cell.as_vec2()) == height)
            .then(|| from_xz(corner.as_vec2()).with_y(height))
    }
}
