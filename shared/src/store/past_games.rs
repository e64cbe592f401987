//! A board's games in brief, the oldest first.

use super::json::{Field, FromJson};
use crate::sim::Day;
use nanoserde::{SerJson, SerJsonState};

/// With this many, a new game pushes out the oldest.
const FULL: usize = 1000;
/// An import may overfill the list, but only so far.
const MAX_GAMES: usize = 3000;
const WON: u32 = 1;
const ASSISTED: u32 = 2;

/// A run that the player has ended or given up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PastGame {
    /// When, in seconds since 1970. It orders the games of two devices, and tells them apart.
    pub(crate) ended_at: u32,
    /// The player's own date, or a daily run's day.
    pub day: Day,
    /// Its points, or its time in milliseconds.
    pub score: u32,
    /// The last values of the stats that [`Rules::HISTORY`](crate::sim::Rules::HISTORY) names.
    pub figures: [u32; 2],
    /// One that was given up is not.
    pub won: bool,
    /// It had help, and so is not in the records.
    pub assisted: bool,
}

/// It is stored as one string, which takes a fifth of the room that objects would.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PastGames(pub Vec<PastGame>);

impl PastGames {
    pub fn add(&mut self, game: PastGame) {
        if self.0.len() >= FULL {
            self.0.remove(0);
        }
        self.0.push(game);
    }

    pub fn merge(&mut self, other: &Self) {
        let mut unmatched = self.0.clone();
        for game in &other.0 {
            if let Some(twin) = unmatched.iter().position(|it| it == game) {
                unmatched.remove(twin);
                continue;
            }
            let before = self.0.iter().rposition(|it| it.ended_at <= game.ended_at);
            self.0.insert(before.map_or(0, |index| index + 1), *game);
            if self.0.len() > MAX_GAMES {
                self.0.remove(0);
            }
        }
    }
}

impl SerJson for PastGames {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        let mut text = String::new();
        let mut last = [0; 2];
        for game in &self.0 {
            let seconds = game.ended_at.wrapping_sub(last[0]);
            let days = game.day.0.wrapping_sub(last[1]);
            let flags = u32::from(game.won) * WON + u32::from(game.assisted) * ASSISTED;
            let [first, second] = game.figures;
            text += &format!("{seconds},{days},{flags},{},{first},{second};", game.score);
            last = [game.ended_at, game.day.0];
        }
        text.ser_json(depth, state);
    }
}

impl FromJson for PastGames {
    fn read(field: &Field) -> Option<Self> {
        let mut games = Vec::new();
        let mut last = [0u32; 2];
        for text in String::read(field)?.split_terminator(';') {
            let mut numbers = text.split(',');
            let mut next = || numbers.next()?.parse::<u32>().ok();
            last = [last[0].wrapping_add(next()?), last[1].wrapping_add(next()?)];
            let flags = next()?;
            games.push(PastGame {
                ended_at: last[0],
                day: Day(last[1]),
                score: next()?,
                figures: [next()?, next()?],
                won: flags & WON != 0,
                assisted: flags & ASSISTED != 0,
            });
        }
        (games.len() <= MAX_GAMES).then_some(Self(games))
    }
}
