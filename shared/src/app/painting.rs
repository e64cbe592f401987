//! Draws the game, and over it the top page.

use super::pages::{Command, Page};
use super::shell::App;
use super::{Frame, Game, screens};
use crate::draw::Canvas;
use crate::sim::math::{Vec2, vec2};
use crate::ui::{Ui, ease};

impl<G: Game> App<G> {
    pub fn draw_game(&mut self, canvas: &mut Canvas, seconds: f32) {
        let watched = self
            .stage
            .watch
            .as_ref()
            .map(|watch| watch.playback.replay().setup());
        let setup = watched.or(self.stage.live.as_ref().map(|live| live.run.setup()));
        let is_pause = |page: &Page| {
            matches!(
                page,
                Page::Pause { .. } | Page::Resuming(_) | Page::Console | Page::Question(_)
            )
        };
        let (theme, viewport) = (self.theme(), canvas.viewport());

        #[expect(deprecated)]
        let frame = Frame {
            theme,
            showcase: match self.page() {
                Page::Cover(cover) => cover.divide(viewport.area).1,
                _ => screens::showcase(&viewport, &self.modes, self.offered_run().is_some()),
            },
            paused: self.pages.iter().any(is_pause) && !matches!(self.page(), Page::Watch),
            covered: match self.page() {
                Page::Results(_) => G::results_area(&viewport),
                Page::Watch => Some(screens::transport_area(&viewport)),
                _ => None,
            },
            alpha: self.clock.alpha(),
            seconds: self.seconds,
            elapsed: seconds,
            time: self.seconds,
            dt: seconds,
            calm: self.reduced_motion,
            is_player_run: self.stage.is_played_by_hand() && self.stage.watch.is_none(),
            reduced_motion: self.reduced_motion,
            is_daily: watched.is_none() && setup.is_some_and(|setup| setup.daily.is_some()),
            has_hud: self.page().shares_the_screen() || matches!(self.page(), Page::Pause { .. }),
            demo: matches!(self.page(), Page::Cover(_))
                || (self.stage.is_demo() && !self.options.is_bench()),
            best: setup
                .and_then(|setup| self.best_for(setup))
                .map(|entry| entry.score),
            controls: &self.controls,
            by_hand: self.stage.is_played_by_hand() && self.stage.watch.is_none(),
            extra: matches!(self.page(), Page::Extra),
            has_rival: self.rival.is_some(),
            settings: &self.settings,
        };

        // Drawing a 3D world would take longer than the ticks that are being caught up.
        let is_hidden = G::IS_3D && matches!(self.page(), Page::Resuming(_));
        let (view, rules) = self.stage.view_and_rules();
        if !is_hidden {
            view.draw(rules, &frame, canvas);
        }
        if frame.has_hud {
            view.draw_hud(rules, &frame, canvas);
        }
        self.dimming = ease::damp(self.dimming, self.page().dimming(), 14.0, seconds);
        canvas.rect(viewport.area, theme.veil(self.dimming.max(self.curtain)));
        self.curtain = (self.curtain - seconds * 3.0).max(0.0);
    }

    pub fn draw_page(&mut self, canvas: &mut Canvas, seconds: f32) -> Option<Command> {
        let mut menu = std::mem::take(&mut self.menu);
        menu.begin_frame(seconds, !matches!(self.page(), Page::Play));
        let mut ui = Ui {
            canvas,
            menu: &mut menu,
            theme: self.theme(),
            age: self.page_age,
        };
        let mut asked = None;
        if self.page().shares_the_screen() && !matches!(self.page(), Page::Watch) {
            ((), asked) = self.context(seconds, &[], |view, rules, context| {
                view.draw_buttons(rules, &mut ui, context)
            });
        }
        let entrance = ease::out(self.page_age / 0.25);
        let slide = if matches!(self.page(), Page::Play | Page::Watch) {
            0.0
        } else {
            18.0
        };
        ui.canvas
            .set_entrance(vec2(0.0, (1.0 - entrance) * slide), entrance);
        let command = screens::show(self, seconds, &mut ui).or(asked);
        self.menu = menu;
        self.menu.end_frame();
        canvas.set_entrance(Vec2::ZERO, 1.0);
        command
    }
}
