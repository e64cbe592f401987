//! What follows an event for a moment in Journey: a gadget in flight, or a widening ring.

use super::draw_context::DrawContext;
use super::models::hero::HEIGHT;
use super::models::particles;
use super::specs::ItemView;
use super::theme::{GOLD, THEME};
use super::units::in_tiles;
use crate::rules::{Event, Item};
use dorayaki_level::{EnemyKind, cell_center};
use shared::draw::{Color, WHITE};
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{lerp, progress, sin};
use shared::ui::ease;
use std::f32::consts::PI;

const FLIGHT_TICKS: f32 = 24.0;
const RING_TICKS: f32 = 16.0;

pub fn draw_flourishes(cx: &DrawContext, scene: &mut Scene) {
    let hero = &cx.game.hero;
    let height = HEIGHT * hero.size_spec().scale;
    let feet = cx.position(&hero.body);
    let belly = feet + Vec3::new(0.15 * hero.facing, 0.27 * height, 0.0);
    let head = feet + Vec3::Y * height;
    for (event, age) in cx.recent.iter() {
        let age = age + cx.alpha;
        let (at, radius, color) = match event {
            Event::Took { item, at } => {
                let block = in_tiles(at) + Vec3::Y * 0.5;
                draw_flight(scene, item, [block, head], 0.0, age);
                (block, 1.3, ItemView::of(item).color)
            }
            Event::Pocketed(item) => {
                draw_flight(scene, item, [head, belly], 1.2 * hero.facing, age);
                // The ring waits for the gadget to arrive.
                draw_ring(scene, belly, 0.8, WHITE, age - FLIGHT_TICKS + 4.0);
                continue;
            }
            Event::Unpocketed(item) => {
                draw_flight(scene, item, [belly, head], -1.2 * hero.facing, age);
                (belly, 1.0, ItemView::of(item).color)
            }
            Event::Golden { at, .. } => (in_tiles(at), 3.0, GOLD),
            Event::Switched(cell) => (in_tiles(cell_center(cell)), 2.0, WHITE),
            Event::Deflected { at } => (in_tiles(at) + Vec3::Y * 0.6, 0.9, WHITE),
            Event::Defeated { enemy, .. } if enemy.kind == EnemyKind::BalloonMouse => {
                (in_tiles(enemy.position) + Vec3::Y * 1.2, 1.1, WHITE)
            }
            _ => continue,
        };
        draw_ring(scene, at, radius, color, age);
    }
}

/// A gadget that swells, arcs from one place to another, `swerve` tiles aside, and shrinks away.
fn draw_flight(scene: &mut Scene, item: Item, [from, to]: [Vec3; 2], swerve: f32, age: f32) {
    let t = progress(age, 0.0, FLIGHT_TICKS);
    let arc = sin(t * PI);
    let size = lerp(0.7, 1.3, arc) * progress(t, 1.0, 0.8);
    let at = Transform::from_position(from.lerp(to, t * t))
        .translate(swerve * arc + 0.17, 1.1 * arc + 0.25, 1.0)
        .roll(-swerve * (t - 0.5));
    scene.add(
        ItemView::of(item).pickup_mesh,
        at.scale(size),
        DrawStyle::BACKDROP.flash(0.16),
    );
    // A dark back, so that a pale gadget shows against the sky.
    let back = at.scale(size * 0.6).translate(-0.08, -0.1, -0.5);
    scene.add(
        &particles::DISC,
        back,
        DrawStyle::TRANSPARENT.tint(THEME.ink).fade(0.55),
    );
}

fn draw_ring(scene: &mut Scene, at: Vec3, radius: f32, color: Color, age: f32) {
    let t = progress(age, 0.0, RING_TICKS);
    let ring = Transform::from_position(at).translate(0.1, 0.15, 0.6);
    let style = DrawStyle::TRANSPARENT.tint(color).fade(1.0 - t);
    scene.add(&particles::RING, ring.scale(radius * ease::out(t)), style);
}
