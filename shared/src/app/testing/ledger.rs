//! Follows every run from outside the app, to check that each is counted once and none ends unasked.

use crate::app::Game;
use crate::app::screens::GiveUp;
use crate::app::session::WORTH_A_QUESTION;
use crate::app::shell::Shell;
use crate::sim::{Day, Modes, Summary};
use crate::store::{Records, RunId, Slot};

#[derive(Default)]
pub struct Ledger {
    /// The runs that have ended and should count.
    ended: Vec<Ended>,
    /// Those that each window has just asked about.
    asked: [Vec<RunId>; 2],
}

struct Ended {
    id: RunId,
    /// The window that ended it, until that has been able to store it.
    unstored_in: Option<usize>,
}

/// The runs in progress, as one window sees them.
pub struct Snapshot {
    runs: Vec<Seen>,
    screen: &'static str,
    in_play: Option<(RunId, bool)>,
}

struct Seen {
    id: RunId,
    summary: Summary,
    is_open_elsewhere: bool,
    is_in_view: bool,
}

fn in_play<G: Game>(shell: &Shell<G>) -> Option<(RunId, bool)> {
    let live = shell
        .session
        .playing
        .live
        .as_ref()
        .filter(|live| live.is_claimed)?;
    Some((live.id, live.is_over()))
}

impl Snapshot {
    pub fn of<G: Game>(shell: &mut Shell<G>) -> Self {
        shell.saves.reload();
        let saved = shell.saves.runs.iter().map(|run| Seen {
            id: run.id,
            summary: run.replay.summary(),
            is_open_elsewhere: run.is_open_elsewhere,
            is_in_view: false,
        });
        let mut snapshot = Self {
            runs: saved.collect(),
            screen: shell.screens.top().name(),
            in_play: in_play(shell),
        };
        snapshot.follow(shell);
        snapshot
    }

    /// Takes in what can change from frame to frame with no run starting or ending.
    fn follow<G: Game>(&mut self, shell: &Shell<G>) {
        let live = shell.session.playing.live.as_ref();
        let in_view = live.map_or(shell.saves.offered_run().map(|run| run.id), |live| {
            Some(live.id)
        });
        for run in &mut self.runs {
            run.is_in_view = in_view == Some(run.id);
            if let Some(live) = shell
                .session
                .playing
                .run_in_progress()
                .filter(|live| live.id == run.id)
            {
                run.summary = live.run.summary();
            }
        }
    }
}

impl Ledger {
    /// Called after each frame of a window, with how things stood before it.
    pub fn check<G: Game>(&mut self, before: &mut Snapshot, shell: &mut Shell<G>, window: usize) {
        if (before.screen, before.in_play) == (shell.screens.top().name(), in_play(shell)) {
            before.follow(shell);
        } else {
            let after = Snapshot::of(shell);
            for run in &before.runs {
                if after.runs.iter().all(|other| other.id != run.id) {
                    self.end(run, shell, window);
                }
            }
            // A run can begin and end within one frame.
            if let Some((id, true)) = after.in_play.filter(|_| after.in_play != before.in_play) {
                let live = shell.session.playing.live.as_ref().expect("it is in play");
                self.count(id, live.run.summary(), window);
            }
            for run in &after.runs {
                let is_counted = |it: &Ended| it.id == run.id && it.unstored_in.is_none();
                assert!(!self.ended.iter().any(is_counted), "{} is back", run.id);
            }
            *before = after;
        }
        match shell.screens.top_as::<GiveUp>() {
            Some(question) => self.asked[window].push(question.id),
            None => self.asked[window].clear(),
        }
        if shell.saves.store.is_up_to_date() {
            for ended in &mut self.ended {
                ended.unstored_in.take_if(|it| *it == window);
            }
        }
    }

    fn end<G: Game>(&mut self, run: &Seen, shell: &Shell<G>, window: usize) {
        let Seen { id, summary, .. } = *run;
        if in_play(shell) == Some((id, true)) {
            return;
        }
        assert!(!run.is_open_elsewhere, "{id} was another window's");
        let is_slight = summary.ticks <= WORTH_A_QUESTION
            && id.slot != Slot::Daily
            && (run.is_in_view || summary.assisted);
        assert!(
            is_slight || self.asked[window].contains(&id),
            "{id} ended unasked"
        );
        self.count(id, summary, window);
    }

    fn count(&mut self, id: RunId, summary: Summary, window: usize) {
        if !summary.assisted {
            assert!(self.ended.iter().all(|it| it.id != id), "{id} ended twice");
            self.ended.push(Ended {
                id,
                unstored_in: Some(window),
            });
        }
    }

    /// What a killed window had not stored has never ended.
    pub fn forget_the_unstored(&mut self, window: usize) {
        self.ended.retain(|it| it.unstored_in != Some(window));
    }

    pub fn last_stored(&self) -> Option<RunId> {
        let stored = self.ended.iter().rfind(|it| it.unstored_in.is_none());
        stored.map(|it| it.id)
    }

    /// Returns how many runs have been counted.
    pub fn check_the_count(&self, records: &Records, modes: Modes) -> usize {
        let boards = modes.all.iter().flat_map(|mode| modes.boards_of(mode));
        let boards = boards.filter_map(|board| records.board(board));
        let plays = boards.map(|board| board.plays).sum::<u32>()
            + records.dailies(modes.daily_board(Day(0))).plays;
        assert_eq!(plays as usize, self.ended.len(), "runs counted, and ended");
        self.ended.len()
    }
}
