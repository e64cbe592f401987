//! How each of the enemies' projectiles is drawn and heard.

use crate::rules::HazardKind;
use crate::view::sounds;
use shared::audio::Sound;
use shared::draw::Color;

pub struct HazardView {
    pub color: Color,
    pub shape: HazardShape,
    pub burst: Burst,
    pub burst_sound: Option<&'static Sound>,
}

pub enum HazardShape {
    Fireball,
    Boulder,
    Glob,
    Ring,
    Shell,
    Dart,
}

/// What it throws up where it lands.
pub struct Burst {
    pub chips: u32,
    pub chip_size: f32,
    pub flare_radius: f32,
}

const SMALL_BURST: Burst = Burst {
    chips: 5,
    chip_size: 0.06,
    flare_radius: 0.9,
};
const LARGE_BURST: Burst = Burst {
    chips: 12,
    chip_size: 0.2,
    flare_radius: 2.4,
};

impl HazardView {
    pub fn of(kind: HazardKind) -> Self {
        match kind {
            HazardKind::Orb => Self {
                color: Color::from_hex(0xd060ff),
                shape: HazardShape::Fireball,
                burst: SMALL_BURST,
                burst_sound: None,
            },
            HazardKind::Fire | HazardKind::Cinder => Self {
                color: Color::from_hex(0xff8020),
                shape: HazardShape::Fireball,
                burst: SMALL_BURST,
                burst_sound: None,
            },
            HazardKind::Rock => Self {
                color: Color::from_hex(0xb0a8b0),
                shape: HazardShape::Boulder,
                burst: LARGE_BURST,
                burst_sound: Some(&sounds::SLAM),
            },
            HazardKind::Bile => Self {
                color: Color::from_hex(0xa8f040),
                shape: HazardShape::Glob,
                burst: LARGE_BURST,
                burst_sound: Some(&sounds::SQUELCH),
            },
            HazardKind::Shell => Self {
                color: Color::from_hex(0xff9a30),
                shape: HazardShape::Shell,
                burst: Burst {
                    chip_size: 0.1,
                    ..LARGE_BURST
                },
                burst_sound: Some(&sounds::BLAST),
            },
            HazardKind::Venom => Self {
                color: Color::from_hex(0xff3c90),
                shape: HazardShape::Dart,
                burst: SMALL_BURST,
                burst_sound: None,
            },
            HazardKind::Quake => Self {
                color: Color::from_hex(0x50f0e8),
                shape: HazardShape::Ring,
                burst: SMALL_BURST,
                burst_sound: None,
            },
        }
    }
}
