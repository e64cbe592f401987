//! A frame's draw list, batched by mesh.

use super::shape::Vertex;
use super::{Camera, Mesh, Shape, Transform, Vec3};
use crate::draw::{Color, WHITE};
use glam::Vec4;

pub const MAX_POINT_LIGHTS: usize = 4;

/// In the order in which they are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// What is solid, as the sun sees it.
    Shadow,
    /// Solid, and drawn into an inset at twice the resolution.
    Supersampled,
    /// Solid, but at the lowest quality it takes no shadows.
    Figure,
    Solid,
    Backdrop,
    /// A copy of a figure, a little larger and just behind it.
    Outline,
    Ghost,
    Transparent,
    ViewModel,
}

/// How a mesh is drawn.
#[derive(Clone, Copy, Debug)]
pub struct DrawStyle {
    layer: Layer,
    tint: Color,
    flash: f32,
    additive: bool,
    casts_shadow: bool,
    outline: Option<Color>,
}

impl DrawStyle {
    /// It casts shadows and takes them.
    pub const SOLID: Self = Self {
        layer: Layer::Solid,
        tint: WHITE,
        flash: 0.0,
        additive: false,
        casts_shadow: true,
        outline: None,
    };
    /// The same, but at the lowest quality it takes no shadows, which more than halves what its
    /// pixels cost. For what is made of many small faces, where they are hardly missed.
    pub const FIGURE: Self = Self {
        layer: Layer::Figure,
        ..Self::SOLID
    };
    /// Only its shadow, for what is just out of view.
    pub const SHADOW: Self = Self {
        layer: Layer::Shadow,
        ..Self::SOLID
    };
    /// Opaque, with no shadows and lit only at its vertices: cheap enough to fill the screen.
    pub const BACKDROP: Self = Self {
        layer: Layer::Backdrop,
        ..Self::SOLID
    };
    /// Translucent as a whole, so that its inner parts do not show.
    pub const GHOST: Self = Self {
        layer: Layer::Ghost,
        ..Self::SOLID
    };
    /// Translucent, like glass or smoke.
    pub const TRANSPARENT: Self = Self {
        layer: Layer::Transparent,
        ..Self::SOLID
    };
    /// Added to what is behind it, as light.
    pub const GLOW: Self = Self {
        additive: true,
        ..Self::TRANSPARENT
    };

    /// In front of everything else, like a weapon in hand. It is a figure that casts no shadow.
    pub const VIEW_MODEL: Self = Self {
        layer: Layer::ViewModel,
        ..Self::SOLID
    };

    /// Casting no shadow, for the small parts of a crowd.
    pub const fn shadowless(self) -> Self {
        Self {
            casts_shadow: false,
            ..self
        }
    }

    /// With a line round it, which sets it off from any ground. It is as wide as the
    /// [light](super::Light::outline_width) says, and leaves out a mesh's [details](Shape::detail).
    pub const fn outline(self, color: Color) -> Self {
        Self {
            outline: Some(color),
            ..self
        }
    }

    /// Multiplied by `tint`.
    pub const fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// With its opacity multiplied by `alpha`.
    pub const fn fade(mut self, alpha: f32) -> Self {
        self.tint.a *= alpha;
        self
    }

    /// Whitened, from 0 to 1, before the tint: at 1 it is a silhouette.
    pub const fn flash(self, flash: f32) -> Self {
        Self { flash, ..self }
    }
}

/// What the shader is told of one instance of a mesh.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Instance {
    rows: [[f32; 4]; 3],
    tint: [u8; 4],
    /// The flash, and then padding.
    effects: [u8; 4],
}

impl Instance {
    pub const PLAIN: Self = Self {
        rows: [
            [1.0, 0.0, 0.0, 0.0],
            [0.0, 1.0, 0.0, 0.0],
            [0.0, 0.0, 1.0, 0.0],
        ],
        tint: [255; 4],
        effects: [0; 4],
    };

    pub fn new(&(Transform(transform), style): &(Transform, DrawStyle)) -> Self {
        Self {
            rows: [0, 1, 2].map(|row| {
                transform
                    .matrix3
                    .row(row)
                    .extend(transform.translation[row])
                    .into()
            }),
            tint: style.tint.into(),
            effects: [(style.flash * 255.0) as u8, 0, 0, 0],
        }
    }
}

/// Every instance of one mesh in one layer.
pub struct Batch {
    pub mesh: Mesh,
    pub layer: Layer,
    pub casts_shadow: bool,
    /// The mesh, the layer and the shadow in one number, since every instance searches for its batch.
    key: u64,
    pub instances: Vec<(Transform, DrawStyle)>,
    /// How large one of the mesh's units is on the screen, in its largest instance.
    pub magnification: f32,
}

