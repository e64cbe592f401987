//! What a screen is: the trait, what it is given, and the stack that holds the open ones.

mod campaign;
mod context;
mod entry;
mod history;
mod interface;
mod needs;
mod stack;

pub use campaign::{Campaign, LevelResults, ScoredResults, ScreenButton};
pub use context::ScreenContext;
pub use entry::{Open, OpenSetup, OpensFrom, PauseRow, ScreenEntry};
pub use history::{BoardHistory, HistoryPage};
pub use interface::{Command, Screen, ScreenEvent};
pub use needs::{Entrance, InputTarget, Needs};
pub use stack::ScreenStack;
