//! The deck: a player's own mistakes, which a game serves again until they are learnt.

/// What a run that has ended does to the deck. A card is a short text that only the game reads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum DeckChange {
    /// The run's mistake joins it.
    Add(String),
    /// The run was one of its cards.
    Review {
        /// That card.
        card: String,
        /// It was solved with no mistake and no help.
        is_clean: bool,
    },
}
