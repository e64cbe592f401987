//! The kinds of enemy.

use super::attacks::Attack;
use super::numbered::numbered_enum;
use shared::sim::seconds;

numbered_enum! {
    pub enum EnemyKind {
        #[cfg(test)]
        Trial = 11,
        Grunt = 0,
        Runner = 1,
        Brute = 2,
        Shooter = 3,
        Wrecker = 4,
        Stoker = 5,
        Matriarch = 6,
        ShieldBearer = 7,
        Mortar = 8,
        Flyer = 9,
        Healer = 10,
    }
}

#[derive(Debug, PartialEq)]
pub struct EnemySpec {
    pub role: Role,
    pub health: f32,
    pub damage: f32,
    pub points: u32,
    pub coins: u32,
    pub speed: f32,
    pub radius: f32,
    /// From its feet up to the centre of its head.
    pub head_height: f32,
    pub head_forward: f32,
    pub head_radius: f32,
    /// The fraction of a knockback that it takes.
    pub knockback_factor: f32,
    /// In order of preference.
    pub attacks: &'static [Attack],
    /// Within this distance of a player it can see, it strafes instead of closing in.
    pub strafe_range: Option<f32>,
    pub death_blast: Option<DeathBlast>,
    /// The fraction of its heading that it corrects in a tick.
    pub turn_rate: f32,
    /// How high it flies. It is 0 for one that walks.
    pub hover_height: f32,
    pub defense: Defense,
}

/// What decides how much a bullet hurts it, apart from a hit to the head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Defense {
    None,
    /// It stops bullets from the front, until blasts or a shotgun have dealt it this much.
    Shield {
        strength: f32,
    },
    /// From beyond that distance, only a piercing bullet does more than this fraction.
    Carapace {
        beyond: f32,
        damage_factor: f32,
    },
    /// It opens on the chest after that attack, or after a charge into a wall.
    WeakPoint {
        after: Attack,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It comes in waves, and grows stronger with them.
    Common {
        first_wave: u32,
        /// How often it is picked, relative to the others.
        weight: u32,
    },
    /// It is enraged at half its health.
    Boss,
}

/// An explosion shortly after death.
#[derive(Debug, PartialEq)]
pub struct DeathBlast {
    pub fuse_ticks: u32,
    pub radius: f32,
    /// Multiplies the enemy's own damage.
    pub player_damage_factor: f32,
    pub enemy_damage_factor: f32,
    /// On the player.
    pub knockback: f32,
}

pub fn spec(kind: EnemyKind) -> &'static EnemySpec {
    match kind {
        EnemyKind::Grunt => &GRUNT,
        EnemyKind::Runner => &RUNNER,
        EnemyKind::Brute => &BRUTE,
        EnemyKind::Shooter => &SHOOTER,
        EnemyKind::Wrecker => &WRECKER,
        EnemyKind::Stoker => &STOKER,
        EnemyKind::Matriarch => &MATRIARCH,
        EnemyKind::ShieldBearer => &SHIELD_BEARER,
        EnemyKind::Mortar => &MORTAR,
        EnemyKind::Flyer => &FLYER,
        EnemyKind::Healer => &HEALER,
        #[cfg(test)]
        EnemyKind::Trial => &TRIAL,
    }
}

/// In a descent each boss has attacks of its own, and a weak point.
pub fn descent_spec(kind: EnemyKind) -> &'static EnemySpec {
    match kind {
        EnemyKind::Wrecker => &EnemySpec {
            health: 27_000.0,
            defense: Defense::WeakPoint {
                after: Attack::Quake,
            },
            ..WRECKER
        },
        EnemyKind::Stoker => &EnemySpec {
            health: 49_000.0,
            attacks: &[Attack::Nova, Attack::Firestorm, Attack::Barrage],
            defense: Defense::WeakPoint {
                after: Attack::Firestorm,
            },
            ..STOKER
        },
        EnemyKind::Matriarch => &EnemySpec {
            health: 56_000.0,
            damage: 60.0,
            attacks: &[Attack::Stab, Attack::Brood, Attack::Leap, Attack::Spit],
            defense: Defense::WeakPoint {
                after: Attack::Brood,
            },
            ..MATRIARCH
        },
        _ => spec(kind),
    }
}

const GRUNT: EnemySpec = EnemySpec {
    role: Role::Common {
        first_wave: 1,
        weight: 9,
    },
    health: 100.0,
    damage: 10.0,
    points: 100,
    coins: 1,
    speed: 2.6,
    radius: 0.48,
    head_height: 1.68,
    head_forward: 0.2,
    head_radius: 0.26,
    knockback_factor: 1.0,
    attacks: &[Attack::Swipe],
    strafe_range: None,
    death_blast: Some(DeathBlast {
        fuse_ticks: seconds(1.0),
        radius: 3.0,
        player_damage_factor: 1.5,
        enemy_damage_factor: 5.0,
        knockback: 8.0,
    }),
    turn_rate: 0.16,
    hover_height: 0.0,
    defense: Defense::None,
};

