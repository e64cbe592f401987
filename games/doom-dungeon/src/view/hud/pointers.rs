//! Arrows round the crosshair, to enemies, their shots and an exit that are out of view.

use crate::rules::dimensions::ROOM_HALF_SIZE;
use crate::rules::{DoomDungeon, EnemyState, RoomPhase};
use crate::view::camera::CameraFrame;
use crate::view::palette::{BAD, GOOD, THEME};
use crate::view::{art, strings};
use shared::draw::{Canvas, Color, SpriteParams, TextStyle};
use shared::sim::math::{Vec2, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

/// When this few are left, all are pointed out, so that nobody has to hunt for the last.
const STRAGGLERS: usize = 3;
/// In metres.
const NEAR: f32 = 7.0;
const SIZE: f32 = 1.4;
const URGENT_SIZE: f32 = 2.1;
const EXIT_SIGN: Vec3 = vec3(0.0, 5.2, -ROOM_HALF_SIZE as f32);

pub fn draw(game: &DoomDungeon, camera: &CameraFrame, canvas: &mut Canvas) {
    let are_few = game.horde.list.len() <= STRAGGLERS;
    for enemy in game.horde.alive() {
        let is_attacking = matches!(enemy.state, EnemyState::WindUp(_) | EnemyState::Lunge(_));
        let is_near = game.player.distance_to(enemy.body.position) < NEAR;
        let matters = are_few || is_near || is_attacking || enemy.is_boss();
        if matters && !camera.is_visible(enemy.chest(game.ruleset), 0.5) {
            let size = if is_attacking { URGENT_SIZE } else { SIZE };
            draw_arrow(canvas, camera, enemy.body.position, size, BAD);
        }
    }
    for hazard in &game.hazards.list {
        let to_player = game.player.chest() - hazard.position;
        let heading = hazard.velocity.normalize_or_zero();
        let will_hit = to_player.dot(heading) > 0.0 && to_player.cross(heading).length() < 1.5;
        if will_hit && !camera.is_visible(hazard.position, 0.2) {
            draw_arrow(canvas, camera, hazard.position, URGENT_SIZE, BAD);
        }
    }
    let has_one_exit = game.dungeon.phase == RoomPhase::Cleared && game.dungeon.exits.is_none();
    if has_one_exit && camera.eye.z > EXIT_SIGN.z + 7.0 {
        // From the entrance of a shop, the sign would lie over the price tags.
        let is_behind_shop = game.dungeon.is_shop() && camera.eye.z >= 0.0;
        match camera.project(EXIT_SIGN) {
            Some(_) if is_behind_shop => {}
            Some(position) => {
                let style = TextStyle::display(20.0).color(GOOD).outline(3.0, THEME.ink);
                canvas.text(strings::EXIT.get(), position, style);
            }
            None => draw_arrow(canvas, camera, EXIT_SIGN, SIZE, GOOD),
        }
    }
}

fn draw_arrow(canvas: &mut Canvas, camera: &CameraFrame, target: Vec3, size: f32, color: Color) {
    let area = canvas.viewport().area;
    let angle = camera.bearing(target);
    let offset = Vec2::from_angle(angle - FRAC_PI_2) * area.size().min_element() * 0.27;
    let params = SpriteParams::at(area.center() + offset).rotate(angle);
    // White round it, since red alone is dark to some eyes.
    canvas.sprite(&art::POINTER, params.scale(size));
    canvas.sprite(
        &art::POINTER,
        params.scale(size * 0.4).flash(1.0).tint(color),
    );
}
