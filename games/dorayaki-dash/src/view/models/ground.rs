//! The ground: turf on layered soil, in pieces that join without a seam.

use super::nature::{flower, tuft};
use super::shapes::ellipsoid;
use shared::draw::{BLACK, Color, mix};
use shared::scene::{Material, Shape, Transform, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::{Vec2, progress, sin, vec2};
use std::f32::consts::{FRAC_PI_2, PI};

pub const FRONT: f32 = 1.3;
pub const BACK: f32 = -2.9;
const CORNER_RADIUS: f32 = 0.16;
/// How far down each layer of soil begins.
const STRATA: [f32; 9] = [0.1, 0.85, 1.3, 1.62, 2.5, 3.0, 4.3, 4.9, 6.6];

pub struct Palette {
    turf: [u32; 2],
    soil: [u32; 3],
    pebble: u32,
    has_flowers: bool,
}

pub static LAWN: Palette = Palette {
    turf: [0x7fd63f, 0x73cc39],
    soil: [0xb9703a, 0xe6ab66, 0x9a5630],
    pebble: 0xf0dcc0,
    has_flowers: true,
};
pub static CARPET: Palette = Palette {
    turf: [0x9a6cf0, 0x8659e0],
    soil: [0x3b2f8f, 0x5a48bd, 0x2c2470],
    pebble: 0x8fe3ff,
    has_flowers: false,
};

/// A stretch of ground of one height.
#[derive(Clone, Copy)]
pub struct Slab {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub depth: f32,
    /// No ground joins it on that side, so the corner is rounded.
    pub is_left_end: bool,
    pub is_right_end: bool,
    pub palette: &'static Palette,
}

/// A point of the slab's edge, seen from above.
struct EdgePoint {
    position: Vec3,
    outward: Vec3,
    /// How far along the level's whole edge it is, which shapes the waves.
    along: f32,
}

impl Slab {
    fn span(&self) -> (f32, f32) {
        (
            self.left + CORNER_RADIUS * f32::from(self.is_left_end),
            self.right - CORNER_RADIUS * f32::from(self.is_right_end),
        )
    }

    /// From left to right, with about `per_tile` points to a tile.
    fn edge(&self, per_tile: f32) -> Vec<EdgePoint> {
        let (left, right) = self.span();
        let front = FRONT - CORNER_RADIUS;
        let mut edge = Vec::new();
        let mut run = |from: Vec2, to: Vec2, angles: (f32, f32)| {
            let steps = (from.distance(to) * per_tile).ceil().max(3.0);
            edge.extend((0..=steps as u32).map(|step| step as f32 / steps).map(|t| {
                let position = from.lerp(to, t);
                let turn = Vec2::from_angle(angles.0 + (angles.1 - angles.0) * t);
                let side = if position.x < right { -1.0 } else { 1.0 };
                EdgePoint {
                    position: vec3(position.x, self.top, position.y),
                    outward: vec3(turn.y, 0.0, turn.x),
                    along: position.x + side * (front - position.y),
                }
            }));
        };
        if self.is_left_end {
            run(vec2(left, front), vec2(left, front), (-FRAC_PI_2, 0.0));
        }
        run(vec2(left, front), vec2(right, front), (0.0, 0.0));
        if self.is_right_end {
            run(vec2(right, front), vec2(right, front), (0.0, FRAC_PI_2));
            run(
                vec2(right, front),
                vec2(right, BACK),
                (FRAC_PI_2, FRAC_PI_2),
            );
        }
        edge
    }

    pub fn turf(&self, shape: &mut Shape) {
        let (left, right) = self.span();
        let rows = [BACK, -1.55, -0.55, 0.55, FRONT - CORNER_RADIUS];
        for x in self.left as i32..self.right as i32 {
            let from = (x as f32).max(left);
            let to = (x as f32 + 1.0).min(right);
            for (row, depths) in rows.windows(2).enumerate() {
                let material = Material::matte(self.palette.turf[(x as usize + row) % 2]);
                shape.sheet(material, Transform::IDENTITY, 1, 1, &|u, v| {
                    (vec3([from, to][u], self.top, depths[1 - v]), Vec3::Y)
                });
            }
            if self.palette.has_flowers {
                shape.detail(|shape| self.plant(shape, x));
            }
        }
        shape.detail(|shape| {
            // A rolled edge, scalloped below like icing.
            let edge = self.edge((shape.steps(0.6, PI) as f32).clamp(4.0, 12.0));
            let deepen = |position: Vec3, color| {
                mix(
                    color,
                    Color::new(color.r * 0.5, color.g * 0.78, color.b * 0.9, 1.0),
                    progress(position.y, self.top - 0.05, self.top - 0.45),
                )
            };
            shape.shaded(&deepen, |shape| {
                shape.sheet(
                    Material::matte(self.palette.turf[0]).gloss(0.2),
                    Transform::IDENTITY,
                    edge.len() - 1,
                    4,
                    &|column, row| {
                        let EdgePoint {
                            position,
                            outward,
                            along,
                        } = edge[column];
                        let hem = 0.27 + 0.15 * sin(along * PI).abs();
                        let (out, down, tilt) = [
                            (0.09, hem + 0.05, -0.9),
                            (CORNER_RADIUS, hem, -0.1),
                            (CORNER_RADIUS, 0.13, 0.15),
                            (0.11, 0.035, 0.8),
                            (0.0, 0.0, FRAC_PI_2),
                        ][row];
                        let tilt = Vec2::from_angle(tilt);
                        (
                            position + outward * out - Vec3::Y * down,
                            outward * tilt.x + Vec3::Y * tilt.y,
                        )
                    },
                );
            });
        });
    }

    fn plant(&self, shape: &mut Shape, x: i32) {
        let mut random = Random::new(x as u64);
        let z = if random.chance(0.35) {
            random.between(1.0, 1.1)
        } else {
            random.between(-2.4, -1.0)
        };
        let transform = Transform::at(x as f32 + random.between(0.3, 0.7), self.top, z)
            .roll(random.between(-0.2, 0.2));
        let transform = transform.scale(if z > 0.0 { 0.75 } else { 1.15 });
        match random.below(8) {
            kind @ 0..3 => flower(
                shape,
                transform,
                [0xffffff, 0xff8fb3, 0xfff07a][kind as usize],
            ),
            3..6 => tuft(shape, transform),
            _ => {}
        }
    }

    pub fn soil(&self, shape: &mut Shape) {
        let edge = self.edge(2.0);
        let boundary = |layer: usize, along: f32| {
            let wave = 0.09 * sin(along * 1.1 + layer as f32 * 2.1)
                + 0.06 * sin(along * 0.43 + layer as f32);
            STRATA.get(layer).map_or(self.depth, |down| {
                (down + wave * f32::from(layer > 0)).min(self.depth)
            })
        };
        let darken = |position: Vec3, color| {
            let down = self.top - position.y;
            let back = progress(position.z, FRONT, BACK);
            mix(
                color,
                BLACK,
                0.42 * progress(down, 0.75, 0.2) + 0.4 * progress(down, 1.5, 9.0) + 0.4 * back,
            )
        };
        shape.shaded(&darken, |shape| {
            for layer in (0..STRATA.len()).take_while(|&layer| STRATA[layer] < self.depth) {
                let material = Material::matte(self.palette.soil[[0, 1, 0, 2][layer % 4]]);
                shape.sheet(
                    material,
                    Transform::IDENTITY,
                    edge.len() - 1,
                    1,
                    &|column, row| {
                        let EdgePoint {
                            position,
                            outward,
                            along,
                        } = edge[column];
                        (
                            position + outward * 0.09 - Vec3::Y * boundary(layer + 1 - row, along),
                            outward + Vec3::Y * (row as f32 * 0.5 - 0.2),
                        )
                    },
                );
            }
            for x in self.left as i32..self.right as i32 {
                let mut random = Random::new(x as u64 + 5000);
                let down = 0.8 + random.between(0.0, 2.4) * random.between(0.0, 2.6);
                let size = random.between(0.09, 0.2);
                if down + size < self.depth {
                    let pebble = ellipsoid(
                        x as f32 + random.between(0.35, 0.65),
                        self.top - down,
                        FRONT - 0.08,
                        [size * 1.35, size, size * 0.6],
                    );
                    shape.coin(Material::matte(self.palette.pebble), pebble);
                }
            }
        });
    }
}
