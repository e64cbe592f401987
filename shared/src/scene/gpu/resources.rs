//! Buffers and render targets.

use crate::platform::with_graphics;
use macroquad::miniquad::*;

/// Buffers that are filled afresh each frame, and handed out in turn.
pub struct Pool {
    kind: BufferType,
    /// Each with the number of elements that it has room for.
    buffers: Vec<(BufferId, usize)>,
    pub used: usize,
}

pub struct Target {
    pub pass: RenderPass,
    pub color: TextureId,
    pub depth: TextureId,
    size: (u32, u32),
}

impl Pool {
    pub fn new(kind: BufferType) -> Self {
        Self {
            kind,
            buffers: Vec::new(),
            used: 0,
        }
    }

    pub fn fill<T>(&mut self, data: &[T]) -> BufferId {
        with_graphics(|gl| {
            if self
                .buffers
                .get(self.used)
                .is_none_or(|buffer| buffer.1 < data.len())
            {
                let room = data.len().next_power_of_two();
                let larger = (
                    gl.new_buffer(
                        self.kind,
                        BufferUsage::Stream,
                        BufferSource::empty::<T>(room),
                    ),
                    room,
                );
                match self.buffers.get_mut(self.used) {
                    Some(slot) => gl.delete_buffer(std::mem::replace(slot, larger).0),
                    None => self.buffers.push(larger),
                }
            }
            let buffer = self.buffers[self.used].0;
            gl.buffer_update(buffer, BufferSource::slice(data));
            self.used += 1;
            buffer
        })
    }
}

impl Target {
    /// Makes `slot` a target of this size, unless it is one.
    pub fn fit<'a>(
        slot: &'a mut Option<Self>,
        gl: &mut dyn RenderingBackend,
        size: (u32, u32),
    ) -> &'a Self {
        if let Some(old) = slot.take_if(|target| target.size != size) {
            gl.delete_render_pass(old.pass);
        }
        slot.get_or_insert_with(|| {
            let mut texture = |format, filter| {
                gl.new_render_texture(TextureParams {
                    width: size.0,
                    height: size.1,
                    format,
                    min_filter: filter,
                    mag_filter: filter,
                    ..Default::default()
                })
            };
            // A shadow map has no use for colour, but some drivers refuse a target without it.
            let (color, depth) = (
                texture(TextureFormat::RGBA8, FilterMode::Linear),
                texture(TextureFormat::Depth, FilterMode::Nearest),
            );
            Self {
                pass: gl.new_render_pass(color, Some(depth)),
                color,
                depth,
                size,
            }
        })
    }
}

pub fn immutable<T>(gl: &mut dyn RenderingBackend, kind: BufferType, data: &[T]) -> BufferId {
    gl.new_buffer(kind, BufferUsage::Immutable, BufferSource::slice(data))
}
