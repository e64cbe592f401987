//! The days on which the daily run was played, and the streak that they make.

use super::progress::Progress;
use super::records::{Entry, Records};
use crate::sim::{BoardId, Day, Modes, Ranking};

/// A played day that lies at most so many ahead shows that the clock has been set back. One that
/// lies further ahead is taken for a wrong clock's, so that it does not block the days before it.
pub const SET_BACK_DAYS: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DayResult {
    Ranked(Entry, Ranking),
    /// Lost where only a win counts, or ended with no points.
    Blank,
    Assisted,
    UnderWay,
}

/// In the order of the days.
#[derive(Clone, Default)]
pub struct Calendar(Vec<(Day, DayResult)>);

impl Calendar {
    pub fn new(records: &Records, progress: &Progress, modes: Modes) -> Self {
        let mut calendar = Self::default();
        for board in &records.boards {
            if let Some(day) = BoardId::day_in(&board.name) {
                let ranking = modes.board_named(&board.name).map(BoardId::ranking);
                let ranked = board.entries.first().zip(ranking);
                let ranked = ranked.map(|(&entry, ranking)| DayResult::Ranked(entry, ranking));
                calendar.add(day, ranked.unwrap_or(DayResult::Blank));
            }
        }
        for &day in &progress.assisted_days {
            calendar.add(Day(day), DayResult::Assisted);
        }
        calendar
    }

    /// Unless the day has a result already.
    pub fn add(&mut self, day: Day, result: DayResult) {
        if let Err(place) = self.0.binary_search_by_key(&day, |it| it.0) {
            self.0.insert(place, (day, result));
        }
    }

    pub fn result(&self, day: Day) -> Option<DayResult> {
        let place = self.0.binary_search_by_key(&day, |it| it.0).ok()?;
        Some(self.0[place].1)
    }

    /// The first and the last day of each unbroken row.
    fn rows(&self) -> impl Iterator<Item = (u32, u32)> {
        let rows = self.0.chunk_by(|a, b| a.0.0 + 1 == b.0.0);
        rows.map(|row| (row[0].0.0, row[row.len() - 1].0.0))
    }

    /// The days in a row up to today, or up to yesterday while today's run can still be played.
    /// With the clock set back, it is the row that lies ahead.
    pub fn streak(&self, today: Day) -> u32 {
        let alive = || self.rows().filter(|row| row.1 >= today.0.saturating_sub(1));
        let near = alive()
            .filter(|row| row.0 <= today.0 + SET_BACK_DAYS)
            .last();
        (near.or_else(|| alive().last())).map_or(0, |(first, last)| last - first + 1)
    }

    pub fn best_streak(&self) -> u32 {
        let lengths = self.rows().map(|(first, last)| last - first + 1);
        lengths.max().unwrap_or(0)
    }
}

#[test]
fn the_streak_lasts_until_a_whole_day_is_missed_and_outlasts_a_wrong_clock() {
    let streak = |days: &[u32], today| {
        let days = days.iter().map(|&day| (Day(day), DayResult::Blank));
        Calendar(days.collect()).streak(Day(today))
    };
    let played = [90, 91, 92, 93, 98, 99, 100];
    // On the last day, after midnight, after a missed day, and with the clock set back.
    for (today, expected) in [(100, 3), (101, 3), (102, 0), (99, 3), (93, 3), (0, 3)] {
        assert_eq!(streak(&played, today), expected, "on day {today}");
    }
    assert_eq!(streak(&[99, 100, 5000], 101), 2);
    assert_eq!(streak(&[], 0), 0);
}
