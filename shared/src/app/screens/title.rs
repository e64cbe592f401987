//! The title: the logo and the menu, over the pilot's demo.

use super::parts::{self, score_text};
use super::title_layout::{BEST_HEIGHT, logo_and_menu};
use super::{shortcuts, title_corner, title_menu};
use crate::app::saves::Saves;
use crate::app::session::{Choice, Request};
use crate::app::{Command, Game, ModeTab, Needs, Screen, ScreenContext, ScreenEvent, strings};
use crate::draw::{Align, Rect, SpriteParams, TextStyle, Viewport, centered};
use crate::input::{Device, Key, KeyCode, is_modifier};
use crate::sim::Ranking;
use crate::sim::math::{Vec2, vec2};
use crate::ui::{Ui, hud};
use crate::{art, platform};

pub struct Title;

impl<G: Game> Screen<G> for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs {
            lists_runs: true,
            ..Needs::MENU.dimming(0.0)
        }
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        // A stray click must never cost a saved run, so in that run's mode it continues.
        let play = |cx| Some(parts::play_button(cx).1.into());
        match event {
            ScreenEvent::Input(event) if event.key_pressed() == Some(KeyCode::Back) => {
                platform::leave();
                Some(Command::Stay)
            }
            ScreenEvent::Action(action) => {
                Some(Request::Choose(shortcuts::choice_of(action, cx)?).into())
            }
            ScreenEvent::Unused(event) if event.key_pressed().is_some_and(starts_play) => play(cx),
            ScreenEvent::ClickedOutside => play(cx),
            _ => None,
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let selection = cx.session.selection;
        if let Choice::Mode(mode) = selection.choice
            && let Some(tab) = ModeTab::find(G::MODE_TABS, mode)
        {
            tab.mark_as_seen(cx.saves);
        }
        let has_run = cx.saves.offered_run().is_some();
        let (logo, menu) = logo_and_menu::<G>(&ui.canvas.viewport(), selection, has_run);
        shade_edges(ui, G::TITLE_SHADE);
        ui.canvas
            .unmarked(|canvas| G::draw_logo(canvas, logo, ui.age));
        if let Some(best) = best_score(selection.choice, cx.saves) {
            let below = logo.h.min(logo.w * 0.72) / 2.0 + 22.0;
            draw_best(ui, logo.center() + vec2(0.0, below), &best);
        }
        let command = title_menu::draw(ui, menu, cx);
        title_corner::draw(ui, menu, cx).or(command)
    }
}

/// Any key but those that begin the system's own shortcuts, or Shift+Tab.
fn starts_play(key: KeyCode) -> bool {
    use KeyCode::*;
    !is_modifier(key)
        && Key::Board(key).device() == Device::Keyboard
        && !matches!(key, Unknown | PrintScreen | NumLock | F5 | F12)
}

/// Points count even before their run has ended.
fn best_score(choice: Choice, saves: &Saves) -> Option<String> {
    let board = choice.board(saves);
    let so_far = (saves.runs.iter())
        .filter(|run| saves.modes.board_of(run.replay.setup()) == board)
        .map(|run| run.replay.summary())
        .filter(|run| board.ranking() == Ranking::HighestScore && !run.assisted && run.score > 0)
        .map(|run| run.score);
    let record = saves.records.best(board).map(|best| best.score);
    Some(score_text(record.max(so_far.max())?, board.ranking()))
}

fn draw_best(ui: &mut Ui, center: Vec2, best: &str) {
    let text = strings::BEST_IS.with(best);
    let style = TextStyle::display(17.0)
        .color(ui.theme.text)
        .align(Align::Left);
    let plate = centered(
        center,
        vec2(ui.canvas.text_width(&text, style) + 54.0, BEST_HEIGHT),
    );
    hud::plate(ui.canvas, plate, ui.theme);
    ui.canvas.sprite(
        &art::TROPHY,
        SpriteParams::at(vec2(plate.x + 22.0, center.y))
            .scale(0.75)
            .tint(ui.theme.emphasis),
    );
    ui.canvas.text(&text, vec2(plate.x + 38.0, center.y), style);
}

/// Quietens the demo behind the logo and the menu, and leaves it bright between them.
fn shade_edges(ui: &mut Ui, shade: f32) {
    let viewport = ui.canvas.viewport();
    let area = viewport.area;
    let dark = ui.theme.dimming_color(shade);
    let clear = ui.theme.dimming_color(0.0);
    if viewport.is_wide() {
        let w = area.w * 0.4;
        ui.canvas
            .shade(Rect { w, ..area }, [dark, clear, clear, dark]);
        ui.canvas.shade(
            Rect {
                x: area.w - w,
                w,
                ..area
            },
            [clear, dark, dark, clear],
        );
    } else {
        let h = area.h * 0.4;
        ui.canvas.rect(Rect { h, ..area }, (dark, clear));
        ui.canvas.rect(
            Rect {
                y: area.h - h,
                h,
                ..area
            },
            (clear, dark),
        );
    }
}
