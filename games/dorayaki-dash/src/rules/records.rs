//! The personal bests that a run can set. Their names are in players' files.

use super::journey::Journey;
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

/// In milliseconds.
pub fn level_time(number: usize) -> String {
    format!("level-{number}-time")
}

/// It is 1 once he has found that level's golden dorayaki with this index.
pub fn golden(number: usize, index: usize) -> String {
    format!("level-{number}-golden-{}", index + 1)
}

/// `None` for a name that is not one of these.
pub fn stored_best(name: &str, value: u64) -> Option<PersonalBest> {
    let numbered = (name.strip_prefix("loop-").or(name.strip_prefix("level-")))
        .and_then(|rest| rest.split_once('-'));
    match (name, numbered) {
        (_, Some((_, "time"))) => Some(PersonalBest::lowest(name, value)),
        (SCORE | FURTHEST_LOOP | TOP_SPEED, _)
        | (_, Some((_, "speed" | "golden-1" | "golden-2" | "golden-3"))) => {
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

/// A golden dorayaki is kept even if the level is given up. `time` is that of a clear.
pub fn journey_bests(journey: &Journey, time: Option<u64>) -> Vec<PersonalBest> {
    let Some(number) = journey.level_number else {
        return Vec::new();
    };
    let found = (0..journey.goldens.len()).filter(|&index| journey.goldens[index]);
    let goldens = found.map(|index| (golden(number, index), 1));
    let all = goldens.chain(time.map(|time| (level_time(number), time)));
    all.filter_map(|(name, value)| stored_best(&name, value))
        .collect()
}
