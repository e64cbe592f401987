//! What is kept on the GPU, and the order of the passes.

mod draw_call;
mod pass;
mod programs;
mod resources;

pub use draw_call::{Buffers, DrawCall};
pub use programs::Uniforms;

use super::Shape;
use super::batch::{Instance, Layer, MeshMerger};
use super::inset::Inset;
use super::quality::Quality;
use super::shape::MAX_VERTICES;
use crate::draw::Color;
use crate::platform::{self, with_graphics};
use crate::sim::math::Vec2;
use glam::Vec4;
use macroquad::miniquad::*;
use pass::Pass;
use programs::Pipelines;
use resources::{Pool, Target, immutable};

const TRANSPARENT: (f32, f32, f32, f32) = (0.0, 0.0, 0.0, 0.0);
/// As a shadow map packs it.
const FARTHEST: (f32, f32, f32, f32) = (1.0, 1.0, 0.0, 1.0);

pub struct Gpu {
    pub can_instance: bool,
    pub is_software: bool,
    /// With the shading that they were made for.
    pipelines: Option<(Pipelines, &'static str)>,
    vertices: Pool,
    indices: Pool,
    instances: Pool,
    /// The instance of what is merged. Without instancing it is read once for each vertex.
    plain: BufferId,
    shadow_map: Option<Target>,
    inset: Option<Target>,
    small_screen: Option<Target>,
    square: Buffers,
}

impl Gpu {
    pub fn new() -> Self {
        with_graphics(|gl| {
            let can_instance = gl.info().features.instancing;
            let plain = vec![Instance::PLAIN; if can_instance { 1 } else { MAX_VERTICES }];
            Self {
                can_instance,
                is_software: platform::renders_in_software(),
                pipelines: None,
                vertices: Pool::new(BufferType::VertexBuffer),
                indices: Pool::new(BufferType::IndexBuffer),
                instances: Pool::new(BufferType::VertexBuffer),
                plain: immutable(gl, BufferType::VertexBuffer, &plain),
                shadow_map: None,
                small_screen: None,
                inset: None,
                square: Buffers {
                    vertices: immutable(
                        gl,
                        BufferType::VertexBuffer,
                        &[-1.0_f32, -1.0, 1.0, -1.0, 1.0, 1.0, -1.0, 1.0],
                    ),
                    indices: immutable(gl, BufferType::IndexBuffer, &[0_u16, 1, 2, 0, 2, 3]),
                    count: 6,
                },
            }
        })
    }

    pub fn begin_frame(&mut self) {
        self.vertices.used = 0;
        self.indices.used = 0;
        self.instances.used = 0;
    }

    pub fn retain(&self, shape: &Shape) -> Buffers {
        with_graphics(|gl| Buffers {
            vertices: immutable(gl, BufferType::VertexBuffer, &shape.vertices),
            indices: immutable(gl, BufferType::IndexBuffer, &shape.indices),
            count: shape.indices.len(),
        })
    }

    pub fn delete(buffers: Buffers) {
        with_graphics(|gl| {
            [buffers.vertices, buffers.indices]
                .into_iter()
                .for_each(|buffer| gl.delete_buffer(buffer))
        });
    }

    pub fn instanced(
        &mut self,
        layer: Layer,
        buffers: Buffers,
        instances: &[Instance],
    ) -> DrawCall {
        DrawCall {
            layer,
            buffers,
            instances: self.instances.fill(instances),
            instance_count: instances.len(),
        }
    }

    pub fn merged(&mut self, layer: Layer, merger: &MeshMerger) -> DrawCall {
        let vertices = self.vertices.fill(&merger.vertices);
        let indices = self.indices.fill(&merger.indices);
        let buffers = Buffers {
            vertices,
            indices,
            count: merger.indices.len(),
        };
        DrawCall {
            layer,
            buffers,
            instances: self.plain,
            instance_count: 1,
        }
    }

    /// Draws the shadow map, the inset and the scene: by way of a smaller picture, if `small` is
    /// its size. Returns the number of draw calls.
    pub fn draw(
        &mut self,
        calls: &[DrawCall],
        uniforms: Uniforms,
        quality: &Quality,
        small: Option<Vec2>,
        inset: Option<Inset>,
        background: Option<Color>,
    ) -> usize {
        with_graphics(|gl| {
            self.pipelines
                .take_if(|pipelines| pipelines.1 != quality.shading);
            let (pipelines, _) = self
                .pipelines
                .get_or_insert_with(|| (Pipelines::new(gl, quality.shading), quality.shading));
            let shadow_map = Target::fit(
                &mut self.shadow_map,
                gl,
                (quality.shadow_side, quality.shadow_side),
                FilterMode::Nearest,
            );
            let small = small.map(|size| {
                Target::fit(
                    &mut self.small_screen,
                    gl,
                    size.as_uvec2().into(),
                    FilterMode::Linear,
                )
            });
            let inset = inset.map(|inset| {
                (
                    Target::fit(
                        &mut self.inset,
                        gl,
                        (inset.side, inset.side),
                        FilterMode::Linear,
                    ),
                    inset,
                )
            });
            let mut pass = Pass {
                gl,
                calls,
                shadow_map: shadow_map.color,
                square: self.square,
                flushes: self.is_software,
                count: 0,
            };

            pass.begin(Some(shadow_map), Some(FARTHEST));
            pass.layer(&pipelines.shadow, Layer::Shadow, &uniforms);
            pass.gl.end_render_pass();
            if let Some((target, inset)) = &inset {
                pass.begin(Some(target), Some(TRANSPARENT));
                pass.layer(
                    &pipelines.solid,
                    Layer::Supersampled,
                    &uniforms.seen_through(inset.matrix),
                );
                pass.gl.end_render_pass();
            }

            let background = background.map(|color| color.to_vec().into());
            pass.begin(small, background.or(small.map(|_| TRANSPARENT)));
            let figures = if quality.shadows_figures {
                &pipelines.solid
            } else {
                &pipelines.backdrop
            };
            pass.layer(figures, Layer::Figure, &uniforms);
            pass.layer(&pipelines.solid, Layer::Solid, &uniforms);
            pass.layer(&pipelines.backdrop, Layer::Backdrop, &uniforms);
            pass.layer(&pipelines.outline, Layer::Outline, &uniforms);
            match &inset {
                Some((target, inset)) => pass.picture(&pipelines.inset, target, inset.placing),
                None => pass.layer(&pipelines.solid, Layer::Supersampled, &uniforms),
            }
            pass.layer(&pipelines.ghost_depth, Layer::Ghost, &uniforms);
            pass.layer(&pipelines.clear, Layer::Ghost, &uniforms);
            platform::write_depth(false);
            pass.layer(&pipelines.clear, Layer::Transparent, &uniforms);
            platform::write_depth(true);
            if calls.iter().any(|call| call.layer == Layer::ViewModel) {
                pass.gl.clear(None, Some(1.0), None);
                pass.layer(figures, Layer::ViewModel, &uniforms);
            }
            pass.gl.end_render_pass();

            if let Some(small) = small {
                pass.gl.begin_default_pass(PassAction::Nothing);
                pass.picture(
                    &pipelines.stretch,
                    small,
                    [Vec4::new(0.0, 0.0, 1.0, 1.0), Vec4::ZERO],
                );
                pass.gl.end_render_pass();
            }
            pass.count
        })
    }
}
