//! Forms with flat faces and hard edges. They are the same at every size.

use super::{Paint, Place, Shape, Vec3, vec3};

/// The cross-section of a [loft](Shape::loft): convex, and anticlockwise from above, as pairs of
/// `x` and `z` that reach about 1 each way.
#[derive(Clone, Copy)]
pub struct Section<'a>(pub &'a [(f32, f32)]);

impl Section<'_> {
    /// With a corner to the front.
    pub const TRIANGLE: Self = Self(&[(0.0, 1.0), (1.0, -0.7), (-1.0, -0.7)]);
    /// With a side to the front.
    pub const SQUARE: Self = Self(&[(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]);
    /// With a corner to the front.
    pub const DIAMOND: Self = Self(&[(0.0, 1.0), (1.0, 0.0), (0.0, -1.0), (-1.0, 0.0)]);
    /// With a side to the front.
    pub const HEXAGON: Self = Self(&[
        (0.55, 1.0),
        (1.0, 0.0),
        (0.55, -1.0),
        (-0.55, -1.0),
        (-1.0, 0.0),
        (-0.55, 1.0),
    ]);
    /// With a side to the front.
    pub const OCTAGON: Self = Self(&chamfered(0.41));
    /// A square with its corners cut off.
    pub const CHAMFERED: Self = Self(&chamfered(0.72));
}

const fn chamfered(a: f32) -> [(f32, f32); 8] {
    [
        (a, 1.0),
        (1.0, a),
        (1.0, -a),
        (a, -1.0),
        (-a, -1.0),
        (-1.0, -a),
        (-1.0, a),
        (-a, 1.0),
    ]
}

/// One level of a [loft](Shape::loft): its height, its half width, its half depth, and how far
/// forward it stands.
pub type Ring = [f32; 4];

impl Shape {
    /// A flat face, with its corners anticlockwise from the front. Two of them may be the same.
    pub fn quad(&mut self, paint: Paint, place: Place, corners: [Vec3; 4]) {
        let [a, b, c, d] = corners;
        let normal = (c - a).cross(d - b).normalize_or_zero();
        self.sheet(paint, place, 1, 1, &|u, v| ([[a, b], [d, c]][v][u], normal));
    }

    /// A box round the origin.
    pub fn block(&mut self, paint: Paint, place: Place, size: Vec3) {
        let half = size / 2.0;
        let rings = [-half.y, half.y].map(|y| [y, half.x, half.z, 0.0]);
        self.loft(paint, place, Section::SQUARE, &rings);
    }

    /// A section that is swept up through `rings`, and closed at both ends.
    pub fn loft(&mut self, paint: Paint, place: Place, section: Section, rings: &[Ring]) {
        self.sleeve(paint, place, section, rings);
        let (Some(&bottom), Some(&top)) = (rings.first(), rings.last()) else {
            return;
        };
        let last = section.0.len() - 1;
        for (ring, is_top) in [(bottom, false), (top, true)] {
            for step in (0..last / 2).filter(|_| ring[1] * ring[2] > 0.0) {
                let mut corners = [step, step + 1, last - step - 1, last - step];
                if !is_top {
                    corners.reverse();
                }
                self.quad(
                    paint,
                    place,
                    corners.map(|index| corner(section, ring, index)),
                );
            }
        }
    }

    /// The same with open ends, for what is hidden there.
    pub fn sleeve(&mut self, paint: Paint, place: Place, section: Section, rings: &[Ring]) {
        for pair in rings.windows(2) {
            for side in 0..section.0.len() {
                let corners = [(0, side), (0, side + 1), (1, side + 1), (1, side)];
                self.quad(
                    paint,
                    place,
                    corners.map(|(ring, index)| corner(section, pair[ring], index)),
                );
            }
        }
    }
}

fn corner(section: Section, [y, width, depth, forward]: Ring, index: usize) -> Vec3 {
    let (x, z) = section.0[index % section.0.len()];
    vec3(x * width, y, z * depth + forward)
}
