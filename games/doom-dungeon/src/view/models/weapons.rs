//! The weapons, and the hands that hold them. Each has its grip at the origin.

use super::finishes::{Finish, Palette};
use super::primitives::{
    CHAMFERED, HEXAGON, IDENTITY, Knot, Lift, OCTAGON, Primitives, SIDES, SQUARE,
};
use shared::scene::{EdgeLoop, Material, Mesh, Shape, Transform, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, PI};

/// One mesh for each finish.
pub struct Part([Mesh; 3]);

impl Part {
    pub fn mesh(&self, finish: Finish) -> &Mesh {
        &self.0[finish as usize]
    }
}

/// A [`Part`], from a recipe that takes a palette.
macro_rules! part {
    ($build:expr) => {{
        const BUILD: fn(&mut Shape, &Palette) = $build;
        Part([
            Mesh::new(|shape| BUILD(shape, Finish::Standard.palette())),
            Mesh::new(|shape| BUILD(shape, Finish::Jade.palette())),
            Mesh::new(|shape| BUILD(shape, Finish::Magma.palette())),
        ])
    }};
}

pub struct WeaponModel {
    pub body: Part,
    /// What cycles with each shot: a slide, a bolt or a pump.
    pub slide: Part,
    pub slide_travel: f32,
    /// What comes out in a reload.
    pub magazine: Part,
    pub magazine_position: Vec3,
    pub muzzle: Vec3,
    pub sight_height: f32,
    /// Where the left hand is.
    pub fore_grip: Vec3,
}

