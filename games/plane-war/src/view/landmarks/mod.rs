//! The nine landmarks. They keep between the islands, and are duller than any plane. None is a
//! ship afloat or a small building, which a player would shoot at. Ground targets may overtake a
//! stage's first, so that one is flat or under water.

mod piece;

pub use piece::Piece;

use super::art;
use piece::Motion::{Billow, Circle, Glow, Sway};
use piece::piece;

const PLAIN: u32 = 0xffffff;
const BONE: u32 = 0xbca088;
const PALM_GREEN: u32 = 0x3c7444;
const SNOW: u32 = 0x5870ac;
const ICE_CLIFF: u32 = 0x3458a0;
const ICE_LIGHT: u32 = 0x28c8d0;

pub const BLUE_HOLE: &[Piece] = &[
    piece(&art::MIST, 0x38b4c8).stretch(1.3, 2.6).fade(0.5),
    piece(&art::LAND, 0x2490b8).stretch(1.6, 1.45).turn(1.4),
    piece(&art::LAND, 0x3ca4b4).scale(1.3).turn(4.0),
    piece(&art::LAND, 0x28889c)
        .at(106.0, 0.0)
        .scale(0.2)
        .row(13, 0.0, 0.0)
        .curl(2.4)
        .growing(0.94),
    piece(&art::ROSETTE, 0x1c7880)
        .at(-96.0, 44.0)
        .row(9, 0.0, 0.0)
        .curl(2.4)
        .growing(0.95),
    piece(&art::LAND, 0x1c80b0).scale(0.95).turn(0.5),
    piece(&art::LAND, 0x125c9c).scale(0.8).turn(1.0),
    piece(&art::LAND, 0x0c4080).scale(0.62).turn(1.5),
    piece(&art::LAND, 0x082860).scale(0.42).turn(2.0),
    piece(&art::FISH, 0x58a8d0)
        .at(-58.0, 0.0)
        .row(9, 0.0, 0.0)
        .curl(0.45)
        .moving(Circle),
    piece(&art::FISH, 0x3c80b8)
        .at(38.0, 0.0)
        .turn(3.1)
        .scale(0.8)
        .row(7, 0.0, 0.0)
        .curl(0.6)
        .moving(Circle),
];

pub const WHALES: &[Piece] = &[
    piece(&art::MIST, 0x38b4d8)
        .stretch(1.6, 2.2)
        .turn(1.4)
        .fade(0.45),
    piece(&art::FLUKE, PLAIN)
        .at(-48.0, 112.0)
        .turn(0.2)
        .moving(Sway),
    piece(&art::WHALE, PLAIN)
        .at(-26.0, 4.0)
        .turn(0.2)
        .shadowed(),
    piece(&art::FLUKE, PLAIN)
        .at(82.0, 132.0)
        .scale(0.42)
        .moving(Sway),
    piece(&art::WHALE, PLAIN)
        .at(82.0, 86.0)
        .scale(0.42)
        .shadowed(),
    piece(&art::CLOUD_SMALL, 0xb4d4f4)
        .at(-8.0, -84.0)
        .scale(0.12)
        .fade(0.5)
        .row(3, 10.0, 8.0)
        .growing(1.6)
        .moving(Billow),
];

pub const VOLCANO: &[Piece] = &[
    piece(&art::MIST, 0x38b4c8).stretch(1.3, 2.6).fade(0.5),
    piece(&art::LAND, 0x48a8b8).stretch(1.8, 1.5).turn(1.4),
    piece(&art::LAND, 0x98ac88).stretch(1.66, 1.38).turn(1.4),
    piece(&art::LAND, 0x348850).stretch(1.52, 1.24).turn(1.4),
    piece(&art::ROSETTE, 0x1c6844)
        .at(-24.0, -112.0)
        .row(3, 0.0, -4.0)
        .curl(0.22)
        .shadowed(),
    piece(&art::ROSETTE, 0x1c6844)
        .at(20.0, 130.0)
        .row(3, 0.0, -14.0)
        .curl(0.16)
        .shadowed(),
    piece(&art::CONE, PLAIN).scale(1.1).shadowed(),
    piece(&art::LAVA, 0xd0c0c0).scale(1.1),
    piece(&art::MIST, 0xc84810)
        .stretch(0.5, 0.8)
        .fade(0.22)
        .moving(Glow),
    piece(&art::CLOUD_SMALL, 0x787484)
        .at(0.0, -6.0)
        .scale(0.3)
        .fade(0.7)
        .row(5, 14.0, -30.0)
        .growing(1.3)
        .moving(Billow),
];

