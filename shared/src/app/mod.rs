//! The program around a game: its command line, its window and the screens that all games share.
//!
//! A game implements [`Game`], and may add [`Screen`]s of its own. `docs/architecture.md` has a map
//! of the rest.

#[expect(
    clippy::module_inception,
    reason = "the folder holds all that the App needs"
)]
mod app;
mod arguments;
mod cli;
mod clock;
#[path = "../compat/app.rs"]
mod compat;
mod context;
mod entry;
mod feedback;
mod files;
mod frame;
mod game;
mod hand;
mod hud_room;
mod leaderboard;
mod level_importer;
mod level_reader;
mod level_reload;
mod level_watch;
mod mode_tab;
mod pacer;
mod painter;
mod picks;
mod player_files;
mod preferences;
mod router;
mod saves;
mod screen;
mod screens;
mod session;
mod setting;
mod share;
mod shell;
mod skin;
mod sounds;
mod strings;
#[doc(hidden)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tools;
mod trace;
mod unlocks;
mod window;
mod window_state;

pub use crate::store::{DeckCard, PastGame};
pub use clock::Timing;
#[expect(deprecated)]
pub use compat::{Beside, Bests, Call, Dial, Host};
pub use context::{Context, PersonalBests};
pub use entry::main;
pub use frame::Frame;
pub use game::{Chapter, Game, SecondChance, Shortcut, Tip};
pub use hand::Hand;
pub use level_importer::{ImportedLevel, LevelImporter};
pub use mode_tab::ModeTab;
pub use screen::{
    BoardHistory, Campaign, Command, HistoryPage, LevelResults, Needs, PauseRow, ScoredResults,
    Screen, ScreenButton, ScreenContext, ScreenEntry, ScreenEvent,
};
pub use setting::Setting;
pub use skin::Skin;
/// Its released name.
#[doc(hidden)]
pub use testing as abuse;
pub use tools::{LevelFile, ReadNamed, ReadSibling, Tool, ToolCall};
