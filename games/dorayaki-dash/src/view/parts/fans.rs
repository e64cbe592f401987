//! Fans, and the streaks that show where their wind blows.

use crate::view::camera::{TILT_DOWN, TILT_SIDE};
use crate::view::draw_context::DrawContext;
use crate::view::models::parts::{self, AIR};
use dorayaki_level::{Direction, Fan, TILE};
use shared::draw::Color;
use shared::scene::{DrawStyle, Scene, Transform};
use shared::sim::math::{Vec2, atan2, progress};

/// A map may heap any number on one spot.
const MAX_IN_VIEW: usize = 12;
/// These are in tiles, and tiles a second.
const CULLING_MARGIN: f32 = 3.0;
const STREAK_SPACINGS: (f32, f32) = (3.5, 8.0);
const STREAK_LENGTH: f32 = 1.7;
const STREAK_SPEED: f32 = 8.0;
/// In radians, as the camera sees it.
const ROTOR_TURN: f32 = 0.75;
/// The wind is drawn just behind the hero.
const DEPTH: f32 = -0.2;

/// The row along a wind's upwind edge. Lengths are in tiles.
#[derive(Clone, Copy)]
struct Rotors {
    spacing: f32,
    radius: f32,
    /// Behind the wind.
    depth: f32,
    style: DrawStyle,
}

const FLOOR_ROTORS: Rotors = Rotors {
    spacing: 2.0,
    radius: 1.0,
    depth: -0.9,
    style: DrawStyle::BACKDROP,
};
/// His way may lead through these, so they must not look like a wall: they are few, small and hazy.
const SIDE_ROTORS: Rotors = Rotors {
    spacing: 3.5,
    radius: 0.62,
    depth: -1.3,
    style: DrawStyle::GHOST.tint(Color::from_hex(0xb4dcff)).fade(0.6),
};

/// A fan's wind as the fan sees it: it blows along `y`, from the middle of its upwind edge.
struct Duct {
    transform: Transform,
    size: Vec2,
    rotors: Rotors,
    /// How far its rotors are turned towards the camera, so that their blades show.
    rotor_turn: f32,
    /// Two corners of the part that is in view.
    seen_min: Vec2,
    seen_max: Vec2,
}

pub fn draw_fans(cx: &DrawContext, scene: &mut Scene) {
    let fans = cx.game.level.parts.fans.iter();
    for duct in fans.filter_map(|fan| duct(cx, fan)).take(MAX_IN_VIEW) {
        draw_rotors(cx, scene, &duct);
        draw_wind(cx, scene, &duct);
    }
}

/// `None` if it is out of view.
fn duct(cx: &DrawContext, fan: &Fan) -> Option<Duct> {
    let along = fan.direction.vector();
    let to_local = |offset: Vec2| Vec2::new(offset.perp_dot(along), offset.dot(along));
    let middle = (fan.area.min + fan.area.max) / 2.0;
    let size = to_local(fan.area.max - fan.area.min).abs() / TILE;
    let origin = middle / TILE - along * size.y / 2.0;
    let view = to_local(cx.camera.visible.center() - origin);
    let reach = to_local(cx.camera.visible.size()).abs() / 2.0 + CULLING_MARGIN;
    let seen_min = (view - reach).max(Vec2::new(-size.x / 2.0, 0.0));
    let seen_max = (view + reach).min(Vec2::new(size.x / 2.0, size.y));
    (seen_min.cmplt(seen_max).all() && cx.is_here(middle)).then(|| Duct {
        transform: Transform::at(origin.x, origin.y, DEPTH).roll(atan2(-along.x, along.y)),
        size,
        rotors: match fan.direction {
            Direction::Up => FLOOR_ROTORS,
            Direction::Left | Direction::Right => SIDE_ROTORS,
        },
        rotor_turn: ROTOR_TURN - along.dot(Vec2::new(TILT_SIDE, TILT_DOWN)),
        seen_min,
        seen_max,
    })
}

fn draw_rotors(cx: &DrawContext, scene: &mut Scene, duct: &Duct) {
    if duct.seen_min.y > 0.0 {
        return;
    }
    let Rotors {
        spacing,
        radius,
        depth,
        style,
    } = duct.rotors;
    let width = duct.size.x / (duct.size.x / spacing).round().max(1.0);
    let spin = cx.time * if cx.reduced_motion { 3.0 } else { 17.0 };
    for x in duct.lanes(width) {
        let rotor = duct
            .transform
            .translate(x, 0.55, depth)
            .pitch(duct.rotor_turn);
        let rotor = rotor.scale(radius.min(width / 2.0));
        scene.add(&parts::FAN_HOUSING, rotor, style);
        scene.add(&parts::FAN_BLADES, rotor.yaw(spin + x), style);
    }
}

fn draw_wind(cx: &DrawContext, scene: &mut Scene, duct: &Duct) {
    let air = DrawStyle::TRANSPARENT.tint(AIR);
    let Vec2 {
        x: width,
        y: length,
    } = duct.size;
    for (x, width, opacity) in [(0.0, width, 0.16), (-width, 0.06, 0.7), (width, 0.06, 0.7)] {
        let strip = duct.transform.translate(x / 2.0, length / 2.0, -0.02);
        scene.add(
            &parts::PANE,
            strip.stretch(width, length, 1.0),
            air.fade(opacity),
        );
    }
    let flown = cx.time * STREAK_SPEED * if cx.reduced_motion { 0.25 } else { 1.0 };
    // A wide wind has fewer, or they would fill the screen.
    let spacing = width.clamp(STREAK_SPACINGS.0, STREAK_SPACINGS.1);
    for x in duct.lanes(1.0) {
        // The golden ratio scatters the lanes evenly.
        let start = flown + x * 0.618 * spacing;
        let mut y = duct.seen_min.y + (start - duct.seen_min.y).rem_euclid(spacing);
        while y < duct.seen_max.y {
            let head = duct.transform.translate(x, y, 0.0);
            let opacity = progress(y, length, length - 0.6) * progress(y, 0.3, 1.0);
            let style = air.fade(opacity);
            scene.add(
                &parts::STREAK,
                head.stretch(1.5, y.min(STREAK_LENGTH), 1.0),
                style,
            );
            scene.add(
                &parts::CHEVRON,
                head.scale(0.34),
                DrawStyle::TRANSPARENT.fade(0.85 * opacity),
            );
            y += spacing;
        }
    }
}

impl Duct {
    /// The middles of the lanes of this width that are in view.
    fn lanes(&self, width: f32) -> impl Iterator<Item = f32> {
        let edge = -self.size.x / 2.0;
        let lane = |x: f32| ((x - edge) / width).round() as u32;
        let lanes = lane(self.seen_min.x)..lane(self.seen_max.x);
        lanes.map(move |lane| edge + (lane as f32 + 0.5) * width)
    }
}
