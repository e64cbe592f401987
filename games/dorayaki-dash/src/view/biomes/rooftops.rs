//! The rooftops: a Japanese town, from late afternoon to dusk.

use super::blocks;
use super::facade::{BACK, Cell, FRONT, Ground, pick, random_at, shade};
use super::parallax::{Backdrop, Layer, SKY_DEPTH, SQUARE};
use super::pieces::Form::{Ball, Block, Cone, Disc, Gable, Hip, Pane, Rod};
use super::pieces::{Piece, build, build_at};
use super::style::{Hour, Scenery};
use crate::view::backdrop::behind;
use crate::view::models::shapes::gradient;
use crate::view::models::{nature, particles};
use crate::view::time_of_day::LightColors;
use shared::draw::Color;
use shared::scene::{DrawStyle, Material, Mesh, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, progress, sin, vec2};
use std::f32::consts::PI;

pub static SCENERY: Scenery = Scenery {
    ground: Ground {
        face: wall,
        top: roof,
        trim: Material::matte(TIMBER),
        side: 0xb08870,
        dark: 0x2c1c40,
        inner_shade: 0.14,
        props: &PROPS,
    },
    hard_block: &blocks::STONE,
    brick: &blocks::CLAY_BRICK,
    backdrop,
    hours: [
        Hour {
            sky: Mesh::new(|shape| {
                gradient(shape, &[0xffd890, 0xffe4ac, 0xf4dcc4, 0xa8cce4, 0x6cacec])
            }),
            light: &GOLDEN,
            fog: 0xe8bca8,
            accent: 0xfff4d0,
        },
        Hour {
            sky: Mesh::new(|shape| {
                gradient(shape, &[0xffe090, 0xffcc80, 0xfcb088, 0xe49ca0, 0xa890cc])
            }),
            light: &GOLDEN,
            fog: 0xe8a490,
            accent: 0xffe4c0,
        },
        Hour {
            sky: Mesh::new(|shape| {
                gradient(shape, &[0xffc870, 0xffa468, 0xec7c7c, 0xac6498, 0x6c54a4])
            }),
            light: &EVENING,
            fog: 0xac6888,
            accent: 0xffc4a8,
        },
        Hour {
            sky: Mesh::new(|shape| {
                gradient(shape, &[0xffa878, 0xe08090, 0x9060a8, 0x504c9c, 0x2c307c])
            }),
            light: &EVENING,
            fog: 0x68549c,
            accent: 0xdca4c4,
        },
    ],
    rift: 0xb050ff,
};

static GOLDEN: LightColors = LightColors {
    sun: 0xf0cc9c,
    sky: 0xb0b0d0,
    ground: 0xa8989c,
    rim: 0xffe0b8,
};
static EVENING: LightColors = LightColors {
    sun: 0xecc498,
    sky: 0xa4a8c8,
    ground: 0x9c949c,
    rim: 0xffc8b0,
};

const TIMBER: u32 = 0x7c4830;
fn wall(shape: &mut Shape, cell: &Cell) {
    const WINDOW: &[Piece] = &[
        Pane.at([0.0, 0.0, 0.02], [1.5, 1.06, 0.0], TIMBER),
        Pane.at([0.0, 0.0, 0.06], [0.08, 1.0, 0.0], TIMBER),
        Pane.at([0.34, 0.0, 0.06], [0.03, 1.0, 0.0], TIMBER).pair(),
        Pane.at([0.0, 0.12, 0.06], [1.4, 0.03, 0.0], TIMBER),
        Block.at([0.0, -0.55, 0.05], [1.7, 0.1, 0.16], 0xa86c44),
    ];
    // All that is under one roof has one colour.
    let mut house = random_at(0, cell.at.y + cell.depth);
    let plaster = pick(&mut house, &[0xfff8e8, 0xfff0d0, 0xf8f8e8, 0xffe8b8]);
    let timber = Material::matte(TIMBER);
    // The eaves and each storey's beam shade what is under them.
    let storey = cell.depth % 3;
    let top = cell.at.y as f32 + 1.0;
    let under_eaves = |at: Vec3, color| {
        let down = top - at.y + cell.depth as f32;
        shade(color, 0x9c6860, 0.8 * progress(down, 1.0, 0.2))
    };
    shape.shaded(&under_eaves, |shape| {
        cell.pane(shape, Material::matte(plaster), [0.0, 0.0, 1.0, 1.0], 0.0);
    });
    if storey == 0 && cell.depth > 0 {
        cell.pane(shape, Material::matte(0xb88058), [0.0, 0.3, 1.0, 0.9], 0.02);
        cell.panel(shape, timber, [0.0, 0.16, 1.0, 0.34], 0.04, vec2(0.0, 0.05));
        for x in [0.0, 0.5] {
            cell.pane(shape, timber, [x, 0.3, x + 0.04, 0.9], 0.04);
        }
    }
    let has_own_top = |dx| cell.has(dx, cell.depth) && !cell.has(dx, cell.depth + 1);
    if cell.at.x % 4 == 0 || !has_own_top(-1) {
        cell.panel(shape, timber, [0.0, 0.0, 0.16, 1.0], 0.06, vec2(0.05, 0.0));
    }
    if storey == 2 && cell.at.x % 4 == 2 && cell.has(-1, 0) && has_own_top(-1) {
        let is_lit = random_at(cell.at.x, cell.at.y).chance(0.55);
        let glass = if is_lit {
            Material::matte(0xffd478).glow(0.8)
        } else {
            Material::matte(0x7c9cc4)
        };
        build_at(shape, cell.origin().translate(0.06, 0.86, 0.0), WINDOW);
        cell.pane(shape, glass, [-0.6, 0.42, 0.72, 1.3], 0.04);
    }
}

