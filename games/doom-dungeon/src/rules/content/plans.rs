//! The shapes of room.
//!
//! A map has the exits at its top and the entrance in the middle of its bottom. Each tile is two
//! metres square, and is written as its ground and then what stands on it:
//!
//! | Ground | | On it | |
//! |---|---|---|---|
//! | `#` | Wall, at least two tiles thick | `O` | A pillar |
//! | `.` `1` `2` | Floor, and the terraces above it | `*` `J` | The act's trap; a jump pad |
//! | `^` `v` `<` `>` | Stairs, which point uphill | `!` `j` | The same, once the boss is enraged |

use super::numbered::numbered_enum;
use super::pieces::PieceKind::{self, JumpPlatform, LowPlatform, LowWall};

pub const MAP_SIDE: usize = 16;
pub type Map = [[u8; 2 * MAP_SIDE]; MAP_SIDE];

numbered_enum! {
    pub enum Plan {
        Square = 0,
        Ring = 1,
        Cross = 2,
        Hall = 3,
        Gallery = 4,
        Pit = 5,
        Hourglass = 6,
        Colonnade = 7,
        Terraces = 8,
        Hill = 9,
        Lanes = 10,
        Market = 11,
        Scrapyard = 12,
        Furnace = 13,
        Hatchery = 14,
    }
}

/// Those that a descent's fights draw from.
pub const DESCENT: &[Plan] = {
    use Plan::*;
    &[
        Ring, Cross, Hall, Gallery, Pit, Hourglass, Colonnade, Terraces, Hill, Lanes,
    ]
};

/// A piece of an arena: its kind, its minimum corner in metres, and whether it is turned.
pub type Placement = (PieceKind, [i8; 2], bool);

impl Plan {
    /// Of a descent's supply rooms.
    pub const SHOP: Self = Self::Market;
    /// Of a descent's bosses, by act.
    pub const ARENAS: [Self; 3] = [Self::Scrapyard, Self::Furnace, Self::Hatchery];

    /// Where along the far wall each exit is, from left to right.
    pub fn exits(self) -> &'static [f32] {
        match self {
            Self::Square => &[0.0],
            Self::Cross => &[-3.0, 3.0],
            Self::Hall
            | Self::Pit
            | Self::Colonnade
            | Self::Terraces
            | Self::Lanes
            | Self::Market
            | Self::Scrapyard
            | Self::Furnace
            | Self::Hatchery => &[-4.0, 4.0],
            Self::Hourglass | Self::Hill => &[-6.0, 6.0],
            Self::Ring => &[-8.0, 8.0],
            Self::Gallery => &[-6.0, 2.0],
        }
    }

    /// The first modes' square has none, since its pillars are off the grid.
    pub fn map(self) -> Option<&'static Map> {
        Some(match self {
            Self::Square => return None,
            Self::Ring => &RING,
            Self::Cross => &CROSS,
            Self::Hall => &HALL,
            Self::Gallery => &GALLERY,
            Self::Pit => &PIT,
            Self::Hourglass => &HOURGLASS,
            Self::Colonnade => &COLONNADE,
            Self::Terraces => &TERRACES,
            Self::Hill => &HILL,
            Self::Lanes => &LANES,
            Self::Market => &MARKET,
            Self::Scrapyard => &SCRAPYARD,
            Self::Furnace => &FURNACE,
            Self::Hatchery => &HATCHERY,
        })
    }

    /// An arena's pieces, before and after its boss is enraged. No wall rises in the second phase,
    /// since the boss could be standing there.
    pub fn arena_pieces(self) -> Option<[&'static [Placement]; 2]> {
        const BARRICADES: &[Placement] = &[
            (LowWall, [-2, 4], false),
            (LowWall, [-2, -5], false),
            (LowWall, [-7, -2], true),
            (LowWall, [6, -2], true),
            (LowWall, [-11, 7], false),
            (LowWall, [7, 7], false),
            (LowWall, [-11, -8], false),
            (LowWall, [7, -8], false),
        ];
        const FIRE_WALLS: &[Placement] = &[
            (LowWall, [-2, -7], false),
            (LowWall, [-11, -2], true),
            (LowWall, [10, -2], true),
        ];
        const NEST: &[Placement] = &[
            (LowPlatform, [-2, -7], false),
            (LowPlatform, [-2, 4], false),
            (LowPlatform, [-7, -2], true),
            (LowPlatform, [4, -2], true),
            (JumpPlatform, [-1, -1], false),
            (LowPlatform, [-15, -2], true),
            (LowPlatform, [12, -2], true),
            (JumpPlatform, [-7, 11], false),
            (JumpPlatform, [5, 11], false),
            (JumpPlatform, [-7, -13], false),
            (JumpPlatform, [5, -13], false),
        ];
        match self {
            Self::Scrapyard => Some([BARRICADES, &[]]),
            Self::Furnace => Some([FIRE_WALLS, FIRE_WALLS]),
            Self::Hatchery => Some([&[], NEST]),
            _ => None,
        }
    }
}

