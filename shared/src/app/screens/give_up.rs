//! Asks whether to give up a run, and says what that would cost.

use super::parts::SEPARATOR;
use crate::app::session::{Question, Request, name_of_run};
use crate::app::{Command, Game, Needs, Screen, ScreenContext, ScreenEvent, strings};
use crate::draw::{TextStyle, Viewport};
use crate::sim::math::vec2;
use crate::sim::{Ranking, Summary};
use crate::store::{Records, RunId, Slot};
use crate::ui::layout::{cut_bottom, cut_top, halves};
use crate::ui::{Button, Ui, hud};

pub struct GiveUp {
    pub id: RunId,
    /// Which run it is, and how far it has come.
    subject: String,
    pub cost: String,
}

impl GiveUp {
    pub fn new(Question { id, board, summary }: Question, records: &Records) -> Self {
        let results = records.board(board).filter(|_| board.day.is_none());
        let streak = results.map_or(0, |results| results.streak);
        Self {
            id,
            subject: [name_of_run(id.slot, board), hud::timer(summary.ticks)].join(SEPARATOR),
            cost: cost(id.slot, summary, board.ranking(), streak),
        }
    }
}

impl<G: Game> Screen<G> for GiveUp {
    fn name(&self) -> &'static str {
        "question"
    }

    fn needs(&self, _: &Viewport) -> Needs {
        Needs::MENU.pause()
    }

    fn handle(&mut self, event: ScreenEvent, _: &mut ScreenContext<G>) -> Option<Command<G>> {
        (event == ScreenEvent::Back).then(|| Request::KeepRun.into())
    }

    fn draw(&mut self, ui: &mut Ui, _: &mut ScreenContext<G>) -> Option<Command<G>> {
        const WIDTH: f32 = 340.0;
        let body = TextStyle::body(16.0).color(ui.theme.text);
        let width = WIDTH.min(ui.canvas.viewport().safe.w) - 60.0;
        let height = ui.canvas.paragraph_height(&self.cost, width, body);
        let mut area = ui.panel(vec2(WIDTH, 180.0 + height));
        let heading = cut_top(&mut area, 40.0).center();
        ui.heading(strings::GIVE_UP_QUESTION.get(), heading, area.w);
        let subject = TextStyle::display(17.0)
            .color(ui.theme.emphasis)
            .fit(area.w);
        ui.canvas
            .text(&self.subject, cut_top(&mut area, 20.0).center(), subject);
        let (left, right) = halves(cut_bottom(&mut area, 52.0));
        ui.canvas.paragraph(&self.cost, area, body);

        // The safe answer has the focus.
        let keeps = ui.button(left, Button::new("keep", strings::KEEP_IT.get()).primary());
        if ui.button(right, Button::new("give-up", strings::GIVE_UP.get())) {
            return Some(Request::GiveUpRun.into());
        }
        keeps.then(|| Request::KeepRun.into())
    }
}

fn cost(slot: Slot, summary: Summary, ranking: Ranking, streak: u32) -> String {
    let cost = match (ranking, streak) {
        _ if summary.assisted || slot == Slot::Unranked => strings::COSTS_THE_RUN.get().into(),
        (Ranking::HighestScore | Ranking::Unranked, _) => {
            strings::COSTS_THE_REST.with(hud::grouped(summary.score))
        }
        (Ranking::FastestWin, 0) => strings::COSTS_A_LOSS.get().into(),
        (Ranking::FastestWin, _) => strings::COSTS_THE_STREAK.with(streak),
    };
    match slot {
        Slot::Daily => strings::COSTS_THE_DAY.with(cost),
        _ => cost,
    }
}

#[test]
fn where_only_a_win_counts_it_names_the_loss_and_the_streak() {
    use crate::sim::tests::{Dice, PLAIN, run_of};
    crate::ui::Language::English.make_current();
    let summary = run_of(crate::sim::Setup::new::<Dice>("plain", 1), [1]).summary();
    let told = |streak| cost(Slot::Mode(&PLAIN), summary, Ranking::FastestWin, streak);
    assert_eq!(told(0), "It will count as a loss.");
    assert!(told(12).ends_with("and end your winning streak of 12."));
}
