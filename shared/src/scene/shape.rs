//! Triangles being gathered for a mesh. `solids` and `facets` have the ready-made forms.

use super::{Transform, Vec3};
use crate::draw::Color;
use std::cell::Cell;
use std::f32::consts::TAU;

/// WebGL1 has only 16-bit indices.
pub const MAX_VERTICES: usize = u16::MAX as usize;
const MAX_STEPS_PER_TURN: f32 = 96.0;
const WELD_WINDOW: usize = 40;

/// A corner of a mesh's triangles.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    /// Where it is.
    pub position: Vec3,
    /// As its [`Material`] has it.
    pub gloss: f32,
    /// The way that the surface faces there.
    pub normal: Vec3,
    pub(super) glow: f32,
    /// Red, green, blue and alpha.
    pub color: [u8; 4],
}

/// A surface's colour and finish.
#[derive(Clone, Copy, Debug)]
pub struct Material {
    color: Color,
    gloss: f32,
    glow: f32,
}

impl Material {
    /// With no shine, from a colour written as `0xRRGGBB`.
    pub const fn matte(color: u32) -> Self {
        Self {
            color: Color::from_hex(color),
            gloss: 0.0,
            glow: 0.0,
        }
    }

    /// Like moulded plastic.
    pub const fn glossy(color: u32) -> Self {
        Self::matte(color).gloss(0.6)
    }

    /// One that light and shadow do not change.
    pub const fn unlit(color: u32) -> Self {
        Self::matte(color).glow(1.0)
    }

