//! What a level places besides its tiles.

use glam::IVec2;

/// Something that is placed in a cell and is not a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    /// What it is.
    pub kind: MarkerKind,
    /// Where it is. For a room, the bottom left cell.
    pub cell: IVec2,
    /// A tunnel's exit, or a room's top right cell. Otherwise the same as `cell`.
    pub end_cell: IVec2,
}

/// The kinds of enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EnemyKind {
    /// A stomp defeats it.
    Mouse,
    /// A stomp leaves a shell to kick.
    ShellMouse,
}

impl EnemyKind {
    /// Those that a map may place.
    pub const ALL: &[Self] = &[Self::Mouse, Self::ShellMouse];
}

/// What a marker stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkerKind {
    /// Where the hero begins.
    Start,
    /// Where he respawns, once he has passed it.
    Checkpoint,
    /// Where an enemy begins.
    Enemy(EnemyKind),
    /// The goal.
    Flagpole,
    /// Where he leaves after the goal.
    Door,
    /// A pipe that he can enter.
    Tunnel,
    /// A secret room.
    Room,
}

impl MarkerKind {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Start, Self::Checkpoint]
            .into_iter()
            .chain(EnemyKind::ALL.iter().copied().map(Self::Enemy))
            .chain([Self::Flagpole, Self::Door, Self::Tunnel, Self::Room])
    }

    /// The number that stands for it in a replay.
    pub fn code(self) -> u16 {
        self.code_and_class_name().0
    }

    /// Its class in a Tiled map.
    pub fn class_name(self) -> &'static str {
        self.code_and_class_name().1
    }

    /// Both are in players' files, so neither may change. A new kind takes the next code.
    fn code_and_class_name(self) -> (u16, &'static str) {
        match self {
            Self::Start => (0, "start"),
            Self::Checkpoint => (1, "checkpoint"),
            Self::Enemy(EnemyKind::Mouse) => (2, "mouse"),
            Self::Enemy(EnemyKind::ShellMouse) => (3, "shell-mouse"),
            Self::Flagpole => (4, "flagpole"),
            Self::Door => (5, "door"),
            Self::Tunnel => (6, "tunnel"),
            Self::Room => (7, "room"),
        }
    }

    /// The enemy that it places, if any.
    pub fn enemy(self) -> Option<EnemyKind> {
        match self {
            Self::Enemy(kind) => Some(kind),
            _ => None,
        }
    }
}
