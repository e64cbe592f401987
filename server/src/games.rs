//! The games that have boards, and what makes a replay of one fit to rank.

use crate::refusal::Refusal;
use crate::visitor::hash;
use shared::online::{self, Reason};
use shared::sim::{Day, Outcome, Ranking, Replay, ReplayError, Rules, Setup, Summary};
use std::time::SystemTime;

static GAMES: [Game; 4] = [
    Game::of::<doom_dungeon::DoomDungeon>(),
    Game::of::<dorayaki_dash::DorayakiDash>(),
    Game::of::<minesweeper::Minesweeper>(),
    Game::of::<plane_war::PlaneWar>(),
];

/// A player's clock may be this many seconds fast when the day turns.
const CLOCK_SLACK: u64 = 3600;

pub struct Game {
    pub name: &'static str,
    modes: &'static [&'static str],
    judge: fn(&[u8], Terms) -> Result<Verdict, Refusal>,
}

#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub allows_assisted: bool,
    pub late_days: u32,
    /// False once nobody waits for the verdict.
    pub is_wanted: &'a dyn Fn() -> bool,
}

/// A run that has obeyed the rules. The `runs` table explains the fields.
pub struct Verdict {
    pub board: String,
    pub deal: String,
    pub opening: String,
    pub has_telling_opening: bool,
    pub is_daily: bool,
    pub summary: Summary,
    pub merit: Option<i64>,
    pub figure: i64,
}

impl Game {
    const fn of<R: Rules>() -> Self {
        Self {
            name: R::GAME,
            modes: R::MODES,
            judge: judge_as::<R>,
        }
    }

    /// What the database calls the board of a mode, of `daily`, or of `daily-2026-12-25`.
    pub fn board_key(&self, mode: &str) -> Result<String, String> {
        let Self { name, modes, .. } = self;
        if mode == "daily" {
            Ok(format!("{name}/daily-{}", day_at(now())))
        } else if modes.contains(&mode) || mode.strip_prefix("daily-").is_some_and(is_date) {
            Ok(format!("{name}/{mode}"))
        } else {
            let modes = modes.join(", ");
            Err(format!(
                "{name} has no mode '{mode}'; it has {modes}, daily and daily-YYYY-MM-DD"
            ))
        }
    }
}

pub fn named(name: &str) -> Result<&'static Game, String> {
    GAMES.iter().find(|game| game.name == name).ok_or_else(|| {
        let names: Vec<_> = GAMES.iter().map(|game| game.name).collect();
        format!("there is no game '{name}'; there are {}", names.join(", "))
    })
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .unwrap_or_default()
        .as_secs()
}

fn day_at(seconds: u64) -> Day {
    Day((seconds / 86_400) as u32)
}

fn is_date(text: &str) -> bool {
    let digits_as_zeros = text.replace(|c: char| c.is_ascii_digit(), "0");
    digits_as_zeros == "0000-00-00"
        && ("01"..="12").contains(&&text[5..7])
        && ("01"..="31").contains(&&text[8..])
}

/// Runs a replay by the rules of whichever game it names.
pub fn judge(file: &[u8], terms: Terms) -> Result<Verdict, Refusal> {
    // Any game's reader says whose the file is.
    let name = match Replay::decode::<plane_war::PlaneWar>(file) {
        Err(ReplayError::OtherGame(name)) => name,
        _ => plane_war::PlaneWar::GAME.into(),
    };
    let game = named(&name).map_err(|cause| Refusal::new(Reason::Newer, cause))?;
    (game.judge)(file, terms)
}

/// Reads a replay that this version can play, in the form in which a game writes it.
fn decode<R: Rules>(file: &[u8]) -> Result<Replay, Refusal> {
    let replay = Replay::decode::<R>(file).map_err(|error| match error {
        // Before it is played, only its mode can be at fault.
        ReplayError::BadSetup(_) => Refusal::new(Reason::Newer, error.to_string()),
        _ => error.into(),
    })?;
    if R::is_newer_content(&replay.setup().content) {
        let cause = "its level or board was made by a newer version of the game";
        return Err(Refusal::new(Reason::Newer, cause));
    }
    match online::padding::<R>(file, &replay) {
        Some(flaw) => Err(Refusal::new(
            Reason::Damaged,
            format!("padded, or not written by the game: {flaw}"),
        )),
        None => Ok(replay),
    }
}

/// `now` is in seconds since 1970.
fn check_day(day: Day, now: u64, late_days: u32) -> Result<(), Refusal> {
    if day > day_at(now + CLOCK_SLACK) {
        let cause = "this daily run's day has not come yet";
        Err(Refusal::new(Reason::TooEarly, cause))
    } else if day.0.saturating_add(late_days) < day_at(now).0 {
        let cause = format!("too late: a daily run is taken for {late_days} days after its own");
        Err(Refusal::new(Reason::TooLate, cause))
    } else {
        Ok(())
    }
}

fn judge_as<R: Rules>(file: &[u8], terms: Terms) -> Result<Verdict, Refusal> {
    let unfit = |reason, cause| Err(Refusal::new(reason, cause));
    let replay = decode::<R>(file)?;
    let setup = replay.setup();
    let summary = replay.summary();
    if summary.assisted && !terms.allows_assisted {
        return unfit(Reason::Unranked, "an assisted run does not rank");
    }
    if let Some(day) = setup.daily {
        let real = Setup::daily::<R>(day);
        if (&setup.mode, setup.seed) != (&real.mode, real.seed) {
            return unfit(
                Reason::Forged,
                "a daily run has its day's mode and seed, and this does not",
            );
        }
        check_day(day, now(), terms.late_days)?;
    }
    let report = online::verify_from_seed::<R>(&replay, terms.is_wanted)?;
    let report = report.ok_or_else(Refusal::too_slow)?;

    let score = i64::try_from(summary.score).unwrap_or(i64::MAX);
    let merit = match R::RANKING {
        Ranking::FastestWin => (summary.outcome == Outcome::Won).then_some(i64::MAX - score),
        _ if setup.daily.is_some() && score == 0 => None,
        _ => Some(score),
    };
    // A daily attempt is kept even so, since it has used up the day.
    if merit.is_none() && setup.daily.is_none() {
        return unfit(Reason::Unranked, "only a game that was won ranks");
    }
    let figure = report.stats.iter().find(|stat| Some(stat.0) == R::COLUMN);
    let opening = online::opening::<R>(&replay);
    Ok(Verdict {
        board: format!("{}/{}", R::GAME, online::board_name(setup)),
        deal: format!("{}/{}/{}", R::GAME, setup.mode, setup.seed),
        opening: hash(&opening),
        has_telling_opening: online::is_telling(&opening),
        is_daily: setup.daily.is_some(),
        summary,
        merit,
        figure: figure.map_or(0, |stat| stat.1),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_run_is_taken_from_an_hour_before_its_day_to_the_end_of_the_seventh_after() {
        let midnight = |day: u64| day * 86_400;
        for (now, reason) in [
            (midnight(100) - 3601, Some(Reason::TooEarly)),
            (midnight(100) - 3600, None),
            (midnight(108) - 1, None),
            (midnight(108), Some(Reason::TooLate)),
        ] {
            let refusal = check_day(Day(100), now, crate::limits::LATE_DAYS).err();
            assert_eq!(refusal.map(|refusal| refusal.reason), reason);
        }
    }
}
