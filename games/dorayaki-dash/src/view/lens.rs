//! The camera, which follows the hero and never touches the rules.

use crate::rules::DorayakiDash;
use dorayaki_level::{Bounds, TILE};
use shared::app::Frame;
use shared::draw::{Rect, Screen};
use shared::scene::{Camera, Vec3, vec3};
use shared::sim::math::{Vec2, vec2};
use shared::ui::ease::chase;

/// How far it looks down, and how much of each thing's right side it shows.
pub const TILT: (f32, f32) = (0.25, 0.17);
/// At x1 the screen is at least this many tiles wide and high.
const LEAST_IN_VIEW: Vec2 = vec2(19.0, 12.0);
const DEPTH: f32 = 40.0;
const TITLE_ZOOM: f32 = 1.35;
const GOAL_ZOOM: f32 = 1.5;

#[derive(Default)]
pub struct Lens {
    /// `None` makes the next frame a cut.
    state: Option<State>,
}

#[derive(Clone, Copy)]
struct State {
    /// How far ahead of the hero it looks, and how far it has risen.
    lead: f32,
    rise: f32,
    zoom: f32,
    x: f32,
}

/// One frame's view.
#[derive(Clone, Copy)]
pub struct Shot {
    pub camera: Camera,
    /// What it shows of the plane of play, in tiles, with `y` up.
    pub seen: Rect,
    /// The height of the ordinary ground.
    pub ground: f32,
}

impl Lens {
    pub fn cut(&mut self) {
        self.state = None;
    }

    /// `hero` is where his feet are, and `ground` the height of the ordinary ground there.
    pub fn follow(
        &mut self,
        game: &DorayakiDash,
        (hero, ground): (Vec3, f32),
        zoom: f32,
        frame: &Frame,
        screen: &Screen,
        shake: Vec2,
    ) -> Shot {
        let (size, area, body) = (screen.area.size(), game.area(), game.hero.body);
        let Bounds { min, max } = Bounds {
            min: area.min / TILE,
            max: area.max / TILE,
        };
        let at_goal = game.scene.is_past_goal();
        let zoom = match () {
            () if frame.demo => {
                if screen.is_wide() {
                    TITLE_ZOOM
                } else {
                    2.0
                }
            }
            () if at_goal => zoom.max(GOAL_ZOOM),
            () => zoom,
        };
        let fresh = State {
            lead: 0.0,
            rise: 0.0,
            zoom,
            x: hero.x,
        };
        let (mut state, seconds) = self
            .state
            .map_or((fresh, 10.0), |state| (state, frame.elapsed));
        state.zoom = chase(state.zoom, zoom, if at_goal { 2.5 } else { 9.0 }, seconds);
        let scale = (size / LEAST_IN_VIEW).min_element() * state.zoom;
        let tiles = size / scale;

        // On an upright screen the soil fills the place under the thumbs, in place of empty sky.
        let soil = match () {
            () if frame.demo && !screen.is_wide() => size.y - frame.showcase.bottom() + 0.9 * scale,
            () if !screen.is_wide() => size.y * 0.33,
            () => {
                size.y
                    * if frame.controls.is_touch() || frame.covered.is_some() {
                        0.27
                    } else {
                        0.185
                    }
            }
        } / scale;
        let is_settled = body.grounded || game.hero.is_flying();
        let highest = tiles.y * if is_settled { 0.76 } else { 0.82 }
            - game.hero.extent(game.tuning).y / TILE
            - f32::from(game.hero.is_flying());
        // Nothing above a room is worth rising for.
        let needed = (hero.y - highest)
            .min(max.y - tiles.y * 0.96 + 2.0 * f32::from(game.hero.room.is_none()));
        let needed = (needed - ground + soil).max(0.0);
        state.rise = chase(
            state.rise,
            needed,
            if needed > state.rise { 7.0 } else { 4.5 },
            seconds,
        );
        state.rise = state.rise.clamp(
            (needed - 0.1 * tiles.y).max(0.0),
            (hero.y - ground + soil - 1.0).max(needed),
        );

        let speed = (body.at.x - body.was.x).clamp(-2.0, 2.0);
        if speed.abs() > 0.3 {
            state.lead = chase(
                state.lead,
                speed * tiles.x * 0.1 * f32::from(!frame.demo),
                1.6,
                seconds,
            );
        }
        let target = if at_goal {
            hero.x.max(game.level.door.x / TILE - tiles.x * 0.25)
        } else {
            hero.x + state.lead
        };
        state.x = chase(state.x, target, if at_goal { 3.0 } else { 10.0 }, seconds)
            .clamp(hero.x - 0.3 * tiles.x, hero.x + 0.3 * tiles.x);
        self.state = Some(state);

        // The slab's ends stay just out of sight, unless all of it fits.
        let (left, right) = (
            min.x + 0.6 + tiles.x / 2.0,
            max.x + f32::from(game.hero.room.is_none()) - 0.3 - tiles.x / 2.0,
        );
        let x = if left < right {
            state.x.clamp(left, right)
        } else {
            (left + right) / 2.0
        };
        let seen = Rect::new(
            x - tiles.x / 2.0,
            ground - soil + state.rise,
            tiles.x,
            tiles.y * 1.04,
        );
        let anchor = vec2(size.x / 2.0, size.y - soil * scale) + shake;
        Shot {
            camera: Camera::side_view(
                screen,
                vec3(x, ground + state.rise, 0.0),
                anchor,
                scale,
                TILT,
                DEPTH,
            ),
            seen,
            ground,
        }
    }
}

impl Shot {
    /// Whether something at `x`, reaching this far either way, can be seen or cast a shadow in view.
    pub fn shows(&self, x: f32, reach: f32) -> bool {
        x + reach > self.seen.x - 0.5 && x - reach < self.seen.right() + 0.5
    }
}
