//! The small panels: pause, resuming and a crash, and the tag on a daily run.

use super::SettingsPage;
use crate::app::pages::{Command, Page};
use crate::app::stage::Daily;
use crate::app::strings;
use crate::art;
use crate::draw::{TextStyle, centered};
use crate::sim::math::{Vec2, vec2};
use crate::ui::layout::{cut_bottom, cut_top, halves};
use crate::ui::{Button, Text, Ui, hud};

/// A few words on a ribbon.
pub fn tag(ui: &mut Ui, center: Vec2, text: Text) {
    let style = TextStyle::body(13.0).color(ui.theme.ink);
    let width = ui.canvas.text_width(text.get(), style) + 20.0;
    let ribbon = centered(center, vec2(width, 20.0));
    ui.canvas.round_rect(ribbon, 10.0, ui.theme.accent);
    ui.canvas.text(text.get(), center, style);
}

/// What a daily run is called while it goes on.
pub fn daily_tag(daily: Daily) -> Text {
    match daily {
        Daily::NotBegun | Daily::Attempt => strings::ATTEMPT,
        Daily::Practice => strings::PRACTICE_NOTE,
    }
}

pub fn pause(ui: &mut Ui, until_mouse_returns: bool, is_online: bool) -> Option<Command> {
    let (safe, height) = (
        ui.canvas.viewport().safe,
        262.0 + 28.0 * f32::from(until_mouse_returns) + 58.0 * f32::from(is_online),
    );
    // Above the middle, since the hero of most games is below it.
    let center = vec2(
        safe.center().x,
        safe.y + (safe.h * 0.38).max(height / 2.0 + 20.0),
    );
    let mut area = ui.panel_at(centered(center, vec2(320.0, height)));
    ui.heading(
        strings::PAUSED.get(),
        cut_top(&mut area, 44.0).center(),
        area.w,
    );
    if until_mouse_returns {
        let style = TextStyle::body(15.0).color(ui.theme.faint).fit(area.w);
        ui.canvas.text(
            strings::MOUSE_AWAY.get(),
            cut_top(&mut area, 18.0).center() - vec2(0.0, 5.0),
            style,
        );
    }
    let resume = cut_top(&mut area, 60.0);
    let board = is_online.then(|| {
        let button = Button::new("board", strings::LEADERBOARD.get()).icon(&art::TROPHY);
        (cut_bottom(&mut area, 48.0), (button, Command::OpenBoard))
    });
    let ((restart, settings), (help, title)) = (halves(cut_top(&mut area, 48.0)), halves(area));
    let buttons = [
        (
            resume,
            (
                Button::new("resume", strings::RESUME.get())
                    .icon(&art::PLAY)
                    .primary(),
                Command::Back,
            ),
        ),
        (
            restart,
            (
                Button::new("restart", strings::RESTART.get()).icon(&art::RESTART),
                Command::Restart,
            ),
        ),
        (settings, SettingsPage::button()),
        (
            help,
            (
                Button::new("help", strings::HOW_TO_PLAY.get()).icon(&art::HELP),
                Command::Open(Page::Help { chapter: 0 }),
            ),
        ),
        (
            title,
            (
                Button::new("title", strings::TITLE.get()).icon(&art::HOME),
                Command::ToTitle,
            ),
        ),
    ];
    buttons
        .into_iter()
        .chain(board)
        .fold(None, |asked, (area, (button, command))| {
            ui.button(area, button).then_some(command).or(asked)
        })
}

pub fn resuming(ui: &mut Ui, fraction: f32) {
    let mut area = ui.panel(vec2(320.0, 104.0));
    ui.heading(
        strings::RESUMING.get(),
        cut_top(&mut area, 46.0).center(),
        area.w,
    );
    hud::bar(ui.canvas, area, fraction, ui.theme.accent, ui.theme);
}

pub fn crash(ui: &mut Ui, message: &str) -> Option<Command> {
    let mut area = ui.panel(vec2(380.0, 280.0));
    ui.heading(
        strings::CRASHED.get(),
        cut_top(&mut area, 44.0).center(),
        area.w,
    );
    let button = cut_bottom(&mut area, 48.0);
    ui.canvas.paragraph(
        strings::RUN_KEPT.get(),
        cut_top(&mut area, 46.0),
        TextStyle::body(16.0).color(ui.theme.text),
    );
    let message: String = message.chars().take(300).collect();
    ui.canvas
        .paragraph(&message, area, TextStyle::body(13.0).color(ui.theme.faint));
    ui.button(button, Button::new("ok", strings::OK.get()).primary())
        .then_some(Command::Back)
}
