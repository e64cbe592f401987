//! Where a room's bays and pillars stand, worked out from its plan.

use super::plan::{self, BAY, BAY_VARIANTS, Bay, DOOR_FRAME_HEIGHT, FACADE, SETBACK};
use crate::rules::dimensions::{TERRACE_HEIGHT, TILE};
use crate::rules::terrain::{DIRECTIONS, Feature, FloorPlan, Ground};
use crate::rules::{Plan, Room, from_xz};
use shared::scene::{Transform, Vec3};
use shared::sim::math::{IVec2, Vec2, Vec3Swizzles, ivec2, vec2};

/// Two of them fit back to back in the thinnest wall, and meet behind the pillar at its corner.
const THIN_BAY: f32 = TILE as f32 - SETBACK;
/// A narrower bay has only the plainest variant.
const NARROW_BAY: f32 = 2.5;

pub struct Pillar {
    pub transform: Transform,
    /// On which of its sides, along `z`, a lamp can be seen.
    pub lamps: &'static [f32],
}

/// Bays and pillars come in groups, each of which is culled as one.
pub struct Blueprint {
    pub room: Room,
    pub plan: Plan,
    pub floor_plan: Option<FloorPlan>,
    pub walls: [Vec<Bay>; 4],
    pub pillars: Vec<Vec<Pillar>>,
}

impl Blueprint {
    pub fn new(room: Room, plan: Plan) -> Self {
        let mut blueprint = Self {
            room,
            plan,
            floor_plan: FloorPlan::of(plan),
            walls: Default::default(),
            pillars: Vec::new(),
        };
        match blueprint.floor_plan {
            Some(floor_plan) => {
                blueprint.pillars.resize_with(4, Vec::new);
                for tile in FloorPlan::tiles() {
                    blueprint.add_pillar(floor_plan, tile);
                    for outward in DIRECTIONS {
                        blueprint.add_wall_from(floor_plan, tile, outward);
                    }
                }
            }
            None => {
                blueprint.walls = std::array::from_fn(|wall| plan::bays(room, wall).collect());
                for (index, transform) in plan::pillars().enumerate() {
                    let lamps: &[f32] = if index < 4 { &[-1.0, 1.0] } else { &[] };
                    blueprint.pillars.push(vec![Pillar { transform, lamps }]);
                }
            }
        }
        blueprint
    }

    /// One stands at each jutting corner too, where it fills what the walls' setback leaves.
    fn add_pillar(&mut self, floor_plan: FloorPlan, tile: IVec2) {
        let lamps: &[f32] = match is_wall(floor_plan, tile + IVec2::Y) {
            _ if floor_plan.feature(tile) == Some(Feature::Pillar) => &[-1.0, 1.0],
            _ if !is_corner(floor_plan, tile) => return,
            true => &[-1.0],
            false => &[1.0],
        };
        let center = FloorPlan::center(tile);
        let base = nearest_floor(floor_plan, tile).map_or(0.0, |it| base(floor_plan, it));
        self.pillars[quadrant(center)].push(Pillar {
            transform: Transform::at(center.x, base, center.y),
            lamps,
        });
    }

    /// Adds the straight, level stretch of wall that begins beside this tile, if one does.
    fn add_wall_from(&mut self, floor_plan: FloorPlan, first: IVec2, outward: IVec2) {
        let along = outward.perp();
        let height = base(floor_plan, first);
        let is_lined = |tile: IVec2| {
            !is_wall(floor_plan, tile)
                && is_wall(floor_plan, tile + outward)
                && !is_corner(floor_plan, tile + outward)
                && base(floor_plan, tile) == height
        };
        if !is_lined(first) || is_lined(first - along) {
            return;
        }
        let mut last = first;
        while is_lined(last + along) {
            last += along;
        }
        let half_tile = TILE as f32 / 2.0;
        let end = |tile: IVec2, step: IVec2| {
            let reach = half_tile + SETBACK * f32::from(is_wall(floor_plan, tile + step));
            let point = FloorPlan::center(tile)
                + step.as_vec2() * reach
                + outward.as_vec2() * (half_tile + SETBACK);
            from_xz(point).with_y(height)
        };
        let (mut from, to) = (end(first, -along), end(last, along));
        let doors = match outward.y {
            _ if from.z.abs() < FACADE - 0.1 => &[],
            -1 => self.plan.exits(),
            1 => &[0.0],
            _ => &[],
        };
        let normal = -from_xz(outward.as_vec2());
        for &x in doors {
            if (from.x.min(to.x)..from.x.max(to.x)).contains(&x) {
                let half = from_xz(along.as_vec2()) * BAY / 2.0;
                let door = from.with_x(x);
                self.add_bays(from, door - half, normal);
                self.add_bay(door + Vec3::Y * DOOR_FRAME_HEIGHT, normal, BAY, 0);
                from = door + half;
            }
        }
        self.add_bays(from, to, normal);
    }

    /// They are stretched to fit.
    fn add_bays(&mut self, from: Vec3, to: Vec3, normal: Vec3) {
        let length = from.distance(to);
        let count = (length / BAY).round().max(length.min(1.0).round());
        let first_variant = self.room.0 + (from.x + 2.0 * from.z).abs() as u32;
        for index in 0..count as u32 {
            let foot = from.lerp(to, (index as f32 + 0.5) / count);
            let width = length / count;
            let variant = (first_variant + index) % BAY_VARIANTS;
            self.add_bay(foot, normal, width, variant * u32::from(width > NARROW_BAY));
        }
    }

    fn add_bay(&mut self, foot: Vec3, normal: Vec3, width: f32, variant: u32) {
        let transform = Transform::from_position(foot).facing(normal);
        self.walls[quadrant(foot.xz())].push(Bay {
            transform: transform.stretch(width / BAY, 1.0, 1.0),
            variant,
            depth: THIN_BAY,
        });
    }
}

fn quadrant(point: Vec2) -> usize {
    let sides = point.cmpgt(vec2(0.0, 0.0));
    sides.bitmask() as usize
}

pub fn is_wall(floor_plan: FloorPlan, tile: IVec2) -> bool {
    floor_plan.ground(tile) == Ground::Wall
}

fn is_corner(floor_plan: FloorPlan, tile: IVec2) -> bool {
    let is_open = |axis| !is_wall(floor_plan, tile + axis) || !is_wall(floor_plan, tile - axis);
    is_wall(floor_plan, tile) && is_open(IVec2::X) && is_open(IVec2::Y)
}

/// The level from which a wall beside this tile rises.
fn base(floor_plan: FloorPlan, tile: IVec2) -> f32 {
    let height = floor_plan.height_on(tile, FloorPlan::center(tile));
    (height / TERRACE_HEIGHT).floor() * TERRACE_HEIGHT
}

/// The tile itself, or for a wall's the lowest one beside it, whose ground runs on under the wall.
pub fn nearest_floor(floor_plan: FloorPlan, tile: IVec2) -> Option<IVec2> {
    let diagonals = [ivec2(1, 1), ivec2(1, -1), ivec2(-1, 1), ivec2(-1, -1)];
    let height = |tile: &IVec2| floor_plan.height(FloorPlan::center(*tile));
    [&[IVec2::ZERO][..], &DIRECTIONS, &diagonals]
        .into_iter()
        .find_map(|steps| {
            let neighbours = steps.iter().map(|&step| tile + step);
            neighbours
                .filter(|&it| !is_wall(floor_plan, it))
                .min_by(|a, b| height(a).total_cmp(&height(b)))
        })
}
