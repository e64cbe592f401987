//! Forms with flat faces and hard edges. They are the same at every size.

use super::{Material, Shape, Transform, Vec3, vec3};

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

/// One level of a [loft](Shape::loft), such as `EdgeLoop::at(0.5).radii(0.2, 0.1).forward(0.05)`.
#[derive(Clone, Copy, Debug)]
pub struct EdgeLoop {
    y: f32,
    half_width: f32,
    half_depth: f32,
    forward: f32,
}

impl EdgeLoop {
    /// A point on the `y` axis.
    pub const fn at(y: f32) -> Self {
        Self {
            y,
            half_width: 0.0,
            half_depth: 0.0,
            forward: 0.0,
        }
    }

    /// Reaching this far along `x` and along `z`.
    pub const fn radii(self, half_width: f32, half_depth: f32) -> Self {
        Self {
            half_width,
            half_depth,
            ..self
        }
    }

    /// Reaching equally far along both.
    pub const fn radius(self, radius: f32) -> Self {
        self.radii(radius, radius)
    }

    /// Moved along `z`.
    pub const fn forward(self, forward: f32) -> Self {
        Self { forward, ..self }
    }

    fn corner(self, section: Section, index: usize) -> Vec3 {
        let (x, z) = section.0[index % section.0.len()];
        vec3(
            x * self.half_width,
            self.y,
            z * self.half_depth + self.forward,
        )
    }
}

impl Shape {
    /// A flat face, with its corners anticlockwise from the front. Two of them may be the same.
    pub fn quad(&mut self, material: Material, transform: Transform, corners: [Vec3; 4]) {
        let [a, b, c, d] = corners;
        let normal = (c - a).cross(d - b).normalize_or_zero();
        self.sheet(material, transform, 1, 1, &|u, v| {
            ([[a, b], [d, c]][v][u], normal)
        });
    }

    /// A box round the origin.
    pub fn block(&mut self, material: Material, transform: Transform, size: Vec3) {
        let half = size / 2.0;
        let loops = [-half.y, half.y].map(|y| EdgeLoop::at(y).radii(half.x, half.z));
        self.loft(material, transform, Section::SQUARE, &loops);
    }

    /// A section that is swept up through `loops`, and closed at both ends.
    pub fn loft(
        &mut self,
        material: Material,
        transform: Transform,
        section: Section,
        loops: &[impl Into<EdgeLoop> + Copy],
    ) {
        self.sleeve(material, transform, section, loops);
        let (Some(&bottom), Some(&top)) = (loops.first(), loops.last()) else {
            return;
        };
        let last = section.0.len() - 1;
        for (edge_loop, is_top) in [(bottom.into(), false), (top.into(), true)] {
            for step in (0..last / 2).filter(|_| edge_loop.half_width * edge_loop.half_depth > 0.0)
            {
                let mut corners = [step, step + 1, last - step - 1, last - step];
                if !is_top {
                    corners.reverse();
                }
                self.quad(
                    material,
                    transform,
                    corners.map(|index| edge_loop.corner(section, index)),
                );
            }
        }
    }

    /// The same with open ends, for what is hidden there.
    pub fn sleeve(
        &mut self,
        material: Material,
        transform: Transform,
        section: Section,
        loops: &[impl Into<EdgeLoop> + Copy],
    ) {
        for pair in loops.windows(2) {
            for side in 0..section.0.len() {
                let corners = [(0, side), (0, side + 1), (1, side + 1), (1, side)];
                self.quad(
                    material,
                    transform,
                    corners.map(|(edge_loop, index)| pair[edge_loop].into().corner(section, index)),
                );
            }
        }
    }
}
