//! `--trace`: what the game is doing, as JSON lines for a script that drives it.

use super::cli::Options;
use super::shell::Shell;
use super::{Game, picks, preferences, screens, unlocks};
use crate::sim::math::Vec2;
use crate::sim::{Rules, json_stats};
use nanoserde::SerJson;

/// Changes within one screen are printed no more often than this.
const GAP_SECONDS: f64 = 0.1;

#[derive(Default)]
pub struct Trace {
    is_on: bool,
    has_every_frame: bool,
    last_line: String,
    last_screen: &'static str,
    printed_at: f64,
}

impl Trace {
    pub fn new(options: &Options) -> Self {
        Self {
            is_on: options.trace,
            has_every_frame: options.trace_frames,
            ..Self::default()
        }
    }

    /// This frame's line, if one is due.
    pub fn next_line<G: Game>(&mut self, shell: &Shell<G>) -> Option<String> {
        if self.has_every_frame {
            return Some(line(shell));
        }
        let screen = shell.screens.top().name();
        let is_due =
            screen != self.last_screen || shell.window.time - self.printed_at > GAP_SECONDS;
        if !self.is_on || !is_due {
            return None;
        }
        let line = Some(line(shell)).filter(|line| *line != self.last_line)?;
        self.last_line = line.clone();
        self.last_screen = screen;
        self.printed_at = shell.window.time;
        Some(line)
    }
}

/// Buttons are given by their centres, in the window's pixels.
pub fn line<G: Game>(shell: &Shell<G>) -> String {
    let entry = |name: &dyn std::fmt::Display, at: Vec2| {
        let at = (at * shell.window.viewport.pixels_per_unit).as_ivec2();
        format!(r#""{name}":[{},{}]"#, at.x, at.y)
    };
    let widgets = shell.screens.menu.widgets();
    let mut buttons: Vec<_> = widgets
        .map(|(id, area)| entry(&id, area.center()))
        .collect();
    let landmarks = shell.view.landmarks();
    buttons.extend(landmarks.iter().map(|(name, at)| entry(name, *at)));
    let is_waiting = shell.ignores_input()
        || shell.screens.double_presses.is_watching()
        || shell.needs().is_busy;
    let notice = shell.feedback.toasts.showing().unwrap_or_default();
    let board = screens::board_in_view(&shell.screens).and_then(|reader| reader.page.as_ref());
    let rules = shell.session.playing.rules();
    let saves = &shell.saves;
    format!(
        r#"{{"screen":"{}","ready":{},"light":{},"locked":{},"calm":{},"tick":{},"score":{},"outcome":"{}","stats":{},"earned":{},"look":{},"today":"{}","streak":{},"notice":{},"board":{},"buttons":{{{}}}}}"#,
        shell.screens.top().name(),
        !is_waiting,
        preferences::theme::<G>(&shell.saves.settings).is_light,
        shell.controls.is_mouse_locked,
        shell.window.reduced_motion,
        shell.session.playing.ticks(),
        rules.score(),
        rules.outcome().name(),
        json_stats(&rules.stats()),
        unlocks::count_earned::<G::Rules>(&saves.progress),
        picks::skin(G::SKINS, saves).map_or("null".into(), |skin| format!(r#""{}""#, skin.id)),
        saves.today,
        saves.calendar_so_far().streak(saves.today),
        notice.to_owned().serialize_json(),
        board.map_or("null".into(), SerJson::serialize_json),
        buttons.join(","),
    )
}
