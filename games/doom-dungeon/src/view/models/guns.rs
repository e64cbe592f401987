//! The four guns, and the hands that hold them. Each has its grip at the origin.

use super::{CHAMFERED, Forms, HERE, HEXAGON, OCTAGON, SIDES, SQUARE};
use crate::rules::Weapon;
use shared::scene::{Material, Mesh, Shape, Transform, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, PI};

/// A gun is a fifth of the picture, so it never goes wholly dark.
const fn finish(color: u32, gloss: f32) -> Material {
    Material::matte(color).gloss(gloss).glow(0.25)
}

const STEEL: Material = finish(0xb8c0d4, 0.7);
const GUNMETAL: Material = finish(0x606478, 0.6);
const BLACK: Material = finish(0x2a2a38, 0.4);
const WOOD: Material = finish(0xb0602c, 0.3);
const BRASS: Material = finish(0xffc850, 0.8);
const ORANGE: Material = finish(0xff8a24, 0.4);
const WHITE: Material = finish(0xe8f0f4, 0.5);
const GLOVE: Material = finish(0x48404c, 0.15);
const SKIN: Material = finish(0xd89870, 0.1);
const ARMOUR: Material = finish(0x5c9060, 0.4);
const CYAN: Material = Material::unlit(0x60f0ff);

pub struct GunModel {
    pub body: Mesh,
    /// What cycles with each shot, and how far back it goes.
    pub action: Mesh,
    pub stroke: f32,
    /// What comes out in a reload.
    pub magazine: Mesh,
    pub magazine_at: Vec3,
    pub muzzle: Vec3,
    pub sight_height: f32,
    /// Where the left hand is.
    pub fore_grip: Vec3,
}

pub fn of(weapon: Weapon) -> &'static GunModel {
    [&PISTOL, &RIFLE, &SHOTGUN, &SNIPER][weapon as usize]
}

static PISTOL: GunModel = GunModel {
    body: Mesh::new(|shape| {
        grip(shape, WOOD);
        shape.barrel(
            BLACK,
            HERE,
            CHAMFERED,
            &[[-0.045, 0.022, 0.016, 0.05], [0.19, 0.022, 0.016, 0.05]],
        );
        shape.barrel(
            BRASS,
            HERE,
            OCTAGON,
            &[[0.1, 0.014, 0.014, 0.085], [0.235, 0.014, 0.014, 0.085]],
        );
        shape.slab(
            BLACK,
            HERE.pitch(-0.5),
            [0.0, 0.1, -0.02],
            [0.012, 0.035, 0.014],
        );
    }),
    action: Mesh::new(|shape| {
        shape.barrel(
            STEEL,
            HERE,
            CHAMFERED,
            &[
                [-0.055, 0.02, 0.018, 0.082],
                [-0.04, 0.026, 0.024, 0.086],
                [0.19, 0.026, 0.024, 0.086],
                [0.215, 0.021, 0.02, 0.086],
            ],
        );
        for z in [-0.025, -0.01, 0.005] {
            shape.slab(GUNMETAL, HERE, [0.0, 0.085, z], [0.055, 0.03, 0.007]);
        }
        shape.slab(
            Material::unlit(0xffa030),
            HERE,
            [0.0, 0.086, 0.11],
            [0.054, 0.007, 0.11],
        );
        iron_sights(shape, 0.11, (-0.03, 0.19));
    }),
    stroke: 0.055,
    magazine: Mesh::new(|shape| {
        shape.slab(
            STEEL,
            HERE.pitch(0.25),
            [0.0, 0.04, 0.0],
            [0.03, 0.13, 0.045],
        )
    }),
    magazine_at: vec3(0.0, -0.08, -0.02),
    muzzle: vec3(0.0, 0.085, 0.24),
    sight_height: 0.128,
    fore_grip: vec3(0.026, -0.062, 0.005),
};

