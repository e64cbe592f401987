//! The golden dorayaki.

use crate::rules::Event;
use crate::view::draw_context::DrawContext;
use crate::view::models::{particles, parts};
use crate::view::theme::{GOLD, THEME};
use crate::view::units::in_tiles;
use shared::draw::Color;
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{progress, sin};
use shared::ui::ease;

const AMBER: Color = Color::from_hex(0xa34a00);
const FADED: Color = Color::from_hex(0xf09a1a);
/// One that he has taken is shown off for this long.
const SHOW_TICKS: f32 = 60.0;

pub fn draw_goldens(cx: &DrawContext, scene: &mut Scene) {
    let Some(journey) = &cx.game.journey else {
        return;
    };
    let goldens = cx.game.level.parts.goldens.iter().zip(journey.goldens);
    for (index, (&at, is_taken)) in goldens.enumerate() {
        let position = in_tiles(at);
        if !cx.sees(position, 3.0) || !cx.is_here(at) {
            continue;
        }
        let mut shown = 0.0;
        if is_taken {
            let outline = Transform::from_position(position).stretch(0.6, 0.42, 1.0);
            let style = DrawStyle::TRANSPARENT.tint(FADED);
            scene.add(&parts::DASHED_RING, outline, style);
            scene.add(&parts::PANE, outline.stretch(1.4, 0.1, 1.0), style);
            shown = progress(cx.since(Event::Golden { index, at }), 0.0, SHOW_TICKS);
        }
        if shown < 1.0 {
            draw_golden(cx, scene, position, shown);
        }
    }
}

/// `shown` runs from 0 to 1 as it rises, spins and vanishes.
fn draw_golden(cx: &DrawContext, scene: &mut Scene, position: Vec3, shown: f32) {
    let risen = ease::out(shown);
    let at = Transform::from_position(position)
        .translate(0.0, 0.08 * cx.sway(2.5) + 1.8 * risen, risen)
        .scale((1.0 + 0.5 * risen) * progress(shown, 1.0, 0.85));
    let time = cx.idle_time();
    let bun = at
        .roll(0.2 * cx.sway(1.7))
        .yaw(risen * 12.6)
        .pitch(0.45)
        .yaw(time * 1.5);
    scene.add(
        &parts::GOLDEN,
        bun.scale(1.1),
        DrawStyle::FIGURE.outline(AMBER),
    );
    scene.point_light(position + Vec3::Z * 1.5, 4.0, GOLD.with_alpha(0.4));
    // A shade sets the rays off from a bright sky.
    let behind = at.translate(-0.08, -0.12, -0.7);
    let shade = DrawStyle::TRANSPARENT.tint(THEME.ink).fade(0.7);
    scene.add(
        &particles::HALO,
        behind.translate(0.0, 0.0, -0.1).scale(2.0),
        shade,
    );
    scene.add(
        &parts::RAYS,
        behind.roll(time * 0.6).scale(1.8),
        DrawStyle::GLOW.tint(GOLD),
    );
    for twinkle in 0..4 {
        let turn = time * 0.9 + twinkle as f32 * 1.57;
        let place = at.roll(turn).translate(0.9, 0.0, 0.4).roll(-turn);
        let size = 0.13 + 0.1 * sin(turn * 5.0);
        scene.add(&particles::TWINKLE, place.scale(size), DrawStyle::BACKDROP);
    }
}
