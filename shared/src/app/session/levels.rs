//! Which level of a campaign a run is.

use super::playable::Playable;
use crate::sim::{BoardId, Modes, Setup};

/// The index of the run's level. A daily run and a player's own level have none.
pub fn level_of<G: Playable>(setup: &Setup) -> Option<usize> {
    let mode = G::LEVELS?.mode;
    let is_built_in = setup.daily.is_none() && setup.content.is_empty();
    (setup.plays(mode) && is_built_in).then(|| setup.option(&mode.options[0]))
}

/// Two runs can race if this is the same for both. All the other modes share one course.
pub fn course_of<G: Playable>(setup: &Setup, modes: Modes) -> Option<BoardId> {
    setup.plays(G::LEVELS?.mode).then(|| modes.board_of(setup))
}
