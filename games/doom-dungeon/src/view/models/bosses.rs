//! The three bosses, at half their size.

use super::demons::{BONE, shin};
use super::{
    Anatomy, CHAMFERED, DIAMOND, Forms, HERE, HEXAGON, OCTAGON, SIDES, SQUARE, TRIANGLE, eyes,
    horns,
};
use shared::scene::{Material, Mesh, Transform, vec3};

const STONE: Material = Material::matte(0x6c9c94).glow(0.15);
const DARK_STONE: Material = Material::matte(0x2c4450).glow(0.15);
const MOSS: Material = Material::matte(0x90d040).glow(0.15);
const BRICK: Material = Material::matte(0xc0603c);
const RUST: Material = Material::matte(0x8a4428).gloss(0.4);
const RUNE: Material = Material::unlit(0x5cfff0);

/// A heap of the alleys' own rubble, with a lamp post still in its back.
pub static WRECKER: Anatomy = Anatomy {
    torso: Mesh::new(|shape| {
        shape.loft(
            DARK_STONE,
            HERE,
            CHAMFERED,
            &[
                [-0.14, 0.3, 0.22, 0.0],
                [0.1, 0.36, 0.26, 0.0],
                [0.34, 0.28, 0.22, 0.0],
            ],
        );
        shape.loft(
            STONE,
            HERE,
            CHAMFERED,
            &[
                [0.28, 0.36, 0.26, 0.02],
                [0.8, 0.62, 0.36, 0.0],
                [1.02, 0.52, 0.28, -0.06],
            ],
        );
        shape.loft(
            MOSS,
            HERE,
            CHAMFERED,
            &[[1.02, 0.53, 0.29, -0.06], [1.1, 0.36, 0.18, -0.1]],
        );
        shape.strut(
            RUST,
            HERE,
            SQUARE,
            &[
                [0.25, 0.9, -0.2, 0.035],
                [0.45, 1.75, -0.3, 0.025],
                [0.3, 1.85, -0.1, 0.02],
            ],
        );
        shape.slab(
            BRICK,
            HERE.roll(0.3),
            [-0.02, 1.25, -0.25],
            [0.36, 0.5, 0.14],
        );
        shape.detail(|shape| {
            shape.gem(
                Material::unlit(0xffd070),
                Transform::at(0.3, 1.76, -0.08).scale(0.09),
            );
            let chest = Transform::at(0.0, 0.56, 0.335).pitch(0.15);
            shape.disc(DARK_STONE, chest, OCTAGON, 0.19);
            shape.gem(RUNE, chest.stretch(0.14, 0.17, 0.09));
            for (side, tilt) in [(-1.0, 0.6), (1.0, 0.6), (-1.0, -0.7), (1.0, -0.7)] {
                shape.pane(
                    RUNE,
                    chest.roll(side * tilt).translate(side * 0.28, 0.0, 0.005),
                    0.17,
                    0.03,
                );
            }
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            STONE,
            HERE,
            CHAMFERED,
            &[
                [-0.12, 0.19, 0.17, 0.0],
                [0.16, 0.2, 0.18, 0.0],
                [0.23, 0.14, 0.12, 0.0],
            ],
        );
        shape.slab(DARK_STONE, HERE, [0.0, -0.17, 0.06], [0.42, 0.15, 0.38]);
        shape.slab(DARK_STONE, HERE, [0.0, 0.12, 0.17], [0.44, 0.07, 0.12]);
        shape.detail(|shape| {
            eyes(shape, 0x5cfff0, [0.09, 0.03, 0.195], 0.13);
            horns(
                shape,
                BONE,
                [[0.14, -0.12, 0.22, 0.035], [0.17, 0.0, 0.25, 0.0]],
            );
            horns(
                shape,
                RUST,
                [[0.12, 0.18, 0.0, 0.04], [0.22, 0.42, 0.0, 0.0]],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            DARK_STONE,
            HERE,
            HEXAGON,
            &[[-0.55, 0.13, 0.13, 0.0], [0.0, 0.17, 0.17, 0.0]],
        );
        shape.loft(
            STONE,
            HERE,
            CHAMFERED,
            &[
                [-0.16, 0.25, 0.26, 0.0],
                [0.14, 0.27, 0.28, 0.0],
                [0.22, 0.22, 0.22, 0.0],
            ],
        );
        shape.loft(
            MOSS,
            HERE,
            CHAMFERED,
            &[[0.22, 0.22, 0.22, 0.0], [0.27, 0.12, 0.13, 0.0]],
        );
    }),
    forearm: Mesh::new(|shape| {
        shape.loft(
            BRICK,
            HERE,
            CHAMFERED,
            &[[-0.42, 0.22, 0.22, 0.0], [0.04, 0.15, 0.15, 0.0]],
        );
        shape.sleeve(
            RUNE,
            HERE,
            CHAMFERED,
            &[[-0.48, 0.19, 0.19, 0.0], [-0.42, 0.19, 0.19, 0.0]],
        );
        shape.loft(
            STONE,
            HERE,
            CHAMFERED,
            &[
                [-0.86, 0.2, 0.22, 0.0],
                [-0.76, 0.27, 0.28, 0.0],
                [-0.48, 0.25, 0.26, 0.0],
            ],
        );
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            DARK_STONE,
            HERE,
            HEXAGON,
            &[[-0.44, 0.16, 0.16, 0.0], [0.06, 0.2, 0.2, 0.0]],
        )
    }),
    shin: Mesh::new(|shape| shin(shape, STONE, 0.39, 0.17)),
    shoulder: vec3(0.74, 0.82, 0.0),
    hip_width: 0.27,
    arm_length: 0.5,
    leg_length: 0.39,
    bend: 0.28,
    scale: 2.0,
    blood: 0x50d8d0,
};

const IRON: Material = Material::matte(0x464252).gloss(0.7);
const COPPER: Material = Material::matte(0xe08040).gloss(0.8);
const FIRE: Material = Material::unlit(0xffa020);

/// A boiler on legs, with a furnace for a belly.
pub static STOKER: Anatomy = Anatomy {
    torso: Mesh::new(|shape| {
        shape.loft(
            IRON,
            HERE,
            OCTAGON,
            &[
                [-0.16, 0.3, 0.26, 0.0],
                [0.1, 0.54, 0.46, 0.0],
                [0.74, 0.56, 0.48, 0.0],
                [1.0, 0.3, 0.26, 0.0],
            ],
        );
        for side in SIDES {
            let chimney = Transform::at(side * 0.36, 0.8, -0.26).roll(-side * 0.16);
            shape.loft(
                COPPER,
                chimney,
                OCTAGON,
                &[
                    [0.0, 0.1, 0.1, 0.0],
                    [0.66, 0.1, 0.1, 0.0],
                    [0.82, 0.17, 0.17, 0.0],
                ],
            );
            shape.gem(
                FIRE,
                chimney.translate(0.0, 0.86, 0.0).stretch(0.13, 0.34, 0.13),
            );
        }
        shape.detail(|shape| {
            for y in [0.08, 0.7] {
                shape.loft(
                    COPPER,
                    HERE,
                    OCTAGON,
                    &[[y, 0.58, 0.5, 0.0], [y + 0.07, 0.58, 0.5, 0.0]],
                );
            }
            shape.barrel(
                COPPER,
                Transform::at(0.0, 0.42, 0.0),
                OCTAGON,
                &[[0.4, 0.33, 0.28, 0.0], [0.54, 0.29, 0.25, 0.0]],
            );
            shape.disc(
                FIRE,
                Transform::at(0.0, 0.42, 0.55).stretch(1.15, 1.0, 1.0),
                OCTAGON,
                0.21,
            );
            shape.disc(
                Material::unlit(0xfff0a0),
                Transform::at(0.0, 0.36, 0.556),
                OCTAGON,
                0.12,
            );
            for x in [-0.13, 0.0, 0.13] {
                shape.slab(IRON, HERE, [x, 0.42, 0.57], [0.045, 0.44, 0.03]);
            }
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            COPPER,
            HERE,
            OCTAGON,
            &[
                [-0.24, 0.24, 0.22, 0.0],
                [0.08, 0.22, 0.2, 0.0],
                [0.24, 0.1, 0.09, 0.0],
            ],
        );
        shape.detail(|shape| {
            shape.slab(IRON, HERE, [0.0, 0.0, 0.17], [0.36, 0.15, 0.12]);
            eyes(shape, 0xfff0a0, [0.085, 0.0, 0.25], 0.13);
            horns(
                shape,
                IRON,
                [
                    [0.16, 0.1, 0.0, 0.06],
                    [0.33, 0.18, 0.05, 0.045],
                    [0.33, 0.42, 0.1, 0.0],
                ],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.lump(COPPER, HERE.scale(0.25));
        shape.sleeve(
            IRON,
            HERE,
            HEXAGON,
            &[[-0.52, 0.08, 0.08, 0.0], [0.0, 0.12, 0.12, 0.0]],
        );
    }),
    forearm: Mesh::new(|shape| {
        shape.loft(
            IRON,
            HERE,
            OCTAGON,
            &[
                [-0.6, 0.23, 0.23, 0.0],
                [-0.1, 0.2, 0.2, 0.0],
                [0.05, 0.1, 0.1, 0.0],
            ],
        );
        shape.loft(
            FIRE,
            HERE,
            OCTAGON,
            &[[-0.66, 0.17, 0.17, 0.0], [-0.6, 0.19, 0.19, 0.0]],
        );
        shape.loft(
            Material::matte(0xffc830),
            HERE,
            OCTAGON,
            &[[-0.42, 0.24, 0.24, 0.0], [-0.3, 0.235, 0.235, 0.0]],
        );
        horns(
            shape,
            COPPER,
            [
                [0.17, -0.55, 0.0, 0.08],
                [0.25, -0.78, 0.0, 0.06],
                [0.07, -0.98, 0.0, 0.0],
            ],
        );
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            COPPER,
            HERE,
            HEXAGON,
            &[[-0.46, 0.1, 0.1, 0.0], [0.06, 0.15, 0.15, 0.0]],
        )
    }),
    shin: Mesh::new(|shape| shin(shape, IRON, 0.41, 0.17)),
    shoulder: vec3(0.72, 0.72, 0.0),
    hip_width: 0.3,
    arm_length: 0.46,
    leg_length: 0.41,
    bend: 0.35,
    scale: 2.0,
    blood: 0xff9020,
};

const ICE: Material = Material::matte(0x48b8f0).gloss(0.5).glow(0.15);
const CHITIN: Material = Material::matte(0x182050).gloss(0.8);
const EGG: Material = Material::matte(0xb4ff50).glow(0.7);

/// A mantis queen, with a crown, a fan of spines and a sac of eggs.
pub static MATRIARCH: Anatomy = Anatomy {
    torso: Mesh::new(|shape| {
        shape.loft(
            CHITIN,
            HERE,
            HEXAGON,
            &[
                [-0.2, 0.15, 0.15, 0.0],
                [0.02, 0.34, 0.26, 0.0],
                [0.28, 0.15, 0.14, 0.04],
            ],
        );
        shape.loft(
            ICE,
            HERE,
            HEXAGON,
            &[
                [0.24, 0.14, 0.13, 0.04],
                [0.66, 0.42, 0.25, 0.08],
                [0.9, 0.1, 0.1, 0.16],
            ],
        );
        shape.barrel(
            CHITIN,
            HERE,
            OCTAGON,
            &[
                [-1.3, 0.0, 0.0, 0.3],
                [-0.95, 0.45, 0.4, 0.12],
                [-0.5, 0.56, 0.46, 0.02],
                [-0.1, 0.2, 0.2, 0.0],
            ],
        );
        for (out, up) in [(0.5, 1.45), (0.85, 1.2), (1.05, 0.8)] {
            horns(
                shape,
                CHITIN,
                [[0.15, 0.6, -0.1, 0.07], [out, up, -0.25, 0.055]],
            );
            horns(
                shape,
                EGG,
                [[out, up, -0.25, 0.06], [out * 1.1, up + 0.35, 0.05, 0.0]],
            );
        }
        shape.detail(|shape| {
            for side in SIDES {
                for (x, y, z, size) in [
                    (0.5, 0.15, -0.45, 0.2),
                    (0.25, 0.42, -0.6, 0.18),
                    (0.4, 0.25, -0.9, 0.17),
                    (0.42, -0.2, -0.35, 0.14),
                ] {
                    shape.lump(EGG, Transform::at(side * x, y, z).scale(size));
                }
            }
            shape.gem(
                Material::unlit(0xff4080),
                Transform::at(0.0, 0.55, 0.3).stretch(0.11, 0.18, 0.08),
            );
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            ICE,
            HERE,
            HEXAGON,
            &[
                [-0.27, 0.05, 0.05, 0.12],
                [0.04, 0.23, 0.18, 0.0],
                [0.2, 0.17, 0.12, -0.04],
            ],
        );
        shape.detail(|shape| {
            eyes(shape, 0xff2060, [0.08, 0.0, 0.2], 0.14);
            eyes(shape, 0xff2060, [0.07, 0.1, 0.17], 0.08);
            horns(
                shape,
                CHITIN,
                [
                    [0.1, -0.12, 0.12, 0.04],
                    [0.17, -0.26, 0.22, 0.03],
                    [0.03, -0.38, 0.26, 0.0],
                ],
            );
            for (x, top) in [(0.0, 0.66), (0.1, 0.56), (0.18, 0.38)] {
                horns(
                    shape,
                    CHITIN,
                    [[x, 0.12, -0.02, 0.06], [x * 2.6, top, -0.1, 0.0]],
                );
            }
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            CHITIN,
            HERE,
            DIAMOND,
            &[
                [-0.58, 0.06, 0.06, 0.0],
                [-0.04, 0.15, 0.15, 0.0],
                [0.26, 0.0, 0.0, 0.0],
            ],
        )
    }),
    forearm: Mesh::new(|shape| {
        shape.sleeve(
            ICE,
            HERE,
            TRIANGLE,
            &[
                [-1.15, 0.0, 0.0, -0.3],
                [-0.7, 0.05, 0.11, 0.0],
                [-0.25, 0.08, 0.15, 0.04],
                [0.1, 0.0, 0.0, 0.0],
            ],
        )
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            ICE,
            HERE,
            DIAMOND,
            &[
                [-0.6, 0.08, 0.08, 0.0],
                [-0.1, 0.17, 0.2, 0.0],
                [0.1, 0.0, 0.0, 0.0],
            ],
        )
    }),
    shin: Mesh::new(|shape| {
        shape.sleeve(
            CHITIN,
            HERE,
            DIAMOND,
            &[
                [-0.6, 0.02, 0.02, 0.0],
                [-0.05, 0.12, 0.12, 0.0],
                [0.25, 0.0, 0.0, 0.0],
            ],
        )
    }),
    shoulder: vec3(0.46, 0.64, 0.08),
    hip_width: 0.32,
    arm_length: 0.54,
    leg_length: 0.55,
    bend: 0.55,
    scale: 2.0,
    blood: 0x8ce030,
};
