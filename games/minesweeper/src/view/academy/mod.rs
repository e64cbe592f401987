//! The Academy's screens, and what it adds to the board and the HUD.

pub mod correction;
mod deck;
#[cfg(test)]
mod example_tests;
mod examples;
mod lesson;
mod little_board;
mod map;
mod results;
pub mod stars;
pub mod strings;
#[cfg(test)]
mod tests;
mod words;

pub use lesson::{Student, Tutor, title as lesson_title};

use super::art;
use crate::rules::academy::Exercise;
use crate::rules::academy::lessons::PUZZLES;
use crate::rules::modes;
use map::Map;
use shared::app::{Campaign, LevelResults, ScreenButton};

pub const fn campaign<G: Student>() -> Campaign<G> {
    Campaign {
        mode: &modes::ACADEMY,
        challenge: None,
        level_label: strings::NAMED_PUZZLE,
        is_finishing: |_| false,
        map: ScreenButton {
            label: strings::LESSONS,
            icon: &art::CAP_ICON,
            open: Map::open,
        },
        intro: Some(lesson::intro),
        results: LevelResults::Docked(results::draw),
    }
}

/// For the HUD, such as `7/48`.
pub fn short_name(exercise: &Exercise) -> String {
    match exercise.puzzle() {
        Some(index) => format!("{}/{PUZZLES}", index + 1),
        None => strings::REVIEW.get().into(),
    }
}
