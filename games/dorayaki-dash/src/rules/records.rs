//! The personal bests that a run can set. Their names are in players' files.

use super::loops::Loops;
use super::play_state::PlayState;
use shared::sim::PersonalBest;

pub const SCORE: &str = "score";
pub const FURTHEST_LOOP: &str = "loop";
pub const TOP_SPEED: &str = "speed";

pub fn loop_time(number: u32) -> String {
    format!("loop-{number}-time")
}

pub fn loop_speed(number: u32) -> String {
    format!("loop-{number}-speed")
}

/// `None` for a name that is not one of these.
pub fn stored_best(name: &str, value: u64) -> Option<PersonalBest> {
    let of_loop = name
        .strip_prefix("loop-")
        .and_then(|rest| rest.split_once('-'));
    match (name, of_loop) {
        (_, Some((_, "time"))) => Some(PersonalBest::lowest(name, value)),
        (SCORE | FURTHEST_LOOP | TOP_SPEED, _) | (_, Some((_, "speed"))) => {
            Some(PersonalBest::highest(name, value))
        }
        _ => None,
    }
}

pub fn personal_bests(score: u64, loops: &Loops, state: PlayState) -> Vec<PersonalBest> {
    let mut bests = Vec::new();
    let mut add = |name: &str, value| bests.extend(stored_best(name, value).filter(|_| value > 0));
    add(SCORE, score);
    add(FURTHEST_LOOP, loops.number().into());
    add(TOP_SPEED, loops.top_speed_in_hundredths());
    for (number, stats) in (1..).zip(loops.all()) {
        add(&loop_speed(number), stats.top_speed_in_hundredths());
    }
    for (number, stats) in (1..).zip(loops.cleared(state)) {
        add(&loop_time(number), stats.ticks.into());
    }
    bests
}