/// Glazed tiles: a flat ridge to run on, and courses that slope to a row of round ends at the eaves.
fn roof(shape: &mut Shape, cell: &Cell) {
    const GLAZES: [u32; 3] = [0x3c70c0, 0x209890, 0x5c60b8];
    /// The edges of the courses, as how high they are in the cell and how far in front of it.
    const PROFILE: [(f32, f32); 5] = [
        (1.0, BACK - FRONT),
        (1.0, -0.95),
        (1.0, 0.12),
        (0.76, 0.26),
        (0.52, 0.4),
    ];
    const RIB: f32 = 0.1;
    let glaze = Color::from_hex(GLAZES[(cell.at.y.rem_euclid(6) / 2) as usize]);
    let material = Material::matte(0).gloss(0.25);
    let origin = cell.origin();
    for (index, course) in PROFILE.windows(2).enumerate() {
        let is_ridge = index < 2;
        let normal = if is_ridge {
            Vec3::Y
        } else {
            vec3(0.0, 0.6, 0.8)
        };
        let upper_z = FRONT + course[0].1;
        let lower_z = FRONT + course[1].1;
        let mut strip = |xs: &[f32], lift: f32, light: f32| {
            let light = light + 0.14 * f32::from(is_ridge);
            // Each course lies in the shade of the one over it.
            let paint = |at: Vec3, _| {
                let overhung = progress(at.z, lower_z, upper_z) * if is_ridge { 0.2 } else { 0.5 };
                shade(shade(glaze, 0xe8f4ff, light), 0x141430, overhung)
            };
            shape.shaded(&paint, |shape| {
                shape.sheet(material, origin, xs.len() - 1, 1, &|column, row| {
                    let (y, z) = course[1 - row];
                    let turn = (column as f32 - 1.0) * f32::from(lift > 0.0);
                    let point = vec3(xs[column], y, z) + normal * lift * (1.0 - 0.7 * turn.abs());
                    (point, normal + Vec3::X * turn * 1.2)
                });
            });
        };
        strip(&[0.0, 1.0], 0.0, 0.0);
        for x in [0.25, 0.75] {
            strip(&[x - RIB, x, x + RIB], 0.05, 0.2);
        }
    }
    let plaster = Material::matte(0xfff4e0).gloss(0.3);
    cell.panel(
        shape,
        plaster,
        [0.0, 0.93, 1.0, 1.05],
        0.24,
        vec2(0.0, 0.04),
    );
    cell.pane(
        shape,
        Material::matte(0x50302c),
        [0.0, 0.4, 1.0, 0.53],
        0.38,
    );
    for x in [0.25, 0.75] {
        let paint =
            |at: Vec3, _| shade(glaze, 0xe8f4ff, progress(at.z, FRONT + 0.52, FRONT + 0.44));
        shape.shaded(&paint, |shape| {
            shape.sheet(
                material,
                origin.translate(x, 0.53, 0.48),
                8,
                1,
                &|step, row| {
                    let way = Vec2::from_angle(step as f32 * -PI / 4.0) * row as f32;
                    ((way * 0.12).extend(0.04 - 0.04 * row as f32), Vec3::Z)
                },
            );
        });
    }
}

const IRON: u32 = 0x8c7c94;

