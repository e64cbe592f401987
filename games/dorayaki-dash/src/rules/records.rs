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

pub fn personal_bests(score: u64, loops: &Loops, state: PlayState) -> Vec<PersonalBest> {
    let mut bests = vec![
        PersonalBest::highest(SCORE, score),
        PersonalBest::highest(FURTHEST_LOOP, loops.number().into()),
        PersonalBest::highest(TOP_SPEED, loops.top_speed_in_hundredths()),
    ];
    for (number, stats) in (1..).zip(loops.all()) {
        bests.push(PersonalBest::highest(
            loop_speed(number),
            stats.top_speed_in_hundredths(),
        ));
    }
    for (number, stats) in (1..).zip(loops.cleared(state)) {
        bests.push(PersonalBest::lowest(loop_time(number), stats.ticks.into()));
    }
    bests.retain(|best| best.value > 0);
    bests
}
