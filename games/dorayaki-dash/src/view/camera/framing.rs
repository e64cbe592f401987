//! What a camera is given, and what it gives back.

use crate::rules::DorayakiDash;
use dorayaki_level::TILE;
use shared::draw::{Rect, Viewport};
use shared::scene::{Camera, Vec3};
use shared::sim::math::{Vec2, vec2};

/// How far it looks down, and how much of each thing's right side it shows.
pub const TILT_DOWN: f32 = 0.25;
pub const TILT_SIDE: f32 = 0.17;
/// However high he flies and however odd the window, a tile keeps so many of the screen's units.
pub const SMALLEST_TILE: f32 = 9.5;
/// His head and what he wears on it.
const OVER_HIS_HITBOX: f32 = 0.7;
const DEPTH: f32 = 40.0;
/// The `dt` of the frame after a cut: long enough for all smoothing to settle.
pub const CUT_DT: f32 = 10.0;

/// The band of the screen, in its units, that no control and no part of the HUD covers.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayArea {
    pub top: f32,
    /// Where the ground lies while the camera is at rest.
    pub bottom: f32,
}

/// What the rig follows.
#[derive(Clone, Copy)]
pub struct CameraTarget {
    /// The hero's, interpolated for this frame.
    pub feet: Vec3,
    /// The height of the ordinary ground where he is.
    pub ground_y: f32,
    /// The player's choice.
    pub zoom: f32,
    pub play_area: PlayArea,
}

/// Where a rig points the camera.
#[derive(Clone, Copy)]
pub struct Shot {
    /// What lies halfway across the screen, and `focus_line` of its units down.
    pub focus: Vec2,
    pub focus_line: f32,
    pub scale: f32,
    pub visible: Rect,
}

/// The camera in one frame.
#[derive(Clone, Copy)]
pub struct CameraFrame {
    pub projection: Camera,
    /// What it shows of the plane of play, with `y` up.
    pub visible: Rect,
    /// The height of the ordinary ground.
    pub ground_y: f32,
    /// The height of a floor that it would frame as it does now.
    pub focus_y: f32,
    /// The screen's units to a tile.
    pub scale: f32,
}

impl CameraTarget {
    pub fn head_y(&self, game: &DorayakiDash) -> f32 {
        self.feet.y + game.hero.hitbox().y / TILE + OVER_HIS_HITBOX
    }
}

/// Keeps the ends of the ground just out of sight, or centres it if all of it fits.
pub fn keep_in_bounds(x: f32, view_width: f32, game: &DorayakiDash) -> f32 {
    let bounds = game.bounds();
    let left = bounds.min.x / TILE + 0.6 + view_width / 2.0;
    let right = bounds.max.x / TILE + f32::from(game.hero.room.is_none()) - 0.3 - view_width / 2.0;
    if left < right {
        x.clamp(left, right)
    } else {
        (left + right) / 2.0
    }
}

impl CameraFrame {
    pub fn new(shot: Shot, ground_y: f32, viewport: &Viewport, shake: Vec2) -> Self {
        let anchor = vec2(viewport.area.w / 2.0, shot.focus_line) + shake;
        let focus = shot.focus.extend(0.0);
        let tilt = (TILT_DOWN, TILT_SIDE);
        Self {
            projection: Camera::side_view(viewport, focus, anchor, shot.scale, tilt, DEPTH),
            visible: shot.visible,
            ground_y,
            focus_y: focus.y,
            scale: shot.scale,
        }
    }

    /// Where a body of the rules is on the screen. `feet` is in tiles and `hitbox` in pixels.
    pub fn bounds_of(&self, feet: Vec3, hitbox: Vec2) -> Rect {
        let size = hitbox / TILE * self.scale;
        let foot = self.projection.project(feet);
        Rect::new(foot.x - size.x / 2.0, foot.y - size.y, size.x, size.y)
    }

    /// Whether something within `radius` of `x` can be seen, or can cast a shadow into view.
    pub fn is_visible(&self, x: f32, radius: f32) -> bool {
        x + radius > self.visible.x - 0.5 && x - radius < self.visible.right() + 0.5
    }
}
