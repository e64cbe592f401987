//! Draws a lesson's example, in the lesson and on the map.

use super::examples::*;
use crate::board::Cell;
use crate::rules::{Cover, Minefield};
use crate::view::art;
use crate::view::camera::SHEET_CELL_SIZE;
use crate::view::marks::{self, Mark};
use crate::view::palette::Palette;
use crate::view::skins::NUMERALS;
use shared::draw::{Canvas, Rect, SpriteParams, TextStyle, centered, inset};
use shared::sim::math::{Vec2, progress, vec2};
use shared::ui::{Theme, ease};
use std::ops::Range;

const MAX_CELL_SIZE: f32 = 68.0;
/// The tray's rim, in cells.
const RIM: f32 = 0.12;
/// In seconds from a beat's start: the rings come first, then the groups, then what they prove.
const GROUPS_AT: f32 = 0.35;
const VERDICTS_AT: f32 = 0.8;
const ARRIVAL: f32 = 0.35;
/// Each column's marks come this much later than the last one's.
const STAGGER: f32 = 0.06;

pub struct LittleBoard<'a> {
    pub field: &'a Minefield,
    /// The part of the field that is drawn.
    pub columns: Range<usize>,
    pub rows: usize,
    pub theme: &'a Theme,
    /// A [beat's](Beat::marks), and those that were there before it, which make no entrance.
    pub marks: &'a str,
    pub marks_before: &'a str,
    /// Of the beat, in seconds.
    pub age: f32,
    /// It is too small for rings and counts.
    pub is_thumbnail: bool,
}

impl LittleBoard<'_> {
    /// Returns the tray's place, which is in the middle of `room`.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) -> Rect {
        let grid = self.field.grid();
        let shape = vec2(self.columns.len() as f32, self.rows as f32);
        let size = (room.size() / (shape + 2.0 * RIM)).min_element();
        let size = size.min(MAX_CELL_SIZE);
        let board = centered(room.center(), shape * size);
        let tray = inset(board, -RIM * size);
        canvas.round_rect(tray, size * 0.3, Palette::of(self.theme).tray);
        canvas.round_outline(tray, size * 0.3, 1.0, self.theme.text.with_alpha(0.15));

        let mut groups = [STRIPED, DOTTED].map(|mark| (mark, Vec::new(), 0, 1.0));
        for row in 0..self.rows {
            for column in self.columns.clone() {
                let place = vec2((column - self.columns.start) as f32, row as f32);
                let area = centered(board.point() + (place + 0.5) * size, Vec2::splat(size));
                let cell = grid.cell(column, row);
                let index = row * (grid.width + 1) + column;
                let mark = self.marks.as_bytes()[index];
                let shown = self.shown(index, column);
                self.draw_cell(canvas, cell, area, mark, shown);
                for (_, areas, mines, least_shown) in groups.iter_mut().filter(|it| it.0 == mark) {
                    areas.push(area);
                    *mines += usize::from(self.field.layout.is_mine(cell));
                    *least_shown = shown.min(*least_shown);
                }
            }
        }
        for (_, areas, mines, shown) in groups.iter().filter(|_| !self.is_thumbnail) {
            canvas.faded(*shown, |canvas| {
                marks::draw_count(canvas, self.theme, areas, &mines.to_string());
            });
        }
        tray
    }

    /// How far the mark at this index has arrived, from 0 to 1.
    fn shown(&self, index: usize, column: usize) -> f32 {
        let mark = self.marks.as_bytes()[index];
        let start = match mark {
            _ if self.marks_before.as_bytes().get(index) == Some(&mark) => return 1.0,
            LIT | FLAGGED => 0.0,
            SAFE | FLAG => VERDICTS_AT,
            _ => GROUPS_AT,
        };
        progress(self.age - STAGGER * column as f32, start, start + ARRIVAL)
    }

    fn draw_cell(&self, canvas: &mut Canvas, cell: Cell, area: Rect, mark: u8, shown: f32) {
        let params = SpriteParams::at(area.center()).scale(area.w / SHEET_CELL_SIZE);
        let (tile, flagged) = match self.theme.is_light {
            true => (&art::TILE_LIGHT, &art::FLAGGED_LIGHT),
            false => (&art::TILE_DARK, &art::FLAGGED_DARK),
        };
        let cover = self.field.cover(cell);
        if cover == Cover::Open || mark == OPENED {
            self.draw_number(canvas, cell, area, mark, shown);
        }
        match (cover, mark) {
            (Cover::Open, _) => {}
            (Cover::Flagged, _) | (_, FLAGGED) => canvas.sprite(flagged, params),
            (_, FLAG) if self.is_thumbnail => canvas.sprite(flagged, params),
            (_, OPENED) => {
                let left = 1.0 - ease::out(shown);
                canvas.sprite(tile, params.stretch(left, left).fade(left));
            }
            _ => canvas.sprite(tile, params),
        }
        let mark = match mark {
            LIT | REDUCED | FLAG if self.is_thumbnail => return,
            LIT => Mark::Number,
            REDUCED => return Mark::Number.draw(canvas, self.theme, area, 1.0),
            STRIPED => Mark::Striped,
            DOTTED => Mark::Dotted,
            SAFE => Mark::Safe,
            FLAG => Mark::Flag,
            OUTLINED => {
                let color = self.theme.emphasis.with_alpha(shown);
                return canvas.round_outline(inset(area, 1.0), area.w * 0.2, 3.0, color);
            }
            _ => return,
        };
        mark.draw(canvas, self.theme, area, shown);
    }

    fn draw_number(&self, canvas: &mut Canvas, cell: Cell, area: Rect, mark: u8, shown: f32) {
        let palette = Palette::of(self.theme);
        let params = SpriteParams::at(area.center()).scale(area.w / SHEET_CELL_SIZE);
        canvas.sprite(&art::FLOOR, params.tint(palette.floor));
        let mut numeral = |number: usize, params: SpriteParams, opacity| {
            if let Some(index) = number.checked_sub(1) {
                let params = params.tint(palette.numerals[index]);
                canvas.sprite(NUMERALS[index], params.fade(opacity));
            }
        };
        let number = usize::from(self.field.layout.number(cell));
        if mark != REDUCED || self.is_thumbnail {
            // The numbers that a beat does not use stand back.
            let is_aside = mark == b'.' && self.marks.contains(['o', 'r']);
            return numeral(number, params, if is_aside { 0.35 } else { 1.0 });
        }
        // The old number gives way to what is left of it, and the sum stays under that.
        let moved = ease::out(shown);
        numeral(number, params, 1.0 - moved);
        let flags = self.field.neighbours(cell, Cover::Flagged).count();
        let above = SpriteParams::at(area.center() - vec2(0.0, area.h * 0.12));
        let scale = area.w / SHEET_CELL_SIZE * 0.72 * ease::pop(shown);
        numeral(number - flags, above.scale(scale), moved);
        let style = TextStyle::display(area.h * 0.26).color(self.theme.text.with_alpha(moved));
        let below = area.center() + vec2(0.0, area.h * 0.27);
        canvas.text(&format!("{number} - {flags}"), below, style);
    }
}
