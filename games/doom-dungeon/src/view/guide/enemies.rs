//! The guide's tips on a descent's enemies, elites and bosses.

use shared::app::Tip;

pub static TIPS: &[Tip] = &[];