    /// From 0, chalk, to 1, polished metal.
    pub const fn gloss(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    /// How far it shines by itself, from 0 to 1.
    pub const fn glow(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// It counts only in a [style](super::DrawStyle) that can be seen through.
    pub const fn alpha(mut self, alpha: f32) -> Self {
        self.color.a = alpha;
        self
    }
}

/// What a [`Mesh`](super::Mesh)'s recipe builds in.
pub struct Shape {
    pub(super) vertices: Vec<Vertex>,
    pub(super) indices: Vec<u16>,
    pub(super) overflowed: bool,
    /// Whether the recipe has asked for the tolerance. If not, one LOD serves every size.
    pub(super) is_curved: Cell<bool>,
    tolerance: f32,
    is_shadow: bool,
}

impl Shape {
    pub(super) fn new(tolerance: f32, is_shadow: bool) -> Self {
        Self {
            vertices: Vec::new(),
            indices: Vec::new(),
            overflowed: false,
            is_curved: Cell::new(false),
            tolerance,
            is_shadow,
        }
    }

    /// Drops the vertices that no triangle uses. A shadow or an outline has no colours and no creases,
    /// so there all that stand in one place become one, with the sum of their normals.
    pub(super) fn compact(&mut self) {
        let mut numbers = vec![u16::MAX; self.vertices.len()];
        let mut kept = Vec::<Vertex>::new();
        let mut places = Vec::new();
        for index in &mut self.indices {
            let vertex = self.vertices[usize::from(*index)];
            let number = &mut numbers[usize::from(*index)];
            if *number == u16::MAX {
                // Faces that share a corner are built one soon after the other.
                let twin = places
                    .iter()
                    .rev()
                    .take(WELD_WINDOW)
                    .position(|&transform| transform == vertex.position);
                *number = (kept.len() - twin.map_or(0, |back| back + 1)) as u16;
                match kept.get_mut(usize::from(*number)) {
                    Some(twin) => twin.normal += vertex.normal,
                    None => kept.push(vertex),
                }
                places.extend((twin.is_none() && self.is_shadow).then_some(vertex.position));
            }
            *index = *number;
        }
        self.vertices = kept;
    }

    /// How far triangles may stray from the true surface: about half a pixel. A detail that lies
    /// on a curved surface must be lifted by this much, and one smaller than this can be left out.
    pub fn tolerance(&self) -> f32 {
        self.is_curved.set(true);
        self.tolerance
    }

    /// Builds something with no shadow or outline. Shadows are cast by a coarser LOD of the mesh, so
    /// whatever is painted on a surface belongs in here, or it would shade that surface.
    pub fn detail(&mut self, build: impl FnOnce(&mut Self)) {
        if !self.is_shadow {
            build(self);
        }
    }

    /// How many straight pieces an arc needs.
    pub fn steps(&self, radius: f32, radians: f32) -> usize {
        let in_a_turn =
            (TAU * (radius / (8.0 * self.tolerance())).sqrt()).clamp(4.0, MAX_STEPS_PER_TURN);
        (in_a_turn * radians / TAU - 0.01).ceil().max(1.0) as usize
    }

    /// A sheet of `columns` by `rows` quads. `at` gives the point and the normal at each corner,
    /// and its front is the side from which columns run right and rows run up.
    pub fn sheet(
        &mut self,
        material: Material,
        transform: Transform,
        columns: usize,
        rows: usize,
        at: &dyn Fn(usize, usize) -> (Vec3, Vec3),
    ) {
        let first = self.vertices.len();
        let normals = transform.normal_matrix();
        if first + (columns + 1) * (rows + 1) > MAX_VERTICES {
            self.overflowed = true;
            return;
        }
        let Material { color, gloss, glow } = material;
        for row in 0..=rows {
            for column in 0..=columns {
                let (point, normal) = at(column, row);
                let normal = (normals * normal).normalize_or(Vec3::Y);
                self.vertices.push(Vertex {
                    position: transform.transform_point(point),
                    gloss,
                    normal,
                    glow,
                    color: color.into(),
                });
            }
        }
        for corner in (0..rows)
            .flat_map(|row| (0..columns).map(move |column| first + row * (columns + 1) + column))
        {
            let above = corner + columns + 1;
            for triangle in [[corner, corner + 1, above + 1], [corner, above + 1, above]] {
                let [a, b, c] = triangle.map(|index| self.vertices[index].position);
                // Where a sheet is gathered to a point, half of its triangles have no area.
                if (b - a).cross(c - a).length()
                    > 1e-4 * (b - a).length_squared().max((c - a).length_squared())
                {
                    self.indices.extend(triangle.map(|index| index as u16));
                }
            }
        }
    }

    /// A smooth sheet whose points are a function of two numbers from 0 to 1, rightward and upward.
    pub fn surface(
        &mut self,
        material: Material,
        transform: Transform,
        columns: usize,
        rows: usize,
        at: &dyn Fn(f32, f32) -> Vec3,
    ) {
        const NEAR: f32 = 0.004;
        self.sheet(material, transform, columns, rows, &|column, row| {
            let u = column as f32 / columns as f32;
            let v = row as f32 / rows as f32;
            // Slopes are taken a little inside, since an edge may be gathered to a point.
            let x = u.clamp(2.0 * NEAR, 1.0 - 2.0 * NEAR);
            let y = v.clamp(2.0 * NEAR, 1.0 - 2.0 * NEAR);
            let across = at(x + NEAR, y) - at(x - NEAR, y);
            let up = at(x, y + NEAR) - at(x, y - NEAR);
            (
                at(u, v),
                across.normalize_or_zero().cross(up.normalize_or_zero()),
            )
        });
    }

    /// Builds something without the triangles that face away from `direction`: for scenery that is
    /// only seen from there, and for what is half sunk into something else. Its shadow stays whole.
    pub fn seen_from(&mut self, direction: Vec3, build: impl FnOnce(&mut Self)) {
        self.keep_facing((!self.is_shadow).then_some(direction), build);
    }

    /// The same for its shadow alone, where the sun is known and the mesh is never turned.
    pub fn lit_from(&mut self, to_sun: Vec3, build: impl FnOnce(&mut Self)) {
        self.keep_facing(self.is_shadow.then_some(to_sun), build);
    }

    fn keep_facing(&mut self, direction: Option<Vec3>, build: impl FnOnce(&mut Self)) {
        let first = self.indices.len();
        build(self);
        let built = self.indices.split_off(first);
        let shows = |triangle: &&[u16]| {
            let [a, b, c] =
                [0, 1, 2].map(|corner| self.vertices[usize::from(triangle[corner])].position);
            direction.is_none_or(|direction| {
                (b - a).cross(c - a).normalize_or_zero().dot(direction) > -0.1
            })
        };
        let kept: Vec<_> = built.chunks(3).filter(shows).flatten().copied().collect();
        self.indices.extend(kept);
    }

    /// Builds something, and then gives each of its points the colour that `shade` makes of its
    /// place and its paint: for gradients, and for the shade in a corner.
    pub fn shaded(&mut self, shade: &dyn Fn(Vec3, Color) -> Color, build: impl FnOnce(&mut Self)) {
        let first = self.vertices.len();
        build(self);
        for vertex in &mut self.vertices[first..] {
            vertex.color = shade(vertex.position, vertex.color.into()).into();
        }
    }
}
