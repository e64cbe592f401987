//! The measurements of a room and its pieces, in metres.

/// From the middle of a room to its walls.
pub const ROOM_HALF_SIZE: i32 = 16;
pub const WALL_HEIGHT: f32 = 12.0;
/// Of a door and of its corridor.
pub const DOOR_HALF_WIDTH: f32 = 1.8;
pub const CORRIDOR_LENGTH: f32 = 10.0;
/// From the middle of a room to the middle of its corridor, where the next room replaces it.
pub const CORRIDOR_MIDDLE: f32 = ROOM_HALF_SIZE as f32 + CORRIDOR_LENGTH / 2.0;
/// The minimum corners of every room's pillars, each two metres square. The last four are the
/// towers in its corners.
pub const PILLARS: [(i32, i32); 8] = [
    (-9, -9),
    (7, -9),
    (-9, 7),
    (7, 7),
    (-16, -16),
    (14, -16),
    (-16, 14),
    (14, 14),
];

pub const PLATFORM_HEIGHT: f32 = 0.6;
pub const ENERGY_PLATFORM_HEIGHT: f32 = 1.2;
pub const LOW_WALL_HEIGHT: f32 = 1.35;
pub const LOW_WALL_WIDTH: f32 = 0.6;
pub const BRIDGE_CLEARANCE: f32 = 1.3;
/// Above any jump, even from the energy platform.
pub const BRIDGE_HEIGHT: f32 = 3.0;
pub const PIER_WIDTH: f32 = 0.6;
/// A ledge this low does not stop the player.
pub const STEP_HEIGHT: f32 = 0.2;
/// Keeps a body that leans on a collider from also being on it or under it.
pub const SKIN_WIDTH: f32 = 0.02;

/// The side of one tile of a plan's map.
pub const TILE: i32 = 2;
/// From one of a plan's levels to the next. A high jump clears it, and no blow does.
pub const TERRACE_HEIGHT: f32 = 1.3;
pub const DOOR_HEIGHT: f32 = 3.5;
/// Of a barrel or a sac.
pub const TRAP_WIDTH: f32 = 1.0;
