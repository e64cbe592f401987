//! The terrain's pieces, in an act's colours.

use super::style::TerrainColors;
use crate::rules::dimensions::{
    BRIDGE_CLEARANCE, BRIDGE_HEIGHT, ENERGY_PLATFORM_HEIGHT, LOW_WALL_HEIGHT, LOW_WALL_WIDTH,
    PIER_WIDTH, PLATFORM_HEIGHT,
};
use crate::rules::terrain::FloorPlan;
use crate::rules::{Layout, Piece, PieceKind, from_xz};
use crate::view::models::primitives::{OCTAGON, Primitives, SIDES, SQUARE, upward};
use shared::scene::{EdgeLoop, Material, Shape, Transform, vec3};
use shared::sim::math::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI};

struct Materials {
    body: Material,
    top: Material,
    edge: Material,
    glow: Material,
    trim: fn(&mut Shape, Transform, Vec2),
}

pub fn build(
    shape: &mut Shape,
    colors: &TerrainColors,
    layout: &Layout,
    floor_plan: Option<FloorPlan>,
) {
    let materials = Materials {
        body: Material::matte(colors.body),
        top: Material::matte(colors.top),
        edge: Material::matte(colors.edge),
        glow: Material::unlit(colors.glow),
        trim: colors.trim,
    };
    for piece @ &Piece { kind, size, .. } in &layout.pieces {
        let base = floor_plan.map_or(0.0, |it| it.height(piece.center()));
        // Each is built with its length along `x`.
        let transform = Transform::from_position(from_xz(piece.center()).with_y(base))
            .yaw(if size.x < size.y { FRAC_PI_2 } else { 0.0 });
        let half = [size.max_element(), size.min_element()].map(|side| side as f32 / 2.0);
        match kind {
            PieceKind::LowPlatform => platform(shape, &materials, transform, half, PLATFORM_HEIGHT),
            PieceKind::JumpPlatform => jump_platform(shape, &materials, transform, half),
            PieceKind::EnergyPlatform => energy_platform(shape, &materials, transform, half),
            PieceKind::LowWall => low_wall(shape, &materials, transform, half[0]),
            PieceKind::Bridge => bridge(shape, &materials, transform, half),
        }
    }
}

fn platform(
    shape: &mut Shape,
    materials: &Materials,
    transform: Transform,
    [x, z]: [f32; 2],
    height: f32,
) {
    let edge_loop = |y: f32, inset: f32| EdgeLoop::at(y).radii(x - inset, z - inset);
    shape.sleeve(
        materials.body,
        transform,
        SQUARE,
        &[edge_loop(0.0, 0.0), edge_loop(height - 0.24, 0.12)],
    );
    shape.loft(
        materials.edge,
        transform,
        SQUARE,
        &[
            edge_loop(height - 0.24, 0.0),
            edge_loop(height - 0.08, 0.0),
            edge_loop(height - 0.02, 0.07),
        ],
    );
    shape.detail(|shape| {
        for (right, near) in SIDES
            .into_iter()
            .flat_map(|right| SIDES.map(|near| (right, near)))
        {
            shape.rectangle(
                materials.top,
                upward(transform.translate(
                    right * (x - 0.2) / 2.0,
                    height,
                    near * (z - 0.2) / 2.0,
                )),
                x - 0.27,
                z - 0.27,
            );
            shape.block(
                materials.glow,
                transform.translate(right * (x - 0.1), height - 0.32, near * (z - 0.1)),
                vec3(0.2, 0.1, 0.2),
            );
        }
    });
}

fn jump_platform(shape: &mut Shape, materials: &Materials, transform: Transform, half: [f32; 2]) {
    platform(shape, materials, transform, half, PLATFORM_HEIGHT);
    for (turn, side) in (0..4).flat_map(|turn| SIDES.map(|side| (turn, side))) {
        let chevron = transform
            .yaw(turn as f32 * FRAC_PI_2)
            .translate(side * 0.13, 0.19, half[0])
            .roll(-side * 0.65);
        shape.detail(|shape| shape.rectangle(materials.glow, chevron, 0.36, 0.08));
    }
}