static RIFLE: GunModel = GunModel {
    body: Mesh::new(|shape| {
        grip(shape, BLACK);
        shape.barrel(
            GUNMETAL,
            HERE,
            CHAMFERED,
            &[
                [-0.27, 0.022, 0.035, -0.01],
                [-0.07, 0.02, 0.022, 0.065],
                [-0.04, 0.03, 0.04, 0.07],
                [0.2, 0.03, 0.04, 0.07],
            ],
        );
        shape.barrel(
            ORANGE,
            HERE,
            CHAMFERED,
            &[
                [0.18, 0.03, 0.036, 0.072],
                [0.2, 0.036, 0.042, 0.072],
                [0.38, 0.033, 0.036, 0.074],
                [0.42, 0.022, 0.024, 0.078],
            ],
        );
        shape.barrel(
            BLACK,
            HERE,
            OCTAGON,
            &[
                [0.4, 0.012, 0.012, 0.08],
                [0.5, 0.012, 0.012, 0.08],
                [0.505, 0.02, 0.02, 0.08],
                [0.56, 0.02, 0.02, 0.08],
            ],
        );
        for step in 0..4 {
            let z = step as f32 * 0.042;
            shape.slab(BLACK, HERE, [0.0, 0.08, 0.23 + z], [0.074, 0.022, 0.022]);
            shape.slab(BLACK, HERE, [0.0, 0.112, 0.06 + z], [0.03, 0.012, 0.024]);
        }
        shape.slab(CYAN, HERE, [0.0, 0.06, 0.05], [0.062, 0.008, 0.12]);
        // A reflex sight: a frame to look through.
        for side in SIDES {
            shape.slab(
                BLACK,
                HERE,
                [side * 0.027, 0.14, 0.01],
                [0.006, 0.06, 0.022],
            );
        }
        shape.slab(BLACK, HERE, [0.0, 0.171, 0.01], [0.054, 0.005, 0.022]);
        shape.slab(STEEL, HERE, [0.0, 0.113, 0.0], [0.058, 0.012, 0.06]);
    }),
    action: Mesh::new(|shape| shape.slab(STEEL, HERE, [0.036, 0.088, 0.13], [0.03, 0.014, 0.03])),
    stroke: 0.07,
    magazine: Mesh::new(|shape| {
        shape.loft(
            STEEL,
            HERE,
            CHAMFERED,
            &[
                [-0.11, 0.018, 0.036, 0.035],
                [-0.02, 0.018, 0.036, 0.005],
                [0.07, 0.018, 0.036, 0.0],
            ],
        )
    }),
    magazine_at: vec3(0.0, -0.02, 0.13),
    muzzle: vec3(0.0, 0.08, 0.57),
    sight_height: 0.145,
    fore_grip: vec3(0.012, 0.02, 0.3),
};

static SHOTGUN: GunModel = GunModel {
    body: Mesh::new(|shape| {
        grip(shape, WOOD);
        shape.barrel(
            WOOD,
            HERE,
            CHAMFERED,
            &[[-0.27, 0.025, 0.04, -0.025], [-0.05, 0.026, 0.026, 0.055]],
        );
        shape.barrel(
            STEEL,
            HERE,
            CHAMFERED,
            &[
                [-0.07, 0.028, 0.028, 0.056],
                [-0.01, 0.044, 0.042, 0.068],
                [0.15, 0.046, 0.042, 0.068],
            ],
        );
        for side in SIDES {
            shape.barrel(
                GUNMETAL,
                Transform::at(side * 0.023, 0.086, 0.0),
                OCTAGON,
                &[[0.14, 0.023, 0.023, 0.0], [0.54, 0.023, 0.023, 0.0]],
            );
        }
        for z in [0.15, 0.47] {
            shape.barrel(
                BRASS,
                HERE,
                CHAMFERED,
                &[[z, 0.05, 0.028, 0.085], [z + 0.022, 0.05, 0.028, 0.085]],
            );
        }
        for z in [0.02, 0.055, 0.09] {
            shell(shape, Transform::at(0.056, 0.066, z).pitch(FRAC_PI_2));
        }
        shape.slab(
            Material::unlit(0xff6040),
            HERE,
            [0.0, 0.118, 0.52],
            [0.008, 0.016, 0.01],
        );
    }),
    action: Mesh::new(|shape| {
        shape.barrel(
            WOOD,
            HERE,
            CHAMFERED,
            &[
                [0.24, 0.036, 0.024, 0.042],
                [0.26, 0.05, 0.032, 0.042],
                [0.42, 0.05, 0.032, 0.042],
                [0.44, 0.036, 0.024, 0.042],
            ],
        );
        for z in [0.29, 0.34, 0.39] {
            shape.slab(BLACK, HERE, [0.0, 0.04, z], [0.103, 0.04, 0.01]);
        }
    }),
    stroke: 0.09,
    magazine: Mesh::new(|shape| shell(shape, HERE)),
    magazine_at: vec3(0.0, 0.045, 0.1),
    muzzle: vec3(0.0, 0.086, 0.55),
    sight_height: 0.135,
    fore_grip: vec3(0.014, 0.0, 0.34),
};

