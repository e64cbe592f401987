//! One call, and the buffers that it draws.

use crate::scene::batch::Layer;
use macroquad::miniquad::BufferId;

#[derive(Clone, Copy)]
pub struct Buffers {
    pub(super) vertices: BufferId,
    pub(super) indices: BufferId,
    pub(super) count: usize,
}

pub struct DrawCall {
    pub(super) layer: Layer,
    pub(super) buffers: Buffers,
    pub(super) instances: BufferId,
    pub(super) instance_count: usize,
}

impl DrawCall {
    /// For the benchmark.
    pub fn shrink_to_one_triangle(&mut self) {
        self.buffers.count = self.buffers.count.min(3);
        self.instance_count = 1;
    }
}
