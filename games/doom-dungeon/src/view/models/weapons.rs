//! The weapons, and the hands that hold them. Each has its grip at the origin.

use super::primitives::{
    CHAMFERED, HEXAGON, IDENTITY, Knot, Lift, OCTAGON, Primitives, SIDES, SQUARE,
};
use shared::scene::{EdgeLoop, Material, Mesh, Shape, Transform, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, PI};

/// A weapon fills a fifth of the view, so it glows a little and never goes wholly dark.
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

pub struct WeaponModel {
    pub body: Mesh,
    /// What cycles with each shot: a slide, a bolt or a pump.
    pub slide: Mesh,
    pub slide_travel: f32,
    /// What comes out in a reload.
    pub magazine: Mesh,
    pub magazine_position: Vec3,
    pub muzzle: Vec3,
    pub sight_height: f32,
    /// Where the left hand is.
    pub fore_grip: Vec3,
}

pub static PISTOL: WeaponModel = WeaponModel {
    body: Mesh::new(|shape| {
        grip(shape, WOOD);
        shape.loft_z(
            BLACK,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.045).radii(0.022, 0.016).lift(0.05),
                EdgeLoop::at(0.19).radii(0.022, 0.016).lift(0.05),
            ],
        );
        shape.loft_z(
            BRASS,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(0.1).radius(0.014).lift(0.085),
                EdgeLoop::at(0.235).radius(0.014).lift(0.085),
            ],
        );
        shape.block(
            BLACK,
            IDENTITY.pitch(-0.5).translate(0.0, 0.1, -0.02),
            vec3(0.012, 0.035, 0.014),
        );
    }),
    slide: Mesh::new(|shape| {
        shape.loft_z(
            STEEL,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.055).radii(0.02, 0.018).lift(0.082),
                EdgeLoop::at(-0.04).radii(0.026, 0.024).lift(0.086),
                EdgeLoop::at(0.19).radii(0.026, 0.024).lift(0.086),
                EdgeLoop::at(0.215).radii(0.021, 0.02).lift(0.086),
            ],
        );
        for z in [-0.025, -0.01, 0.005] {
            shape.block(
                GUNMETAL,
                Transform::at(0.0, 0.085, z),
                vec3(0.055, 0.03, 0.007),
            );
        }
        shape.block(
            Material::unlit(0xffa030),
            Transform::at(0.0, 0.086, 0.11),
            vec3(0.054, 0.007, 0.11),
        );
        iron_sights(shape, 0.11, -0.03, 0.19);
    }),
    slide_travel: 0.055,
    magazine: Mesh::new(|shape| {
        shape.block(
            STEEL,
            IDENTITY.pitch(0.25).translate(0.0, 0.04, 0.0),
            vec3(0.03, 0.13, 0.045),
        )
    }),
    magazine_position: vec3(0.0, -0.08, -0.02),
    muzzle: vec3(0.0, 0.085, 0.24),
    sight_height: 0.128,
    fore_grip: vec3(0.026, -0.062, 0.005),
};

