//! Draws the tray and its cells.

use super::camera::{Camera, RIM};
use super::hands::Hands;
use super::motion::Motion;
use super::palette::{DANGER, GOLD, Palette};
use super::{art, backdrop};
use crate::rules::{Cell, Cover, Minesweeper, Phase};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Rect, Sprite, SpriteParams, centered, inset, mix};
use shared::sim::math::{Vec2, progress, sin, vec2};
use shared::ui::ease;
use std::f32::consts::PI;

/// A cell's size on the sheet.
const PITCH: f32 = 64.0;
/// Below this size the board is drawn as a map, and below the next its floor is left plain.
pub const SMALLEST_TILE: f32 = 13.0;
const SMALLEST_FLOOR: f32 = 20.0;
/// The ticks that a flag takes to come to rest.
const PLANTING: f32 = 30.0;
const NUMERALS: [&Sprite; 8] = [
    &art::ONE,
    &art::TWO,
    &art::THREE,
    &art::FOUR,
    &art::FIVE,
    &art::SIX,
    &art::SEVEN,
    &art::EIGHT,
];

/// What a cell shows just now.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Tile,
    Flag,
    Number(u8),
    /// After a loss: one that was opened, one that was not, one that was flagged, and a flag on none.
    Hit,
    Mine,
    Defused,
    WrongFlag,
}

pub struct Board<'a> {
    pub game: &'a Minesweeper,
    pub frame: &'a Frame<'a>,
    pub camera: &'a Camera,
    pub palette: &'a Palette,
    pub motion: &'a Motion,
    pub hands: &'a Hands,
}

