//! The daily run's calendar.

use super::progress::texts;
use super::rig;
use super::rig::Rig;
use crate::app::cli::{Options, RunSpec};
use crate::app::session::DailyStatus;
use crate::app::share;
use crate::sim::Day;
use tempfile::TempDir;

/// 2026-12-25.
const TODAY: u32 = 20_812;

impl Rig {
    fn streak_on(&mut self, day: u32) -> u32 {
        self.today = Day(day);
        self.send([]);
        self.app.shell.saves.calendar_so_far().streak(self.today)
    }

    /// Returns the streak afterwards.
    fn play_on(&mut self, day: u32) -> u32 {
        self.streak_on(day);
        self.press("mode-2 calendar play");
        self.score_and_lose(3);
        self.press("title");
        self.streak_on(day)
    }

    fn day_in_play(&self) -> (Option<Day>, bool) {
        let live = self.app.shell.session.playing.live.as_ref().unwrap();
        let is_practice = live.daily_status() == Some(DailyStatus::Practice);
        (live.run.setup().daily, is_practice)
    }
}

#[test]
fn a_missed_day_ends_the_streak_and_setting_the_clock_back_does_not_mend_it() {
    let (_folder, mut rig) = rig();
    assert_eq!([0, 1, 2].map(|day| rig.play_on(TODAY + day)), [1, 2, 3]);
    assert_eq!([3, 4].map(|day| rig.streak_on(TODAY + day)), [3, 0]);
    assert_eq!([4, 5].map(|day| rig.play_on(TODAY + day)), [1, 2]);
    assert_eq!(rig.play_on(TODAY + 3), 2);
    assert!(texts(&mut rig).contains("You have played a later day"));
    assert_eq!(rig.plays("daily-2026-12-28"), 0);
    assert_eq!(rig.reopen().play_on(TODAY + 6), 3);
}

#[test]
fn an_attempt_that_waits_past_midnight_keeps_the_streak_and_is_continued_from_its_day() {
    let (_folder, mut rig) = rig();
    rig.play_on(TODAY - 1);
    rig.streak_on(TODAY);
    rig.press("start");
    rig.score(4);
    rig.press("pause title");
    assert_eq!(rig.streak_on(TODAY + 1), 2);
    rig.press("calendar day-25 play resume");
    rig.score_and_lose(1);
    rig.tour("calendar");
    assert!(texts(&mut rig).contains("2026-12-25|Score 5"));
}

#[test]
fn a_past_day_is_practice_again_and_again_and_leaves_today_alone() {
    let (_folder, mut rig) = rig();
    rig.press("mode-2 start");
    rig.score(4);
    rig.tour("pause title calendar month-0 day-3 play - restart");
    assert_eq!(rig.day_in_play(), (Day::parse("2026-11-03"), true));
    assert_eq!(rig.plays("daily-2026-11-03"), 0);
    rig.press("pause title calendar play");
    assert_eq!(
        (rig.day_in_play(), rig.dice().score),
        ((Some(Day(TODAY)), false), 4)
    );
}

#[test]
fn the_command_line_plays_a_day_and_only_today_ranks() {
    for day in [TODAY - 9, TODAY, TODAY + 1] {
        let folder = TempDir::new().unwrap();
        let run = RunSpec {
            daily: Some(Day(day)),
            ..RunSpec::default()
        };
        let options = Options {
            run,
            ..Options::default()
        };
        let rig = Rig::with(&folder, options);
        assert_eq!(rig.day_in_play(), (Some(Day(day)), day != TODAY));
    }
}

#[test]
fn an_attempt_with_help_sets_no_record_and_keeps_the_streak() {
    let (_folder, mut rig) = rig();
    rig.play_on(TODAY - 1);
    rig.streak_on(TODAY);
    rig.press("start");
    rig.score(1);
    let live = rig.app.shell.session.playing.live.as_mut();
    live.unwrap().run.assist();
    rig.score_and_lose(1);
    let mut rig = rig.reopen();
    assert_eq!(
        (rig.streak_on(TODAY), rig.plays("daily-2026-12-25")),
        (2, 0)
    );
}

#[test]
fn a_day_is_shared_with_its_date_its_result_and_the_streak() {
    let (_folder, mut rig) = rig();
    rig.press("mode-2 calendar share back");
    assert_eq!(rig.notice(), "");
    (TODAY - 1..=TODAY).for_each(|day| _ = rig.play_on(day));
    rig.press("calendar share");
    assert!(rig.notice().starts_with("Copied"));
    let text = share::text(Day(TODAY), "Score 3", &rig.app.shell.split().1);
    assert!(text.starts_with("Menu · Daily 2026-12-25\nScore 3\n2 days in a row"));
}
