//! A game's part in its layout test.

use crate::app::Game;
use crate::draw::Rect;
use crate::sim::seconds;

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