pub static RIFLE: WeaponModel = WeaponModel {
    body: Mesh::new(|shape| {
        grip(shape, BLACK);
        shape.loft_z(
            GUNMETAL,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.27).radii(0.022, 0.035).lift(-0.01),
                EdgeLoop::at(-0.07).radii(0.02, 0.022).lift(0.065),
                EdgeLoop::at(-0.04).radii(0.03, 0.04).lift(0.07),
                EdgeLoop::at(0.2).radii(0.03, 0.04).lift(0.07),
            ],
        );
        shape.loft_z(
            ORANGE,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(0.18).radii(0.03, 0.036).lift(0.072),
                EdgeLoop::at(0.2).radii(0.036, 0.042).lift(0.072),
                EdgeLoop::at(0.38).radii(0.033, 0.036).lift(0.074),
                EdgeLoop::at(0.42).radii(0.022, 0.024).lift(0.078),
            ],
        );
        shape.loft_z(
            BLACK,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(0.4).radius(0.012).lift(0.08),
                EdgeLoop::at(0.5).radius(0.012).lift(0.08),
                EdgeLoop::at(0.505).radius(0.02).lift(0.08),
                EdgeLoop::at(0.56).radius(0.02).lift(0.08),
            ],
        );
        for step in 0..4 {
            let z = step as f32 * 0.042;
            shape.block(
                BLACK,
                Transform::at(0.0, 0.08, 0.23 + z),
                vec3(0.074, 0.022, 0.022),
            );
            shape.block(
                BLACK,
                Transform::at(0.0, 0.112, 0.06 + z),
                vec3(0.03, 0.012, 0.024),
            );
        }
        shape.block(
            CYAN,
            Transform::at(0.0, 0.06, 0.05),
            vec3(0.062, 0.008, 0.12),
        );
        // A reflex sight: a frame to look through.
        for side in SIDES {
            shape.block(
                BLACK,
                Transform::at(side * 0.027, 0.14, 0.01),
                vec3(0.006, 0.06, 0.022),
            );
        }
        shape.block(
            BLACK,
            Transform::at(0.0, 0.171, 0.01),
            vec3(0.054, 0.005, 0.022),
        );
        shape.block(
            STEEL,
            Transform::at(0.0, 0.113, 0.0),
            vec3(0.058, 0.012, 0.06),
        );
    }),
    slide: Mesh::new(|shape| {
        shape.block(
            STEEL,
            Transform::at(0.036, 0.088, 0.13),
            vec3(0.03, 0.014, 0.03),
        )
    }),
    slide_travel: 0.07,
    magazine: Mesh::new(|shape| {
        shape.loft(
            STEEL,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.11).radii(0.018, 0.036).forward(0.035),
                EdgeLoop::at(-0.02).radii(0.018, 0.036).forward(0.005),
                EdgeLoop::at(0.07).radii(0.018, 0.036),
            ],
        )
    }),
    magazine_position: vec3(0.0, -0.02, 0.13),
    muzzle: vec3(0.0, 0.08, 0.57),
    sight_height: 0.145,
    fore_grip: vec3(0.012, 0.02, 0.3),
};

pub static SHOTGUN: WeaponModel = WeaponModel {
    body: Mesh::new(|shape| {
        grip(shape, WOOD);
        shape.loft_z(
            WOOD,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.27).radii(0.025, 0.04).lift(-0.025),
                EdgeLoop::at(-0.05).radius(0.026).lift(0.055),
            ],
        );
        shape.loft_z(
            STEEL,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.07).radius(0.028).lift(0.056),
                EdgeLoop::at(-0.01).radii(0.044, 0.042).lift(0.068),
                EdgeLoop::at(0.15).radii(0.046, 0.042).lift(0.068),
            ],
        );
        for side in SIDES {
            shape.loft_z(
                GUNMETAL,
                Transform::at(side * 0.023, 0.086, 0.0),
                OCTAGON,
                &[
                    EdgeLoop::at(0.14).radius(0.023),
                    EdgeLoop::at(0.54).radius(0.023),
                ],
            );
        }
        for z in [0.15, 0.47] {
            shape.loft_z(
                BRASS,
                IDENTITY,
                CHAMFERED,
                &[
                    EdgeLoop::at(z).radii(0.05, 0.028).lift(0.085),
                    EdgeLoop::at(z + 0.022).radii(0.05, 0.028).lift(0.085),
                ],
            );
        }
        for z in [0.02, 0.055, 0.09] {
            shell(shape, Transform::at(0.056, 0.066, z).pitch(FRAC_PI_2));
        }
        shape.block(
            Material::unlit(0xff6040),
            Transform::at(0.0, 0.118, 0.52),
            vec3(0.008, 0.016, 0.01),
        );
    }),
    slide: Mesh::new(|shape| {
        shape.loft_z(
            WOOD,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(0.24).radii(0.036, 0.024).lift(0.042),
                EdgeLoop::at(0.26).radii(0.05, 0.032).lift(0.042),
                EdgeLoop::at(0.42).radii(0.05, 0.032).lift(0.042),
                EdgeLoop::at(0.44).radii(0.036, 0.024).lift(0.042),
            ],
        );
        for z in [0.29, 0.34, 0.39] {
            shape.block(BLACK, Transform::at(0.0, 0.04, z), vec3(0.103, 0.04, 0.01));
        }
    }),
    slide_travel: 0.09,
    magazine: Mesh::new(|shape| shell(shape, IDENTITY)),
    magazine_position: vec3(0.0, 0.045, 0.1),
    muzzle: vec3(0.0, 0.086, 0.55),
    sight_height: 0.135,
    fore_grip: vec3(0.014, 0.0, 0.34),
};

