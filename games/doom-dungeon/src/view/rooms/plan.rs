//! Where a room's walls and pillars stand.

use crate::rules::Room;
use crate::rules::dimensions::{PILLARS, ROOM_HALF_SIZE};
use crate::view::models::primitives::IDENTITY;
use shared::scene::{Transform, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

/// The walls are drawn a little behind their colliders, which leaves a strip for props.
pub const FACADE: f32 = ROOM_HALF_SIZE as f32 + 0.6;
/// The width of one length of wall.
pub const BAY: f32 = 4.0;
pub const BAY_VARIANTS: u32 = 4;
pub const WALLS: usize = 4;
pub const DOOR_FRAME_HEIGHT: f32 = 4.4;

/// At the foot of the wall's middle, facing the room.
pub fn wall_transform(wall: usize) -> Transform {
    IDENTITY
        .yaw(wall as f32 * FRAC_PI_2)
        .translate(0.0, 0.0, -FACADE)
}

pub fn wall_normal(wall: usize) -> Vec3 {
    -wall_transform(wall).transform_point(Vec3::ZERO) / FACADE
}

/// A wall's bays, each with its variant. One that stands over a door is of the first.
pub fn bays(room: Room, wall: usize) -> impl Iterator<Item = (Transform, u32)> {
    (-3..=3_i32).map(move |column| {
        let transform = wall_transform(wall).translate(column as f32 * BAY, 0.0, 0.0);
        if column == 0 && wall.is_multiple_of(2) {
            return (transform.translate(0.0, DOOR_FRAME_HEIGHT, 0.0), 0);
        }
        let asymmetry = u32::from(column > 1 && room.act().index() == 0);
        let variant = column.unsigned_abs() + wall as u32 + room.index_in_act() + asymmetry;
        (transform, variant % BAY_VARIANTS)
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
