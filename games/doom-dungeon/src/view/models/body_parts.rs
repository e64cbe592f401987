//! What the enemies' models are made of.

use super::primitives::{IDENTITY, Knot, Primitives, SIDES, SQUARE, TRIANGLE};
use shared::scene::{EdgeLoop, Material, Mesh, Shape, Transform, Vec3, vec3};

/// Enemies glow a little, so that their colours can be told apart in any shade.
pub const AMBIENT_GLOW: f32 = 0.35;
pub const MAW: Material = Material::unlit(0x2a0810);
pub const BONE: Material = Material::matte(0xfff0d0).gloss(0.3).glow(AMBIENT_GLOW);

/// A jointed enemy. The torso stands on the hips, the head is centred, and limbs hang down.
pub struct EnemyModel {
    pub torso: Mesh,
    pub head: Mesh,
    pub limbs: Limbs,
    pub scale: f32,
}

pub enum Limbs {
    Biped(Biped),
    /// Four legs, each reaching forward from its hip to the floor, under a head that is a barrel.
    Legs(Mesh),
    /// Each half of a wing reaches forward from its joint, and has its leading edge to `+x`.
    Wings {
        inner: Mesh,
        outer: Mesh,
        tail: Mesh,
    },
    /// One link of a tendril, of length 1.
    Tendrils(Mesh),
}

pub struct Biped {
    pub arm: Mesh,
    pub forearm: Mesh,
    pub thigh: Mesh,
    pub shin: Mesh,
    /// From the hips.
    pub shoulder: Vec3,
    pub hip_width: f32,
    pub arm_length: f32,
    /// Of a thigh, and of a shin.
    pub leg_length: f32,
    /// At rest, in radians.
    pub knee_bend: f32,
}

/// A pair of slanted eyes, by the centre of one.
pub fn eyes(shape: &mut Shape, color: u32, center: Vec3, size: f32) {
    for side in SIDES {
        let eye = Transform::at(side * center.x, center.y, center.z)
            .yaw(side * 0.25)
            .roll(side * 0.4);
        shape.rectangle(Material::unlit(color), eye, size, size * 0.45);
    }
}

/// A horn and its mirror image.
pub fn horns<const N: usize>(shape: &mut Shape, material: Material, knots: [Knot; N]) {
    for side in SIDES {
        let knots = knots.map(|knot| Knot {
            position: knot.position * vec3(side, 1.0, 1.0),
            ..knot
        });
        shape.strut(material, IDENTITY, TRIANGLE, &knots);
    }
}

/// It widens into a foot.
pub fn shin(shape: &mut Shape, material: Material, length: f32, radius: f32) {
    let foot = EdgeLoop::at(-length - 0.03)
        .radii(radius * 1.2, radius + 0.1)
        .forward(0.08);
    shape.loft(
        material,
        IDENTITY,
        SQUARE,
        &[
            foot,
            EdgeLoop::at(0.13 - length).radius(radius * 0.75),
            EdgeLoop::at(0.04).radius(radius),
        ],
    );
}

pub fn claws(shape: &mut Shape, y: f32, length: f32) {
    for x in [-0.08, 0.0, 0.08] {
        shape.strut(
            BONE,
            IDENTITY,
            TRIANGLE,
            &[
                Knot::at(x, y, 0.03).radius(0.04),
                Knot::at(x * 1.6, y - length, -0.05),
            ],
        );
    }
}
