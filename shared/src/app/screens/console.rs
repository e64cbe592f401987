//! Wraps a game's debug console, so that the key which opens it also closes it.

use super::custom::debug_console;
use crate::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent, sounds};
use crate::draw::{Canvas, Viewport};
use crate::input::KeyCode;
use crate::ui::Ui;

pub const KEY: KeyCode = KeyCode::GraveAccent;

pub struct Console<G: Game>(Box<dyn Screen<G>>);

impl<G: Game> Console<G> {
    /// What opens it, if the game has one and may use it just now.
    pub fn on_offer(cx: &ScreenContext<G>) -> Option<impl Fn() -> Command<G> + use<G>> {
        let is_allowed = cx.window.is_debug && cx.session.playing.has_player_run();
        let open = debug_console::<G>().filter(|_| is_allowed)?;
        Some(move || Command::push(Self(open())))
    }
}

impl<G: Game> Screen<G> for Console<G> {
    fn name(&self) -> &'static str {
        self.0.name()
    }

    fn needs(&self, viewport: &Viewport) -> Needs {
        self.0.needs(viewport)
    }

    fn handle(&mut self, event: ScreenEvent, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        if matches!(event, ScreenEvent::Input(event) if event.key_pressed() == Some(KEY)) {
            cx.feedback.play(&sounds::BACK);
            return Some(Command::Pop);
        }
        self.0.handle(event, cx)
    }

    fn draw_backdrop(&mut self, canvas: &mut Canvas, cx: &mut ScreenContext<G>) {
        self.0.draw_backdrop(canvas, cx);
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        self.0.draw(ui, cx)
    }
}
