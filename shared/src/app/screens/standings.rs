//! The table of a leaderboard's page.

use super::parts::{empty, score_text};
use crate::app::strings;
use crate::art;
use crate::draw::{Align, Color, Rect, SpriteParams, TextStyle, WHITE, centered, mix};
use crate::online::BoardReader;
use crate::protocol::Row;
use crate::sim::math::{Vec2, vec2};
use crate::sim::{Mode, Ranking};
use crate::ui::{Button, Id, Ui};

pub const HEADINGS_HEIGHT: f32 = 22.0;
const MEDALS: [u32; 3] = [0xffc933, 0xcfd8e6, 0xe59a5c];

pub struct Standings<'a> {
    pub reader: &'a BoardReader,
    pub mode: &'a Mode,
    pub can_race: bool,
}

/// The right edges of a row's parts.
struct Columns {
    score: f32,
    figure: f32,
    end: f32,
}

impl Standings<'_> {
    /// Returns the run whose row was pressed, and whether it is to be raced.
    pub fn draw(
        &self,
        ui: &mut Ui,
        area: Rect,
        slots: usize,
        is_waiting: bool,
    ) -> Option<(u64, bool)> {
        let step = (area.h - HEADINGS_HEIGHT - 2.0) / slots as f32;
        let slot = |index: usize| Rect {
            y: area.y + HEADINGS_HEIGHT + step * index as f32,
            h: step - 4.0,
            ..area
        };
        let own = slot(slots - 1).offset(vec2(0.0, 6.0));
        let error = self.reader.error.as_ref();
        let error = error.map(strings::request_error);
        let waiting = is_waiting.then(|| strings::WILL_BE_SENT.get());
        let Some(page) = self.reader.page.as_ref().filter(|page| page.players > 0) else {
            let (icon, text) = match (&error, &self.reader.page) {
                (Some(error), _) => (&art::WARNING, error.as_str()),
                (None, None) => (&art::GLOBE, strings::LOADING.get()),
                (None, Some(_)) => (&art::TROPHY, strings::NO_RECORDS.get()),
            };
            empty(ui, area, icon, text);
            note(ui, own, waiting.unwrap_or_default());
            return None;
        };

        self.headings(ui, area);
        let own_run = page.you.as_ref().map(|row| row.run);
        let mut pressed = None;
        for index in 0..slots - 1 {
            match page.entries.get(index) {
                Some(row) => {
                    let ids = [("row", index), ("race", index)].map(Id::from);
                    let is_own = own_run == Some(row.run);
                    pressed = self.draw_row(ui, slot(index), ids, row, is_own).or(pressed);
                }
                None => ui
                    .canvas
                    .round_rect(slot(index), 12.0, ui.theme.row_color(0.025)),
            }
        }
        match (&page.you, error.as_deref().or(waiting)) {
            (Some(_), None) if page.entries.iter().any(|row| own_run == Some(row.run)) => {
                note(ui, own, strings::PICK_A_ROW.get())
            }
            (Some(row), None) => {
                let ids = ["own-row", "own-race"].map(Id::from);
                pressed = self.draw_row(ui, own, ids, row, true).or(pressed);
            }
            (_, text) => note(ui, own, text.unwrap_or(strings::NOT_ON_BOARD.get())),
        }
        pressed
    }

    fn draw_row(
        &self,
        ui: &mut Ui,
        mut area: Rect,
        [watch, race]: [Id; 2],
        row: &Row,
        is_own: bool,
    ) -> Option<(u64, bool)> {
        let Columns { score, figure, end } = self.columns(area);
        let beside = Rect {
            x: end + 4.0,
            w: area.right() - end - 4.0,
            ..area
        };
        let theme = ui.theme;
        area.w = end - area.x;
        let watched = ui.blank_row(area, watch);
        let at = |x: f32| vec2(x, area.center().y);
        if is_own {
            ui.canvas
                .round_rect(area, 12.0, theme.accent.with_alpha(0.18));
            ui.canvas.round_outline(area, 12.0, 2.0, theme.accent);
        }
        rank(ui, at(area.x + 24.0), row.rank);

        let left = area.x + 48.0;
        let is_named = row.alias.is_some() || is_own;
        let color = if is_named { theme.text } else { theme.faint };
        let style = TextStyle::display(18.0).align(Align::Right);
        let points = score_text(row.score, self.mode.ranking);
        let points_style = style.color(theme.emphasis).fit(90.0);
        let room = score - ui.canvas.text_width(&points, points_style) - left - 8.0;
        let alias = row.alias.as_deref().unwrap_or(strings::ANONYMOUS.get());
        // The row's frame says the same, where the word would make the name too small to read.
        let is_legible = |name: &String| ui.canvas.text_width(name, style) * 0.7 < room;
        let name = is_own.then(|| strings::YOU.with(alias)).filter(is_legible);
        ui.canvas.text(
            name.as_deref().unwrap_or(alias),
            at(left),
            style.align(Align::Left).color(color).fit(room),
        );
        ui.canvas.text(&points, at(score), points_style);
        if self.mode.column.is_some() {
            let small = TextStyle::body(15.0).color(theme.text).align(Align::Right);
            ui.canvas
                .text(&row.column.to_string(), at(figure), small.fit(42.0));
        }

        let is_coming = self.reader.fetching() == Some(row.run);
        let (icon, turn) = if is_coming {
            (&art::RESTART, ui.age * 8.0)
        } else {
            (&art::WATCH, 0.0)
        };
        let params = SpriteParams::at(at(end - 19.0))
            .scale(0.8)
            .tint(theme.faint);
        ui.canvas.sprite(icon, params.rotate(turn));
        let raced = self.can_race && ui.button(beside, Button::new(race, "").icon(&art::GHOST));
        (watched || raced).then_some((row.run, raced))
    }

    fn columns(&self, area: Rect) -> Columns {
        let end = area.right() - if self.can_race { 46.0 } else { 0.0 };
        let width = self
            .mode
            .column
            .map_or(0.0, |_| (area.w * 0.17 - 12.0).max(44.0));
        Columns {
            score: end - 40.0 - width,
            figure: end - 40.0,
            end,
        }
    }

    fn headings(&self, ui: &mut Ui, area: Rect) {
        let Columns { score, figure, .. } = self.columns(area);
        let score_heading = match self.mode.ranking {
            Ranking::HighestScore | Ranking::Unranked => strings::SCORE,
            Ranking::FastestWin => strings::TIME,
        };
        for (name, x, align, room) in [
            (Some(strings::ALIAS), area.x + 48.0, Align::Left, 80.0),
            (Some(score_heading), score, Align::Right, 80.0),
            (
                self.mode.column.map(|column| column.1),
                figure,
                Align::Right,
                figure - score - 6.0,
            ),
            (
                self.can_race.then_some(strings::RACE),
                area.right() - 6.0,
                Align::Right,
                60.0,
            ),
        ] {
            let style = TextStyle::body(13.0).color(ui.theme.faint).align(align);
            let text = name.map_or("", |name| name.get());
            ui.canvas.text(text, vec2(x, area.y + 9.0), style.fit(room));
        }
    }
}

fn rank(ui: &mut Ui, at: Vec2, rank: u64) {
    let medal = MEDALS.iter().zip(1..).find(|medal| medal.1 == rank);
    let mut color = ui.theme.faint;
    if let Some((&metal, _)) = medal {
        let metal = Color::from_hex(metal);
        let face = centered(at, Vec2::splat(26.0));
        ui.canvas
            .round_rect(face, 13.0, (mix(metal, WHITE, 0.45), metal));
        color = ui.theme.ink;
    }
    let style = TextStyle::display(16.0).color(color).fit(40.0);
    ui.canvas.text(&rank.to_string(), at, style);
}

fn note(ui: &mut Ui, area: Rect, text: &str) {
    let style = TextStyle::body(14.0)
        .color(ui.theme.faint)
        .fit(area.w - 20.0);
    ui.canvas.text(text, area.center() - vec2(0.0, 4.0), style);
}
