//! Adventure's camera, which keeps the ground in view however high he goes.

use super::framing::{CUT_DT, CameraTarget, PlayArea, SMALLEST_TILE, Shot, keep_in_bounds};
use crate::rules::DorayakiDash;
use dorayaki_level::TILE;
use shared::app::Frame;
use shared::draw::{Rect, Viewport};
use shared::sim::math::{Vec2, vec2};
use shared::ui::ease::damp;

/// At x1 the viewport is at least this many tiles wide, and this many high over the ground.
const MIN_VIEW_SIZE: Vec2 = vec2(19.0, 10.0);
/// A jump from the ground does not take his head this high.
const HIGH_JUMP: f32 = 7.5;
/// What a flier sees above him.
const FLIGHT_HEADROOM: f32 = 1.5;
/// How far a fast jump may take him over the top of the play area.
const MAX_OVERSHOOT: f32 = 0.6;
/// From his middle to the screen's left edge, at the wall where the level begins.
const EDGE_MARGIN: f32 = 0.9;
const WIDE_LOOK_AHEAD: f32 = 0.17;
const UPRIGHT_LOOK_AHEAD: f32 = 0.33;
const WIDE_TITLE_ZOOM: f32 = 1.35;
const UPRIGHT_TITLE_ZOOM: f32 = 2.0;
const GOAL_ZOOM: f32 = 1.5;

#[derive(Default)]
pub struct AdventureRig {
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

impl AdventureRig {
    pub fn follow(
        &mut self,
        game: &DorayakiDash,
        target: CameraTarget,
        frame: &Frame,
        viewport: &Viewport,
    ) -> Shot {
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

        let showing_him = target.feet.x - EDGE_MARGIN + view_size.x / 2.0;
        let x = keep_in_bounds(smoothed.x, view_size.x, game).min(showing_him);
        Shot {
            focus: vec2(x, target.ground_y + smoothed.rise),
            focus_line: play_area.bottom,
            visible: Rect::new(
                x - view_size.x / 2.0,
                target.ground_y - soil + smoothed.rise,
                view_size.x,
                view_size.y * 1.04,
            ),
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
