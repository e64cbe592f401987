//! A search's moves: one input, held for a few ticks.

use crate::rules::Input;

pub const MOVE_TICKS: usize = 7;

/// How a node of a search was reached.
#[derive(Clone, Copy)]
pub struct Step {
    pub parent: usize,
    pub input: Input,
}

/// A press counts only in the first tick.
pub fn move_inputs(input: Input) -> impl Iterator<Item = Input> {
    (0..MOVE_TICKS).map(move |tick| Input {
        jump_pressed: input.jump_pressed && tick == 0,
        pocket: input.pocket && tick == 0,
        ..input
    })
}

/// The first `count` moves on the way to a node, tick by tick.
pub fn inputs_to(step_of: &dyn Fn(usize) -> Option<Step>, index: usize, count: u32) -> Vec<Input> {
    let steps: Vec<_> = std::iter::successors(step_of(index), |it| step_of(it.parent)).collect();
    steps
        .iter()
        .rev()
        .take(count as usize)
        .flat_map(|step| move_inputs(step.input))
        .collect()
}
