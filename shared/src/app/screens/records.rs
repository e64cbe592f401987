//! The table of records, and the list of replay files.

use super::{Leaderboard, ModePicker, merit};
use crate::app::pages::{Command, Page};
use crate::app::{Game, strings};
use crate::art;
use crate::draw::{Align, Rect, Sprite, SpriteParams, TextStyle};
use crate::platform::Shelf;
use crate::sim::math::vec2;
use crate::sim::{Day, Ranking, Rules};
use crate::store::{Board, Entry, Kept};
use crate::ui::layout::{cut_bottom, cut_left, cut_right, cut_top, grid, halves};
use crate::ui::{Button, Text, Ui, hud};

const ROW_HEIGHT: f32 = 32.0;

/// Whose runs are shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Everyone,
    ThisDevice,
}

/// The panel that the records share with the leaderboard, and the room under its tabs. With no
/// server there is no `source` to choose.
pub fn frame(
    ui: &mut Ui,
    modes: &mut ModePicker,
    source: Option<Source>,
    extra_height: f32,
) -> (Rect, Option<Command>) {
    let mut area = ui.panel(match (ui.canvas.viewport().is_wide(), source) {
        (true, None) => vec2(660.0, 440.0 + extra_height),
        (false, None) => vec2(380.0, 610.0 + extra_height),
        (true, Some(_)) => vec2(720.0, 600.0),
        (false, Some(_)) => vec2(400.0, 760.0),
    });
    let mut strip = Rect { h: 44.0, ..area };
    let heading = source.is_none().then_some(strings::RECORDS);
    let mut asked = ui.header_with(&mut area, heading).then_some(Command::Back);
    if let Some(source) = source {
        cut_left(&mut strip, 46.0);
        let names = [strings::LEADERBOARD.get(), strings::THIS_DEVICE.get()];
        asked = match (ui.tabs(strip, "source", &names, source as usize), source) {
            (Some(0), Source::ThisDevice) => Some(Command::Swap(Page::Leaderboard(
                Leaderboard::of(*modes, None),
            ))),
            (Some(1), Source::Everyone) => Some(Command::Swap(Page::Records(*modes))),
            _ => asked,
        };
    }
    let height = modes.height(area.w);
    if let Some(choice) = modes.show(ui, cut_top(&mut area, height), "tab", &[]) {
        *modes = modes.with_choice(choice);
    }
    (area, asked)
}

pub fn show<G: Game>(
    ui: &mut Ui,
    modes: &mut ModePicker,
    board: &Board,
    bests: &[(String, String)],
    is_online: bool,
) -> Option<Command> {
    let (wide, ranking) = (ui.canvas.viewport().is_wide(), G::Rules::RANKING);
    let by_wins = ranking == Ranking::FastestWin;
    let extra_height = if by_wins {
        104.0
    } else {
        60.0 * f32::from(!bests.is_empty())
    };
    let (mut area, asked) = frame(
        ui,
        modes,
        is_online.then_some(Source::ThisDevice),
        extra_height,
    );

    let (best, last, open);
    if wide {
        let mut column = cut_right(&mut area, 190.0);
        (best, last, open) = (
            cut_top(&mut column, 48.0),
            cut_top(&mut column, 48.0),
            cut_bottom(&mut column, 48.0),
        );
    } else {
        open = cut_bottom(&mut area, 48.0);
        (best, last) = halves(cut_bottom(&mut area, 48.0));
    }
    if G::needs_setup(modes.choice) {
        empty(ui, area, &art::TROPHY, strings::NO_CUSTOM_RECORDS.get());
    } else {
        if by_wins {
            // Each day has its own board, so the daily run has no streak.
            let shown = if modes.is_daily() { 2 } else { 4 };
            ui.figures(cut_top(&mut area, 50.0), &tally(board)[..shown]);
        } else if !bests.is_empty() {
            ui.figures(cut_top(&mut area, 50.0), &bests[..bests.len().min(4)]);
        }
        table(ui, area, &board.entries, ranking);
    }
    let buttons = [
        (
            best,
            Button::new("best", strings::BEST_RUN.get())
                .icon(&art::TROPHY)
                .usable(!board.entries.is_empty()),
            Command::WatchKept(modes.choice, Kept::Best),
        ),
        (
            last,
            Button::new("last", strings::LAST_RUN.get()).icon(&art::WATCH),
            Command::WatchKept(modes.choice, Kept::Last),
        ),
        (
            open,
            Button::new("open", strings::OPEN_REPLAY.get()).icon(&art::OPEN),
            Command::ChooseFile,
        ),
    ];

    buttons
        .into_iter()
        .fold(asked, |asked, (area, button, command)| {
            ui.button(area, button).then_some(command).or(asked)
        })
}

