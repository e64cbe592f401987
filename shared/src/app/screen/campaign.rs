//! A mode whose runs are levels, and the game's part in its screens.

use super::entry::Open;
use crate::app::context::PersonalBests;
use crate::app::session::Playable;
use crate::draw::{Rect, Sprite};
use crate::i18n::Text;
use crate::sim::Mode;
use crate::ui::Ui;

/// A mode in which each run is one level, and a win opens the next.
///
/// A win opens it even with help from inside the rules, such as a hint or an easier option. A level
/// that has a record restarts with no question, and its [ghost](crate::app::Game::GHOST) is that
/// record's run.
pub struct Campaign<G: Playable> {
    /// Its first option is the level, and has [its own boards](crate::sim::ModeOption::own_boards).
    pub mode: &'static Mode,
    /// The challenge whose steps [open](crate::sim::OptionValue::unlocked_at) the levels. Winning
    /// the nth reaches its nth step, which earns nothing by itself.
    pub challenge: &'static str,
    /// Whether the level is as good as won. It cannot be restarted then, which would lose the win.
    pub is_finishing: fn(&G::Rules) -> bool,
    /// It takes the place of the mode's options.
    pub map: ScreenButton<G>,
    /// It follows the last level's results.
    pub ending: ScreenButton<G>,
    /// The results' heading.
    pub cleared: Text,
    /// Their button for the next level.
    pub next: Text,
    /// Draws the game's own part of them, in at least 270 by 160 units.
    pub draw_results: fn(&G::Rules, PersonalBests, &mut Ui, Rect),
}

/// A button that opens one of the game's screens.
pub struct ScreenButton<G: Playable> {
    /// Its words.
    pub label: Text,
    /// White, and 24 units across.
    pub icon: &'static Sprite,
    /// Makes the screen.
    pub open: Open<G>,
}
