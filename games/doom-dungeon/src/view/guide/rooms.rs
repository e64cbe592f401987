//! The guide's tips on a descent's doors, traps and jump pads.

use shared::app::Tip;

pub static TIPS: &[Tip] = &[];
