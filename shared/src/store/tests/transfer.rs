//! Progress, and taking it to another device.

use super::*;
use crate::sim::tests::{LOAD, with_fresh_crc};
use crate::sim::{Random, ReplayError};

const EXPORT_V1: &[u8] = include_bytes!("../../../fixtures/export-v1.progress");
const PROGRESS_V1: &str = include_str!("../../../fixtures/progress-v1.json");

fn export(store: &mut Store, device: u64) -> Vec<u8> {
    let export = store.transfer().export(device);
    store.retry();
    export.encode::<Dice>().0
}

fn import(store: &mut Store, file: &[u8]) {
    let export = Export::decode::<Dice>(file).unwrap();
    store.transfer().import(export, Some("points"));
    store.retry();
}

fn gains(challenge: &str, steps: u32, earned: bool) -> Progress {
    let mut gains = Progress::default();
    gains.reach(challenge, steps, earned);
    gains
}

fn played(points: &[i16]) -> (TempDir, Store) {
    let (folder, mut store) = fresh();
    for &points in points {
        let replay = scoring(points);
        let best = PersonalBest::highest("points", points as u64);
        store.save_personal_bests(vec![best], Some(("points", &replay)));
        finish(&mut store, &replay);
    }
    (folder, store)
}

/// Its plays, scores and personal best, and the scores of its best replay and its ghost.
fn state(store: &mut Store) -> (u32, Vec<u64>, [u64; 3]) {
    let records = store.records();
    let replays = [store.replay(BOARD, ReplayKind::Best), store.ghost()];
    let [best, ghost] = replays.map(|replay| replay.unwrap().summary().score);
    let bests = [records.personal_best("points").unwrap(), best, ghost];
    (records.board(BOARD).unwrap().plays, scores(store), bests)
}

#[test]
fn an_import_loses_nothing_on_either_side_and_counts_nothing_twice() {
    let (_phone, mut phone) = played(&[3, 9, 3]);
    let (folder, mut desk) = played(&[5, 7]);
    phone.add_progress(&gains("thousand", 1000, true));
    phone.add_progress(&gains("week", 2, false));
    desk.add_progress(&gains("week", 4, false));
    let from_the_phone = export(&mut phone, 1);
    let from_the_desk = export(&mut desk, 2);
    (0..2).for_each(|_| import(&mut desk, &from_the_phone));
    import(&mut phone, &from_the_desk);
    import(&mut phone, &export(&mut desk, 3));
    import(&mut desk, &export(&mut phone, 4));
    for store in [&mut phone, &mut open(folder.path())] {
        assert_eq!(state(store), (5, vec![9, 7, 5, 3, 3], [9; 3]));
        let progress = store.progress();
        assert!(progress.has_earned("thousand") && progress.steps("week") == 4);
    }

    finish(&mut phone, &scoring(1));
    import(&mut desk, &export(&mut phone, 5));
    import(&mut desk, &from_the_phone);
    assert_eq!(state(&mut desk).0, 6);
}

#[test]
fn what_a_full_disk_refuses_of_an_import_and_of_progress_is_stored_later() {
    let (folder, mut store) = played(&[5]);
    let scratch = folder.path().join("saving.tmp");
    fs::create_dir(&scratch).unwrap();
    import(&mut store, &export(&mut played(&[9]).1, 1));
    store.add_progress(&gains("week", 7, true));
    assert!(!store.is_up_to_date() && store.progress().has_earned("week"));
    fs::remove_dir(scratch).unwrap();
    open(folder.path()).add_progress(&gains("thousand", 12, false));
    store.retry();
    let mut store = open(folder.path());
    assert_eq!(state(&mut store), (2, vec![9, 5], [9; 3]));
    let progress = store.progress();
    assert!(progress.has_earned("week") && progress.steps("thousand") == 12);
}

#[test]
fn damaged_progress_is_restored_and_a_newer_version_is_left_alone() {
    let (folder, mut store) = fresh();
    let file = folder.path().join("progress.json");
    fs::write(&file, PROGRESS_V1).unwrap();
    assert_eq!(json::encode(&store.progress()), PROGRESS_V1.as_bytes());
    store.add_progress(&gains("week", 4, false));
    fs::write(&file, &PROGRESS_V1[..40]).unwrap();
    assert_eq!(store.progress().steps("week"), 4);

    let newer = PROGRESS_V1.replace(":1,", ":2,");
    fs::write(&file, &newer).unwrap();
    store.add_progress(&gains("week", 5, false));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn the_first_version_of_an_export_imports_whole() {
    let (_folder, mut store) = fresh();
    import(&mut store, EXPORT_V1);
    assert_eq!(state(&mut store), (2, vec![9, 3], [9; 3]));
    assert!(store.progress().has_earned("thousand"));
    let heavy = store.folder.modes.board_named("loaded-load-heavy").unwrap();
    let replay = store.replay(heavy, ReplayKind::Best).unwrap();
    assert_eq!(
        (replay.setup().option(&LOAD), replay.summary().score),
        (1, 8)
    );
}

#[test]
fn a_bad_export_is_refused_by_its_cause_and_none_panics() {
    let refusal = |file: &[u8]| Export::decode::<Dice>(file).unwrap_err();
    let edited = |index: usize, byte| {
        let mut file = EXPORT_V1.to_vec();
        file[index] = byte;
        with_fresh_crc(file)
    };
    assert_eq!(refusal(&scoring(1).encode()), ReplayError::NotAReplay);
    assert_eq!(refusal(&edited(4, 2)), ReplayError::Newer);
    assert_eq!(
        refusal(&edited(6, b'm')),
        ReplayError::OtherGame("mice".into())
    );
    assert_eq!(refusal(&EXPORT_V1.repeat(20_000)), ReplayError::TooLarge);
    let mut endless = Export::decode::<Dice>(EXPORT_V1).unwrap();
    endless.progress.assisted_days = (0..200_000).collect();
    assert_eq!(refusal(&endless.encode::<Dice>().0), ReplayError::TooLarge);
    for length in 4..EXPORT_V1.len() {
        assert_eq!(refusal(&EXPORT_V1[..length]), ReplayError::Damaged);
    }
    let (_folder, mut store) = fresh();
    let mut random = Random::new(1);
    let mut taken = 0;
    for _ in 0..600 {
        let index = random.below(EXPORT_V1.len() as u32) as usize;
        if let Ok(export) = Export::decode::<Dice>(&edited(index, random.below(128) as u8)) {
            store.transfer().import(export, None);
            taken += 1;
        }
    }
    assert!(taken > 0 && scores(&mut store).contains(&9));
}

#[test]
fn a_replay_with_no_room_is_left_out_and_counted() {
    let mut export = Export::decode::<Dice>(EXPORT_V1).unwrap();
    let restless = (0..600_000).map(|tick| [1, 30_000][tick % 2]);
    let large = run_of(Setup::new::<Dice>("plain", 1), restless).replay();
    export.replays = vec![large.clone(), large, scoring(1)];
    let (file, left_out) = export.encode::<Dice>();
    assert_eq!(left_out, 1);
    assert_eq!(Export::decode::<Dice>(&file).unwrap().replays.len(), 2);
}
