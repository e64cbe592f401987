//! The kinds of tile.

/// What fills a cell. The discriminants are stored in replays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    /// Nothing.
    Air = 0,
    /// Turf on soil.
    Ground = 1,
    /// A block that never breaks.
    Hard = 2,
    /// One side of a pipe.
    Pipe = 3,
    /// A block that breaks.
    Brick = 4,
    /// Looks like a brick, and holds many dorayaki.
    RichBrick = 5,
    /// Holds one dorayaki.
    Question = 6,
    /// Holds an item.
    ItemBlock = 7,
    /// Invisible, and solid only from below.
    Hidden = 8,
    /// A hidden block with a bonus.
    SkyHidden = 9,
    /// A dorayaki to pick up.
    Dorayaki = 10,
    /// A block that has been opened.
    Spent = 11,
    /// It crumbles soon after he stands on it, and comes back.
    Biscuit = 12,
    /// It throws him up from its top.
    Spring = 13,
    /// A glass block that he passes through, which gives a big light again and again.
    BigLight = 14,
    /// Likewise a small light.
    SmallLight = 15,
    /// Likewise the air cannon.
    Cannon = 16,
    /// Likewise the bamboo copter.
    Copter = 17,
    /// An air wave presses it, which swaps all gates and open gates for a time.
    Switch = 18,
    /// A block that a switch takes away.
    Gate = 19,
    /// The outline of a block that a switch brings.
    OpenGate = 20,
}

impl Tile {
    /// In the order of their discriminants.
    pub const ALL: [Self; 21] = [
        Self::Air,
        Self::Ground,
        Self::Hard,
        Self::Pipe,
        Self::Brick,
        Self::RichBrick,
        Self::Question,
        Self::ItemBlock,
        Self::Hidden,
        Self::SkyHidden,
        Self::Dorayaki,
        Self::Spent,
        Self::Biscuit,
        Self::Spring,
        Self::BigLight,
        Self::SmallLight,
        Self::Cannon,
        Self::Copter,
        Self::Switch,
        Self::Gate,
        Self::OpenGate,
    ];

    /// Its class in a Tiled map, if a map can have it.
    pub fn class_name(self) -> Option<&'static str> {
        Some(match self {
            Self::Air | Self::Spent => return None,
            Self::Ground => "ground",
            Self::Hard => "hard",
            Self::Pipe => "pipe",
            Self::Brick => "brick",
            Self::RichBrick => "rich-brick",
            Self::Question => "question",
            Self::ItemBlock => "supply",
            Self::Hidden => "hidden",
            Self::SkyHidden => "sky-hidden",
            Self::Dorayaki => "dorayaki",
            Self::Biscuit => "biscuit",
            Self::Spring => "spring",
            Self::BigLight => "big-light",
            Self::SmallLight => "small-light",
            Self::Cannon => "cannon",
            Self::Copter => "copter",
            Self::Switch => "switch",
            Self::Gate => "gate",
            Self::OpenGate => "open-gate",
        })
    }

    /// Whether it stops things from every side.
    #[inline]
    pub fn is_solid(self) -> bool {
        !matches!(
            self,
            Self::Air
                | Self::Hidden
                | Self::SkyHidden
                | Self::Dorayaki
                | Self::BigLight
                | Self::SmallLight
                | Self::Cannon
                | Self::Copter
                | Self::OpenGate
        )
    }

    /// Whether only Journey's rules know it.
    pub fn needs_journey(self) -> bool {
        self as u8 > Self::Spent as u8
    }

    /// Whether it is a block that has not been found yet.
    #[inline]
    pub fn is_hidden(self) -> bool {
        matches!(self, Self::Hidden | Self::SkyHidden)
    }
}
