//! Buffers and passes. `programs` has the pipelines.

mod programs;

pub use programs::Uniforms;

use super::Shape;
use super::batch::{Instance, Layer, Merger};
use super::inset::Inset;
use super::quality::Quality;
use super::shape::MAX_VERTICES;
use crate::platform::{self, with_graphics};
use crate::sim::math::Vec2;
use glam::Vec4;
use macroquad::miniquad::*;
use programs::Pipelines;

/// llvmpipe shades vertices on the calling thread, and its other threads idle until a flush.
const CALLS_TO_A_FLUSH: usize = 3;
const CLEAR: (f32, f32, f32, f32) = (0.0, 0.0, 0.0, 0.0);

#[derive(Clone, Copy)]
pub struct Buffers {
    vertices: BufferId,
    indices: BufferId,
    count: usize,
}

pub struct Call {
    layer: Layer,
    buffers: Buffers,
    instances: BufferId,
    copies: usize,
}

/// Buffers that are filled afresh each frame, and handed out in turn.
struct Pool {
    kind: BufferType,
    /// Each with the number of elements that it has room for.
    buffers: Vec<(BufferId, usize)>,
    used: usize,
}

struct Target {
    pass: RenderPass,
    color: TextureId,
    depth: TextureId,
    size: (u32, u32),
}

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

impl Call {
    pub fn cut_short(&mut self) {
        (self.buffers.count, self.copies) = (self.buffers.count.min(3), 1);
    }
}

impl Pool {
    fn new(kind: BufferType) -> Self {
        Self {
            kind,
            buffers: Vec::new(),
            used: 0,
        }
    }

    fn fill<T>(&mut self, data: &[T]) -> BufferId {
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
    fn fit<'a>(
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

fn immutable<T>(gl: &mut dyn RenderingBackend, kind: BufferType, data: &[T]) -> BufferId {
    gl.new_buffer(kind, BufferUsage::Immutable, BufferSource::slice(data))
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
        (self.vertices.used, self.indices.used, self.instances.used) = (0, 0, 0);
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

    pub fn instanced(&mut self, layer: Layer, buffers: Buffers, instances: &[Instance]) -> Call {
        Call {
            layer,
            buffers,
            instances: self.instances.fill(instances),
            copies: instances.len(),
        }
    }

    pub fn merged(&mut self, layer: Layer, merger: &Merger) -> Call {
        let (vertices, indices) = (
            self.vertices.fill(&merger.vertices),
            self.indices.fill(&merger.indices),
        );
        let buffers = Buffers {
            vertices,
            indices,
            count: merger.indices.len(),
        };
        Call {
            layer,
            buffers,
            instances: self.plain,
            copies: 1,
        }
    }

    /// Draws the shadow map, the inset and the scene: by way of a smaller picture, if `small` is
    /// its size. Returns the number of draw calls.
    pub fn draw(
        &mut self,
        calls: &[Call],
        uniforms: Uniforms,
        quality: &Quality,
        small: Option<Vec2>,
        inset: Option<Inset>,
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
            );
            let small =
                small.map(|size| Target::fit(&mut self.small_screen, gl, size.as_uvec2().into()));
            let inset = inset.map(|inset| {
                (
                    Target::fit(&mut self.inset, gl, (inset.side, inset.side)),
                    inset,
                )
            });
            let mut pass = Pass {
                gl,
                calls,
                shadow_map: shadow_map.depth,
                square: self.square,
                flushes: self.is_software,
                count: 0,
            };

            pass.begin(Some(shadow_map), None);
            pass.layer(&pipelines.shadow, Layer::Shadow, &uniforms);
            pass.gl.end_render_pass();
            if let Some((target, inset)) = &inset {
                // A clear obeys the colour mask, which the shadows' pipeline has left shut.
                pass.gl.apply_pipeline(&pipelines.solid);
                pass.begin(Some(target), Some(CLEAR));
                pass.layer(
                    &pipelines.solid,
                    Layer::Fine,
                    &uniforms.seen_through(inset.matrix),
                );
                pass.gl.end_render_pass();
            }

            pass.begin(small, small.map(|_| CLEAR));
            pass.layer(&pipelines.solid, Layer::Solid, &uniforms);
            pass.layer(&pipelines.backdrop, Layer::Backdrop, &uniforms);
            match &inset {
                Some((target, inset)) => pass.picture(&pipelines.inset, target, inset.placing),
                None => pass.layer(&pipelines.solid, Layer::Fine, &uniforms),
            }
            pass.layer(&pipelines.ghost_depth, Layer::Ghost, &uniforms);
            pass.layer(&pipelines.clear, Layer::Ghost, &uniforms);
            platform::write_depth(false);
            pass.layer(&pipelines.clear, Layer::Clear, &uniforms);
            platform::write_depth(true);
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

struct Pass<'a> {
    gl: &'a mut dyn RenderingBackend,
    calls: &'a [Call],
    shadow_map: TextureId,
    square: Buffers,
    flushes: bool,
    count: usize,
}

impl Pass<'_> {
    fn begin(&mut self, target: Option<&Target>, color: Option<(f32, f32, f32, f32)>) {
        self.gl.begin_pass(
            target.map(|target| target.pass),
            PassAction::Clear {
                color,
                depth: Some(1.0),
                stencil: None,
            },
        );
    }

    fn layer(&mut self, pipeline: &Pipeline, layer: Layer, uniforms: &Uniforms) {
        self.gl.apply_pipeline(pipeline);
        self.gl.apply_uniforms(UniformsSource::table(uniforms));
        for Call {
            buffers,
            instances,
            copies,
            ..
        } in self.calls.iter().filter(|call| call.layer == layer)
        {
            // The shadows' own shader has no sampler, so their map is not bound while it is drawn to.
            self.gl.apply_bindings_from_slice(
                &[buffers.vertices, *instances],
                buffers.indices,
                &[self.shadow_map],
            );
            self.gl.draw(0, buffers.count as i32, *copies as i32);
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

    fn picture(&mut self, pipeline: &Pipeline, picture: &Target, placing: [Vec4; 2]) {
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
