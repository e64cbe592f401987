//! Which part of the board is on the screen, and how large.

use crate::rules::{Cell, Grid};
use shared::draw::{Rect, Viewport, centered, inset};
use shared::sim::math::{Vec2, vec2};
use shared::ui::ease;
use std::ops::Range;

/// The tray's border around the cells.
pub const RIM: f32 = 7.0;
/// Sizes of a cell: the most that fitting gives, and that zooming does.
const LARGEST_FIT: f32 = 54.0;
const LARGEST: f32 = 76.0;
/// A board that only fits smaller than this starts zoomed in, at the comfortable size.
const SMALLEST_FIT: f32 = 16.0;
const COMFORTABLE: f32 = 30.0;
/// The title looks through a window of whole cells, of at most this size.
const DEMO_SIZE: f32 = 34.0;

#[derive(Clone, Copy, Default, PartialEq)]
struct Pose {
    /// The board's top left corner.
    origin: Vec2,
    size: f32,
}

/// What the player has asked for. It outlasts a change of the viewport.
#[derive(Clone, Copy)]
struct Aim {
    /// Of a cell; 0 fits the whole board.
    size: f32,
    /// The point of the board in the middle, in cells.
    center: Vec2,
    /// A pinch scales smoothly. Anything else keeps cells on whole pixels, where they are sharpest.
    smooth: bool,
}

pub struct Camera {
    grid: Grid,
    /// A quarter turn clockwise, for a wide board on an upright screen.
    turned: bool,
    demo: bool,
    demo_size: f32,
    /// The room for cells.
    room: Rect,
    pixel: f32,
    aim: Option<Aim>,
    pose: Pose,
    watched: Option<Cell>,
    /// The next pose is taken at once.
    cutting: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            grid: Grid::new(1, 1),
            turned: false,
            demo: false,
            demo_size: DEMO_SIZE,
            room: Rect::default(),
            pixel: 1.0,
            aim: None,
            pose: Pose::default(),
            watched: None,
            cutting: true,
        }
    }
}

impl Camera {
    /// Another board of the same shape keeps the zoom.
    pub fn cut_to(&mut self, grid: Grid) {
        self.aim = self.aim.filter(|_| grid == self.grid);
        (self.grid, self.cutting) = (grid, true);
    }

    pub fn follow(&mut self, board_area: Rect, viewport: &Viewport, demo: bool, seconds: f32) {
        let turned = !viewport.is_wide() && self.grid.width > self.grid.height;
        if (turned, demo) != (self.turned, self.demo) {
            (self.turned, self.demo, self.aim, self.cutting) = (turned, demo, None, true);
        }
        self.pixel = viewport.pixel();
        let mut room = inset(board_area, RIM);
        if demo {
            let size = DEMO_SIZE
                .min((room.w - 36.0) / self.shape().x)
                .max(SMALLEST_FIT);
            self.demo_size = size;
            let size = (size / self.pixel).floor().max(1.0) * self.pixel;
            let cells = (inset(room, 8.0).size() / size).floor().min(self.shape());
            room = centered(room.center(), cells.max(Vec2::ONE) * size);
        }
        self.settle_in(room, seconds);
    }

    pub(super) fn settle_in(&mut self, room: Rect, seconds: f32) {
        self.room = room;
        if self.aim.is_none() {
            let (size, center) = match self.fitting_size() {
                _ if self.demo => (0.0, Vec2::ZERO),
                ..SMALLEST_FIT => (COMFORTABLE, self.shape() / 2.0),
                _ => (0.0, self.shape() / 2.0),
            };
            self.aim = Some(Aim {
                size,
                center,
                smooth: false,
            });
        }
        let (target, share) = (
            self.target(),
            ease::damp(0.0, 1.0, if self.demo { 6.0 } else { 22.0 }, seconds),
        );
        let Pose { origin, size } = self.pose;
        self.pose = Pose {
            origin: origin.lerp(target.origin, share),
            size: size + (target.size - size) * share,
        };
        let near = origin.distance(target.origin) < 0.3 && (size - target.size).abs() < 0.02;
        if std::mem::take(&mut self.cutting) || near {
            self.pose = target;
        }
    }

    /// Columns and rows, as they lie on the screen.
    fn shape(&self) -> Vec2 {
        let shape = vec2(self.grid.width as f32, self.grid.height as f32);
        if self.turned {
            vec2(shape.y, shape.x)
        } else {
            shape
        }
    }

    fn fitting_size(&self) -> f32 {
        (self.room.size() / self.shape())
            .min_element()
            .min(LARGEST_FIT)
    }

    fn target(&self) -> Pose {
        let Some(aim) = self.aim else {
            return self.pose;
        };
        let size = if self.demo {
            self.demo_size
        } else {
            aim.size.max(self.fitting_size())
        };
        let size = if aim.smooth {
            size
        } else {
            (size / self.pixel).floor().max(1.0) * self.pixel
        };
        let slack = (self.shape() * size - self.room.size()).max(Vec2::ZERO) / 2.0;
        let off_center = ((aim.center - self.shape() / 2.0) * size).clamp(-slack, slack);
        let origin = self.room.center() - self.shape() * size / 2.0 - off_center;
        Pose {
            origin: (origin / self.pixel).round() * self.pixel,
            size,
        }
    }