fn energy_platform(shape: &mut Shape, materials: &Materials, transform: Transform, half: [f32; 2]) {
    platform(shape, materials, transform, half, ENERGY_PLATFORM_HEIGHT);
    shape.detail(|shape| {
        for (lift, radius, material) in [
            (0.015, 1.5, materials.glow),
            (0.03, 1.3, materials.body),
            (0.045, 0.5, materials.glow),
        ] {
            shape.disc(
                material,
                upward(transform.translate(0.0, ENERGY_PLATFORM_HEIGHT + lift, 0.0)),
                OCTAGON,
                radius,
            );
        }
        for (turn, cell) in (0..4).flat_map(|turn| (-2..=2).map(move |cell| (turn, cell))) {
            shape.rectangle(
                materials.glow,
                transform
                    .yaw(turn as f32 * FRAC_PI_2)
                    .translate(cell as f32 * 0.66, 0.5, half[0]),
                0.36,
                0.56,
            );
        }
    });
}

/// Its top is a ridge, since nobody can stand there.
fn low_wall(shape: &mut Shape, materials: &Materials, transform: Transform, length: f32) {
    let width = LOW_WALL_WIDTH / 2.0;
    let top = LOW_WALL_HEIGHT;
    let profile = [
        (0.0, 0.1),
        (0.25, 0.1),
        (0.5, -0.04),
        (top - 0.16, -0.06),
        (top, -width),
    ];
    shape.sleeve(
        materials.top,
        transform,
        SQUARE,
        &profile.map(|(y, flare)| EdgeLoop::at(y).radii(length - 0.1, width + flare)),
    );
    for side in SIDES {
        shape.loft(
            materials.edge,
            transform.translate(side * (length - 0.15), 0.0, 0.0),
            SQUARE,
            &[
                EdgeLoop::at(0.0).radii(0.17, 0.44),
                EdgeLoop::at(top).radii(0.15, 0.28),
            ],
        );
        shape.detail(|shape| {
            (materials.trim)(
                shape,
                transform
                    .yaw(FRAC_PI_2 * (side + 1.0))
                    .translate(0.0, 0.88, width),
                vec2(2.0 * length - 0.6, 0.3),
            )
        });
    }
}

fn bridge(shape: &mut Shape, materials: &Materials, transform: Transform, [x, z]: [f32; 2]) {
    let low = BRIDGE_CLEARANCE;
    let top = BRIDGE_HEIGHT;
    shape.block(
        materials.body,
        transform.translate(0.0, (low + top - 0.3) / 2.0, 0.0),
        vec3(2.0 * x - 0.2, top - 0.3 - low, 2.0 * z - 0.2),
    );
    shape.block(
        materials.edge,
        transform.translate(0.0, top - 0.3, 0.0),
        vec3(2.0 * x - 0.1, 0.24, 2.0 * z + 0.1),
    );
    for side in SIDES {
        let pier = transform.translate(side * (x - PIER_WIDTH / 2.0), 0.0, 0.0);
        shape.loft(
            materials.top,
            pier,
            SQUARE,
            &[
                EdgeLoop::at(0.0).radii(0.3, z),
                EdgeLoop::at(top - 0.1).radii(0.3, z),
                EdgeLoop::at(top + 0.08).radii(0.18, z - 0.15),
            ],
        );
        let face = transform
            .yaw(PI * (side + 1.0) / 2.0)
            .translate(0.0, 0.0, z - 0.04);
        shape.detail(|shape| {
            (materials.trim)(
                shape,
                face.translate(0.0, low + 0.16, 0.0),
                vec2(2.0 * (x - PIER_WIDTH), 0.32),
            );
            for (middle, arm) in [-1.0, 0.0, 1.0]
                .into_iter()
                .flat_map(|middle| SIDES.map(|arm| (middle, arm)))
            {
                shape.rectangle(
                    materials.glow,
                    face.translate(middle + arm * 0.14, 2.1, 0.0)
                        .roll(arm * 0.7),
                    0.42,
                    0.11,
                );
            }
        });
    }
}
