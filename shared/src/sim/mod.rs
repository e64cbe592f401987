//! The rules' side of a game: ticks, random numbers, scoring and replays. It needs no window.

pub(crate) mod audit;
mod bytes;
mod checksum;
mod day;
pub mod math;
mod mode;
pub(crate) mod padding;
mod personal_best;
mod playback;
mod random;
mod replay;
mod report;
mod rules;
mod run;
mod score;
mod tape;
#[cfg(test)]
pub(crate) mod tests;

pub use checksum::Checksum;
pub use day::Day;
pub use mode::{Mode, Ranking};
pub use personal_best::PersonalBest;
pub use random::Random;
pub use replay::{Replay, ReplayError, Summary};
pub use report::{Report, simulate, verify};
pub use rules::{Channels, Input, Outcome, Pilot, Rules, Setup, TICK_RATE, seconds};
pub use run::Run;
pub use score::{Chain, Score};

#[cfg(feature = "app")]
pub(crate) use {bytes::Reader, mode::each_mode, playback::Playback, report::json_stats};

#[path = "../compat/sim.rs"]
mod compat;
#[expect(deprecated)]
pub use compat::Feat;
#[cfg(feature = "app")]
pub(crate) use compat::personal_bests;
