//! What a run that has ended leaves in the history and the deck.

use crate::app::saves::Saves;
use crate::platform;
use crate::sim::{Outcome, Playback, Ranking, Replay, Rules, Summary};
use crate::store::{HistoryChange, PastGame, RunId};

/// Before the run's result is stored, which drops the run. Without `rules`, the replay is played
/// to find how they stood.
pub fn remember<R: Rules>(
    id: RunId,
    replay: &Replay,
    summary: Summary,
    rules: Option<&R>,
    saves: &mut Saves,
) {
    let Some(names) = R::HISTORY else {
        return;
    };
    let mut playback = rules.map_or_else(|| Playback::<R>::start(replay.clone()).ok(), |_| None);
    // A run that no longer plays as it was recorded keeps the figures that it had reached.
    let _ = playback.as_mut().map(|it| it.seek(u32::MAX, u32::MAX));
    let rules = rules.or(playback.as_ref().map(Playback::rules));
    let stats = rules.map_or(Vec::new(), R::stats);
    let figure = |name| stats.iter().find(|it| it.0 == name).map_or(0, |it| it.1);
    let board = saves.modes.board_of(replay.setup());
    let game = PastGame {
        ended_at: platform::unix_time() as u32,
        day: board.day.unwrap_or(saves.local_date),
        score: summary.score.try_into().unwrap_or(u32::MAX),
        figures: names.map(|name| figure(name) as u32),
        won: summary.outcome == Outcome::Won,
        assisted: summary.assisted,
    };
    let is_a_game = !id.is_take_over() && board.ranking() != Ranking::Unranked;
    let game = is_a_game.then_some((board, game));
    let ended = rules.filter(|_| summary.outcome != Outcome::Unfinished);
    let deck = ended.and_then(R::deck_change);
    if game.is_some() || deck.is_some() {
        (saves.store).change_history(HistoryChange::Run { id, game, deck });
    }
}
