//! A game's own screen of past games, which the records lead to.

use super::Screen;
use crate::app::session::Playable;
use crate::draw::Sprite;
use crate::i18n::Text;
use crate::store::PastGame;

/// For a game whose rules keep a [history](crate::sim::Rules::HISTORY).
pub struct HistoryPage<G: Playable> {
    /// That of its button in the records.
    pub label: Text,
    /// Likewise.
    pub icon: &'static Sprite,
    /// What the records say when their count of games, win rate, streak or best streak is tapped.
    pub figure_notes: [Text; 4],
    /// The screen for the board on show.
    pub open: fn(BoardHistory) -> Box<dyn Screen<G>>,
}

/// What is known of the games on one board. The daily runs count as one.
#[non_exhaustive]
pub struct BoardHistory<'a> {
    /// As the player knows it.
    pub name: String,
    /// The oldest first.
    pub games: &'a [PastGame],
    /// How many more the records have counted, such as those from before there was a history.
    pub earlier_games: u32,
    /// Wins in a row, as the records have it.
    pub streak: u32,
}
