//! The personal bests, by their stored names.

use shared::sim::PersonalBest;

pub const FURTHEST_WAVE: &str = "furthest-wave";
/// In ticks.
pub const FASTEST_WIN: &str = "fastest-win";

pub fn named(name: &str, value: u64) -> Option<PersonalBest> {
    match name {
        FURTHEST_WAVE => Some(PersonalBest::highest(name, value)),
        FASTEST_WIN => Some(PersonalBest::lowest(name, value)),
        _ => None,
    }
}
