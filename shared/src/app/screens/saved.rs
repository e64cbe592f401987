//! The list of runs that can be continued.

use super::run_names::{SEPARATOR, name_of_run};
use crate::app::pages::Command;
use crate::app::{Game, strings};
use crate::sim::math::vec2;
use crate::sim::{Ranking, Rules};
use crate::store::SavedRun;
use crate::ui::layout::{GAP, grid};
use crate::ui::{Button, Ui, hud};

const ROW_HEIGHT: f32 = 52.0;
const FRAME_HEIGHT: f32 = 86.0;

pub fn show<G: Game>(ui: &mut Ui, runs: &[SavedRun]) -> Option<Command> {
    let safe = ui.canvas.viewport().safe;
    let most_rows = ((safe.h - FRAME_HEIGHT - 24.0) / (ROW_HEIGHT + GAP)).max(1.0) as usize;
    let columns = runs.len().div_ceil(most_rows).max(1);
    let rows = runs.len().div_ceil(columns).max(1);
    let height = FRAME_HEIGHT + (ROW_HEIGHT + GAP) * rows as f32;
    let mut area = ui.panel(vec2(100.0 + 260.0 * columns as f32, height));
    let mut asked = ui
        .header(&mut area, strings::SAVED_RUNS)
        .then_some(Command::Back);
    let cells = grid(area, runs.len(), columns, ROW_HEIGHT);
    for ((index, run), cell) in runs.iter().enumerate().zip(cells) {
        let name = name_of_run::<G>(run.id, run.replay.setup());
        let note = progress::<G>(run);
        let button = Button::new(("run", index), &name).note(&note);
        if ui.button(cell, button.usable(run.can_be_resumed())) {
            asked = Some(Command::Resume(run.id));
        }
    }
    asked
}

fn progress<G: Game>(run: &SavedRun) -> String {
    let summary = run.replay.summary();
    let mut parts = vec![hud::timer(summary.ticks)];
    if G::Rules::RANKING == Ranking::HighestScore {
        let score = hud::grouped(summary.score);
        parts.push(format!("{} {score}", strings::SCORE.get()));
    }
    if run.is_open_elsewhere {
        parts.push(strings::OPEN_ELSEWHERE.get().into());
    }
    parts.join(SEPARATOR)
}
