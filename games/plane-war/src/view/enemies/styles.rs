//! How each kind of enemy looks and sounds: one row for each.

use crate::rules::{Enemy, EnemyKind, StageId};
use crate::view::{art, sounds};
use EngineKind::{Jet, Propeller, Rotor};
use shared::audio::Sound;
use shared::draw::{Color, Sprite};
use shared::sim::math::{Vec2, vec2};

pub struct EnemyStyle {
    pub sprite: &'static Sprite,
    pub debris: Color,
    pub engines: &'static [Engine],
    /// Where scorch marks and smoke appear, in order, as it loses health.
    damage_spots: &'static [Vec2],
    pub damage: DamageStyle,
    /// Higher layers are drawn on top. Large planes get low ones, so that they hide nothing.
    pub layer: u8,
    /// Otherwise it faces down, and only leans into a turn.
    pub faces_velocity: bool,
    pub death: DeathStyle,
}

pub struct Engine {
    pub kind: EngineKind,
    /// An off-centre engine has a twin on the other wing.
    pub offset: Vec2,
    pub scale: f32,
}

pub enum EngineKind {
    Propeller,
    Rotor,
    Jet,
}

pub struct DamageStyle {
    /// How white a hit turns it, from 0 to 1.
    pub hit_flash: f32,
    /// How far a hit pushes it back, which shows even when flashes are off.
    pub knockback: f32,
    pub scorch_scale: f32,
    pub smoke_size: f32,
    scorched_by_first_hit: bool,
}

pub struct DeathStyle {
    pub explosion: Explosion,
    pub sound: &'static Sound,
    pub shake: f32,
    /// The opacity of a white flash over the whole field.
    pub screen_flash: Option<f32>,
    /// The text size of the points that pop up.
    pub popup_size: f32,
}

pub enum Explosion {
    Single,
    /// A large blast, then `count` more within `spread` times the plane's size.
    Chain {
        count: u32,
        spread: f32,
    },
}

impl EnemyStyle {
    /// Each stage has its own boss.
    pub fn of(kind: EnemyKind, stage: StageId) -> &'static Self {
        match (kind, stage) {
            (EnemyKind::Small, _) => &SMALL,
            (EnemyKind::Medium, _) => &MEDIUM,
            (EnemyKind::Large, _) => &LARGE,
            (EnemyKind::Dart, _) => &DART,
            (EnemyKind::Gyro, _) => &GYRO,
            (EnemyKind::Boss, StageId::CoralSea) => &SHARK,
            (EnemyKind::Boss, StageId::AmberDunes) => &SCORPION,
            (EnemyKind::Boss, StageId::PolarNight) => &WRAITH,
            _ => &GYRO,
        }
    }

    /// The damage spots that show at this enemy's health.
    pub fn visible_damage(&self, enemy: &Enemy) -> &'static [Vec2] {
        let lost = (enemy.max_health - enemy.health) * self.damage_spots.len() as u32;
        let count = if self.damage.scorched_by_first_hit {
            lost.div_ceil(enemy.max_health)
        } else {
            lost / enemy.max_health
        };
        &self.damage_spots[..count as usize]
    }
}

static SMALL: EnemyStyle = EnemyStyle {
    sprite: &art::SMALL,
    debris: Color::from_hex(0xf2503f),
    engines: &[Engine {
        kind: Propeller,
        offset: vec2(0.0, 26.0),
        scale: 1.0,
    }],
    damage_spots: &[],
    damage: PLANE_DAMAGE,
    layer: 4,
    faces_velocity: true,
    death: SMALL_DEATH,
};

static MEDIUM: EnemyStyle = EnemyStyle {
    sprite: &art::MEDIUM,
    debris: Color::from_hex(0xff9d2b),
    engines: &[Engine {
        kind: Propeller,
        offset: vec2(21.0, 32.0),
        scale: 1.0,
    }],
    damage_spots: &[vec2(-22.0, 2.0), vec2(31.0, 4.0), vec2(2.0, -8.0)],
    damage: PLANE_DAMAGE,
    layer: 2,
    faces_velocity: false,
    death: MEDIUM_DEATH,
};

