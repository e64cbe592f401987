//! Issues a frame's draw calls, and counts them.

use super::resources::Target;
use super::{Buffers, DrawCall, Uniforms};
use crate::platform;
use crate::scene::batch::Layer;
use glam::Vec4;
use macroquad::miniquad::*;

/// llvmpipe shades vertices on the calling thread, and its other threads idle until a flush.
const CALLS_TO_A_FLUSH: usize = 3;

pub struct Pass<'a> {
    pub gl: &'a mut dyn RenderingBackend,
    pub calls: &'a [DrawCall],
    pub shadow_map: TextureId,
    pub square: Buffers,
    pub flushes: bool,
    pub count: usize,
}

impl Pass<'_> {
    pub fn begin(&mut self, target: Option<&Target>, color: Option<(f32, f32, f32, f32)>) {
        self.gl.begin_pass(
            target.map(|target| target.pass),
            PassAction::Clear {
                color,
                depth: Some(1.0),
                stencil: None,
            },
        );
    }

    pub fn layer(&mut self, pipeline: &Pipeline, layer: Layer, uniforms: &Uniforms) {
        self.gl.apply_pipeline(pipeline);
        self.gl.apply_uniforms(UniformsSource::table(uniforms));
        for DrawCall {
            buffers,
            instances,
            instance_count,
            ..
        } in self.calls.iter().filter(|call| call.layer == layer)
        {
            // The shadows' own shader has no sampler, so their map is not bound while it is drawn to.
            self.gl.apply_bindings_from_slice(
                &[buffers.vertices, *instances],
                buffers.indices,
                &[self.shadow_map],
            );
            self.gl
                .draw(0, buffers.count as i32, *instance_count as i32);
            self.count += 1;
            if self.flushes
                && layer != Layer::Shadow
                && buffers.count > 3
                && self.count.is_multiple_of(CALLS_TO_A_FLUSH)
            {
                platform::flush_graphics();
            }
        }
    }

    pub fn picture(&mut self, pipeline: &Pipeline, picture: &Target, placing: [Vec4; 2]) {
        self.gl.apply_pipeline(pipeline);
        self.gl.apply_uniforms(UniformsSource::table(&placing));
        self.gl.apply_bindings_from_slice(
            &[self.square.vertices],
            self.square.indices,
            &[picture.color],
        );
        self.gl.draw(0, self.square.count as i32, 1);
        self.count += 1;
    }
}
