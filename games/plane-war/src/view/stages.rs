//! How each stage looks and sounds: one row for each. The bosses are in `enemies.rs`.

use super::biome::Biome;
use super::{art, music, strings};
use crate::rules::{PlaneWar, StageId};
use shared::audio::Song;
use shared::draw::{Color, WHITE};
use shared::sim::seconds;
use shared::ui::Text;

/// Classic has no stages, and borrows each one's scenery and song for this long.
const CLASSIC_STAGE_TICKS: u32 = seconds(50.0);

pub struct StageStyle {
    pub name: Text,
    pub boss_name: Text,
    pub song: &'static Song,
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

/// The index of the stage that is on the screen, in either mode.
pub fn current_index(game: &PlaneWar) -> usize {
    let last = game.world.tuning.arcade.stages.len() - 1;
    match game.arcade() {
        Some(spawner) => spawner.stage_index,
        None => last.min((game.world.ticks / CLASSIC_STAGE_TICKS) as usize),
    }
}

pub fn current(game: &PlaneWar) -> StageId {
    game.world.tuning.arcade.stages[current_index(game)].id
}

static CORAL_SEA: StageStyle = StageStyle {
    name: strings::CORAL_SEA,
    boss_name: strings::RED_SHARK,
    song: &music::CORAL_SEA,
    biome: Biome {
        ground: (Color::from_hex(0x1577d6), Color::from_hex(0x22b4e6)),
        ripple: &art::WAVELETS,
        ripple_alpha: 0.4,
        landmarks: [&art::ISLAND_HARBOR, &art::ISLAND_LAGOON, &art::ISLAND_LIGHT],
        cloud: WHITE,
        cloud_cover: 0.5,
        aurora: false,
        margin_tint: Color::from_hex(0x0b3a96),
    },
};

static AMBER_DUNES: StageStyle = StageStyle {
    name: strings::AMBER_DUNES,
    boss_name: strings::SAND_SCORPION,
    song: &music::AMBER_DUNES,
    biome: Biome {
        ground: (Color::from_hex(0xa8603c), Color::from_hex(0xc8905c)),
        ripple: &art::DUNES,
        ripple_alpha: 0.45,
        landmarks: [&art::DESERT_MESA, &art::DESERT_OASIS, &art::DESERT_TOMBS],
        cloud: Color::from_hex(0xfff0e0),
        cloud_cover: 0.3,
        aurora: false,
        margin_tint: Color::from_hex(0x4a1824),
    },
};

static POLAR_NIGHT: StageStyle = StageStyle {
    name: strings::POLAR_NIGHT,
    boss_name: strings::FROST_WRAITH,
    song: &music::POLAR_NIGHT,
    biome: Biome {
        ground: (Color::from_hex(0x121f56), Color::from_hex(0x1d4690)),
        ripple: &art::WAVELETS,
        ripple_alpha: 0.16,
        landmarks: [&art::ICE_SHELF, &art::ICE_FLOES, &art::ICE_BERG],
        cloud: Color::from_hex(0x6f86c9),
        cloud_cover: 0.35,
        aurora: true,
        margin_tint: Color::from_hex(0x0a1040),
    },
};
