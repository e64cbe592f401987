//! The shapes that this game's meshes are built from, beyond those of `shared::scene`.

use shared::scene::{EdgeLoop, Material, Section, Shape, Transform, Vec3, vec3};
use std::f32::consts::FRAC_PI_2;

pub const TRIANGLE: Section = Section::TRIANGLE;
pub const SQUARE: Section = Section::SQUARE;
pub const DIAMOND: Section = Section::DIAMOND;
pub const HEXAGON: Section = Section::HEXAGON;
pub const OCTAGON: Section = Section::OCTAGON;
pub const CHAMFERED: Section = Section::CHAMFERED;
pub const IDENTITY: Transform = Transform::IDENTITY;
pub const SIDES: [f32; 2] = [-1.0, 1.0];

/// A point on the path of a [strut](Primitives::strut), with the strut's radius there.
#[derive(Clone, Copy)]
pub struct Knot {
    pub position: Vec3,
    pub radius: f32,
}

impl Knot {
    /// A tip, until it is given a radius.
    pub fn at(x: f32, y: f32, z: f32) -> Self {
        Self {
            position: vec3(x, y, z),
            radius: 0.0,
        }
    }

    pub fn radius(self, radius: f32) -> Self {
        Self { radius, ..self }
    }
}

pub trait Lift {
    /// Raises an edge loop of a [`loft_z`](Primitives::loft_z).
    fn lift(self, y: f32) -> Self;
}

impl Lift for EdgeLoop {
    fn lift(self, y: f32) -> Self {
        self.forward(-y)
    }
}

pub trait Primitives {
    /// It faces forward.
    fn rectangle(&mut self, material: Material, transform: Transform, width: f32, height: f32);
    /// A flat section that faces forward.
    fn disc(&mut self, material: Material, transform: Transform, section: Section, radius: f32);
    /// A loft along `z`. Each loop's radii are its half width and half height.
    fn loft_z(
        &mut self,
        material: Material,
        transform: Transform,
        section: Section,
        loops: &[EdgeLoop],
    );
    /// Straight pieces from knot to knot.
    fn strut(&mut self, material: Material, transform: Transform, section: Section, knots: &[Knot]);
    /// A low-poly ball of radius 1.
    fn rough_ball(&mut self, material: Material, transform: Transform);
    /// Of radius 1.
    fn octahedron(&mut self, material: Material, transform: Transform);
}

impl Primitives for Shape {
    fn rectangle(&mut self, material: Material, transform: Transform, width: f32, height: f32) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
            .map(|(x, y)| vec3(x * width, y * height, 0.0));
        self.quad(material, transform, corners);
    }

    fn disc(&mut self, material: Material, transform: Transform, section: Section, radius: f32) {
        let last = section.0.len() - 1;
        for step in 0..last / 2 {
            let corners = [step, step + 1, last - step - 1, last - step]
                .map(|index| section.0[index])
                .map(|(x, z)| vec3(x, -z, 0.0) * radius);
            self.quad(material, transform, corners);
        }
    }

    fn loft_z(
        &mut self,
        material: Material,
        transform: Transform,
        section: Section,
        loops: &[EdgeLoop],
    ) {
        self.loft(material, transform.pitch(FRAC_PI_2), section, loops);
    }

    fn strut(
        &mut self,
        material: Material,
        transform: Transform,
        section: Section,
        knots: &[Knot],
    ) {
        for (from, to) in knots.iter().zip(&knots[1..]) {
            // It starts a little early, which closes the gap at a bend.
            let loops = [
                EdgeLoop::at(-from.radius * 0.4).radius(from.radius),
                EdgeLoop::at(from.position.distance(to.position)).radius(to.radius),
            ];
            let piece = transform
                .then(Transform::from_position(from.position))
                .facing(to.position - from.position)
                .pitch(FRAC_PI_2);
            self.sleeve(material, piece, section, &loops);
        }
    }

    fn rough_ball(&mut self, material: Material, transform: Transform) {
        let loops = [
            EdgeLoop::at(-1.0),
            EdgeLoop::at(-0.5).radii(0.9, 0.8),
            EdgeLoop::at(0.5).radii(0.9, 0.8),
            EdgeLoop::at(1.0),
        ];
        self.sleeve(material, transform, HEXAGON, &loops);
    }

    fn octahedron(&mut self, material: Material, transform: Transform) {
        let loops = [
            EdgeLoop::at(-1.0),
            EdgeLoop::at(0.0).radius(1.0),
            EdgeLoop::at(1.0),
        ];
        self.sleeve(material, transform, DIAMOND, &loops);
    }
}

/// Turns what faces forward to face up.
pub fn upward(transform: Transform) -> Transform {
    transform.pitch(-FRAC_PI_2)
}
