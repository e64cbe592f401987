//! The terrain's pieces, in an act's colours.

use super::{RoomStyle, WARNING, stripes};
use crate::rules::dimensions::{
    BRIDGE_CLEARANCE, BRIDGE_HEIGHT, ENERGY_PLATFORM_HEIGHT, LOW_WALL_HEIGHT, LOW_WALL_WIDTH,
    PIER_WIDTH, PLATFORM_HEIGHT,
};
use crate::rules::{Layout, Piece, PieceKind, from_xz};
use crate::view::models::{Forms, OCTAGON, SIDES, SQUARE, upward};
use shared::scene::{Material, Shape, Transform};
use shared::sim::math::vec2;
use std::f32::consts::{FRAC_PI_2, PI};

struct Materials {
    body: Material,
    top: Material,
    edge: Material,
    glow: Material,
}

pub fn build(shape: &mut Shape, style: &RoomStyle, layout: &Layout) {
    let [body, top, edge] = style.terrain.map(Material::matte);
    let materials = Materials {
        body,
        top,
        edge,
        glow: Material::unlit(style.accent),
    };
    for piece @ &Piece { kind, size, .. } in &layout.pieces {
        // Each is built with its length along `x`.
        let transform = Transform::from_position(from_xz(piece.center())).yaw(if size.x < size.y {
            FRAC_PI_2
        } else {
            0.0
        });
        let half = [size.max_element(), size.min_element()].map(|side| side as f32 / 2.0);
        match kind {
            PieceKind::LowPlatform => platform(shape, &materials, transform, half, PLATFORM_HEIGHT),
            PieceKind::JumpPlatform => pad(shape, &materials, transform, half),
            PieceKind::EnergyPlatform => dais(shape, &materials, transform, half),
            PieceKind::LowWall => wall(shape, &materials, transform, half[0]),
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
    let ring = |y: f32, inset: f32| [y, x - inset, z - inset, 0.0];
    shape.sleeve(
        materials.body,
        transform,
        SQUARE,
        &[ring(0.0, 0.0), ring(height - 0.24, 0.12)],
    );
    shape.loft(
        materials.edge,
        transform,
        SQUARE,
        &[
            ring(height - 0.24, 0.0),
            ring(height - 0.08, 0.0),
            ring(height - 0.02, 0.07),
        ],
    );
    shape.detail(|shape| {
        for (right, near) in SIDES
            .into_iter()
            .flat_map(|right| SIDES.map(|near| (right, near)))
        {
            shape.pane(
                materials.top,
                upward(transform.translate(
                    right * (x - 0.2) / 2.0,
                    height,
                    near * (z - 0.2) / 2.0,
                )),
                x - 0.27,
                z - 0.27,
            );
            shape.slab(
                materials.glow,
                transform,
                [right * (x - 0.1), height - 0.32, near * (z - 0.1)],
                [0.2, 0.1, 0.2],
            );
        }
    });
}

fn pad(shape: &mut Shape, materials: &Materials, transform: Transform, half: [f32; 2]) {
    platform(shape, materials, transform, half, PLATFORM_HEIGHT);
    for (turn, side) in (0..4).flat_map(|turn| SIDES.map(|side| (turn, side))) {
        let chevron = transform
            .yaw(turn as f32 * FRAC_PI_2)
            .translate(side * 0.13, 0.19, half[0])
            .roll(-side * 0.65);
        shape.detail(|shape| shape.pane(materials.glow, chevron, 0.36, 0.08));
    }
}

fn dais(shape: &mut Shape, materials: &Materials, transform: Transform, half: [f32; 2]) {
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
            shape.pane(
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
fn wall(shape: &mut Shape, materials: &Materials, transform: Transform, length: f32) {
    let width = LOW_WALL_WIDTH / 2.0;
    let top = LOW_WALL_HEIGHT;
    let rings = [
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
        &rings.map(|(y, more)| [y, length - 0.1, width + more, 0.0]),
    );
    for side in SIDES {
        shape.loft(
            materials.edge,
            transform.translate(side * (length - 0.15), 0.0, 0.0),
            SQUARE,
            &[[0.0, 0.17, 0.44, 0.0], [top, 0.15, 0.28, 0.0]],
        );
        shape.detail(|shape| {
            stripes(
                shape,
                transform
                    .yaw(FRAC_PI_2 * (side + 1.0))
                    .translate(0.0, 0.88, width),
                vec2(2.0 * length - 0.6, 0.3),
                WARNING,
            )
        });
    }
}

fn bridge(shape: &mut Shape, materials: &Materials, transform: Transform, [x, z]: [f32; 2]) {
    let low = BRIDGE_CLEARANCE;
    let top = BRIDGE_HEIGHT;
    shape.slab(
        materials.body,
        transform,
        [0.0, (low + top - 0.3) / 2.0, 0.0],
        [2.0 * x - 0.2, top - 0.3 - low, 2.0 * z - 0.2],
    );
    shape.slab(
        materials.edge,
        transform,
        [0.0, top - 0.3, 0.0],
        [2.0 * x - 0.1, 0.24, 2.0 * z + 0.1],
    );
    for side in SIDES {
        let pier = transform.translate(side * (x - PIER_WIDTH / 2.0), 0.0, 0.0);
        shape.loft(
            materials.top,
            pier,
            SQUARE,
            &[
                [0.0, 0.3, z, 0.0],
                [top - 0.1, 0.3, z, 0.0],
                [top + 0.08, 0.18, z - 0.15, 0.0],
            ],
        );
        let face = transform
            .yaw(PI * (side + 1.0) / 2.0)
            .translate(0.0, 0.0, z - 0.04);
        shape.detail(|shape| {
            stripes(
                shape,
                face.translate(0.0, low + 0.16, 0.0),
                vec2(2.0 * (x - PIER_WIDTH), 0.32),
                WARNING,
            );
            for (middle, arm) in [-1.0, 0.0, 1.0]
                .into_iter()
                .flat_map(|middle| SIDES.map(|arm| (middle, arm)))
            {
                shape.pane(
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
