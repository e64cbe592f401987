//! The enemies' attacks. Each is a wind-up, a lunge, a stagger and a cooldown.

use shared::sim::seconds;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attack {
    Swipe = 0,
    Pounce = 1,
    Blow = 2,
    Charge = 3,
    Orb = 4,
    Tongue = 5,
    Punch = 6,
    Rock = 7,
    /// A shock wave along the floor, to be jumped.
    Quake = 8,
    /// A stream of fire that sweeps from side to side.
    Firestorm = 9,
    /// Summons runners, and rains bile.
    Brood = 10,
    /// A shove with a shield, which leaves the shield down.
    Bash = 11,
    /// A shell that falls on the player, whatever the cover.
    Shell = 12,
    Dive = 13,
    /// A beam that heals another enemy.
    Mend = 14,
    /// Rings of fire in every direction.
    Nova = 15,
    /// Shells that follow the player.
    Barrage = 16,
    Stab = 17,
    /// A jump on to a marked spot.
    Leap = 18,
    /// Fans of venom at head height.
    Spit = 19,
}

/// How an attack is holding the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grab {
    Free = 0,
    Pinned = 1,
    Dragged = 2,
}

#[derive(Debug, PartialEq)]
pub struct AttackSpec {
    /// The distances to the player at which it can start.
    pub range: RangeInclusive<f32>,
    pub wind_up_ticks: u32,
    pub lunge_ticks: u32,
    pub lunge_speed: f32,
    pub stagger_ticks: u32,
    /// The wait before any other attack.
    pub cooldown_ticks: u32,
    /// The wait before another special attack. It is 0 for a basic attack.
    pub recharge_ticks: u32,
    pub knockback: f32,
}

pub fn spec(attack: Attack) -> &'static AttackSpec {
    match attack {
        Attack::Swipe => &SWIPE,
        Attack::Pounce => &POUNCE,
        Attack::Blow => &BLOW,
        Attack::Charge => &CHARGE,
        Attack::Orb => &ORB,
        Attack::Tongue => &TONGUE,
        Attack::Punch => &PUNCH,
        Attack::Rock => &ROCK,
        Attack::Quake => &QUAKE,
        Attack::Firestorm => &FIRESTORM,
        Attack::Brood => &BROOD,
        Attack::Bash => &BASH,
        Attack::Shell => &SHELL,
        Attack::Dive => &DIVE,
        Attack::Mend => &MEND,
        Attack::Nova => &NOVA,
        Attack::Barrage => &BARRAGE,
        Attack::Stab => &STAB,
        Attack::Leap => &LEAP,
        Attack::Spit => &SPIT,
    }
}

const SWIPE: AttackSpec = AttackSpec {
    range: 0.0..=2.0,
    wind_up_ticks: seconds(0.5),
    lunge_ticks: seconds(0.2),
    lunge_speed: 5.0,
    stagger_ticks: seconds(0.35),
    cooldown_ticks: seconds(0.6),
    recharge_ticks: 0,
    knockback: 2.0,
};

const POUNCE: AttackSpec = AttackSpec {
    range: 2.5..=7.0,
    wind_up_ticks: seconds(0.55),
    lunge_ticks: seconds(0.6),
    lunge_speed: 12.0,
    stagger_ticks: seconds(0.6),
    cooldown_ticks: seconds(0.4),
    recharge_ticks: seconds(5.0),
    knockback: 0.0,
};

const BLOW: AttackSpec = AttackSpec {
    range: 0.0..=2.6,
    wind_up_ticks: seconds(0.8),
    lunge_ticks: seconds(0.2),
    lunge_speed: 3.0,
    stagger_ticks: seconds(0.7),
    cooldown_ticks: seconds(0.8),
    recharge_ticks: 0,
    knockback: 14.0,
};

const CHARGE: AttackSpec = AttackSpec {
    range: 5.0..=18.0,
    wind_up_ticks: seconds(0.9),
    lunge_ticks: seconds(3.4),
    lunge_speed: 11.0,
    stagger_ticks: seconds(0.7),
    cooldown_ticks: seconds(0.8),
    recharge_ticks: seconds(6.0),
    knockback: 16.0,
};

const ORB: AttackSpec = AttackSpec {
    range: 0.0..=24.0,
    wind_up_ticks: seconds(0.6),
    lunge_ticks: seconds(0.15),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.3),
    cooldown_ticks: seconds(1.6),
    recharge_ticks: 0,
    knockback: 1.5,
};

const TONGUE: AttackSpec = AttackSpec {
    range: 2.0..=13.0,
    wind_up_ticks: seconds(0.8),
    lunge_ticks: seconds(0.65),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.8),
    cooldown_ticks: seconds(1.0),
    recharge_ticks: seconds(9.0),
    knockback: 0.0,
};

