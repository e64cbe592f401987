//! What each open exit of a descent leads to.

use crate::rules::dimensions::ROOM_HALF_SIZE;
use crate::rules::{DoomDungeon, RoomPhase, raised};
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
/// The HUD's top row ends about here.
const TOP_ROW: f32 = 82.0;
/// Pointers stay this near to straight ahead, clear of the notices under the crosshair.
const WIDEST_BEARING: f32 = 1.5;
/// The angle that keeps two pointers apart.
const POINTER_SPACING: f32 = 0.5;

pub fn draw(game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
    let dungeon = &game.dungeon;
    let wall = -ROOM_HALF_SIZE as f32;
    let opacity = progress(camera.eye.z, wall + 0.5, wall + 2.0);
    let is_shown = dungeon.phase == RoomPhase::Cleared && opacity > 0.0;
    let Some(rewards) = dungeon.exits.filter(|_| is_shown) else {
        return;
    };
    // Whole signs would lie over a shop's price tags, so until those are passed only the badges show.
    let is_behind_stall = dungeon.is_shop() && camera.eye.z > 0.0;
    let anchors = [0, 1].map(|exit| {
        let door = dungeon
            .terrain
            .on_ground(vec2(dungeon.plan.exits()[exit], wall));
        // From near by a sign comes down into its doorway, so that it stays in view.
        let height = lerp(1.9, 4.6, progress(door.distance(camera.eye), 5.0, 16.0));
        raised(door, if is_behind_stall { 9.0 } else { height })
    });
    let is_boss = dungeon.room.next().is_boss();
    let height = match is_behind_stall {
        true => BADGE_RADIUS,
        false => SIGN.y + 8.0 + BOSS_STRIP * f32::from(is_boss),
    };
    let places = spread_signs(
        anchors.map(|it| camera.project(it)),
        height,
        canvas.viewport().area,
    );
    let bearings = spread_pointers(anchors.map(|it| camera.bearing(it)));
    let scale = ease::out(progress(
        dungeon.phase_ticks as f32 + camera.alpha,
        0.0,
        14.0,
    ));
    for exit in 0..2 {
        let view = RewardView::of(rewards[exit]);
        canvas.faded(opacity, |canvas| match places[exit] {
            Some(center) if is_behind_stall => draw_badge(canvas, &view, center),
            Some(foot) => canvas.placed(foot, scale, |canvas| draw_sign(canvas, &view, is_boss)),
            None => draw_pointer(canvas, &view, bearings[exit]),
        });
    }
}

/// Keeps the feet of signs of that height apart, on the screen, and below the HUD's top row.
fn spread_signs(mut feet: [Option<Vec2>; 2], height: f32, area: Rect) -> [Option<Vec2>; 2] {
    let half = (SIGN.x + GAP) / 2.0;
    let within = |x: f32, margin: f32| x.max(area.x + margin).min(area.right() - margin);
    for foot in feet.iter_mut().flatten() {
        *foot = vec2(within(foot.x, half), foot.y.max(area.y + TOP_ROW + height));
    }
    if let [Some(left), Some(right)] = &mut feet
        && (right.x - left.x).abs() < 2.0 * half
    {
        let middle = within((left.x + right.x) / 2.0, 2.0 * half);
        (left.x, right.x) = (middle - half, middle + half);
    }
    feet
}

fn spread_pointers(bearings: [f32; 2]) -> [f32; 2] {
    let [first, second] = bearings.map(|it| it.clamp(-WIDEST_BEARING, WIDEST_BEARING));
    let overlap = (POINTER_SPACING - (second - first).abs()).max(0.0);
    let push = overlap / 2.0 * (bearings[1] - bearings[0]).signum();
    [first - push, second + push]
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
