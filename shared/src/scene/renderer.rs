//! Turns a scene into draw calls.

use super::batch::{Instance, Layer, MeshMerger};
use super::gpu::{DrawCall, Gpu, Uniforms};
use super::inset::Inset;
use super::mesh_cache::{MeshCache, level_for};
use super::quality::{AdaptiveQuality, Quality};
use super::shape::MAX_VERTICES;
use super::{Camera, DrawStyle, Light, Scene, Transform, Vec3};
use crate::draw::Canvas;
use crate::platform;

/// So many batches get calls of their own, the heaviest first. The rest are merged, which keeps a
/// frame within 40 calls however many meshes it has.
const MAX_INSTANCED: usize = 24;
/// A batch of fewer vertices is cheaper to merge than to call for.
const LIGHTEST_INSTANCED: usize = 600;
/// A shadow's outline may stray by this many of its map's texels.
const SHADOW_TOLERANCE: f32 = 1.2;

/// A batch as one pass draws it.
struct Job<'a> {
    layer: Layer,
    instances: &'a [(Transform, DrawStyle)],
    /// An index into the mesh cache.
    lod: usize,
}

/// Draws scenes. A game's view keeps one.
#[derive(Default)]
pub struct Renderer {
    scene: Scene,
    mesh_cache: MeshCache,
    merger: MeshMerger,
    instance_data: Vec<Instance>,
    calls: Vec<DrawCall>,
    device: Option<(Gpu, AdaptiveQuality)>,
}

impl Renderer {
    /// Draws what `fill` adds to a scene, over the whole screen. What the canvas draws afterwards
    /// lies on top.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        camera: Camera,
        light: &Light,
        fill: impl FnOnce(&mut Scene),
    ) {
        self.scene.begin(camera);
        fill(&mut self.scene);
        if canvas.has_gpu() {
            self.submit(canvas, camera, light);
        }
    }

    fn submit(&mut self, canvas: &mut Canvas, camera: Camera, light: &Light) {
        let Self {
            scene,
            mesh_cache,
            merger,
            instance_data,
            calls,
            device,
        } = self;
        let (gpu, adaptive_quality) = device.get_or_insert_with(|| {
            (
                Gpu::new(),
                AdaptiveQuality::new(platform::renders_in_software()),
            )
        });
        let chosen = canvas.is_for_picture.then_some(0).or(canvas.chosen_quality);
        if let (Some(seconds), None) = (canvas.frame_time, chosen) {
            adaptive_quality.count_frame(seconds);
        }
        let solids = scene
            .batches
            .iter()
            .filter(|batch| batch.layer == Layer::Solid);
        let max_instances = solids.map(|batch| batch.instances.len()).max().unwrap_or(0);
        let quality = adaptive_quality.quality(chosen, max_instances);
        let window = canvas.viewport().pixels();
        let pixels =
            (window * (quality.max_pixels / (window.x * window.y)).min(1.0).sqrt()).round();
        let (shadow_matrix, texel) = light.shadow_matrix(quality.shadow_side);

        mesh_cache.evict_unused();
        gpu.begin_frame();
        calls.clear();
        let inset = scene
            .supersampled
            .and_then(|supersampled| Inset::new(&camera, supersampled, pixels));
        let jobs = plan(scene, mesh_cache, quality, pixels.y, texel);
        let weight = |job: &Job| match job.layer {
            Layer::Ghost | Layer::Transparent => 0,
            _ if gpu.can_instance => {
                job.instances.len() * mesh_cache.0[job.lod].shape.vertices.len()
            }
            _ => 0,
        };
        let weights: Vec<_> = jobs.iter().map(weight).collect();
        let mut loose = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            let heavier = weights
                .iter()
                .enumerate()
                .filter(|other| (other.1, other.0) > (&weights[index], index));
            if weights[index] < LIGHTEST_INSTANCED || heavier.count() >= MAX_INSTANCED {
                loose.extend(
                    job.instances
                        .iter()
                        .map(|instance| (job.layer, job.lod, instance)),
                );
            } else {
                instance_data.clear();
                instance_data.extend(job.instances.iter().map(Instance::new));
                let lod = &mut mesh_cache.0[job.lod];
                let buffers = *lod.buffers.get_or_insert_with(|| gpu.retain(&lod.shape));
                calls.push(gpu.instanced(job.layer, buffers, instance_data));
            }
        }

        let instanced = calls.len();
        // What is clear must be drawn from back to front; for the rest, the opposite is cheapest.
        let mut order: Vec<u64> = (0..)
            .zip(&loose)
            .map(|(index, (layer, _, instance))| {
                let depth = (camera
                    .matrix
                    .project_point3(instance.0.transform_point(Vec3::ZERO))
                    .z
                    * 0.5
                    + 0.5)
                    .clamp(0.0, 1.0);
                let rank = if *layer == Layer::Transparent {
                    1.0 - depth
                } else {
                    depth
                };
                (*layer as u64) << 56 | ((rank * 1e6) as u64) << 32 | index
            })
            .collect();
        order.sort_unstable();
        let mut queue = order
            .iter()
            .map(|&key| loose[key as u32 as usize])
            .peekable();
        while let Some((layer, lod, instance)) = queue.next() {
            merger.add(&mesh_cache.0[lod].shape, *instance);
            let fits = |next: &(Layer, usize, _)| {
                next.0 == layer
                    && merger.vertices.len() + mesh_cache.0[next.1].shape.vertices.len()
                        <= MAX_VERTICES
            };
            if !queue.peek().is_some_and(fits) {
                calls.push(gpu.merged(layer, merger));
                merger.vertices.clear();
                merger.indices.clear();
            }
        }

        // Small things first, since they hide parts of the large ones and are seldom hidden.
        calls.rotate_left(instanced);
        if canvas.skips_rasterising {
            calls.iter_mut().for_each(DrawCall::shrink_to_one_triangle);
        }
        let began = platform::clock();
        canvas.flush();
        let uniforms = Uniforms::new(
            &camera,
            light,
            &scene.point_lights,
            (shadow_matrix, texel),
            quality,
        );
        let count = gpu.draw(
            calls,
            uniforms,
            quality,
            (pixels != window).then_some(pixels),
            inset,
            scene.background,
        );
        canvas.count_draw_calls(count, platform::clock() - began);
    }
}

