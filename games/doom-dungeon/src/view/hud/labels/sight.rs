//! Where a label goes.

use crate::rules::DoomDungeon;
use crate::view::camera::CameraFrame;
use shared::sim::math::{Vec2, Vec3};

/// Where a point is in the viewport, unless terrain hides it.
pub fn project_unoccluded(game: &DoomDungeon, camera: &CameraFrame, point: Vec3) -> Option<Vec2> {
    camera
        .project(point)
        .filter(|_| game.dungeon.terrain.is_clear(camera.eye, point))
}
