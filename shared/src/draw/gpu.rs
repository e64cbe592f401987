//! The one pipeline that draws the canvas.

use super::raster::Bitmap;
use super::{Color, Rect};
use crate::platform::with_graphics;
use crate::sim::math::Vec2;
use glam::UVec2;
use macroquad::miniquad::*;

/// WebGL1 has only 16-bit indices.
pub const MAX_QUADS: usize = 1 << 14;

/// The texture coordinates of a quad that is only its colour. Half of a screen's pixels are such,
/// and in software rendering the atlas is most of what a pixel costs.
pub const PLAIN: Rect = Rect::new(-1.0, 0.0, 0.0, 0.0);

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Vertex {
    /// In clip space.
    pub position: [f32; 2],
    /// The texture coordinates, then the flash.
    pub texel: [f32; 3],
    /// Premultiplied, so that an alpha of 0 adds light.
    pub color: [u8; 4],
}

/// The quads from `first` up to the next batch's, under one clip rectangle in pixels.
#[derive(Clone, Copy)]
pub struct Batch {
    pub first: usize,
    pub clip: Rect,
}

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec3 texel;
attribute vec4 color;
varying highp vec3 v_texel;
varying lowp vec4 v_color;
void main() {
    gl_Position = vec4(position, 0.0, 1.0);
    v_texel = texel;
    v_color = color / 255.0;
}";

// A 4096-pixel atlas needs more than mediump's ten bits.
const FRAGMENT_SHADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
varying vec3 v_texel;
varying lowp vec4 v_color;
uniform sampler2D atlas;
void main() {
    gl_FragColor = v_color;
    if (v_texel.x >= 0.0) {
        vec4 color = texture2D(atlas, v_texel.xy);
        gl_FragColor *= mix(color, color.aaaa, v_texel.z);
    }
}";

pub struct Gpu {
    pipeline: Pipeline,
    bindings: Bindings,
    /// For clearing the atlas.
    atlas_pass: RenderPass,
}

impl Gpu {
    pub fn new() -> Result<Self, String> {
        with_graphics(|gl| {
            let source = ShaderSource::Glsl {
                vertex: VERTEX_SHADER,
                fragment: FRAGMENT_SHADER,
            };
            let uniforms = UniformBlockLayout {
                uniforms: Vec::new(),
            };
            let shader = gl
                .new_shader(
                    source,
                    ShaderMeta {
                        uniforms,
                        images: vec!["atlas".into()],
                    },
                )
                .map_err(|error| format!("the graphics driver refused a shader: {error}"))?;
            let attributes = [
                VertexAttribute::new("position", VertexFormat::Float2),
                VertexAttribute::new("texel", VertexFormat::Float3),
                VertexAttribute::new("color", VertexFormat::Byte4),
            ];
            let keep = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
            let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, keep));
            let params = PipelineParams {
                color_blend,
                ..Default::default()
            };
            let indices: Vec<u16> = (0..MAX_QUADS as u16)
                .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner))
                .collect();
            let indices = BufferSource::slice(&indices);
            let room = BufferSource::empty::<Vertex>(MAX_QUADS * 4);
            let atlas = gl.new_texture_from_rgba8(1, 1, &[0; 4]);
            Ok(Self {
                atlas_pass: gl.new_render_pass(atlas, None),
                pipeline: gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params),
                bindings: Bindings {
                    vertex_buffers: vec![gl.new_buffer(
                        BufferType::VertexBuffer,
                        BufferUsage::Stream,
                        room,
                    )],
                    index_buffer: gl.new_buffer(
                        BufferType::IndexBuffer,
                        BufferUsage::Immutable,
                        indices,
                    ),
                    images: vec![atlas],
                },
            })
        })
    }

    pub(super) fn resize_atlas(&self, side: u32) {
        with_graphics(|gl| {
            gl.texture_resize(self.bindings.images[0], side, side, None);
            // A driver leaves whatever was in that memory, and Firefox warns of having to clear it.
            gl.begin_pass(
                Some(self.atlas_pass),
                PassAction::Clear {
                    color: Some((0.0, 0.0, 0.0, 0.0)),
                    depth: None,
                    stencil: None,
                },
            );
            gl.end_render_pass();
        });
    }

    pub(super) fn clear(&self, Color { r, g, b, .. }: Color) {
        with_graphics(|gl| {
            gl.begin_default_pass(PassAction::Clear {
                color: Some((r, g, b, 1.0)),
                depth: None,
                stencil: None,
            });
            gl.end_render_pass();
        });
    }

    pub(super) fn upload(&self, texel: UVec2, bitmap: &Bitmap) {
        let at = texel.as_ivec2();
        let size = bitmap.size.as_ivec2();
        let bytes = bitmap.pixels.as_flattened();
        with_graphics(|gl| {
            gl.texture_update_part(self.bindings.images[0], at.x, at.y, size.x, size.y, bytes)
        });
    }

    pub(super) fn draw(&self, vertices: &[Vertex], batches: &[Batch], pixels: Vec2) {
        with_graphics(|gl| {
            gl.buffer_update(
                self.bindings.vertex_buffers[0],
                BufferSource::slice(vertices),
            );
            gl.begin_default_pass(PassAction::Nothing);
            gl.apply_pipeline(&self.pipeline);
            gl.apply_bindings(&self.bindings);
            let ends = batches
                .iter()
                .skip(1)
                .map(|next| next.first)
                .chain([vertices.len() / 4]);
            for (Batch { first, clip }, end) in batches.iter().zip(ends) {
                let bottom = pixels.y - clip.bottom();
                gl.apply_scissor_rect(clip.x as i32, bottom as i32, clip.w as i32, clip.h as i32);
                gl.draw(*first as i32 * 6, (end - first) as i32 * 6, 1);
            }
            // macroquad's next clear would be clipped otherwise.
            gl.apply_scissor_rect(0, 0, pixels.x as i32, pixels.y as i32);
            gl.end_render_pass();
        });
    }
}