static PROPS: [Mesh; 4] = [
    Mesh::new(|shape| build(shape, AERIAL)),
    Mesh::new(|shape| build(shape, WASHING)),
    Mesh::new(|shape| build(shape, STOVEPIPE)),
    Mesh::new(|shape| build(shape, CARP_STREAMERS)),
];
const AERIAL: &[Piece] = &[
    Block.at([0.0, 1.2, 0.0], [0.06, 2.4, 0.06], IRON),
    Pane.at([0.0, 2.2, 0.0], [1.5, 0.05, 0.0], IRON),
    Pane.at([0.2, 2.2, 0.0], [0.04, 0.55, 0.0], IRON).roll(-0.4),
    Pane.at([0.6, 2.2, 0.0], [0.04, 0.4, 0.0], IRON).roll(-0.4),
    Pane.at([-0.25, 2.2, 0.0], [0.04, 0.65, 0.0], IRON)
        .roll(-0.4),
    Pane.at([-0.65, 2.2, 0.0], [0.04, 0.8, 0.0], IRON)
        .roll(-0.4),
    Pane.at([0.0, 1.6, 0.0], [0.8, 0.05, 0.0], IRON),
    Pane.at([0.3, 0.5, 0.0], [0.02, 1.2, 0.0], IRON)
        .roll(0.52)
        .pair(),
];
const WASHING: &[Piece] = &[
    Block
        .at([1.25, 0.85, 0.0], [0.07, 1.7, 0.07], 0xb09470)
        .pair(),
    Pane.at([0.62, 1.53, 0.0], [1.26, 0.03, 0.0], IRON)
        .roll(0.12)
        .pair(),
    Pane.at([-0.66, 1.24, 0.03], [0.42, 0.6, 0.0], 0xf8dc84),
    Pane.at([-0.66, 1.43, 0.05], [0.74, 0.22, 0.0], 0xf8dc84)
        .roll(-0.1),
    Pane.at([0.08, 1.1, 0.03], [0.46, 0.76, 0.0], 0xfff8f0)
        .roll(0.06),
    Pane.at([0.74, 1.3, 0.03], [0.44, 0.5, 0.0], 0xf0a8b8)
        .roll(0.14),
];
const STOVEPIPE: &[Piece] = &[
    Rod.at([0.6, 0.7, 0.0], [0.22, 1.4, 0.22], 0xb0a0ac),
    Cone.at([0.6, 1.55, 0.0], [0.56, 0.26, 0.56], IRON),
    Rod.at([-0.5, 0.15, 0.0], [0.44, 0.3, 0.4], 0xc08c70),
    Ball.at([-0.55, 0.55, 0.0], [0.8, 0.55, 0.5], 0x78b068),
    Ball.at([-0.35, 0.88, 0.0], [0.55, 0.4, 0.4], 0x90c474),
];
const CARP_STREAMERS: &[Piece] = &[
    Block.at([-0.7, 1.4, 0.0], [0.06, 2.8, 0.06], 0xb09470),
    Ball.at([0.0, 2.45, 0.0], [1.4, 0.42, 0.2], 0x8098d0),
    Gable
        .at([0.68, 2.45, 0.0], [0.5, 0.5, 0.06], 0x8098d0)
        .roll(1.57),
    Disc.at([-0.4, 2.48, 0.1], [0.16, 0.16, 0.04], 0xffffff),
    Ball.at([-0.13, 1.85, 0.0], [1.15, 0.36, 0.2], 0xf09090),
    Gable
        .at([0.44, 1.85, 0.0], [0.42, 0.42, 0.06], 0xf09090)
        .roll(1.57),
    Disc.at([-0.45, 1.88, 0.1], [0.14, 0.14, 0.04], 0xffffff),
];

const FAR_WALL: u32 = 0xd8c0c0;
const FAR_ROOF: u32 = 0x605890;
const FAR_WINDOW: u32 = 0xf4c498;

