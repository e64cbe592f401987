//! The records of this device, and the way to their replays.

use super::file_list::FileKind;
use super::history;
use super::parts::{self, empty, score_text};
use crate::app::session::{Choice, Request, Selection};
use crate::app::{Command, Game, ScreenContext, strings};
use crate::art;
use crate::draw::{Align, Rect, SpriteParams, TextStyle};
use crate::sim::math::vec2;
use crate::sim::{BoardId, Day, Ranking};
use crate::store::{Board, Entry, ReplayKind};
use crate::ui::layout::{cut_bottom, cut_right, cut_top, halves};
use crate::ui::{Button, Text, Ui, hud};

const ROWS: usize = 10;
const TALLEST_ROW: f32 = 32.0;
const HEADINGS_HEIGHT: f32 = 20.0;
const FIGURES_HEIGHT: f32 = 50.0;
/// With less room than this, a wide screen has its figures beside the table and not over it.
const ROOMY_HEIGHT: f32 = 320.0;

/// What the figures over the table add to the panel.
pub fn extra_height<G: Game>(selection: Selection, cx: &ScreenContext<G>) -> f32 {
    match selection.mode.ranking {
        Ranking::FastestWin => 104.0,
        _ => 60.0 * f32::from(!G::personal_bests(cx.personal_bests()).is_empty()),
    }
}

pub fn draw<G: Game>(
    ui: &mut Ui,
    mut area: Rect,
    id: BoardId,
    cx: &mut ScreenContext<G>,
) -> Option<Command<G>> {
    let choice = Choice::of(id);
    let records = &cx.saves.records;
    let board = match choice {
        Choice::Mode(_) => records.board(id).cloned().unwrap_or_default(),
        Choice::Daily => records.dailies(id),
    };
    let (best, last, mut open);
    let mut history = None;
    let mut beside = None;
    if ui.canvas.viewport().is_wide() {
        let mut column = cut_right(&mut area, 190.0);
        if area.h < ROOMY_HEIGHT {
            let height = (area.h * 0.2).min(48.0);
            let buttons = cut_bottom(&mut column, 3.0 * height + 12.0);
            [best, last, open] = [0.0, 1.0, 2.0].map(|index| Rect {
                y: buttons.y + index * (height + 6.0),
                h: height,
                ..buttons
            });
            beside = Some(column);
        } else {
            best = cut_top(&mut column, 48.0);
            last = cut_top(&mut column, 48.0);
            open = cut_bottom(&mut column, 48.0);
        }
    } else {
        open = cut_bottom(&mut area, 48.0);
        (best, last) = halves(cut_bottom(&mut area, 48.0));
        history = history::button(ui, &mut open, last.w, id, cx);
    }
    if cx.session.launcher.is_custom(choice) {
        empty(ui, area, &art::TROPHY, strings::NO_CUSTOM_RECORDS.get());
    } else {
        let mut figures = match id.ranking() {
            // A level has no losses: a try that is given up is part of going for a time.
            Ranking::FastestWin if G::CAMPAIGN.is_some_and(|it| it.mode == id.mode) => vec![
                (strings::TRIES.get().into(), board.plays.to_string()),
                (strings::CLEARS.get().into(), board.wins.to_string()),
            ],
            Ranking::FastestWin => win_stats(&board, choice),
            Ranking::HighestScore | Ranking::Unranked => G::personal_bests(cx.personal_bests()),
        };
        // A game's own labels are longer than ours.
        let is_narrow = beside.is_none() && area.w < 360.0 && id.ranking() == Ranking::HighestScore;
        figures.truncate(if is_narrow { 3 } else { 4 });
        match beside {
            Some(column) => figure_lines(ui, column, &figures),
            None if figures.is_empty() => {}
            None => {
                let row = cut_top(&mut area, FIGURES_HEIGHT);
                ui.figures(row, &figures);
                history::explain_figures(ui, row, figures.len(), cx);
            }
        }
        table(ui, area, &board.entries, id.ranking());
    }
    let button = |id, label: Text, icon| Button::new(id, label.get()).icon(icon);
    let best_button =
        button("best", strings::BEST_RUN, &art::TROPHY).usable(!board.entries.is_empty());
    let buttons = [
        (best, best_button, Some(ReplayKind::Best)),
        (
            last,
            button("last", strings::LAST_RUN, &art::WATCH),
            Some(ReplayKind::Last),
        ),
        (open, button("open", strings::OPEN_REPLAY, &art::OPEN), None),
    ];
    let Some(pressed) = parts::buttons(ui, buttons) else {
        return history;
    };
    match pressed {
        Some(kept) => {
            let replay = cx.saves.store.replay(id, kept);
            if replay.is_none() {
                cx.feedback.toasts.inform(strings::NO_REPLAY.get().into());
            }
            Some(Request::Watch(replay?).into())
        }
        None => FileKind::Replay.choose(cx),
    }
}

