//! Small parts that several screens draw.

use crate::app::session::{Choice, DailyStatus, Request};
use crate::app::{Game, ScreenContext, strings};
use crate::art;
use crate::draw::{
    Align, Canvas, Color, Rect, Sprite, SpriteParams, TextStyle, WHITE, centered, inset,
};
use crate::sim::Ranking;
use crate::sim::math::{Vec2, vec2};
use crate::ui::{Button, Text, Theme, Ui, draw_touch_controls, ease, hud};

pub const SEPARATOR: &str = "  ·  ";

/// Draws each button, and returns what goes with the one that was pressed.
pub fn buttons<'a, T>(
    ui: &mut Ui,
    all: impl IntoIterator<Item = (Rect, Button<'a>, T)>,
) -> Option<T> {
    all.into_iter()
        .fold(None, |pressed, (area, button, meaning)| {
            ui.button(area, button).then_some(meaning).or(pressed)
        })
}

/// Points, or a time.
pub fn score_text(score: u64, ranking: Ranking) -> String {
    match ranking {
        Ranking::HighestScore | Ranking::Unranked => hud::grouped(score),
        Ranking::FastestWin => hud::stopwatch(score),
    }
}

/// Whether the saved run comes first. It gives way once the player has turned to another mode.
pub fn leads_to_saved_run<G: Game>(cx: &ScreenContext<G>) -> bool {
    cx.saves.offered_run().is_some_and(|run| {
        let choice = Choice::of(cx.saves.modes.board_of(run.replay.setup()));
        !cx.session.has_chosen || choice == cx.session.selection.choice
    })
}

pub fn continue_button<G: Game>(cx: &ScreenContext<G>) -> Button<'static> {
    let crashed = cx.session.crashed.map(|crashed| crashed.0);
    let label = match cx.saves.offered_run() {
        Some(run) if crashed == Some(run.id) => strings::CONTINUE_REWOUND,
        _ => strings::CONTINUE,
    };
    Button::new("continue", label.get())
}

/// The title's main button: Continue or Start.
pub fn play_button<G: Game>(cx: &ScreenContext<G>) -> (Button<'static>, Request) {
    let (button, request) = if leads_to_saved_run(cx) {
        (continue_button(cx), Request::Continue)
    } else {
        let start = Button::new("start", strings::START.get());
        (start, Request::StartTheChoice)
    };
    (button.icon(&art::PLAY).primary(), request)
}

pub fn touch_controls<G: Game>(ui: &mut Ui, cx: &ScreenContext<G>) {
    let opacity = cx.saves.settings.touch_opacity as f32 / 100.0;
    draw_touch_controls(ui.canvas, cx.controls, ui.theme, opacity);
}

/// A few words on a ribbon.
pub fn tag(canvas: &mut Canvas, center: Vec2, text: Text, theme: &Theme) {
    let style = TextStyle::body(13.0).color(theme.ink);
    let width = canvas.text_width(text.get(), style) + 20.0;
    let ribbon = centered(center, vec2(width, 20.0));
    canvas.round_rect(ribbon, 10.0, theme.accent);
    canvas.text(text.get(), center, style);
}

/// It pops up after the rest of the screen, which draws the eye once.
pub fn new_badge(ui: &mut Ui, center: Vec2) {
    const RED: Color = Color::new(0.87, 0.1, 0.25, 1.0);
    let scale = ease::pop(ui.age * 2.5 - 1.5);
    let style = TextStyle::display(12.0);
    let size = vec2(ui.canvas.text_width(strings::NEW.get(), style) + 10.0, 17.0);
    if scale > 0.2 {
        ui.canvas.unmarked(|canvas| {
            let ribbon = centered(center, size * scale);
            canvas.round_rect(inset(ribbon, -1.5), 10.0, WHITE);
            canvas.round_rect(ribbon, 8.5, RED);
            let style = TextStyle::display(12.0 * scale).color(WHITE);
            canvas.text(strings::NEW.get(), center, style);
        });
    }
}

/// What the run in play counts as, if it is a daily one.
pub fn daily_status<G: Game>(cx: &ScreenContext<G>) -> Option<Text> {
    Some(match cx.session.playing.live.as_ref()?.daily_status()? {
        DailyStatus::NotBegun | DailyStatus::Attempt => strings::ATTEMPT,
        DailyStatus::Practice => strings::PRACTICE_NOTE,
    })
}

/// How to get what is locked.
pub fn locked_note(ui: &mut Ui, area: Rect, how: &str) {
    let color = ui.theme.emphasis;
    let lock = SpriteParams::at(area.point() + vec2(11.0, 8.0)).scale(0.6);
    ui.canvas.sprite(&art::LOCK, lock.tint(color));
    let beside = Rect::new(area.x + 24.0, area.y, area.w - 24.0, area.h);
    let style = TextStyle::body(13.0).color(color).align(Align::Left);
    ui.canvas.paragraph(how, beside, style);
}

/// Of a button that opens the boards.
pub fn boards_label<G: Game>(cx: &ScreenContext<G>) -> Text {
    match cx.leaderboard.is_online() {
        true => strings::RANKING,
        false => strings::RECORDS,
    }
}

/// What stands in place of a list with nothing in it.
pub fn empty(ui: &mut Ui, area: Rect, icon: &'static Sprite, text: &str) {
    ui.canvas.round_rect(area, 14.0, ui.theme.row_color(0.05));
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
