//! The ground targets and the set pieces.

use super::common::*;
use super::planes::MEDIUM;
use crate::view::art;
use crate::view::enemies::style::{self, EnemyStyle, FittingKind::*};
use shared::draw::{Color, WHITE};
use shared::sim::math::vec2;

pub static GUNBOAT: EnemyStyle = EnemyStyle {
    sprite: &art::GUNBOAT,
    debris: STEEL,
    fittings: &[Gun.one(0.0, 4.0, 0.85)],
    trail: &[
        Wake(1.0).one(0.0, 4.0, 1.0),
        Plume(&FOAM).one(0.0, -30.0, 0.4),
    ],
    damage_spots: &[vec2(-7.0, -16.0), vec2(8.0, 12.0)],
    damage: &TARGET_DAMAGE,
    layer: 0,
    death: &BOAT_DEATH,
    ..MEDIUM
};

pub static TANK: EnemyStyle = EnemyStyle {
    sprite: &art::TANK,
    debris: YELLOW,
    fittings: &[Gun.one(0.0, 1.0, 1.0)],
    trail: &[Ruts.one(0.0, 0.0, 1.0), Plume(&DUST).pair(16.0, -28.0, 0.3)],
    death: &TARGET_DEATH,
    ..GUNBOAT
};

pub static HOVERCRAFT: EnemyStyle = EnemyStyle {
    sprite: &art::HOVERCRAFT,
    debris: ORANGE,
    fittings: &[Propeller.pair(9.5, -31.0, 0.7), Gun.one(0.0, 3.0, 0.85)],
    ..GUNBOAT
};

pub static SEA_FORT: EnemyStyle = EnemyStyle {
    sprite: &art::SEA_FORT,
    fittings: &[Gun.one(0.0, 0.0, 1.2)],
    trail: &[],
    ..TANK
};

pub static PILLBOX: EnemyStyle = EnemyStyle {
    sprite: &art::PILLBOX,
    debris: STEEL,
    ..SEA_FORT
};

pub static RADAR_POST: EnemyStyle = EnemyStyle {
    sprite: &art::RADAR_POST,
    fittings: &[Radar.one(0.0, -17.0, 1.0), Gun.one(0.0, 7.0, 1.05)],
    ..PILLBOX
};

pub static TURRET: EnemyStyle = EnemyStyle {
    sprite: &art::TARGET_MOUNT,
    fittings: &[Gun.one(0.0, 0.0, 1.1)],
    damage_spots: &[vec2(0.0, 0.0)],
    death: &TURRET_DEATH,
    ..PILLBOX
};

pub static FREIGHTER: EnemyStyle = EnemyStyle {
    sprite: &art::FREIGHTER,
    debris: ORANGE,
    fittings: &[Hatch.one(0.0, 17.0, 0.85)],
    trail: &[
        Wake(1.2).one(0.0, 26.0, 2.0),
        Plume(&FOAM).pair(14.0, -110.0, 0.6),
    ],
    damage_spots: &[vec2(-16.0, -60.0), vec2(18.0, 40.0), vec2(12.0, -90.0)],
    damage: &HULL_DAMAGE,
    death: &FREIGHTER_DEATH,
    ..GUNBOAT
};

pub static ICEBREAKER: EnemyStyle = EnemyStyle {
    sprite: &art::ICEBREAKER,
    debris: RED,
    fittings: &[Hatch.one(0.0, 0.0, 1.3), Plume(&FUMES).one(0.0, -62.0, 0.6)],
    trail: &[
        Plume(&FOAM).pair(26.0, -266.0, 1.2),
        Plume(&BOW_ICE).pair(16.0, 276.0, 1.1),
        Plume(&WAKE_ICE).pair(112.0, 140.0, 1.0),
        Plume(&WAKE_ICE).pair(36.0, -250.0, 1.2),
    ],
    damage_spots: &[
        vec2(-44.0, 60.0),
        vec2(58.0, -70.0),
        vec2(22.0, 160.0),
        vec2(-50.0, -180.0),
        vec2(-60.0, -60.0),
        vec2(30.0, -220.0),
    ],
    death: &ICEBREAKER_DEATH,
    ..FREIGHTER
};

pub static LOCOMOTIVE: EnemyStyle = EnemyStyle {
    sprite: &art::LOCOMOTIVE,
    debris: RED,
    fittings: &[
        Reactor.one(4.0, 0.0, 0.8),
        Plume(&STEAM).one(37.0, 0.0, 0.35),
    ],
    damage_spots: &[vec2(-34.0, -10.0), vec2(24.0, 10.0), vec2(-14.0, 14.0)],
    damage: &HULL_DAMAGE,
    death: &LOCOMOTIVE_DEATH,
    ..PILLBOX
};

pub static WAGON: EnemyStyle = EnemyStyle {
    sprite: &art::WAGON,
    fittings: &[Gun.one(0.0, 0.0, 1.2)],
    damage_spots: &[vec2(-26.0, -6.0), vec2(24.0, 8.0)],
    ..SEA_FORT
};

static DUST: style::Plume = style::Plume {
    sprite: &art::SMOKE,
    count: 3,
    drift: vec2(4.0, -50.0),
    scatter: 3.0,
    lifetime: 60.0,
    growth: 1.0,
    tint: Color::from_hex(0xe8b884).with_alpha(0.3),
};

static FOAM: style::Plume = style::Plume {
    count: 7,
    drift: vec2(0.0, -80.0),
    lifetime: 90.0,
    tint: Color::from_hex(0x9fe4ff).with_alpha(0.22),
    ..DUST
};

static STEAM: style::Plume = style::Plume {
    sprite: &art::SMOKE,
    count: 7,
    drift: vec2(-110.0, -70.0),
    scatter: 4.0,
    lifetime: 70.0,
    growth: 1.6,
    tint: WHITE.with_alpha(0.55),
};

static FUMES: style::Plume = style::Plume {
    sprite: &art::SMOKE,
    count: 5,
    drift: vec2(40.0, -130.0),
    scatter: 4.0,
    lifetime: 130.0,
    growth: 1.2,
    tint: STEEL.with_alpha(0.4),
};

static BOW_ICE: style::Plume = style::Plume {
    sprite: &art::BROKEN_ICE,
    count: 8,
    drift: vec2(100.0, -150.0),
    scatter: 8.0,
    lifetime: 200.0,
    growth: 0.0,
    tint: WHITE,
};

static WAKE_ICE: style::Plume = style::Plume {
    sprite: &art::BROKEN_ICE,
    count: 18,
    drift: vec2(26.0, -420.0),
    scatter: 24.0,
    lifetime: 520.0,
    growth: -0.4,
    tint: WHITE.with_alpha(0.85),
};
