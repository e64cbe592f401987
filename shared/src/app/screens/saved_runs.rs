//! The list of runs that can be continued.

use super::parts::SEPARATOR;
use crate::app::session::{Request, name_of_run};
use crate::app::{Command, Game, Needs, Screen, ScreenContext, strings};
use crate::draw::Viewport;
use crate::sim::Ranking;
use crate::sim::math::vec2;
use crate::store::SavedRun;
use crate::ui::layout::{GAP, grid};
use crate::ui::{Button, Ui, hud};

const ROW_HEIGHT: f32 = 52.0;
const FRAME_HEIGHT: f32 = 86.0;

pub struct SavedRuns;

impl<G: Game> Screen<G> for SavedRuns {
    fn name(&self) -> &'static str {
        "saved"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs {
            lists_runs: true,
            ..Needs::MENU
        }
    }

    fn draw(&mut self, ui: &mut Ui, cx: &mut ScreenContext<G>) -> Option<Command<G>> {
        let runs = &cx.saves.runs;
        let safe = ui.canvas.viewport().safe;
        let max_rows = ((safe.h - FRAME_HEIGHT - 24.0) / (ROW_HEIGHT + GAP)).max(1.0) as usize;
        let columns = runs.len().div_ceil(max_rows).max(1);
        let rows = runs.len().div_ceil(columns).max(1);
        let height = FRAME_HEIGHT + (ROW_HEIGHT + GAP) * rows as f32;
        let mut area = ui.panel(vec2(100.0 + 260.0 * columns as f32, height));
        let mut asked = ui
            .header(&mut area, strings::SAVED_RUNS)
            .then_some(Command::Pop);
        let cells = grid(area, runs.len(), columns, ROW_HEIGHT);
        for ((index, run), cell) in runs.iter().enumerate().zip(cells) {
            let board = cx.saves.modes.board_of(run.replay.setup());
            let name = name_of_run(run.id.slot, board);
            let note = progress(run, board.ranking());
            let button = Button::new(("run", index), &name).note(&note);
            if ui.button(cell, button.usable(run.can_be_resumed())) {
                asked = Some(Request::Resume(run.id).into());
            }
        }
        asked
    }
}

fn progress(run: &SavedRun, ranking: Ranking) -> String {
    let summary = run.replay.summary();
    let mut parts = vec![hud::timer(summary.ticks)];
    if ranking == Ranking::HighestScore {
        let score = hud::grouped(summary.score);
        parts.push(format!("{} {score}", strings::SCORE.get()));
    }
    if run.is_open_elsewhere {
        parts.push(strings::OPEN_ELSEWHERE.get().into());
    }
    parts.join(SEPARATOR)
}
