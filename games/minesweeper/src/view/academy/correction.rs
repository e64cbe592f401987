//! The answer to a mistake: a layout in which the move fails, and a sentence.

use super::{strings, words};
use crate::board::Cell;
use crate::rules::academy::Mistake;
use crate::rules::{Cover, Minesweeper};
use crate::view::art;
use crate::view::marks::Mark;
use crate::view::palette::{DANGER, Palette};
use crate::view::renderer::BoardRenderer;
use shared::draw::{Canvas, Rect, TextStyle, WHITE, centered};
use shared::sim::math::{Vec2, vec2};
use shared::ui::{Text, Theme, ease};

/// The ticks that a ghost mine takes to appear, and by which each cell of distance delays it.
const APPEAR_TICKS: f32 = 16.0;
const SPREAD_TICKS: f32 = 4.0;
const MAX_DELAY_TICKS: f32 = 28.0;

pub struct Correction<'a> {
    mistake: &'a Mistake,
    /// One that is enough to show the move wrong.
    number: Option<Cell>,
    /// In ticks.
    age: f32,
}

impl<'a> Correction<'a> {
    /// From a mistake until the next move.
    pub fn of(game: &'a Minesweeper, age: f32) -> Option<Self> {
        let mistake = game.exercise.as_ref()?.last_mistake.as_ref()?;
        let number = game.deducer().number_that_settles(mistake.cell);
        Some(Self {
            mistake,
            number,
            age,
        })
    }

    pub fn sentence(&self) -> Text {
        match (self.mistake.always_fails, self.mistake.is_flag) {
            (false, false) => strings::COULD_BE_A_MINE,
            (false, true) => strings::COULD_BE_SAFE,
            (true, false) if self.number.is_some() => strings::NUMBER_NEEDS_IT,
            (true, true) if self.number.is_some() => strings::NUMBER_IS_FULL,
            (true, false) => strings::IS_A_MINE,
            (true, true) => strings::IS_SAFE,
        }
    }

    pub fn draw_on_the_board(&self, canvas: &mut Canvas, board: &BoardRenderer) {
        let Mistake { cell, is_flag, .. } = *self.mistake;
        for &mine in &self.mistake.mines {
            if board.game.field.cover(mine) == Cover::Hidden {
                self.draw_ghost(canvas, board, mine);
            }
        }
        let size = board.camera.cell_size();
        let area = centered(board.camera.center_of(cell), Vec2::splat(size));
        if let Some(number) = self.number {
            let area = centered(board.camera.center_of(number), area.size());
            Mark::Number.draw(canvas, board.frame.theme, area, self.age / APPEAR_TICKS);
        }
        if is_flag {
            Mark::WrongFlag.draw(canvas, board.frame.theme, area, self.age / APPEAR_TICKS);
        } else {
            canvas.round_outline(area, size * 0.22, size * 0.1, DANGER);
        }
    }

    /// It is faint and the tile shows through, since it is only where a mine could be.
    fn draw_ghost(&self, canvas: &mut Canvas, board: &BoardRenderer, mine: Cell) {
        let distance = (board.game.spec.grid).distance_squared(mine, self.mistake.cell) as f32;
        let delay = (distance.sqrt() * SPREAD_TICKS).min(MAX_DELAY_TICKS);
        let shown = (self.age - delay) / APPEAR_TICKS;
        let size = 0.85
            * if board.frame.reduced_motion {
                1.0
            } else {
                ease::pop(shown)
            };
        let opacity = if mine == self.mistake.cell { 1.0 } else { 0.6 };
        let params = board.params(board.camera.center_of(mine));
        canvas.faded(opacity * ease::out(shown), |canvas| {
            canvas.sprite(&art::FLOOR, params.tint(WHITE.with_alpha(0.6)));
            canvas.sprite(&art::MINE, params.stretch(size, size));
        });
    }

    pub fn draw_sentence(&self, canvas: &mut Canvas, theme: &Theme, area: Rect) {
        let text = self.sentence().get();
        let style = TextStyle::body(15.0).color(theme.text);
        let room = centered(area.center(), area.size() - vec2(20.0, 10.0));
        let place = words::place(canvas, text, room, style);
        let card = centered(area.center(), (place.size() + 20.0).min(area.size()));
        canvas.faded(ease::out(self.age / APPEAR_TICKS), |canvas| {
            canvas.round_rect(card, 15.0, Palette::of(theme).tray);
            canvas.round_outline(card, 15.0, 2.0, DANGER);
            canvas.paragraph(text, place, style);
        });
    }
}