    /// Puts what is under `from` under `to` at once, `zoom` times as large.
    pub fn drag(&mut self, from: Vec2, to: Vec2, zoom: f32) {
        self.steer(from, to, zoom, true);
        self.pose = self.target();
    }

    /// Eases to `zoom` times the size, around a point.
    pub fn zoom(&mut self, around: Vec2, zoom: f32) {
        self.steer(around, around, zoom, false);
    }

    fn steer(&mut self, from: Vec2, to: Vec2, zoom: f32, by_hand: bool) {
        let (Some(mut aim), before, fit) = (self.aim, self.target(), self.fitting_size()) else {
            return;
        };
        if zoom != 1.0 {
            let size = (aim.size.max(fit) * zoom).min(LARGEST);
            (aim.size, aim.smooth) = if size > fit {
                (size, by_hand)
            } else {
                (0.0, false)
            };
            self.aim = Some(aim);
        }
        let center =
            (from - before.origin) / before.size + (self.room.center() - to) / self.target().size;
        self.aim = Some(Aim { center, ..aim });
    }

    /// Pans as little as shows the cell and those around it.
    pub fn bring_into_view(&mut self, cell: Cell) {
        let Pose { origin, size } = self.target();
        let margin = ((self.room.size().min_element() / size - 0.9) / 2.0)
            .floor()
            .clamp(0.0, 2.0)
            + 0.5;
        let (at, room) = (
            origin + self.spot(cell) * size,
            inset(self.room, margin * size),
        );
        self.steer(
            at,
            at.clamp(room.point(), room.point() + room.size()),
            1.0,
            false,
        );
    }

    /// Follows a pilot or a replay to each new cell, and lets the player look around in between.
    pub fn watch(&mut self, cell: Cell) {
        if self.watched.replace(cell) != Some(cell) {
            self.bring_into_view(cell);
        }
    }

    /// A cell's middle, in cells from the board's top left corner on the screen.
    pub fn spot(&self, cell: Cell) -> Vec2 {
        let (column, row) = self.grid.place(cell);
        let (across, down) = if self.turned {
            (self.grid.height - 1 - row, column)
        } else {
            (column, row)
        };
        vec2(across as f32, down as f32) + 0.5
    }

    /// The cell in a column and a row of the screen.
    pub fn cell(&self, across: usize, down: usize) -> Cell {
        if self.turned {
            self.grid.cell(down, self.grid.height - 1 - across)
        } else {
            self.grid.cell(across, down)
        }
    }

    /// The cell that lies a step away on the screen, or this one at the edge.
    pub fn read_sibling(&self, cell: Cell, step: Vec2) -> Cell {
        let spot = (self.spot(cell) + step).min(self.shape() - 0.5);
        self.cell(spot.x as usize, spot.y as usize)
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let spot = ((point - self.pose.origin) / self.pose.size).min(self.shape() - 0.5);
        self.window()
            .contains(point)
            .then(|| self.cell(spot.x as usize, spot.y as usize))
    }

    pub fn point_of(&self, spot: Vec2) -> Vec2 {
        self.pose.origin + spot * self.pose.size
    }

    pub fn center_of(&self, cell: Cell) -> Vec2 {
        self.point_of(self.spot(cell))
    }

    /// The middles of the board's first cell and its last.
    pub fn corners(&self) -> (Vec2, Vec2) {
        let Grid { width, height } = self.grid;
        (
            self.center_of(self.grid.cell(0, 0)),
            self.center_of(self.grid.cell(width - 1, height - 1)),
        )
    }

    pub fn size(&self) -> f32 {
        self.pose.size
    }

    /// The whole board, on the screen or off it.
    pub fn board(&self) -> Rect {
        let (origin, size) = (self.pose.origin, self.shape() * self.pose.size);
        Rect::new(origin.x, origin.y, size.x, size.y)
    }

    /// The part of it that shows.
    pub fn window(&self) -> Rect {
        self.board()
            .intersect(inset(self.room, -1.0))
            .unwrap_or_default()
    }

    pub fn tray(&self) -> Rect {
        inset(self.window(), -RIM)
    }

    /// The screen's columns and rows that show.
    pub fn visible(&self) -> (Range<usize>, Range<usize>) {
        let window = self.window();
        let first = (window.point() - self.pose.origin) / self.pose.size;
        let end = (first + window.size() / self.pose.size)
            .ceil()
            .min(self.shape());
        (
            first.x as usize..end.x as usize,
            first.y as usize..end.y as usize,
        )
    }

    pub fn can_pan(&self) -> bool {
        self.board().size().cmpgt(self.room.size() + 1.0).any()
    }

    pub fn is_settled(&self) -> bool {
        self.pose == self.target()
    }

    /// Whether cells are a whole number of pixels, and will stay so.
    pub fn is_sharp(&self) -> bool {
        self.aim.is_some_and(|aim| !aim.smooth) && self.pose.size == self.target().size
    }
}
