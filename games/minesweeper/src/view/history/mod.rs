//! The history of a board: three plots of its latest games, and what each term means.

mod chart;
mod terms;
#[cfg(test)]
mod tests;

use super::art;
use super::strings::history as words;
use chart::CHARTS;
use shared::app::{BoardHistory, Command, Game, HistoryPage, Screen, ScreenContext};
use shared::draw::{Rect, Sprite, SpriteParams, TextStyle, inset};
use shared::sim::math::vec2;
use shared::ui::layout::{cut_bottom, cut_left, cut_top, grid};
use shared::ui::{Text, Ui};
use terms::{SHOWN_GAMES, Series, Term};

const REVEAL_SECONDS: f32 = 0.7;
/// A lower plot leaves its level axis to the last one, which they all share.
const ROOMY_CHART: f32 = 130.0;
const LOW_NOTE: f32 = 72.0;
const NOTE_LINES: f32 = 6.0;

pub const fn page<G: Game>() -> HistoryPage<G> {
    HistoryPage {
        label: words::HISTORY,
        icon: &art::PLOT,
        figure_notes: [
            words::PLAYED_NOTE,
            words::ALL_TIME_NOTE,
            words::STREAK_NOTE,
            words::STREAK_NOTE,
        ],
        open: |board| Box::new(History::new(board)),
    }
}

struct History {
    board_name: String,
    span: String,
    columns: usize,
    series: [Series; 3],
    tiles: [Tile; 3],
    face: &'static Sprite,
    /// What the face says until a term is asked about.
    remark: String,
    /// The id and the note of that term.
    asked: Option<(&'static str, Text)>,
}

/// A term that is one figure.
struct Tile {
    id: &'static str,
    name: Text,
    note: Text,
    value: String,
}

impl History {
    fn new(board: BoardHistory) -> Self {
        let games = board.games;
        let shown = &games[games.len().saturating_sub(SHOWN_GAMES)..];
        let series = CHARTS.map(|chart| Series::new(chart.term, games));
        let tile = |term: &Term| Tile {
            id: term.id,
            name: term.name,
            note: term.note,
            value: Series::new(term, games)
                .mean()
                .map_or("-".into(), term.label),
        };
        let streak = Tile {
            id: "streak",
            name: words::STREAK,
            note: words::STREAK_NOTE,
            value: board.streak.to_string(),
        };
        let [times, ..] = &series;
        let remark = match times.fall() {
            Some(percent) => words::FASTER.with(percent),
            None if board.earlier_games > 0 && games.len() < SHOWN_GAMES => {
                words::EARLIER_GAMES.with(board.earlier_games)
            }
            None if games.is_empty() => words::FIRST_GAME.get().into(),
            None if shown.iter().any(|game| game.assisted) => words::RINGS.get().into(),
            None => words::ASK.get().into(),
        };
        Self {
            board_name: board.name,
            span: match shown {
                [] => words::NO_GAMES.get().into(),
                [only] => words::ONE_GAME.with_each(&[&1, &only.day]),
                [first, ..] => words::LAST_GAMES.with_each(&[&shown.len(), &first.day]),
            },
            columns: shown.len(),
            face: match times.fall() {
                Some(_) => &art::FACE_WON,
                None if games.is_empty() => &art::FACE_ASLEEP,
                None => &art::FACE_CALM,
            },
            series,
            tiles: [tile(&terms::THREE_BV), tile(&terms::EFFICIENCY), streak],
            remark,
            asked: None,
        }
    }

    /// A second press takes the question back.
    fn card(&mut self, ui: &mut Ui, area: Rect, id: &'static str, note: Text) {
        let is_asked = self.asked.is_some_and(|asked| asked.0 == id);
        if ui.blank_row(area, id.into()) {
            self.asked = (!is_asked).then_some((id, note));
        }
        if is_asked {
            ui.canvas.round_outline(area, 12.0, 2.0, ui.theme.accent);
        }
    }

    fn draw_charts(&mut self, ui: &mut Ui, area: Rect, shown: f32) {
        for (index, cell) in grid(area, CHARTS.len(), 1, area.h).enumerate() {
            let chart = &CHARTS[index];
            self.card(ui, cell, chart.term.id, chart.term.note);
            let series = &self.series[index];
            if let Some(room) = chart.draw_frame(ui.canvas, ui.theme, cell, series) {
                let has_axis = cell.h > ROOMY_CHART || index + 1 == CHARTS.len();
                let plot = chart.plot(series, self.columns, has_axis);
                plot.draw(ui.canvas, ui.theme, room, shown);
            }
        }
    }

