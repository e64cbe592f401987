//! The progress of a saved run that is catching up.

use crate::app::session::Request;
use crate::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent, strings};
use crate::draw::Viewport;
use crate::sim::math::vec2;
use crate::ui::layout::cut_top;
use crate::ui::{Ui, hud};

pub struct Resuming;

impl<G: Game> Screen<G> for Resuming {
    fn name(&self) -> &'static str {
        "resuming"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs {
            // Drawing a 3D world would take longer than the ticks that are being caught up.
            hides_game: G::IS_3D,
            ..Needs::MENU.pause()
        }
    }

    fn handle(&mut self, event: ScreenEvent, _: &mut ScreenContext<G>) -> Option<Command<G>> {
        (event == ScreenEvent::Back).then(|| Request::Quit.into())
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let playback = &cx.session.playing.replay.as_ref()?.playback;
        let fraction = playback.tick() as f32 / playback.replay().summary().ticks.max(1) as f32;
        let mut area = ui.panel(vec2(320.0, 104.0));
        ui.heading(
            strings::RESUMING.get(),
            cut_top(&mut area, 46.0).center(),
            area.w,
        );
        hud::bar(ui.canvas, area, fraction, ui.theme.accent, ui.theme);
        None
    }
}
