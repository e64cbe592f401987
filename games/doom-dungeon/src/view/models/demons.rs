//! The four common enemies.

use super::{Anatomy, DIAMOND, Forms, HERE, HEXAGON, SIDES, SQUARE, TRIANGLE, eyes, horns};
use shared::scene::{Material, Mesh, Shape, Transform, vec3};

/// They shine a little by themselves, so that their colours can be told in any shade.
const IN_SHADE: f32 = 0.22;
pub const BONE: Material = Material::matte(0xfff0d0).gloss(0.3).glow(IN_SHADE);
const MAW: Material = Material::unlit(0x2a0810);

const RED: Material = Material::matte(0xf0362c).gloss(0.25).glow(IN_SHADE);
const DARK_RED: Material = Material::matte(0x8a1830).gloss(0.2).glow(IN_SHADE);

/// A horned imp, with the fire that will burst it in its belly.
pub static GRUNT: Anatomy = Anatomy {
    torso: Mesh::new(|shape| {
        shape.sleeve(
            RED,
            HERE,
            HEXAGON,
            &[
                [-0.12, 0.12, 0.1, 0.0],
                [0.12, 0.27, 0.22, 0.03],
                [0.55, 0.43, 0.26, 0.05],
                [0.78, 0.1, 0.08, 0.05],
            ],
        );
        shape.detail(|shape| {
            let belly = Transform::at(0.0, 0.28, 0.282).pitch(0.14);
            shape.disc(DARK_RED, belly, HEXAGON, 0.16);
            shape.gem(
                Material::matte(0xffc030).glow(0.85),
                belly.stretch(0.13, 0.15, 0.08),
            );
            horns(
                shape,
                BONE,
                [[0.33, 0.6, 0.0, 0.08], [0.52, 0.9, -0.08, 0.0]],
            );
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            RED,
            HERE,
            HEXAGON,
            &[
                [-0.22, 0.13, 0.11, 0.07],
                [0.04, 0.23, 0.19, 0.0],
                [0.21, 0.14, 0.12, -0.02],
            ],
        );
        shape.detail(|shape| {
            eyes(shape, 0xfff060, [0.085, 0.035, 0.205], 0.13);
            shape.pane(MAW, Transform::at(0.0, -0.12, 0.192), 0.17, 0.1);
            horns(
                shape,
                BONE,
                [[0.06, -0.17, 0.19, 0.025], [0.08, -0.05, 0.23, 0.0]],
            );
            horns(
                shape,
                BONE,
                [
                    [0.15, 0.12, 0.0, 0.075],
                    [0.34, 0.24, 0.03, 0.055],
                    [0.3, 0.5, 0.1, 0.0],
                ],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            RED,
            HERE,
            DIAMOND,
            &[
                [-0.4, 0.08, 0.08, 0.0],
                [-0.06, 0.16, 0.16, 0.0],
                [0.1, 0.0, 0.0, 0.0],
            ],
        )
    }),
    forearm: Mesh::new(|shape| {
        shape.sleeve(
            DARK_RED,
            HERE,
            DIAMOND,
            &[
                [-0.44, 0.0, 0.0, 0.0],
                [-0.3, 0.15, 0.14, 0.0],
                [0.05, 0.08, 0.08, 0.0],
            ],
        );
        shape.detail(|shape| claws(shape, -0.34, 0.26));
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            DARK_RED,
            HERE,
            DIAMOND,
            &[[-0.47, 0.1, 0.1, 0.0], [0.06, 0.17, 0.19, 0.0]],
        )
    }),
    shin: Mesh::new(|shape| shin(shape, DARK_RED, 0.44, 0.085)),
    shoulder: vec3(0.45, 0.56, 0.05),
    hip_width: 0.18,
    arm_length: 0.38,
    leg_length: 0.44,
    bend: 0.3,
    scale: 1.0,
    blood: 0xd81830,
};

const ORANGE: Material = Material::matte(0xff9418).gloss(0.35).glow(IN_SHADE);
const UMBER: Material = Material::matte(0x8a3a14).gloss(0.3).glow(IN_SHADE);

/// A low raptor, with a crest, a tail and blades for hands.
pub static RUNNER: Anatomy = Anatomy {
    torso: Mesh::new(|shape| {
        shape.barrel(
            ORANGE,
            HERE,
            HEXAGON,
            &[
                [-1.15, 0.0, 0.0, 0.42],
                [-0.25, 0.14, 0.14, 0.05],
                [0.15, 0.26, 0.24, 0.17],
                [0.42, 0.1, 0.12, 0.38],
            ],
        );
        shape.detail(|shape| {
            for (z, y) in [(0.15, 0.38), (-0.08, 0.26), (-0.34, 0.2)] {
                shape.strut(
                    UMBER,
                    HERE,
                    TRIANGLE,
                    &[[0.0, y, z, 0.08], [0.0, y + 0.36, z - 0.22, 0.0]],
                );
            }
        });
    }),
    head: Mesh::new(|shape| {
        shape.barrel(
            ORANGE,
            HERE,
            DIAMOND,
            &[
                [-0.2, 0.0, 0.0, 0.05],
                [0.0, 0.22, 0.19, 0.02],
                [0.38, 0.06, 0.04, -0.03],
            ],
        );
        shape.detail(|shape| {
            shape.barrel(
                UMBER,
                Transform::at(0.0, -0.1, 0.0).pitch(0.45),
                DIAMOND,
                &[[0.0, 0.14, 0.07, 0.0], [0.32, 0.0, 0.0, 0.0]],
            );
            for side in SIDES {
                shape.gem(
                    Material::unlit(0xd0ffff),
                    Transform::at(side * 0.1, 0.09, 0.1)
                        .roll(side * 0.5)
                        .stretch(0.07, 0.04, 0.07),
                );
            }
            horns(
                shape,
                BONE,
                [[0.06, -0.03, 0.25, 0.025], [0.06, -0.17, 0.27, 0.0]],
            );
            horns(
                shape,
                UMBER,
                [[0.11, 0.08, -0.02, 0.07], [0.38, 0.34, -0.22, 0.0]],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            ORANGE,
            HERE,
            TRIANGLE,
            &[[-0.3, 0.045, 0.045, 0.0], [0.04, 0.08, 0.08, 0.0]],
        )
    }),
    forearm: Mesh::new(|shape| {
        shape.sleeve(
            BONE,
            HERE,
            TRIANGLE,
            &[
                [-0.6, 0.0, 0.0, -0.14],
                [-0.2, 0.04, 0.09, 0.03],
                [0.04, 0.04, 0.04, 0.0],
            ],
        )
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            ORANGE,
            HERE,
            DIAMOND,
            &[
                [-0.5, 0.06, 0.07, 0.0],
                [-0.08, 0.13, 0.2, 0.0],
                [0.12, 0.0, 0.0, 0.0],
            ],
        )
    }),
    shin: Mesh::new(|shape| shin(shape, UMBER, 0.48, 0.05)),
    shoulder: vec3(0.26, 0.2, 0.22),
    hip_width: 0.2,
    arm_length: 0.28,
    leg_length: 0.48,
    bend: 0.7,
    scale: 1.0,
    blood: 0xff7a10,
};

const BLACK: Material = Material::matte(0x34323f).gloss(0.7);
const IRON: Material = Material::matte(0x737890).gloss(0.8);
const EMBER: Material = Material::unlit(0xff5a20);

/// All shoulders and fists, in black plate with embers in its seams.
pub static BRUTE: Anatomy = Anatomy {
    torso: Mesh::new(|shape| {
        shape.loft(
            BLACK,
            HERE,
            HEXAGON,
            &[
                [-0.15, 0.36, 0.26, 0.0],
                [0.3, 0.48, 0.36, 0.04],
                [1.0, 0.8, 0.46, 0.02],
                [1.5, 0.36, 0.24, -0.08],
            ],
        );
        shape.detail(|shape| {
            for side in SIDES {
                for (y, z, length) in [(0.72, 0.465, 0.4), (0.5, 0.44, 0.3)] {
                    shape.pane(
                        EMBER,
                        Transform::at(side * length * 0.44, y, z)
                            .pitch(0.11)
                            .roll(side * 0.45),
                        length,
                        0.07,
                    );
                }
            }
            shape.slab(IRON, HERE, [0.0, 0.05, 0.3], [0.42, 0.3, 0.12]);
        });
    }),
    head: Mesh::new(|shape| {
        shape.loft(
            IRON,
            HERE,
            HEXAGON,
            &[
                [-0.26, 0.17, 0.18, 0.05],
                [0.1, 0.25, 0.23, 0.0],
                [0.25, 0.12, 0.12, 0.0],
            ],
        );
        shape.detail(|shape| {
            shape.pane(MAW, Transform::at(0.0, 0.02, 0.235), 0.29, 0.15);
            eyes(shape, 0xff6a30, [0.08, 0.025, 0.26], 0.12);
            horns(
                shape,
                BONE,
                [
                    [0.15, -0.18, 0.15, 0.07],
                    [0.33, -0.14, 0.36, 0.05],
                    [0.33, 0.16, 0.46, 0.0],
                ],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            BLACK,
            HERE,
            SQUARE,
            &[[-0.62, 0.14, 0.15, 0.0], [-0.1, 0.2, 0.21, 0.0]],
        );
        shape.sleeve(
            IRON,
            HERE,
            HEXAGON,
            &[
                [-0.2, 0.0, 0.0, 0.0],
                [-0.18, 0.37, 0.33, 0.0],
                [0.16, 0.3, 0.26, 0.0],
                [0.3, 0.0, 0.0, 0.0],
            ],
        );
        shape.detail(|shape| {
            shape.strut(
                BONE,
                HERE,
                TRIANGLE,
                &[[0.0, 0.2, 0.0, 0.12], [0.0, 0.68, -0.05, 0.0]],
            )
        });
    }),
    forearm: Mesh::new(|shape| {
        shape.loft(
            BLACK,
            HERE,
            SQUARE,
            &[
                [-0.88, 0.2, 0.21, 0.0],
                [-0.58, 0.28, 0.29, 0.0],
                [0.06, 0.13, 0.14, 0.0],
            ],
        );
        shape.detail(|shape| {
            shape.sleeve(
                EMBER,
                HERE,
                SQUARE,
                &[[-0.5, 0.272, 0.282, 0.0], [-0.43, 0.256, 0.266, 0.0]],
            )
        });
    }),
    thigh: Mesh::new(|shape| {
        shape.sleeve(
            BLACK,
            HERE,
            SQUARE,
            &[[-0.5, 0.16, 0.17, 0.0], [0.08, 0.21, 0.23, 0.0]],
        )
    }),
    shin: Mesh::new(|shape| shin(shape, IRON, 0.45, 0.17)),
    shoulder: vec3(0.86, 1.05, 0.0),
    hip_width: 0.3,
    arm_length: 0.58,
    leg_length: 0.45,
    bend: 0.3,
    scale: 1.0,
    blood: 0xff4a18,
};

const PURPLE: Material = Material::matte(0xa64dff).gloss(0.35).glow(IN_SHADE);
const INDIGO: Material = Material::matte(0x4c2aa0).gloss(0.2).glow(IN_SHADE);
const VENOM: Material = Material::matte(0x9dff4a).glow(0.85);

/// Tall and thin in a robe, with one great eye.
pub static SHOOTER: Anatomy = Anatomy {
    torso: Mesh::new(|shape| {
        shape.sleeve(
            INDIGO,
            HERE,
            HEXAGON,
            &[[-0.5, 0.4, 0.34, 0.0], [0.12, 0.15, 0.13, 0.0]],
        );
        shape.sleeve(
            PURPLE,
            HERE,
            HEXAGON,
            &[
                [0.1, 0.15, 0.13, 0.0],
                [0.52, 0.34, 0.19, 0.02],
                [0.72, 0.06, 0.06, 0.06],
            ],
        );
        shape.detail(|shape| {
            horns(
                shape,
                INDIGO,
                [
                    [0.18, 0.5, -0.12, 0.12],
                    [0.55, 0.9, -0.25, 0.06],
                    [0.48, 1.3, -0.2, 0.0],
                ],
            );
            shape.gem(
                VENOM,
                Transform::at(0.0, 0.38, 0.18).stretch(0.07, 0.12, 0.06),
            );
        });
    }),
    head: Mesh::new(|shape| {
        shape.barrel(
            PURPLE,
            HERE,
            HEXAGON,
            &[
                [-0.5, 0.0, 0.0, 0.3],
                [-0.02, 0.32, 0.29, 0.02],
                [0.2, 0.23, 0.2, 0.0],
            ],
        );
        shape.detail(|shape| {
            shape.disc(
                VENOM,
                Transform::at(0.0, 0.01, 0.21).stretch(1.0, 0.8, 1.0),
                HEXAGON,
                0.18,
            );
            shape.disc(
                MAW,
                Transform::at(0.0, 0.01, 0.225).stretch(0.35, 1.0, 1.0),
                DIAMOND,
                0.14,
            );
            horns(
                shape,
                Material::matte(0xff70b8),
                [[0.09, -0.2, 0.12, 0.055], [0.12, -0.55, 0.2, 0.0]],
            );
        });
    }),
    arm: Mesh::new(|shape| {
        shape.sleeve(
            PURPLE,
            HERE,
            TRIANGLE,
            &[[-0.44, 0.045, 0.045, 0.0], [0.04, 0.08, 0.08, 0.0]],
        )
    }),
    forearm: Mesh::new(|shape| {
        shape.loft(
            INDIGO,
            HERE,
            DIAMOND,
            &[[-0.38, 0.13, 0.13, 0.0], [0.04, 0.05, 0.05, 0.0]],
        );
        shape.detail(|shape| shape.gem(VENOM, Transform::at(0.0, -0.46, 0.0).scale(0.1)));
    }),
    thigh: Mesh::new(|shape| {
        shape.detail(|shape| {
            shape.sleeve(
                INDIGO,
                HERE,
                TRIANGLE,
                &[[-0.55, 0.06, 0.06, 0.0], [-0.2, 0.07, 0.07, 0.0]],
            )
        })
    }),
    shin: Mesh::new(|shape| shin(shape, PURPLE, 0.52, 0.05)),
    shoulder: vec3(0.34, 0.5, 0.02),
    hip_width: 0.12,
    arm_length: 0.42,
    leg_length: 0.52,
    bend: 0.15,
    scale: 1.0,
    blood: 0x9a3cf0,
};

/// It widens into a foot.
pub fn shin(shape: &mut Shape, material: Material, length: f32, girth: f32) {
    let foot = [-length - 0.03, girth * 1.2, girth + 0.1, 0.08];
    shape.sleeve(
        material,
        HERE,
        SQUARE,
        &[
            foot,
            [0.13 - length, girth * 0.75, girth * 0.75, 0.0],
            [0.04, girth, girth, 0.0],
        ],
    );
}

fn claws(shape: &mut Shape, y: f32, length: f32) {
    for x in [-0.08, 0.0, 0.08] {
        shape.strut(
            BONE,
            HERE,
            TRIANGLE,
            &[[x, y, 0.03, 0.04], [x * 1.6, y - length, -0.05, 0.0]],
        );
    }
}