static LARGE: EnemyStyle = EnemyStyle {
    sprite: &art::LARGE,
    debris: Color::from_hex(0x8a6ae0),
    engines: &[
        Engine {
            kind: Propeller,
            offset: vec2(30.0, 34.0),
            scale: 0.9,
        },
        Engine {
            kind: Propeller,
            offset: vec2(53.0, 26.0),
            scale: 0.9,
        },
    ],
    damage_spots: &[
        vec2(-42.0, -4.0),
        vec2(30.0, 2.0),
        vec2(4.0, 20.0),
        vec2(62.0, -6.0),
        vec2(-5.0, -40.0),
    ],
    damage: PLANE_DAMAGE,
    layer: 1,
    faces_velocity: false,
    death: LARGE_DEATH,
};

static DART: EnemyStyle = EnemyStyle {
    sprite: &art::DART,
    debris: Color::from_hex(0xffd23f),
    engines: &[Engine {
        kind: Jet,
        offset: vec2(0.0, -26.0),
        scale: 0.9,
    }],
    damage_spots: &[],
    damage: PLANE_DAMAGE,
    layer: 5,
    faces_velocity: true,
    death: SMALL_DEATH,
};

static GYRO: EnemyStyle = EnemyStyle {
    sprite: &art::GYRO,
    debris: Color::from_hex(0x2fb58c),
    engines: &[Engine {
        kind: Rotor,
        offset: vec2(0.0, 2.0),
        scale: 1.15,
    }],
    damage_spots: &[vec2(-9.0, 6.0), vec2(18.0, 6.0)],
    damage: PLANE_DAMAGE,
    layer: 3,
    faces_velocity: false,
    death: MEDIUM_DEATH,
};

const SHARK: EnemyStyle = EnemyStyle {
    sprite: &art::SHARK,
    debris: Color::from_hex(0xf2503f),
    engines: &[
        Engine {
            kind: Propeller,
            offset: vec2(56.0, 52.0),
            scale: 1.5,
        },
        Engine {
            kind: Propeller,
            offset: vec2(100.0, 38.0),
            scale: 1.4,
        },
    ],
    damage_spots: &[
        vec2(-60.0, -8.0),
        vec2(52.0, 2.0),
        vec2(14.0, -44.0),
        vec2(-16.0, 24.0),
        vec2(68.0, -18.0),
    ],
    damage: BOSS_DAMAGE,
    layer: 0,
    faces_velocity: false,
    death: BOSS_DEATH,
};

static SCORPION: EnemyStyle = EnemyStyle {
    sprite: &art::SCORPION,
    debris: Color::from_hex(0x2fb58c),
    engines: &[Engine {
        kind: Rotor,
        offset: vec2(108.0, 0.0),
        scale: 1.0,
    }],
    ..SHARK
};

static WRAITH: EnemyStyle = EnemyStyle {
    sprite: &art::WRAITH,
    debris: Color::from_hex(0x8a6ae0),
    engines: &[
        Engine {
            kind: Jet,
            offset: vec2(35.0, -90.0),
            scale: 1.5,
        },
        Engine {
            kind: Jet,
            offset: vec2(65.0, -76.0),
            scale: 1.2,
        },
    ],
    ..SHARK
};

const PLANE_DAMAGE: DamageStyle = DamageStyle {
    hit_flash: 0.7,
    knockback: 3.0,
    scorch_scale: 1.0,
    smoke_size: 14.0,
    scorched_by_first_hit: true,
};
/// A boss is under fire all the time, and a full flash would hide it.
const BOSS_DAMAGE: DamageStyle = DamageStyle {
    hit_flash: 0.1,
    knockback: 0.0,
    scorch_scale: 1.6,
    smoke_size: 22.0,
    scorched_by_first_hit: false,
};

const SMALL_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Single,
    sound: &sounds::SMALL_EXPLOSION,
    shake: 0.0,
    screen_flash: None,
    popup_size: 22.0,
};
const MEDIUM_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Single,
    sound: &sounds::MEDIUM_EXPLOSION,
    shake: 3.0,
    screen_flash: None,
    popup_size: 27.0,
};
const LARGE_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Chain {
        count: 2,
        spread: 0.35,
    },
    sound: &sounds::LARGE_EXPLOSION,
    shake: 7.0,
    screen_flash: None,
    popup_size: 34.0,
};
const BOSS_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Chain {
        count: 12,
        spread: 0.42,
    },
    sound: &sounds::BOSS_EXPLOSION,
    shake: 18.0,
    screen_flash: Some(0.7),
    popup_size: 44.0,
};
