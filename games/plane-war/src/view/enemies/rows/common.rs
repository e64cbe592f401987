//! The colours, the damage and the deaths that rows share.

use crate::view::enemies::style::{DamageStyle, DeathStyle, Explosion, Remains};
use crate::view::sounds;
use shared::draw::Color;
use shared::sim::math::vec2;

pub const RED: Color = Color::from_hex(0xf2503f);
pub const ORANGE: Color = Color::from_hex(0xff9d2b);
pub const YELLOW: Color = Color::from_hex(0xffd23f);
pub const GREEN: Color = Color::from_hex(0x2fb58c);
pub const VIOLET: Color = Color::from_hex(0x8a6ae0);
pub const INDIGO: Color = Color::from_hex(0x6478dc);
pub const STEEL: Color = Color::from_hex(0xa5b3cf);

pub static PLANE_DAMAGE: DamageStyle = DamageStyle {
    hit_flash: 0.5,
    knockback: 3.0,
    scorch_scale: 1.0,
    smoke_size: 14.0,
    scorched_by_first_hit: true,
};
/// A boss is under fire all the time, and a full flash would hide it.
pub static BOSS_DAMAGE: DamageStyle = DamageStyle {
    hit_flash: 0.12,
    knockback: 0.0,
    scorch_scale: 1.4,
    smoke_size: 17.0,
    scorched_by_first_hit: false,
};
pub static PART_DAMAGE: DamageStyle = DamageStyle {
    hit_flash: 0.38,
    knockback: 2.0,
    scorch_scale: 1.0,
    smoke_size: 15.0,
    ..BOSS_DAMAGE
};
pub static TARGET_DAMAGE: DamageStyle = DamageStyle {
    knockback: 0.0,
    smoke_size: 11.0,
    ..PART_DAMAGE
};
pub static HULL_DAMAGE: DamageStyle = DamageStyle {
    smoke_size: 18.0,
    ..BOSS_DAMAGE
};

pub static SMALL_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Single,
    remains: Remains::None,
    sound: &sounds::SMALL_EXPLOSION,
    shake: 0.0,
    screen_flash: None,
    popup_size: 22.0,
};
pub static MEDIUM_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Single,
    sound: &sounds::MEDIUM_EXPLOSION,
    shake: 3.0,
    popup_size: 27.0,
    ..SMALL_DEATH
};
pub static LARGE_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Chain {
        count: 2,
        spread: vec2(0.35, 0.35),
    },
    sound: &sounds::LARGE_EXPLOSION,
    shake: 7.0,
    popup_size: 34.0,
    ..SMALL_DEATH
};
pub static PART_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Single,
    remains: Remains::Falls { after: 0.0 },
    shake: 6.0,
    popup_size: 30.0,
    ..LARGE_DEATH
};
pub static MID_BOSS_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Chain {
        count: 8,
        spread: vec2(0.36, 0.36),
    },
    remains: Remains::Falls { after: 54.0 },
    shake: 13.0,
    screen_flash: Some(0.4),
    ..BOSS_DEATH
};
pub static BOSS_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Chain {
        count: 12,
        spread: vec2(0.42, 0.42),
    },
    remains: Remains::Falls { after: 78.0 },
    sound: &sounds::BOSS_EXPLOSION,
    shake: 18.0,
    screen_flash: Some(0.7),
    popup_size: 44.0,
};
pub static TURRET_DEATH: DeathStyle = DeathStyle {
    shake: 2.0,
    ..MEDIUM_DEATH
};
pub static TARGET_DEATH: DeathStyle = DeathStyle {
    remains: Remains::Burns,
    ..TURRET_DEATH
};
pub static BOAT_DEATH: DeathStyle = DeathStyle {
    remains: Remains::Sinks { ticks: 90.0 },
    ..TURRET_DEATH
};
pub static FREIGHTER_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Chain {
        count: 4,
        spread: vec2(0.25, 0.4),
    },
    remains: Remains::Sinks { ticks: 170.0 },
    ..LARGE_DEATH
};
/// Its blasts run along the whole train.
pub static LOCOMOTIVE_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Chain {
        count: 8,
        spread: vec2(3.0, 0.3),
    },
    remains: Remains::Burns,
    screen_flash: None,
    ..MID_BOSS_DEATH
};
pub static ICEBREAKER_DEATH: DeathStyle = DeathStyle {
    explosion: Explosion::Chain {
        count: 14,
        spread: vec2(0.35, 0.43),
    },
    remains: Remains::Sinks { ticks: 300.0 },
    screen_flash: Some(0.4),
    ..BOSS_DEATH
};