pub static PISTOL: WeaponModel = WeaponModel {
    body: part!(|shape, palette| {
        grip(shape, palette, palette.wood);
        shape.loft_z(
            palette.black,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.045).radii(0.022, 0.016).lift(0.05),
                EdgeLoop::at(0.19).radii(0.022, 0.016).lift(0.05),
            ],
        );
        shape.loft_z(
            palette.brass,
            IDENTITY,
            OCTAGON,
            &[
                EdgeLoop::at(0.1).radius(0.014).lift(0.085),
                EdgeLoop::at(0.235).radius(0.014).lift(0.085),
            ],
        );
        shape.block(
            palette.black,
            IDENTITY.pitch(-0.5).translate(0.0, 0.1, -0.02),
            vec3(0.012, 0.035, 0.014),
        );
    }),
    slide: part!(|shape, palette| {
        shape.loft_z(
            palette.steel,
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
                palette.gunmetal,
                Transform::at(0.0, 0.085, z),
                vec3(0.055, 0.03, 0.007),
            );
        }
        shape.block(
            Material::unlit(0xffa030),
            Transform::at(0.0, 0.086, 0.11),
            vec3(0.054, 0.007, 0.11),
        );
        iron_sights(shape, palette, 0.11, -0.03, 0.19);
    }),
    slide_travel: 0.055,
    magazine: part!(|shape, palette| {
        shape.block(
            palette.steel,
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
    body: part!(|shape, palette| {
        grip(shape, palette, palette.black);
        shape.loft_z(
            palette.gunmetal,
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
            palette.paint,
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
            palette.black,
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
                palette.black,
                Transform::at(0.0, 0.08, 0.23 + z),
                vec3(0.074, 0.022, 0.022),
            );
            shape.block(
                palette.black,
                Transform::at(0.0, 0.112, 0.06 + z),
                vec3(0.03, 0.012, 0.024),
            );
        }
        shape.block(
            palette.light,
            Transform::at(0.0, 0.06, 0.05),
            vec3(0.062, 0.008, 0.12),
        );
        // A reflex sight: a frame to look through.
        for side in SIDES {
            shape.block(
                palette.black,
                Transform::at(side * 0.027, 0.14, 0.01),
                vec3(0.006, 0.06, 0.022),
            );
        }
        shape.block(
            palette.black,
            Transform::at(0.0, 0.171, 0.01),
            vec3(0.054, 0.005, 0.022),
        );
        shape.block(
            palette.steel,
            Transform::at(0.0, 0.113, 0.0),
            vec3(0.058, 0.012, 0.06),
        );
    }),
    slide: part!(|shape, palette| {
        shape.block(
            palette.steel,
            Transform::at(0.036, 0.088, 0.13),
            vec3(0.03, 0.014, 0.03),
        )
    }),
    slide_travel: 0.07,
    magazine: part!(|shape, palette| {
        shape.loft(
            palette.steel,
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
    body: part!(|shape, palette| {
        grip(shape, palette, palette.wood);
        shape.loft_z(
            palette.wood,
            IDENTITY,
            CHAMFERED,
            &[
                EdgeLoop::at(-0.27).radii(0.025, 0.04).lift(-0.025),
                EdgeLoop::at(-0.05).radius(0.026).lift(0.055),
            ],
        );
        shape.loft_z(
            palette.steel,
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
                palette.gunmetal,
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
                palette.brass,
                IDENTITY,
                CHAMFERED,
                &[
                    EdgeLoop::at(z).radii(0.05, 0.028).lift(0.085),
                    EdgeLoop::at(z + 0.022).radii(0.05, 0.028).lift(0.085),
                ],
            );
        }
        for z in [0.02, 0.055, 0.09] {
            shell(
                shape,
                palette,
                Transform::at(0.056, 0.066, z).pitch(FRAC_PI_2),
            );
        }
        shape.block(
            Material::unlit(0xff6040),
            Transform::at(0.0, 0.118, 0.52),
            vec3(0.008, 0.016, 0.01),
        );
    }),
    slide: part!(|shape, palette| {
        shape.loft_z(
            palette.wood,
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
            shape.block(
                palette.black,
                Transform::at(0.0, 0.04, z),
                vec3(0.103, 0.04, 0.01),
            );
        }
    }),
    slide_travel: 0.09,
    magazine: part!(|shape, palette| shell(shape, palette, IDENTITY)),
    magazine_position: vec3(0.0, 0.045, 0.1),
    muzzle: vec3(0.0, 0.086, 0.55),
    sight_height: 0.135,
    fore_grip: vec3(0.014, 0.0, 0.34),
};

pub static SNIPER: WeaponModel = WeaponModel {
    body: part!(|shape, palette| {
        grip(shape, palette, palette.black);
        shape.loft_z(
            palette.shell,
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
            palette.black,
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
                palette.light,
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
            palette.black,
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
            palette.light,
            scope.translate(0.0, 0.0, -0.042).yaw(PI),
            OCTAGON,
            0.019,
        );
        for z in [0.05, 0.14] {
            shape.block(
                palette.brass,
                Transform::at(0.0, 0.125, z),
                vec3(0.042, 0.07, 0.016),
            );
        }
        shape.block(
            palette.stripe,
            Transform::at(0.0, 0.062, 0.24),
            vec3(0.061, 0.018, 0.2),
        );
    }),
    slide: part!(|shape, palette| {
        shape.block(
            palette.steel,
            Transform::at(0.04, 0.085, 0.04),
            vec3(0.05, 0.009, 0.009),
        );
        shape.rough_ball(
            palette.black,
            Transform::at(0.068, 0.085, 0.04).scale(0.014),
        );
    }),
    slide_travel: 0.08,
    magazine: part!(|shape, palette| shape.block(
        palette.gunmetal,
        IDENTITY,
        vec3(0.036, 0.09, 0.085)
    )),
    magazine_position: vec3(0.0, 0.01, 0.14),
    muzzle: vec3(0.0, 0.076, 0.8),
    sight_height: 0.138,
    fore_grip: vec3(0.012, 0.015, 0.32),
};

/// A gloved fist, and an armoured forearm that runs back from it.
pub static HAND: Part = part!(|shape, palette| {
    shape.loft_z(
        palette.glove,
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
            palette.fingers,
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
            palette.armour,
            Transform::at(side * 0.028, 0.0, -0.018),
            vec3(0.012, 0.05, 0.04),
        );
    }
    shape.loft_z(
        palette.armour,
        IDENTITY,
        HEXAGON,
        &[
            EdgeLoop::at(-0.55).radii(0.06, 0.056).lift(-0.01),
            EdgeLoop::at(-0.1).radii(0.04, 0.037).lift(-0.01),
            EdgeLoop::at(-0.07).radii(0.032, 0.03).lift(-0.01),
        ],
    );
    shape.loft_z(
        palette.black,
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

fn grip(shape: &mut Shape, palette: &Palette, material: Material) {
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
        palette.black,
        IDENTITY,
        SQUARE,
        &[
            Knot::at(0.0, 0.0, 0.02).radius(0.004),
            Knot::at(0.0, 0.0, 0.07).radius(0.004),
            Knot::at(0.0, 0.04, 0.08).radius(0.004),
        ],
    );
}

fn iron_sights(shape: &mut Shape, palette: &Palette, height: f32, rear: f32, front: f32) {
    for side in SIDES {
        shape.block(
            palette.black,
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

fn shell(shape: &mut Shape, palette: &Palette, transform: Transform) {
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
        palette.brass,
        transform,
        HEXAGON,
        &[
            EdgeLoop::at(-0.034).radii(0.015, 0.014),
            EdgeLoop::at(-0.018).radii(0.015, 0.014),
        ],
    );
}
