//! The player's own mistakes, in the order in which they are served again.

use super::json::{Field, FromJson};
use crate::sim::DeckChange;
use nanoserde::SerJson;

/// With this many waiting, a new card pushes out the one that has waited longest.
const FULL: usize = 50;
/// Learnt cards are remembered too, and an import may overfill the deck, but only so far.
const MAX_CARDS: usize = 200;
const MAX_TEXT_BYTES: usize = 1000;

/// A mistake that the player has yet to learn from.
#[derive(Clone, Debug, Default, PartialEq, SerJson)]
pub struct DeckCard {
    /// As the rules gave it in [`DeckChange::Add`].
    pub text: String,
    /// How often it has been solved.
    pub reviews: u32,
    /// How many of the latest reviews were clean.
    pub clean_reviews: u32,
    /// How often it has been added or reviewed. Of two devices' copies, the higher is the later.
    changes: u32,
}

impl DeckCard {
    /// It leaves the deck after this many clean reviews in a row.
    pub const CLEAN_REVIEWS_TO_LEAVE: u32 = 2;

    pub(crate) fn is_waiting(&self) -> bool {
        self.clean_reviews < Self::CLEAN_REVIEWS_TO_LEAVE
    }
}

/// Learnt cards stay among the others, so that an old export does not bring them back.
pub struct Deck<'a>(pub &'a mut Vec<DeckCard>);

impl Deck<'_> {
    pub fn apply(&mut self, change: &DeckChange) {
        let (DeckChange::Add(text) | DeckChange::Review { card: text, .. }) = change;
        let old = self.find(text);
        let is_waiting = old.is_some_and(|index| self.0[index].is_waiting());
        let mut card = old.map_or(DeckCard::default(), |index| self.0[index].clone());
        match *change {
            DeckChange::Add(_) if text.len() <= MAX_TEXT_BYTES => card.clean_reviews = 0,
            DeckChange::Review { is_clean, .. } if is_waiting => {
                card.reviews = card.reviews.saturating_add(1);
                card.clean_reviews = if is_clean { card.clean_reviews + 1 } else { 0 };
            }
            _ => return,
        }
        if !is_waiting && self.0.iter().filter(|it| it.is_waiting()).count() >= FULL {
            self.remove_first(true);
        }
        card.text = text.clone();
        card.changes = card.changes.saturating_add(1);
        self.put_at_the_back(card);
    }

    pub fn merge(&mut self, cards: &[DeckCard]) {
        for theirs in cards {
            let is_later = |own: &DeckCard| {
                // Where each device has its own news of it, it is served for the longer.
                (theirs.changes, own.clean_reviews) > (own.changes, theirs.clean_reviews)
            };
            if (self.find(&theirs.text)).is_none_or(|index| is_later(&self.0[index])) {
                self.put_at_the_back(theirs.clone());
            }
        }
    }

    fn find(&self, text: &str) -> Option<usize> {
        self.0.iter().position(|card| card.text == text)
    }

    fn put_at_the_back(&mut self, card: DeckCard) {
        self.find(&card.text).map(|old| self.0.remove(old));
        self.0.push(card);
        if self.0.len() > MAX_CARDS && !self.remove_first(false) {
            self.0.pop();
        }
    }

    /// Returns whether there was one that is waiting, or else one that is not.
    fn remove_first(&mut self, is_waiting: bool) -> bool {
        let first = self.0.iter().position(|it| it.is_waiting() == is_waiting);
        first.map(|index| self.0.remove(index)).is_some()
    }
}

impl FromJson for DeckCard {
    fn read(card: &Field) -> Option<Self> {
        Some(Self {
            text: (card.get("text")).filter(|text: &String| text.len() <= MAX_TEXT_BYTES)?,
            reviews: card.or_default("reviews"),
            clean_reviews: card.or_default("clean_reviews"),
            changes: card.or_default("changes"),
        })
    }
}
