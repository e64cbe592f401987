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
    /// Looks like a question block, and holds an item.
    ItemBlock = 7,
    /// Invisible, and solid only from below.
    Hidden = 8,
    /// A hidden block with a bonus.
    SkyHidden = 9,
    /// A dorayaki to pick up.
    Dorayaki = 10,
    /// A block that has been opened.
    Spent = 11,
}

impl Tile {
    /// In the order of their discriminants.
    pub const ALL: [Self; 12] = [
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
        })
    }

    /// Whether it stops things from every side.
    #[inline]
    pub fn is_solid(self) -> bool {
        !matches!(
            self,
            Self::Air | Self::Hidden | Self::SkyHidden | Self::Dorayaki
        )
    }

    /// Whether it is a block that has not been found yet.
    #[inline]
    pub fn is_hidden(self) -> bool {
        matches!(self, Self::Hidden | Self::SkyHidden)
    }
}
