//! What a session needs to know of a game.

use crate::app::skin::Skin;
use crate::sim::{Mode, Pilot, Rules};

/// The part of a [`Game`](crate::app::Game) that needs no window. Every game has it.
#[doc(hidden)]
pub trait Playable: 'static {
    type Rules: Rules;
    type Pilot: Pilot<Self::Rules>;

    const DEMO_MODE: Option<usize>;
    const DEMO_HEAD_START: u32;
    const GHOST: Option<&'static str>;
    const SKINS: &'static [&'static Skin];
    const HAS_SECOND_CHANCES: bool;
    const LEVELS: Option<Levels<Self::Rules>>;

    fn clears(rules: &Self::Rules) -> Option<u32>;
}

/// Likewise of a [`Campaign`](crate::app::Campaign).
#[doc(hidden)]
pub struct Levels<R> {
    pub mode: &'static Mode,
    pub challenge: Option<&'static str>,
    pub is_finishing: fn(&R) -> bool,
    pub has_docked_results: bool,
}

pub type Input<G> = <<G as Playable>::Rules as Rules>::Input;
pub type Events<G> = Vec<<<G as Playable>::Rules as Rules>::Event>;