pub static SNIPER: WeaponModel = WeaponModel {
    body: Mesh::new(|shape| {
        grip(shape, BLACK);
        shape.loft_z(
            WHITE,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.22).radii(0.022, 0.04).lift(0.03),
                EdgeLoop::at(-0.06).radii(0.022, 0.024).lift(0.056),
                EdgeLoop::at(-0.02).radii(0.03, 0.034).lift(0.062),
                EdgeLoop::at(0.36).radii(0.028, 0.03).lift(0.064),
                EdgeLoop::at(0.44).radii(0.018, 0.016).lift(0.072),
            ],
        );
        shape.loft_z(
            BLACK,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(0.4).radius(0.012).lift(0.076),
                EdgeLoop::at(0.72).radius(0.01).lift(0.076),
                EdgeLoop::at(0.725).radii(0.026, 0.018).lift(0.076),
                EdgeLoop::at(0.79).radii(0.026, 0.018).lift(0.076),
            ],
        );
        for z in [0.48, 0.54, 0.6] {
            shape.loft_z(
                CYAN,
                IDENTITY,
                OCTAGON,
                &[
                    EdgeLoop::at(z).radius(0.018).lift(0.076),
                    EdgeLoop::at(z + 0.018).radius(0.018).lift(0.076),
                ],
            );
        }
        let scope = Transform::at(0.0, 0.138, 0.0);
        shape.loft_z(
            BLACK,
            scope,
            OCTAGON,
            &[
                EdgeLoop::at(-0.04).radius(0.026),
                EdgeLoop::at(0.01).radius(0.026),
                EdgeLoop::at(0.03).radius(0.018),
                EdgeLoop::at(0.16).radius(0.018),
                EdgeLoop::at(0.2).radius(0.034),
                EdgeLoop::at(0.26).radius(0.034),
            ],
        );
        shape.disc(
            CYAN,
            scope.translate(0.0, 0.0, -0.042).yaw(PI),
            OCTAGON,
            0.019,
        );
        for z in [0.05, 0.14] {
            shape.block(
                BRASS,
                Transform::at(0.0, 0.125, z),
                vec3(0.042, 0.07, 0.016),
            );
        }
        shape.block(
            Material::matte(0x2f7fe0),
            Transform::at(0.0, 0.062, 0.24),
            vec3(0.061, 0.018, 0.2),
        );
    }),
    slide: Mesh::new(|shape| {
        shape.block(
            STEEL,
            Transform::at(0.04, 0.085, 0.04),
            vec3(0.05, 0.009, 0.009),
        );
        shape.rough_ball(BLACK, Transform::at(0.068, 0.085, 0.04).scale(0.014));
    }),
    slide_travel: 0.08,
    magazine: Mesh::new(|shape| shape.block(GUNMETAL, IDENTITY, vec3(0.036, 0.09, 0.085))),
    magazine_position: vec3(0.0, 0.01, 0.14),
    muzzle: vec3(0.0, 0.076, 0.8),
    sight_height: 0.138,
    fore_grip: vec3(0.012, 0.015, 0.32),
};

