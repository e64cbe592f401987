//! Every mesh but a room's, in metres. Each faces `+z`.

pub mod bosses;
pub mod demons;
pub mod guns;
pub mod loot;
pub mod sparks;

use shared::scene::{Material, Mesh, Section, Shape, Transform, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

pub const TRIANGLE: Section = Section::TRIANGLE;
pub const SQUARE: Section = Section::SQUARE;
pub const DIAMOND: Section = Section::DIAMOND;
pub const HEXAGON: Section = Section::HEXAGON;
pub const OCTAGON: Section = Section::OCTAGON;
pub const CHAMFERED: Section = Section::CHAMFERED;
pub const HERE: Transform = Transform::IDENTITY;
pub const SIDES: [f32; 2] = [-1.0, 1.0];

/// A jointed enemy. The torso stands on the hips, the head is centred, and limbs hang down.
pub struct Anatomy {
    pub torso: Mesh,
    pub head: Mesh,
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
    /// Of its knees at rest.
    pub bend: f32,
    pub scale: f32,
    pub blood: u32,
}

/// The forms that these meshes are made of, beyond a loft.
pub trait Forms {
    /// A box, by its middle and its size.
    fn slab(&mut self, material: Material, transform: Transform, center: [f32; 3], size: [f32; 3]);
    /// A rectangle that faces forward.
    fn pane(&mut self, material: Material, transform: Transform, width: f32, height: f32);
    /// A flat section of this radius that faces forward.
    fn disc(&mut self, material: Material, transform: Transform, section: Section, radius: f32);
    /// A loft along `z`, whose rings are a distance, a half width, a half height and a lift.
    fn barrel(
        &mut self,
        material: Material,
        transform: Transform,
        section: Section,
        rings: &[[f32; 4]],
    );
    /// Straight pieces through points, each with its radius there.
    fn strut(
        &mut self,
        material: Material,
        transform: Transform,
        section: Section,
        points: &[[f32; 4]],
    );
    /// A rough ball of radius 1.
    fn lump(&mut self, material: Material, transform: Transform);
    /// Two pyramids, base to base, of radius 1.
    fn gem(&mut self, material: Material, transform: Transform);
}

impl Forms for Shape {
    fn slab(
        &mut self,
        material: Material,
        transform: Transform,
        [x, y, z]: [f32; 3],
        size: [f32; 3],
    ) {
        self.block(material, transform.translate(x, y, z), size.into());
    }

    fn pane(&mut self, material: Material, transform: Transform, width: f32, height: f32) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        self.quad(
            material,
            transform,
            corners.map(|(x, y)| vec3(x * width, y * height, 0.0)),
        );
    }

    fn disc(&mut self, material: Material, transform: Transform, section: Section, radius: f32) {
        let last = section.0.len() - 1;
        for step in 0..last / 2 {
            let corners =
                [step, step + 1, last - step - 1, last - step].map(|index| section.0[index]);
            self.quad(
                material,
                transform,
                corners.map(|(x, z)| vec3(x, -z, 0.0) * radius),
            );
        }
    }

    fn barrel(
        &mut self,
        material: Material,
        transform: Transform,
        section: Section,
        rings: &[[f32; 4]],
    ) {
        let rings: Vec<_> = rings
            .iter()
            .map(|&[z, width, height, lift]| [z, width, height, -lift])
            .collect();
        self.loft(material, transform.pitch(FRAC_PI_2), section, &rings);
    }

    fn strut(
        &mut self,
        material: Material,
        transform: Transform,
        section: Section,
        points: &[[f32; 4]],
    ) {
        for pair in points.windows(2) {
            let [from, to] = [0, 1].map(|end| Vec3::from_slice(&pair[end]));
            let [wide, narrow] = [pair[0][3], pair[1][3]];
            // It starts a little early, which closes the gap at a bend.
            let rings = [
                [-wide * 0.4, wide, wide, 0.0],
                [from.distance(to), narrow, narrow, 0.0],
            ];
            self.sleeve(
                material,
                transform
                    .then(Transform::from_position(from))
                    .facing(to - from)
                    .pitch(FRAC_PI_2),
                section,
                &rings,
            );
        }
    }

    fn lump(&mut self, material: Material, transform: Transform) {
        self.sleeve(
            material,
            transform,
            HEXAGON,
            &[
                [-1.0, 0.0, 0.0, 0.0],
                [-0.5, 0.9, 0.8, 0.0],
                [0.5, 0.9, 0.8, 0.0],
                [1.0, 0.0, 0.0, 0.0],
            ],
        );
    }

    fn gem(&mut self, material: Material, transform: Transform) {
        self.sleeve(
            material,
            transform,
            DIAMOND,
            &[
                [-1.0, 0.0, 0.0, 0.0],
                [0.0, 1.0, 1.0, 0.0],
                [1.0, 0.0, 0.0, 0.0],
            ],
        );
    }
}

/// Turns what faces forward to face up.
pub fn upward(transform: Transform) -> Transform {
    transform.pitch(-FRAC_PI_2)
}

/// A pair of slanted eyes, by the middle of one.
fn eyes(shape: &mut Shape, color: u32, [x, y, z]: [f32; 3], size: f32) {
    for side in SIDES {
        shape.pane(
            Material::unlit(color),
            Transform::at(side * x, y, z)
                .yaw(side * 0.25)
                .roll(side * 0.4),
            size,
            size * 0.45,
        );
    }
}

/// A horn and its mirror image.
fn horns<const N: usize>(shape: &mut Shape, material: Material, points: [[f32; 4]; N]) {
    for side in SIDES {
        shape.strut(
            material,
            HERE,
            TRIANGLE,
            &points.map(|[x, y, z, radius]| [side * x, y, z, radius]),
        );
    }
}