/// Picks each batch's LODs, for a picture of this height and shadows of this texel.
fn plan<'a>(
    scene: &'a Scene,
    mesh_cache: &mut MeshCache,
    quality: &Quality,
    height: f32,
    texel: f32,
) -> Vec<Job<'a>> {
    let mut jobs = Vec::new();
    for batch in scene
        .batches
        .iter()
        .filter(|batch| !batch.instances.is_empty())
    {
        let instances = &batch.instances[..];
        let crowding = i32::from(instances.len() >= quality.crowd);
        let mut add = |layer, level| {
            let lod = mesh_cache.find(
                &batch.mesh,
                level,
                matches!(layer, Layer::Shadow | Layer::Outline),
            );
            jobs.extend(
                (!mesh_cache.0[lod].shape.indices.is_empty()).then_some(Job {
                    layer,
                    instances,
                    lod,
                }),
            );
        };
        let tolerance = if batch.layer == Layer::Backdrop {
            quality.backdrop_tolerance
        } else {
            quality.tolerance
        };
        let level = level_for(tolerance / (batch.magnification * height / 2.0));
        // The densest crowd casts shadows and takes none, which halves what its pixels cost.
        let layer = match batch.layer {
            Layer::Solid if instances.len() >= 3 * quality.crowd => Layer::Backdrop,
            // It cannot be missed either.
            Layer::Outline if instances.len() >= 3 * quality.crowd => continue,
            layer => layer,
        };
        if layer != Layer::Shadow {
            add(layer, level + crowding);
        }
        if batch.casts_shadow
            && matches!(
                batch.layer,
                Layer::Shadow | Layer::Supersampled | Layer::Figure | Layer::Solid
            )
        {
            let scale = instances[0].0.scales().max_element();
            add(
                Layer::Shadow,
                level_for(SHADOW_TOLERANCE * texel / scale).max(level) + crowding,
            );
        }
    }
    jobs
}
