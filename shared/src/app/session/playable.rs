//! What a session needs to know of a game.

use crate::app::skin::Skin;
use crate::sim::{Pilot, Rules};

/// The part of a [`Game`](crate::app::Game) that needs no window. Every game has it.
#[doc(hidden)]
pub trait Playable: 'static {
    type Rules: Rules;
    type Pilot: Pilot<Self::Rules>;

    const DEMO_MODE: Option<usize>;
    const DEMO_HEAD_START: u32;
    const GHOST: Option<&'static str>;
    const SKINS: &'static [&'static Skin];

    fn clears(rules: &Self::Rules) -> Option<u32>;
}

pub type Input<G> = <<G as Playable>::Rules as Rules>::Input;
pub type Events<G> = Vec<<<G as Playable>::Rules as Rules>::Event>;
