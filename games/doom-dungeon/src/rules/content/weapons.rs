//! The player's weapons.

use super::numbered::numbered_enum;
use shared::sim::seconds;

numbered_enum! {
    pub enum Weapon {
        #[cfg(test)]
        Trial = 4,
        Pistol = 0,
        Rifle = 1,
        Shotgun = 2,
        Sniper = 3,
    }
}

impl Weapon {
    /// The player starts with it, and falls back on it when all others are empty.
    pub const SIDEARM: Self = Self::Pistol;
}

pub struct WeaponSpec {
    /// For each pellet.
    pub damage: f32,
    pub pellets: u32,
    pub shots_per_second: f32,
    pub magazine: u32,
    /// `None` is endless.
    pub reserve: Option<u32>,
    pub reload_ticks: u32,
    pub hip_spread: f32,
    pub aimed_spread: f32,
    pub bullet_speed: f32,
    /// For each pellet.
    pub knockback: f32,
    /// The wave in which its crate first appears.
    pub crate_wave: u32,
    pub job: Job,
}

/// What a weapon is for in a descent. `GunJobs` has the numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    /// Quick to draw, and kills the weakened for ammunition.
    Finisher,
    Workhorse,
    /// Best from close by. It interrupts a wind-up and breaks a shield.
    Breacher,
    /// It pierces, and does more to a carapace or a weak point.
    Marksman,
}

pub fn spec(weapon: Weapon) -> &'static WeaponSpec {
    match weapon {
        Weapon::Pistol => &PISTOL,
        Weapon::Rifle => &RIFLE,
        Weapon::Shotgun => &SHOTGUN,
        Weapon::Sniper => &SNIPER,
        #[cfg(test)]
        Weapon::Trial => &TRIAL,
    }
}

const PISTOL: WeaponSpec = WeaponSpec {
    damage: 25.0,
    pellets: 1,
    shots_per_second: 5.0,
    magazine: 12,
    reserve: None,
    reload_ticks: seconds(1.2),
    hip_spread: 0.012,
    aimed_spread: 0.004,
    bullet_speed: 200.0,
    knockback: 0.8,
    crate_wave: 0,
    job: Job::Finisher,
};

const RIFLE: WeaponSpec = WeaponSpec {
    damage: 34.0,
    pellets: 1,
    shots_per_second: 9.0,
    magazine: 30,
    reserve: Some(150),
    reload_ticks: seconds(1.6),
    hip_spread: 0.028,
    aimed_spread: 0.011,
    bullet_speed: 240.0,
    knockback: 0.6,
    crate_wave: 1,
    job: Job::Workhorse,
};

const SHOTGUN: WeaponSpec = WeaponSpec {
    damage: 13.0,
    pellets: 8,
    shots_per_second: 1.2,
    magazine: 6,
    reserve: Some(36),
    reload_ticks: seconds(2.4),
    hip_spread: 0.085,
    aimed_spread: 0.06,
    bullet_speed: 160.0,
    knockback: 1.7,
    crate_wave: 3,
    job: Job::Breacher,
};

const SNIPER: WeaponSpec = WeaponSpec {
    damage: 110.0,
    pellets: 1,
    shots_per_second: 0.9,
    magazine: 5,
    reserve: Some(20),
    reload_ticks: seconds(2.0),
    hip_spread: 0.035,
    aimed_spread: 0.0,
    bullet_speed: 3000.0,
    knockback: 5.0,
    crate_wave: 5,
    job: Job::Marksman,
};

/// Only the tests' trial edition has it.
#[cfg(test)]
const TRIAL: WeaponSpec = WeaponSpec {
    damage: 21.0,
    pellets: 3,
    shots_per_second: 3.0,
    crate_wave: 1,
    ..RIFLE
};
