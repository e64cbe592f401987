//! Each act's trap, which hurts whoever is near.

use super::rooms::Act;
use shared::sim::seconds;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrapKind {
    Barrel = 0,
    Vent = 1,
    Sac = 2,
}

pub struct TrapSpec {
    /// Of what stands above the floor. One with none is walked over, and is never used up.
    pub height: f32,
    /// Of what it hurts.
    pub radius: f32,
    /// From being set off to going off.
    pub warning_ticks: u32,
    /// How long it burns or its puddle lasts.
    pub active_ticks: u32,
    /// To an enemy of the first wave. A vent deals it again and again.
    pub damage: f32,
    pub player_damage: f32,
    pub knockback: f32,
}

impl TrapKind {
    pub fn of(act: Act) -> Self {
        match act {
            Act::Alleys => Self::Barrel,
            Act::Incinerator => Self::Vent,
            Act::Nest => Self::Sac,
        }
    }

    pub fn spec(self) -> &'static TrapSpec {
        match self {
            Self::Barrel => &BARREL,
            Self::Vent => &VENT,
            Self::Sac => &SAC,
        }
    }
}

const BARREL: TrapSpec = TrapSpec {
    height: 1.3,
    radius: 4.2,
    warning_ticks: seconds(0.6),
    active_ticks: 0,
    damage: 130.0,
    player_damage: 22.0,
    knockback: 12.0,
};

const VENT: TrapSpec = TrapSpec {
    height: 0.0,
    radius: 2.0,
    warning_ticks: seconds(0.9),
    active_ticks: seconds(1.6),
    damage: 40.0,
    player_damage: 14.0,
    knockback: 9.0,
};

const SAC: TrapSpec = TrapSpec {
    height: 1.4,
    radius: 4.2,
    warning_ticks: seconds(0.6),
    active_ticks: seconds(6.0),
    damage: 80.0,
    player_damage: 16.0,
    knockback: 4.0,
};
