//! Tessellated meshes, each at the few levels of detail at which it has been seen.

use super::gpu::{Buffers, Gpu};
use super::{Mesh, Shape};

/// A level that has not been drawn for this many frames is dropped.
const MAX_UNUSED_FRAMES: u32 = 3600;

pub struct Lod {
    mesh: Mesh,
    /// The tolerance is two to this power.
    level: i32,
    is_shadow: bool,
    pub shape: Shape,
    /// Made when it is first drawn by instancing.
    pub buffers: Option<Buffers>,
    unused_for: u32,
}

#[derive(Default)]
pub struct MeshCache(pub Vec<Lod>);

/// The coarsest level that is within `tolerance`.
pub fn level_for(tolerance: f32) -> i32 {
    ((tolerance.to_bits() >> 23) as i32 - 127).clamp(-14, 4)
}

impl MeshCache {
    /// The index of a mesh's LOD, which is built if need be.
    pub fn find(&mut self, mesh: &Mesh, level: i32, is_shadow: bool) -> usize {
        let index = self.0.iter().position(|lod| {
            lod.mesh.key() == mesh.key()
                && lod.is_shadow == is_shadow
                && (lod.level == level || !lod.shape.is_curved.get())
        });
        let index = index.unwrap_or_else(|| {
            let shape = mesh.tessellate(f32::from_bits(((level + 127) as u32) << 23), is_shadow);
            self.0.push(Lod {
                mesh: mesh.clone(),
                level,
                is_shadow,
                shape,
                buffers: None,
                unused_for: 0,
            });
            self.0.len() - 1
        });
        self.0[index].unused_for = 0;
        index
    }

    pub fn evict_unused(&mut self) {
        self.0.retain_mut(|lod| {
            lod.unused_for += 1;
            let keep = lod.unused_for < MAX_UNUSED_FRAMES;
            lod.buffers
                .take_if(|_| !keep)
                .into_iter()
                .for_each(Gpu::delete);
            keep
        });
    }
}
