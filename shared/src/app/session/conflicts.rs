//! Which runs a new one would end, and whether the player must be asked first.

use super::live::LiveRun;
use super::messages::{Question, Source};
use super::playable::Playable;
use crate::app::saves::Saves;
use crate::sim::seconds;
use crate::store::{Attempt, RunId, Slot};

/// A run that has lasted this long is not given up by one press.
pub const WORTH_A_QUESTION: u32 = seconds(15.0);

pub enum Verdict {
    /// It can start, and ends these.
    Start(Vec<RunId>),
    Ask(Question),
    /// It would end today's attempt, which another window has open.
    AttemptIsElsewhere,
}

pub struct Conflicts<'a, G: Playable> {
    pub live: Option<&'a LiveRun<G>>,
    pub saves: &'a Saves,
}

impl<G: Playable> Conflicts<'_, G> {
    /// `agreed` are the runs that the player has already said may end.
    pub fn check(&self, new: &LiveRun<G>, source: &Source, agreed: &[RunId]) -> Verdict {
        // The pilot's runs are never saved, so they end none.
        if new.pilot.is_some() {
            return Verdict::Start(Vec::new());
        }
        let mut ending = Vec::from_iter(self.run_in(new.id.slot));
        // Restart gives up a second chance, which would otherwise stay in the way of the next one.
        if G::HAS_SECOND_CHANCES && matches!(source, Source::File(..)) {
            let in_play = self.in_progress().map(|live| live.id);
            ending.extend(in_play.filter(|id| id.slot == Slot::Unranked && id.slot != new.id.slot));
        }
        let is_take_over = matches!(source, Source::TakeOver | Source::Rewind(_));
        // Practice would show the player what lies ahead in the attempt.
        let day = new.run.setup().daily.filter(|_| !is_take_over);
        if let Some(attempt) = day.map(RunId::daily) {
            let saved = self.saves.run(attempt);
            let is_today = day == Some(self.saves.today);
            let is_under_way =
                saved.is_some() || (is_today && self.saves.attempt == Attempt::UnderWay);
            if is_under_way && saved.is_none_or(|run| run.is_open_elsewhere) {
                return Verdict::AttemptIsElsewhere;
            }
            ending.splice(..0, is_under_way.then_some(attempt));
        }
        let unasked = ending.iter().filter(|id| !agreed.contains(id));
        let mut questions = unasked.filter_map(|&id| self.question_about(id));
        match questions.find(|question| self.is_worth_asking(question)) {
            Some(question) => Verdict::Ask(question),
            None => Verdict::Start(ending),
        }
    }

    fn in_progress(&self) -> Option<&LiveRun<G>> {
        self.live.filter(|live| live.is_in_progress())
    }

    fn run_in(&self, slot: Slot) -> Option<RunId> {
        let in_play = self.in_progress().map(|live| live.id);
        let saved = || Some(self.saves.run_in_slot(slot)?.id);
        in_play.filter(|id| id.slot == slot).or_else(saved)
    }

    fn question_about(&self, id: RunId) -> Option<Question> {
        let (setup, summary) = match self.in_progress().filter(|live| live.id == id) {
            Some(live) => (live.run.setup(), live.run.summary()),
            None => {
                let replay = &self.saves.run(id)?.replay;
                (replay.setup(), replay.summary())
            }
        };
        let board = self.saves.modes.board_of(setup);
        Some(Question { id, board, summary })
    }

    /// A short run ends at once, if it is the one that the player is looking at or counts for nothing.
    fn is_worth_asking(&self, Question { id, board, summary }: &Question) -> bool {
        // Whoever has cleared a level is chasing a time, and gives up many runs.
        if G::LEVELS.is_some_and(|levels| id.slot == Slot::Mode(levels.mode))
            && self.saves.records.best(*board).is_some()
        {
            return false;
        }
        // Such a level has no record or streak to lose.
        if G::LEVELS.is_some_and(|it| it.mode == board.mode && !it.mode.is_ranked()) {
            return false;
        }
        let in_view = match self.live {
            Some(live) => Some(live.id),
            None => self.saves.offered_run().map(|run| run.id),
        };
        summary.ticks > WORTH_A_QUESTION
            || id.slot == Slot::Daily
            || (in_view != Some(*id) && !summary.assisted)
    }
}
