//! The games that have boards, and the checks that a replay must pass to rank.

use crate::api_error::ApiError;
use crate::visitor::hash;
use shared::protocol::{self, Reason};
use shared::sim::{Day, Outcome, Ranking, Replay, ReplayError, Rules, Setup, Summary};
use std::time::SystemTime;

static GAMES: [Game; 4] = [
    Game::of::<doom_dungeon::DoomDungeon>(),
    Game::of::<dorayaki_rules::DorayakiDash>(),
    Game::of::<minesweeper::Minesweeper>(),
    Game::of::<plane_war::PlaneWar>(),
];

/// A player's clock may be this many seconds fast when the day turns.
const MAX_CLOCK_SKEW: u64 = 3600;

pub struct Game {
    pub name: &'static str,
    modes: &'static [&'static str],
    has_board: fn(&str) -> bool,
    check_replay: fn(&[u8], CheckOptions) -> Result<CheckedRun, ApiError>,
}

#[derive(Clone, Copy)]
pub struct CheckOptions<'a> {
    pub allows_assisted: bool,
    pub late_days: u32,
    /// Returns false once nobody waits for the result.
    pub is_wanted: &'a dyn Fn() -> bool,
}

/// A run that has passed the checks, as the `runs` table stores it.
pub struct CheckedRun {
    pub board: String,
    /// The game, the mode and the seed. Its column is `deal`.
    pub seed_key: String,
    /// A hash of the first inputs. Its column is `opening`.
    pub opening_hash: String,
    /// Whether a run with the same first inputs must be a copy.
    pub has_distinctive_opening: bool,
    pub is_daily: bool,
    pub summary: Summary,
    /// Higher is better, and `None` does not rank. Its column is `merit`.
    pub sort_key: Option<i64>,
    /// For the game's own column on a board. Its column in the database is `figure`.
    pub column_value: i64,
}

impl Game {
    const fn of<R: Rules>() -> Self {
        Self {
            name: R::GAME,
            modes: R::MODES,
            has_board: protocol::has_board::<R>,
            check_replay: check_replay_as::<R>,
        }
    }

    /// The database's key for a board's name, or for `daily`, which is today's in edition 1.
    pub fn board_key(&self, mode: &str) -> Result<String, String> {
        let Self { name, modes, .. } = self;
        if mode == "daily" {
            Ok(format!("{name}/daily-{}", day_at(now())))
        } else if (self.has_board)(mode) || mode.strip_prefix("daily-").is_some_and(is_date) {
            Ok(format!("{name}/{mode}"))
        } else {
            let modes = modes.join(", ");
            Err(format!(
                "{name} has no mode '{mode}'; it has {modes}, daily and daily-YYYY-MM-DD"
            ))
        }
    }
}

pub fn find(name: &str) -> Result<&'static Game, String> {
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
pub fn check_replay(file: &[u8], options: CheckOptions) -> Result<CheckedRun, ApiError> {
    // Any game's decoder reports which game a file belongs to.
    let name = match Replay::decode::<plane_war::PlaneWar>(file) {
        Err(ReplayError::OtherGame(name)) => name,
        _ => plane_war::PlaneWar::GAME.into(),
    };
    let game = find(&name).map_err(|cause| ApiError::new(Reason::Newer, cause))?;
    (game.check_replay)(file, options)
}

/// Decodes a replay. It refuses one that is too new, or padded with bytes that no game writes.
fn decode<R: Rules>(file: &[u8]) -> Result<Replay, ApiError> {
    let replay = Replay::decode::<R>(file).map_err(|error| match error {
        // Decoding only checks the mode and its options, so it is one that a newer game has.
        ReplayError::BadSetup(_) => ApiError::new(Reason::Newer, error.to_string()),
        _ => error.into(),
    })?;
    if R::is_newer_content(&replay.setup().content) {
        let cause = "its level or board was made by a newer version of the game";
        return Err(ApiError::new(Reason::Newer, cause));
    }
    match protocol::padding::<R>(file, &replay) {
        Some(flaw) => Err(ApiError::new(
            Reason::Damaged,
            format!("padded, or not written by the game: {flaw}"),
        )),
        None => Ok(replay),
    }
}

/// `now` is in seconds since 1970.
fn check_day(day: Day, now: u64, late_days: u32) -> Result<(), ApiError> {
    if day > day_at(now + MAX_CLOCK_SKEW) {
        let cause = "this daily run's day has not come yet";
        Err(ApiError::new(Reason::TooEarly, cause))
    } else if day.0.saturating_add(late_days) < day_at(now).0 {
        let cause = format!("too late: a daily run is taken for {late_days} days after its own");
        Err(ApiError::new(Reason::TooLate, cause))
    } else {
        Ok(())
    }
}

