//! The measurements of walls, and where those of the first modes' square stand.

use crate::rules::Room;
use crate::rules::dimensions::{PILLARS, ROOM_HALF_SIZE};
use crate::view::models::primitives::IDENTITY;
use shared::scene::{Transform, vec3};
use std::f32::consts::FRAC_PI_2;

/// The walls are drawn a little behind their colliders, which leaves a strip for props.
pub const SETBACK: f32 = 0.6;
pub const FACADE: f32 = ROOM_HALF_SIZE as f32 + SETBACK;
/// The width of one length of wall.
pub const BAY: f32 = 4.0;
pub const BAY_VARIANTS: u32 = 4;
pub const DOOR_FRAME_HEIGHT: f32 = 4.4;

/// One length of wall.
#[derive(Clone, Copy)]
pub struct Bay {
    /// At the middle of its foot, facing the room.
    pub transform: Transform,
    pub variant: u32,
    pub depth: f32,
}

/// At the foot of the wall's middle, facing the room.
fn wall_transform(wall: usize) -> Transform {
    IDENTITY
        .yaw(wall as f32 * FRAC_PI_2)
        .translate(0.0, 0.0, -FACADE)
}

/// A wall's bays. One that stands over a door is of the first variant.
pub fn bays(room: Room, wall: usize) -> impl Iterator<Item = Bay> {
    let bay = |transform, variant| Bay {
        transform,
        variant,
        depth: BAY,
    };
    (-3..=3_i32).map(move |column| {
        let transform = wall_transform(wall).translate(column as f32 * BAY, 0.0, 0.0);
        if column == 0 && wall.is_multiple_of(2) {
            return bay(transform.translate(0.0, DOOR_FRAME_HEIGHT, 0.0), 0);
        }
        let asymmetry = u32::from(column > 1 && room.act().index() == 0);
        let variant = column.unsigned_abs() + wall as u32 + room.index_in_act() + asymmetry;
        bay(transform, variant % BAY_VARIANTS)
    })
}

pub fn pillars() -> impl Iterator<Item = Transform> {
    PILLARS.into_iter().map(|(x, z)| {
        let center = vec3(x as f32 + 1.0, 0.0, z as f32 + 1.0);
        // A tower reaches back to the walls.
        if center.x.abs() > 10.0 {
            Transform::from_position(center + center.signum().with_y(0.0) * 0.5)
                .stretch(1.5, 1.45, 1.5)
        } else {
            Transform::from_position(center)
        }
    })
}
