use super::{Shape, Vertex};
use std::sync::Arc;

/// A rigid shape, as the function that builds it.
#[derive(Clone)]
pub struct Mesh(pub(super) Recipe);

#[derive(Clone)]
pub(super) enum Recipe {
    Fixed(fn(&mut Shape)),
    Owned(Arc<dyn Fn(&mut Shape) + Send + Sync>),
}

impl Mesh {
    /// Declare each as a `static`.
    pub const fn new(build: fn(&mut Shape)) -> Self {
        Self(Recipe::Fixed(build))
    }

    /// One that is made while the game runs, such as a level's ground.
    pub fn owned(build: impl Fn(&mut Shape) + Send + Sync + 'static) -> Self {
        Self(Recipe::Owned(Arc::new(build)))
    }

    /// For a file: its corners, and three indices into them for each triangle.
    pub fn triangles(&self, tolerance: f32) -> (Vec<Vertex>, Vec<u16>) {
        let shape = self.tessellate(tolerance, false);
        (shape.vertices, shape.indices)
    }

    pub(super) fn key(&self) -> usize {
        match &self.0 {
            Recipe::Fixed(build) => *build as usize,
            Recipe::Owned(build) => Arc::as_ptr(build).addr(),
        }
    }

    /// Its triangles, within `tolerance` of the true surface if 16-bit indices allow.
    pub(super) fn tessellate(&self, mut tolerance: f32, is_shadow: bool) -> Shape {
        // A recipe that ignores the tolerance is given up on in the end.
        for _ in 0..8 {
            let mut shape = Shape::new(tolerance, is_shadow);
            match &self.0 {
                Recipe::Fixed(build) => build(&mut shape),
                Recipe::Owned(build) => build(&mut shape),
            }
            if !shape.overflowed {
                shape.compact();
                return shape;
            }
            tolerance *= 2.0;
        }
        Shape::new(tolerance, is_shadow)
    }
}
