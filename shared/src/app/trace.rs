//! `--trace`: what the game is doing, as JSON lines for a script that drives it.

use super::Game;
use super::pages::Page;
use super::shell::App;
use crate::draw::Viewport;
use crate::sim::math::Vec2;
use crate::sim::{Rules, json_stats};
use nanoserde::SerJson;

/// Changes within one screen are printed no more often than this.
const GAP_SECONDS: f32 = 0.1;

/// The last line that was printed.
#[derive(Default)]
pub struct Trace {
    line: String,
    page: &'static str,
    printed_at: f32,
}

impl<G: Game> App<G> {
    /// This frame's line, if one is due.
    pub fn next_trace_line(&mut self, viewport: &Viewport) -> Option<String> {
        if self.options.trace_frames {
            return Some(self.trace_line(viewport));
        }
        let page = self.page().name();
        let is_due = page != self.trace.page || self.seconds - self.trace.printed_at > GAP_SECONDS;
        if !self.options.trace || !is_due {
            return None;
        }
        let line = Some(self.trace_line(viewport)).filter(|line| *line != self.trace.line)?;
        self.trace = Trace {
            line: line.clone(),
            page,
            printed_at: self.seconds,
        };
        Some(line)
    }

    /// As the server gave it.
    fn board_in_view(&self) -> String {
        let page = match self.page() {
            Page::Leaderboard(board) => board.reader.page.as_ref(),
            _ => None,
        };
        page.map_or("null".into(), SerJson::serialize_json)
    }

    /// Buttons are given by their centres, in the window's pixels.
    pub fn trace_line(&self, viewport: &Viewport) -> String {
        let entry = |name: &dyn std::fmt::Display, at: Vec2| {
            let at = (at * viewport.pixels_per_unit).as_ivec2();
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
            self.reduced_motion,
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
