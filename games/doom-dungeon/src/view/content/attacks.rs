//! How each attack is posed, telegraphed and heard.

use crate::rules::Attack;
use crate::view::pose::Pose;
use crate::view::sounds;
use shared::audio::Sound;

pub struct AttackView {
    pub wind_up_pose: Pose,
    pub lunge_pose: Pose,
    /// Shown during the wind-up, besides the red glow that every attack has.
    pub telegraph: Option<Telegraph>,
    /// Played as the wind-up ends.
    pub sound: &'static Sound,
    pub raises_dust: bool,
}

pub enum Telegraph {
    /// A stripe on the floor, along which the enemy will rush.
    Lane {
        length: f32,
    },
    RockOverhead,
}

impl AttackView {
    pub fn of(attack: Attack) -> Self {
        match attack {
            Attack::Swipe | Attack::Punch => Self {
                wind_up_pose: Pose::ARM_BACK,
                lunge_pose: Pose::SWINGING,
                telegraph: None,
                sound: &sounds::SWISH,
                raises_dust: false,
            },
            Attack::Blow | Attack::Quake => Self {
                wind_up_pose: Pose::ARMS_UP,
                lunge_pose: Pose::SLAMMING,
                telegraph: None,
                sound: &sounds::SLAM,
                raises_dust: true,
            },
            Attack::Pounce => Self {
                wind_up_pose: Pose::COILED,
                lunge_pose: Pose::REACHING,
                telegraph: Some(Telegraph::Lane { length: 7.0 }),
                sound: &sounds::SWISH,
                raises_dust: false,
            },
            Attack::Charge => Self {
                wind_up_pose: Pose::COILED,
                lunge_pose: Pose::CHARGING,
                telegraph: Some(Telegraph::Lane { length: 14.0 }),
                sound: &sounds::SWISH,
                raises_dust: false,
            },
            Attack::Orb => Self {
                wind_up_pose: Pose::ARMS_WIDE,
                lunge_pose: Pose::REACHING,
                telegraph: None,
                sound: &sounds::ORB,
                raises_dust: false,
            },
            Attack::Tongue => Self {
                wind_up_pose: Pose::ARMS_WIDE,
                lunge_pose: Pose::REACHING,
                telegraph: None,
                sound: &sounds::SWISH,
                raises_dust: false,
            },
            Attack::Rock => Self {
                wind_up_pose: Pose::ARMS_UP,
                lunge_pose: Pose::REACHING,
                telegraph: Some(Telegraph::RockOverhead),
                sound: &sounds::SWISH,
                raises_dust: false,
            },
            Attack::Firestorm => Self {
                wind_up_pose: Pose::ARMS_WIDE,
                lunge_pose: Pose::REACHING,
                telegraph: None,
                sound: &sounds::FLAMES,
                raises_dust: false,
            },
            Attack::Brood => Self {
                wind_up_pose: Pose::ARMS_WIDE,
                lunge_pose: Pose::ARMS_WIDE,
                telegraph: None,
                sound: &sounds::SWISH,
                raises_dust: false,
            },
        }
    }
}
