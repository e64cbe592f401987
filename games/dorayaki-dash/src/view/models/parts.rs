//! The parts of Journey's levels. A tile is centred on its origin, and a platform's top lies there.

use super::kit::*;
use shared::draw::Color;
use shared::scene::{Material, Mesh, Transform, vec3};
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

const WHITE: u32 = 0xffffff;
const STEEL: u32 = 0xd5deee;
const SHADE: u32 = 0x8890a8;
const NAVY: u32 = 0x27305e;
const RED: u32 = 0xf2353f;
const GOLD: u32 = 0xffcf2b;
const TEAL: u32 = 0x19bfc4;
const DOUGH: u32 = 0xffdf9b;
const CRUST: u32 = 0xe39540;
const COCOA: u32 = 0x6b3418;
/// Of wind and of tracks. It shows against a bright sky and a dark one.
pub const AIR: Color = Color::from_hex(0x4cbcff);
/// Of the switch and of all that it works: gates, and the saucer's shield.
pub const CIRCUIT: u32 = 0xf531c0;

/// White, to be tinted for its gadget.
pub static GLASS_CASE: Mesh = kit![
    bar(WHITE, [0.0, 0.54, 0.4], [0.5, 0.035, 0.035]).spokes(4),
    bar(SHADE, [0.0, 0.54, -0.4], [0.54, 0.015, 0.015]).spokes(4),
    bar(SHADE, [0.54, 0.54, 0.0], [0.015, 0.015, 0.4]).spokes(4),
    ball(WHITE, [0.53, 0.53, 0.4], 0.075).spokes(4),
];
pub static GLASS_GLINT: Mesh = kit![
    pane(WHITE, [-0.3, 0.3, 0.42], 0.22, 0.035).roll(FRAC_PI_4),
    pane(WHITE, [0.37, -0.37, 0.42], 0.12, 0.025).roll(FRAC_PI_4),
    pane(WHITE, [0.0, 0.54, 0.0], 0.54, 0.4).pitch(-FRAC_PI_2),
    pane(WHITE, [0.54, 0.0, 0.0], 0.4, 0.54).yaw(FRAC_PI_2),
];

pub static SPRING_BASE: Mesh = kit![
    slab(NAVY, [0.0, -0.41, 0.0], [0.5, 0.09, 0.55]),
    bar(NAVY, [0.0, -0.1, -0.5], [0.48, 0.4, 0.02]),
];
/// One tile high, from its origin up.
pub static COIL: Mesh = Mesh::new(|shape| {
    let turn = [(0.3, 0.0), (0.0, 0.3), (-0.3, 0.0), (0.0, -0.3)];
    let point = |step: usize| vec3(turn[step % 4].0, step as f32 / 12.0, turn[step % 4].1);
    let wire: Vec<_> = (0..=12).map(point).collect();
    let steel = Material::glossy(STEEL).glow(0.5);
    shape.tube(steel, Transform::IDENTITY, 0.075, &wire);
});
/// Its top is at its origin.
pub static SPRING_PAD: Mesh = kit![
    slab(RED, [0.0, -0.12, 0.0], [0.52, 0.14, 0.55]),
    wedge(WHITE, [0.0, -0.12, 0.55], [0.2, 0.1, 0.02]).unlit(),
    drum(WHITE, [0.0, 0.01, 0.0], 0.3, 0.02).detail(),
];

pub static BISCUIT: Mesh = kit![
    cracker(CRUST, [0.0, 0.0, 0.32], [0.5, 0.5, 0.14]),
    cracker(DOUGH, [0.0, 0.0, 0.44], [0.42, 0.42, 0.05]).detail(),
    bar(COCOA, [0.0; 3], [0.41, 0.43, 0.25]),
    cracker(CRUST, [0.0, 0.0, -0.32], [0.5, 0.5, 0.14]),
    gem(COCOA, [0.18, 0.18, 0.49], [0.06, 0.06, 0.01])
        .spokes(4)
        .detail(),
    gem(COCOA, [0.0, 0.0, 0.49], [0.06, 0.06, 0.01]).detail(),
];
pub static CRACKS: Mesh = kit![
    pane(COCOA, [0.05, 0.11, 0.51], 0.03, 0.14)
        .roll(-0.45)
        .spokes(3),
    pane(COCOA, [0.04, 0.33, 0.51], 0.025, 0.14)
        .roll(0.55)
        .spokes(3),
];
pub static CRUMB: Mesh = kit![wedge(0xf2bc6a, [0.0; 3], [1.0, 0.8, 0.5])];
/// What is left of a biscuit while it is gone.
pub static DOTTED_SQUARE: Mesh = kit![
    gem(CRUST, [0.14, 0.42, 0.0], [0.07, 0.07, 0.01])
        .mirrored()
        .spokes(4)
        .unlit(),
    gem(CRUST, [0.39, 0.39, 0.0], [0.07, 0.07, 0.01])
        .spokes(4)
        .unlit(),
];

