//! The ways to play.

use shared::i18n::Text;
use shared::sim::Mode;

pub const KILLS: Text = Text::new("Kills", "击落");

pub const CLASSIC: Mode = Mode::new("classic", Text::new("Classic", "经典"))
    .note(Text::new("Endless, and ever faster", "无尽模式，越来越快"))
    .column("kills", KILLS);
pub const ARCADE: Mode = Mode::new("arcade", Text::new("Arcade", "街机"))
    .note(Text::new(
        "Three stages, and they shoot back",
        "三个关卡，敌机会还击",
    ))
    .column("kills", KILLS);

pub const TABLE: &[Mode] = &[CLASSIC, ARCADE];
