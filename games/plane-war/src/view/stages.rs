//! How each stage looks and sounds: one row for each. The bosses are in `enemies/rows/bosses.rs`.

use super::biome::Biome;
use super::landmarks::{self, Piece};
use super::{art, music, strings};
use crate::rules::{PlaneWar, StageId};
use shared::audio::Song;
use shared::draw::Color;
use shared::sim::seconds;
use shared::ui::Text;

/// Classic has no stages, and borrows each one's scenery and song for this long.
const CLASSIC_STAGE_TICKS: u32 = seconds(50.0);

pub struct StageStyle {
    pub name: Text,
    pub boss_name: Text,
    pub song: &'static Song,
    pub boss_song: &'static Song,
    /// Under its opening, its mid-boss and its boss's arrival.
    pub landmarks: [&'static [Piece]; 3],
    pub biome: Biome,
}

impl StageStyle {
    pub fn of(stage: StageId) -> &'static Self {
        match stage {
            StageId::CoralSea => &CORAL_SEA,
            StageId::AmberDunes => &AMBER_DUNES,
            StageId::PolarNight => &POLAR_NIGHT,
        }
    }
}

/// The stage that is on the screen, in either mode.
pub fn current(game: &PlaneWar) -> StageId {
    if let Some(caravan) = game.caravan() {
        return caravan.stage.id;
    }
    match (game.arcade(), game.world.ticks / CLASSIC_STAGE_TICKS) {
        (Some(spawner), _) => spawner.stage().id,
        (None, 0) => StageId::CoralSea,
        (None, 1) => StageId::AmberDunes,
        (None, _) => StageId::PolarNight,
    }
}

static CORAL_SEA: StageStyle = StageStyle {
    name: strings::CORAL_SEA,
    boss_name: strings::RED_SHARK,
    song: &music::CORAL_SEA,
    boss_song: &music::RED_SHARK,
    landmarks: [landmarks::BLUE_HOLE, landmarks::WHALES, landmarks::VOLCANO],
    biome: Biome {
        ground: (Color::from_hex(0x0f4f9e), Color::from_hex(0x1678b8)),
        ripple: &art::WAVELETS,
        ripple_alpha: 0.25,
        islands: [
            (&art::ISLAND_HARBOR, 108.0),
            (&art::ISLAND_LAGOON, 108.0),
            (&art::ISLAND_LIGHT, 56.0),
        ],
        island_shade: Color::from_hex(0x98c4cc),
        cloud: Color::from_hex(0xb4d4f4).with_alpha(0.42),
        cloud_cover: 0.5,
        aurora: false,
        margin_tint: Color::from_hex(0x0a2a6c),
    },
};

static AMBER_DUNES: StageStyle = StageStyle {
    name: strings::AMBER_DUNES,
    boss_name: strings::SAND_SCORPION,
    song: &music::AMBER_DUNES,
    boss_song: &music::SAND_SCORPION,
    landmarks: [
        landmarks::SKELETON,
        landmarks::CANYON,
        landmarks::GREAT_PYRAMID,
    ],
    biome: Biome {
        ground: (Color::from_hex(0x523444), Color::from_hex(0x80543f)),
        ripple: &art::DUNES,
        ripple_alpha: 0.25,
        islands: [
            (&art::DESERT_MESA, 110.0),
            (&art::DESERT_OASIS, 90.0),
            (&art::DESERT_TOMBS, 110.0),
        ],
        island_shade: Color::from_hex(0xa89090),
        cloud: Color::from_hex(0xd8b8c0).with_alpha(0.34),
        cloud_cover: 0.3,
        aurora: false,
        margin_tint: Color::from_hex(0x2c1628),
    },
};

static POLAR_NIGHT: StageStyle = StageStyle {
    name: strings::POLAR_NIGHT,
    boss_name: strings::FROST_WRAITH,
    song: &music::POLAR_NIGHT,
    boss_song: &music::FROST_WRAITH,
    landmarks: [
        landmarks::ICE_RIFT,
        landmarks::FROZEN_WRECK,
        landmarks::ICE_PALACE,
    ],
    biome: Biome {
        ground: (Color::from_hex(0x121f56), Color::from_hex(0x1d4690)),
        ripple: &art::WAVELETS,
        ripple_alpha: 0.16,
        islands: [
            (&art::ICE_SHELF, 104.0),
            (&art::ICE_FLOES, 104.0),
            (&art::ICE_BERG, 54.0),
        ],
        island_shade: Color::from_hex(0x8890b0),
        cloud: Color::from_hex(0x6f86c9).with_alpha(0.45),
        cloud_cover: 0.35,
        aurora: true,
        margin_tint: Color::from_hex(0x0a1040),
    },
};