pub static SWITCH: Mesh = kit![
    slab(0x6f62c4, [0.0; 3], [0.43, 0.5, 0.45]),
    disc(CIRCUIT, [0.0, 0.0, 0.45], 0.45, 0.04).detail(),
];
/// The buttons on its sides, which a wave presses.
pub static PLUNGERS: Mesh = kit![
    drum(WHITE, [0.46, 0.0, 0.0], 0.42, 0.04)
        .roll(FRAC_PI_2)
        .mirrored(),
    dome(CIRCUIT, [0.48, 0.0, 0.0], 0.32, 0.17)
        .roll(-FRAC_PI_2)
        .mirrored(),
];
pub static BULLSEYE: Mesh = kit![
    disc(WHITE, [0.0; 3], 0.36, 0.01).unlit(),
    disc(CIRCUIT, [0.0, 0.0, 0.01], 0.25, 0.01).unlit(),
    gem(WHITE, [0.0, 0.0, 0.02], [0.16, 0.16, 0.01]).unlit(),
];
/// A sixteenth of a dial, which points up.
pub static DIAL_SECTOR: Mesh = kit![
    wedge(WHITE, [0.0, 0.185, 0.0], [0.08, 0.185, 0.005])
        .roll(2.0 * FRAC_PI_2)
        .unlit()
];
pub static GATE: Mesh = kit![
    slab(CIRCUIT, [0.0; 3], [0.495; 3]),
    pane(0xb0128a, [0.0, 0.0, 0.5], 0.35, 0.35),
    gem(WHITE, [0.0, 0.0, 0.5], [0.2, 0.2, 0.03]).unlit(),
];
pub static OPEN_GATE: Mesh = kit![
    pane(CIRCUIT, [0.3, 0.42, 0.0], 0.17, 0.06)
        .mirrored()
        .spokes(4),
    pane(WHITE, [0.3, 0.42, 0.01], 0.135, 0.015)
        .mirrored()
        .spokes(4),
    gem(CIRCUIT, [0.0; 3], [0.11, 0.11, 0.01]).unlit(),
];

/// The widths in tiles to which these two are built.
pub const PLATFORM_WIDTH: f32 = 3.0;
pub const FERRY_WIDTH: f32 = 5.0;
pub static PLATFORM: Mesh = kit![
    slab(0xfff6e0, [0.0, -0.09, 0.0], [1.5, 0.09, 0.62]),
    slab(TEAL, [0.0, -0.27, 0.0], [1.42, 0.14, 0.58]),
    ball(GOLD, [1.15, -0.28, 0.57], 0.07).mirrored().detail(),
    disc(NAVY, [0.0, -0.36, 0.56], 0.2, 0.05),
    cone(NAVY, [0.85, -0.38, 0.2], 0.2, 0.32)
        .roll(2.0 * FRAC_PI_2)
        .mirrored(),
];
/// The time machine. What stands on its deck is behind the hero.
pub static FERRY: Mesh = kit![
    slab(0xdff1ff, [0.0, -0.1, -0.25], [2.5, 0.1, 1.0]),
    slab(0x3b7df0, [0.0, -0.3, -0.25], [2.35, 0.15, 0.95]),
    drum(GOLD, [1.45, -0.42, 0.72], 0.2, 0.6)
        .roll(FRAC_PI_2)
        .mirrored(),
    drum(RED, [1.45, -0.42, 0.72], 0.225, 0.12)
        .roll(FRAC_PI_2)
        .mirrored(),
    disc(GOLD, [0.0, -0.45, 0.76], 0.43, 0.06),
    disc(WHITE, [0.0, -0.45, 0.8], 0.34, 0.04).unlit(),
    slab(0x3b7df0, [1.85, 0.35, -0.95], [0.45, 0.38, 0.22]),
    disc(0x9ff6ff, [1.68, 0.45, -0.73], 0.13, 0.02).unlit(),
    disc(GOLD, [2.04, 0.45, -0.73], 0.13, 0.02).unlit(),
    bar(STEEL, [1.45, 0.85, -0.95], [0.025, 0.25, 0.025]).roll(0.45),
    ball(RED, [1.33, 1.1, -0.95], 0.11),
    drum(STEEL, [-2.05, 1.0, -0.95], 0.045, 1.0),
    drum(STEEL, [-1.85, 2.14, -0.95], 0.045, 0.27).roll(-0.95),
    dome(RED, [-1.55, 2.1, -0.95], 0.3, 0.26).roll(0.3),
    ball(0xfff3a8, [-1.54, 2.07, -0.95], 0.19).unlit(),
];
pub static CLOCK_HAND: Mesh = kit![pane(NAVY, [0.0, 0.12, 0.0], 0.035, 0.16)];

