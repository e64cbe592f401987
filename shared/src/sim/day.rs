use std::fmt;

/// A day in UTC, counted from 1970-01-01. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The seed of this day's daily run.
    pub fn seed(self) -> u64 {
        super::Random::new(u64::from(self.0)).seed()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const DAYS_IN_400_YEARS: u32 = 146_097;
        let mut year = 1970 + self.0 / DAYS_IN_400_YEARS * 400;
        let mut month = 1;
        let mut days = self.0 % DAYS_IN_400_YEARS;
        while days >= days_in(year, month) {
            days -= days_in(year, month);
            (year, month) = if month == 12 {
                (year + 1, 1)
            } else {
                (year, month + 1)
            };
        }
        write!(f, "{year}-{month:02}-{:02}", days + 1)
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
