//! The flight through the time tunnel.

use super::animations::Animation;
use super::models::hero::{self, Expression, HEIGHT, Outfit};
use super::models::{nature, particles};
use super::time_of_day::NOON;
use shared::draw::{Canvas, Color, mix};
use shared::scene::{Camera, DrawStyle, Material, Mesh, Renderer, Shape, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{Vec2, atan2, progress, sin};
use std::f32::consts::TAU;

const LENGTH: f32 = 36.0;
const RADIUS: f32 = 4.2;

static WALL: Mesh = Mesh::new(wall);

/// A funnel with a spiral on it, which seems to rush by as it turns.
fn wall(shape: &mut Shape) {
    let spiral = |position: Vec3, _| {
        let band = sin(3.0 * atan2(position.y, position.x) + position.z * 0.9);
        let color = mix(
            Color::from_hex(0x241a8c),
            Color::from_hex(0x2f8df5),
            progress(band, -0.6, 0.9),
        );
        mix(
            color,
            Color::from_hex(0xffe3fb),
            progress(position.z, -16.0, -LENGTH),
        )
    };
    shape.shaded(&spiral, |shape| {
        shape.surface(
            Material::unlit(0),
            Transform::IDENTITY,
            36,
            40,
            &|turn, along| {
                let radius = RADIUS * progress(along, 1.0, 0.85);
                (Vec2::from_angle(turn * TAU) * radius).extend(6.0 - along * (LENGTH + 6.0))
            },
        );
    });
}

/// `t` runs from 0 to 1.
pub fn draw(
    renderer: &mut Renderer,
    canvas: &mut Canvas,
    outfit: &'static Outfit,
    t: f32,
    reduced_motion: bool,
) {
    let viewport = canvas.viewport();
    let camera = Camera::perspective(
        &viewport,
        vec3(0.0, 0.0, 4.0),
        Vec3::NEG_Z,
        if viewport.is_wide() { 0.9 } else { 1.4 },
        (1.0, 50.0),
    );
    let rush = if reduced_motion { 0.2 * t } else { t };
    renderer.draw(
        canvas,
        camera,
        &NOON.light((Vec3::NEG_ONE, Vec3::ONE)),
        |scene| {
            let flying = Transform::at(0.5 * sin(t * 5.0), 0.2 * sin(t * 8.0), 0.6 - 2.0 * t)
                .roll(0.5 * sin(t * 6.0))
                .yaw(0.4 * sin(t * 4.0));
            scene.supersampled(flying.transform_point(Vec3::ZERO), 1.1, |scene| {
                scene.pose(
                    &hero::model(outfit, Expression::Delighted),
                    Animation::Fall.stance(t * 3.0).pose(0.0),
                    flying.translate(0.0, -HEIGHT / 2.0, 0.0),
                    DrawStyle::SOLID,
                );
            });
            let mut random = Random::new(2);
            for index in 0..40 {
                let depth = (random.between(0.0, 1.0) + rush * 0.9).fract();
                let transform = Transform::at(0.0, 0.0, 3.0 - (1.0 - depth) * 28.0)
                    .roll(index as f32 * 2.4 + rush * 2.0)
                    .translate(0.0, random.between(2.2, 3.2), 0.0);
                let transform = transform.scale(progress(depth, 0.0, 0.2));
                match index % 3 {
                    0 => scene.add(
                        &nature::CLOCK,
                        transform
                            .yaw(random.between(-0.7, 0.7))
                            .stretch(0.75, 0.55, 0.7),
                        DrawStyle::BACKDROP,
                    ),
                    _ => scene.add(
                        &particles::TWINKLE,
                        transform.scale(0.22),
                        DrawStyle::BACKDROP,
                    ),
                }
            }
            scene.add(
                &WALL,
                Transform::IDENTITY.roll(rush * 6.0),
                DrawStyle::BACKDROP,
            );
        },
    );
}
