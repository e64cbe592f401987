//! `history.json`: every game in brief, and the deck.

use super::deck::{Deck, DeckCard};
use super::files::Files;
use super::json::{self, Document, Field, FromJson};
use super::past_games::{PastGame, PastGames};
use super::records::COUNTED_RUNS;
use super::run_id::RunId;
use crate::sim::{BoardId, DeckChange};
use nanoserde::SerJson;

/// Far more than any game has. It bounds what imports can add.
const MAX_BOARDS: usize = 64;

#[derive(Clone, Debug, PartialEq, SerJson)]
pub struct History {
    version: u32,
    boards: Vec<BoardHistory>,
    deck: Vec<DeckCard>,
    /// The ids of the latest runs, as in the records, and of any older one that is still saved.
    counted: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, SerJson)]
struct BoardHistory {
    /// Its [series](BoardId::series), so the daily runs share one.
    name: String,
    games: PastGames,
}

pub enum HistoryChange {
    Run {
        id: RunId,
        game: Option<(BoardId, PastGame)>,
        deck: Option<DeckChange>,
    },
    Import(History),
}

impl History {
    /// The oldest first.
    pub fn games(&self, board: BoardId) -> &[PastGame] {
        let name = board.series();
        let found = self.boards.iter().find(|it| it.name == name);
        found.map_or(&[], |it| &it.games.0)
    }

    /// The next to serve first.
    pub fn waiting_cards(&self) -> Vec<DeckCard> {
        let mut cards = self.deck.clone();
        cards.retain(DeckCard::is_waiting);
        cards
    }

    pub(super) fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.deck.is_empty()
    }

    /// The file with the changes made, which are cleared once storage has taken them.
    pub(super) fn sync(files: &mut Files, changes: &mut Vec<HistoryChange>) -> Self {
        let mut history: Self = files.load(Self::FILE, json::decode).unwrap_or_default();
        changes.iter().for_each(|change| history.apply(change));
        // After a kill, a run that has been counted can wait to be ended again for any time.
        let mut age = 0;
        history.counted.retain(|id| {
            age += 1;
            age <= COUNTED_RUNS || files.exists(&format!("{id}.replay"))
        });
        let decode = json::decode::<Self>;
        if !changes.is_empty() && files.save(Self::FILE, &json::encode(&history), decode, true) {
            changes.clear();
        }
        history
    }

    fn apply(&mut self, change: &HistoryChange) {
        match change {
            HistoryChange::Run { id, game, deck } => {
                let id = id.to_string();
                if self.counted.contains(&id) {
                    return;
                }
                self.counted.insert(0, id);
                if let Some((board, game)) = game {
                    self.games_mut(&board.series()).add(*game);
                }
                deck.iter().for_each(|it| Deck(&mut self.deck).apply(it));
            }
            HistoryChange::Import(other) => {
                let own = self.boards.len();
                for board in &other.boards {
                    self.games_mut(&board.name).merge(&board.games);
                    self.boards.truncate(own.max(MAX_BOARDS));
                }
                Deck(&mut self.deck).merge(&other.deck);
            }
        }
    }

    fn games_mut(&mut self, name: &str) -> &mut PastGames {
        let found = self.boards.iter().position(|it| it.name == name);
        let index = found.unwrap_or_else(|| {
            self.boards.push(BoardHistory {
                name: name.into(),
                games: PastGames::default(),
            });
            self.boards.len() - 1
        });
        &mut self.boards[index].games
    }
}

impl Default for History {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            boards: Vec::new(),
            deck: Vec::new(),
            counted: Vec::new(),
        }
    }
}

impl Document for History {
    const FILE: &str = "history.json";
    const VERSION: u32 = 1;
}

impl FromJson for History {
    fn read(file: &Field) -> Option<Self> {
        let history = Self {
            version: Self::VERSION,
            boards: file.get("boards")?,
            deck: file.get("deck")?,
            counted: file.or_default("counted"),
        };
        // One value holds a thousand games, so without it the backup is the better file.
        file.has_skipped_nothing().then_some(history)
    }
}

impl FromJson for BoardHistory {
    fn read(board: &Field) -> Option<Self> {
        Some(Self {
            name: board.get("name")?,
            games: board.get("games")?,
        })
    }
}
