//! The personal bests, by their stored names.

use shared::sim::PersonalBest;

pub const FURTHEST_WAVE: &str = "furthest-wave";
/// In ticks.
pub const FASTEST_WIN: &str = "fastest-win";
/// A descent is shorter, so it has a time of its own.
pub const FASTEST_DESCENT: &str = "fastest-descent";
/// That a descent has been won at.
pub const HIGHEST_HEAT: &str = "highest-heat";

pub fn named(name: &str, value: u64) -> Option<PersonalBest> {
    match name {
        FURTHEST_WAVE | HIGHEST_HEAT => Some(PersonalBest::highest(name, value)),
        FASTEST_WIN | FASTEST_DESCENT => Some(PersonalBest::lowest(name, value)),
        _ => None,
    }
}
