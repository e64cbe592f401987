//! All that an edition of a mode decides: its numbers, its rosters and its named switches.
//! Lengths are in field units, speeds in units a tick, times in ticks.
//!
//! A released ruleset never changes, or its replays would break: a new balance is a new edition.

mod arcade;
mod classic;
mod spec;

pub use spec::*;

use super::modes;
use shared::sim::Setup;

pub const NEWEST_EDITION: u32 = 2;

pub fn of(setup: &Setup) -> &'static Ruleset {
    match (setup.plays(&modes::ARCADE), setup.edition) {
        (false, _) => &classic::FIRST_EDITION,
        (true, 1) => &arcade::FIRST_EDITION,
        (true, _) => &arcade::SECOND_EDITION,
    }
}