pub const SKELETON: &[Piece] = &[
    piece(&art::MIST, 0x38202c)
        .stretch(1.6, 1.7)
        .turn(1.5)
        .fade(0.4),
    piece(&art::RIBS, BONE)
        .at(-10.0, -78.0)
        .stretch(0.45, 0.8)
        .turn(0.1)
        .row(8, -4.0, -15.0)
        .curl(0.12)
        .growing(0.88)
        .shadowed(),
    piece(&art::RIBS, BONE)
        .at(-12.0, -54.0)
        .stretch(0.8, 1.1)
        .row(4, 0.0, 30.0)
        .curl(-0.05)
        .growing(1.14)
        .shadowed(),
    piece(&art::RIBS, BONE)
        .at(-4.0, 66.0)
        .stretch(0.6, 1.2)
        .turn(-0.25)
        .row(2, 8.0, 22.0)
        .growing(0.7)
        .shadowed(),
    piece(&art::SKULL, BONE)
        .at(22.0, 128.0)
        .scale(0.9)
        .turn(-0.45)
        .shadowed(),
];

pub const CANYON: &[Piece] = &[
    piece(&art::RIFT, 0x9c6c4c).stretch(2.4, 1.0),
    piece(&art::RIFT, 0x7c4434).stretch(2.1, 0.96),
    piece(&art::RIFT, 0x603030).stretch(1.65, 0.92),
    piece(&art::RIFT, 0x44222c).stretch(1.2, 0.88),
    piece(&art::RIFT, 0x2c1828).stretch(0.75, 0.82),
    piece(&art::RIFT, 0x286878).stretch(0.3, 0.76),
    piece(&art::SLEEPER, 0x100818)
        .at(10.0, 34.0)
        .stretch(2.0, 4.0)
        .turn(1.57)
        .fade(0.3),
    piece(&art::SLEEPER, 0xa88460)
        .at(-110.0, 0.0)
        .stretch(1.0, 0.8)
        .row(22, 10.5, 0.0),
    piece(&art::RAILS, 0xe0c0a0).stretch(7.4, 1.0),
    piece(&art::MONUMENT, 0xc0a8a0)
        .at(-122.0, -24.0)
        .scale(0.14)
        .row(2, 244.0, 0.0),
    piece(&art::MONUMENT, 0xc0a8a0)
        .at(-122.0, 24.0)
        .scale(0.14)
        .row(2, 244.0, 0.0),
];

pub const GREAT_PYRAMID: &[Piece] = &[
    piece(&art::SLEEPER, 0x8c6450)
        .at(0.0, -66.0)
        .stretch(31.0, 5.4),
    piece(&art::SLEEPER, 0x8c6450)
        .at(0.0, 120.0)
        .stretch(10.0, 3.3),
    piece(&art::SLEEPER, 0x306c7c)
        .at(0.0, 128.0)
        .stretch(3.0, 2.4),
    piece(&art::ROSETTE, PALM_GREEN)
        .at(-62.0, 84.0)
        .row(4, 0.0, 32.0)
        .shadowed(),
    piece(&art::ROSETTE, PALM_GREEN)
        .at(62.0, 84.0)
        .row(4, 0.0, 32.0)
        .shadowed(),
    piece(&art::MONUMENT, 0xc0a8a0)
        .at(-28.0, 80.0)
        .scale(0.08)
        .row(4, 0.0, 32.0),
    piece(&art::MONUMENT, 0xc0a8a0)
        .at(28.0, 80.0)
        .scale(0.08)
        .row(4, 0.0, 32.0),
    piece(&art::MONUMENT, 0xc0a8a0).at(0.0, -66.0).scale(1.35),
];