/// A gloved fist, and an armoured forearm that runs back from it.
pub static HAND: Mesh = Mesh::new(|shape| {
    shape.loft_z(
        GLOVE,
        IDENTITY,
        CHAMFERED,
        &[
            EdgeLoop::at(-0.07).radii(0.021, 0.024).lift(-0.008),
            EdgeLoop::at(-0.03).radii(0.03, 0.036),
            EdgeLoop::at(0.02).radii(0.029, 0.036),
        ],
    );
    for y in [-0.024, 0.0, 0.024] {
        shape.loft_z(
            SKIN,
            Transform::at(0.0, y, 0.0),
            CHAMFERED,
            &[
                EdgeLoop::at(0.012).radii(0.032, 0.011),
                EdgeLoop::at(0.04).radii(0.03, 0.011),
                EdgeLoop::at(0.05).radii(0.02, 0.008),
            ],
        );
    }
    for side in SIDES {
        shape.block(
            ARMOUR,
            Transform::at(side * 0.028, 0.0, -0.018),
            vec3(0.012, 0.05, 0.04),
        );
    }
    shape.loft_z(
        ARMOUR,
        IDENTITY,
        HEXAGON,
        &[
            EdgeLoop::at(-0.55).radii(0.06, 0.056).lift(-0.01),
            EdgeLoop::at(-0.1).radii(0.04, 0.037).lift(-0.01),
            EdgeLoop::at(-0.07).radii(0.032, 0.03).lift(-0.01),
        ],
    );
    shape.loft_z(
        BLACK,
        IDENTITY,
        HEXAGON,
        &[
            EdgeLoop::at(-0.15).radii(0.046, 0.043).lift(-0.01),
            EdgeLoop::at(-0.125).radii(0.045, 0.042).lift(-0.01),
        ],
    );
    shape.block(
        Material::unlit(0xb0ff70),
        Transform::at(0.0, 0.031, -0.19),
        vec3(0.026, 0.008, 0.04),
    );
});

fn grip(shape: &mut Shape, material: Material) {
    shape.loft(
        material,
        IDENTITY,
        CHAMFERED,
        &[
            EdgeLoop::at(-0.085).radii(0.021, 0.03).forward(-0.024),
            EdgeLoop::at(0.045).radii(0.019, 0.028).forward(0.006),
        ],
    );
    shape.strut(
        BLACK,
        IDENTITY,
        SQUARE,
        &[
            Knot::at(0.0, 0.0, 0.02).radius(0.004),
            Knot::at(0.0, 0.0, 0.07).radius(0.004),
            Knot::at(0.0, 0.04, 0.08).radius(0.004),
        ],
    );
}

fn iron_sights(shape: &mut Shape, height: f32, rear: f32, front: f32) {
    for side in SIDES {
        shape.block(
            BLACK,
            Transform::at(side * 0.012, height + 0.006, rear),
            vec3(0.01, 0.014, 0.012),
        );
    }
    shape.block(
        Material::unlit(0x90ff70),
        Transform::at(0.0, height + 0.006, front),
        vec3(0.007, 0.014, 0.012),
    );
}

fn shell(shape: &mut Shape, transform: Transform) {
    shape.loft_z(
        Material::glossy(0xe83030),
        transform,
        HEXAGON,
        &[
            EdgeLoop::at(-0.018).radii(0.014, 0.013),
            EdgeLoop::at(0.035).radii(0.014, 0.013),
        ],
    );
    shape.loft_z(
        BRASS,
        transform,
        HEXAGON,
        &[
            EdgeLoop::at(-0.034).radii(0.015, 0.014),
            EdgeLoop::at(-0.018).radii(0.015, 0.014),
        ],
    );
}
