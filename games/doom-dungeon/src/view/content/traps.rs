//! How each trap is named and heard.

use crate::rules::TrapKind;
use crate::view::sounds::rooms;
use shared::audio::Sound;
use shared::draw::Color;
use shared::ui::Text;

pub const PAD_COLOR: Color = Color::from_hex(0x60e8ff);

pub struct TrapView {
    pub color: Color,
    pub warning_sound: &'static Sound,
    /// A barrel's is that of any explosion.
    pub sound: Option<&'static Sound>,
    /// For a run that it ends.
    pub ending: Text,
}

impl TrapView {
    pub fn of(kind: TrapKind) -> Self {
        match kind {
            TrapKind::Barrel => Self {
                color: Color::from_hex(0xf05a20),
                warning_sound: &rooms::BARREL_HISS,
                sound: None,
                ending: Text::new("Blown up by a barrel", "死于油桶爆炸"),
            },
            TrapKind::Vent => Self {
                color: Color::from_hex(0xe85010),
                warning_sound: &rooms::VENT_TICK,
                sound: Some(&rooms::VENT_ROAR),
                ending: Text::new("Burnt by a vent", "死于喷火口"),
            },
            TrapKind::Sac => Self {
                color: Color::from_hex(0xd8f038),
                warning_sound: &rooms::SAC_SWELL,
                sound: Some(&rooms::SAC_BURST),
                ending: Text::new("Caught by a bursting sac", "死于毒囊爆炸"),
            },
        }
    }
}
