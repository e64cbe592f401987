//! `--trace`: what the game is doing, as JSON lines for a script that drives it.

use super::Game;
use super::pages::Page;
use super::shell::App;
use crate::draw::Screen;
use crate::sim::math::Vec2;
use crate::sim::{Rules, json_stats};
use nanoserde::SerJson;

/// Changes within one screen are printed no more often than this.
const GAP_SECONDS: f32 = 0.1;

#[derive(Default)]
pub struct Trace {
    line: String,
    page: &'static str,
    printed_at: f32,
}

impl Trace {
    /// The line, if it is new and its time has come.
    pub fn if_due(&mut self, page: &'static str, seconds: f32, line: String) -> Option<String> {
        if line == self.line || (page == self.page && seconds - self.printed_at <= GAP_SECONDS) {
            return None;
        }
        *self = Self {
            line: line.clone(),
            page,
            printed_at: seconds,
        };
        Some(line)
    }
}

impl<G: Game> App<G> {
    /// As the server gave it.
    fn board_in_view(&self) -> String {
        let page = match self.page() {
            Page::Leaderboard(board) => board.reader.page.as_ref(),
            _ => None,
        };
        page.map_or("null".into(), SerJson::serialize_json)
    }

    /// Buttons are given by their centres, in the window's pixels.
    pub fn trace_line(&self, screen: &Screen) -> String {
        let entry = |name: &dyn std::fmt::Display, at: Vec2| {
            let at = (at * screen.pixels_per_unit).as_ivec2();
            format!(r#""{name}":[{},{}]"#, at.x, at.y)
        };
        let mut buttons: Vec<_> = self
            .menu
            .widgets()
            .map(|(id, area)| entry(&id, area.center()))
            .collect();
        buttons.extend(
            self.stage
                .view
                .landmarks()
                .iter()
                .map(|(name, at)| entry(name, *at)),
        );
        let rules = self.stage.rules();
        format!(
            r#"{{"screen":"{}","ready":{},"light":{},"locked":{},"calm":{},"tick":{},"score":{},"outcome":"{}","stats":{},"notice":{},"board":{},"buttons":{{{}}}}}"#,
            self.page().name(),
            !self.is_guarded() && !self.echoes.is_watching() && !self.countdown.is_running(),
            self.theme().is_light,
            self.controls.is_mouse_locked,
            self.calm,
            self.stage.tick(),
            rules.score(),
            rules.outcome().name(),
            json_stats(&rules.stats()),
            self.toasts
                .showing()
                .unwrap_or_default()
                .to_owned()
                .serialize_json(),
            self.board_in_view(),
            buttons.join(","),
        )
    }
}