impl Board<'_> {
    /// `marks` draws over the cells.
    pub fn draw(&self, canvas: &mut Canvas, marks: &dyn Fn(&mut Canvas)) {
        let (tray, theme) = (self.camera.tray(), self.frame.theme);
        let radius = RIM + self.camera.size() * 0.2;
        backdrop::draw(canvas, self.palette, tray, radius, theme.shadow(0.5));
        canvas.placed(
            self.motion.shake.offset(self.frame.reduced_motion),
            1.0,
            |canvas| {
                canvas.round_rect(tray, radius, self.palette.tray);
                if !theme.is_light {
                    canvas.round_outline(tray, radius, 1.0, theme.button.with_alpha(0.55));
                }
                let clip = inset(
                    self.camera.window(),
                    if self.camera.can_pan() { 0.0 } else { -RIM },
                );
                canvas.clipped(clip, |canvas| {
                    if self.camera.size() < SMALLEST_TILE {
                        self.map(canvas);
                    } else {
                        self.cells(canvas);
                    }
                    if !self.frame.paused {
                        marks(canvas);
                    }
                });
                self.scroll_bars(canvas);
            },
        );
    }

    /// Calls `draw` with each cell that shows and its middle.
    pub fn each_cell(&self, mut draw: impl FnMut(Cell, Vec2)) {
        let (columns, rows) = self.camera.visible();
        for down in rows {
            for across in columns.clone() {
                let spot = vec2(across as f32, down as f32) + 0.5;
                draw(self.camera.cell(across, down), self.camera.point_of(spot));
            }
        }
    }

    /// The stamp for a sprite of one cell's size.
    pub fn params(&self, at: Vec2) -> SpriteParams {
        SpriteParams::at(at).scale(self.camera.size() / PITCH)
    }

    /// With the ticks since it began to look so.
    fn look(&self, cell: Cell) -> (Look, f32) {
        let (field, age) = (&self.game.field, self.motion.age(cell, self.frame.alpha));
        let (cover, mine) = (field.cover(cell), field.layout.is_mine(cell));
        let lost = matches!(self.game.phase, Phase::Lost { .. });
        let look = match cover {
            _ if self.frame.paused => return (Look::Tile, f32::MAX),
            Cover::Flagged if age < 0.0 && lost => return (Look::Flag, f32::MAX),
            _ if age < 0.0 => return (Look::Tile, f32::MAX),
            Cover::Open if mine => Look::Hit,
            Cover::Open => Look::Number(field.layout.number(cell)),
            Cover::Flagged if lost && mine => Look::Defused,
            Cover::Flagged if lost => Look::WrongFlag,
            Cover::Flagged => Look::Flag,
            Cover::Hidden if lost && mine => Look::Mine,
            Cover::Hidden => Look::Tile,
        };
        (look, age)
    }

    fn cells(&self, canvas: &mut Canvas) {
        let (sunk, sharp) = (self.sunk_cells(), self.camera.is_sharp());
        let hovered = self
            .hands
            .mouse
            .filter(|_| self.hands.habits.can_move && !self.frame.demo)
            .and_then(|at| self.camera.cell_at(at));
        let mut blasts = Vec::new();
        self.each_cell(|cell, at| {
            let (params, (look, age)) = (self.params(at).exact(sharp), self.look(cell));
            match look {
                Look::Number(number) => self.number(canvas, params, number, age, self.cheer(cell)),
                Look::Hit | Look::Mine => {
                    self.mine(canvas, params, look == Look::Hit, age);
                    blasts.extend((age < 40.0).then_some((cell, at, age, look == Look::Hit)));
                }
                Look::Flag
                    if age >= PLANTING && hovered != Some(cell) && self.cheer(cell) == 0.0 =>
                {
                    canvas.sprite(self.palette.flagged, params)
                }
                Look::Tile if sunk.contains(&cell) => {
                    canvas.sprite(&art::FLOOR, params.tint(self.palette.floor));
                    canvas.sprite(
                        &art::FLOOR,
                        params
                            .stretch(0.84, 0.84)
                            .tint(self.palette.cover.with_alpha(0.55)),
                    );
                }
                _ => {
                    let (size, light) = (
                        self.arrival(at),
                        if hovered == Some(cell) { 0.22 } else { 0.0 },
                    );
                    canvas.sprite(
                        self.palette.tile,
                        params
                            .stretch(size, size)
                            .flash(light + 0.5 * self.cheer(cell)),
                    );
                    self.on_a_tile(canvas, cell, at, look, age);
                }
            }
        });
        for (cell, at, age, hit) in blasts {
            self.blast(canvas, at, age, if hit { 2.6 } else { 1.1 }, cell as f32);
        }
    }

    /// Hidden cells that are held down, or that a refused chord would have touched.
    fn sunk_cells(&self) -> Vec<Cell> {
        let (refused_at, number) = self.motion.refused;
        let refused = (self.motion.since(refused_at, 0.0) < 14.0).then_some((number, true));
        match self.hands.held(self.game, self.camera).or(refused) {
            _ if self.frame.paused => Vec::new(),
            Some((number, true)) => self.game.plan.grid.around(number).into(),
            Some((cell, false)) => vec![cell],
            None => Vec::new(),
        }
    }

    /// A tile's size as a new board sweeps in from its top left.
    fn arrival(&self, at: Vec2) -> f32 {
        let (age, window) = (
            self.motion.since(self.motion.laid_at, self.frame.alpha),
            self.camera.window(),
        );
        if age > 30.0 || self.frame.paused || self.frame.covered.is_some() {
            return 1.0;
        }
        let along = (at - window.point()).element_sum() / window.size().element_sum();
        0.6 + 0.4 * ease::pop((age - along * 14.0) / 12.0)
    }

    /// Rises to 1 and falls again as a win's wave passes the cell.
    fn cheer(&self, cell: Cell) -> f32 {
        let (won_at, from) = self.motion.ending;
        let age = self.motion.since(won_at, self.frame.alpha);
        if self.game.phase != Phase::Won || age > 120.0 {
            return 0.0;
        }
        let grid = self.game.plan.grid;
        let along = (grid.apart(from, cell) as f32
            / (grid.width.pow(2) + grid.height.pow(2)) as f32)
            .sqrt();
        let t = progress(age - along * 60.0, 8.0, 36.0);
        4.0 * t * (1.0 - t) * if self.frame.reduced_motion { 0.3 } else { 1.0 }
    }

    fn number(&self, canvas: &mut Canvas, params: SpriteParams, number: u8, age: f32, cheer: f32) {
        let floor = if number == 0 {
            self.palette.empty
        } else {
            self.palette.floor
        };
        if self.camera.size() >= SMALLEST_FLOOR || cheer > 0.0 {
            canvas.sprite(
                &art::FLOOR,
                params.tint(mix(floor, self.palette.cheer, cheer)),
            );
        }
        if let Some(index) = usize::from(number).checked_sub(1) {
            let size = ease::pop(age / 11.0 + 0.25) + cheer * 0.2;
            canvas.sprite(
                NUMERALS[index],
                params
                    .stretch(size, size)
                    .tint(self.palette.numerals[index]),
            );
        }
        if age < 9.0 {
            let left = 1.0 - ease::out(age / 9.0 + 0.08);
            canvas.sprite(
                self.palette.tile,
                params
                    .stretch(0.35 + 0.65 * left, 0.35 + 0.65 * left)
                    .flash(0.25)
                    .fade(left * 1.5),
            );
        }
    }

    fn mine(&self, canvas: &mut Canvas, params: SpriteParams, hit: bool, age: f32) {
        let (ground, mine) = if hit {
            (DANGER, &art::MINE_HIT)
        } else {
            (self.palette.crater, &art::MINE)
        };
        let size = ease::pop(age / 14.0 + 0.2);
        canvas.sprite(&art::FLOOR, params.tint(ground));
        canvas.sprite(mine, params.stretch(size, size));
    }

    fn on_a_tile(&self, canvas: &mut Canvas, cell: Cell, at: Vec2, look: Look, age: f32) {
        let (size, sharp) = (self.camera.size(), self.camera.is_sharp());
        let lifted = |height: f32| self.params(at - vec2(0.0, height * size)).exact(sharp);
        let grown = ease::pop(age / 12.0);
        match look {
            // It drops in, squashes and sways.
            Look::Flag if age < PLANTING => {
                let (falling, landed) = (progress(age, 5.0, 0.0), progress(age, 5.0, PLANTING));
                let squash = sin(progress(age, 4.0, 12.0) * PI) * 0.2;
                let params = lifted(falling * falling * 0.5 - squash * 0.3)
                    .stretch(1.0 + squash, 1.0 - squash);
                canvas.sprite(
                    &art::FLAG,
                    params.rotate(sin(landed * 11.0) * 0.16 * (1.0 - landed)),
                );
            }
            Look::Flag => canvas.sprite(&art::FLAG, lifted(self.cheer(cell) * 0.2)),
            Look::Tile if age < 8.0 => canvas.sprite(
                &art::FLAG,
                lifted(age * 0.04).rotate(age * 0.06).fade(1.0 - age / 8.0),
            ),
            Look::Defused => canvas.sprite(&art::MINE_FLAGGED, lifted(0.0).stretch(grown, grown)),
            Look::WrongFlag => {
                canvas.sprite(&art::FLAG, lifted(0.0).fade(0.7));
                canvas.sprite(&art::CROSS, lifted(0.0).stretch(grown, grown));
            }
            _ => {}
        }
    }

    /// A flash, a puff and sparks, `power` cells across. `twist` makes each one differ.
    fn blast(&self, canvas: &mut Canvas, at: Vec2, age: f32, power: f32, twist: f32) {
        let (t, size) = (age / (12.0 + 10.0 * power), self.camera.size());
        let (reach, left) = (ease::out(t) * power, progress(t, 1.0, 0.25));
        if !self.frame.reduced_motion {
            let star = self.params(at).scale(power).stretch(
                0.4 + 0.8 * ease::out(t * 2.0),
                0.4 + 0.8 * ease::out(t * 2.0),
            );
            canvas.sprite(&art::BURST, star.rotate(twist).fade(progress(t, 0.6, 0.2)));
        }
        for spark in 0..(4.0 * power) as usize + 2 {
            let heading = twist + spark as f32 * 2.4;
            let spot =
                at + Vec2::from_angle(heading) * reach * size * (0.6 + 0.15 * (spark % 4) as f32);
            let color = [GOLD, DANGER, self.palette.cover][spark % 3];
            canvas.sprite(
                &art::FLOOR,
                self.params(spot)
                    .stretch(0.2 * left, 0.2 * left)
                    .rotate(heading + t * 5.0)
                    .tint(color),
            );
        }
    }

    /// From afar: a run of like cells is one strip, so that 10,000 of them stay cheap.
    fn map(&self, canvas: &mut Canvas) {
        let ((columns, rows), size) = (self.camera.visible(), self.camera.size());
        let color_of = |across, down| match self.look(self.camera.cell(across, down)).0 {
            Look::Number(_) => None,
            Look::Tile => Some(self.palette.cover),
            Look::Flag | Look::Defused | Look::WrongFlag => Some(self.frame.theme.accent),
            Look::Mine => Some(mix(self.palette.crater, DANGER, 0.4)),
            Look::Hit => Some(DANGER),
        };
        let window = self.camera.window();
        canvas.rect(window, self.palette.floor);
        for down in rows.clone() {
            let (mut start, mut color): (usize, Option<Color>) = (0, None);
            for across in columns.start..=columns.end {
                let next = columns
                    .contains(&across)
                    .then(|| color_of(across, down))
                    .flatten();
                if next != color {
                    let corner = self.camera.point_of(vec2(start as f32, down as f32));
                    color.into_iter().for_each(|color| {
                        canvas.rect(
                            Rect::new(corner.x, corner.y, (across - start) as f32 * size, size),
                            color,
                        )
                    });
                    (start, color) = (across, next);
                }
            }
        }
        let (pixel, seam) = (canvas.viewport().pixel(), self.palette.tray.with_alpha(0.6));
        let corner = |index: usize| self.camera.point_of(Vec2::splat(index as f32));
        columns.for_each(|across| {
            canvas.rect(
                Rect {
                    x: corner(across).x,
                    w: pixel,
                    ..window
                },
                seam,
            )
        });
        rows.for_each(|down| {
            canvas.rect(
                Rect {
                    y: corner(down).y,
                    h: pixel,
                    ..window
                },
                seam,
            )
        });
    }

    /// On the rim, where there is more of the board than shows.
    fn scroll_bars(&self, canvas: &mut Canvas) {
        let (board, window) = (self.camera.board(), self.camera.window());
        let share = window.size() / board.size();
        let middle = window.point() + (window.center() - board.point()) * share;
        let (length, color) = (
            window.size() * share - 16.0,
            self.frame.theme.faint.with_alpha(0.7),
        );
        let rim = window.point() + window.size() + RIM / 2.0;
        let bars = [
            (share.x, vec2(middle.x, rim.y), vec2(length.x, 3.0)),
            (share.y, vec2(rim.x, middle.y), vec2(3.0, length.y)),
        ];
        for (_, center, size) in bars
            .into_iter()
            .filter(|bar| bar.0 < 0.995 && !self.frame.demo)
        {
            canvas.round_rect(centered(center, size.max(Vec2::splat(3.0))), 1.5, color);
        }
    }
}
