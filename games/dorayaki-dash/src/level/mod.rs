//! A level that has been checked and can be played.

mod grid;
mod plan;

pub use grid::{Grid, TILE, Tile, cell_of, cells, columns, foot_of, middle_of, sweep};
pub use plan::{MAX_SIZE, Mark, Plan, Role};

use shared::sim::math::{IVec2, Vec2, ivec2, vec2};

/// The invisible wall stands this far inside the last ground's right edge.
const END_WALL_INSET: f32 = 16.0;
/// The sky ends this far above the highest tile, and no lower than `LOWEST_SKY`.
const HEADROOM: f32 = 4.0 * TILE;
const LOWEST_SKY: f32 = 24.0 * TILE;
const DOOR_BEYOND_POLE: i32 = 5;
const MOST_MICE: usize = 160;
const MOST_MARKS: usize = 400;
const CLOCKS: std::ops::RangeInclusive<u16> = 10..=9999;

/// Places are in pixels, and are where something's feet go.
pub struct Level {
    pub grid: Grid,
    pub clock: u16,
    pub start: Vec2,
    /// From left to right, as are the lists below.
    pub checkpoints: Vec<Vec2>,
    /// With whether it has a shell.
    pub mice: Vec<(Vec2, bool)>,
    pub supplies: Vec<IVec2>,
    pub tunnels: Vec<Tunnel>,
    pub pole: Vec2,
    pub door: Vec2,
    pub outside: Area,
    pub rooms: Vec<Area>,
}

#[derive(Clone, Copy)]
pub struct Tunnel {
    pub mouth: Vec2,
    pub exit: Vec2,
}

/// Where the hero can be: he is held by its sides and its top, and falls out of its bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

/// Why a plan cannot be played, with the cure.
#[derive(Debug, PartialEq)]
pub struct Flaw {
    /// The index of the mark at fault, if one is.
    pub mark: Option<usize>,
    pub message: &'static str,
}

impl Area {
    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }
}

impl Level {
    pub fn new(plan: Plan) -> Result<Self, Flaw> {
        let whole = |message| Flaw {
            mark: None,
            message,
        };
        let of = |role| plan.marks.iter().filter(move |mark| mark.role == role);
        let room = |mark: &Mark| Area {
            min: mark.cell.as_vec2() * TILE,
            max: (mark.other + 1).as_vec2() * TILE,
        };
        if plan.marks.len() > MOST_MARKS {
            return Err(whole("the map has over 400 objects; remove some"));
        }
        if !CLOCKS.contains(&plan.clock) {
            return Err(whole(
                "the map's clock is out of range; set it from 10 to 9999",
            ));
        }
        let rooms: Vec<_> = of(Role::Room).map(room).collect();
        let outside = outside(&plan.grid, &rooms).ok_or(whole(
            "the map has no ground outside its rooms; paint some ground tiles",
        ))?;
        for (index, mark) in plan.marks.iter().enumerate() {
            let earlier = &plan.marks[..index];
            check(*mark, earlier, &plan.grid, outside, &rooms).map_err(|message| Flaw {
                mark: Some(index),
                message,
            })?;
        }

        let grid = &plan.grid;
        let rest = |mark: &Mark| foot_of(grid.landing(mark.cell).unwrap_or(mark.cell));
        let start = of(Role::Start)
            .next()
            .ok_or(whole("the map has no start; add an object of class start"))?;
        let pole = of(Role::Flagpole).next().ok_or(whole(
            "the map has no goal; add an object of class flagpole",
        ))?;
        if start.cell.x >= pole.cell.x {
            return Err(whole(
                "the start is not left of the flagpole; move one of them",
            ));
        }
        let beyond = (1..=DOOR_BEYOND_POLE)
            .rev()
            .map(|x| pole.cell + ivec2(x, 0));
        let likely_door = beyond
            .filter_map(|cell| grid.landing(cell))
            .map(foot_of)
            .find(|&at| outside.contains(at));
        let mice = plan.marks.iter().filter(|mark| is_mouse(mark));
        let tunnel = |mark: &Mark| Tunnel {
            mouth: on_pipe(grid, rest(mark)),
            exit: on_pipe(grid, foot_of(mark.other)),
        };
        Ok(Self {
            clock: plan.clock,
            start: rest(start),
            checkpoints: of(Role::Checkpoint).map(rest).collect(),
            mice: mice
                .map(|mark| (rest(mark), mark.role == Role::ShellMouse))
                .collect(),
            supplies: grid
                .filled()
                .filter(|pair| pair.1 == Tile::Supply)
                .map(|pair| pair.0)
                .collect(),
            tunnels: of(Role::Tunnel).map(tunnel).collect(),
            pole: rest(pole),
            door: of(Role::Door)
                .map(rest)
                .next()
                .or(likely_door)
                .unwrap_or(rest(pole)),
            outside,
            rooms,
            grid: plan.grid,
        })
    }

