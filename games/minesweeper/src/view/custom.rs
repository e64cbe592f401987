//! The setup screen for a custom board.

use super::palette::DANGER;
use super::{art, strings};
use crate::board::Grid;
use crate::rules::ruleset::{BOARDS, CUSTOM};
use crate::rules::{BoardError, BoardSpec, MAX_SIDE};
use shared::app::{Command, Game, Screen, ScreenContext, Setting};
use shared::draw::{Rect, TextStyle, WHITE, centered, mix};
use shared::sim::Mode;
use shared::sim::math::vec2;
use shared::ui::layout::{cut_bottom, cut_right, cut_top};
use shared::ui::{Button, Text, Ui};

const SIDE: u32 = MAX_SIDE as u32;
static WIDTH: Setting = Setting::new(
    "custom-width",
    strings::WIDTH,
    BOARDS[CUSTOM].grid.width as u32,
    1..=SIDE,
    1,
);
static HEIGHT: Setting = Setting::new(
    "custom-height",
    strings::HEIGHT,
    BOARDS[CUSTOM].grid.height as u32,
    1..=SIDE,
    1,
);
static MINES: Setting = Setting::new(
    "custom-mines",
    strings::MINES,
    BOARDS[CUSTOM].mines as u32,
    1..=SIDE * SIDE,
    1,
);

pub struct CustomBoard {
    /// With or without guessing.
    pub mode: &'static Mode,
}

impl<G: Game> Screen<G> for CustomBoard {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let wide = ui.canvas.viewport().is_wide();
        let mut area = ui.panel(if wide {
            vec2(560.0, 364.0)
        } else {
            vec2(400.0, 540.0)
        });
        let back = ui.header(&mut area, strings::CUSTOM_BOARD);
        let mut amount = |ui: &mut Ui, id, setting: &Setting, label, max| {
            let row = cut_top(&mut area, if wide { 48.0 } else { 104.0 });
            let value = stepper(ui, row, id, label, cx.setting(setting), max);
            cx.set_setting(setting, value);
            cx.setting(setting) as usize
        };
        let width = amount(
            ui,
            ["width", "narrower", "wider"],
            &WIDTH,
            strings::WIDTH,
            SIDE,
        );
        let height = amount(
            ui,
            ["height", "lower", "taller"],
            &HEIGHT,
            strings::HEIGHT,
            SIDE,
        );
        // On a large board the slider stops at a playable density. The buttons can go further.
        let cells = (width * height) as u32;
        let mines = amount(
            ui,
            ["mines", "fewer", "more"],
            &MINES,
            strings::MINES,
            cells.min(500).max(cells * 2 / 5).max(2),
        );
        let spec = BoardSpec::new(Grid::new(width, height), mines);
        let start = cut_bottom(&mut area, 58.0);
        let (text, color) = match spec {
            Ok(_) => (
                strings::DENSITY.with((mines * 100 + width * height / 2) / (width * height)),
                ui.theme.faint,
            ),
            Err(error) => (
                error_text(error),
                mix(
                    DANGER,
                    if ui.theme.is_light {
                        ui.theme.ink
                    } else {
                        WHITE
                    },
                    0.25,
                ),
            ),
        };
        let style = TextStyle::body(15.0).color(color);
        let height = ui
            .canvas
            .paragraph_height(&text, area.w, style)
            .min(area.h + 14.0);
        ui.canvas
            .paragraph(&text, centered(area.center(), vec2(area.w, height)), style);
        let button = Button::new("start", strings::START.get());
        let started = ui.button(
            start,
            if spec.is_ok() {
                button.primary()
            } else {
                button.icon(&art::NO_ENTRY)
            },
        );
        match spec {
            Ok(spec) if started => Some(Command::Start(self.mode, spec.encode())),
            _ => back.then_some(Command::Pop),
        }
    }
}

fn error_text(error: BoardError) -> String {
    match error {
        BoardError::TooManyMines { max } if max > 0 => strings::TOO_MANY_MINES.with(max),
        _ => strings::TOO_SMALL.get().into(),
    }
}

/// A slider, with minus and plus buttons for fine steps. `ids` name the three.
fn stepper(
    ui: &mut Ui,
    mut area: Rect,
    ids: [&'static str; 3],
    label: Text,
    mut value: u32,
    max: u32,
) -> u32 {
    let (less, more) = if area.h > 60.0 {
        shared::ui::layout::halves(cut_bottom(&mut area, 44.0))
    } else {
        let more = cut_right(&mut area, 52.0);
        (cut_right(&mut area, 52.0), more)
    };
    ui.slider(area, ids[0], label, &mut value, 1..=max, 1);
    value -= u32::from(ui.button(less, Button::new(ids[1], "").icon(&art::MINUS)));
    value + u32::from(ui.button(more, Button::new(ids[2], "").icon(&art::PLUS)))
}
