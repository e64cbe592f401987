//! Puts a frame's scene together: the camera, the light and all that they show.

use super::biomes::Setting;
use super::camera::CameraTarget;
use super::draw_context::DrawContext;
use super::time_of_day::TimeOfDay;
use super::{View, backdrop, controls, rift, skins, world};
use crate::rules::DorayakiDash;
use shared::app::Frame;
use shared::draw::Canvas;
use shared::sim::TICK_RATE;

impl View {
    pub(super) fn draw_world(&mut self, game: &DorayakiDash, frame: &Frame, canvas: &mut Canvas) {
        let viewport = canvas.viewport();
        let alpha = frame.alpha;
        let room = game.hero.room;
        let time = (self.ticks as f32 + alpha) / TICK_RATE as f32;
        let zoom_index = controls::zoom_index(frame.setting(&controls::ZOOM_STEP), &viewport);
        let target = CameraTarget {
            feet: self.hero.position(alpha),
            ground_y: self.terrain.ground_y(room),
            zoom: controls::ZOOMS[zoom_index].factor,
            play_area: self.hud.places.play_area,
        };
        let shake = self.effects.shake.offset(frame.reduced_motion);
        let camera = &self
            .camera_rig
            .follow(game, target, frame, &viewport, shake);
        self.camera = Some(*camera);
        let outfit = skins::outfit(frame.skin);
        let time_of_day = TimeOfDay::of(game);
        let setting = Setting::of(game);
        let light = setting.map_or_else(|| time_of_day.light_for(camera), |it| it.light(camera));
        let scenery_time = if frame.reduced_motion { 0.0 } else { time };
        let ghost = self
            .ghost
            .as_ref()
            .filter(|ghost| ghost.is_shown(game, frame));
        self.renderer
            .draw(canvas, camera.projection, &light, |scene| {
                self.hero.draw(scene, game, outfit, alpha, false);
                self.hero.draw_aura(scene, &game.hero, alpha);
                if let Some(ghost) = ghost {
                    ghost.animator.draw(scene, &ghost.game, outfit, alpha, true);
                }
                let cx = DrawContext {
                    game,
                    camera,
                    alpha,
                    time,
                    recent: &self.effects.recent,
                    reduced_motion: frame.reduced_motion,
                };
                world::draw(&cx, scene, &self.effects);
                self.effects.draw(scene, alpha);
                self.terrain.draw(scene, camera, room);
                rift::draw(scene, game, camera, alpha, scenery_time);
                match setting {
                    Some(setting) => setting.draw_backdrop(scene, camera, scenery_time),
                    None => backdrop::draw(scene, camera, time_of_day, room.is_some(), time),
                }
            });
        if !frame.demo {
            self.effects.draw_popups(canvas, camera, alpha);
        }
    }
}
