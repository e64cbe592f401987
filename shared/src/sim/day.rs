//! Dates, for the daily run and the records.

use std::fmt;

const DAYS_IN_400_YEARS: u32 = 146_097;

/// A day in UTC, counted from 1970-01-01. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The seed of this day's daily run.
    pub fn seed(self) -> u64 {
        super::Random::new(u64::from(self.0)).seed()
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> u32 {
        (self.0 % 7 + 3) % 7
    }

    /// Reads it as it displays.
    pub fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split('-').map(|field| field.parse::<u32>().ok());
        let (year, month, day) = (fields.next()??, fields.next()??, fields.next()??);
        if !(1970..=9999).contains(&year) || month > 12 || day > 31 {
            return None;
        }
        let years = (1970..year).map(days_in_year);
        let months = (1..month).map(|month| days_in(year, month));
        let found = Self((years.chain(months).sum::<u32>() + day).checked_sub(1)?);
        (found.to_string() == text).then_some(found)
    }

    /// The year, and the month and the day from 1.
    pub(crate) fn date(self) -> (u32, u32, u32) {
        let mut year = 1970 + self.0 / DAYS_IN_400_YEARS * 400;
        let mut month = 1;
        let mut days = self.0 % DAYS_IN_400_YEARS;
        while days >= days_in_year(year) {
            days -= days_in_year(year);
            year += 1;
        }
        while days >= days_in(year, month) {
            days -= days_in(year, month);
            month += 1;
        }
        (year, month, days + 1)
    }

    /// The numbers of the days of its month.
    #[cfg(feature = "app")]
    pub(crate) fn month(self) -> std::ops::Range<u32> {
        let (year, month, day) = self.date();
        let first = self.0 - (day - 1);
        first..first.saturating_add(days_in(year, month))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

fn days_in_year(year: u32) -> u32 {
    365 - 28 + days_in(year, 2)
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

#[test]
fn only_a_real_date_is_read() {
    for day in [0, 59, 11_016, 20_812, 47_541].map(Day) {
        assert_eq!(Day::parse(&day.to_string()), Some(day));
    }
    assert_eq!(Day::parse("2026-12-25").map(Day::weekday), Some(4));
    for text in "2027-02-29 2027-00-10 1970-01-00 1969-12-31 2027-1-2 2027-01-02-3 x".split(' ') {
        assert_eq!(Day::parse(text), None, "{text}");
    }
}