const PUNCH: AttackSpec = AttackSpec {
    range: 0.0..=3.8,
    wind_up_ticks: seconds(0.7),
    lunge_ticks: seconds(0.2),
    lunge_speed: 6.0,
    stagger_ticks: seconds(0.6),
    cooldown_ticks: seconds(0.7),
    recharge_ticks: 0,
    knockback: 16.0,
};

const ROCK: AttackSpec = AttackSpec {
    range: 5.0..=50.0,
    wind_up_ticks: seconds(0.8),
    lunge_ticks: seconds(0.2),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.4),
    cooldown_ticks: seconds(1.6),
    recharge_ticks: 0,
    knockback: 8.0,
};

const QUAKE: AttackSpec = AttackSpec {
    range: 0.0..=10.0,
    wind_up_ticks: seconds(1.0),
    lunge_ticks: seconds(0.9),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.5),
    cooldown_ticks: seconds(0.8),
    recharge_ticks: seconds(6.0),
    knockback: 6.0,
};

const FIRESTORM: AttackSpec = AttackSpec {
    range: 0.0..=14.0,
    wind_up_ticks: seconds(1.0),
    lunge_ticks: seconds(2.0),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.6),
    cooldown_ticks: seconds(0.8),
    recharge_ticks: seconds(6.0),
    knockback: 3.0,
};

const BROOD: AttackSpec = AttackSpec {
    range: 0.0..=14.0,
    wind_up_ticks: seconds(1.0),
    lunge_ticks: seconds(1.2),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.5),
    cooldown_ticks: seconds(0.8),
    recharge_ticks: seconds(8.0),
    knockback: 3.0,
};

const BASH: AttackSpec = AttackSpec {
    range: 0.0..=2.6,
    wind_up_ticks: seconds(0.6),
    lunge_ticks: seconds(0.2),
    lunge_speed: 6.0,
    stagger_ticks: seconds(1.2),
    cooldown_ticks: seconds(0.5),
    recharge_ticks: 0,
    knockback: 13.0,
};

const SHELL: AttackSpec = AttackSpec {
    range: 0.0..=50.0,
    wind_up_ticks: seconds(0.9),
    lunge_ticks: seconds(0.2),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.6),
    cooldown_ticks: seconds(2.6),
    recharge_ticks: 0,
    knockback: 6.0,
};

const DIVE: AttackSpec = AttackSpec {
    range: 1.0..=9.0,
    wind_up_ticks: seconds(0.7),
    lunge_ticks: seconds(0.8),
    lunge_speed: 13.0,
    stagger_ticks: seconds(1.1),
    cooldown_ticks: seconds(1.4),
    recharge_ticks: 0,
    knockback: 5.0,
};

const MEND: AttackSpec = AttackSpec {
    range: 0.0..=50.0,
    wind_up_ticks: seconds(0.7),
    lunge_ticks: seconds(2.0),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.3),
    cooldown_ticks: seconds(0.6),
    recharge_ticks: 0,
    knockback: 0.0,
};

const NOVA: AttackSpec = AttackSpec {
    range: 0.0..=50.0,
    wind_up_ticks: seconds(0.9),
    lunge_ticks: seconds(0.8),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.5),
    cooldown_ticks: seconds(0.8),
    recharge_ticks: 0,
    knockback: 3.0,
};

const BARRAGE: AttackSpec = AttackSpec {
    range: 0.0..=50.0,
    wind_up_ticks: seconds(0.9),
    lunge_ticks: seconds(1.2),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.5),
    cooldown_ticks: seconds(1.0),
    recharge_ticks: 0,
    knockback: 6.0,
};

const STAB: AttackSpec = AttackSpec {
    range: 0.0..=4.2,
    wind_up_ticks: seconds(0.7),
    lunge_ticks: seconds(0.2),
    lunge_speed: 7.0,
    stagger_ticks: seconds(0.5),
    cooldown_ticks: seconds(0.5),
    recharge_ticks: 0,
    knockback: 12.0,
};

const LEAP: AttackSpec = AttackSpec {
    range: 0.0..=50.0,
    wind_up_ticks: seconds(0.9),
    lunge_ticks: seconds(0.9),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.7),
    cooldown_ticks: seconds(0.6),
    recharge_ticks: 0,
    knockback: 14.0,
};

const SPIT: AttackSpec = AttackSpec {
    // Any nearer, and it would pass overhead.
    range: 4.5..=50.0,
    wind_up_ticks: seconds(0.7),
    lunge_ticks: seconds(0.9),
    lunge_speed: 0.0,
    stagger_ticks: seconds(0.4),
    cooldown_ticks: seconds(0.9),
    recharge_ticks: 0,
    knockback: 3.0,
};
