//! The camera, which follows the hero and never touches the rules. Lengths are in tiles.

use crate::rules::DorayakiDash;
use dorayaki_level::TILE;
use shared::app::Frame;
use shared::draw::{Rect, Viewport};
use shared::scene::{Camera, Vec3, vec3};
use shared::sim::math::{Vec2, vec2};
use shared::ui::ease::damp;

/// How far it looks down, and how much of each thing's right side it shows.
pub const TILT_DOWN: f32 = 0.25;
pub const TILT_SIDE: f32 = 0.17;
/// At x1 the viewport is at least this many tiles wide and high.
const MIN_VIEW_SIZE: Vec2 = vec2(19.0, 12.0);
const DEPTH: f32 = 40.0;
const WIDE_TITLE_ZOOM: f32 = 1.35;
const UPRIGHT_TITLE_ZOOM: f32 = 2.0;
const GOAL_ZOOM: f32 = 1.5;
/// The `dt` of the frame after a cut: long enough for all smoothing to settle.
const CUT_DT: f32 = 10.0;

#[derive(Default)]
pub struct CameraRig {
    /// `None` makes the next frame a cut.
    smoothed: Option<Smoothed>,
}

/// What eases from frame to frame.
#[derive(Clone, Copy)]
struct Smoothed {
    x: f32,
    /// How far ahead of the hero it looks.
    look_ahead: f32,
    /// How far it is above its resting height.
    rise: f32,
    zoom: f32,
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
}

/// The camera in one frame.
#[derive(Clone, Copy)]
pub struct CameraFrame {
    pub projection: Camera,
    /// What it shows of the plane of play, with `y` up.
    pub visible: Rect,
    /// The height of the ordinary ground.
    pub ground_y: f32,
}

impl CameraRig {
    pub fn cut(&mut self) {
        self.smoothed = None;
    }

    pub fn follow(
        &mut self,
        game: &DorayakiDash,
        target: CameraTarget,
        frame: &Frame,
        viewport: &Viewport,
        shake: Vec2,
    ) -> CameraFrame {
        let is_past_goal = game.flow.state.is_past_goal();
        let zoom = match (frame.demo, viewport.is_wide()) {
            (true, true) => WIDE_TITLE_ZOOM,
            (true, false) => UPRIGHT_TITLE_ZOOM,
            (false, _) if is_past_goal => target.zoom.max(GOAL_ZOOM),
            (false, _) => target.zoom,
        };
        let dt = if self.smoothed.is_some() {
            frame.dt
        } else {
            CUT_DT
        };
        let smoothed = self.smoothed.get_or_insert(Smoothed {
            x: target.feet.x,
            look_ahead: 0.0,
            rise: 0.0,
            zoom,
        });
        smoothed.zoom = damp(
            smoothed.zoom,
            zoom,
            if is_past_goal { 2.5 } else { 9.0 },
            dt,
        );

        let size = viewport.area.size();
        let scale = (size / MIN_VIEW_SIZE).min_element() * smoothed.zoom;
        let view_size = size / scale;
        let soil = soil_height(frame, viewport, scale);
        smoothed.follow_y(game, target, view_size.y, soil, dt);
        smoothed.follow_x(game, target, view_size.x, frame.demo, dt);

        let x = keep_in_bounds(smoothed.x, view_size.x, game);
        let focus = vec3(x, target.ground_y + smoothed.rise, 0.0);
        let anchor = vec2(size.x / 2.0, size.y - soil * scale) + shake;
        let tilt = (TILT_DOWN, TILT_SIDE);
        CameraFrame {
            projection: Camera::side_view(viewport, focus, anchor, scale, tilt, DEPTH),
            visible: Rect::new(
                x - view_size.x / 2.0,
                target.ground_y - soil + smoothed.rise,
                view_size.x,
                view_size.y * 1.04,
            ),
            ground_y: target.ground_y,
        }
    }
}

impl Smoothed {
    /// It rises only as far as it must to keep his head in view.
    fn follow_y(
        &mut self,
        game: &DorayakiDash,
        target: CameraTarget,
        view_height: f32,
        soil: f32,
        dt: f32,
    ) {
        let CameraTarget { feet, ground_y, .. } = target;
        let hero = &game.hero;
        let is_settled = hero.body.grounded || hero.is_flying();
        let max_feet_height = view_height * if is_settled { 0.76 } else { 0.82 }
            - hero.hitbox().y / TILE
            - f32::from(hero.is_flying());
        // Nothing above a room is worth rising for.
        let max_bottom =
            game.bounds().max.y / TILE - view_height * 0.96 + 2.0 * f32::from(hero.room.is_none());
        let bottom = (feet.y - max_feet_height).min(max_bottom);
        let needed = (bottom - ground_y + soil).max(0.0);
        let rate = if needed > self.rise { 7.0 } else { 4.5 };
        self.rise = damp(self.rise, needed, rate, dt).clamp(
            (needed - 0.1 * view_height).max(0.0),
            (feet.y - ground_y + soil - 1.0).max(needed),
        );
    }

    fn follow_x(
        &mut self,
        game: &DorayakiDash,
        target: CameraTarget,
        view_width: f32,
        is_demo: bool,
        dt: f32,
    ) {
        let body = game.hero.body;
        let speed = (body.position.x - body.previous.x).clamp(-2.0, 2.0);
        if speed.abs() > 0.3 {
            let look_ahead = speed * view_width * 0.1 * f32::from(!is_demo);
            self.look_ahead = damp(self.look_ahead, look_ahead, 1.6, dt);
        }
        let hero_x = target.feet.x;
        let x = if game.flow.state.is_past_goal() {
            let showing_door = hero_x.max(game.level.door.x / TILE - view_width * 0.25);
            damp(self.x, showing_door, 3.0, dt)
        } else {
            damp(self.x, hero_x + self.look_ahead, 10.0, dt)
        };
        self.x = x.clamp(hero_x - 0.3 * view_width, hero_x + 0.3 * view_width);
    }
}

/// How much soil shows under the ground's top. On an upright screen it fills the space under the
/// thumbs, which would otherwise go to empty sky.
fn soil_height(frame: &Frame, viewport: &Viewport, scale: f32) -> f32 {
    let height = viewport.area.h;
    let on_screen = match (viewport.is_wide(), frame.demo) {
        (false, true) => height - frame.showcase.bottom() + 0.9 * scale,
        (false, false) => height * 0.33,
        (true, _) if frame.controls.is_touch() || frame.covered.is_some() => height * 0.27,
        (true, _) => height * 0.185,
    };
    on_screen / scale
}

/// Keeps the ends of the ground just out of sight, or centres it if all of it fits.
fn keep_in_bounds(x: f32, view_width: f32, game: &DorayakiDash) -> f32 {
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
    /// Whether something within `radius` of `x` can be seen, or can cast a shadow into view.
    pub fn is_visible(&self, x: f32, radius: f32) -> bool {
        x + radius > self.visible.x - 0.5 && x - radius < self.visible.right() + 0.5
    }
}
