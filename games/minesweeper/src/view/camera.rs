//! Which part of the board is on the screen, and how large.

use crate::board::{Cell, Grid};
use shared::draw::{Rect, SpriteParams, Viewport, centered, inset};
use shared::sim::math::{Vec2, vec2};
use shared::ui::ease;
use std::ops::Range;

/// A cell's side in the art.
pub const SHEET_CELL_SIZE: f32 = 64.0;
/// The tray's border around the cells.
pub const RIM: f32 = 7.0;
/// The largest cell size when fitting the board, and when zooming.
const MAX_FIT_SIZE: f32 = 72.0;
const MAX_ZOOM_SIZE: f32 = 76.0;
/// A board that would need smaller cells than this to fit starts zoomed in instead.
const MIN_FIT_SIZE: f32 = 16.0;
const ZOOMED_START_SIZE: f32 = 32.0;
/// A screen with a shorter side than this is a phone's, where cells start large enough for a finger.
const PHONE_SIDE: f32 = 480.0;
const FINGER_DP: f32 = 32.0;
/// A board with no longer side than beginner's starts whole, even there.
const MAX_WHOLE_SIDE: f32 = 10.0;
/// With smaller cells, the board is drawn flat, with no numbers.
pub const MIN_TILE_SIZE: f32 = 13.0;
/// The title's demo shows only whole cells, of at most this size.
const DEMO_SIZE: f32 = 34.0;

#[derive(Clone, Copy, Default, PartialEq)]
struct Pose {
    /// The board's top left corner.
    origin: Vec2,
    size: f32,
}

/// The zoom and pan that the player has asked for. They survive a resize.
#[derive(Clone, Copy)]
struct Framing {
    /// The size of a cell, or 0 to fit the whole board.
    size: f32,
    /// The point of the board in the middle, in cells.
    center: Vec2,
    /// A pinch scales smoothly. Anything else keeps cells on whole pixels, where they are sharpest.
    smooth: bool,
}

pub struct Camera {
    grid: Grid,
    /// A quarter turn clockwise, for a wide board on an upright screen.
    is_rotated: bool,
    demo: bool,
    demo_size: f32,
    /// The room for cells.
    room: Rect,
    pixel: f32,
    /// The size at which cells start on a phone, and 0 elsewhere.
    finger_size: f32,
    framing: Option<Framing>,
    /// Zooms out for a hint or the game's end, and leaves the player's own zoom to come back to.
    max_size: f32,
    pose: Pose,
    watched: Option<Cell>,
    /// The next update puts this cell in the middle.
    focus: Option<Cell>,
    /// A hint's cells.
    shown: Vec<Cell>,
    /// Those cells are kept in view until the player looks elsewhere.
    is_showing: bool,
    is_over: bool,
    /// Skip the easing on the next update.
    should_snap: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            grid: Grid::new(1, 1),
            is_rotated: false,
            demo: false,
            demo_size: DEMO_SIZE,
            room: Rect::default(),
            pixel: 1.0,
            finger_size: 0.0,
            framing: None,
            max_size: f32::MAX,
            pose: Pose::default(),
            watched: None,
            focus: None,
            shown: Vec::new(),
            is_showing: false,
            is_over: false,
            should_snap: true,
        }
    }
}

impl Camera {
    /// Another board of the same shape keeps the zoom.
    pub fn snap_to(&mut self, grid: Grid) {
        self.framing = self.framing.filter(|_| grid == self.grid);
        self.grid = grid;
        self.should_snap = true;
        self.is_over = false;
        self.watched = None;
        self.max_size = f32::MAX;
        self.show(&[]);
        self.focus = Some(grid.cell(grid.width / 2, grid.height / 2));
    }

    /// Starts on this cell, and not in the board's middle.
    pub fn start_on(&mut self, cell: Cell) {
        self.focus = Some(cell);
    }

