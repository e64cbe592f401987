//! The screens that can be open, and what they can ask for.

use super::screens::{
    Cover, Field, Keyboard, Leaderboard, ModePicker, Question, Results, SettingsPage,
};
use crate::platform::Shelf;
use crate::sim::Replay;
use crate::store::{Kept, RunId};
use crate::ui::Language;
use std::path::PathBuf;

/// Open pages form a stack with the title at its bottom, and only the top one is shown.
pub enum Page {
    Title,
    /// The logo over a run, for the `picture` command.
    Cover(Cover),
    Help {
        chapter: usize,
    },
    Settings(SettingsPage),
    Records(ModePicker),
    Leaderboard(Leaderboard),
    Keyboard(Keyboard),
    Shelf(Shelf),
    /// The runs that can be continued.
    SavedRuns,
    /// Whether to give up a run.
    Question(Question),
    Crash(String),
    /// The game's own screen, before a run of this mode.
    Setup(usize),
    /// The game's own screen, from the title.
    Extra,
    /// The game's own screen, over a run, with `--debug`.
    Console,
    Resuming(RunId),
    Play,
    /// One that began when the mouse left the window ends when it comes back.
    Pause {
        until_mouse_returns: bool,
    },
    Results(Results),
    Watch,
}

impl Page {
    /// As `--trace` prints it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Cover(_) => "cover",
            Self::Help { .. } => "help",
            Self::Settings(_) => "settings",
            Self::Records(_) => "records",
            Self::Leaderboard(_) => "leaderboard",
            Self::Keyboard(_) => "keyboard",
            Self::Shelf(_) => "files",
            Self::SavedRuns => "saved",
            Self::Question(_) => "question",
            Self::Crash(_) => "crash",
            Self::Setup(_) => "setup",
            Self::Extra => "extra",
            Self::Console => "console",
            Self::Resuming(_) => "resuming",
            Self::Play => "play",
            Self::Pause { .. } => "pause",
            Self::Results(_) => "results",
            Self::Watch => "watch",
        }
    }

    /// Whether the game is in full view, and gets the pointers that no widget takes.
    pub fn shares_the_screen(&self) -> bool {
        matches!(
            self,
            Self::Play | Self::Watch | Self::Results(Results { docked: true, .. })
        )
    }

    pub fn lets_the_game_listen(&self) -> bool {
        self.shares_the_screen() || matches!(self, Self::Extra)
    }

    /// How far the game behind it is darkened.
    pub fn dimming(&self) -> f32 {
        match self {
            Self::Title | Self::Cover(_) | Self::Extra | Self::Play | Self::Watch => 0.0,
            Self::Results(results) if results.docked => 0.0,
            Self::Pause { .. } | Self::Console => 0.35,
            _ => 0.6,
        }
    }
}

/// What a new run is made from.
#[derive(Clone)]
pub enum Source {
    Mode {
        choice: usize,
        content: Vec<u8>,
        /// The content is the player's own level.
        is_file: bool,
    },
    /// A mode, with this ghost.
    Race(usize, Replay),
    /// The replay on show.
    TakeOver,
}

impl Source {
    pub fn mode(choice: usize, content: Vec<u8>) -> Self {
        Self::Mode {
            choice,
            content,
            is_file: false,
        }
    }

    pub fn file(choice: usize, content: Vec<u8>) -> Self {
        Self::Mode {
            choice,
            content,
            is_file: true,
        }
    }
}

/// A wish for a new run.
#[derive(Clone)]
pub struct Request {
    pub source: Source,
    /// The runs that the player has agreed to give up for it.
    pub agreed: Vec<RunId>,
}

pub enum Command {
    Open(Page),
    /// Puts it in the top page's place, with no entrance.
    Swap(Page),
    /// Opens the leaderboard, or with no server the records, at the mode in hand.
    OpenBoard,
    /// Takes what has been typed.
    Enter(Field, String),
    Warn(String),
    Back,
    ToTitle,
    /// Leaves the game for the site that it is a page of.
    ToFrontPage,
    /// Picks a mode on the title; one past the last is the daily run.
    Choose(usize),
    Start,
    /// Starts a mode with this content.
    StartWith(usize, Vec<u8>),
    /// Goes on with a start that had to ask first.
    StartAnyway(Request),
    /// Resumes the run that the title offers.
    Continue,
    Resume(RunId),
    Restart,
    Pause,
    WatchKept(usize, Kept),
    WatchResult,
    WatchFile(Vec<u8>),
    /// Starts a mode, with this replay file as its ghost.
    Race(usize, Vec<u8>),
    TakeOver,
    ExportReplay,
    ChooseFile,
    OpenFile(PathBuf),
    SetLanguage(Language),
    ToggleTheme,
    ToggleMute,
    ToggleFullscreen,
}
