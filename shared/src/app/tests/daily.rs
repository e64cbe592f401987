//! A day's one ranked attempt.

use super::rig;
use super::rig::Rig;
use crate::app::session::DailyStatus;
use crate::input::KeyCode;
use crate::sim::Day;
use crate::store::{Attempt, ReplayKind};

const BOARD: &str = "daily-2026-12-25";

impl Rig {
    fn daily(&self) -> Option<DailyStatus> {
        self.app.shell.session.playing.live.as_ref()?.daily_status()
    }

    fn attempt(&mut self) -> Attempt {
        let today = self.today;
        self.app.shell.saves.store.runs().attempt(today)
    }
}

#[test]
fn the_day_is_not_spent_before_the_player_has_done_anything() {
    let (_folder, mut rig) = rig();
    rig.press("mode-2 start");
    rig.wait(30);
    rig.keys(&[KeyCode::R]);
    rig.wait(2000);
    rig.press("pause restart pause title start");
    assert_eq!((rig.attempt(), rig.plays(BOARD)), (Attempt::Unused, 0));
    rig.score(1);
    assert!(rig.daily() == Some(DailyStatus::Attempt));
    assert_eq!(rig.reopen().attempt(), Attempt::UnderWay);
}

#[test]
fn the_calendar_knows_at_once_that_a_lost_attempt_is_spent() {
    let (_folder, mut rig) = rig();
    rig.press("mode-2 start");
    rig.score_and_lose(3);
    assert_eq!(rig.app.shell.saves.attempt, Attempt::Spent);
}

#[test]
fn the_attempt_is_given_up_only_when_asked_and_later_runs_are_practice() {
    let (_folder, mut rig) = rig();
    rig.press("mode-2 start");
    rig.score(3);
    rig.keys(&[KeyCode::R]);
    assert!(
        rig.question()
            .ends_with("your only ranked attempt of that day.")
    );
    rig.press("keep pause title start");
    assert_eq!(
        (rig.screen(), rig.attempt()),
        ("question", Attempt::UnderWay)
    );
    rig.press("give-up");
    assert!(rig.daily() == Some(DailyStatus::Practice));
    rig.score(50);
    assert_ne!(rig.notice(), "New record!");
    rig.score_and_lose(1);
    assert!(
        !rig.app
            .shell
            .session
            .playing
            .live
            .as_ref()
            .unwrap()
            .placing
            .unwrap()
            .record
    );
    assert_eq!((rig.best(BOARD), rig.plays(BOARD)), (Some(3), 1));

    let mut rig = rig.reopen();
    rig.press("mode-2 start");
    assert!(rig.daily() == Some(DailyStatus::Practice));
}

#[test]
fn the_best_day_ranks_first_and_keeps_its_replay() {
    let (_folder, mut rig) = rig();
    for (day, points, is_record) in [(20_812, 5, true), (20_813, 9, true), (20_814, 7, false)] {
        rig.today = Day(day);
        rig.press("mode-2 start");
        rig.score_and_lose(points);
        let live = rig.app.shell.session.playing.live.as_ref().unwrap();
        assert_eq!(live.placing.unwrap().record, is_record);
        rig.press("title");
    }
    let days = rig
        .app
        .shell
        .saves
        .records
        .dailies(rig.board(BOARD))
        .entries;
    let days = Vec::from_iter(days.iter().map(|entry| (entry.score, entry.day)));
    assert_eq!(days, [(9, 20_813), (7, 20_814), (5, 20_812)]);
    let board = rig.board(BOARD);
    let best = rig
        .app
        .shell
        .saves
        .store
        .replay(board, ReplayKind::Best)
        .unwrap();
    assert_eq!(best.summary().score, 9);
}

#[test]
fn an_attempt_outlasts_midnight_and_does_not_use_up_the_new_day() {
    let (_folder, mut rig) = rig();
    rig.press("mode-2 start");
    rig.score(4);
    rig.today = Day(20_813);
    rig.press("pause title start");
    assert_eq!(rig.screen(), "question");
    rig.press("keep continue resume");
    rig.score_and_lose(2);
    assert_eq!((rig.plays(BOARD), rig.attempt()), (1, Attempt::Unused));
    rig.press("restart");
    assert!(rig.daily() == Some(DailyStatus::NotBegun));
}
