//! What a level says of itself as a whole, for Journey.

use glam::IVec2;

/// All of it is optional, and a level of Adventure has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    /// How it looks and sounds.
    pub biome: Biome,
    /// How fast a rift chases the hero, in tenths of a tile a second. With 0 there is none.
    pub scroll: u16,
    /// The seconds for a gold, a silver and a bronze medal. With 0 there is none.
    pub medals: [u16; 3],
    /// The pilot's waypoints, from the start to the goal.
    pub route: Vec<IVec2>,
    /// The same, by way of every golden dorayaki.
    pub golden_route: Vec<IVec2>,
}

/// A world's blocks, backdrop, light and tune. The discriminants are stored in replays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Biome {
    /// Adventure's.
    #[default]
    Meadow = 0,
    /// The first of Journey's.
    Rooftops = 1,
    /// The second.
    Attic = 2,
    /// The third.
    TimeTunnel = 3,
}

impl Biome {
    /// In the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Meadow, Self::Rooftops, Self::Attic, Self::TimeTunnel];

    /// As a map's property `world` has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Meadow => "meadow",
            Self::Rooftops => "rooftops",
            Self::Attic => "attic",
            Self::TimeTunnel => "time-tunnel",
        }
    }
}
