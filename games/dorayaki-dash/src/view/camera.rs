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
/// At x1 the viewport is at least this many tiles wide, and this many high over the ground.
const MIN_VIEW_SIZE: Vec2 = vec2(19.0, 10.0);
/// However high he flies and however odd the window, a tile keeps so many of the screen's units.
const SMALLEST_TILE: f32 = 9.5;
/// His head and what he wears on it.
const OVER_HIS_HITBOX: f32 = 0.7;
/// A jump from the ground does not take his head this high.
const HIGH_JUMP: f32 = 7.5;
/// What a flier sees above him.
const FLIGHT_HEADROOM: f32 = 1.5;
/// How far a fast jump may take him over the top of the play area.
const MAX_OVERSHOOT: f32 = 0.6;
const WIDE_LOOK_AHEAD: f32 = 0.17;
const UPRIGHT_LOOK_AHEAD: f32 = 0.33;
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
    /// Which way it looks, from -1 for left to 1 for right.
    look_ahead: f32,
    /// How far it is above its resting height.
    rise: f32,
    zoom: f32,
    /// How much it must show over the ground, however far it is zoomed in.
    height: f32,
    wanted_height: f32,
    play_area: PlayArea,
}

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

/// The camera in one frame.
#[derive(Clone, Copy)]
pub struct CameraFrame {
    pub projection: Camera,
    /// What it shows of the plane of play, with `y` up.
    pub visible: Rect,
    /// The height of the ordinary ground.
    pub ground_y: f32,
    /// The screen's units to a tile.
    pub scale: f32,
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
            look_ahead: game.hero.facing,
            rise: 0.0,
            zoom,
            height: 0.0,
            wanted_height: 0.0,
            play_area: target.play_area,
        });
        smoothed.zoom = damp(
            smoothed.zoom,
            zoom,
            if is_past_goal { 2.5 } else { 9.0 },
            dt,
        );

        let play_area = PlayArea {
            top: damp(smoothed.play_area.top, target.play_area.top, 8.0, dt),
            bottom: damp(smoothed.play_area.bottom, target.play_area.bottom, 8.0, dt),
        };
        smoothed.play_area = play_area;
        smoothed.widen(game, target, dt);

        let size = viewport.area.size();
        let play_height = (play_area.bottom - play_area.top).max(1.0);
        let chosen = (vec2(size.x, play_area.bottom) / MIN_VIEW_SIZE).min_element() * smoothed.zoom;
        let widened = play_height / smoothed.height.max(1.0);
        // On the title the logo takes the sky, and the picture stays as large as it is.
        let scale = if frame.demo {
            chosen
        } else {
            chosen.min(widened)
        };
        let scale = scale.max(SMALLEST_TILE);
        let view_size = size / scale;
        let soil = (size.y - play_area.bottom) / scale;
        let reach = match (frame.demo, viewport.is_wide()) {
            (true, _) => 0.0,
            (false, true) => WIDE_LOOK_AHEAD,
            (false, false) => UPRIGHT_LOOK_AHEAD,
        };
        smoothed.follow_y(game, target, play_height / scale, dt);
        smoothed.follow_x(game, target.feet.x, view_size.x, reach, dt);

        let x = keep_in_bounds(smoothed.x, view_size.x, game);
        let focus = vec3(x, target.ground_y + smoothed.rise, 0.0);
        let anchor = vec2(size.x / 2.0, play_area.bottom) + shake;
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
            scale,
        }
    }
}

impl Smoothed {
    /// It widens until the hero and the ground are both in the play area. An ordinary jump is left
    /// to `follow_y`, since a zoom with every one would be sickening.
    fn widen(&mut self, game: &DorayakiDash, target: CameraTarget, dt: f32) {
        let hero = &game.hero;
        let height = target.head_y(game) - target.ground_y;
        if hero.is_flying() || hero.body.grounded || height > HIGH_JUMP.max(self.wanted_height) {
            let lead = if hero.is_flying() {
                FLIGHT_HEADROOM
            } else {
                0.0
            };
            self.wanted_height = height + lead;
        }
        let rate = if self.wanted_height > self.height {
            5.0
        } else {
            1.6
        };
        self.height = damp(self.height, self.wanted_height, rate, dt);
    }

    /// It rises only as far as it must to keep his head in the play area, which is `height` tiles high.
    fn follow_y(&mut self, game: &DorayakiDash, target: CameraTarget, height: f32, dt: f32) {
        let needed = (target.head_y(game) - target.ground_y - height).max(0.0);
        let rate = if needed > self.rise { 9.0 } else { 4.5 };
        let under_his_feet = (target.feet.y - target.ground_y).max(needed);
        let least = (needed - MAX_OVERSHOOT).max(0.0);
        self.rise = damp(self.rise, needed, rate, dt).clamp(least, under_his_feet);
    }

    /// `reach` is how far ahead of him it looks, as a share of the view's width.
    fn follow_x(&mut self, game: &DorayakiDash, hero_x: f32, view_width: f32, reach: f32, dt: f32) {
        let hero = &game.hero;
        let speed = hero.body.position.x - hero.body.previous.x;
        if speed.abs() > 0.3 {
            self.look_ahead = damp(self.look_ahead, speed.signum(), 1.8, dt);
        }
        let x = if game.flow.state.is_past_goal() {
            let showing_door = hero_x.max(game.level.door.x / TILE - view_width * 0.25);
            damp(self.x, showing_door, 3.0, dt)
        } else {
            damp(
                self.x,
                hero_x + self.look_ahead * reach * view_width,
                10.0,
                dt,
            )
        };
        self.x = x.clamp(hero_x - 0.35 * view_width, hero_x + 0.35 * view_width);
    }
}

impl CameraTarget {
    fn head_y(&self, game: &DorayakiDash) -> f32 {
        self.feet.y + game.hero.hitbox().y / TILE + OVER_HIS_HITBOX
    }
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
