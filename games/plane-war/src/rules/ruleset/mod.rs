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

pub const NEWEST_EDITION: u32 = 3;

pub fn of(setup: &Setup) -> Result<&'static Ruleset, String> {
    let has_options = (modes::ARCADE.options.iter()).any(|option| setup.option(option) > 0);
    let is_caravan = setup.plays(&modes::CARAVAN);
    match setup.edition {
        ..3 if is_caravan => Err("Caravan needs edition 3 of the rules".into()),
        ..3 if has_options => Err("arcade's options need edition 3 of the rules".into()),
        _ if is_caravan => Ok(&arcade::CARAVAN),
        _ if !setup.plays(&modes::ARCADE) => Ok(&classic::FIRST_EDITION),
        1 => Ok(&arcade::FIRST_EDITION),
        2 => Ok(&arcade::SECOND_EDITION),
        _ => Ok(&arcade::THIRD_EDITION),
    }
}
