//! What the player has cleared and found.

use crate::levels;
use crate::rules::{Medal, modes, records};
use shared::app::{Game, PersonalBests, ScreenContext};
use shared::sim::OptionValue;

pub const LEVELS: &[OptionValue] = modes::LEVEL.values;

/// Of one level.
#[derive(Clone, Copy)]
pub struct Progress {
    pub is_open: bool,
    /// With Assist too, which sets no time.
    pub is_cleared: bool,
    pub best_time: Option<u64>,
    pub medal: Option<Medal>,
    pub goldens: [bool; 3],
}

pub fn goldens_found(number: usize, bests: PersonalBests) -> [bool; 3] {
    std::array::from_fn(|index| bests.get(&records::golden(number, index)).is_some())
}

impl Progress {
    pub fn of_each<G: Game>(cx: &ScreenContext<G>) -> [Self; LEVELS.len()] {
        let bests = cx.personal_bests();
        std::array::from_fn(|index| {
            let best_time = bests.get(&records::level_time(index + 1));
            Self {
                is_open: cx.has_unlocked(&LEVELS[index]),
                is_cleared: cx.steps(modes::LEVELS_CLEARED) as usize > index,
                best_time,
                medal: best_time.and_then(|time| Medal::for_time(time, &levels::JOURNEY[index])),
                goldens: goldens_found(index + 1, bests),
            }
        })
    }
}
