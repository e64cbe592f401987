//! Damaged and missing files, a full disk, and a kill between two writes.

use super::*;

/// Every write then fails as on a full disk, until the path that is returned is removed.
#[cfg(target_os = "linux")]
fn fill_the_disk(folder: &TempDir) -> std::path::PathBuf {
    let scratch = folder.path().join("saving.tmp");
    std::os::unix::fs::symlink("/dev/full", &scratch).unwrap();
    scratch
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
    assert_eq!(store.replay(BOARD, ReplayKind::Best), Some(scoring(5)));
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
    assert_eq!(other.runs().open(id), None);
    drop(store);
    assert_eq!(scores(&mut other), [5]);
    assert_eq!(other.runs().open(id), Some(scoring(9)));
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
    assert_eq!(other.replay(BOARD, ReplayKind::Best), Some(scoring(8)));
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

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_the_released_run_is_offered_and_stays_until_it_is_counted() {
    let (folder, _) = fresh();
    let released = folder.path().join("run.replay");
    fs::write(&released, scoring(5).encode()).unwrap();
    let scratch = fill_the_disk(&folder);
    let mut store = open(folder.path());
    let id = store.runs().list()[0].id;
    let replay = store.runs().open(id).unwrap();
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
