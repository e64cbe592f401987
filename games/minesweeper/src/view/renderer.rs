//! Draws the tray and its cells.

use super::animations::Animations;
use super::camera::{Camera, MIN_TILE_SIZE, RIM};
use super::controller::PlayerController;
use super::meadow::Meadow;
use super::palette::{DANGER, GOLD, Palette};
use super::skins::{NUMERALS, Tiles};
use super::{art, backdrop};
use crate::board::Cell;
use crate::rules::{Cover, Minesweeper, Phase};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Rect, SpriteParams, centered, inset, mix};
use shared::sim::math::{Vec2, progress, sin, vec2};
use shared::ui::ease;
use std::f32::consts::PI;

/// With smaller cells, open ones get no background sprite.
const MIN_FLOOR_SIZE: f32 = 20.0;
/// The ticks that a flag takes to come to rest.
const FLAG_DROP_TICKS: f32 = 30.0;

/// What a cell shows just now.
#[derive(Clone, Copy, PartialEq)]
enum Appearance {
    Tile,
    Flag,
    Question,
    Number(u8),
    /// A safe cell on a card's rim, whose number is not told.
    Mute,
    /// The mine that was opened. This and the rest show only after a loss.
    Hit,
    Mine,
    FlaggedMine,
    WrongFlag,
}

pub struct BoardRenderer<'a> {
    pub game: &'a Minesweeper,
    pub frame: &'a Frame<'a>,
    pub camera: &'a Camera,
    pub palette: &'a Palette,
    pub tiles: Tiles,
    pub animations: &'a Animations,
    pub controller: &'a PlayerController,
    pub dims_satisfied: bool,
}