/// Of radius 1. It blows along `y`.
pub static FAN_HOUSING: Mesh = kit![
    ring(0xfff6e0, [0.0, 0.1, 0.0], 0.88, 0.11),
    drum(TEAL, [0.0, -0.16, 0.0], 0.95, 0.18),
    drum(NAVY, [0.0, 0.02, 0.0], 0.82, 0.02).detail(),
];
pub static FAN_BLADES: Mesh = kit![
    oval(WHITE, [0.43, 0.14, 0.0], [0.36, 0.03, 0.2])
        .pitch(0.35)
        .around(3)
        .detail(),
    dome(RED, [0.0, 0.1, 0.0], 0.19, 0.24).detail(),
];
/// A streak of wind, which trails one tile down from its origin.
pub static STREAK: Mesh = Mesh::new(|shape| {
    let corners = [(0.0, -1.0), (0.0, -1.0), (0.05, 0.0), (-0.05, 0.0)];
    let corners = corners.map(|(x, y)| vec3(x, y, 0.0));
    shape.shaded(&|at, color: Color| color.with_alpha(1.0 + at.y), |shape| {
        shape.quad(Material::unlit(WHITE), Transform::IDENTITY, corners)
    });
});
/// It points up, and is about one tile wide.
pub static CHEVRON: Mesh = kit![
    pane(NAVY, [0.21, -0.21, -0.01], 0.46, 0.16)
        .roll(-FRAC_PI_4)
        .mirrored(),
    pane(WHITE, [0.21, -0.21, 0.0], 0.4, 0.1)
        .roll(-FRAC_PI_4)
        .mirrored(),
];
pub static DANGER_CHEVRON: Mesh = kit![
    pane(WHITE, [0.21, -0.21, -0.01], 0.47, 0.17)
        .roll(-FRAC_PI_4)
        .mirrored(),
    pane(RED, [0.21, -0.21, 0.0], 0.4, 0.1)
        .roll(-FRAC_PI_4)
        .mirrored(),
];
/// One tile each way.
pub static PANE: Mesh = kit![pane(WHITE, [0.0; 3], 0.5, 0.5)];

pub static GOLDEN: Mesh = kit![
    dome(0xffc010, [0.0, 0.05, 0.0], 0.62, 0.3),
    dome(0xf59a00, [0.0, -0.05, 0.0], 0.62, 0.28).roll(2.0 * FRAC_PI_2),
    ring(0xfff6b0, [0.0, 0.08, 0.0], 0.59, 0.055),
    ring(0xfff6b0, [0.0, -0.08, 0.0], 0.59, 0.055),
    oval(0xa8321e, [0.0; 3], [0.61, 0.12, 0.61]),
    star(WHITE, [0.0, 0.35, 0.0], 0.33)
        .pitch(-FRAC_PI_2)
        .unlit(),
];
/// Of radius 1.
pub static RAYS: Mesh = Mesh::new(|shape| {
    let rays = const {
        &[wedge(WHITE, [0.0, -0.5, 0.0], [0.17, 0.5, 0.005])
            .spokes(8)
            .unlit()]
    };
    shape.shaded(
        &|at, color: Color| color.with_alpha((1.0 - at.length()).max(0.0)),
        |shape| assemble(shape, rays),
    );
});
/// Of radius 1, and white.
pub static DASHED_RING: Mesh = kit![pane(WHITE, [0.0, 1.0, 0.0], 0.15, 0.045).spokes(14)];

/// One tile of the fence that shuts the King's arena.
pub static FENCE: Mesh = kit![
    bar(GOLD, [0.0, 0.0, 0.9], [0.07, 0.5, 0.07]).around(2),
    bar(GOLD, [0.0; 3], [0.07, 0.5, 0.07]),
    bar(0x7a2bd0, [0.0; 3], [0.11, 0.1, 1.05]),
    gem(RED, [0.0, 0.0, 1.05], [0.2, 0.26, 0.08]),
];

/// A question block that holds a gadget. It has the hero's pocket.
pub static SUPPLY: Mesh = kit![
    slab(0x1c9cf5, [0.0; 3], [0.5; 3]),
    ball(GOLD, [0.35, 0.35, 0.49], 0.045).spokes(4).detail(),
    star(GOLD, [0.0, 0.13, 0.51], 0.26).roll(-0.2).unlit(),
    oval(NAVY, [0.0, -0.02, 0.49], [0.33, 0.045, 0.04]).detail(),
    dome(WHITE, [0.0, -0.03, 0.38], 0.36, 0.35)
        .roll(2.0 * FRAC_PI_2)
        .detail(),
];
