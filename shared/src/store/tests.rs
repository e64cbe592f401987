use super::*;
use crate::sim::tests::{Dice, run_of};
use crate::sim::{Random, Setup};
use files::Flaw;
use std::fs;
use std::sync::atomic::{AtomicU64, Ordering};
use tempfile::TempDir;

const TODAY: Day = Day(20_812);
const SETTINGS_V1: &[u8] = include_bytes!("../../fixtures/settings-v1.json");
const RECORDS_V1: &[u8] = include_bytes!("../../fixtures/records-v1.json");

fn open(folder: &std::path::Path) -> Store {
    Store::new::<Dice>(Storage::new("dice", Some(folder)))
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

fn parse<T: Document>(bytes: &[u8]) -> Result<T, Flaw> {
    json::decode(bytes).map(|contents| contents.value)
}

/// Its own for each call.
fn new_id() -> RunId {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    RunId {
        slot: Slot::Mode("plain"),
        number: NEXT.fetch_add(1, Ordering::Relaxed),
    }
}

fn finish(store: &mut Store, replay: &Replay) -> Placing {
    let id = replay.setup().daily.map_or_else(new_id, RunId::daily);
    store.finish(id, replay, replay.summary(), TODAY)
}

fn save(store: &mut Store, replay: &Replay) -> RunId {
    let id = new_id();
    assert!(store.begin_run(id));
    store.save_run(id, replay);
    id
}

fn runs(store: &mut Store) -> Vec<Replay> {
    Vec::from_iter(store.saved_runs().into_iter().map(|run| run.replay))
}

/// Every write then fails as on a full disk, until the path that is returned is removed.
#[cfg(target_os = "linux")]
fn fill_the_disk(folder: &TempDir) -> std::path::PathBuf {
    let scratch = folder.path().join("saving.tmp");
    std::os::unix::fs::symlink("/dev/full", &scratch).unwrap();
    scratch
}

fn scores(store: &mut Store) -> Vec<u64> {
    store.records().board("plain").map_or(Vec::new(), |board| {
        board.entries.iter().map(|entry| entry.score).collect()
    })
}

#[test]
fn the_first_version_of_each_file_opens_whole() {
    let settings = parse::<Settings>(SETTINGS_V1).unwrap();
    assert_eq!(
        (
            settings.music,
            settings.touch_size,
            &*settings.bindings[0].keys[1]
        ),
        (30, 120, "Num 0")
    );
    assert_eq!(json::encode(&settings), SETTINGS_V1);
    let records = parse::<Records>(RECORDS_V1).unwrap();
    assert_eq!(
        records.best("plain", Ranking::HighestScore).unwrap().score,
        999_999_999_999_999
    );
    assert_eq!(json::encode(&records), RECORDS_V1);
    let (folder, store) = fresh();
    fs::write(
        folder.path().join("crash.json"),
        include_bytes!("../../fixtures/crash-v1.json"),
    )
    .unwrap();
    assert_eq!(store.crash().unwrap().resumed_tick, Some(900));
}

#[test]
fn the_files_keep_their_released_names() {
    let (folder, mut store) = fresh();
    let (replay, daily) = (
        scoring(5),
        run_of(Setup::daily::<Dice>(TODAY), [5]).replay(),
    );
    finish(&mut store, &replay);
    finish(&mut store, &daily);
    store.save_feats(vec![Feat::highest("points", 5)], Some(("points", &replay)));
    store.add_waiting("https://example.org", &replay);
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
fn settings_edited_by_hand_open() {
    let edited = "\u{feff}{\r\n\t\"music\": 400,\r\n\t\"note\": [{\"a\": -1.5e3}, null],\r\n\t\"version\": 1\r\n}\r\n";
    let utf16 = Vec::from_iter(edited.encode_utf16().flat_map(u16::to_le_bytes));
    for file in [edited.as_bytes(), &utf16] {
        let settings = parse::<Settings>(file).unwrap();
        assert_eq!((settings.music, settings.effects), (100, 80));
    }
}

#[test]
fn one_odd_value_costs_no_other_and_one_that_makes_no_sense_is_named() {
    for (value, music, is_named) in [
        ("-5", 0, false),
        ("50.0", 50, false),
        ("49.7", 50, false),
        ("1e30", 100, false),
        ("\"30\"", 30, false),
        ("null", 80, true),
        ("\"loud\"", 80, true),
    ] {
        let (folder, mut store) = fresh();
        let text = format!(r#"{{"version":1,"music":{value},"effects":10}}"#);
        fs::write(folder.path().join(Settings::FILE), text).unwrap();
        let settings = store.settings();
        assert_eq!((settings.music, settings.effects), (music, 10), "{value}");
        let named = Notice::Skipped(Settings::FILE.into(), vec!["music".into()]);
        assert_eq!(
            store.take_notices(),
            Vec::from_iter(is_named.then_some(named))
        );
    }
}

#[test]
fn a_result_that_makes_no_sense_is_named_and_the_file_that_held_it_is_kept() {
    let (folder, mut store) = fresh();
    let edited = str::from_utf8(RECORDS_V1)
        .unwrap()
        .replace(":45,", ":null,");
    fs::write(folder.path().join(RECORDS), &edited).unwrap();
    finish(&mut store, &scoring(5));
    assert_eq!(scores(&mut store), [999_999_999_999_999, 5]);
    let notices = store.take_notices();
    assert!(
        matches!(&notices[..], [Notice::Skipped(_, fields)] if fields[0] == "boards[0].entries[1].score")
    );
    let kept = fs::read_to_string(folder.path().join("records.json.damaged-1"));
    assert_eq!(kept.unwrap(), edited);
}

#[test]
fn a_slip_of_syntax_is_named_by_its_line() {
    let text = "{\n  \"version\": 1,\n  \"music\": 30\n  \"muted\": true\n}";
    assert_eq!(
        parse::<Settings>(text.as_bytes()),
        Err(Flaw::Damaged(Some(4)))
    );
}

#[test]
fn a_folder_with_a_run_in_each_slot_opens_whole() {
    let folder = TempDir::new().unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/slots-v1");
    for file in fs::read_dir(fixture).unwrap().flatten() {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let mut store = open(folder.path());
    let runs = store.saved_runs();
    let ids = Vec::from_iter(runs.iter().map(|run| run.id.to_string()));
    assert_eq!(ids, ["run-unranked-3", "run-daily-20812", "run-plain-1"]);
    assert_eq!(store.settings().last_slot.as_deref(), Some("daily"));
    assert_eq!(
        (scores(&mut store), store.take_notices()),
        (vec![4], vec![])
    );
}

#[test]
fn malformed_json_never_panics_or_hangs() {
    let deep = "[".repeat(100_000);
    for text in [
        r#"{"version":1,"z":[[1,"#,
        r#"{"version":1,"z":}"#,
        "",
        "null",
        &deep,
    ] {
        let read = parse::<Settings>(text.as_bytes());
        assert!(matches!(read, Err(Flaw::Damaged(_))));
    }
    let mut random = Random::new(1);
    let pieces = [
        "{",
        "}",
        "[",
        "]",
        "\"",
        ",",
        ":",
        "-",
        "e",
        ".",
        "\\ud800",
        "\\u0000",
        "null",
        "{}",
        "[]",
        "99999999999999999999",
    ];
    for good in [SETTINGS_V1, RECORDS_V1] {
        for length in 0..good.len() - 1 {
            assert!(
                parse::<Settings>(&good[..length]).is_err()
                    && parse::<Records>(&good[..length]).is_err()
            );
        }
        let accepted = (0..30_000).filter(|_| {
            let mut text = good.to_vec();
            let at = random.below(good.len() as u32 - 8) as usize;
            text.splice(
                at..at + random.below(8) as usize,
                pieces[random.below(16) as usize].bytes(),
            );
            parse::<Settings>(&text).is_ok() | parse::<Records>(&text).is_ok()
        });
        assert!((1..30_000).contains(&accepted.count()));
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
    assert_eq!(store.replay("plain", Kept::Best), Some(scoring(9)));
    assert_eq!(store.replay("plain", Kept::Last), Some(scoring(2)));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn ranking_by_time_counts_only_wins_and_a_loss_ends_a_streak() {
    let mut records = Records::default();
    for (score, won) in [(500, true), (300, true), (10, false), (400, true)] {
        records.count(
            new_id(),
            "plain",
            Entry {
                score,
                ticks: 0,
                won,
                day: 0,
            },
            Ranking::FastestWin,
        );
    }
    let board = records.board("plain").unwrap();
    let times: Vec<_> = board.entries.iter().map(|entry| entry.score).collect();
    assert_eq!(times, [300, 400, 500]);
    assert_eq!(
        (board.plays, board.wins, board.streak, board.best_streak),
        (4, 3, 1, 2)
    );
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
    assert_eq!(store.records().dailies(Dice::RANKING).entries[0].score, 7);
}

#[test]
fn a_damaged_file_is_set_aside_and_its_last_good_copy_used() {
    let (folder, mut store) = fresh();
    finish(&mut store, &scoring(5));
    let run = format!("{}.replay", save(&mut store, &scoring(3)));
    for name in [RECORDS, &run] {
        fs::write(folder.path().join(name), "{\"ver").unwrap();
    }
    assert_eq!(
        (scores(&mut store), runs(&mut store)),
        (vec![5], vec![scoring(3)])
    );
    assert_eq!(
        store.take_notices(),
        [
            Notice::Restored(RECORDS.into(), Some(1)),
            Notice::Restored(run, None)
        ]
    );
    assert_eq!(
        fs::read(folder.path().join("records.json.damaged-1")).unwrap(),
        b"{\"ver"
    );
    assert_eq!(scores(&mut open(folder.path())), [5]);
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    let (folder, mut store) = fresh();
    let newer = br#"{"version":2,"boards":"elsewhere"}"#;
    fs::write(folder.path().join(RECORDS), newer).unwrap();
    assert!(finish(&mut store, &scoring(5)).record);
    assert_eq!(scores(&mut store), [5]);
    assert_eq!(fs::read(folder.path().join(RECORDS)).unwrap(), newer);
    assert_eq!(store.take_notices(), [Notice::Newer(RECORDS.into())]);
}

#[test]
fn with_storage_blocked_results_still_count_and_are_saved_once_it_returns() {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "a file in the folder's place").unwrap();
    let mut store = open(&folder);
    finish(&mut store, &scoring(5));
    assert_eq!(store.take_notices(), [Notice::StorageBlocked]);
    assert_eq!(store.replay("plain", Kept::Best), Some(scoring(5)));
    fs::remove_file(&folder).unwrap();
    finish(&mut store, &scoring(3));
    assert_eq!(scores(&mut open(&folder)), [5, 3]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_and_the_old_file_and_the_run_stay() {
    let (folder, mut store) = fresh();
    finish(&mut store, &scoring(5));
    let id = save(&mut store, &scoring(9));
    fill_the_disk(&folder);
    store.finish(id, &scoring(9), scoring(9).summary(), TODAY);
    assert_eq!(store.take_notices(), [Notice::StorageFull]);
    let mut other = open(folder.path());
    assert_eq!(other.open_run(id), None);
    drop(store);
    assert_eq!(scores(&mut other), [5]);
    assert_eq!(other.open_run(id), Some(scoring(9)));
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_full_disk_refused_is_added_to_what_another_window_has_stored_since() {
    let (folder, mut store) = fresh();
    let scratch = fill_the_disk(&folder);
    finish(&mut store, &scoring(5));
    store.edit_profile(&mut |profile| profile.rename("Ada"));
    assert_eq!(store.take_notices(), [Notice::StorageFull]);
    fs::remove_file(scratch).unwrap();
    let mut other = open(folder.path());
    finish(&mut other, &scoring(8));
    other.edit_profile(&mut |profile| profile.last_daily = 7);

    store.retry();
    assert_eq!(store.take_notices(), [Notice::StorageBack]);
    assert_eq!(scores(&mut other), [8, 5]);
    assert_eq!(other.replay("plain", Kept::Best), Some(scoring(8)));
    let profile = other.profile();
    assert_eq!((profile.alias.as_str(), profile.last_daily), ("Ada", 7));
}

#[cfg(target_os = "linux")]
#[test]
fn the_backup_serves_for_a_missing_file_and_for_a_damaged_one_on_a_full_disk() {
    let (folder, mut store) = fresh();
    finish(&mut store, &scoring(5));
    fs::remove_file(folder.path().join(RECORDS)).unwrap();
    finish(&mut store, &scoring(6));
    assert_eq!(store.take_notices(), [Notice::Missing(RECORDS.into())]);

    fs::write(folder.path().join(RECORDS), "").unwrap();
    let scratch = fill_the_disk(&folder);
    assert_eq!(scores(&mut store), [6, 5]);
    fs::remove_file(scratch).unwrap();
    let mut reopened = open(folder.path());
    finish(&mut reopened, &scoring(7));
    assert_eq!(scores(&mut reopened), [7, 6, 5]);
}

#[test]
fn a_run_whose_file_outlasts_its_result_is_not_counted_again() {
    let (folder, mut store) = fresh();
    let replay = scoring(5);
    let id = save(&mut store, &replay);
    store.finish(id, &replay, replay.summary(), TODAY);
    // As a kill just before its removal leaves it.
    let file = folder.path().join(format!("{id}.replay"));
    fs::write(&file, replay.encode()).unwrap();
    let mut reopened = open(folder.path());
    assert!(runs(&mut reopened).is_empty() && !file.exists());
    reopened.finish(id, &replay, replay.summary(), TODAY);
    assert_eq!(scores(&mut reopened), [5]);
}

#[test]
fn the_released_run_moves_to_its_slot_and_a_second_daily_attempt_becomes_practice() {
    let daily = run_of(Setup::daily::<Dice>(TODAY), [5]).replay();
    let spent = include_str!("../../fixtures/online-v1.json");
    for (replay, profile, slot) in [
        (scoring(5), spent, Slot::Mode("plain")),
        (daily.clone(), "{}", Slot::Daily),
        (daily, spent, Slot::Unranked),
    ] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("online.json"), profile).unwrap();
        // The second time is as after a kill in the middle of the move.
        for _ in 0..2 {
            fs::write(folder.path().join("run.replay"), replay.encode()).unwrap();
            let saved = open(folder.path()).saved_runs();
            let saved = Vec::from_iter(saved.iter().map(|run| (run.id.slot, &run.replay)));
            assert_eq!(saved, [(slot, &replay)]);
            assert!(!folder.path().join("run.replay").exists());
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_the_released_run_is_offered_and_stays_until_it_is_counted() {
    let (folder, _) = fresh();
    let released = folder.path().join("run.replay");
    fs::write(&released, scoring(5).encode()).unwrap();
    let scratch = fill_the_disk(&folder);
    let mut store = open(folder.path());
    let id = store.saved_runs()[0].id;
    let replay = store.open_run(id).unwrap();
    store.finish(id, &replay, replay.summary(), TODAY);
    assert!(released.exists() && runs(&mut store).is_empty());
    fs::remove_file(scratch).unwrap();
    store.retry();
    let mut reopened = open(folder.path());
    assert_eq!(
        (scores(&mut reopened), runs(&mut reopened)),
        (vec![5], vec![])
    );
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

#[test]
fn the_first_profile_opens_and_a_file_name_in_it_is_never_a_path() {
    let file = include_str!("../../fixtures/online-v1.json");
    let mut profile = parse::<Profile>(file.as_bytes()).unwrap();
    assert_eq!(json::encode(&profile), file.as_bytes());
    assert_eq!(profile.account("https://example.org").waiting, ["plain"]);
    let edited = file.replace("plain", "../plain");
    let mut read = json::decode::<Profile>(edited.as_bytes()).unwrap();
    assert_eq!(read.skipped, ["accounts[0].waiting[0]"]);
    assert!(read.value.account("https://example.org").waiting.is_empty());
}

#[test]
fn the_optional_settings_open_whole_and_motion_follows_the_system_until_it_is_chosen() {
    let file = include_bytes!("../../fixtures/settings-v1-optional.json");
    let chosen = parse::<Settings>(file).unwrap();
    assert_eq!(json::encode(&chosen), file);
    assert_eq!(
        (chosen.quality_level(), chosen.is_calm(true)),
        (Some(1), false)
    );
    let mut settings = Settings::default();
    assert_eq!(
        [false, true].map(|system| settings.is_calm(system)),
        [false, true]
    );
    for calm in [true, false] {
        settings.set_calm(calm);
        assert_eq!(
            [false, true].map(|system| settings.is_calm(system)),
            [calm; 2]
        );
    }
}