impl BoardRenderer<'_> {
    /// `overlays` draws over the cells.
    pub fn draw(&self, canvas: &mut Canvas, overlays: &dyn Fn(&mut Canvas)) {
        let tray = self.camera.tray();
        let theme = self.frame.theme;
        let radius = RIM + self.camera.cell_size() * 0.2;
        backdrop::draw(
            canvas,
            self.palette,
            self.tiles.color,
            tray,
            radius,
            theme.shadow(0.5),
        );
        canvas.placed(
            self.animations.shake.offset(self.frame.reduced_motion),
            1.0,
            |canvas| {
                canvas.round_rect(tray, radius, self.palette.tray);
                let visible = self.camera.visible_rect();
                let is_won = self.game.phase == Phase::Won;
                let clip = inset(visible, if self.camera.can_pan() { 0.0 } else { -RIM });
                if !is_won {
                    self.draw_rim(canvas, tray, radius, RIM - 2.0);
                }
                canvas.clipped(clip, |canvas| {
                    if self.camera.cell_size() < MIN_TILE_SIZE {
                        self.draw_flat(canvas);
                    } else {
                        self.draw_cells(canvas);
                        if is_won {
                            canvas.clipped(visible, |canvas| self.meadow().draw_ground(canvas));
                        }
                    }
                    if !self.frame.paused && !is_won {
                        overlays(canvas);
                    }
                });
                if is_won {
                    // The rim rounds the meadow's corners, and flowers lean over it.
                    self.draw_rim(canvas, tray, radius, RIM + 0.5);
                    let reach = if self.camera.can_pan() {
                        clip
                    } else {
                        canvas.viewport().area
                    };
                    canvas.clipped(reach, |canvas| self.meadow().draw_flowers(canvas));
                }
                self.draw_scroll_bars(canvas);
            },
        );
    }

    fn draw_rim(&self, canvas: &mut Canvas, tray: Rect, radius: f32, width: f32) {
        let Palette { rim, edge, .. } = *self.palette;
        canvas.round_outline(tray, radius, width, rim);
        canvas.round_outline(tray, radius, 1.0, edge);
    }

    /// Parameters for a sprite of one cell's size.
    pub fn params(&self, position: Vec2) -> SpriteParams {
        self.camera.sprite_at(position)
    }

    /// Also returns the ticks since it took on that appearance.
    fn appearance(&self, cell: Cell) -> (Appearance, f32) {
        let field = &self.game.field;
        let age = self.animations.age(cell, self.frame.alpha);
        let cover = field.cover(cell);
        let mine = field.layout.is_mine(cell);
        let lost = matches!(self.game.phase, Phase::Lost { .. });
        let appearance = match cover {
            _ if self.frame.paused => return (Appearance::Tile, f32::MAX),
            Cover::Flagged if age < 0.0 && lost => return (Appearance::Flag, f32::MAX),
            _ if age < 0.0 => return (Appearance::Tile, f32::MAX),
            Cover::Open if mine => Appearance::Hit,
            Cover::Open if field.is_mute(cell) => Appearance::Mute,
            Cover::Open => Appearance::Number(field.layout.number(cell)),
            Cover::Flagged if lost && mine => Appearance::FlaggedMine,
            Cover::Flagged if lost => Appearance::WrongFlag,
            Cover::Flagged => Appearance::Flag,
            Cover::Hidden if lost && mine => Appearance::Mine,
            Cover::Hidden if field.is_questioned(cell) => Appearance::Question,
            Cover::Hidden => Appearance::Tile,
        };
        (appearance, age)
    }

    fn draw_cells(&self, canvas: &mut Canvas) {
        let pressed = self.pressed_cells();
        let sharp = self.camera.is_sharp();
        let hovered = self
            .controller
            .mouse
            .filter(|_| self.controller.settings.can_move && !self.frame.demo)
            .and_then(|position| self.camera.cell_at(position));
        let mut explosions = Vec::new();
        self.camera.for_each_cell(|cell, position| {
            let params = self.params(position).exact(sharp);
            let (appearance, age) = self.appearance(cell);
            match appearance {
                _ if self.meadow().hides(cell) => {}
                Appearance::Number(number) => self.draw_number(canvas, params, cell, number, age),
                Appearance::Mute => {
                    canvas.sprite(&art::FLOOR, params.tint(self.palette.floor));
                    canvas.sprite(&art::MINUS, params.scale(1.4).tint(self.palette.dimmed()));
                }
                Appearance::Hit | Appearance::Mine => {
                    self.draw_mine(canvas, params, appearance == Appearance::Hit, age);
                    explosions.extend((age < 40.0).then_some((
                        cell,
                        position,
                        age,
                        appearance == Appearance::Hit,
                    )));
                }
                Appearance::Flag if age >= FLAG_DROP_TICKS && hovered != Some(cell) => {
                    canvas.sprite(self.tiles.flagged, params)
                }
                Appearance::Tile | Appearance::Question if pressed.contains(&cell) => {
                    canvas.sprite(&art::FLOOR, params.tint(self.palette.floor));
                    canvas.sprite(
                        &art::FLOOR,
                        params
                            .stretch(0.84, 0.84)
                            .tint(self.tiles.color.with_alpha(0.55)),
                    );
                }
                _ => {
                    let size = self.intro_scale(position);
                    let light = if hovered == Some(cell) { 0.22 } else { 0.0 };
                    canvas.sprite(self.tiles.plain, params.stretch(size, size).flash(light));
                    self.draw_flag(canvas, position, appearance, age);
                }
            }
        });
        for (cell, position, age, hit) in explosions {
            self.draw_explosion(
                canvas,
                position,
                age,
                if hit { 2.6 } else { 1.1 },
                cell as f32,
            );
        }
    }

    /// Hidden cells that are held down, or that a refused chord would have touched.
    fn pressed_cells(&self) -> Vec<Cell> {
        let Animations {
            refused_at,
            refused_cell,
            ..
        } = *self.animations;
        let refused =
            (self.animations.since(refused_at, 0.0) < 14.0).then_some((refused_cell, true));
        match self
            .controller
            .pressed_cell(self.game, self.camera)
            .or(refused)
        {
            _ if self.frame.paused => Vec::new(),
            Some((cell, true)) => [&self.game.spec.grid.neighbours(cell)[..], &[cell]].concat(),
            Some((cell, false)) => vec![cell],
            None => Vec::new(),
        }
    }

    /// A tile's scale while a new board sweeps in from the top left.
    fn intro_scale(&self, position: Vec2) -> f32 {
        let age = self
            .animations
            .since(self.animations.intro_at, self.frame.alpha);
        let visible = self.camera.visible_rect();
        if age > 30.0 || self.frame.paused || self.frame.covered.is_some() {
            return 1.0;
        }
        let along = (position - visible.point()).element_sum() / visible.size().element_sum();
        0.6 + 0.4 * ease::pop((age - along * 14.0) / 12.0)
    }

    fn meadow(&self) -> Meadow<'_> {
        Meadow {
            game: self.game,
            frame: self.frame,
            camera: self.camera,
            tiles: self.tiles,
            animations: self.animations,
        }
    }

    /// It goes by the flags alone, so it gives no hint.
    fn is_dimmed(&self, cell: Cell, number: u8) -> bool {
        let flags = || self.game.field.neighbours(cell, Cover::Flagged).count();
        self.dims_satisfied && flags() == usize::from(number)
    }

    fn draw_number(
        &self,
        canvas: &mut Canvas,
        params: SpriteParams,
        cell: Cell,
        number: u8,
        age: f32,
    ) {
        let floor = if number == 0 {
            self.palette.empty
        } else {
            self.palette.floor
        };
        if self.camera.cell_size() >= MIN_FLOOR_SIZE {
            canvas.sprite(&art::FLOOR, params.tint(floor));
        }
        if let Some(index) = usize::from(number).checked_sub(1) {
            let (scale, color) = match self.is_dimmed(cell, number) {
                true => (0.8, self.palette.dimmed()),
                false => (1.0, self.palette.numerals[index]),
            };
            let size = ease::pop(age / 11.0 + 0.25) * scale;
            canvas.sprite(NUMERALS[index], params.stretch(size, size).tint(color));
        }
        if age < 9.0 {
            let left = 1.0 - ease::out(age / 9.0 + 0.08);
            canvas.sprite(
                self.tiles.plain,
                params
                    .stretch(0.35 + 0.65 * left, 0.35 + 0.65 * left)
                    .flash(0.25)
                    .fade(left * 1.5),
            );
        }
    }

    fn draw_mine(&self, canvas: &mut Canvas, params: SpriteParams, hit: bool, age: f32) {
        let (ground, mine) = if hit {
            (DANGER, &art::MINE_HIT)
        } else {
            (self.palette.crater, &art::MINE)
        };
        let size = ease::pop(age / 14.0 + 0.2);
        canvas.sprite(&art::FLOOR, params.tint(ground));
        canvas.sprite(mine, params.stretch(size, size));
    }

    fn draw_flag(&self, canvas: &mut Canvas, position: Vec2, appearance: Appearance, age: f32) {
        let size = self.camera.cell_size();
        let sharp = self.camera.is_sharp();
        let lifted = |height: f32| {
            self.params(position - vec2(0.0, height * size))
                .exact(sharp)
        };
        let grown = ease::pop(age / 12.0);
        match appearance {
            // It drops in, squashes and sways.
            Appearance::Flag if age < FLAG_DROP_TICKS => {
                let falling = progress(age, 5.0, 0.0);
                let landed = progress(age, 5.0, FLAG_DROP_TICKS);
                let squash = sin(progress(age, 4.0, 12.0) * PI) * 0.2;
                let params = lifted(falling * falling * 0.5 - squash * 0.3)
                    .stretch(1.0 + squash, 1.0 - squash);
                canvas.sprite(
                    &art::FLAG,
                    params.rotate(sin(landed * 11.0) * 0.16 * (1.0 - landed)),
                );
            }
            Appearance::Flag => canvas.sprite(&art::FLAG, lifted(0.0)),
            Appearance::Question => {
                let grown = ease::pop(age / 12.0 + 0.3);
                canvas.sprite(&art::QUESTION, lifted(0.0).stretch(grown, grown))
            }
            Appearance::Tile if age < 8.0 => canvas.sprite(
                &art::FLAG,
                lifted(age * 0.04).rotate(age * 0.06).fade(1.0 - age / 8.0),
            ),
            Appearance::FlaggedMine => {
                canvas.sprite(&art::MINE_FLAGGED, lifted(0.0).stretch(grown, grown))
            }
            Appearance::WrongFlag => {
                canvas.sprite(&art::FLAG, lifted(0.0).fade(0.7));
                canvas.sprite(&art::CROSS, lifted(0.0).stretch(grown, grown));
            }
            _ => {}
        }
    }

    /// A flash and sparks, `power` cells across. `seed_angle` makes each one differ.
    fn draw_explosion(
        &self,
        canvas: &mut Canvas,
        position: Vec2,
        age: f32,
        power: f32,
        seed_angle: f32,
    ) {
        let t = age / (12.0 + 10.0 * power);
        let size = self.camera.cell_size();
        let reach = ease::out(t) * power;
        let left = progress(t, 1.0, 0.25);
        if !self.frame.reduced_motion {
            let star = self.params(position).scale(power).stretch(
                0.4 + 0.8 * ease::out(t * 2.0),
                0.4 + 0.8 * ease::out(t * 2.0),
            );
            canvas.sprite(
                &art::BURST,
                star.rotate(seed_angle).fade(progress(t, 0.6, 0.2)),
            );
        }
        for spark in 0..(4.0 * power) as usize + 2 {
            let heading = seed_angle + spark as f32 * 2.4;
            let point = position
                + Vec2::from_angle(heading) * reach * size * (0.6 + 0.15 * (spark % 4) as f32);
            let color = [GOLD, DANGER, self.tiles.color][spark % 3];
            canvas.sprite(
                &art::FLOOR,
                self.params(point)
                    .stretch(0.2 * left, 0.2 * left)
                    .rotate(heading + t * 5.0)
                    .tint(color),
            );
        }
    }

    /// A cell's colour where it is too small for a picture. An open one has none.
    pub fn flat_color(&self, cell: Cell) -> Option<Color> {
        Some(match self.appearance(cell).0 {
            _ if self.meadow().bloom(cell) > 0.0 => self.meadow().flat_color(cell),
            Appearance::Number(_) | Appearance::Mute => return None,
            Appearance::Tile | Appearance::Question => self.tiles.color,
            Appearance::Flag | Appearance::FlaggedMine | Appearance::WrongFlag => {
                self.frame.theme.accent
            }
            Appearance::Mine => mix(self.palette.crater, DANGER, 0.4),
            Appearance::Hit => DANGER,
        })
    }

    /// Draws each run of like cells as one rectangle, so that 10,000 cells stay cheap.
    fn draw_flat(&self, canvas: &mut Canvas) {
        let (columns, rows) = self.camera.visible_cells();
        let size = self.camera.cell_size();
        let visible = self.camera.visible_rect();
        canvas.rect(visible, self.palette.floor);
        for y in rows.clone() {
            let mut start = 0;
            let mut color: Option<Color> = None;
            for x in columns.start..=columns.end {
                let next = columns
                    .contains(&x)
                    .then(|| self.flat_color(self.camera.cell(x, y)))
                    .flatten();
                if next != color {
                    let corner = self.camera.to_screen(vec2(start as f32, y as f32));
                    color.into_iter().for_each(|color| {
                        canvas.rect(
                            Rect::new(corner.x, corner.y, (x - start) as f32 * size, size),
                            color,
                        )
                    });
                    start = x;
                    color = next;
                }
            }
        }
        if self.game.phase == Phase::Won {
            return;
        }
        let pixel = canvas.viewport().pixel();
        let seam = self.palette.tray.with_alpha(0.6);
        let corner = |index: usize| self.camera.to_screen(Vec2::splat(index as f32));
        columns.for_each(|x| {
            canvas.rect(
                Rect {
                    x: corner(x).x,
                    w: pixel,
                    ..visible
                },
                seam,
            )
        });
        rows.for_each(|y| {
            canvas.rect(
                Rect {
                    y: corner(y).y,
                    h: pixel,
                    ..visible
                },
                seam,
            )
        });
    }

    /// Above a finger that has slid and come to rest, what lifting it will do.
    pub fn draw_slide(&self, canvas: &mut Canvas) {
        let Some(cell) = self.controller.slid_to(self.game, self.camera) else {
            return;
        };
        let above = self.camera.center_of(cell) - vec2(0.0, 58.0);
        let icon = match self.controller.settings.flagging {
            true => &art::FLAG,
            false => &art::SPADE,
        };
        canvas.disc(above, 25.0, self.frame.theme.accent);
        canvas.disc(above, 22.0, self.palette.tray);
        canvas.icon(icon, above, 32.0);
    }

    /// Drawn on the tray's rim, when only part of the board is visible.
    fn draw_scroll_bars(&self, canvas: &mut Canvas) {
        let board = self.camera.board_rect();
        let visible = self.camera.visible_rect();
        let share = visible.size() / board.size();
        let middle = visible.point() + (visible.center() - board.point()) * share;
        let length = visible.size() * share - 16.0;
        let color = self.frame.theme.text.with_alpha(0.55);
        let rim = visible.point() + visible.size() + RIM / 2.0 + 1.0;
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
