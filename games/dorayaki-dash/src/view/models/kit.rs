//! Meshes that are written as tables of simple pieces, which take far less of the download than code.

use super::shapes::star_outline;
use shared::scene::{Material, Shape, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, cos, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// A mesh of the pieces that are listed.
macro_rules! kit {
    ($($piece:expr),+ $(,)?) => {
        shared::scene::Mesh::new(|shape| {
            $crate::view::models::kit::assemble(shape, const { &[$($piece),+] })
        })
    };
}
pub(crate) use kit;

/// Lengths and angles are stored in these steps of a tile or a radian.
const STEP: f32 = 0.005;
/// What the hero can touch keeps much of its colour in any light.
const OWN_LIGHT: f32 = 0.42;

#[derive(Clone, Copy)]
enum Form {
    Ball,
    Slab,
    Bar,
    Pane,
    Drum,
    Cone,
    Dome,
    Ring,
    Star,
    Gem,
    Wedge,
    Cracker,
}

#[derive(Clone, Copy)]
pub struct Piece {
    form: Form,
    color: u32,
    at: [i16; 3],
    radii: [i16; 3],
    /// Its roll, its yaw and its pitch, in the order in which they are applied.
    angles: [i16; 3],
    /// How many copies stand round the `y` axis, and how many round the `z` axis.
    around: u8,
    spokes: u8,
    is_mirrored: bool,
    is_detail: bool,
    is_unlit: bool,
}

const fn steps(value: f32) -> i16 {
    (value / STEP + if value < 0.0 { -0.5 } else { 0.5 }) as i16
}

const fn piece(form: Form, color: u32, at: [f32; 3], radii: [f32; 3]) -> Piece {
    Piece {
        form,
        color,
        at: [steps(at[0]), steps(at[1]), steps(at[2])],
        radii: [steps(radii[0]), steps(radii[1]), steps(radii[2])],
        angles: [0; 3],
        around: 1,
        spokes: 1,
        is_mirrored: false,
        is_detail: false,
        is_unlit: false,
    }
}

pub const fn oval(color: u32, at: [f32; 3], radii: [f32; 3]) -> Piece {
    piece(Form::Ball, color, at, radii)
}

pub const fn ball(color: u32, at: [f32; 3], radius: f32) -> Piece {
    oval(color, at, [radius; 3])
}

/// A box with round edges.
pub const fn slab(color: u32, at: [f32; 3], radii: [f32; 3]) -> Piece {
    piece(Form::Slab, color, at, radii)
}

/// A box with sharp edges.
pub const fn bar(color: u32, at: [f32; 3], radii: [f32; 3]) -> Piece {
    piece(Form::Bar, color, at, radii)
}

/// A flat rectangle that faces the front, and is not lit.
pub const fn pane(color: u32, at: [f32; 3], half_width: f32, half_height: f32) -> Piece {
    piece(Form::Pane, color, at, [half_width, half_height, 1.0]).unlit()
}

/// An upright cylinder.
pub const fn drum(color: u32, at: [f32; 3], radius: f32, half_height: f32) -> Piece {
    piece(Form::Drum, color, at, [radius, half_height, radius])
}

/// A drum that faces the front.
pub const fn disc(color: u32, at: [f32; 3], radius: f32, half_depth: f32) -> Piece {
    drum(color, at, radius, half_depth).pitch(FRAC_PI_2)
}

/// It stands on `at`.
pub const fn cone(color: u32, at: [f32; 3], radius: f32, height: f32) -> Piece {
    piece(Form::Cone, color, at, [radius, height, radius])
}

/// It stands on `at`.
pub const fn dome(color: u32, at: [f32; 3], radius: f32, height: f32) -> Piece {
    piece(Form::Dome, color, at, [radius, height, radius])
}

/// It lies flat, and is twice `girth` thick.
pub const fn ring(color: u32, at: [f32; 3], radius: f32, girth: f32) -> Piece {
    piece(Form::Ring, color, at, [radius, girth, radius])
}

/// A ring that faces the front.
pub const fn hoop(color: u32, at: [f32; 3], radius: f32, girth: f32) -> Piece {
    ring(color, at, radius, girth).pitch(FRAC_PI_2)
}

pub const fn star(color: u32, at: [f32; 3], radius: f32) -> Piece {
    piece(Form::Star, color, at, [radius, radius, radius * 0.3])
}

/// A diamond that faces the front.
pub const fn gem(color: u32, at: [f32; 3], radii: [f32; 3]) -> Piece {
    piece(Form::Gem, color, at, radii)
}

/// A thick triangle that faces the front and points up.
pub const fn wedge(color: u32, at: [f32; 3], radii: [f32; 3]) -> Piece {
    piece(Form::Wedge, color, at, radii)
}

/// A thick square with a wavy edge, which faces the front.
pub const fn cracker(color: u32, at: [f32; 3], radii: [f32; 3]) -> Piece {
    piece(Form::Cracker, color, at, radii)
}

impl Piece {
    pub const fn roll(mut self, radians: f32) -> Self {
        self.angles[0] = steps(radians);
        self
    }

    pub const fn yaw(mut self, radians: f32) -> Self {
        self.angles[1] = steps(radians);
        self
    }

    pub const fn pitch(mut self, radians: f32) -> Self {
        self.angles[2] = steps(radians);
        self
    }

    /// So many of it, evenly round the `y` axis.
    pub const fn around(self, around: u8) -> Self {
        Self { around, ..self }
    }

    /// So many of it, evenly round the `z` axis.
    pub const fn spokes(self, spokes: u8) -> Self {
        Self { spokes, ..self }
    }

    /// With its like at `-x`.
    pub const fn mirrored(mut self) -> Self {
        self.is_mirrored = true;
        self
    }

    /// With no shadow and no outline.
    pub const fn detail(mut self) -> Self {
        self.is_detail = true;
        self
    }

    /// A detail that no light or shadow changes.
    pub const fn unlit(mut self) -> Self {
        self.is_unlit = true;
        self.detail()
    }

    fn build_copies(&self, shape: &mut Shape) {
        let [at, radii, angles] = [self.at, self.radii, self.angles]
            .map(|[x, y, z]| vec3(x.into(), y.into(), z.into()) * STEP);
        let material = if self.is_unlit {
            Material::unlit(self.color)
        } else {
            Material::matte(self.color).gloss(0.5).glow(OWN_LIGHT)
        };
        for copy in 0..self.around * self.spokes {
            let turn = |count: u8| TAU * f32::from(copy % count) / f32::from(count);
            for side in &[1.0, -1.0][..1 + usize::from(self.is_mirrored)] {
                let transform = Transform::IDENTITY
                    .yaw(turn(self.around))
                    .roll(turn(self.spokes))
                    .translate(side * at.x, at.y, at.z)
                    .roll(side * angles.x)
                    .yaw(side * angles.y)
                    .pitch(angles.z);
                self.form.build(shape, material, transform, radii);
            }
        }
    }
}

impl Form {
    fn build(self, shape: &mut Shape, material: Material, transform: Transform, radii: Vec3) {
        let Vec3 { x, y, z } = radii;
        let unit = transform.stretch(x, y, z);
        let corner = |x, y| vec3(x, y, 0.0);
        match self {
            Self::Ball => shape.ball(material, unit),
            Self::Slab => shape.rounded_box(material, transform, radii * 2.0, 0.12),
            Self::Bar => shape.block(material, transform, radii * 2.0),
            Self::Pane => {
                let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
                shape.quad(material, unit, corners.map(|(x, y)| corner(x, y)));
            }
            Self::Drum => {
                let outline = [(0.0, -y), (x, -y), (x, y), (0.0, y)];
                shape.lathe(material, transform, &outline, 0.04);
            }
            Self::Cone => shape.lathe(material, unit, &[(1.0, 0.0), (0.0, 1.0)], 0.0),
            Self::Dome => {
                let outline = [
                    (1.0, 0.0),
                    (0.96, 0.42),
                    (0.7, 0.78),
                    (0.3, 1.0),
                    (0.0, 1.0),
                ];
                shape.lathe(material, unit, &outline, 0.3);
            }
            Self::Ring => shape.ring(material, transform.scale(x), y / x),
            Self::Star => shape.plaque(material, unit, &star_outline(5, 0.5), 2.0, 1.0),
            Self::Gem => shape.plaque(material, unit, &star_outline(2, 1.0), 2.0, 0.5),
            Self::Wedge => {
                let outline = [vec2(1.0, -1.0), vec2(0.0, 1.0), vec2(-1.0, -1.0)];
                shape.plaque(material, unit, &outline, 2.0, 0.12);
            }
            Self::Cracker => {
                let point = |index: u8| {
                    let angle = TAU * f32::from(index) / 48.0;
                    let out = Vec2::from_angle(angle);
                    let square = out / (out * out).length().sqrt();
                    square * (1.0 - 0.055 * cos(angle * 12.0))
                };
                let outline: Vec<_> = (0..48).map(point).collect();
                shape.plaque(material, unit, &outline, 2.0, 0.12);
            }
        }
    }
}

pub fn assemble(shape: &mut Shape, pieces: &[Piece]) {
    for piece in pieces {
        if piece.is_detail {
            shape.detail(|shape| piece.build_copies(shape));
        } else {
            piece.build_copies(shape);
        }
    }
}