    fn draw_tiles(&mut self, ui: &mut Ui, area: Rect) {
        let count = self.tiles.len();
        for (index, cell) in grid(area, count, count, area.h).enumerate() {
            let Tile { id, name, note, .. } = self.tiles[index];
            self.card(ui, cell, id, note);
            let style = TextStyle::display(20.0).color(ui.theme.text);
            let at = cell.center() - vec2(0.0, 7.0);
            (ui.canvas).text(&self.tiles[index].value, at, style.fit(cell.w - 30.0));
            let style = TextStyle::body(12.0).color(ui.theme.faint);
            (ui.canvas).text(name.get(), at + vec2(0.0, 20.0), style);
            chart::question_mark(ui.canvas, ui.theme, vec2(cell.right() - 8.0, cell.y + 8.0));
        }
    }

    /// The face stands beside its words in a low card, and otherwise over them.
    fn draw_note(&self, ui: &mut Ui, area: Rect) {
        let Ui { canvas, theme, .. } = ui;
        canvas.round_rect(area, 12.0, theme.button.with_alpha(0.4));
        let text = self.asked.map_or(&*self.remark, |asked| asked.1.get());
        let size = (area.h * 0.07).clamp(14.0, 17.0);
        let style = TextStyle::body(size).color(theme.text);
        let mut room = inset(area, size - 6.0);
        let mut side = 40.0;
        let face = if area.h > LOW_NOTE {
            side = room.h * 0.3;
            // The same for any words, so that the face keeps its place.
            let spare = (room.h - side - NOTE_LINES * size * 1.3).max(0.0);
            room.y += spare / 2.0;
            room.h -= spare;
            cut_top(&mut room, side)
        } else {
            room = inset(area, 6.0);
            cut_left(&mut room, side)
        };
        let params = SpriteParams::at(face.center()).scale(side / 64.0);
        canvas.sprite(&art::FACE, params);
        canvas.sprite(self.asked.map_or(self.face, |_| &art::FACE_CALM), params);
        let spare = (room.h - canvas.paragraph_height(text, room.w, style)).max(0.0);
        canvas.paragraph(text, room.offset(vec2(0.0, spare / 2.0)), style);
    }
}

impl<G: Game> Screen<G> for History {
    fn name(&self) -> &'static str {
        "history"
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let is_wide = ui.canvas.viewport().is_wide();
        let mut area = ui.panel(match is_wide {
            true => vec2(900.0, 540.0),
            false => vec2(480.0, 820.0),
        });
        let side_width = (area.w * 0.3).max(220.0);
        let mut side = if is_wide {
            cut_left(&mut area, side_width)
        } else {
            area
        };
        let back = ui.header(&mut side, words::HISTORY);
        let titles = cut_top(&mut side, 24.0);
        let at = vec2(titles.center().x, titles.y + 2.0);
        let style = TextStyle::display(16.0).color(ui.theme.emphasis);
        ui.canvas.text(&self.board_name, at, style.fit(titles.w));
        let style = TextStyle::body(12.0).color(ui.theme.faint);
        (ui.canvas).text(&self.span, at + vec2(0.0, 18.0), style.fit(titles.w));
        let (charts, legend, tiles, note);
        if is_wide {
            legend = cut_bottom(&mut area, 10.0);
            tiles = cut_top(&mut side, 52.0);
            (charts, note) = (area, side);
        } else {
            note = cut_bottom(&mut side, LOW_NOTE);
            tiles = cut_bottom(&mut side, 48.0);
            legend = cut_bottom(&mut side, 10.0);
            charts = side;
        }
        let shown = match cx.reduced_motion() {
            true => 1.0,
            false => ui.age / REVEAL_SECONDS,
        };
        self.draw_charts(ui, charts, shown);
        chart::draw_legend(ui.canvas, ui.theme, legend);
        self.draw_tiles(ui, tiles);
        self.draw_note(ui, note);
        back.then_some(Command::Pop)
    }
}