/// The town's, each with a wall that goes down behind the next row.
static HOUSES: [Mesh; 5] = [
    Mesh::new(|shape| build(shape, GABLED_HOUSE)),
    Mesh::new(|shape| build(shape, HIPPED_HOUSE)),
    Mesh::new(|shape| build(shape, TREES)),
    Mesh::new(|shape| build(shape, HIPPED_HOUSE)),
    Mesh::new(|shape| build(shape, PAGODA)),
];
const GABLED_HOUSE: &[Piece] = &[
    Block.at([0.0, -0.6, 0.0], [2.3, 3.6, 1.0], FAR_WALL),
    Gable.at([0.0, 1.55, 0.0], [2.3, 1.0, 1.0], FAR_WALL),
    Block
        .at([0.7, 1.6, 0.1], [1.8, 0.2, 1.3], FAR_ROOF)
        .roll(-0.6)
        .pair(),
    Pane.at([0.45, 0.65, 0.52], [0.5, 0.5, 0.0], FAR_WINDOW)
        .pair()
        .glow(),
    Hip.at([0.0, -0.1, 0.2], [2.9, 0.4, 1.4], FAR_ROOF),
];
const HIPPED_HOUSE: &[Piece] = &[
    Block.at([0.0, -0.8, 0.0], [2.6, 3.2, 1.0], FAR_WALL),
    Hip.at([0.0, 1.2, 0.0], [3.4, 0.9, 1.5], 0x886080),
    Block.at([0.0, 1.66, 0.0], [2.0, 0.12, 0.16], FAR_ROOF),
    Pane.at([-0.5, 0.2, 0.52], [0.9, 0.5, 0.0], FAR_WINDOW)
        .glow(),
    Pane.at([0.65, 0.2, 0.52], [0.5, 0.5, 0.0], FAR_ROOF),
];
const TREES: &[Piece] = &[
    Ball.at([-0.4, 0.3, 0.0], [2.2, 2.6, 1.0], 0x609078),
    Ball.at([0.5, -0.9, 0.3], [2.6, 2.8, 1.0], 0x70a078),
];
const PAGODA: &[Piece] = &[
    Block.at([0.0, 0.0, 0.0], [1.2, 5.0, 0.8], 0xc07878),
    Hip.at([0.0, 0.5, 0.0], [2.8, 0.5, 1.4], FAR_ROOF),
    Hip.at([0.0, 1.5, 0.0], [2.4, 0.5, 1.3], FAR_ROOF),
    Hip.at([0.0, 2.5, 0.0], [2.0, 0.55, 1.2], FAR_ROOF),
    Block.at([0.0, 3.2, 0.0], [0.08, 1.0, 0.08], FAR_ROOF),
];

const POLE_SPACING: f32 = 13.0;

/// With its wires as far as the next.
static POLE: Mesh = Mesh::new(|shape| {
    const WOOD: u32 = 0x605070;
    const PIECES: &[Piece] = &[
        Block.at([0.0, -5.5, 0.0], [0.18, 12.0, 0.16], WOOD),
        Pane.at([0.0, -0.1, 0.1], [1.5, 0.1, 0.0], WOOD),
        Pane.at([0.0, -0.7, 0.1], [1.1, 0.1, 0.0], WOOD),
        Pane.at([0.6, 0.03, 0.1], [0.1, 0.2, 0.0], FAR_WALL).pair(),
        Rod.at([0.3, -1.4, 0.0], [0.42, 0.65, 0.4], 0x9890a8),
    ];
    build(shape, PIECES);
    for start in [
        Transform::at(0.6, 0.1, 0.0),
        Transform::at(-0.4, -0.65, 0.0),
    ] {
        shape.surface(Material::matte(WOOD), start, 12, 1, &|u, v| {
            vec3(u * POLE_SPACING, 4.5 * u * (u - 1.0) + 0.04 * v, 0.0)
        });
    }
});

/// A volcano of height 1, with a ragged cap of snow.
static MOUNTAIN: Mesh = Mesh::new(|shape| {
    const COLUMNS: usize = 16;
    const ROWS: usize = 6;
    for (is_snow, color) in [(false, 0xc4bce4), (true, 0xfff8f8)] {
        let paint = |at: Vec3, color| {
            let color = shade(color, 0x9088c8, 0.3 * progress(at.x, 0.1, -0.3));
            shade(color, 0xf0d8dc, progress(at.y, 0.65, 0.0))
        };
        shape.shaded(&paint, |shape| {
            let material = Material::unlit(color);
            shape.sheet(
                material,
                Transform::IDENTITY,
                COLUMNS,
                ROWS,
                &|column, row| {
                    let foot = f32::from(is_snow) * [0.72, 0.64, 0.74, 0.68][column % 4];
                    let y = foot + (1.0 - foot) * row as f32 / ROWS as f32;
                    let half_width = 0.17 + (1.0 - y) * (0.95 + 0.9 * (1.0 - y));
                    let x = half_width * (2.0 * column as f32 / COLUMNS as f32 - 1.0);
                    (vec3(x, y, 0.02 * f32::from(is_snow)), Vec3::Z)
                },
            );
        });
    }
});