static SNIPER: GunModel = GunModel {
    body: Mesh::new(|shape| {
        grip(shape, BLACK);
        shape.barrel(
            WHITE,
            HERE,
            CHAMFERED,
            &[
                [-0.22, 0.022, 0.04, 0.03],
                [-0.06, 0.022, 0.024, 0.056],
                [-0.02, 0.03, 0.034, 0.062],
                [0.36, 0.028, 0.03, 0.064],
                [0.44, 0.018, 0.016, 0.072],
            ],
        );
        shape.barrel(
            BLACK,
            HERE,
            OCTAGON,
            &[
                [0.4, 0.012, 0.012, 0.076],
                [0.72, 0.01, 0.01, 0.076],
                [0.725, 0.026, 0.018, 0.076],
                [0.79, 0.026, 0.018, 0.076],
            ],
        );
        for z in [0.48, 0.54, 0.6] {
            shape.barrel(
                CYAN,
                HERE,
                OCTAGON,
                &[[z, 0.018, 0.018, 0.076], [z + 0.018, 0.018, 0.018, 0.076]],
            );
        }
        let scope = Transform::at(0.0, 0.138, 0.0);
        shape.barrel(
            BLACK,
            scope,
            OCTAGON,
            &[
                [-0.04, 0.026, 0.026, 0.0],
                [0.01, 0.026, 0.026, 0.0],
                [0.03, 0.018, 0.018, 0.0],
                [0.16, 0.018, 0.018, 0.0],
                [0.2, 0.034, 0.034, 0.0],
                [0.26, 0.034, 0.034, 0.0],
            ],
        );
        shape.disc(
            CYAN,
            scope.translate(0.0, 0.0, -0.042).yaw(PI),
            OCTAGON,
            0.019,
        );
        for z in [0.05, 0.14] {
            shape.slab(BRASS, HERE, [0.0, 0.125, z], [0.042, 0.07, 0.016]);
        }
        shape.slab(
            Material::matte(0x2f7fe0),
            HERE,
            [0.0, 0.062, 0.24],
            [0.061, 0.018, 0.2],
        );
    }),
    action: Mesh::new(|shape| {
        shape.slab(STEEL, HERE, [0.04, 0.085, 0.04], [0.05, 0.009, 0.009]);
        shape.lump(BLACK, Transform::at(0.068, 0.085, 0.04).scale(0.014));
    }),
    stroke: 0.08,
    magazine: Mesh::new(|shape| shape.slab(GUNMETAL, HERE, [0.0, 0.0, 0.0], [0.036, 0.09, 0.085])),
    magazine_at: vec3(0.0, 0.01, 0.14),
    muzzle: vec3(0.0, 0.076, 0.8),
    sight_height: 0.138,
    fore_grip: vec3(0.012, 0.015, 0.32),
};

/// A gloved fist, and an armoured forearm that runs back from it.
pub static HAND: Mesh = Mesh::new(|shape| {
    shape.barrel(
        GLOVE,
        HERE,
        CHAMFERED,
        &[
            [-0.07, 0.021, 0.024, -0.008],
            [-0.03, 0.03, 0.036, 0.0],
            [0.02, 0.029, 0.036, 0.0],
        ],
    );
    for y in [-0.024, 0.0, 0.024] {
        shape.barrel(
            SKIN,
            Transform::at(0.0, y, 0.0),
            CHAMFERED,
            &[
                [0.012, 0.032, 0.011, 0.0],
                [0.04, 0.03, 0.011, 0.0],
                [0.05, 0.02, 0.008, 0.0],
            ],
        );
    }
    for side in SIDES {
        shape.slab(
            ARMOUR,
            HERE,
            [side * 0.028, 0.0, -0.018],
            [0.012, 0.05, 0.04],
        );
    }
    shape.barrel(
        ARMOUR,
        HERE,
        HEXAGON,
        &[
            [-0.55, 0.06, 0.056, -0.01],
            [-0.1, 0.04, 0.037, -0.01],
            [-0.07, 0.032, 0.03, -0.01],
        ],
    );
    shape.barrel(
        BLACK,
        HERE,
        HEXAGON,
        &[[-0.15, 0.046, 0.043, -0.01], [-0.125, 0.045, 0.042, -0.01]],
    );
    shape.slab(
        Material::unlit(0xb0ff70),
        HERE,
        [0.0, 0.031, -0.19],
        [0.026, 0.008, 0.04],
    );
});

fn grip(shape: &mut Shape, material: Material) {
    shape.loft(
        material,
        HERE,
        CHAMFERED,
        &[[-0.085, 0.021, 0.03, -0.024], [0.045, 0.019, 0.028, 0.006]],
    );
    shape.strut(
        BLACK,
        HERE,
        SQUARE,
        &[
            [0.0, 0.0, 0.02, 0.004],
            [0.0, 0.0, 0.07, 0.004],
            [0.0, 0.04, 0.08, 0.004],
        ],
    );
}

fn iron_sights(shape: &mut Shape, height: f32, (rear, front): (f32, f32)) {
    for side in SIDES {
        shape.slab(
            BLACK,
            HERE,
            [side * 0.012, height + 0.006, rear],
            [0.01, 0.014, 0.012],
        );
    }
    shape.slab(
        Material::unlit(0x90ff70),
        HERE,
        [0.0, height + 0.006, front],
        [0.007, 0.014, 0.012],
    );
}

fn shell(shape: &mut Shape, transform: Transform) {
    shape.barrel(
        Material::glossy(0xe83030),
        transform,
        HEXAGON,
        &[[-0.018, 0.014, 0.013, 0.0], [0.035, 0.014, 0.013, 0.0]],
    );
    shape.barrel(
        BRASS,
        transform,
        HEXAGON,
        &[[-0.034, 0.015, 0.014, 0.0], [-0.018, 0.015, 0.014, 0.0]],
    );
}
