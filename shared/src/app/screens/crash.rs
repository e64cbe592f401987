//! Tells of a crash, and that the run has been kept.

use crate::app::{Command, Game, Screen, ScreenContext, ScreenEvent, strings};
use crate::draw::TextStyle;
use crate::sim::math::vec2;
use crate::ui::layout::{cut_bottom, cut_top};
use crate::ui::{Button, Ui};

/// With the panic's message.
pub struct Crash(pub String);

impl<G: Game> Screen<G> for Crash {
    fn name(&self) -> &'static str {
        "crash"
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        (event == ScreenEvent::Back).then(|| close(cx))
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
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
        let message: String = self.0.chars().take(300).collect();
        ui.canvas
            .paragraph(&message, area, TextStyle::body(13.0).color(ui.theme.faint));
        ui.button(button, Button::new("ok", strings::OK.get()).primary())
            .then(|| close(cx))
    }
}

fn close<G: Game>(cx: &ScreenContext<G>) -> Command<G> {
    // A note that asks for a rewind stays until the run has been dealt with.
    if cx.session.crashed.is_none() {
        cx.saves.store.forget_crash();
    }
    Command::Pop
}