    /// Brings all of `cells` into view, zooming out if need be, and keeps them there while the room
    /// changes. It may be called in every frame. With no cells, the player's own zoom comes back.
    pub fn show(&mut self, cells: &[Cell]) {
        if self.shown != cells {
            self.shown = cells.into();
            self.is_showing = !cells.is_empty();
            if !self.is_over {
                self.max_size = f32::MAX;
            }
        }
    }

    /// Shows the whole board, once.
    pub fn end_game(&mut self) {
        if !std::mem::replace(&mut self.is_over, true) {
            self.max_size = 0.0;
        }
    }

    pub fn update(&mut self, board_area: Rect, viewport: &Viewport, demo: bool, dt: f32) {
        let is_rotated = !viewport.is_wide() && self.grid.width > self.grid.height;
        if (is_rotated, demo) != (self.is_rotated, self.demo) {
            // Turning the phone keeps the player's place.
            self.focus = self.focus.or(self.cell_at(self.room.center()));
            self.is_rotated = is_rotated;
            self.demo = demo;
            self.framing = None;
            self.should_snap = true;
        }
        self.pixel = viewport.pixel();
        self.fit_the_finger(viewport);
        let mut room = inset(board_area, RIM);
        if demo {
            let size = DEMO_SIZE
                .min((room.w - 36.0) / self.shape().x)
                .max(MIN_FIT_SIZE);
            self.demo_size = size;
            let size = (size / self.pixel).floor().max(1.0) * self.pixel;
            let cells = (inset(room, 8.0).size() / size).floor().min(self.shape());
            room = centered(room.center(), cells.max(Vec2::ONE) * size);
        }
        self.ease_within(room, dt);
    }

    fn fit_the_finger(&mut self, viewport: &Viewport) {
        let is_phone = viewport.safe.size().min_element() < PHONE_SIDE;
        // The half keeps it from being rounded down by a whole pixel.
        let pixels = (FINGER_DP * viewport.dp() / self.pixel - 0.01).ceil() + 0.5;
        let size = match is_phone && self.shape().max_element() > MAX_WHOLE_SIDE {
            true => pixels * self.pixel,
            false => 0.0,
        };
        let before = std::mem::replace(&mut self.finger_size, size);
        if let Some(framing) = self.framing.as_mut().filter(|it| it.size == before) {
            framing.size = size;
        }
    }

    fn keep_shown_in_view(&mut self) {
        let mut min = Vec2::MAX;
        let mut max = Vec2::MIN;
        for &cell in &self.shown {
            min = min.min(self.board_point(cell));
            max = max.max(self.board_point(cell));
        }
        // A finished board stays whole, unless that leaves it with no numbers.
        if !self.is_over || self.fitting_size() < MIN_TILE_SIZE {
            self.max_size = (self.room.size() / (max - min + 1.5)).min_element();
        }
        let Pose { origin, size } = self.target();
        let slack = (self.room.size() / size - (max - min + 3.0)).max(Vec2::ZERO) / 2.0;
        let middle = (min + max) / 2.0;
        let center = (self.room.center() - origin) / size;
        self.set_center(center.clamp(middle - slack, middle + slack));
    }

    fn set_center(&mut self, center: Vec2) {
        if let Some(framing) = &mut self.framing {
            framing.center = center;
        }
    }

    /// Eases to a point of the board, in cells.
    pub fn look_at(&mut self, board_point: Vec2) {
        self.is_showing = false;
        self.set_center(board_point);
    }

