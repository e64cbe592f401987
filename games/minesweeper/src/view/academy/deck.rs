//! Which of the player's own mistakes comes next.

use crate::rules::academy::{Card, Origin};
use crate::rules::{Minesweeper, modes};
use shared::app::{Command, DeckCard, Game, ScreenContext};

/// The text of the card that is being played, if it is one.
pub fn card_in_play(game: &Minesweeper) -> Option<&str> {
    match &game.exercise.as_ref()?.origin {
        Origin::Deck(text) => Some(text),
        Origin::Lesson(_) => None,
    }
}

/// The first that waits, apart from the one in play.
pub fn next_card<'a, G: Game<Rules = Minesweeper>>(
    cx: &'a ScreenContext<G>,
) -> Option<&'a DeckCard> {
    let in_play = card_in_play(cx.rules);
    cx.deck().iter().find(|card| Some(&*card.text) != in_play)
}

pub fn serve<G: Game>(card: &DeckCard) -> Command<G> {
    let content = Card::served(&card.text, card.reviews).encode();
    Command::Start(&modes::ACADEMY, content)
}
