//! The ways to play.

use shared::i18n::Text;
use shared::sim::Mode;

pub const WAVE: Text = Text::new("Wave", "波次");

const CLASSIC: Mode = Mode::new("classic", Text::new("Classic", "经典"))
    .note(Text::new("Terrain that you can learn", "每一波的地形固定"))
    .column("wave", WAVE);
pub const SHUFFLE: Mode = Mode::new("shuffle", Text::new("Shuffle", "随机"))
    .note(Text::new("New terrain in every run", "每一局的地形都不同"))
    .column("wave", WAVE);

pub const TABLE: &[Mode] = &[CLASSIC, SHUFFLE];
