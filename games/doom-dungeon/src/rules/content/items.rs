//! The single-use items. Their damage grows with the waves, as the enemies' health does.

use shared::sim::seconds;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Bomb = 0,
    Rocket = 1,
    Homing = 2,
    Heal = 3,
    Ammunition = 4,
    Speed = 5,
    Lightning = 6,
    Star = 7,
    Ghost = 8,
}

#[derive(Clone, Copy)]
pub enum ItemEffect {
    Missile(MissileSpec),
    Heal {
        health: f32,
    },
    /// Adds to the reserve of every weapon that the player owns.
    Ammo {
        magazines: u32,
    },
    /// Damages and slows every enemy.
    Lightning {
        damage: f32,
        slow_ticks: u32,
    },
    PowerUp {
        kind: PowerUp,
        ticks: u32,
    },
}

#[derive(Clone, Copy)]
pub struct MissileSpec {
    pub damage: f32,
    pub blast_radius: f32,
    pub speed: f32,
    /// How far above the player's aim it is launched.
    pub loft: f32,
    pub flight: Flight,
}

#[derive(Clone, Copy)]
pub enum Flight {
    Ballistic,
    Straight,
    Homing,
}

#[derive(Clone, Copy)]
pub enum PowerUp {
    Haste,
    Invincible,
    Invisible,
}

pub fn effect(item: Item) -> ItemEffect {
    match item {
        Item::Bomb => ItemEffect::Missile(MissileSpec {
            damage: 80.0,
            blast_radius: 5.0,
            speed: 15.0,
            loft: 0.25,
            flight: Flight::Ballistic,
        }),
        Item::Rocket => ItemEffect::Missile(MissileSpec {
            damage: 160.0,
            blast_radius: 3.5,
            speed: 30.0,
            loft: 0.0,
            flight: Flight::Straight,
        }),
        Item::Homing => ItemEffect::Missile(MissileSpec {
            damage: 200.0,
            blast_radius: 2.5,
            speed: 16.0,
            loft: 0.3,
            flight: Flight::Homing,
        }),
        Item::Heal => ItemEffect::Heal { health: 40.0 },
        Item::Ammunition => ItemEffect::Ammo { magazines: 3 },
        Item::Speed => ItemEffect::PowerUp {
            kind: PowerUp::Haste,
            ticks: seconds(8.0),
        },
        Item::Lightning => ItemEffect::Lightning {
            damage: 40.0,
            slow_ticks: seconds(5.0),
        },
        Item::Star => ItemEffect::PowerUp {
            kind: PowerUp::Invincible,
            ticks: seconds(5.0),
        },
        Item::Ghost => ItemEffect::PowerUp {
            kind: PowerUp::Invisible,
            ticks: seconds(4.0),
        },
    }
}
