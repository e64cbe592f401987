//! What lies over a run in play: the touch controls, the pause button and the countdown.

use super::console::{self, Console};
use super::countdown::Countdown;
use super::{parts, shortcuts};
use crate::app::preferences::PAUSE;
use crate::app::screen::{Entrance, InputTarget};
use crate::app::session::Request;
use crate::app::{
    Campaign, Command, Game, Needs, Screen, ScreenContext, ScreenEvent, Timing, hud_room, sounds,
};
use crate::art;
use crate::draw::Viewport;
use crate::input::Event;
use crate::ui::{Ui, hud};

#[derive(Default)]
pub struct Play {
    countdown: Countdown,
    /// It was paused by the mouse leaving the window.
    mouse_has_left: bool,
}

impl<G: Game> Screen<G> for Play {
    fn name(&self) -> &'static str {
        "play"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        let is_busy = self.countdown.is_running();
        Needs {
            input: InputTarget::Game,
            runs_game_for: if is_busy { 0.0 } else { f32::INFINITY },
            is_busy,
            entrance: Entrance::Fade,
            has_game_buttons: true,
            ..Needs::IN_VIEW
        }
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let is_player_run = cx.session.playing.has_player_run();
        let awaits_choice = G::awaits_choice(cx.rules);
        if let ScreenEvent::Input(event) = event
            && awaits_choice
            && is_player_run
        {
            cx.view.overhear(event, cx.controls);
        }
        match event {
            ScreenEvent::Opened => {
                let Campaign { mode, intro, .. } = G::CAMPAIGN?;
                let run = &cx.session.playing.live.as_ref()?.run;
                let is_new = is_player_run && run.setup().plays(mode) && run.ticks() == 0;
                intro.filter(|_| is_new)?(cx)
            }
            ScreenEvent::Back if is_player_run && cx.view.dismiss() => Some(Command::Stay),
            ScreenEvent::Back | ScreenEvent::Interrupted => Some(Request::PAUSE.into()),
            ScreenEvent::Action(action) if action == &PAUSE => Some(Request::PAUSE.into()),
            ScreenEvent::Action(action) => shortcuts::in_a_run(action, cx),
            ScreenEvent::Input(Event::Hover(false)) => {
                self.mouse_has_left =
                    G::PAUSE_WHEN_MOUSE_LEAVES && is_player_run && !cx.controls.is_pad();
                let pause = Request::Pause {
                    until_mouse_returns: true,
                };
                self.mouse_has_left.then(|| pause.into())
            }
            ScreenEvent::Input(event) if event.key_pressed() == Some(console::KEY) => {
                Console::on_offer(cx).map(|open| open())
            }
            ScreenEvent::Uncovered => {
                // A hand that has just brought the mouse back is ready.
                let is_ready = std::mem::take(&mut self.mouse_has_left) && cx.window.is_hovered;
                let counts_down =
                    is_player_run && G::TIMING == Timing::Action && !is_ready && !awaits_choice;
                self.countdown = if counts_down {
                    Countdown::start()
                } else {
                    Countdown::default()
                };
                None
            }
            ScreenEvent::Update if self.countdown.is_running() => {
                // What is held stays held, but no press is saved up.
                cx.controls.end_tick();
                if self.countdown.advance(cx.dt) {
                    cx.feedback.play(&sounds::MOVE);
                }
                None
            }
            _ => None,
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        if let Some(text) = parts::daily_status(cx) {
            let area = hud_room::daily_tag(ui.canvas.viewport().safe, cx.controls);
            let tag = |canvas: &mut _| parts::tag(canvas, area.center(), text, ui.theme);
            ui.canvas.occluder(area, tag);
        }
        if cx.controls.is_touch() {
            parts::touch_controls(ui, cx);
        }
        self.countdown.draw(ui);
        let button = hud::pause_button(ui.canvas.viewport().safe);
        let beside = hud_room::console_button(ui.canvas.viewport().safe);
        let console =
            Console::on_offer(cx).filter(|_| ui.icon_button(beside, "console", &art::GEAR));
        let pause = ui.icon_button(button, "pause", &art::PAUSE);
        pause
            .then(|| Request::PAUSE.into())
            .or(console.map(|open| open()))
    }
}
