//! What a level places besides its tiles.

use glam::{IVec2, Vec2};

/// Something that is placed in a cell and is not a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    /// What it is.
    pub kind: MarkerKind,
    /// Where it is. For an [area](MarkerKind::is_area), the bottom left cell.
    pub cell: IVec2,
    /// A tunnel's exit, the end of a platform's path or an area's top right cell. Otherwise `cell`.
    pub end_cell: IVec2,
}

/// The kinds of enemy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EnemyKind {
    /// A stomp defeats it.
    Mouse,
    /// A stomp leaves a shell to kick.
    ShellMouse,
    /// It hops after the hero.
    Hopper,
    /// A stomp bounces off it.
    HelmetMouse,
    /// It bobs in the air, and comes back after it has been popped.
    BalloonMouse,
    /// It can only frighten.
    CagedMouse,
}

impl EnemyKind {
    /// Those that a map may place.
    pub const ALL: &[Self] = &[
        Self::Mouse,
        Self::ShellMouse,
        Self::Hopper,
        Self::HelmetMouse,
        Self::BalloonMouse,
        Self::CagedMouse,
    ];
}

/// The Mouse King's three fights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KingKind {
    /// Out of a jump's reach, under balloons.
    Balloon,
    /// In a clockwork car that only the big hero's weight can dent.
    Car,
    /// In a saucer, behind a shield that a switch turns off.
    Saucer,
}

impl KingKind {
    /// Every fight.
    pub const ALL: [Self; 3] = [Self::Balloon, Self::Car, Self::Saucer];
}

/// The way that a fan blows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    /// Towards the sky.
    Up,
    /// Towards the start.
    Left,
    /// Towards the goal.
    Right,
}

impl Direction {
    const ALL: [Self; 3] = [Self::Up, Self::Left, Self::Right];

    /// Of length 1.
    pub fn vector(self) -> Vec2 {
        match self {
            Self::Up => Vec2::Y,
            Self::Left => Vec2::NEG_X,
            Self::Right => Vec2::X,
        }
    }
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
    /// A golden dorayaki.
    Golden,
    /// A platform that goes to and fro.
    Platform,
    /// A wider one, which sets off when he boards it.
    Ferry,
    /// A fan's wind.
    Fan(Direction),
    /// The Mouse King's arena.
    King(KingKind),
    /// Where the pilot puts its gadget in the pocket. At the next it takes it out again.
    Stow,
}

impl MarkerKind {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Start, Self::Checkpoint]
            .into_iter()
            .chain(EnemyKind::ALL.iter().copied().map(Self::Enemy))
            .chain([Self::Flagpole, Self::Door, Self::Tunnel, Self::Room])
            .chain([Self::Golden, Self::Platform, Self::Ferry])
            .chain(Direction::ALL.map(Self::Fan))
            .chain(KingKind::ALL.map(Self::King))
            .chain([Self::Stow])
    }

    /// Whether it is drawn as a rectangle.
    pub fn is_area(self) -> bool {
        matches!(self, Self::Room | Self::Fan(_) | Self::King(_))
    }

    /// Whether it is drawn as a line.
    pub fn is_path(self) -> bool {
        matches!(self, Self::Platform | Self::Ferry)
    }

    /// Whether only Journey's rules know it.
    pub fn needs_journey(self) -> bool {
        self.code() > Self::Room.code()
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
            Self::Golden => (8, "golden"),
            Self::Platform => (9, "platform"),
            Self::Ferry => (10, "ferry"),
            Self::Fan(Direction::Up) => (11, "fan"),
            Self::Fan(Direction::Left) => (12, "fan-left"),
            Self::Fan(Direction::Right) => (13, "fan-right"),
            Self::Enemy(EnemyKind::Hopper) => (14, "hopper"),
            Self::Enemy(EnemyKind::HelmetMouse) => (15, "helmet-mouse"),
            Self::Enemy(EnemyKind::BalloonMouse) => (16, "balloon-mouse"),
            Self::Enemy(EnemyKind::CagedMouse) => (17, "caged-mouse"),
            Self::King(KingKind::Balloon) => (18, "balloon-king"),
            Self::King(KingKind::Car) => (19, "car-king"),
            Self::King(KingKind::Saucer) => (20, "saucer-king"),
            Self::Stow => (21, "stow"),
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