/// One loop round a block, which hides half of the room at any time.
static RING: Map = [
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b". . . . . . . .*. . . . . . . . ",
    *b". . .*. . . . . . . . . . .*. . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . . . . ########. . . . . . ",
    *b". . . . . . ########. . . . . . ",
    *b". . .J. . .*########.*. . .J. . ",
    *b". . . . . . ########. . . . . . ",
    *b". . . . . . ########. . . . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . .*. .*. . . . . . .*. .*. . ",
    *b". . . . . . . . . . . . . . . . ",
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
];

/// Four arms that meet in the open. Those at the sides are balconies.
static CROSS: Map = [
    *b"##########. . . . . . ##########",
    *b"##########. . . . . . ##########",
    *b"##########. . . . . . ##########",
    *b"##########. . . . . . ##########",
    *b"##########. .*. . .*. ##########",
    *b"1 1 1 < < . . . . . . > > 1 1 1 ",
    *b"1 1 1 < < . . . . . . > > 1 1 1 ",
    *b"1 1*1 . .J. .*. . .*. .J. 1 1*1 ",
    *b"1 1 1 . . . . . . . . . . 1 1 1 ",
    *b"1 1 1 < < . . . . . . > > 1 1 1 ",
    *b"1 1 1 < < . . . . . . > > 1 1 1 ",
    *b"##########. .*. . .*. ##########",
    *b"##########. . . . . . ##########",
    *b"##########. . . . . . ##########",
    *b"##########. . . . . . ##########",
    *b"##########. . . . . . ##########",
];

/// One long line of fire, up to a stage.
static HALL: Map = [
    *b"########1 1 1 1 1 1 1 1 ########",
    *b"########1 1*1 1 1 1 1*1 ########",
    *b"########1 1 1 1 1 1 1 1 ########",
    *b"########^ ^ 1 1 1 1 ^ ^ ########",
    *b"########^ ^ . . . . ^ ^ ########",
    *b"########. . . .J.J. . . ########",
    *b"########. . . . . . . . ########",
    *b"########. . .*. . .*. . ########",
    *b"########. .O. . . . .O. ########",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
    *b"########. .O.*. . .*.O. ########",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
];

/// A split level. The gallery is too high to jump onto, so take the stairs or a pad.
static GALLERY: Map = [
    *b"####. . . . . . . . . ##########",
    *b"####. . . . . . . . . ##########",
    *b"####. . . . . . > > > 2 2 2 2 2 ",
    *b"####. . . . .*. > > > 2 2 2 2 2 ",
    *b"####. . . . . . . . . 2 2 2*2 2 ",
    *b". . . . . . . . . . . 2 2 2 2 2 ",
    *b". . . .O. . . . . .J. 2 2 2 2 2 ",
    *b". . . . .*. . . . . . 2 2 2 2 2 ",
    *b". . . . . . . . . . . 2 2 2 2 2 ",
    *b". . . . . . . . . .J. 2 2 2*2 2 ",
    *b". . . .O. . . . . . . 2 2 2 2 2 ",
    *b". . . . .*. . . . . . . ^ ^ ^ 2 ",
    *b"####. . . . . . . . . . ^ ^ ^ 2 ",
    *b"####. . . . . . . . .*. ^ ^ ^ 2 ",
    *b"####. . . . . . . . . . . . . . ",
    *b"####. . . . . . . . . . . . . . ",
];

