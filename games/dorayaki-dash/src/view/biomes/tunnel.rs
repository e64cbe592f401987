//! The time tunnel: crystal set in brass, adrift in a whirl of melting clocks.

use super::blocks;
use super::facade::{BACK, Cell, FRONT, Ground, pick, random_at, shade};
use super::parallax::{Backdrop, Layer, SKY_DEPTH};
use super::pieces::Form::{Ball, Block, Cone, Disc, Pane, Ring, Rod};
use super::pieces::{Piece, build};
use super::style::{Hour, Scenery};
use crate::view::backdrop::{behind, draw_twinkle};
use crate::view::time_of_day::LightColors;
use shared::draw::Color;
use shared::scene::{Material, Mesh, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, progress, sin, vec2};
use std::f32::consts::{PI, TAU};

pub static SCENERY: Scenery = Scenery {
    ground: Ground {
        face: crystal,
        top: deck,
        trim: Material::matte(BRASS).gloss(0.6),
        side: 0xc08838,
        dark: 0x080620,
        inner_shade: 0.72,
        props: &PROPS,
    },
    hard_block: &blocks::STEEL,
    brick: &blocks::AMBER_BRICK,
    backdrop,
    hours: [
        Hour {
            sky: Mesh::new(|shape| whirl(shape, [0x181458, 0x2c2c90, 0x70c8f0])),
            light: &STARLIGHT,
            fog: 0x302c88,
            accent: 0xb0c8ff,
        },
        Hour {
            sky: Mesh::new(|shape| whirl(shape, [0x081434, 0x10305c, 0x60b8e0])),
            light: &STARLIGHT,
            fog: 0x14305c,
            accent: 0xa8f0e8,
        },
        Hour {
            sky: Mesh::new(|shape| whirl(shape, [0x1c1050, 0x382488, 0xa898ff])),
            light: &STARLIGHT,
            fog: 0x382880,
            accent: 0xe0c0ff,
        },
        Hour {
            sky: Mesh::new(|shape| whirl(shape, [0x0c0c30, 0x30245c, 0xffb070])),
            light: &STARLIGHT,
            fog: 0x302458,
            accent: 0xffd8c0,
        },
    ],
    rift: 0xff3c28,
};

static STARLIGHT: LightColors = LightColors {
    sun: 0xd8d0c4,
    sky: 0xa0a8d8,
    ground: 0x9490b0,
    rim: 0xa0f0ff,
};

const BRASS: u32 = 0xf0b850;
const NEON: Material = Material::unlit(0xb0fff4);

/// Two facets to a cell, whose corners are moved about wherever that leaves the outline whole.
fn crystal(shape: &mut Shape, cell: &Cell) {
    const FACETS: [u32; 5] = [0x20b0b8, 0x1c98b0, 0x30c8c0, 0x2084b0, 0x28a8c8];
    let (x, y) = cell.at.into();
    let mut corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(dx, dy)| {
        let is_inside = (0..4).all(|it| cell.has(dx - it % 2, dy - it / 2));
        let shift = random_at(x + dx, y + dy).within_cube() * 0.3 * f32::from(is_inside);
        vec3(dx as f32 + shift.x, dy as f32 + shift.y, 0.0)
    });
    let mut random = random_at(y, x);
    if random.chance(0.5) {
        corners.rotate_left(1);
    }
    let [a, b, c, d] = corners;
    for facet in [[a, b, c, c], [a, c, d, d]] {
        let color = pick(&mut random, &FACETS);
        shape.quad(Material::matte(color).glow(0.35), cell.origin(), facet);
    }
    let glowing_edges = [
        (-1, 0, [0.2, 0.0, 0.26, 1.0]),
        (1, 0, [0.74, 0.0, 0.8, 1.0]),
        (0, -1, [0.0, 0.2, 1.0, 0.26]),
        (0, 1, [0.0, 0.56, 1.0, 0.64]),
    ];
    for (dx, dy, edges) in glowing_edges {
        if !cell.has(dx, dy) {
            cell.pane(shape, NEON, edges, 0.04);
        }
    }
}

