//! How each attack is posed, telegraphed and heard.

use crate::rules::Attack;
use crate::view::pose::Pose;
use crate::view::sounds;
use shared::audio::Sound;
use shared::ui::Text;

pub struct AttackView {
    pub wind_up_pose: Pose,
    pub lunge_pose: Pose,
    /// Shown during the wind-up, besides the red glow that every attack has.
    pub telegraph: Option<Telegraph>,
    /// Played as the wind-up ends.
    pub sound: &'static Sound,
    pub raises_dust: bool,
    /// For a run that it ends, with a placeholder for the enemy.
    pub ending: Text,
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
            Attack::Swipe
            | Attack::Punch
            | Attack::Bash
            | Attack::Shell
            | Attack::Dive
            | Attack::Mend
            | Attack::Nova
            | Attack::Barrage
            | Attack::Stab
            | Attack::Leap
            | Attack::Spit => Self {
                wind_up_pose: Pose::ARM_BACK,
                lunge_pose: Pose::SWINGING,
                telegraph: None,
                sound: &sounds::SWISH,
                raises_dust: false,
                ending: Text::new("Struck down by {}", "被{}击倒"),
            },
            Attack::Blow => Self {
                wind_up_pose: Pose::ARMS_UP,
                lunge_pose: Pose::SLAMMING,
                telegraph: None,
                sound: &sounds::SLAM,
                raises_dust: true,
                ending: Text::new("Crushed by {}", "死于{}的重击"),
            },
            Attack::Quake => Self {
                ending: Text::new("Hit by {}'s shock wave", "被{}的冲击波击倒"),
                ..Self::of(Attack::Blow)
            },
            Attack::Pounce => Self {
                wind_up_pose: Pose::COILED,
                lunge_pose: Pose::REACHING,
                telegraph: Some(Telegraph::Lane { length: 7.0 }),
                sound: &sounds::SWISH,
                raises_dust: false,
                ending: Text::new("Pinned and mauled by {}", "被{}扑倒"),
            },
            Attack::Charge => Self {
                wind_up_pose: Pose::COILED,
                lunge_pose: Pose::CHARGING,
                telegraph: Some(Telegraph::Lane { length: 14.0 }),
                sound: &sounds::SWISH,
                raises_dust: false,
                ending: Text::new("Trampled by {}", "被{}撞倒"),
            },
            Attack::Orb => Self {
                wind_up_pose: Pose::ARMS_WIDE,
                lunge_pose: Pose::REACHING,
                telegraph: None,
                sound: &sounds::ORB,
                raises_dust: false,
                ending: Text::new("Hit by {}'s orb", "被{}的光球击中"),
            },
            Attack::Tongue => Self {
                wind_up_pose: Pose::ARMS_WIDE,
                lunge_pose: Pose::REACHING,
                telegraph: None,
                sound: &sounds::SWISH,
                raises_dust: false,
                ending: Text::new("Dragged in by {}'s tongue", "被{}的舌头拖走"),
            },
            Attack::Rock => Self {
                wind_up_pose: Pose::ARMS_UP,
                lunge_pose: Pose::REACHING,
                telegraph: Some(Telegraph::RockOverhead),
                sound: &sounds::SWISH,
                raises_dust: false,
                ending: Text::new("Crushed by {}'s rock", "被{}的石块击中"),
            },
            Attack::Firestorm => Self {
                wind_up_pose: Pose::ARMS_WIDE,
                lunge_pose: Pose::REACHING,
                telegraph: None,
                sound: &sounds::FLAMES,
                raises_dust: false,
                ending: Text::new("Burnt by {}'s fire", "死于{}的火焰"),
            },
            Attack::Brood => Self {
                wind_up_pose: Pose::ARMS_WIDE,
                lunge_pose: Pose::ARMS_WIDE,
                telegraph: None,
                sound: &sounds::SWISH,
                raises_dust: false,
                ending: Text::new("Melted by {}'s bile", "死于{}的毒液"),
            },
        }
    }
}