/// A rim that looks down on a killing floor.
static PIT: Map = [
    *b"####2 2 2 2 2 2 2 2 2 2 2 2 ####",
    *b"####2 2 2 2 2 2 2 2 2 2 2 2 ####",
    *b"2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 ",
    *b"2 2 2 . . . . ^ ^ . . . . 2 2 2 ",
    *b"2 2*2 . .J. . ^ ^ . . .J. 2 2*2 ",
    *b"2 2 2 . . . . ^ ^ . . . . 2 2 2 ",
    *b"2 2 2 . . .*. . . . .*. . 2 2 2 ",
    *b"2 2 2 < < < . . . . > > > 2 2 2 ",
    *b"2 2 2 < < < . . . . > > > 2 2 2 ",
    *b"2 2 2 . . . . . . . . . . 2 2 2 ",
    *b"2 2*2 . . .*. . . . .*. . 2 2*2 ",
    *b"2 2 2 . . . . . . . . . . 2 2 2 ",
    *b"2 2 2 . . . .J. . .J. . . 2 2 2 ",
    *b"2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 ",
    *b"####2 2 2 2 2 2 2 2 2 2 2 2 ####",
    *b"####2 2 2 2 2 2 2 2 2 2 2 2 ####",
];

/// Two chambers, and a neck that everything must come through.
static HOURGLASS: Map = [
    *b". . . . . . . . . . . . . . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . .O. . . . . . . . .O. . . ",
    *b". . . . .*. . . . . . .*. . . . ",
    *b"######. . . . . . . . . . ######",
    *b"######. . . . . . . . . . ######",
    *b"############.*. . .*############",
    *b"############. . . . ############",
    *b"############. . . . ############",
    *b"######. . .*. . . . .*. . ######",
    *b"######. . . . . . . . . . ######",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . . . .J. . . . .J. . . . . ",
    *b". . . .O. . . . . . . . .O. . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . . . . . . . . . . . . . . ",
];

/// A forest of pillars, for close quarters.
static COLONNADE: Map = [
    *b"######. . . . . . . . . . ######",
    *b"######. . . . . . . . . . ######",
    *b"######. . . . . . . . . . ######",
    *b". . . . . . .O. . .O. . . . . . ",
    *b". . . . . .*. . . . .*. . . . . ",
    *b". . . .O. . . . . . . . .O. . . ",
    *b". . . . . . .O. . .O. . . . . . ",
    *b". . . . .*. . . . . . .*. . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . .O. . .O. . .O. . .O. . . ",
    *b". . . . . .*. . . . .*. . . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . .J. . . . . . . . .J. . . ",
    *b"######. . . . . . . . . . ######",
    *b"######. . . . . . . . . . ######",
    *b"######. . . . . . . . . . ######",
];

/// A fight uphill, by stairs that switch back from the sides to the middle.
static TERRACES: Map = [
    *b"######2 2 2 2 2 2 2 2 2 2 ######",
    *b"######2 2*2 2 2 2 2 2 2*2 ######",
    *b"######2 2 2 2 2 2 2 2 2 2 ######",
    *b"######2 2 2 2 ^ ^ 2 2 2 2 ######",
    *b"1 1 1 1 1 1 1 ^ ^ 1 1 1 1 1 1 1 ",
    *b"1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 ",
    *b"1 1 1 1 1 1*1 1 1 1 1*1 1 1 1 1 ",
    *b"1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 ",
    *b"1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 ",
    *b". . . ^ ^ . . . . . . ^ ^ . . . ",
    *b". . . ^ ^ . . .J.J. . ^ ^ . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . .*. . . . . . . . .*. . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b"######. . . . . . . . . . ######",
    *b"######. . . . . . . . . . ######",
];

