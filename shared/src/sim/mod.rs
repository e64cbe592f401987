//! The rules' side of a game: ticks, random numbers, scoring and replays. It needs no window.

pub(crate) mod audit;
mod board;
mod bytes;
mod career;
mod challenge;
mod checksum;
mod day;
mod deck;
pub mod math;
mod mode;
mod option;
pub(crate) mod padding;
mod personal_best;
mod playback;
mod random;
mod replay;
mod report;
mod rules;
mod run;
mod score;
mod setup;
mod skill;
mod tape;
#[cfg(test)]
pub(crate) mod tests;
mod time;

pub use career::{Career, PastRun};
pub use challenge::Challenge;
pub use checksum::Checksum;
pub use day::Day;
pub use deck::DeckChange;
pub use mode::{Mode, Ranking};
pub use option::{Lock, ModeOption, OptionValue};
pub use personal_best::PersonalBest;
pub use random::Random;
pub use replay::{Replay, ReplayError, Summary};
pub use report::{Report, challenges_met, simulate, simulate_with, verify};
pub use rules::{Channels, Input, Outcome, Pilot, Rules};
pub use run::Run;
pub use score::{Chain, Score};
pub use setup::Setup;
pub use skill::{Delay, Human, Skill};
pub use time::{TICK_RATE, seconds};

pub(crate) use board::Modes;
#[cfg(feature = "app")]
pub(crate) use {
    board::{BoardId, Picks},
    bytes::{Reader, put_block, put_varint},
    mode::each_mode,
    playback::Playback,
    replay::CRC,
    report::json_stats,
};

#[path = "../compat/sim.rs"]
mod compat;
#[expect(deprecated)]
pub use compat::Feat;
#[cfg(feature = "app")]
pub(crate) use compat::personal_bests;
