//! The hero's model, standing on a flat picture.

use crate::view::animations::Animation;
use crate::view::models::hero::{self, Expression};
use crate::view::skins;
use crate::view::time_of_day::NOON;
use shared::app::Skin;
use shared::draw::Canvas;
use shared::scene::{Camera, DrawStyle, Renderer, Scene, Transform, Vec3};
use shared::sim::math::Vec2;

pub struct Figure {
    pub feet: Vec2,
    pub height: f32,
    pub yaw: f32,
    pub animation: Animation,
    /// Of the animation, which repeats each time that this has grown by 1.
    pub phase: f32,
}

impl Figure {
    /// `company` adds what stands round him, in tiles from his feet.
    pub fn draw(
        &self,
        renderer: &mut Renderer,
        canvas: &mut Canvas,
        skin: Option<&Skin>,
        company: &dyn Fn(&mut Scene),
    ) {
        let scale = self.height / hero::HEIGHT;
        let viewport = canvas.viewport();
        let camera = Camera::side_view(&viewport, Vec3::ZERO, self.feet, scale, (0.17, 0.0), 12.0);
        let mut light = NOON.light((-Vec3::ONE, 2.0 * Vec3::ONE));
        light.fog.a = 0.0;
        let face = match self.animation {
            Animation::Cheer => Expression::Delighted,
            _ => Expression::Calm,
        };
        let model = hero::model(skins::outfit(skin), face);
        let pose = self.animation.stance(self.phase).pose(0.0);
        let style = DrawStyle::SOLID.outline(crate::view::theme::OUTLINE);
        renderer.draw(canvas, camera, &light, |scene| {
            scene.supersampled(Vec3::Y * 0.9, 1.15, |scene| {
                scene.pose(&model, pose, Transform::IDENTITY.yaw(self.yaw), style);
            });
            company(scene);
        });
    }
}