const RUNNER: EnemySpec = EnemySpec {
    role: Role::Common {
        first_wave: 3,
        weight: 5,
    },
    health: 60.0,
    damage: 6.0,
    points: 130,
    coins: 1,
    speed: 4.3,
    radius: 0.42,
    head_height: 1.2,
    head_forward: 0.48,
    head_radius: 0.23,
    knockback_factor: 1.2,
    attacks: &[Attack::Pounce, Attack::Swipe],
    strafe_range: None,
    death_blast: None,
    ..GRUNT
};

const BRUTE: EnemySpec = EnemySpec {
    role: Role::Common {
        first_wave: 5,
        weight: 3,
    },
    health: 300.0,
    damage: 22.0,
    points: 250,
    coins: 3,
    speed: 1.6,
    radius: 0.8,
    head_height: 2.15,
    head_forward: 0.45,
    head_radius: 0.27,
    knockback_factor: 0.3,
    attacks: &[Attack::Blow, Attack::Charge],
    strafe_range: None,
    death_blast: None,
    ..GRUNT
};

const SHOOTER: EnemySpec = EnemySpec {
    role: Role::Common {
        first_wave: 7,
        weight: 4,
    },
    health: 80.0,
    damage: 8.0,
    points: 160,
    coins: 2,
    speed: 2.0,
    radius: 0.42,
    head_height: 1.9,
    head_forward: 0.1,
    head_radius: 0.3,
    knockback_factor: 1.0,
    attacks: &[Attack::Swipe, Attack::Tongue, Attack::Orb],
    strafe_range: Some(11.0),
    death_blast: None,
    ..GRUNT
};

const SHIELD_BEARER: EnemySpec = EnemySpec {
    role: Role::Common {
        first_wave: 9,
        weight: 3,
    },
    health: 120.0,
    damage: 14.0,
    points: 220,
    coins: 2,
    speed: 2.2,
    radius: 0.62,
    head_height: 1.85,
    head_forward: 0.1,
    head_radius: 0.25,
    knockback_factor: 0.5,
    attacks: &[Attack::Bash],
    strafe_range: None,
    death_blast: None,
    // Slower than a player can circle it.
    turn_rate: 0.018,
    hover_height: 0.0,
    defense: Defense::Shield { strength: 45.0 },
};

const MORTAR: EnemySpec = EnemySpec {
    role: Role::Common {
        first_wave: 11,
        weight: 2,
    },
    health: 58.0,
    damage: 13.0,
    points: 240,
    coins: 2,
    speed: 0.4,
    radius: 0.75,
    head_height: 1.45,
    head_forward: 0.0,
    head_radius: 0.3,
    knockback_factor: 0.1,
    attacks: &[Attack::Shell],
    strafe_range: Some(50.0),
    death_blast: None,
    defense: Defense::Carapace {
        beyond: 6.0,
        damage_factor: 0.3,
    },
    ..GRUNT
};

const FLYER: EnemySpec = EnemySpec {
    role: Role::Common {
        first_wave: 17,
        weight: 4,
    },
    health: 45.0,
    damage: 12.0,
    points: 200,
    coins: 2,
    speed: 4.2,
    radius: 0.55,
    head_height: 0.75,
    head_forward: 0.4,
    head_radius: 0.25,
    knockback_factor: 1.2,
    attacks: &[Attack::Dive],
    strafe_range: Some(8.0),
    death_blast: None,
    hover_height: 2.8,
    ..GRUNT
};

const HEALER: EnemySpec = EnemySpec {
    role: Role::Common {
        first_wave: 19,
        weight: 2,
    },
    health: 90.0,
    damage: 6.0,
    points: 280,
    coins: 3,
    speed: 2.2,
    radius: 0.45,
    head_height: 2.2,
    head_forward: 0.1,
    head_radius: 0.3,
    knockback_factor: 1.0,
    attacks: &[Attack::Mend, Attack::Swipe, Attack::Orb],
    strafe_range: Some(15.0),
    death_blast: None,
    ..GRUNT
};

const WRECKER: EnemySpec = EnemySpec {
    role: Role::Boss,
    health: 2800.0,
    damage: 20.0,
    points: 5000,
    coins: 40,
    speed: 3.2,
    radius: 1.3,
    head_height: 3.75,
    head_forward: 0.5,
    head_radius: 0.45,
    knockback_factor: 0.0,
    attacks: &[Attack::Punch, Attack::Quake, Attack::Charge, Attack::Rock],
    strafe_range: None,
    death_blast: None,
    ..GRUNT
};

const STOKER: EnemySpec = EnemySpec {
    health: 10_000.0,
    damage: 24.0,
    points: 10_000,
    coins: 60,
    speed: 3.5,
    attacks: &[
        Attack::Punch,
        Attack::Firestorm,
        Attack::Charge,
        Attack::Rock,
    ],
    ..WRECKER
};

const MATRIARCH: EnemySpec = EnemySpec {
    health: 15_000.0,
    damage: 28.0,
    points: 20_000,
    coins: 80,
    speed: 3.8,
    attacks: &[Attack::Punch, Attack::Brood, Attack::Charge, Attack::Rock],
    ..WRECKER
};

/// Only the tests' trial edition has it.
#[cfg(test)]
const TRIAL: EnemySpec = EnemySpec {
    role: Role::Common {
        first_wave: 1,
        weight: 6,
    },
    points: 777,
    attacks: &[Attack::Blow, Attack::Orb],
    ..SHOOTER
};
