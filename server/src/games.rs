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
    /// False once nobody waits for the verdict.
    pub is_wanted: &'a dyn Fn() -> bool,
}

/// A run that has obeyed the rules. The `runs` table explains the fields.
pub struct Verdict {
    pub board: String,
    pub deal: String,
    pub opening: String,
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
            Ok(format!("{name}/daily-{}", day_in(0)))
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

fn day_in(seconds: u64) -> Day {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Day(((now.as_secs() + seconds) / 86_400) as u32)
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

fn judge_as<R: Rules>(file: &[u8], terms: Terms) -> Result<Verdict, Refusal> {
    let unfit = |reason, cause| Err(Refusal::new(reason, cause));
    let replay = Replay::decode::<R>(file)?;
    let (setup, summary) = (replay.setup(), replay.summary());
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
        if day > day_in(CLOCK_SLACK) {
            return unfit(Reason::TooEarly, "this daily run's day has not come yet");
        }
    }
    let report = online::verify_from_seed::<R>(&replay, terms.is_wanted)?;
    let report = report.ok_or_else(Refusal::too_slow)?;

    let score = i64::try_from(summary.score).unwrap_or(i64::MAX);
    let merit = match R::RANKING {
        Ranking::FastestWin => (summary.outcome == Outcome::Won).then_some(i64::MAX - score),
        _ => Some(score),
    };
    // A daily attempt is kept even so, since it has used up the day.
    if merit.is_none() && setup.daily.is_none() {
        return unfit(Reason::Unranked, "only a game that was won ranks");
    }
    let figure = report.stats.iter().find(|stat| Some(stat.0) == R::COLUMN);
    Ok(Verdict {
        board: format!("{}/{}", R::GAME, online::board_name(setup)),
        deal: format!("{}/{}/{}", R::GAME, setup.mode, setup.seed),
        opening: hash(&online::opening::<R>(&replay)),
        is_daily: setup.daily.is_some(),
        summary,
        merit,
        figure: figure.map_or(0, |stat| stat.1),
    })
}
