//! Lays out every screen and HUD state of a game on every shape of screen, and looks for faults.

mod faults;
mod plan;
mod states;
mod sweep;

pub use plan::LayoutTest;
pub use sweep::{settle, texts};

use crate::app::Game;
use crate::i18n::Language;
use states::States;

impl<G: Game> LayoutTest<G> {
    /// Fails with each kind of fault, and the first place where it was found.
    pub fn run(self) {
        let mut faults = Vec::new();
        for language in [Language::English, Language::Chinese] {
            let mut states = States::new(&self, language);
            states.visit_all();
            faults.extend(states.finish());
        }
        assert!(
            faults.is_empty(),
            "{} faults:\n{}",
            faults.len(),
            faults.join("\n")
        );
    }
}
