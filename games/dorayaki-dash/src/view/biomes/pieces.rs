//! Scenery as lists of simple solids, which are far smaller in a download than code that builds them.

use crate::view::models::shapes::{face_front, front_only};
use shared::scene::{EdgeLoop, Material, Section, Shape, Transform, Vec3, vec3};
use shared::sim::math::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

/// Lengths and angles are stored as whole numbers of this.
const UNIT: f32 = 0.01;
const DISC_SIDES: usize = 20;

/// Each fills a box round its piece's centre.
#[derive(Clone, Copy)]
pub enum Form {
    /// Only the box's front.
    Pane,
    Block,
    /// A block with round edges.
    Soft,
    Ball,
    /// An upright cylinder.
    Rod,
    Cone,
    /// A circle on the box's front.
    Disc,
    /// It faces the camera, and is as thick as the box is deep.
    Ring,
    /// A roof whose triangular end faces the camera.
    Gable,
    /// A roof that slopes to all four sides.
    Hip,
}

#[derive(Clone, Copy)]
pub struct Piece {
    form: Form,
    pub color: u32,
    center: [i16; 3],
    size: [i16; 3],
    roll: i16,
    glows: bool,
    is_mirrored: bool,
}

const fn units([x, y, z]: [f32; 3]) -> [i16; 3] {
    [(x / UNIT) as i16, (y / UNIT) as i16, (z / UNIT) as i16]
}

impl Form {
    pub const fn at(self, center: [f32; 3], size: [f32; 3], color: u32) -> Piece {
        Piece {
            form: self,
            color,
            center: units(center),
            size: units(size),
            roll: 0,
            glows: false,
            is_mirrored: false,
        }
    }
}

impl Piece {
    pub const fn roll(mut self, radians: f32) -> Self {
        self.roll = (radians / UNIT) as i16;
        self
    }

    /// It shines through shade, and through much of the fog.
    pub const fn glow(mut self) -> Self {
        self.glows = true;
        self
    }

    /// With its mirror image on the other side of `x = 0`.
    pub const fn pair(mut self) -> Self {
        self.is_mirrored = true;
        self
    }

    fn build(&self, shape: &mut Shape, origin: Transform, side: f32) {
        let [center, size] =
            [self.center, self.size].map(|it| Vec3::from(it.map(f32::from)) * UNIT);
        let placed = origin
            .translate(center.x * side, center.y, center.z)
            .roll(f32::from(self.roll) * UNIT * side);
        let half = size / 2.0;
        let unit = placed.stretch(half.x, half.y, half.z);
        let material =
            Material::matte(self.color)
                .gloss(0.25)
                .glow(if self.glows { 0.7 } else { 0.0 });
        let cylinder = [(1.0, -1.0), (1.0, 1.0), (0.0, 1.0)];
        let ends = [-1.0, 1.0].map(|y| EdgeLoop::at(y).radius(1.0));
        match self.form {
            Form::Pane => {
                let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
                let corners = corners.map(|(x, y)| vec3(x, y, 1.0) * half);
                shape.quad(material, placed, corners);
            }
            Form::Block => shape.block(material, placed, size),
            Form::Soft => {
                shape.rounded_box(material, placed, size, size.min_element().sqrt() * 0.12)
            }
            Form::Ball => shape.ball(material, unit),
            Form::Rod => shape.lathe(material, unit, &cylinder, 0.0),
            Form::Cone => shape.lathe(material, unit, &[(1.0, -1.0), (0.0, 1.0)], 0.0),
            // With fixed sides, since a backdrop's tolerance would make an octagon of the moon.
            Form::Disc => shape.sheet(material, unit, DISC_SIDES, 1, &|side, row| {
                let way = Vec2::from_angle(-TAU * side as f32 / DISC_SIDES as f32);
                ((way * row as f32).extend(1.0), Vec3::Z)
            }),
            Form::Ring => shape.ring(material, face_front(placed.scale(half.x)), half.z / half.x),
            Form::Gable => shape.loft(material, unit.pitch(-FRAC_PI_2), Section::TRIANGLE, &ends),
            Form::Hip => {
                let ridge = EdgeLoop::at(1.0).radii(0.55, 0.05);
                shape.loft(material, unit, Section::SQUARE, &[ends[0], ridge]);
            }
        }
    }
}

pub fn build_at(shape: &mut Shape, origin: Transform, pieces: &[Piece]) {
    for piece in pieces {
        piece.build(shape, origin, 1.0);
        if piece.is_mirrored {
            piece.build(shape, origin, -1.0);
        }
    }
}

/// A whole mesh, which is only ever seen from the front.
pub fn build(shape: &mut Shape, pieces: &[Piece]) {
    front_only(shape, |shape| build_at(shape, Transform::IDENTITY, pieces));
}