fn deck(shape: &mut Shape, cell: &Cell) {
    const LIP: f32 = 0.12;
    let brass = Material::matte(BRASS).gloss(0.6);
    let middle = (BACK + FRONT) / 2.0;
    for (row, back, front) in [(0, BACK + 0.2, middle), (1, middle, FRONT - 0.1)] {
        let tile = [0xd8f4f4, 0x98d8e4][(cell.at.x + row) as usize % 2];
        cell.floor(shape, Material::matte(tile), back, front);
    }
    cell.floor(shape, brass, BACK, BACK + 0.2);
    cell.floor(shape, brass, FRONT - 0.1, FRONT + LIP);
    cell.panel(shape, brass, [0.0, 0.66, 1.0, 1.0], LIP, vec2(0.0, 0.09));
    // The marks of a clock's dial, laid out straight.
    for (x, length) in [(0.22, 0.2), (0.72, 0.1)] {
        let mark = [x, 0.93 - length, x + 0.06, 0.93];
        cell.pane(shape, Material::matte(0x8c5420), mark, LIP + 0.02);
    }
}

static PROPS: [Mesh; 3] = [
    Mesh::new(|shape| build(shape, ORRERY)),
    Mesh::new(|shape| build(shape, STREET_CLOCK)),
    Mesh::new(|shape| build(shape, HOURGLASS)),
];
const OLD_BRASS: u32 = 0xa88868;
const ORRERY: &[Piece] = &[
    Block.at([0.0, 0.6, 0.0], [0.06, 1.2, 0.06], OLD_BRASS),
    Cone.at([0.0, 0.1, 0.0], [0.6, 0.2, 0.4], OLD_BRASS),
    Ball.at([0.0, 1.55, 0.0], [0.42, 0.42, 0.42], 0x9888f0)
        .glow(),
    Ring.at([0.0, 1.55, 0.0], [0.8, 0.8, 0.06], OLD_BRASS),
    Ball.at([0.0, 1.55, 0.0], [1.2, 0.1, 0.6], OLD_BRASS)
        .roll(0.4),
];
const STREET_CLOCK: &[Piece] = &[
    Cone.at([0.0, 0.3, 0.0], [0.4, 0.6, 0.4], OLD_BRASS),
    Block.at([0.0, 1.0, 0.0], [0.08, 2.0, 0.08], OLD_BRASS),
    Ring.at([0.0, 2.35, 0.0], [0.8, 0.8, 0.1], OLD_BRASS),
    Disc.at([0.0, 2.35, 0.0], [0.8, 0.8, 0.04], 0x98a8e0).glow(),
    Pane.at([0.09, 2.44, 0.05], [0.05, 0.28, 0.0], 0x302868)
        .roll(-0.8)
        .pair(),
];
const HOURGLASS: &[Piece] = &[
    Rod.at([0.0, 0.04, 0.0], [0.7, 0.08, 0.5], OLD_BRASS),
    Rod.at([0.0, 1.1, 0.0], [0.7, 0.08, 0.5], OLD_BRASS),
    Block
        .at([0.3, 0.55, 0.0], [0.04, 1.1, 0.04], OLD_BRASS)
        .pair(),
    Cone.at([0.0, 0.35, 0.0], [0.5, 0.55, 0.4], 0xc0a8c8),
    Cone.at([0.0, 0.8, 0.0], [0.5, 0.55, 0.4], 0x8090d8)
        .roll(PI),
];

/// The tunnel seen from within: arms that wind from a radius of 1 down to the light at its end.
fn whirl(shape: &mut Shape, [dark, bright, end]: [u32; 3]) {
    const ARMS: usize = 7;
    const STEPS: usize = 44;
    const ACROSS: usize = 3;
    /// Each step is this much of the one outside it.
    const SHRINK: f32 = 0.91;
    let mut radii = [1.1; STEPS + 1];
    for step in 1..=STEPS {
        radii[step] = radii[step - 1] * SHRINK * f32::from(step < STEPS);
    }
    for arm in 0..ARMS {
        for strip in 0..ACROSS {
            let tone = shade(Color::from_hex(dark), bright, [0.0, 0.5, 1.0][strip]);
            let paint = |at: Vec3, _| {
                let nearness = progress(at.length(), 0.42, 0.0);
                shade(tone, end, 0.75 * nearness * nearness * nearness)
            };
            shape.shaded(&paint, |shape| {
                shape.sheet(
                    Material::unlit(0),
                    Transform::IDENTITY,
                    1,
                    STEPS,
                    &|side, step| {
                        let turn = (arm * ACROSS + strip + side) as f32 / (ARMS * ACROSS) as f32;
                        let angle = turn * TAU + step as f32 * 0.16;
                        ((Vec2::from_angle(angle) * radii[step]).extend(0.0), Vec3::Z)
                    },
                );
            });
        }
    }
}