/// High ground in the middle, to be held against four stairs.
static HILL: Map = [
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b". . . . . . .*. . .*. . . . . . ",
    *b". . .J. . . . v v . . . . .J. . ",
    *b". . . . . . . v v . . . . . . . ",
    *b". . . . . 1 1 1 1 1 1 . . . . . ",
    *b". . . . . 1 1 1 1 1 1 . . . . . ",
    *b". . . > > 1 1 1 1 1 1 < < . . . ",
    *b". . .*> > 1 1 1 1 1 1 < < .*. . ",
    *b". . . . . 1 1 1 1 1 1 . . . . . ",
    *b". . . . . 1 1 1 1 1 1 . . . . . ",
    *b". . . . . . . ^ ^ . . . . . . . ",
    *b". . .J. . .*. ^ ^ . .*. . .J. . ",
    *b". . . . . . . . . . . . . . . . ",
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
];

/// Three streets, which make a figure of eight.
static LANES: Map = [
    *b". . . . . . . . . . . . . . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . . . .*. . . . .*. . . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . ####. . . . . . ####. . . ",
    *b". . . ####. . . . . . ####. . . ",
    *b". . .*####. . . . . . ####.*. . ",
    *b". . . ####. . . . . . ####. . . ",
    *b". . . ####.*. . . . .*####. . . ",
    *b". . . ####. . . . . . ####. . . ",
    *b". . . ####. . . . . . ####. . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . .J. . . . . . . . .J. . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b"######. . . . . . . . . . ######",
    *b"######. . . . . . . . . . ######",
];

static MARKET: Map = [
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
];

/// The Wrecker's barricades crumble, and leave barrels.
static SCRAPYARD: Map = [
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b". . . . . .!. . . . .!. . . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . .!. . . . . . . . .!. . . ",
    *b". . . . . . .!. . .!. . . . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b".J. . . .!. . . . . . .!. . . .J",
    *b". . .*. . . . . . . . . . .*. . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . . . . .!. . .!. . . . . . ",
    *b". . . .!. . . . . . . . .!. . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . . . .*. . . . .*. . . . . ",
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
];

/// The Stoker's floor opens into rings of vents.
static FURNACE: Map = [
    *b"######. . . . . . . . . . ######",
    *b"######. . . . . . . . . . ######",
    *b"######. . .!. . . . .!. . ######",
    *b". . . . . . . . . . . . . . . . ",
    *b". .!. . .O. . . . . . .O. . .!. ",
    *b". . . . . . .!. . .!. . . . . . ",
    *b". . . .!. . . . . . . . .!. . . ",
    *b". . . . . .*. . . . .*. . . . . ",
    *b". .J. . . . . . . . . . . . .J. ",
    *b". . . .!. .!. . . . .!. .!. . . ",
    *b". . . . . . . .!. . . . . . . . ",
    *b". .!. . .O. . . . . . .O. . .!. ",
    *b". . . . . . . . . . . . . . . . ",
    *b"######. . .!. . . . .!. . ######",
    *b"######. . . . . . . . . . ######",
    *b"######. . . . . . . . . . ######",
];

/// The Matriarch's nest rises, with sacs and jump pads.
static HATCHERY: Map = [
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
    *b"####. . . . . . . . . . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b". . . . .*. . . . . . .*. . . . ",
    *b". . . .!. .!. . . . .!. .!. . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . .j. . . . . . . . .j. . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . . . . . . . . . . . . . . ",
    *b". . . .!. .!. . . . .!. .!. . . ",
    *b". . . . .*. . . . . . .*. . . . ",
    *b"####. . . . .j. . .j. . . . ####",
    *b"####. . . . . . . . . . . . ####",
    *b"########. . . . . . . . ########",
    *b"########. . . . . . . . ########",
];
