//! How each attack is posed, telegraphed and heard.

use crate::rules::{Attack, Enemy};
use crate::view::palette::{BAD, GOOD};
use crate::view::pose::Pose;
use crate::view::sounds;
use shared::audio::Sound;
use shared::draw::Color;
use shared::ui::Text;
use std::f32::consts::TAU;

pub struct AttackView {
    pub wind_up_pose: Pose,
    pub lunge_pose: Pose,
    /// Of the body, and of the glow round its head, during the wind-up.
    pub tint: Color,
    pub halo: Color,
    /// Shown besides those.
    pub telegraph: Option<Telegraph>,
    /// Played as the wind-up begins, in place of the enemy's own sound.
    pub warning: Option<&'static Sound>,
    /// Played as the wind-up ends.
    pub sound: &'static Sound,
    pub raises_dust: bool,
    /// For a run that it ends, with a placeholder for the enemy.
    pub ending: Text,
}

#[derive(Clone, Copy)]
pub enum Telegraph {
    /// A stripe on the floor, along which the enemy will rush.
    Lane {
        length: f32,
    },
    RockOverhead,
    /// Thin stripes on the floor, so many radians apart, along which shots will fly.
    Spokes {
        count: u32,
        apart: f32,
    },
    /// They rise over its head.
    Shells {
        count: u32,
    },
}

