//! A mode whose runs are levels, and the game's part in its screens.

use super::entry::Open;
use super::{Command, ScreenContext};
use crate::app::context::PersonalBests;
use crate::app::session::Playable;
use crate::draw::{Rect, Sprite};
use crate::i18n::Text;
use crate::sim::Mode;
use crate::ui::Ui;

/// A mode in which each run is one level, and a win leads on to the next.
///
/// A level that has a record, or whose mode keeps none, restarts with no question. Its
/// [ghost](crate::app::Game::GHOST) is that record's run.
pub struct Campaign<G: Playable> {
    /// Its first option is the level. If the mode is ranked, that has
    /// [its own boards](crate::sim::ModeOption::own_boards).
    pub mode: &'static Mode,
    /// The challenge whose steps [open](crate::sim::OptionValue::unlocked_at) the levels, if any is
    /// locked. Winning the nth reaches its nth step, even with help from inside the rules, such as a
    /// hint or an easier option. That earns nothing by itself.
    pub challenge: Option<&'static str>,
    /// How a level is called: `{0}` is its number and `{1}` its name.
    pub level_label: Text,
    /// Whether the level is as good as won. It cannot be restarted then, which would lose the win.
    pub is_finishing: fn(&G::Rules) -> bool,
    /// It takes the place of the mode's options.
    pub map: ScreenButton<G>,
    /// Called as the player starts a run of the mode by hand. It may push a screen over the run.
    pub intro: Option<Intro<G>>,
    /// What follows a win.
    pub results: LevelResults<G>,
}

type Intro<G> = fn(&mut ScreenContext<G>) -> Option<Command<G>>;

/// The results of a level that has been won.
pub enum LevelResults<G: Playable> {
    /// Over the game, with the score.
    Scored(ScoredResults<G>),
    /// In the [results' area](crate::app::Game::results_area), also for a run with content of its
    /// own. The game draws all but the lesser buttons, in at least 250 by 200 units.
    Docked(fn(&mut Ui, Rect, &mut ScreenContext<G>) -> Option<Command<G>>),
}

/// The game's part in results that show a score.
pub struct ScoredResults<G: Playable> {
    /// It follows the last level's results.
    pub ending: ScreenButton<G>,
    /// Their heading.
    pub cleared: Text,
    /// Their button for the next level.
    pub next: Text,
    /// Draws the game's own part of them, in at least 270 by 160 units.
    pub draw: fn(&G::Rules, PersonalBests, &mut Ui, Rect),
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
