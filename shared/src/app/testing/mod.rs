//! The app with no window, and the tests that `launch!` gives every game.

mod checks;
mod driver;
mod fuzzing;
mod layout;
mod ledger;
mod monkey;
mod offscreen;
mod overdraw;
mod random_input;
mod veteran;

pub use checks::{check_challenges, check_guide, check_songs};
pub use driver::Driver;
pub use fuzzing::{NewParsers, Parsers, parsers};
pub use layout::LayoutTest;
#[cfg(test)]
pub(super) use layout::texts;
pub(super) use offscreen::Offscreen;
pub use overdraw::overdraw;
pub use random_input::play_at_random;

/// Makes every text on this thread come in that language.
pub fn use_language(language: crate::ui::Language) {
    language.make_current();
}