    pub(super) fn ease_within(&mut self, room: Rect, dt: f32) {
        self.room = room;
        if self.framing.is_none() {
            let (size, center) = match self.fitting_size() {
                _ if self.demo => (0.0, Vec2::ZERO),
                _ if self.finger_size > 0.0 => (self.finger_size, self.shape() / 2.0),
                ..MIN_FIT_SIZE => (ZOOMED_START_SIZE, self.shape() / 2.0),
                _ => (0.0, self.shape() / 2.0),
            };
            self.framing = Some(Framing {
                size,
                center,
                smooth: false,
            });
        }
        if let Some(cell) = self.focus.take().filter(|_| !self.demo) {
            self.set_center(self.board_point(cell));
        }
        if self.is_showing {
            self.keep_shown_in_view();
        }
        let target = self.target();
        let is_gentle = self.demo || self.is_over || self.watched.is_some();
        let blend = ease::damp(0.0, 1.0, if is_gentle { 7.0 } else { 22.0 }, dt);
        let Pose { origin, size } = self.pose;
        self.pose = Pose {
            origin: origin.lerp(target.origin, blend),
            size: size + (target.size - size) * blend,
        };
        let near = origin.distance(target.origin) < 0.3 && (size - target.size).abs() < 0.02;
        if std::mem::take(&mut self.should_snap) || near {
            self.pose = target;
        }
    }

    /// Columns and rows, as they lie on the screen.
    pub fn shape(&self) -> Vec2 {
        let shape = vec2(self.grid.width as f32, self.grid.height as f32);
        if self.is_rotated {
            vec2(shape.y, shape.x)
        } else {
            shape
        }
    }

    fn fitting_size(&self) -> f32 {
        (self.room.size() / self.shape())
            .min_element()
            .min(MAX_FIT_SIZE)
    }

    fn wanted_size(&self) -> f32 {
        let size = self.framing.map_or(0.0, |framing| framing.size);
        size.min(self.max_size).max(self.fitting_size())
    }

    fn target(&self) -> Pose {
        let Some(framing) = self.framing else {
            return self.pose;
        };
        let size = if self.demo {
            self.demo_size
        } else {
            self.wanted_size()
        };
        let size = if framing.smooth {
            size
        } else {
            (size / self.pixel).floor().max(1.0) * self.pixel
        };
        let slack = (self.shape() * size - self.room.size()).max(Vec2::ZERO) / 2.0;
        let off_center = ((framing.center - self.shape() / 2.0) * size).clamp(-slack, slack);
        let origin = self.room.center() - self.shape() * size / 2.0 - off_center;
        Pose {
            origin: (origin / self.pixel).round() * self.pixel,
            size,
        }
    }

    /// Puts what is under `from` under `to` at once, `zoom` times as large.
    pub fn drag(&mut self, from: Vec2, to: Vec2, zoom: f32) {
        self.reframe(from, to, zoom, true);
        self.pose = self.target();
    }

    /// Eases to `zoom` times the size, around a point.
    pub fn zoom(&mut self, around: Vec2, zoom: f32) {
        self.reframe(around, around, zoom, false);
    }

    fn reframe(&mut self, from: Vec2, to: Vec2, zoom: f32, smooth: bool) {
        let Some(mut framing) = self.framing else {
            return;
        };
        self.is_showing = false;
        let before = self.target();
        let fit = self.fitting_size();
        if zoom != 1.0 {
            let size = (self.wanted_size() * zoom).min(MAX_ZOOM_SIZE);
            self.max_size = f32::MAX;
            framing.size = if size > fit { size } else { 0.0 };
            framing.smooth = size > fit && smooth;
            self.framing = Some(framing);
        }
        let center =
            (from - before.origin) / before.size + (self.room.center() - to) / self.target().size;
        self.framing = Some(Framing { center, ..framing });
    }

    /// Pans just far enough to show the cell and those around it.
    pub fn scroll_to(&mut self, cell: Cell) {
        let Pose { origin, size } = self.target();
        let margin = ((self.room.size().min_element() / size - 0.9) / 2.0)
            .floor()
            .clamp(0.0, 2.0)
            + 0.5;
        let position = origin + self.board_point(cell) * size;
        let room = inset(self.room, margin * size);
        self.reframe(
            position,
            position.clamp(room.point(), room.point() + room.size()),
            1.0,
            false,
        );
    }

    /// Follows a pilot or a replay to each new cell, and lets the player look around in between.
    pub fn watch(&mut self, cell: Cell) {
        if self.watched.replace(cell) != Some(cell) {
            self.scroll_to(cell);
        }
    }

