//! The contract between a game and everything that runs it.

use super::mode::each_mode;
use super::{Challenge, Checksum, Day, DeckChange, Mode, PersonalBest, Ranking, Setup, Skill};

/// A game's whole state, and how one tick changes it.
///
/// The same [`Setup`] and inputs must give the same state on every platform, so the rules use no
/// clock, no file, no randomness but a [`Random`](super::Random) made from the seed, and no
/// trigonometry but [`math`](super::math).
pub trait Rules: Clone + 'static {
    /// The name of the package, the binary and the data folder.
    const GAME: &'static str;
    /// The newest edition of these rules, from 1. Every older one must keep playing as it did.
    const EDITION: u32;
    /// The modes. The first is the default.
    const MODE_TABLE: &'static [Mode] = &[];
    /// Their ids, which follow from the table.
    const MODES: &'static [&'static str] = each_mode!(Self::MODE_TABLE, |mode| mode.id, "");
    /// The id of the one that the daily run plays, unless [`set_up_daily`](Self::set_up_daily) picks
    /// another. It must never change.
    const DAILY_MODE: &'static str = Self::MODES[0];
    /// Whether a run may have [content](Setup::content). If not, one that has any is refused.
    const HAS_CONTENT: bool = false;
    /// The challenges, from the easiest up.
    const CHALLENGES: &'static [Challenge<Self, Self::Event>] = &[];
    /// Two of the [`stats`](Self::stats). With them, every run is kept in brief along with those
    /// figures, and the game has a [deck](Self::deck_change).
    const HISTORY: Option<[&'static str; 2]> = None;

    /// What the player does in one tick.
    type Input: Input;
    /// Something that happened in a tick, for the view to show and sound.
    type Event;

    /// The state before the first tick. The mode and edition are known to be this game's; the
    /// error is for [`Setup::content`] that cannot be used.
    fn start(setup: &Setup) -> Result<Self, String>;

    /// Sets a daily run's options for its day, and from some [edition](Setup::edition) on another
    /// mode. Within an edition the mode is the same every day.
    fn set_up_daily(_setup: &mut Setup, _day: Day) {}

    /// Whether this [content](Setup::content) is in a version that only a later program reads.
    fn is_newer_content(_content: &[u8]) -> bool {
        false
    }

    /// Advances one tick. Never called once the outcome is decided.
    fn tick(&mut self, input: Self::Input, events: &mut Vec<Self::Event>);

    /// The points so far, or under [`Ranking::FastestWin`] the milliseconds.
    fn score(&self) -> u64;

    /// Whether the run is over, and how.
    fn outcome(&self) -> Outcome;

    /// False while the game waits for the player's first move. Until then no time passes, and
    /// there is nothing to save or to give up.
    fn has_begun(&self) -> bool {
        true
    }

    /// What a replay should carry as its [`Setup::content`], once the run has made something that
    /// a later version might not derive alike, such as a generated board.
    fn content(&self) -> Option<Vec<u8>> {
        None
    }

    /// Whether the player has had help from inside the game, such as a hint.
    fn assisted(&self) -> bool {
        false
    }

    /// Adds every field that shapes the future, by name and in a fixed order.
    fn checksum(&self, sum: &mut Checksum);

    /// The game's own figures, for `simulate`, `verify` and the results screen.
    fn stats(&self) -> Vec<(&'static str, i64)>;

    /// What the run has achieved so far, besides its score. The records keep the best of each
    /// whenever the run is saved.
    fn personal_bests(&self) -> Vec<PersonalBest> {
        Vec::new()
    }

    /// The personal best of that name, by which an import tells the better of two. With `None` the
    /// player keeps their own.
    fn stored_best(_name: &str, _value: u64) -> Option<PersonalBest> {
        None
    }

    /// What the run does to the player's deck of mistakes, once it has ended. Only a game with a
    /// [`HISTORY`](Self::HISTORY) is asked.
    fn deck_change(&self) -> Option<DeckChange> {
        None
    }

    #[doc(hidden)]
    #[deprecated = "use `MODE_TABLE`"]
    const RANKING: Ranking = match Self::MODE_TABLE {
        [first, ..] => first.ranking,
        [] => Ranking::HighestScore,
    };
    #[doc(hidden)]
    #[deprecated = "use `MODE_TABLE`"]
    const COLUMN: Option<&'static str> = match Self::MODE_TABLE {
        [
            Mode {
                column: Some((stat, _)),
                ..
            },
            ..,
        ] => Some(*stat),
        _ => None,
    };
    #[doc(hidden)]
    #[deprecated = "use `personal_bests`"]
    fn feats(&self) -> Vec<PersonalBest> {
        self.personal_bests()
    }
}

/// An input as a replay stores it. A channel costs bytes only in a tick in which it changes.
pub type Channels = [i16; 7];

/// One tick of play, quantised so that what is recorded is exactly what was played.
pub trait Input: Copy + Default {
    /// The stored form.
    fn pack(self) -> Channels;
    /// The inverse of [`pack`](Self::pack). A file can hold anything, so every value of every
    /// channel must give an input that the rules can take.
    fn unpack(channels: Channels) -> Self;
    /// Whether [`pack`](Self::pack) can give these in play. A server refuses a replay with others.
    /// A game needs its own only if `unpack` may alter what `pack` has given, as by clamping.
    fn is_packed(channels: Channels) -> bool {
        Self::unpack(channels).pack() == channels
    }
}

/// The computer player of the title's demo, `--autoplay` and `simulate`.
pub trait Pilot<R: Rules>: Default {
    /// The one that plays behind the title, for a game whose demo must keep its secrets.
    fn for_title() -> Self {
        Self::default()
    }

    /// The one that `--skill` asks for, if the game has it. The expert is the default. `seed` is for
    /// its own slips.
    fn with_skill(skill: Skill, _seed: u64) -> Option<Self> {
        (skill == Skill::Expert).then(Self::default)
    }

    /// The input for the next tick.
    fn steer(&mut self, rules: &R) -> R::Input;
}

impl Setup {
    /// An ordinary run of the newest edition, with each option at its default.
    pub fn new<R: Rules>(mode: &str, seed: u64) -> Self {
        Self {
            mode: mode.into(),
            seed,
            edition: R::EDITION,
            daily: None,
            content: Vec::new(),
            options: Vec::new(),
        }
    }

    /// The run that everyone plays on `day`.
    pub fn daily<R: Rules>(day: Day) -> Self {
        Self::daily_in::<R>(day, R::EDITION)
    }

    /// The same, as a game of that edition plays it.
    pub fn daily_in<R: Rules>(day: Day, edition: u32) -> Self {
        let mut setup = Self {
            edition,
            daily: Some(day),
            ..Self::new::<R>(R::DAILY_MODE, day.seed())
        };
        R::set_up_daily(&mut setup, day);
        setup
    }
}

/// How a run stands. The discriminants are stored in replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Still going, or abandoned.
    Unfinished = 0,
    /// Played to its end and won.
    Won = 1,
    /// Played to its end and lost.
    Lost = 2,
}

impl Outcome {
    /// The word that JSON uses.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }
}
