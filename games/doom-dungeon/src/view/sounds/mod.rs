//! The sound effects. `cues` says when each is played.

mod common;
pub mod enemies;
pub mod relics;
pub mod rooms;
mod tones;

pub use common::*;

use shared::audio::Sound;

const LISTS: [&[&Sound]; 4] = [common::ALL, relics::ALL, rooms::ALL, enemies::ALL];
const COUNT: usize = LISTS[0].len() + LISTS[1].len() + LISTS[2].len() + LISTS[3].len();

pub static ALL: &[&Sound] = &const {
    let mut all = [&PISTOL; COUNT];
    let mut list = 0;
    let mut rest = all.as_mut_slice();
    while list < LISTS.len() {
        let (part, after) = rest.split_at_mut(LISTS[list].len());
        part.copy_from_slice(LISTS[list]);
        rest = after;
        list += 1;
    }
    all
};