const CLOUDS: Layer = Layer {
    depth: -23.0,
    scroll: vec2(0.14, 0.1),
    spacing: vec2(9.0, 5.5),
    height: 8.3,
    radius: 5.0,
};
const HILLS: Layer = Layer {
    depth: -20.0,
    scroll: vec2(0.1, 0.08),
    spacing: vec2(7.0, 0.0),
    height: 1.8,
    radius: 7.0,
};
const POLES: Layer = Layer {
    depth: -8.6,
    scroll: vec2(0.5, 0.3),
    spacing: vec2(POLE_SPACING, 0.0),
    height: 5.6,
    radius: POLE_SPACING + 1.0,
};
/// The town runs down a hillside towards the camera, in as many of these rows as the screen needs.
const TOWN_ROWS: u32 = 7;

fn backdrop(backdrop: &mut Backdrop, hour: &Hour) {
    let visible = backdrop.camera.visible;
    backdrop.fill(&POLES, &mut |backdrop, spot| {
        backdrop.add(&POLE, spot.transform, 0xffffff);
    });
    draw_town(backdrop);
    let horizon = backdrop.height_of(&HILLS);
    let fog = Color::from_hex(hour.fog);
    backdrop.fill(&HILLS, &mut |backdrop, mut spot| {
        let hill = spot.scattered(vec2(1.5, 0.3), 1.0).stretch(5.5, 2.0, 1.0);
        let style = DrawStyle::BACKDROP.tint(shade(fog, 0x7080b0, 0.25));
        backdrop.scene.add(&nature::HILL, hill, style);
    });
    let valley = backdrop.band(visible.y - 1.0, horizon, HILLS.depth + 2.0);
    backdrop.add(&SQUARE, valley, hour.fog);

    let drift = 0.4 * sin(backdrop.time * 0.1);
    backdrop.fill(&CLOUDS, &mut |backdrop, mut spot| {
        let cloud = spot
            .scattered(vec2(2.5, 1.3), 0.8)
            .translate(drift, 0.0, 0.0);
        backdrop.add(&nature::CLOUD, cloud.stretch(1.35, 0.6, 0.6), hour.accent);
    });
    let center = visible.center().x;
    let peak = behind(
        center + visible.w * 0.24 - center * 0.02,
        horizon,
        SKY_DEPTH + 3.0,
    );
    let style = DrawStyle::BACKDROP.tint(shade(fog, 0xffffff, 0.6));
    backdrop.scene.add(&MOUNTAIN, peak.scale(5.6), style);
    let sun = behind(center - visible.w * 0.25, horizon + 3.4, SKY_DEPTH + 1.0);
    let style = DrawStyle::TRANSPARENT.tint(Color::from_hex(0xfffcec));
    backdrop.scene.add(&particles::DISC, sun.scale(1.25), style);
    backdrop.glow(sun.translate(0.0, 0.0, -0.2).scale(4.0), 0xff9860, 0.4);
    let sky = backdrop.band(horizon - 0.5, visible.bottom() + 1.0, SKY_DEPTH);
    backdrop.add(&hour.sky, sky, 0xffffff);
}

fn draw_town(backdrop: &mut Backdrop) {
    let mut height = 1.9;
    for row in 0..TOWN_ROWS {
        let row = row as f32;
        let size = 0.5 + 0.19 * row;
        let layer = Layer {
            depth: -13.5 + 1.1 * row,
            scroll: vec2(0.18, 0.09) + vec2(0.08, 0.02) * row,
            spacing: vec2(3.1 * size, 0.0),
            height,
            radius: 2.2 * size,
        };
        height -= 2.1 * size + 0.3;
        if backdrop.height_of(&layer) + 3.0 * size < backdrop.camera.visible.y {
            break;
        }
        // Lower rows lie in the evening's shade.
        let tint = shade(Color::from_hex(0xffffff), 0x8870b0, 0.12 * row);
        backdrop.fill(&layer, &mut |backdrop, mut spot| {
            let house = spot.scattered(vec2(0.3, 0.25) * size, size);
            // Pagodas are rare.
            let kinds = HOUSES.len() as u32 - u32::from(spot.random.chance(0.7));
            let mesh = &HOUSES[spot.random.below(kinds) as usize];
            let style = DrawStyle::BACKDROP.tint(tint);
            backdrop
                .scene
                .add(mesh, house.stretch(1.0, 1.0, 0.6), style);
        });
    }
}
