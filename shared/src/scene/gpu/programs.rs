//! The pipelines, and what their shaders are told.

use crate::draw::Color;
use crate::scene::batch::MAX_POINT_LIGHTS;
use crate::scene::quality::Quality;
use crate::scene::{Camera, Light};
use glam::{Mat4, Vec4, vec4};
use macroquad::miniquad::*;

/// The fields are described in `scene.glsl`.
#[repr(C)]
pub struct Uniforms {
    matrices: [Mat4; 2],
    values: [Vec4; 9],
    lamp_places: [Vec4; MAX_POINT_LIGHTS],
    lamp_colors: [Vec4; MAX_POINT_LIGHTS],
}

const MATRICES: [&str; 2] = ["camera", "shadow_camera"];
const VALUES: [&str; 9] = [
    "eye", "to_sun", "sun", "sky", "ground", "rim", "fog", "measures", "outline",
];

impl Uniforms {
    pub fn seen_through(&self, camera: Mat4) -> Self {
        Self {
            matrices: [camera, self.matrices[1]],
            ..*self
        }
    }

    pub fn new(
        camera: &Camera,
        light: &Light,
        point_lights: &[(Vec4, Vec4)],
        (shadow, texel): (Mat4, f32),
        quality: &Quality,
    ) -> Self {
        let linear = |color: Color| color.to_vec() * color.to_vec();
        let point_light = |index| point_lights.get(index).copied().unwrap_or_default();
        let (near, far) = light.fog_range;
        Self {
            matrices: [camera.matrix, shadow],
            values: [
                camera.eye,
                light.to_sun.normalize().extend(point_lights.len() as f32),
                linear(light.sun),
                linear(light.sky),
                linear(light.ground),
                linear(light.rim),
                light.fog.to_vec(),
                vec4(near, 1.0 / (far - near), texel, quality.shadow_side as f32),
                Vec4::from((
                    camera.area.size() / 2.0,
                    light.outline_width,
                    light.outline_setback,
                )),
            ],
            lamp_places: std::array::from_fn(|index| point_light(index).0),
            lamp_colors: std::array::from_fn(|index| point_light(index).1),
        }
    }
}

pub struct Pipelines {
    pub shadow: Pipeline,
    pub solid: Pipeline,
    pub backdrop: Pipeline,
    pub outline: Pipeline,
    pub ghost_depth: Pipeline,
    pub clear: Pipeline,
    pub inset: Pipeline,
    pub stretch: Pipeline,
}

/// `scene.glsl` holds every shader, and `variant` defines the names that pick one.
fn shader(gl: &mut dyn RenderingBackend, variant: &str, meta: ShaderMeta) -> ShaderId {
    let source = |stage| {
        format!(
            "#version 100\n#define {stage}\n{variant}\n{}",
            include_str!("scene.glsl")
        )
    };
    let source = ShaderSource::Glsl {
        vertex: &source("VERTEX"),
        fragment: &source("FRAGMENT"),
    };
    // The app shows a panic's message, and nothing can be drawn without this.
    gl.new_shader(source, meta)
        .unwrap_or_else(|error| panic!("the graphics driver refused a shader: {error}"))
}

impl Pipelines {
    pub fn new(gl: &mut dyn RenderingBackend, shading: &str) -> Self {
        let mut uniforms: Vec<_> = MATRICES
            .map(|name| UniformDesc::new(name, UniformType::Mat4))
            .into();
        uniforms.extend(VALUES.map(|name| UniformDesc::new(name, UniformType::Float4)));
        uniforms.extend(
            ["lamp_places", "lamp_colors"]
                .map(|name| UniformDesc::new(name, UniformType::Float4).array(MAX_POINT_LIGHTS)),
        );
        let meta = ShaderMeta {
            uniforms: UniformBlockLayout { uniforms },
            images: vec!["shadow_map".into()],
        };
        let [shadow, solid, by_vertex, outline] = [
            "#define SHADOW",
            shading,
            "#define BY_VERTEX",
            "#define OUTLINE",
        ]
        .map(|variant| shader(gl, variant, meta.clone()));

        // Eight attributes, which is all that GLES2 promises.
        let floats = VertexFormat::Float4;
        let bytes = VertexFormat::Byte4;
        let attributes = [
            ("position", floats, 0),
            ("normal", floats, 0),
            ("color", bytes, 0),
            ("row_x", floats, 1),
            ("row_y", floats, 1),
            ("row_z", floats, 1),
            ("tint", bytes, 1),
            ("effects", bytes, 1),
        ]
        .map(|(name, format, buffer)| VertexAttribute::with_buffer(name, format, buffer));
        let layouts = [
            BufferLayout::default(),
            BufferLayout {
                step_func: VertexStep::PerInstance,
                ..Default::default()
            },
        ];
        let opaque = PipelineParams {
            cull_face: CullFace::Back,
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..Default::default()
        };
        let depth_only = PipelineParams {
            color_write: (false, false, false, false),
            ..opaque
        };
        let keep = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let blended = PipelineParams {
            color_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, keep)),
            ..opaque
        };
        let uniforms = ["placing", "depth"]
            .map(|name| UniformDesc::new(name, UniformType::Float4))
            .into();
        let picture = shader(
            gl,
            "#define PICTURE",
            ShaderMeta {
                uniforms: UniformBlockLayout { uniforms },
                images: vec!["picture".into()],
            },
        );
        let corner = [VertexAttribute::new("corner", VertexFormat::Float2)];
        let [inset, stretch] = [
            blended,
            PipelineParams {
                depth_write: false,
                ..blended
            },
        ]
        .map(|params| gl.new_pipeline(&layouts[..1], &corner, picture, params));
        let mut pipeline = |shader, params| gl.new_pipeline(&layouts, &attributes, shader, params);
        Self {
            shadow: pipeline(shadow, opaque),
            solid: pipeline(solid, opaque),
            backdrop: pipeline(by_vertex, opaque),
            outline: pipeline(outline, opaque),
            ghost_depth: pipeline(by_vertex, depth_only),
            clear: pipeline(by_vertex, blended),
            inset,
            stretch,
        }
    }
}
