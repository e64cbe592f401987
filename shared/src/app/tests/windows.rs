//! Two windows on one data folder.

use super::rig;
use super::rig::Rig;
use crate::input::{Event, KeyCode};
use std::fs;

#[test]
fn a_run_that_one_window_has_open_is_neither_ended_nor_offered_by_another() {
    let (folder, mut first) = rig();
    first.press("start");
    first.score(5);
    first.press("pause");

    let mut second = Rig::open(&folder);
    assert!(second.app.shell.saves.offered_run().is_none());
    second.press("start");
    second.score_and_lose(7);
    assert_eq!(second.plays("plain"), 1);

    first.press("resume");
    first.score_and_lose(4);
    assert_eq!((first.plays("plain"), first.best("plain")), (2, Some(9)));
    assert!(first.reopen().app.shell.saves.runs.is_empty());
}

#[test]
fn a_saved_run_that_another_window_has_taken_up_or_ended_cannot_be_played_twice() {
    let (folder, mut first) = rig();
    first.press("start");
    first.score(5);
    first.press("pause title");

    let mut second = Rig::open(&folder);
    let mut third = Rig::open(&folder);
    second.press("continue resume");
    first.press("continue");
    assert_eq!(first.screen(), "title");
    assert!(first.notice().contains("another window"));

    second.score_and_lose(2);
    third.press("start");
    assert_eq!((third.plays("plain"), third.best("plain")), (1, Some(7)));
}

#[test]
fn two_windows_share_one_daily_attempt() {
    let (folder, mut first) = rig();
    let mut second = Rig::open(&folder);
    let mut third = Rig::open(&folder);
    first.press("mode-2 start");
    second.press("mode-2 start");
    first.score(3);

    third.press("mode-2 start");
    assert_eq!(third.screen(), "title");
    assert_eq!(third.notice(), "Today's attempt is open in another window");

    second.score(1);
    assert!(second.notice().ends_with("this is practice"));
    second.score_and_lose(50);
    first.score_and_lose(1);
    let board = "daily-2026-12-25";
    assert_eq!((first.plays(board), first.best(board)), (1, Some(4)));
}

#[test]
fn a_setting_changed_in_one_window_leaves_those_changed_in_another() {
    let (folder, mut first) = rig();
    let mut second = Rig::open(&folder);
    first.press("settings music tab-1 key-0");
    first.keys(&[KeyCode::J]);
    second.press("settings shake tab-1 key-1");
    second.keys(&[KeyCode::K]);

    let settings = Rig::open(&folder).app.shell.saves.settings.clone();
    assert!(settings.reduced_motion && settings.music == 70);
    let keys = settings
        .bindings
        .iter()
        .map(|it| it.keys[it.keys.len() - 1].as_str());
    assert_eq!(Vec::from_iter(keys), ["J", "K"]);
}

#[test]
fn all_that_a_full_disk_refused_is_written_by_itself_once_there_is_room() {
    let (folder, mut rig) = rig();
    let scratch = folder.path().join("saving.tmp");
    fs::create_dir(&scratch).unwrap();
    rig.press("mute start");
    rig.score_and_lose(5);
    rig.press("title mode-1 start");
    rig.score(3);
    rig.press("pause title");
    assert!(!rig.app.shell.saves.store.is_up_to_date());

    fs::remove_dir(&scratch).unwrap();
    rig.send([Event::Focus(false)]);
    rig.frame(2.0, Vec::new());
    let mut rig = rig.reopen();
    assert!(rig.app.shell.saves.settings.muted && rig.best("plain") == Some(5));
    rig.press("continue");
    assert_eq!(rig.dice().score, 3);
}