/// The draw list of one frame.
#[derive(Default)]
pub struct Scene {
    /// In the order of this frame's first instances, so that what is added first is drawn first.
    pub(super) batches: Vec<Batch>,
    batches_in_use: usize,
    /// Each a position and a falloff, and a colour.
    pub(super) point_lights: Vec<(Vec4, Vec4)>,
    pub(super) camera: Option<Camera>,
    /// The middle and the radius of what is supersampled.
    pub(super) supersampled: Option<(Vec3, f32)>,
    is_supersampling: bool,
    pub(super) background: Option<Color>,
}

impl Scene {
    /// Adds an instance of a mesh. The caller does frustum culling, with [`Camera::is_visible`].
    pub fn add(&mut self, mesh: &Mesh, transform: Transform, mut style: DrawStyle) {
        if let Some(color) = style.outline.take() {
            let line = DrawStyle {
                layer: Layer::Outline,
                ..DrawStyle::SOLID
            };
            self.add(mesh, transform, line.tint(color).flash(1.0));
        }
        if self.is_supersampling && style.layer == Layer::Solid {
            style.layer = Layer::Supersampled;
        }
        let key =
            (mesh.key() as u64) << 5 | (style.layer as u64) << 1 | u64::from(style.casts_shadow);
        let scales = transform.scales();
        let Some(camera) = self
            .camera
            .as_ref()
            .filter(|_| scales.min_element() > 1e-4 && style.tint.a > 0.0)
        else {
            return;
        };
        let index = self.batches.iter().position(|batch| batch.key == key);
        let mut index = index.unwrap_or_else(|| {
            self.batches.push(Batch {
                mesh: mesh.clone(),
                layer: style.layer,
                casts_shadow: style.casts_shadow,
                key,
                instances: Vec::new(),
                magnification: 0.0,
            });
            self.batches.len() - 1
        });
        if index >= self.batches_in_use {
            self.batches.swap(index, self.batches_in_use);
            index = self.batches_in_use;
            self.batches_in_use += 1;
        }
        let batch = &mut self.batches[index];
        batch.magnification = batch.magnification.max(
            camera.magnification(transform.transform_point(Vec3::ZERO)) * scales.max_element(),
        );
        batch.instances.push((transform, style));
    }

    /// What `add` adds as solid is drawn at twice the resolution, so that its finest lines are smooth
    /// even with no multisampling. It is for one model in a frame, which must lie within `radius` of
    /// `center`, and it hides and is hidden like a flat picture just in front of there.
    pub fn supersampled(&mut self, center: Vec3, radius: f32, add: impl FnOnce(&mut Self)) {
        self.supersampled = Some((center, radius));
        self.is_supersampling = true;
        add(self);
        self.is_supersampling = false;
    }

    /// Adds a point light, which fades to nothing at `range`. Only a frame's first four shine.
    pub fn point_light(&mut self, at: Vec3, range: f32, color: Color) {
        if self.point_lights.len() < MAX_POINT_LIGHTS && color.a > 0.0 {
            self.point_lights.push((
                at.extend(1.0 / (range * range)),
                color.to_vec() * color.to_vec() * color.a,
            ));
        }
    }

    /// Sets what shows where nothing is drawn. That is cheaper than a pane behind everything.
    pub fn background(&mut self, color: Color) {
        self.background = Some(color);
    }

    /// Keeps the last frame's lists, so that a steady scene allocates nothing for them.
    pub(super) fn begin(&mut self, camera: Camera) {
        self.background = None;
        self.batches.retain(|batch| !batch.instances.is_empty());
        for batch in &mut self.batches {
            batch.instances.clear();
            batch.magnification = 0.0;
        }
        self.point_lights.clear();
        self.camera = Some(camera);
        self.supersampled = None;
        self.batches_in_use = 0;
    }
}

/// Instances of several meshes, transformed on the CPU so that one call draws them all.
#[derive(Default)]
pub struct MeshMerger {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
}

impl MeshMerger {
    pub fn add(&mut self, shape: &Shape, (transform, style): (Transform, DrawStyle)) {
        let first = self.vertices.len() as u16;
        let normals = transform.normal_matrix();
        let tint = <[u8; 4]>::from(style.tint).map(u32::from);
        let flash = (style.flash * 255.0) as u32;
        let is_plain = tint == [255; 4] && flash == 0;
        self.indices
            .extend(shape.indices.iter().map(|index| first + index));
        self.vertices.extend(shape.vertices.iter().map(|vertex| {
            let shade = |channel: usize| {
                let own = u32::from(vertex.color[channel]);
                let whitened = if channel == 3 {
                    own
                } else {
                    own + (255 - own) * flash / 255
                };
                (whitened * tint[channel] / 255) as u8
            };
            Vertex {
                position: transform.transform_point(vertex.position),
                normal: normals * vertex.normal,
                // The shader takes a negative gloss to mean that light is added.
                gloss: if style.additive { -1.0 } else { vertex.gloss },
                glow: vertex.glow.max(style.flash),
                color: if is_plain {
                    vertex.color
                } else {
                    [shade(0), shade(1), shade(2), shade(3)]
                },
            }
        }));
    }
}
