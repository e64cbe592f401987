//! The ways to play.

use shared::i18n::Text;
use shared::sim::Mode;

const ADVENTURE: Mode = Mode::new("adventure", Text::new("Adventure", "冒险"))
    .note(Text::new(
        "One level, harder with every loop",
        "同一关卡，每周目更难",
    ))
    .column("loops_cleared", Text::new("Loops", "通关"));

pub const TABLE: &[Mode] = &[ADVENTURE];