fn tally(board: &Board) -> [(Text, String); 4] {
    let (wins, plays) = (u64::from(board.wins), u64::from(board.plays));
    [
        (strings::PLAYED, plays.to_string()),
        (
            strings::WIN_RATE,
            format!("{}%", (wins * 100 + plays / 2) / plays.max(1)),
        ),
        (strings::STREAK, board.streak.to_string()),
        (strings::BEST_STREAK, board.best_streak.to_string()),
    ]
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
            area.point() + vec2(x, 10.0),
            TextStyle::body(13.0).color(ui.theme.faint).align(align),
        );
    }
    for index in 0..(((area.h - 22.0) / ROW_HEIGHT) as usize).min(10) {
        let row = Rect::new(
            area.x,
            area.y + 24.0 + index as f32 * ROW_HEIGHT,
            area.w,
            ROW_HEIGHT - 3.0,
        );
        let at = |x: f32| vec2(row.x + x, row.center().y);
        let (entry, first) = (entries.get(index), index == 0);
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
            (ui.theme.text, ui.theme.wash(0.07))
        };
        ui.canvas
            .faded(if entry.is_some() { 1.0 } else { 0.4 }, |canvas| {
                canvas.round_rect(row, 9.0, back);
                canvas.text(
                    &(index + 1).to_string(),
                    at(22.0),
                    TextStyle::display(16.0).color(ui.theme.faint),
                );
            });
        let Some(entry) = entry else { continue };
        let (score, style) = (
            merit(entry.score, ranking),
            TextStyle::display(19.0)
                .color(color)
                .align(Align::Left)
                .fit(area.w * 0.6 - 112.0),
        );
        ui.canvas.text(&score, at(columns[0].0), style);
        if entry.won && by_score {
            let after = columns[0].0 + ui.canvas.text_width(&score, style) + 12.0;
            ui.canvas.sprite(
                &art::STAR,
                SpriteParams::at(at(after)).scale(0.6).tint(ui.theme.accent),
            );
        }
        let small = TextStyle::body(14.0)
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

pub fn empty(ui: &mut Ui, area: Rect, icon: &'static Sprite, text: &str) {
    ui.canvas.round_rect(area, 14.0, ui.theme.wash(0.05));
    ui.canvas.sprite(
        icon,
        SpriteParams::at(area.center() - vec2(0.0, 22.0))
            .scale(2.8)
            .tint(ui.theme.faint.with_alpha(0.5)),
    );
    ui.canvas.text(
        text,
        area.center() + vec2(0.0, 36.0),
        TextStyle::body(16.0)
            .color(ui.theme.faint)
            .fit(area.w - 20.0),
    );
}

pub fn shelf(ui: &mut Ui, shelf: &Shelf) -> Option<Command> {
    let mut area = ui.panel(vec2(480.0, 460.0));
    let mut asked = ui
        .header(&mut area, strings::OPEN_REPLAY)
        .then_some(Command::Back);
    let hint = strings::SHELF.with(shelf.folder.display());
    ui.canvas.paragraph(
        &hint,
        cut_bottom(&mut area, 38.0),
        TextStyle::body(14.0).color(ui.theme.faint),
    );
    if shelf.files.is_empty() {
        empty(ui, area, &art::OPEN, strings::EMPTY_SHELF.get());
    }
    let rows = grid(area, (area.h / 48.0) as usize, 1, 48.0);
    for ((index, file), row) in shelf.files.iter().enumerate().zip(rows) {
        if ui.value_row(
            row,
            ("file", index),
            &file.file_stem().unwrap_or_default().to_string_lossy(),
            "",
        ) {
            asked = Some(Command::OpenFile(file.clone()));
        }
    }
    asked
}
