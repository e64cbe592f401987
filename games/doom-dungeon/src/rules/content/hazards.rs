//! What enemies shoot and throw.

use super::attacks::Attack;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HazardKind {
    Orb = 0,
    Fire = 1,
    Rock = 2,
    Bile = 3,
    Quake = 4,
    Shell = 5,
    Venom = 6,
    /// A flame of a nova.
    Cinder = 7,
}

pub struct HazardSpec {
    /// The attack whose knockback it has.
    pub attack: Attack,
    /// Multiplies the damage of the enemy that made it.
    pub damage_factor: f32,
    pub motion: Motion,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    /// It levels out at this height above the player's floor.
    Shot { origin: Origin, height: f32 },
    /// It arcs to a marked spot, and splashes there.
    Lob,
    /// A lob that flies over everything, and so stays in the air for longer.
    Shell,
    /// A ring that spreads along the floor.
    ShockWave,
}

/// Where a shot leaves an enemy.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Head,
    Belly,
}

pub fn spec(kind: HazardKind) -> &'static HazardSpec {
    match kind {
        HazardKind::Orb => &HazardSpec {
            attack: Attack::Orb,
            damage_factor: 1.0,
            // It clears a low wall and a crouching player, and hits a standing one.
            motion: Motion::Shot {
                origin: Origin::Head,
                height: 1.55,
            },
        },
        HazardKind::Fire => &FIRE,
        HazardKind::Cinder => &HazardSpec {
            attack: Attack::Nova,
            ..FIRE
        },
        HazardKind::Rock => &HazardSpec {
            attack: Attack::Rock,
            damage_factor: 1.0,
            motion: Motion::Lob,
        },
        HazardKind::Bile => &HazardSpec {
            attack: Attack::Brood,
            damage_factor: 0.5,
            motion: Motion::Lob,
        },
        HazardKind::Quake => &HazardSpec {
            attack: Attack::Quake,
            damage_factor: 0.8,
            motion: Motion::ShockWave,
        },
        HazardKind::Shell => &HazardSpec {
            attack: Attack::Shell,
            damage_factor: 1.0,
            motion: Motion::Shell,
        },
        HazardKind::Venom => &HazardSpec {
            attack: Attack::Spit,
            damage_factor: 0.5,
            motion: Motion::Shot {
                origin: Origin::Head,
                height: 1.55,
            },
        },
    }
}

const FIRE: HazardSpec = HazardSpec {
    attack: Attack::Firestorm,
    damage_factor: 0.5,
    motion: Motion::Shot {
        origin: Origin::Belly,
        height: 0.95,
    },
};
