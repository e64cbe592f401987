//! What the history measures in a game, and what that comes to over many.

use crate::view::strings::{self, history as words};
use shared::app::PastGame;
use shared::ui::plot::{Marker, Point};
use shared::ui::{self, Text, hud};

/// The latest so many games are shown.
pub const SHOWN_GAMES: usize = 100;
/// A trend is the mean of the latest so many values.
pub const TREND_GAMES: usize = 20;
/// The first click is free, so a loss that came sooner than this has no speed to speak of.
const SHORTEST_LOSS_MS: u32 = 3000;

pub struct Term {
    /// Its name in `--trace`.
    pub id: &'static str,
    pub name: Text,
    pub note: Text,
    value: fn(&PastGame) -> Option<u32>,
    pub label: fn(u32) -> String,
    best: Best,
}

#[derive(PartialEq)]
enum Best {
    LowestWin,
    HighestWin,
    /// One game says nothing, so it is the top of the trend, once that has all its games.
    HighestTrend,
}

/// In milliseconds.
pub const TIME: Term = Term {
    id: "time",
    name: ui::words::TIME,
    note: words::TIME_NOTE,
    value: |game| game.won.then_some(game.score),
    label: |milliseconds| hud::stopwatch(milliseconds.into()),
    best: Best::LowestWin,
};
/// In hundredths.
pub const SPEED: Term = Term {
    id: "speed",
    name: strings::SPEED,
    note: words::SPEED_NOTE,
    value: |game| {
        let speed = three_bv(game)
            .saturating_mul(100_000)
            .checked_div(game.score);
        speed.filter(|_| game.won || game.score >= SHORTEST_LOSS_MS)
    },
    label: |speed| format!("{}.{:02}", speed / 100, speed % 100),
    best: Best::HighestWin,
};
pub const WIN_RATE: Term = Term {
    id: "win-rate",
    name: words::WIN_RATE,
    note: words::WIN_RATE_NOTE,
    value: |game| Some(100 * u32::from(game.won)),
    label: percent,
    best: Best::HighestTrend,
};
pub const THREE_BV: Term = Term {
    id: "3bv",
    name: strings::THREE_BV,
    note: words::THREE_BV_NOTE,
    value: |game| game.won.then_some(three_bv(game)),
    label: |count| count.to_string(),
    best: Best::HighestWin,
};
pub const EFFICIENCY: Term = Term {
    id: "efficiency",
    name: strings::EFFICIENCY,
    note: words::EFFICIENCY_NOTE,
    value: |game| {
        let [three_bv, clicks] = game.figures.map(u64::from);
        game.won.then(|| rounded(three_bv * 100, clicks))
    },
    label: percent,
    best: Best::HighestWin,
};

fn three_bv(game: &PastGame) -> u32 {
    game.figures[0]
}

fn percent(value: u32) -> String {
    format!("{value}%")
}

fn rounded(sum: u64, count: u64) -> u32 {
    ((sum + count / 2) / count.max(1)) as u32
}

fn mean(values: &[u32]) -> Option<u32> {
    let sum = values.iter().map(|&value| u64::from(value)).sum();
    (!values.is_empty()).then(|| rounded(sum, values.len() as u64))
}

/// A term over the games that are shown. Those with help are drawn, and count for nothing.
#[derive(Default)]
pub struct Series {
    pub points: Vec<Point>,
    /// Its column and its value.
    pub best: Option<(usize, u32)>,
    /// The values that count.
    counted: Vec<u32>,
}

impl Series {
    /// The trend at the first game shown goes back to those before it.
    pub fn new(term: &Term, games: &[PastGame]) -> Self {
        let mut series = Self::default();
        let mut all_counted = Vec::new();
        for (index, game) in games.iter().enumerate() {
            let Some(value) = (term.value)(game) else {
                continue;
            };
            let counts = !game.assisted;
            all_counted.extend(counts.then_some(value));
            let Some(column) = index.checked_sub(games.len().saturating_sub(SHOWN_GAMES)) else {
                continue;
            };
            let latest = &all_counted[all_counted.len().saturating_sub(TREND_GAMES)..];
            let trend = mean(latest).filter(|_| counts);
            let candidate = match term.best {
                Best::HighestTrend => trend.filter(|_| latest.len() == TREND_GAMES),
                _ => (counts && game.won).then_some(value),
            };
            if let Some(value) = candidate.filter(|&it| series.is_beaten_by(it, term)) {
                series.best = Some((column, value));
            }
            series.counted.extend(counts.then_some(value));
            series.points.push(Point {
                column,
                value,
                trend,
                marker: match (counts, game.won) {
                    (false, _) => Marker::Ring,
                    (true, true) => Marker::Disc,
                    (true, false) => Marker::Cross,
                },
            });
        }
        series
    }

    fn is_beaten_by(&self, value: u32, term: &Term) -> bool {
        self.best.is_none_or(|(_, best)| match term.best {
            Best::LowestWin => value < best,
            _ => value > best,
        })
    }

    pub fn mean(&self) -> Option<u32> {
        mean(&self.counted)
    }

    /// By how many percent the later half lies under the earlier, if there are enough to tell.
    pub fn fall(&self) -> Option<u32> {
        const FEWEST: usize = 10;
        let (earlier, later) = self.counted.split_at(self.counted.len() / 2);
        let earlier = mean(earlier)?;
        let fall = rounded(
            u64::from(earlier.checked_sub(mean(later)?)?) * 100,
            earlier.into(),
        );
        (fall > 0 && self.counted.len() >= FEWEST).then_some(fall)
    }
}
