//! 3D drawing: lit, shadowed and instanced meshes, in one shader set for GL, GLES2 and WebGL1.
//!
//! A [`Mesh`] is a function that builds a shape. It is tessellated for its size on the screen, as
//! a sprite is rasterised for its size. Each frame a game fills a [`Scene`], which is a draw list,
//! and its [`Renderer`] draws that under the HUD. `y` is up, and models face `+z`.

mod batch;
mod camera;
mod facets;
mod gpu;
mod inset;
mod light;
mod mesh;
mod mesh_cache;
mod model;
mod particles;
mod quality;
mod renderer;
mod shape;
mod solids;
#[cfg(test)]
mod tests;
mod transform;

pub use crate::sim::math::{Vec3, vec3};
pub use batch::{DrawStyle, Scene};
pub use camera::Camera;
pub use facets::{EdgeLoop, Section};
pub use light::Light;
pub use mesh::Mesh;
pub use model::{Joint, Model};
pub use particles::{Particle, Particles};
pub use renderer::Renderer;
pub use shape::{Material, Shape, Vertex};
pub use transform::Transform;

#[path = "../compat/scene.rs"]
mod compat;
#[expect(deprecated)]
pub use compat::{Look, Paint, Place, Ring};