impl AttackView {
    pub const fn of(attack: Attack) -> &'static Self {
        match attack {
            Attack::Swipe | Attack::Punch => &SWIPE,
            Attack::Blow => &BLOW,
            Attack::Quake => &QUAKE,
            Attack::Pounce => &POUNCE,
            Attack::Charge => &CHARGE,
            Attack::Orb => &ORB,
            Attack::Tongue => &TONGUE,
            Attack::Rock => &ROCK,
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
}

const SWIPE: AttackView = AttackView {
    wind_up_pose: Pose::ARM_BACK,
    lunge_pose: Pose::SWINGING,
    tint: Color::from_hex(0xff5c48),
    halo: BAD,
    telegraph: None,
    warning: None,
    sound: &sounds::SWISH,
    raises_dust: false,
    ending: Text::new("Struck down by {}", "被{}击倒"),
};

const BLOW: AttackView = AttackView {
    wind_up_pose: Pose::ARMS_UP,
    lunge_pose: Pose::SLAMMING,
    sound: &sounds::SLAM,
    raises_dust: true,
    ending: Text::new("Crushed by {}", "死于{}的重击"),
    ..SWIPE
};

const QUAKE: AttackView = AttackView {
    ending: Text::new("Hit by {}'s shock wave", "被{}的冲击波击倒"),
    ..BLOW
};

const POUNCE: AttackView = AttackView {
    wind_up_pose: Pose::COILED,
    lunge_pose: Pose::REACHING,
    telegraph: Some(Telegraph::Lane { length: 7.0 }),
    ending: Text::new("Pinned and mauled by {}", "被{}扑倒"),
    ..SWIPE
};

const CHARGE: AttackView = AttackView {
    wind_up_pose: Pose::COILED,
    lunge_pose: Pose::CHARGING,
    telegraph: Some(Telegraph::Lane { length: 14.0 }),
    ending: Text::new("Trampled by {}", "被{}撞倒"),
    ..SWIPE
};

const ORB: AttackView = AttackView {
    wind_up_pose: Pose::ARMS_WIDE,
    lunge_pose: Pose::REACHING,
    sound: &sounds::ORB,
    ending: Text::new("Hit by {}'s orb", "被{}的光球击中"),
    ..SWIPE
};

const TONGUE: AttackView = AttackView {
    wind_up_pose: Pose::ARMS_WIDE,
    lunge_pose: Pose::REACHING,
    ending: Text::new("Dragged in by {}'s tongue", "被{}的舌头拖走"),
    ..SWIPE
};

const ROCK: AttackView = AttackView {
    wind_up_pose: Pose::ARMS_UP,
    lunge_pose: Pose::REACHING,
    telegraph: Some(Telegraph::RockOverhead),
    ending: Text::new("Crushed by {}'s rock", "被{}的石块击中"),
    ..SWIPE
};

const FIRESTORM: AttackView = AttackView {
    wind_up_pose: Pose::ARMS_WIDE,
    lunge_pose: Pose::REACHING,
    sound: &sounds::FLAMES,
    ending: Text::new("Burnt by {}'s fire", "死于{}的火焰"),
    ..SWIPE
};

const BROOD: AttackView = AttackView {
    wind_up_pose: Pose::ARMS_WIDE,
    lunge_pose: Pose::ARMS_WIDE,
    ending: Text::new("Melted by {}'s bile", "死于{}的毒液"),
    ..SWIPE
};

const BASH: AttackView = AttackView {
    wind_up_pose: Pose::COILED,
    lunge_pose: Pose::SHOVING,
    telegraph: Some(Telegraph::Lane { length: 3.0 }),
    sound: &sounds::enemies::BASH,
    ending: Text::new("Bashed by {}", "死于{}的盾击"),
    ..SWIPE
};

const SHELL: AttackView = AttackView {
    wind_up_pose: Pose::BRACED,
    lunge_pose: Pose::STRETCHED,
    telegraph: Some(Telegraph::Shells { count: 1 }),
    sound: &sounds::enemies::MORTAR,
    ending: Text::new("Blown up by {}'s shell", "被{}的炮弹击中"),
    ..SWIPE
};

const DIVE: AttackView = AttackView {
    wind_up_pose: Pose::STRETCHED,
    lunge_pose: Pose::DIVING,
    telegraph: Some(Telegraph::Lane { length: 10.5 }),
    sound: &sounds::enemies::SWOOP,
    ending: Text::new("Speared by {}'s dive", "死于{}的俯冲"),
    ..SWIPE
};

// It hurts nobody, so it is not red and ends no run.
const MEND: AttackView = AttackView {
    wind_up_pose: Pose::HUNCHED,
    lunge_pose: Pose::ARMS_WIDE,
    tint: GOOD,
    halo: GOOD,
    warning: Some(&sounds::enemies::CHANT),
    sound: &sounds::enemies::BEAM,
    ..SWIPE
};

const NOVA: AttackView = AttackView {
    wind_up_pose: Pose::HUNCHED,
    lunge_pose: Pose::ARMS_WIDE,
    telegraph: Some(Telegraph::Spokes {
        count: Enemy::NOVA_SHOTS,
        apart: TAU / Enemy::NOVA_SHOTS as f32,
    }),
    warning: Some(&sounds::enemies::STEAM),
    sound: &sounds::enemies::NOVA,
    ending: Text::new("Burnt by {}'s ring of fire", "死于{}的火环"),
    ..SWIPE
};

const BARRAGE: AttackView = AttackView {
    wind_up_pose: Pose::BRACED,
    lunge_pose: Pose::STRETCHED,
    telegraph: Some(Telegraph::Shells { count: 4 }),
    warning: Some(&sounds::enemies::CRANK),
    sound: &sounds::enemies::BARRAGE,
    ending: Text::new("Blown up by {}'s shell", "被{}的炮弹击中"),
    ..SWIPE
};

const STAB: AttackView = AttackView {
    wind_up_pose: Pose::ARM_BACK,
    lunge_pose: Pose::REACHING,
    telegraph: Some(Telegraph::Lane { length: 5.0 }),
    warning: Some(&sounds::enemies::WHET),
    sound: &sounds::enemies::SWOOP,
    ending: Text::new("Run through by {}", "被{}刺穿"),
    ..SWIPE
};

// Where it will land is one of the blast zones.
const LEAP: AttackView = AttackView {
    wind_up_pose: Pose::BRACED,
    lunge_pose: Pose::STRETCHED,
    warning: Some(&sounds::enemies::SCREECH),
    sound: &sounds::enemies::SWOOP,
    raises_dust: true,
    ending: Text::new("Crushed under {}", "被{}压倒"),
    ..SWIPE
};

const SPIT: AttackView = AttackView {
    wind_up_pose: Pose::ARMS_WIDE,
    lunge_pose: Pose::DIVING,
    telegraph: Some(Telegraph::Spokes {
        count: Enemy::SPIT_SHOTS,
        apart: Enemy::SPIT_ANGLE,
    }),
    warning: Some(&sounds::enemies::GURGLE),
    sound: &sounds::enemies::SPIT,
    ending: Text::new("Hit by {}'s venom", "被{}的毒刺击中"),
    ..SWIPE
};
