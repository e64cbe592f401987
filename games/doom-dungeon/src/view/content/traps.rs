//! How each trap is named and heard.

use crate::rules::TrapKind;
use crate::view::sounds;
use shared::audio::Sound;
use shared::ui::Text;

pub struct TrapView {
    pub warning_sound: &'static Sound,
    pub sound: Option<&'static Sound>,
    /// For a run that it ends.
    pub ending: Text,
}

impl TrapView {
    pub fn of(_kind: TrapKind) -> Self {
        Self {
            warning_sound: &sounds::FUSE,
            sound: None,
            ending: Text::new("Blown up by a barrel", "死于爆炸"),
        }
    }
}
