//! What easy, normal and hard change: one row for each.

/// In rising order.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

pub struct DifficultySpec {
    pub extra_lives: u32,
    /// A hit drops a bomb, while there is one, and costs no life.
    pub auto_bomb: bool,
    /// Bosses leave no lives or bombs, and a lost life brings no bombs back.
    pub is_lean: bool,
    /// Multiplies a bullet's speed.
    pub bullet_speed: f32,
    /// Scales the time from one burst to the next.
    pub period_percent: u32,
    /// Added to each fan. It is even, so that an aimed fan stays aimed.
    pub extra_fan_bullets: i32,
    pub ring_percent: u32,
    /// A plane that is shot down from afar fires a last bullet.
    pub revenge_bullets: bool,
}

impl Difficulty {
    pub fn spec(self) -> &'static DifficultySpec {
        match self {
            Self::Easy => &DifficultySpec {
                extra_lives: 2,
                auto_bomb: true,
                is_lean: false,
                bullet_speed: 0.8,
                period_percent: 165,
                extra_fan_bullets: -2,
                ring_percent: 65,
                revenge_bullets: false,
            },
            // Classic and the earlier editions play this row, so it changes nothing.
            Self::Normal => &DifficultySpec {
                extra_lives: 0,
                auto_bomb: false,
                is_lean: false,
                bullet_speed: 1.0,
                period_percent: 100,
                extra_fan_bullets: 0,
                ring_percent: 100,
                revenge_bullets: false,
            },
            Self::Hard => &DifficultySpec {
                extra_lives: 0,
                auto_bomb: false,
                is_lean: true,
                bullet_speed: 1.2,
                period_percent: 80,
                extra_fan_bullets: 2,
                ring_percent: 150,
                revenge_bullets: true,
            },
        }
    }
}