    /// A cell's middle, in cells from the board's top left corner on the screen.
    pub fn board_point(&self, cell: Cell) -> Vec2 {
        let (column, row) = self.grid.coords(cell);
        let (x, y) = if self.is_rotated {
            (self.grid.height - 1 - row, column)
        } else {
            (column, row)
        };
        vec2(x as f32, y as f32) + 0.5
    }

    /// The cell in a column and a row of the screen.
    pub fn cell(&self, x: usize, y: usize) -> Cell {
        if self.is_rotated {
            self.grid.cell(y, self.grid.height - 1 - x)
        } else {
            self.grid.cell(x, y)
        }
    }

    /// The cell that lies a step away on the screen, or this one at the edge.
    pub fn step_from(&self, cell: Cell, step: Vec2) -> Cell {
        let board_point = (self.board_point(cell) + step).min(self.shape() - 0.5);
        self.cell(board_point.x as usize, board_point.y as usize)
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let board_point = ((point - self.pose.origin) / self.pose.size).min(self.shape() - 0.5);
        self.visible_rect()
            .contains(point)
            .then(|| self.cell(board_point.x as usize, board_point.y as usize))
    }

    pub fn to_screen(&self, board_point: Vec2) -> Vec2 {
        self.pose.origin + board_point * self.pose.size
    }

    pub fn center_of(&self, cell: Cell) -> Vec2 {
        self.to_screen(self.board_point(cell))
    }

    /// The middles of the board's first cell and its last.
    pub fn corners(&self) -> (Vec2, Vec2) {
        let Grid { width, height } = self.grid;
        (
            self.center_of(self.grid.cell(0, 0)),
            self.center_of(self.grid.cell(width - 1, height - 1)),
        )
    }

    pub fn cell_size(&self) -> f32 {
        self.pose.size
    }

    /// The whole board, on the screen or off it.
    pub fn board_rect(&self) -> Rect {
        let origin = self.pose.origin;
        let size = self.shape() * self.pose.size;
        Rect::new(origin.x, origin.y, size.x, size.y)
    }

    /// The part of the board that is on the screen.
    pub fn visible_rect(&self) -> Rect {
        self.board_rect()
            .intersect(inset(self.room, -1.0))
            .unwrap_or_default()
    }

    pub fn tray(&self) -> Rect {
        inset(self.visible_rect(), -RIM)
    }

    /// The screen's columns and rows that show.
    pub fn visible_cells(&self) -> (Range<usize>, Range<usize>) {
        let visible = self.visible_rect();
        let first = (visible.point() - self.pose.origin) / self.pose.size;
        let end = (first + visible.size() / self.pose.size)
            .ceil()
            .min(self.shape());
        (
            first.x as usize..end.x as usize,
            first.y as usize..end.y as usize,
        )
    }

    /// Calls `draw` with each cell that shows and its middle.
    pub fn for_each_cell(&self, mut draw: impl FnMut(Cell, Vec2)) {
        let (columns, rows) = self.visible_cells();
        for y in rows {
            for x in columns.clone() {
                let point = vec2(x as f32, y as f32) + 0.5;
                draw(self.cell(x, y), self.to_screen(point));
            }
        }
    }

    /// Parameters for a sprite of one cell's size.
    pub fn sprite_at(&self, position: Vec2) -> SpriteParams {
        SpriteParams::at(position).scale(self.cell_size() / SHEET_CELL_SIZE)
    }

    pub fn can_pan(&self) -> bool {
        self.board_rect().size().cmpgt(self.room.size() + 1.0).any()
    }

    pub fn is_settled(&self) -> bool {
        self.pose == self.target()
    }

    /// Whether cells are a whole number of pixels, and will stay so.
    pub fn is_sharp(&self) -> bool {
        self.framing.is_some_and(|framing| !framing.smooth) && self.pose.size == self.target().size
    }
}
