//! What it takes to draw the world in one frame.

use super::camera::CameraFrame;
use super::effects::RecentEvents;
use super::units::in_tiles;
use crate::rules::{Body, DorayakiDash, Event};
use shared::scene::Vec3;
use shared::sim::math::{Vec2, sin};

/// The sun is high, so what is this many tiles over the view can cast a shadow into it.
const SHADOW_REACH: f32 = 3.0;

pub struct DrawContext<'a> {
    pub game: &'a DorayakiDash,
    pub camera: &'a CameraFrame,
    pub recent: &'a RecentEvents,
    pub alpha: f32,
    /// In seconds since the view began, for what moves by itself.
    pub time: f32,
    pub reduced_motion: bool,
}

impl DrawContext<'_> {
    /// Whether something within `radius` of a position can be seen, or can cast a shadow into view.
    pub fn sees(&self, position: Vec3, radius: f32) -> bool {
        let visible = self.camera.visible;
        self.camera.is_visible(position.x, radius)
            && position.y + radius > visible.y - 1.0
            && position.y - radius < visible.bottom() + SHADOW_REACH
    }

    /// Whether a point of the rules is in the hero's part of the level.
    pub fn is_here(&self, point: Vec2) -> bool {
        self.game.level.room_at(point) == self.game.hero.room
    }

    pub fn position(&self, body: &Body) -> Vec3 {
        in_tiles(body.previous.lerp(body.position, self.alpha))
    }

    /// Where a body is in this frame, if it is in view.
    pub fn visible_position(&self, body: &Body) -> Option<Vec3> {
        let position = self.position(body);
        (self.sees(position, 1.0) && self.is_here(body.position)).then_some(position)
    }

    /// The ticks since an event, which are very many unless it is recent.
    pub fn since(&self, event: Event) -> f32 {
        self.recent.age_of(event) + self.alpha
    }

    /// The time, for a motion that is only ornament.
    pub fn idle_time(&self) -> f32 {
        if self.reduced_motion { 0.0 } else { self.time }
    }

    /// From -1 to 1, at `rate` radians a second.
    pub fn sway(&self, rate: f32) -> f32 {
        sin(self.idle_time() * rate)
    }
}
