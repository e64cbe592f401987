//! The terrain's pieces, in an act's colours.

use super::{Style, WARNING, stripes};
use crate::rules::{Feature, Layout, Piece, Terrain, flat};
use crate::view::models::{Forms, OCTAGON, SIDES, SQUARE, upward};
use shared::scene::{Paint, Place, Shape};
use shared::sim::math::vec2;
use std::f32::consts::{FRAC_PI_2, PI};

struct Paints {
    body: Paint,
    top: Paint,
    edge: Paint,
    glow: Paint,
}

pub fn build(shape: &mut Shape, style: &Style, layout: &Layout) {
    let [body, top, edge] = style.terrain.map(Paint::matte);
    let paints = Paints {
        body,
        top,
        edge,
        glow: Paint::unlit(style.accent),
    };
    for piece @ &Piece { feature, size, .. } in &layout.0 {
        // Each is built with its length along `x`.
        let place =
            Place::on(flat(piece.center())).yaw(if size.x < size.y { FRAC_PI_2 } else { 0.0 });
        let half = [size.max_element(), size.min_element()].map(|side| side as f32 / 2.0);
        match feature {
            Feature::LowPlatform => platform(shape, &paints, place, half, Terrain::PLATFORM),
            Feature::JumpPlatform => pad(shape, &paints, place, half),
            Feature::EnergyPlatform => dais(shape, &paints, place, half),
            Feature::LowWall => wall(shape, &paints, place, half[0]),
            Feature::Bridge => bridge(shape, &paints, place, half),
        }
    }
}

fn platform(shape: &mut Shape, paints: &Paints, place: Place, [x, z]: [f32; 2], height: f32) {
    let ring = |y: f32, inset: f32| [y, x - inset, z - inset, 0.0];
    shape.sleeve(
        paints.body,
        place,
        SQUARE,
        &[ring(0.0, 0.0), ring(height - 0.24, 0.12)],
    );
    shape.loft(
        paints.edge,
        place,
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
                paints.top,
                upward(place.shift(right * (x - 0.2) / 2.0, height, near * (z - 0.2) / 2.0)),
                x - 0.27,
                z - 0.27,
            );
            shape.slab(
                paints.glow,
                place,
                [right * (x - 0.1), height - 0.32, near * (z - 0.1)],
                [0.2, 0.1, 0.2],
            );
        }
    });
}

fn pad(shape: &mut Shape, paints: &Paints, place: Place, half: [f32; 2]) {
    platform(shape, paints, place, half, Terrain::PLATFORM);
    for (turn, side) in (0..4).flat_map(|turn| SIDES.map(|side| (turn, side))) {
        let chevron = place
            .yaw(turn as f32 * FRAC_PI_2)
            .shift(side * 0.13, 0.19, half[0])
            .roll(-side * 0.65);
        shape.detail(|shape| shape.pane(paints.glow, chevron, 0.36, 0.08));
    }
}

fn dais(shape: &mut Shape, paints: &Paints, place: Place, half: [f32; 2]) {
    platform(shape, paints, place, half, Terrain::DAIS);
    shape.detail(|shape| {
        for (lift, radius, paint) in [
            (0.015, 1.5, paints.glow),
            (0.03, 1.3, paints.body),
            (0.045, 0.5, paints.glow),
        ] {
            shape.disc(
                paint,
                upward(place.shift(0.0, Terrain::DAIS + lift, 0.0)),
                OCTAGON,
                radius,
            );
        }
        for (turn, cell) in (0..4).flat_map(|turn| (-2..=2).map(move |cell| (turn, cell))) {
            shape.pane(
                paints.glow,
                place
                    .yaw(turn as f32 * FRAC_PI_2)
                    .shift(cell as f32 * 0.66, 0.5, half[0]),
                0.36,
                0.56,
            );
        }
    });
}

/// Its top is a ridge, since nobody can stand there.
fn wall(shape: &mut Shape, paints: &Paints, place: Place, length: f32) {
    let (width, top) = (Terrain::COVER_WIDTH / 2.0, Terrain::COVER);
    let rings = [
        (0.0, 0.1),
        (0.25, 0.1),
        (0.5, -0.04),
        (top - 0.16, -0.06),
        (top, -width),
    ];
    shape.sleeve(
        paints.top,
        place,
        SQUARE,
        &rings.map(|(y, more)| [y, length - 0.1, width + more, 0.0]),
    );
    for side in SIDES {
        shape.loft(
            paints.edge,
            place.shift(side * (length - 0.15), 0.0, 0.0),
            SQUARE,
            &[[0.0, 0.17, 0.44, 0.0], [top, 0.15, 0.28, 0.0]],
        );
        shape.detail(|shape| {
            stripes(
                shape,
                place.yaw(FRAC_PI_2 * (side + 1.0)).shift(0.0, 0.88, width),
                vec2(2.0 * length - 0.6, 0.3),
                WARNING,
            )
        });
    }
}

fn bridge(shape: &mut Shape, paints: &Paints, place: Place, [x, z]: [f32; 2]) {
    let (low, top) = (Terrain::CLEARANCE, Terrain::BRIDGE_TOP);
    shape.slab(
        paints.body,
        place,
        [0.0, (low + top - 0.3) / 2.0, 0.0],
        [2.0 * x - 0.2, top - 0.3 - low, 2.0 * z - 0.2],
    );
    shape.slab(
        paints.edge,
        place,
        [0.0, top - 0.3, 0.0],
        [2.0 * x - 0.1, 0.24, 2.0 * z + 0.1],
    );
    for side in SIDES {
        let pier = place.shift(side * (x - Terrain::PIER / 2.0), 0.0, 0.0);
        shape.loft(
            paints.top,
            pier,
            SQUARE,
            &[
                [0.0, 0.3, z, 0.0],
                [top - 0.1, 0.3, z, 0.0],
                [top + 0.08, 0.18, z - 0.15, 0.0],
            ],
        );
        let face = place.yaw(PI * (side + 1.0) / 2.0).shift(0.0, 0.0, z - 0.04);
        shape.detail(|shape| {
            stripes(
                shape,
                face.shift(0.0, low + 0.16, 0.0),
                vec2(2.0 * (x - Terrain::PIER), 0.32),
                WARNING,
            );
            for (middle, arm) in [-1.0, 0.0, 1.0]
                .into_iter()
                .flat_map(|middle| SIDES.map(|arm| (middle, arm)))
            {
                shape.pane(
                    paints.glow,
                    face.shift(middle + arm * 0.14, 2.1, 0.0).roll(arm * 0.7),
                    0.42,
                    0.11,
                );
            }
        });
    }
}