    pub fn room_at(&self, point: Vec2) -> Option<usize> {
        self.rooms.iter().position(|room| room.contains(point))
    }

    pub fn area(&self, room: Option<usize>) -> Area {
        room.map_or(self.outside, |room| self.rooms[room])
    }
}

fn is_mouse(mark: &Mark) -> bool {
    matches!(mark.role, Role::Mouse | Role::ShellMouse)
}

fn outside(grid: &Grid, rooms: &[Area]) -> Option<Area> {
    let (mut min, mut top, mut end) = (Vec2::MAX, 0.0_f32, None);
    for (cell, tile) in grid.filled() {
        if !rooms.iter().any(|room| room.contains(middle_of(cell))) {
            let corner = cell.as_vec2() * TILE;
            (min, top) = (min.min(corner), top.max(corner.y + TILE));
            end = (tile == Tile::Ground).then_some(corner.x + TILE).or(end);
        }
    }
    Some(Area {
        min,
        max: vec2(
            end? - END_WALL_INSET,
            (top + HEADROOM).max(min.y + LOWEST_SKY),
        ),
    })
}

/// Moves a place that is on top of a pipe to the pipe's middle.
fn on_pipe(grid: &Grid, feet: Vec2) -> Vec2 {
    let under = cell_of(feet) - IVec2::Y;
    if grid.get(under) != Tile::Pipe {
        return feet;
    }
    let (left, width) = grid.pipe_span(under);
    let middle = vec2((left as f32 + width as f32 / 2.0) * TILE, feet.y);
    if grid.has_room(middle, vec2(TILE, 2.0 * TILE)) {
        middle
    } else {
        feet
    }
}

fn check(
    mark: Mark,
    earlier: &[Mark],
    grid: &Grid,
    outside: Area,
    rooms: &[Area],
) -> Result<(), &'static str> {
    let Mark { role, cell, other } = mark;
    let require = |holds: bool, message| holds.then_some(()).ok_or(message);
    let in_a_room = |cell| rooms.iter().any(|room| room.contains(middle_of(cell)));
    let has_headroom = |cell| grid.has_room(foot_of(cell), vec2(TILE, 2.0 * TILE));
    if role == Role::Room {
        return require(
            (other - cell).min_element() >= 2,
            "a room is at least 3 by 3 tiles; draw it as a larger rectangle",
        );
    }
    require(
        !grid.get(cell).is_solid(),
        "it is inside a solid tile; move it up into the air",
    )?;
    let rest = grid
        .landing(cell)
        .ok_or("it is over a pit; move it, or put ground under it")?;
    if is_mouse(&mark) {
        let count = earlier.iter().filter(|mark| is_mouse(mark)).count();
        return require(count < MOST_MICE, "a map has at most 160 mice; remove some");
    }
    require(
        has_headroom(rest),
        "the hero does not fit there; leave two tiles of air",
    )?;
    if role == Role::Tunnel {
        require(
            grid.get(rest - IVec2::Y) == Tile::Pipe,
            "a tunnel needs a pipe under it; move it on to one",
        )?;
        require(
            has_headroom(other),
            "the hero does not fit at its exit; leave two tiles of air there",
        )?;
        return require(
            in_a_room(other) || outside.contains(foot_of(other)),
            "its exit is past the end of the ground; move it, or draw a room round it",
        );
    }
    require(
        outside.contains(foot_of(rest)) && !in_a_room(rest),
        "it is in a room or at the very end of the ground; move it, or add ground to its right",
    )?;
    let again = role != Role::Checkpoint && earlier.iter().any(|mark| mark.role == role);
    require(!again, "the map has one of these already; remove one")
}
