//! Cuts the empty corners off a picture's quad, so that fewer pixels are painted.

use super::raster::Bitmap;
use crate::sim::math::Vec2;

/// Four more triangles cost a software renderer about as much as so many pixels.
const LEAST_SAVING: f32 = 200.0;

/// How far along both of its sides each corner is empty, as a fraction, clockwise from the top left.
#[derive(Clone, Copy, Default)]
pub struct Trim([f32; 4]);

impl Trim {
    /// The octagon's three quads, by their corners' indices in [`octagon`](Self::octagon).
    pub const QUADS: [[usize; 4]; 3] = [[0, 1, 2, 3], [0, 3, 4, 7], [4, 5, 6, 7]];

    pub fn of(bitmap: &Bitmap) -> Self {
        let texel = 1.0 / (bitmap.size.as_vec2() - 1.0);
        let mut cuts = [1.0f32; 4];
        for (y, row) in bitmap.pixels.chunks(bitmap.size.x as usize).enumerate() {
            let first = row.iter().position(|pixel| pixel[3] > 0);
            let last = row.iter().rposition(|pixel| pixel[3] > 0);
            for x in [first, last].into_iter().flatten() {
                let Vec2 { x: u, y: v } = Vec2::new(x as f32, y as f32) * texel;
                let depths = [u + v, 1.0 - u + v, 2.0 - u - v, 1.0 + u - v];
                for (cut, depth) in cuts.iter_mut().zip(depths) {
                    // Filtering spreads a texel by one each way.
                    *cut = cut.min(depth - texel.x - texel.y).max(0.0);
                }
            }
        }
        // The two cuts on one side must not cross.
        for corner in 0..4 {
            cuts[corner] = cuts[corner].min(1.0 - cuts[(corner + 1) % 4]);
        }
        Self(cuts)
    }

    /// Whether it is worth it on a quad with these corners, in pixels.
    pub fn pays(&self, [a, b, _, d]: [Vec2; 4]) -> bool {
        let share = self.0.iter().map(|cut| cut * cut).sum::<f32>() / 2.0;
        share * (b - a).perp_dot(d - a).abs() > LEAST_SAVING
    }

    /// One of the eight corners that are left of a quad's four.
    pub fn octagon(&self, corners: &[Vec2; 4], index: usize) -> Vec2 {
        let corner = index / 2;
        let neighbour = (corner + 3 + index % 2 * 2) % 4;
        corners[corner].lerp(corners[neighbour], self.0[corner])
    }
}

#[test]
fn an_octagon_keeps_every_texel_and_its_filtering() {
    use super::{Rect, atlas::corners};
    let mut random = crate::sim::Random::new(1);
    let mut trimmed = 0;
    for _ in 0..500 {
        let mut bitmap = Bitmap::clear(Vec2::ZERO, Vec2::new(60.0, 30.0));
        let texels = [(); 4].map(|()| (1 + random.below(60), 1 + random.below(30)));
        for (x, y) in texels {
            bitmap.pixels[(y * bitmap.size.x + x) as usize] = [1; 4];
        }
        let trim = Trim::of(&bitmap);
        let quad = corners(Rect::new(0.0, 0.0, 61.0, 31.0));
        trimmed += u32::from(trim.pays(quad));
        for (x, y) in texels {
            for reach in corners(Rect::new(x as f32 - 1.0, y as f32 - 1.0, 2.0, 2.0)) {
                for index in 0..8 {
                    let [from, to] = [index, (index + 1) % 8].map(|it| trim.octagon(&quad, it));
                    assert!((to - from).perp_dot(reach - from) > -0.01, "{texels:?}");
                }
            }
        }
    }
    assert!(trimmed > 400, "{trimmed}");
}
