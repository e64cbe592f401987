//! The ground of a plan: its tiles, its ledges and its stairs.

use super::blueprint::{is_wall, nearest_floor};
use super::floor;
use super::plan::FACADE;
use super::style::ActStyle;
use crate::rules::MAP_SIDE;
use crate::rules::dimensions::{TERRACE_HEIGHT, TILE};
use crate::rules::from_xz;
use crate::rules::terrain::{DIRECTIONS, FloorPlan, Ground};
use crate::view::models::primitives::{Primitives, SIDES, upward};
use shared::scene::{Material, Shape, Transform, vec3};
use shared::sim::Random;
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};

const SIZE: f32 = TILE as f32;
const STEPS_PER_TILE: u32 = 3;

pub fn build(shape: &mut Shape, style: &ActStyle, floor_plan: FloorPlan, seed: u32) {
    let mut random = Random::new(seed.into());
    let span = -1..=MAP_SIDE as i32;
    for tile in span
        .clone()
        .flat_map(|x| span.clone().map(move |z| ivec2(x, z)))
    {
        let Some(source) = nearest_floor(floor_plan, tile) else {
            continue;
        };
        let center = FloorPlan::center(tile);
        let height = floor_plan.height_on(source, center);
        let middle = Transform::at(center.x, height, center.y);
        if let Ground::Stairs { uphill } = floor_plan.ground(source) {
            let rise = floor_plan.height_on(source, center + uphill.as_vec2() * SIZE) - height;
            let transform = middle.facing(from_xz(uphill.as_vec2()));
            stairs(shape, style, transform, height, rise);
            continue;
        }
        shape.detail(|shape| pave(shape, style, floor_plan, tile, height, &mut random));
        if height > 0.0 {
            // It casts the terrace's shadow, and shows between the tiles.
            let under = upward(middle.translate(0.0, -0.06, 0.0));
            shape.rectangle(Material::matte(style.floor.seam), under, SIZE, SIZE);
        }
        for outward in DIRECTIONS {
            let edge = center + outward.as_vec2() * SIZE / 2.0;
            let beyond = nearest_floor(floor_plan, tile + outward);
            if beyond.is_some_and(|it| floor_plan.height_on(it, edge) < height - 0.1) {
                let transform =
                    Transform::at(edge.x, height, edge.y).facing(from_xz(outward.as_vec2()));
                ledge(shape, style, transform, height);
            }
        }
    }
}

fn pave(
    shape: &mut Shape,
    style: &ActStyle,
    floor_plan: FloorPlan,
    tile: IVec2,
    height: f32,
    random: &mut Random,
) {
    let ground = floor_plan.ground(tile);
    let is_even = |tile| floor_plan.ground(tile) == ground && !is_wall(floor_plan, tile);
    let corners = [(0, 1), (1, 1), (1, 0), (0, 0)].map(|offset| {
        let corner = tile + IVec2::from(offset);
        let around = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|back| corner - IVec2::from(back));
        let stray = style.floor.jitter * f32::from(around.into_iter().all(is_even));
        let point = (FloorPlan::center(corner) - SIZE / 2.0)
            .clamp(Vec2::splat(-FACADE - 0.2), Vec2::splat(FACADE + 0.2));
        from_xz(point).with_y(height) + floor::stray(corner.x, corner.y, stray)
    });
    // A border follows the outline, and each terrace swaps the colours, so that heights are told apart.
    let is_border = !DIRECTIONS.into_iter().all(|step| is_even(tile + step));
    let from_middle = FloorPlan::center(tile).abs().as_ivec2();
    let is_inlaid = from_middle.element_sum() % 12 == 2;
    let is_marked = match ground {
        Ground::Level(0) => is_wall(floor_plan, tile) || (is_inlaid && !is_border),
        Ground::Level(_) => !is_inlaid || is_border,
        Ground::Wall | Ground::Stairs { .. } => true,
    };
    let is_plain = is_border || floor_plan.feature(tile).is_some() || style.floor.has_false_traps;
    floor::tile(shape, &style.floor, corners, is_marked, !is_plain, random);
}

/// It hangs from the origin, and faces the drop.
fn ledge(shape: &mut Shape, style: &ActStyle, transform: Transform, height: f32) {
    let colors = &style.terrain;
    let face = transform.translate(0.0, -height / 2.0, -0.08);
    shape.rectangle(Material::matte(colors.body), face, SIZE, height);
    shape.detail(|shape| {
        let edge = Material::matte(colors.edge);
        let coping = transform.translate(0.0, -0.11, -0.16);
        shape.block(edge, coping, vec3(SIZE + 0.02, 0.28, 0.36));
        // From above, only this shows where the ground ends.
        let brink = upward(transform.translate(0.0, 0.045, -0.12));
        shape.rectangle(Material::matte(colors.top).glow(0.6), brink, SIZE, 0.2);
        for side in SIDES {
            let post = face.translate(side * (SIZE / 2.0 - 0.08), -0.1, 0.0);
            shape.block(edge, post, vec3(0.16, height - 0.2, 0.14));
        }
        (colors.trim)(
            shape,
            transform.translate(0.0, -0.5, -0.05),
            vec2(SIZE - 0.32, 0.26),
        );
        for level in 0..(height / TERRACE_HEIGHT).round() as u32 {
            let lamp = transform.translate(0.0, -0.95 - 1.1 * level as f32, -0.05);
            shape.rectangle(Material::unlit(colors.glow), lamp, 0.7, 0.09);
        }
    });
}

/// One tile of them, which faces uphill from the middle of its slope.
fn stairs(shape: &mut Shape, style: &ActStyle, transform: Transform, height: f32, rise: f32) {
    let tread = SIZE / STEPS_PER_TILE as f32;
    for step in 0..STEPS_PER_TILE {
        let along = (step as f32 + 0.5) / STEPS_PER_TILE as f32 - 0.5;
        let top = transform.translate(0.0, along * rise, along * SIZE);
        let depth = height + along * rise;
        let body = top.translate(0.0, -depth / 2.0 - 0.03, 0.0);
        shape.block(
            Material::matte(style.terrain.edge),
            body,
            vec3(SIZE, depth, tread),
        );
        shape.detail(|shape| {
            shape.rectangle(Material::matte(style.floor.color), upward(top), SIZE, tread);
            let nosing = top.translate(0.0, -0.02, 0.04 - tread / 2.0);
            shape.block(
                Material::matte(style.terrain.top).glow(0.2),
                nosing,
                vec3(SIZE + 0.02, 0.08, 0.14),
            );
        });
    }
}
