//! What each open exit of a descent leads to.

use crate::rules::dimensions::ROOM_HALF_SIZE;
use crate::rules::{DoomDungeon, RoomPhase, raised, wrap_angle};
use crate::view::art;
use crate::view::camera::CameraFrame;
use crate::view::content::RewardView;
use crate::view::palette::THEME;
use shared::draw::{Canvas, Rect, SpriteParams, TextStyle, WHITE, centered};
use shared::sim::math::{Vec2, lerp, progress, vec2};
use shared::ui::{Text, ease};
use std::f32::consts::FRAC_PI_2;

const BOSS_NEXT: Text = Text::new("Boss next", "首领在前");
const SIGN: Vec2 = vec2(108.0, 88.0);
const BOSS_STRIP: f32 = 24.0;
const GAP: f32 = 8.0;
const BADGE_RADIUS: f32 = 19.0;

pub fn draw(game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
    let dungeon = &game.dungeon;
    let wall = -ROOM_HALF_SIZE as f32;
    let Some(rewards) = dungeon
        .exits
        .filter(|_| dungeon.phase == RoomPhase::Cleared)
    else {
        return;
    };
    let doors = [0, 1].map(|exit| {
        dungeon
            .terrain
            .on_ground(vec2(dungeon.plan.exits()[exit], wall))
    });
    // From near by a sign comes down into its doorway, so that it stays in view.
    let anchors = doors.map(|door| {
        raised(
            door,
            lerp(1.9, 4.6, progress(door.distance(camera.eye), 5.0, 16.0)),
        )
    });
    let mut feet = anchors.map(|anchor| camera.project(anchor));
    let area = canvas.viewport().area;
    let reach = area.w / 2.0 - SIGN.x / 2.0 - GAP;
    let within = |x: f32, reach: f32| x.clamp(area.center().x - reach, area.center().x + reach);
    if let [Some(left), Some(right)] = &mut feet
        && (right.x - left.x).abs() < SIGN.x + GAP
    {
        let half = (SIGN.x + GAP) / 2.0;
        let middle = within((left.x + right.x) / 2.0, reach - half);
        (left.x, right.x) = (middle - half, middle + half);
    }
    let mut bearings = anchors.map(|anchor| camera.bearing(anchor));
    let apart = wrap_angle(bearings[1] - bearings[0]);
    let spread = (0.5 - apart.abs()).max(0.0) / 2.0 * apart.signum();
    bearings = [bearings[0] - spread, bearings[1] + spread];
    // In a shop they wait until the player is past the price tags, over which they would lie.
    let past_shop = if dungeon.is_shop() {
        progress(camera.eye.z, 1.0, -1.0)
    } else {
        1.0
    };
    let opacity = past_shop * progress(camera.eye.z, wall + 0.5, wall + 2.0);
    let scale = ease::out(progress(
        dungeon.phase_ticks as f32 + camera.alpha,
        0.0,
        14.0,
    ));
    for exit in (0..2).filter(|_| opacity > 0.0) {
        let view = RewardView::of(rewards[exit]);
        canvas.faded(opacity, |canvas| match feet[exit] {
            Some(foot) => {
                let top = area.y + SIGN.y + BOSS_STRIP + GAP;
                let foot = vec2(within(foot.x, reach), foot.y.max(top));
                let is_boss = dungeon.room.next().is_boss();
                canvas.placed(foot, scale, |canvas| draw_sign(canvas, &view, is_boss));
            }
            None => draw_pointer(canvas, &view, bearings[exit]),
        });
    }
}

/// It stands on the origin.
fn draw_sign(canvas: &mut Canvas, view: &RewardView, is_boss: bool) {
    let plate = Rect::new(-SIGN.x / 2.0, -SIGN.y, SIGN.x, SIGN.y - BADGE_RADIUS);
    let plate = plate.offset(Vec2::Y * (BADGE_RADIUS - 8.0));
    let tip = SpriteParams::at(Vec2::Y * -6.0).rotate(2.0 * FRAC_PI_2);
    canvas.sprite(&art::POINTER, tip.tint(view.color));
    canvas.round_rect(plate, 12.0, THEME.ink.with_alpha(0.88));
    canvas.round_outline(plate, 12.0, 2.0, view.color);
    draw_badge(canvas, view, Vec2::Y * plate.y);
    let width = SIGN.x - 12.0;
    let name = TextStyle::display(19.0).color(WHITE).fit(width);
    canvas.text(view.name.get(), Vec2::Y * (plate.y + 34.0), name);
    let note = TextStyle::body(13.0).color(view.color).fit(width);
    canvas.text(view.note.get(), Vec2::Y * (plate.y + 54.0), note);
    if is_boss {
        let center = Vec2::Y * (plate.y - BADGE_RADIUS - BOSS_STRIP / 2.0 - 2.0);
        let strip = centered(center, vec2(SIGN.x, BOSS_STRIP));
        canvas.round_rect(strip, BOSS_STRIP / 2.0, THEME.ink.with_alpha(0.88));
        let skull = SpriteParams::at(center.with_x(strip.x + 15.0));
        canvas.sprite(&art::SKULL, skull.scale(0.8));
        let style = TextStyle::display(14.0).color(WHITE).fit(SIGN.x - 36.0);
        canvas.text(BOSS_NEXT.get(), center + Vec2::X * 10.0, style);
    }
}

fn draw_badge(canvas: &mut Canvas, view: &RewardView, center: Vec2) {
    canvas.disc(center, BADGE_RADIUS + 2.0, view.color);
    canvas.disc(center, BADGE_RADIUS, THEME.ink);
    let scale = 1.75 * BADGE_RADIUS / view.icon.size().max_element();
    canvas.sprite(view.icon, SpriteParams::at(center).scale(scale));
}

fn draw_pointer(canvas: &mut Canvas, view: &RewardView, bearing: f32) {
    let area = canvas.viewport().area;
    let outward = Vec2::from_angle(bearing - FRAC_PI_2);
    let center = area.center() + outward * area.size().min_element() * 0.27;
    let arrow = SpriteParams::at(center + outward * (BADGE_RADIUS + 9.0));
    canvas.sprite(
        &art::POINTER,
        arrow.rotate(bearing).scale(1.2).tint(view.color),
    );
    draw_badge(canvas, view, center);
}