/// Where a point of a round dial has run to.
fn melt(point: Vec2, z: f32) -> Vec3 {
    let low = progress(point.y, 0.1, -1.0);
    let drip = progress((point.x - 0.25).abs(), 0.75, 0.0);
    let drip = drip * drip * (3.0 - 2.0 * drip);
    let sag = 0.1 * sin(point.x * 2.6 + 2.0);
    vec3(
        point.x + 0.1 * sin(point.y * 2.2),
        point.y * 0.78 + sag - 0.75 * low * low * drip,
        z,
    )
}

static MELTING_CLOCK: Mesh = Mesh::new(|shape| {
    let mut ring = |color, inner: f32, outer: f32, turns: (f32, f32), steps, z| {
        shape.surface(
            Material::matte(color),
            Transform::IDENTITY,
            steps,
            2,
            &|u, v| {
                let angle = -TAU * (turns.0 + turns.1 * u);
                melt(Vec2::from_angle(angle) * (inner + (outer - inner) * v), z)
            },
        );
    };
    ring(0xffffff, 0.0, 0.9, (0.0, 1.0), 56, 0.0);
    ring(0xffd870, 0.86, 1.02, (0.0, 1.0), 56, 0.03);
    for hour in 0..12 {
        ring(0, 0.62, 0.77, (hour as f32 / 12.0 - 0.007, 0.014), 1, 0.03);
    }
    ring(0, 0.0, 0.55, (0.78, 0.025), 1, 0.03);
    ring(0, 0.0, 0.4, (0.08, 0.04), 1, 0.03);
    ring(0, 0.0, 0.08, (0.0, 1.0), 8, 0.04);
});

static GEAR: Mesh = Mesh::new(|shape| {
    const TEETH: usize = 12;
    let brass = Material::matte(BRASS);
    shape.sheet(brass, Transform::IDENTITY, 4 * TEETH, 1, &|column, row| {
        let radius = [0.66, [1.0, 1.0, 0.84, 0.84][column % 4]][row];
        let way = Vec2::from_angle(-TAU * column as f32 / (4 * TEETH) as f32);
        ((way * radius).extend(0.0), Vec3::Z)
    });
    const SPOKES: &[Piece] = &[
        Pane.at([0.0; 3], [1.4, 0.13, 0.0], BRASS),
        Pane.at([0.0; 3], [1.4, 0.13, 0.0], BRASS).roll(1.05).pair(),
        Disc.at([0.0; 3], [0.45, 0.45, 0.04], BRASS),
    ];
    build(shape, SPOKES);
});

const CLOCKS: Layer = Layer {
    depth: -10.5,
    scroll: vec2(0.4, 0.4),
    spacing: vec2(11.0, 9.0),
    height: 5.5,
    radius: 5.0,
};
const GEARS: Layer = Layer {
    depth: -20.0,
    scroll: vec2(0.2, 0.2),
    spacing: vec2(15.0, 11.0),
    height: 0.0,
    radius: 7.0,
};
const STARS: Layer = Layer {
    depth: SKY_DEPTH + 2.0,
    scroll: vec2(0.08, 0.08),
    spacing: vec2(3.0, 3.0),
    height: 0.0,
    radius: 1.5,
};

fn backdrop(backdrop: &mut Backdrop, hour: &Hour) {
    let time = backdrop.time;
    backdrop.fill(&CLOCKS, &mut |backdrop, mut spot| {
        let sway = sin(time * 0.6 + spot.index as f32);
        let clock = spot
            .scattered(vec2(2.5, 2.2), 1.25)
            .translate(0.0, 0.15 * sway, 0.0);
        let lean = spot.random.between(-0.5, 0.5) + 0.08 * sway;
        backdrop.add(&MELTING_CLOCK, clock.roll(lean), hour.accent);
    });
    backdrop.fill(&GEARS, &mut |backdrop, mut spot| {
        let gear = spot.scattered(vec2(2.5, 1.5), 2.3);
        backdrop.add(&GEAR, gear.roll(time * 0.12), hour.accent);
        let pinion = gear.translate(1.28, 0.72, -0.1).scale(0.6);
        backdrop.add(&GEAR, pinion.roll(time * -0.12), hour.accent);
    });
    backdrop.fill(&STARS, &mut |backdrop, mut spot| {
        let star = spot.scattered(vec2(1.5, 1.5), 1.0);
        draw_twinkle(backdrop.scene, star, &mut spot.random, time, 0.8);
    });
    let visible = backdrop.camera.visible;
    let end = visible.center() + visible.size() * vec2(0.2, 0.14);
    let radius = (visible.size() * 0.72).length();
    let whirl = behind(end.x, end.y, SKY_DEPTH).roll(time * 0.07);
    backdrop.add(&hour.sky, whirl.stretch(radius, radius, 1.0), 0xffffff);
}
