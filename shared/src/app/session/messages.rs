//! What a session is asked to do, and what it reports.

use super::replay_player::Transport;
use super::selection::Choice;
use crate::app::saves::Saves;
use crate::i18n::Text;
use crate::sim::{BoardId, Day, Mode, Replay, Summary};
use crate::store::RunId;

pub enum Request {
    /// Picks a mode on the title.
    Choose(Choice),
    /// Picks one in mid-run, and goes back to its saved run if it has one.
    SwitchTo(Choice),
    StartTheChoice,
    Start(Source),
    /// Goes on with that day's attempt if it is under way, and otherwise starts its run.
    PlayDay(Day),
    Restart,
    /// The two answers to a [`Question`].
    GiveUpRun,
    KeepRun,
    /// Resumes the run that the title offers.
    Continue,
    Resume(RunId),
    Pause {
        until_mouse_returns: bool,
    },
    /// Leaves the run saved, and goes back to the demo.
    Quit,
    Watch(Replay),
    SetTransport(Transport),
    StopWatching,
}

impl Request {
    pub const PAUSE: Self = Self::Pause {
        until_mouse_returns: false,
    };
}

/// What a new run is made from.
pub enum Source {
    /// With content from the mode's setup screen, or none.
    Choice(Choice, Vec<u8>),
    /// That day's daily run, which is practice unless the day is today.
    Day(Day),
    /// With the player's own level.
    File(&'static Mode, Vec<u8>),
    /// With this run as the ghost.
    Race(Replay),
    /// The replay on show.
    TakeOver,
    /// So many ticks of the run that has just ended.
    Rewind(u32),
}

pub enum SessionEvent {
    /// The title's demo has changed with the mode.
    DemoChanged,
    /// A run of this mode needs its setup screen first.
    SetupNeeded(&'static Mode),
    QuestionAsked(Question),
    QuestionClosed,
    /// A saved run is being played back up to where it stopped.
    Resuming,
    RunStarted,
    Paused {
        until_mouse_returns: bool,
    },
    /// The score has just passed the record.
    RecordPassed,
    /// The challenges with these indices have just been earned.
    Earned(Vec<usize>),
    /// A run has a result for the leaderboard. It comes before the run's file is dropped, so that
    /// a listener can store it first.
    Result {
        id: RunId,
        replay: Replay,
        clears: Option<u32>,
    },
    /// A run has reached its goal, and goes on.
    Cleared,
    /// The end of the run has played out.
    RunEnded,
    RunLeft,
    WatchingStarted,
    WatchingStopped,
    Info(String),
    Warning(String),
}

/// Whether to give up a run, which a new one would end.
pub struct Question {
    pub id: RunId,
    pub board: BoardId,
    pub summary: Summary,
}

/// What a session reaches outside itself.
pub struct Env<'a> {
    pub saves: &'a mut Saves,
    pub listener: &'a mut dyn FnMut(SessionEvent, &mut Saves),
}

impl Env<'_> {
    pub fn report(&mut self, event: SessionEvent) {
        (self.listener)(event, self.saves);
    }

    pub fn inform(&mut self, text: Text) {
        self.report(SessionEvent::Info(text.get().into()));
    }
}
