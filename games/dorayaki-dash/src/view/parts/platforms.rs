//! Moving platforms with their tracks, and the ferry.

use crate::rules::Platform;
use crate::view::draw_context::DrawContext;
use crate::view::models::{items, particles, parts};
use crate::view::units::in_tiles;
use dorayaki_level::{TILE, Track};
use shared::draw::Color;
use shared::scene::{DrawStyle, Scene, Transform, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, PI};

const JET: Color = Color::from_hex(0x8ff0ff);
/// Between two dots of a track, in tiles.
const DOT_SPACING: f32 = 0.6;
/// From a platform's top to its track.
const TRACK_OFFSET: Vec3 = vec3(0.0, -0.4, -0.3);

pub fn draw_platform(cx: &DrawContext, scene: &mut Scene, platform: &Platform, track: &Track) {
    if !cx.is_here(track.from) {
        return;
    }
    draw_track(cx, scene, track);
    let position = in_tiles(platform.previous.lerp(platform.position, cx.alpha));
    let width = platform.width / TILE;
    if !cx.sees(position, width) {
        return;
    }
    let top = Transform::from_position(position);
    if platform.is_ferry {
        let deck = top.stretch(width / parts::FERRY_WIDTH, 1.0, 1.0);
        return draw_ferry(cx, scene, platform, deck);
    }
    let deck = top.stretch(width / parts::PLATFORM_WIDTH, 1.0, 1.0);
    scene.add(&parts::PLATFORM, deck, DrawStyle::SOLID);
    for x in [-0.85, 0.85] {
        let rotor = deck
            .translate(x, -0.45, 0.2)
            .roll(PI)
            .yaw(cx.idle_time() * 24.0);
        scene.add(&items::COPTER, rotor, DrawStyle::BACKDROP);
    }
}

fn draw_ferry(cx: &DrawContext, scene: &mut Scene, ferry: &Platform, deck: Transform) {
    scene.add(&parts::FERRY, deck, DrawStyle::SOLID);
    // Its clock runs only while it moves, and backwards on the way back.
    let journey = (ferry.position.x + ferry.position.y) / TILE;
    for (rate, length) in [(3.0, 1.0), (0.25, 0.7)] {
        let hand = deck.translate(0.0, -0.45, 0.86).roll(-rate * journey);
        scene.add(&parts::CLOCK_HAND, hand.scale(length), DrawStyle::BACKDROP);
    }
    let glow = DrawStyle::GLOW.tint(JET);
    let lamp = deck.translate(-1.54, 2.0, -0.7).scale(0.9);
    scene.add(&particles::HALO, lamp, DrawStyle::GLOW.fade(0.5));
    let cushion = deck.translate(0.0, -0.6, 0.0).stretch(3.0, 0.8, 1.0);
    scene.add(
        &particles::HALO,
        cushion,
        glow.fade(0.7 + 0.2 * cx.sway(4.0)),
    );
    if ferry.position != ferry.previous {
        let heading = (ferry.position.x - ferry.previous.x).signum();
        let jet = deck
            .translate(-2.05 * heading, -0.42, 0.72)
            .roll(-heading * FRAC_PI_2);
        let jet = jet.stretch(4.0, 1.8 + 0.3 * cx.sway(40.0), 1.0);
        scene.add(&parts::STREAK, jet, glow);
    }
}

/// Only the dots that are near the view, since a track may be as long as the level.
fn draw_track(cx: &DrawContext, scene: &mut Scene, track: &Track) {
    let from = in_tiles(track.from) + TRACK_OFFSET;
    let path = in_tiles(track.to - track.from);
    let last = (path.length() / DOT_SPACING).round().max(1.0) as i32;
    let step = path / last as f32;
    let visible = cx.camera.visible;
    let nearest = (visible.center().extend(0.0) - from).dot(step) / step.length_squared();
    let reach = visible.size().length() / DOT_SPACING / 2.0 + 2.0;
    for dot in ((nearest - reach) as i32).max(0)..=((nearest + reach) as i32).min(last) {
        let position = from + step * dot as f32;
        if cx.sees(position, 0.0) {
            let size = if dot % last == 0 { 0.16 } else { 0.065 };
            let at = Transform::from_position(position).scale(size);
            scene.add(
                &particles::DISC,
                at,
                DrawStyle::TRANSPARENT.tint(parts::AIR).fade(0.7),
            );
        }
    }
}
