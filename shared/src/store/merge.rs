//! Adds another device's records to these. Doing so twice, or there and back, counts nothing twice.

use super::records::{Board, Records, Share};
use crate::sim::{Modes, PersonalBest, Ranking};

/// [`Rules::stored_best`](crate::sim::Rules::stored_best).
pub type StoredBest = fn(&str, u64) -> Option<PersonalBest>;

pub fn merge(records: &mut Records, other: &Records, modes: Modes, stored_best: StoredBest) {
    let device = records.device.clone();
    for theirs in &other.boards {
        let board = records.board_mut(&theirs.name);
        if board.plays == 0 {
            board.streak = theirs.streak;
        }
        board.best_streak = board.best_streak.max(theirs.best_streak);
        let their_own = own_share(theirs, other.device.clone().unwrap_or_default());
        for share in theirs.imported.iter().flatten().chain([&their_own]) {
            add_share(board, share, device.as_ref() == Some(&share.device));
        }
        let ranking = modes.board_named(&theirs.name).map(|id| id.ranking());
        add_entries(board, theirs, ranking);
    }
    for theirs in &other.personal_bests {
        match stored_best(&theirs.name, theirs.value) {
            Some(best) => records.add_personal_best(&best),
            None if records.personal_best(&theirs.name).is_some() => {}
            None => records.personal_bests.push(theirs.clone()),
        }
    }
}

/// What is left of a board's counts without those that were imported.
fn own_share(board: &Board, device: String) -> Share {
    let (plays, wins) = (board.imported.iter().flatten())
        .fold((board.plays, board.wins), |(plays, wins), it| {
            (plays.saturating_sub(it.plays), wins.saturating_sub(it.wins))
        });
    Share {
        device,
        plays,
        wins,
    }
}

/// Counts the runs in it that the board has not heard of.
fn add_share(board: &mut Board, share: &Share, is_own: bool) {
    let mut known = (board.imported.iter().flatten()).filter(|it| it.device == share.device);
    let known = match is_own {
        true => Some(own_share(board, String::new())),
        false => known.next().cloned(),
    };
    let (plays, wins) = known.map_or((0, 0), |it| (it.plays, it.wins));
    if share.plays <= plays {
        return;
    }
    board.plays = board.plays.saturating_add(share.plays - plays);
    board.wins = board.wins.saturating_add(share.wins.saturating_sub(wins));
    if !is_own {
        let imported = board.imported.get_or_insert_default();
        imported.retain(|it| it.device != share.device);
        imported.push(share.clone());
    }
}

/// With no ranking, it is a board that only a later version can put in order.
fn add_entries(board: &mut Board, theirs: &Board, ranking: Option<Ranking>) {
    let mut unmatched = board.entries.clone();
    for &entry in &theirs.entries {
        match (unmatched.iter().position(|it| *it == entry), ranking) {
            (Some(twin), _) => _ = unmatched.remove(twin),
            (None, Some(ranking)) => board.insert(entry, ranking),
            (None, None) => board.entries.push(entry),
        }
    }
}
