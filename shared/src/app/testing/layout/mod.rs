//! Lays out every screen and HUD state of a game on every shape of screen, and looks for faults.

mod faults;
mod states;
mod sweep;
mod veteran;

use crate::app::Game;
use crate::draw::Rect;
use crate::i18n::Language;
use crate::sim::seconds;
use states::States;

/// What the layout test must be told of a game.
pub struct LayoutTest<G: Game> {
    /// How far the pilot plays each mode, for the HUD's states.
    pub pilot_ticks: u32,
    /// Each sets up a state that the pilot does not reach.
    pub scenes: &'static [fn(&mut G::Rules)],
    /// What no control and no part of the HUD may cover, in the frame just drawn.
    pub figures: fn(&G, &G::Rules) -> Vec<Rect>,
}

impl<G: Game> Default for LayoutTest<G> {
    fn default() -> Self {
        Self {
            pilot_ticks: seconds(60.0),
            scenes: &[],
            figures: |_, _| Vec::new(),
        }
    }
}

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
