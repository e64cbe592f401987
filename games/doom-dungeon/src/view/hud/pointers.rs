//! Arrows round the crosshair, to enemies and an exit that are out of view.

use crate::rules::dimensions::ROOM_HALF_SIZE;
use crate::rules::{DoomDungeon, RoomPhase};
use crate::view::camera::CameraFrame;
use crate::view::palette::{BAD, GOOD, THEME};
use crate::view::{art, strings};
use shared::draw::{Canvas, Color, SpriteParams, TextStyle};
use shared::sim::math::{Vec2, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

/// When this few are left, all are pointed out, so that nobody has to hunt for the last.
const STRAGGLERS: usize = 3;
const EXIT_SIGN: Vec3 = vec3(0.0, 5.2, -ROOM_HALF_SIZE as f32);

pub fn draw(game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
    let are_few = game.horde.list.len() <= STRAGGLERS;
    for enemy in game.horde.alive() {
        let matters = are_few || game.player.distance_to(enemy.body.position) < 7.0;
        if matters && !camera.is_visible(enemy.chest(game.tuning), 0.5) {
            draw_arrow(canvas, camera, enemy.body.position, BAD.with_alpha(0.85));
        }
    }
    if game.dungeon.phase == RoomPhase::Cleared && camera.eye.z > EXIT_SIGN.z + 7.0 {
        // From the entrance of a shop, the sign would lie over the price tags.
        let is_behind_shop = game.dungeon.room.is_shop() && camera.eye.z >= 0.0;
        match camera.project(EXIT_SIGN) {
            Some(_) if is_behind_shop => {}
            Some(position) => {
                let style = TextStyle::display(20.0).color(GOOD).outline(3.0, THEME.ink);
                canvas.text(strings::EXIT.get(), position, style);
            }
            None => draw_arrow(canvas, camera, EXIT_SIGN, GOOD),
        }
    }
}

fn draw_arrow(canvas: &mut Canvas, camera: &CameraFrame, target: Vec3, color: Color) {
    let area = canvas.viewport().area;
    let angle = camera.bearing(target);
    let offset = Vec2::from_angle(angle - FRAC_PI_2) * area.size().min_element() * 0.34;
    let params = SpriteParams::at(area.center() + offset)
        .scale(1.7)
        .rotate(angle)
        .tint(color);
    canvas.sprite(&art::POINTER, params);
}
