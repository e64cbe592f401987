mod faults;
mod history;
mod reading;
mod transfer;

use super::json::Document;
use super::*;
use crate::sim::tests::{Dice, LOADED, PLAIN, run_of};
use crate::sim::{Mode, Ranking, Setup};
use std::fs;
use std::sync::atomic::{AtomicU64, Ordering};
use tempfile::TempDir;

const BOARD: BoardId = BoardId::of(&PLAIN);
const TODAY: Day = Day(20_812);

fn open(folder: &std::path::Path) -> Store {
    Store::new::<Dice>(
        Storage::new("dice", Some(folder)),
        Modes::new::<Dice>(Dice::MODE_TABLE),
    )
}

fn fresh() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = open(folder.path());
    (folder, store)
}

fn scoring(points: i16) -> Replay {
    run_of(Setup::new::<Dice>("plain", points as u64), [points]).replay()
}

const RECORDS: &str = Records::FILE;

/// Its own for each call.
fn new_id() -> RunId {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    RunId {
        slot: Slot::Mode(&PLAIN),
        number: NEXT.fetch_add(1, Ordering::Relaxed),
    }
}

fn finish(store: &mut Store, replay: &Replay) -> Placing {
    let id = replay.setup().daily.map_or_else(new_id, RunId::daily);
    store.finish(id, replay, replay.summary(), TODAY)
}

fn save(store: &mut Store, replay: &Replay) -> RunId {
    let id = new_id();
    assert!(store.runs().begin(id));
    store.runs().save(id, replay);
    id
}

fn runs(store: &mut Store) -> Vec<Replay> {
    Vec::from_iter(store.runs().list().into_iter().map(|run| run.replay))
}

fn scores(store: &mut Store) -> Vec<u64> {
    store.records().board(BOARD).map_or(Vec::new(), |board| {
        board.entries.iter().map(|entry| entry.score).collect()
    })
}

#[test]
fn the_files_keep_their_released_names() {
    let (folder, mut store) = fresh();
    let replay = scoring(5);
    let daily = run_of(Setup::daily::<Dice>(TODAY), [5]).replay();
    finish(&mut store, &replay);
    finish(&mut store, &daily);
    store.save_personal_bests(
        vec![PersonalBest::highest("points", 5)],
        Some(("points", &replay)),
    );
    store.outbox("https://example.org").add(&replay);
    for name in [
        "daily-best",
        "daily-last",
        "ghost",
        "plain-best",
        "plain-last",
        "waiting-0-plain",
    ] {
        assert!(
            folder.path().join(format!("{name}.replay")).exists(),
            "{name}"
        );
    }
}

#[test]
fn a_board_keeps_its_ten_best_with_the_best_and_last_replays() {
    let (_folder, mut store) = fresh();
    let records: Vec<bool> = [5, 9, 9, 0, 1, 2, 3, 4, 6, 7, 8, 2]
        .map(|points| finish(&mut store, &scoring(points)).record)
        .into();
    assert_eq!(records.iter().filter(|&&record| record).count(), 2);
    assert_eq!(scores(&mut store), [9, 9, 8, 7, 6, 5, 4, 3, 2, 2]);
    assert_eq!(store.replay(BOARD, ReplayKind::Best), Some(scoring(9)));
    assert_eq!(store.replay(BOARD, ReplayKind::Last), Some(scoring(2)));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn ranking_by_time_counts_only_wins_and_a_loss_ends_a_streak() {
    const TIMED: Mode = PLAIN.ranking(Ranking::FastestWin);
    let mut records = Records::default();
    for (score, won) in [(500, true), (300, true), (10, false), (400, true)] {
        records.count(
            new_id(),
            BoardId::of(&TIMED),
            Entry {
                score,
                ticks: 0,
                won,
                day: 0,
            },
        );
    }
    let board = records.board(BOARD).unwrap();
    let times: Vec<_> = board.entries.iter().map(|entry| entry.score).collect();
    assert_eq!(times, [300, 400, 500]);
    assert_eq!(
        (board.plays, board.wins, board.streak, board.best_streak),
        (4, 3, 1, 2)
    );
}

#[test]
fn each_mode_is_ranked_in_its_own_way() {
    const MODES: &[Mode] = &[PLAIN, LOADED.ranking(Ranking::FastestWin)];
    let folder = TempDir::new().unwrap();
    let storage = Storage::new("dice", Some(folder.path()));
    let mut store = Store::new::<Dice>(storage, Modes::new::<Dice>(MODES));
    // Points are a record, but only a win has a time.
    for (mode, ranks) in [("plain", true), ("loaded", false)] {
        let replay = run_of(Setup::new::<Dice>(mode, 1), [5]).replay();
        assert_eq!(store.ranks(&replay), ranks);
        assert_eq!(finish(&mut store, &replay).record, ranks);
    }
}

#[test]
fn an_assisted_run_sets_no_record_and_a_daily_run_has_its_own() {
    let (_folder, mut store) = fresh();
    let mut assisted = run_of(Setup::new::<Dice>("plain", 1), [50]);
    assisted.assist();
    assert!(!finish(&mut store, &assisted.replay()).record);
    assert!(
        finish(
            &mut store,
            &run_of(Setup::daily::<Dice>(TODAY), [7]).replay()
        )
        .record
    );
    assert_eq!(scores(&mut store), [0; 0]);
    let today = store.folder.modes.daily_board(Day(0));
    assert_eq!(store.records().dailies(today).entries[0].score, 7);
}

#[test]
fn the_released_run_moves_to_its_slot_and_a_second_daily_attempt_becomes_practice() {
    let daily = run_of(Setup::daily::<Dice>(TODAY), [5]).replay();
    let spent = include_str!("../../fixtures/online-v1.json");
    for (replay, profile, slot) in [
        (scoring(5), spent, Slot::Mode(&PLAIN)),
        (daily.clone(), "{}", Slot::Daily),
        (daily, spent, Slot::Unranked),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("online.json"), profile).unwrap();
        // The second time is as after a kill in the middle of the move.
        for _ in 0..2 {
            fs::write(folder.path().join("run.replay"), replay.encode()).unwrap();
            let saved = open(folder.path()).runs().list();
            let saved = Vec::from_iter(saved.iter().map(|run| (run.id.slot, &run.replay)));
            assert_eq!(saved, [(slot, &replay)]);
            assert!(!folder.path().join("run.replay").exists());
        }
    }
}

#[test]
fn two_windows_lose_none_of_each_others_records_or_runs() {
    let (folder, mut store) = fresh();
    let id = save(&mut store, &scoring(99));
    std::thread::scope(|scope| {
        for first in [1, 6] {
            let mut window = open(folder.path());
            scope.spawn(move || {
                (first..first + 5).for_each(|points| _ = finish(&mut window, &scoring(points)))
            });
        }
    });
    assert_eq!(scores(&mut store), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    assert_eq!(runs(&mut store), [scoring(99)]);
    store.finish(id, &scoring(99), scoring(99).summary(), TODAY);
    assert_eq!(runs(&mut store), []);
}