pub const ICE_RIFT: &[Piece] = &[
    piece(&art::PLATE, ICE_CLIFF).at(0.0, 8.0).stretch(1.4, 2.1),
    piece(&art::PLATE, SNOW).at(0.0, -4.0).stretch(1.4, 2.1),
    piece(&art::PLATE, 0x647cb8)
        .at(-6.0, -10.0)
        .stretch(-1.1, 1.7),
    piece(&art::CRYSTAL, 0x88a4d8)
        .at(-84.0, -60.0)
        .scale(0.4)
        .turn(-0.6)
        .row(7, 0.0, 0.0)
        .curl(2.4)
        .growing(0.92)
        .shadowed(),
    piece(&art::RIFT, 0x3c5498)
        .at(40.0, -20.0)
        .stretch(0.14, 0.4)
        .turn(1.0)
        .ring(2),
    piece(&art::RIFT, 0x7890c4).stretch(-1.25, 0.92),
    piece(&art::RIFT, 0x2c68a8).stretch(-1.05, 0.88),
    piece(&art::RIFT, 0x18407c).stretch(-0.75, 0.8),
    piece(&art::RIFT, 0x0c1c4c).stretch(-0.45, 0.7),
    piece(&art::RIFT, ICE_LIGHT)
        .stretch(-0.16, 0.6)
        .fade(0.25)
        .moving(Glow),
    piece(&art::MIST, ICE_LIGHT)
        .stretch(1.2, 0.8)
        .turn(1.5)
        .fade(0.2)
        .moving(Glow),
];

pub const FROZEN_WRECK: &[Piece] = &[
    piece(&art::PLATE, ICE_CLIFF)
        .at(0.0, 12.0)
        .stretch(1.9, 1.5)
        .turn(1.9),
    piece(&art::PLATE, SNOW).stretch(1.9, 1.5).turn(1.9),
    piece(&art::RIFT, 0x3c5498).stretch(0.3, 0.6).turn(2.0),
    piece(&art::PLATE, 0x647cb8).stretch(1.6, 0.85).turn(2.1),
    piece(&art::GALLEON, 0xe0e0f0)
        .at(-4.0, 12.0)
        .scale(1.25)
        .turn(0.5),
    piece(&art::CRYSTAL, 0x88a4d8)
        .at(-80.0, 70.0)
        .scale(0.45)
        .turn(-1.0)
        .row(3, 20.0, 22.0)
        .growing(0.8)
        .shadowed(),
    piece(&art::CRYSTAL, 0x88a4d8)
        .at(70.0, -24.0)
        .scale(0.45)
        .turn(1.4)
        .row(3, -8.0, 18.0)
        .growing(0.8)
        .shadowed(),
];

pub const ICE_PALACE: &[Piece] = &[
    piece(&art::PLATE, ICE_CLIFF)
        .at(0.0, 10.0)
        .stretch(1.4, 1.7),
    piece(&art::PLATE, 0x3c5494).stretch(1.4, 1.7),
    piece(&art::MIST, ICE_LIGHT)
        .stretch(1.0, 1.7)
        .fade(0.25)
        .moving(Glow),
    piece(&art::CRYSTAL, 0x6888c4)
        .at(17.0, -88.0)
        .scale(0.45)
        .turn(0.8)
        .ring(6)
        .shadowed(),
    piece(&art::CRYSTAL, 0x6888c4)
        .at(-17.0, -88.0)
        .scale(0.45)
        .turn(-0.8)
        .ring(6)
        .shadowed(),
    piece(&art::CRYSTAL, 0x7898d0)
        .at(0.0, -70.0)
        .stretch(1.0, 1.3)
        .ring(6)
        .shadowed(),
    piece(&art::CRYSTAL, 0x58a0c8)
        .at(38.0, 0.0)
        .stretch(1.1, 0.7)
        .turn(1.57)
        .ring(6)
        .shadowed(),
    piece(&art::CRYSTAL, 0x90b0dc)
        .at(0.0, -18.0)
        .stretch(0.8, 0.4)
        .ring(6)
        .shadowed(),
];
