//! The logo alone over a run, large enough to read in a store's thumbnail.

use crate::app::cli::LogoSide;
use crate::app::{Command, Game, Needs, Screen, ScreenContext};
use crate::draw::{Rect, Viewport, inset};
use crate::ui::Ui;
use crate::ui::layout::{cut_left, cut_top};

pub struct Cover(pub LogoSide);

impl Cover {
    /// The logo's part of the screen, and the game's.
    fn divide(&self, whole: Rect) -> (Rect, Rect) {
        let mut rest = whole;
        let logo = match self.0 {
            LogoSide::Top => cut_top(&mut rest, whole.h * 0.45),
            LogoSide::Left => cut_left(&mut rest, whole.w * 0.45),
        };
        (logo, rest)
    }
}

impl<G: Game> Screen<G> for Cover {
    fn name(&self) -> &'static str {
        "cover"
    }

    fn needs(&self, viewport: &Viewport) -> Needs {
        Needs {
            runs_game_for: f32::INFINITY,
            showcase: Some(self.divide(viewport.area).1),
            ..Needs::MENU.dimming(0.0)
        }
    }

    fn draw(&mut self, ui: &mut Ui, _: &mut ScreenContext<G>) -> Option<Command<G>> {
        let (area, _) = self.divide(ui.canvas.viewport().area);
        let dark = ui.theme.dimming_color(0.6);
        let clear = ui.theme.dimming_color(0.0);
        ui.canvas.shade(
            area,
            match self.0 {
                LogoSide::Top => [dark, dark, clear, clear],
                LogoSide::Left => [dark, clear, clear, dark],
            },
        );
        G::draw_logo(ui.canvas, inset(area, 14.0), ui.age);
        None
    }
}
