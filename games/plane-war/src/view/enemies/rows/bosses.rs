//! The bosses and the mid-bosses, each followed by its parts.

use super::common::*;
use super::planes::MEDIUM;
use crate::rules::EnemyKind;
use crate::view::art;
use crate::view::enemies::style::{EnemyStyle, FittingKind::*};
use shared::sim::math::vec2;

pub static SHARK: EnemyStyle = EnemyStyle {
    sprite: &art::SHARK,
    wing: Some(&art::SHARK_WING),
    parts: &[
        (EnemyKind::Engine, vec2(58.0, 22.0)),
        (EnemyKind::Wingtip, vec2(120.0, -6.0)),
    ],
    debris: RED,
    fittings: &[Reactor.one(0.0, -8.0, 1.1)],
    damage_spots: &[
        vec2(14.0, -44.0),
        vec2(-38.0, -18.0),
        vec2(-16.0, 18.0),
        vec2(40.0, -24.0),
        vec2(-30.0, -88.0),
    ],
    damage: &BOSS_DAMAGE,
    layer: 0,
    death: &BOSS_DEATH,
    ..MEDIUM
};

pub static SHARK_ENGINE: EnemyStyle = EnemyStyle {
    sprite: &art::SHARK_ENGINE,
    debris: STEEL,
    fittings: &[Propeller.one(0.0, 38.0, 1.8), Reactor.one(0.0, -4.0, 0.55)],
    damage_spots: &[vec2(-4.0, -20.0), vec2(9.0, 16.0), vec2(0.0, 0.0)],
    damage: &PART_DAMAGE,
    layer: 0,
    death: &PART_DEATH,
    ..MEDIUM
};

pub static SHARK_WINGTIP: EnemyStyle = EnemyStyle {
    sprite: &art::SHARK_WINGTIP,
    debris: RED,
    fittings: &[Reactor.one(0.0, -6.0, 0.55)],
    ..SHARK_ENGINE
};

pub static SCORPION: EnemyStyle = EnemyStyle {
    sprite: &art::SCORPION,
    wing: Some(&art::SCORPION_WING),
    parts: &[
        (EnemyKind::Claw, vec2(56.0, 74.0)),
        (EnemyKind::Rotor, vec2(108.0, 0.0)),
    ],
    debris: GREEN,
    damage_spots: &[
        vec2(14.0, -44.0),
        vec2(-38.0, -14.0),
        vec2(-16.0, 22.0),
        vec2(40.0, 14.0),
        vec2(-28.0, -80.0),
    ],
    ..SHARK
};

pub static SCORPION_CLAW: EnemyStyle = EnemyStyle {
    sprite: &art::SCORPION_CLAW,
    debris: ORANGE,
    fittings: &[Reactor.one(1.0, -10.0, 0.55)],
    ..SHARK_ENGINE
};

pub static SCORPION_ROTOR: EnemyStyle = EnemyStyle {
    sprite: &art::SCORPION_ROTOR,
    debris: GREEN,
    fittings: &[Rotor.one(0.0, 0.0, 0.88), Reactor.one(0.0, 0.0, 0.55)],
    ..SHARK_ENGINE
};

pub static WRAITH: EnemyStyle = EnemyStyle {
    sprite: &art::WRAITH,
    wing: Some(&art::WRAITH_WING),
    parts: &[
        (EnemyKind::Prow, vec2(0.0, 96.0)),
        (EnemyKind::Cannon, vec2(62.0, 14.0)),
        (EnemyKind::Blade, vec2(124.0, -14.0)),
    ],
    debris: INDIGO,
    fittings: &[
        Jet.pair(35.0, -90.0, 1.5),
        Jet.pair(65.0, -76.0, 1.2),
        Reactor.one(0.0, -4.0, 1.1),
    ],
    damage_spots: &[
        vec2(14.0, -44.0),
        vec2(-42.0, -30.0),
        vec2(-16.0, 22.0),
        vec2(70.0, -44.0),
        vec2(-30.0, -60.0),
    ],
    ..SHARK
};

pub static WRAITH_CANNON: EnemyStyle = EnemyStyle {
    sprite: &art::WRAITH_CANNON,
    fittings: &[Reactor.one(0.0, -9.0, 0.55)],
    ..SHARK_ENGINE
};

pub static WRAITH_BLADE: EnemyStyle = EnemyStyle {
    sprite: &art::WRAITH_BLADE,
    debris: INDIGO,
    fittings: &[Reactor.one(-3.0, -8.0, 0.55)],
    ..SHARK_ENGINE
};

pub static WRAITH_PROW: EnemyStyle = EnemyStyle {
    sprite: &art::WRAITH_PROW,
    fittings: &[Reactor.one(0.0, -1.0, 0.55)],
    ..SHARK_ENGINE
};

pub static BARRACUDA: EnemyStyle = EnemyStyle {
    sprite: &art::BARRACUDA,
    wing: Some(&art::BARRACUDA_WING),
    parts: &[],
    debris: YELLOW,
    fittings: &[Propeller.pair(34.0, 26.0, 1.1), Reactor.one(0.0, 6.0, 0.8)],
    damage_spots: &[
        vec2(8.0, -30.0),
        vec2(-30.0, -10.0),
        vec2(-8.0, 24.0),
        vec2(40.0, -16.0),
    ],
    death: &MID_BOSS_DEATH,
    ..SHARK
};

pub static BARRACUDA_POD: EnemyStyle = EnemyStyle {
    sprite: &art::BARRACUDA_POD,
    debris: GREEN,
    fittings: &[Gun.one(0.0, 6.0, 1.0), Reactor.one(0.0, -16.0, 0.55)],
    ..SHARK_ENGINE
};

pub static DEVIL: EnemyStyle = EnemyStyle {
    sprite: &art::DEVIL,
    wing: Some(&art::DEVIL_WING),
    debris: RED,
    fittings: &[MainRotor.one(0.0, 4.0, 1.0), Reactor.one(0.0, 4.0, 0.8)],
    ..BARRACUDA
};

pub static DEVIL_POD: EnemyStyle = EnemyStyle {
    sprite: &art::DEVIL_POD,
    debris: ORANGE,
    fittings: &[WhirlingGun.one(0.0, 0.0, 1.2), Reactor.one(0.0, 0.0, 0.55)],
    ..SHARK_ENGINE
};

pub static OWL: EnemyStyle = EnemyStyle {
    sprite: &art::OWL,
    wing: Some(&art::OWL_WING),
    debris: STEEL,
    fittings: &[Jet.pair(17.0, -52.0, 1.2), Reactor.one(0.0, -2.0, 0.8)],
    ..BARRACUDA
};

pub static OWL_POD: EnemyStyle = EnemyStyle {
    sprite: &art::OWL_POD,
    debris: INDIGO,
    fittings: &[Reactor.one(0.0, -2.0, 0.55)],
    ..SHARK_ENGINE
};