fn check_replay_as<R: Rules>(file: &[u8], options: CheckOptions) -> Result<CheckedRun, ApiError> {
    let reject = |reason, cause| Err(ApiError::new(reason, cause));
    let replay = decode::<R>(file)?;
    let setup = replay.setup();
    let summary = replay.summary();
    if summary.assisted && !options.allows_assisted {
        return reject(Reason::Unranked, "an assisted run does not rank");
    }
    if let Some(day) = setup.daily {
        let mut expected = Setup::daily_in::<R>(day, setup.edition);
        expected.content = setup.content.clone();
        if *setup != expected {
            return reject(
                Reason::Forged,
                "a daily run has its day's mode, seed and options, and this does not",
            );
        }
        check_day(day, now(), options.late_days)?;
    }
    let report = protocol::verify_from_seed::<R>(&replay, options.is_wanted)?;
    let report = report.ok_or_else(ApiError::too_slow)?;

    let score = i64::try_from(summary.score).unwrap_or(i64::MAX);
    let mode = R::MODE_TABLE.iter().find(|mode| setup.plays(mode));
    let mode = mode.ok_or_else(|| ApiError::new(Reason::Newer, "its mode has no board"))?;
    let sort_key = match mode.ranking {
        Ranking::Unranked => return reject(Reason::Unranked, "its mode has no leaderboard"),
        Ranking::FastestWin => (summary.outcome == Outcome::Won).then_some(i64::MAX - score),
        _ if setup.daily.is_some() && score == 0 => None,
        _ => Some(score),
    };
    // A daily attempt is kept even so, since it has used up the day.
    if sort_key.is_none() && setup.daily.is_none() {
        return reject(Reason::Unranked, "only a game that was won ranks");
    }
    let column = mode.column.map(|(stat, _)| stat);
    let column_value = report.stats.iter().find(|stat| Some(stat.0) == column);
    let opening = protocol::opening::<R>(&replay);
    Ok(CheckedRun {
        board: format!("{}/{}", R::GAME, protocol::board_of::<R>(setup)),
        seed_key: format!("{}/{}/{}", R::GAME, setup.mode, setup.seed),
        opening_hash: hash(&opening),
        has_distinctive_opening: protocol::is_distinctive(&opening),
        is_daily: setup.daily.is_some(),
        summary,
        sort_key,
        column_value: column_value.map_or(0, |stat| stat.1),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use shared::sim::simulate;
    use star_catcher::{Chaser, StarCatcher};

    #[test]
    fn options_are_checked_and_pick_the_board() {
        let check = |mut setup: Setup, basket, edit: fn(&mut Vec<u8>)| {
            setup.set_option(&StarCatcher::MODE_TABLE[0].options[0], basket);
            let (_, replay) = simulate::<StarCatcher, Chaser>(setup, 3000).unwrap();
            let mut file = replay.encode();
            file.truncate(file.len() - 4);
            edit(&mut file);
            let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&file);
            file.extend(crc.to_le_bytes());
            let options = CheckOptions {
                allows_assisted: true,
                late_days: u32::MAX,
                is_wanted: &|| true,
            };
            let checked = check_replay_as::<StarCatcher>(&file, options);
            checked.map(|run| run.board).map_err(|error| error.reason)
        };
        let endless = || Setup::new::<StarCatcher>("endless", 1);
        let game = Game::of::<StarCatcher>();
        for (basket, board) in [(0, "endless"), (1, "endless-basket-narrow")] {
            assert_eq!(
                check(endless(), basket, |_| {}).ok(),
                game.board_key(board).ok()
            );
        }
        assert!(game.board_key("endless-basket-narrow").is_ok());
        assert!(game.board_key("endless-basket-barrow").is_err());
        let misspell = |file: &mut Vec<u8>| {
            let at = file.windows(6).position(|word| word == b"narrow").unwrap();
            file[at] = b'b';
        };
        assert_eq!(check(endless(), 1, misspell), Err(Reason::Newer));
        let daily = Setup::daily::<StarCatcher>(Day(20_000));
        assert_eq!(check(daily, 1, |_| {}), Err(Reason::Forged));
    }

    #[test]
    fn a_daily_run_is_taken_from_an_hour_before_its_day_to_the_end_of_the_seventh_after() {
        let midnight = |day: u64| day * 86_400;
        for (now, reason) in [
            (midnight(100) - 3601, Some(Reason::TooEarly)),
            (midnight(100) - 3600, None),
            (midnight(108) - 1, None),
            (midnight(108), Some(Reason::TooLate)),
        ] {
            let error = check_day(Day(100), now, crate::limits::DEFAULT_LATE_DAYS).err();
            assert_eq!(error.map(|error| error.reason), reason);
        }
    }
}
