//! What differs between editions and modes. A replay depends on nothing that is listed elsewhere.

mod editions;
mod table;
mod tuning;

pub use editions::NEWEST_EDITION;
pub use table::Ruleset;
pub use tuning::{ClockTuning, CutsceneTuning, FearTuning, HeadwayTuning, PartTuning};