/// A label and its value to a line.
fn figure_lines(ui: &mut Ui, area: Rect, figures: &[(String, String)]) {
    let step = ((area.h + 6.0) / figures.len() as f32).min(26.0);
    let value_style = TextStyle::display((step - 1.0).min(17.0))
        .color(ui.theme.text)
        .align(Align::Right);
    let label_style = TextStyle::body((step - 2.0).min(13.0))
        .color(ui.theme.faint)
        .align(Align::Left);
    for (index, (label, value)) in figures.iter().enumerate() {
        let y = area.y + (index as f32 + 0.5) * step;
        let room = area.w - 14.0 - ui.canvas.text_width(value, value_style);
        ui.canvas
            .text(label, vec2(area.x + 4.0, y), label_style.fit(room));
        ui.canvas
            .text(value, vec2(area.right() - 4.0, y), value_style);
    }
}

fn win_stats(board: &Board, choice: Choice) -> Vec<(String, String)> {
    let wins = u64::from(board.wins);
    let plays = u64::from(board.plays);
    let all = [
        (strings::PLAYED, plays.to_string()),
        (
            strings::WIN_RATE,
            format!("{}%", (wins * 100 + plays / 2) / plays.max(1)),
        ),
        (strings::STREAK, board.streak.to_string()),
        (strings::BEST_STREAK, board.best_streak.to_string()),
    ];
    // Each day has its own board, so the daily run has no streak.
    let shown = all
        .into_iter()
        .take(if choice == Choice::Daily { 2 } else { 4 });
    shown
        .map(|(label, value)| (label.get().into(), value))
        .collect()
}

fn table(ui: &mut Ui, area: Rect, entries: &[Entry], ranking: Ranking) {
    if entries.is_empty() {
        return empty(ui, area, &art::TROPHY, strings::NO_RECORDS.get());
    }
    let columns = [
        (48.0, Align::Left),
        (area.w * 0.6, Align::Right),
        (area.w - 12.0, Align::Right),
    ];
    let by_score = ranking == Ranking::HighestScore;
    let headings: &[_] = if by_score {
        &[(strings::SCORE, 0), (strings::TIME, 1), (strings::DATE, 2)]
    } else {
        &[(strings::TIME, 0), (strings::DATE, 2)]
    };
    for &(name, column) in headings {
        let (x, align) = columns[column];
        ui.canvas.text(
            name.get(),
            area.point() + vec2(x, 8.0),
            TextStyle::body(13.0).color(ui.theme.faint).align(align),
        );
    }
    let step = ((area.h - HEADINGS_HEIGHT + 2.0) / ROWS as f32).min(TALLEST_ROW);
    let text_size = (step * 0.82).min(19.0);
    for index in 0..ROWS {
        let row = Rect::new(
            area.x,
            area.y + HEADINGS_HEIGHT + index as f32 * step,
            area.w,
            step * 0.9,
        );
        let at = |x: f32| vec2(row.x + x, row.center().y);
        let entry = entries.get(index);
        let first = index == 0;
        let (color, back) = if first {
            (
                ui.theme.emphasis,
                if ui.theme.is_light {
                    ui.theme.accent.with_alpha(0.25)
                } else {
                    ui.theme.button.with_alpha(0.6)
                },
            )
        } else {
            (ui.theme.text, ui.theme.row_color(0.07))
        };
        ui.canvas
            .faded(if entry.is_some() { 1.0 } else { 0.4 }, |canvas| {
                canvas.round_rect(row, 9.0, back);
                canvas.text(
                    &(index + 1).to_string(),
                    at(22.0),
                    TextStyle::display(text_size.min(16.0)).color(ui.theme.faint),
                );
            });
        let Some(entry) = entry else { continue };
        let score = score_text(entry.score, ranking);
        let style = TextStyle::display(text_size)
            .color(color)
            .align(Align::Left)
            .fit(area.w * 0.6 - 112.0);
        ui.canvas.text(&score, at(columns[0].0), style);
        if entry.won && by_score {
            let after = columns[0].0 + ui.canvas.text_width(&score, style) + 12.0;
            ui.canvas.sprite(
                &art::STAR,
                SpriteParams::at(at(after)).scale(0.6).tint(ui.theme.accent),
            );
        }
        let small = TextStyle::body((text_size - 1.0).min(14.0))
            .color(ui.theme.text)
            .align(Align::Right);
        if by_score {
            ui.canvas
                .text(&hud::timer(entry.ticks), at(columns[1].0), small);
        }
        ui.canvas.text(
            &Day(entry.day).to_string(),
            at(columns[2].0),
            small.color(ui.theme.faint),
        );
    }
}
