//! Turns a scene into draw calls.

use super::batch::{Batch, Instance, Layer, Merger};
use super::gpu::{Call, Gpu, Uniforms};
use super::quality::{Governor, Quality};
use super::shape::MAX_VERTICES;
use super::stock::{Stock, level_for};
use super::{Camera, Light, Scene, Vec3};
use crate::draw::Canvas;
use crate::platform;

/// So many batches get calls of their own, the heaviest first. The rest are merged, which keeps a
/// frame within 40 calls however many meshes it has.
const MOST_INSTANCED: usize = 14;
/// A batch of fewer vertices is cheaper to merge than to call for.
const LIGHTEST_INSTANCED: usize = 600;
/// A crowd is cut at most this many levels more coarsely.
const CROWD_LEVELS: i32 = 3;

/// Draws scenes. A game's view keeps one.
#[derive(Default)]
pub struct Renderer {
    scene: Scene,
    stock: Stock,
    merger: Merger,
    instances: Vec<Instance>,
    calls: Vec<Call>,
    device: Option<(Gpu, Governor)>,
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
            stock,
            merger,
            instances,
            calls,
            device,
        } = self;
        let (gpu, governor) = device
            .get_or_insert_with(|| (Gpu::new(), Governor::new(platform::renders_in_software())));
        canvas
            .busy_seconds
            .into_iter()
            .for_each(|seconds| governor.count_frame(seconds));
        let (quality, window) = (governor.quality(), canvas.screen().pixels());
        let pixels = (window
            * (quality.most_pixels / (window.x * window.y))
                .min(1.0)
                .sqrt())
        .round();
        let (shadow_matrix, texel) = light.shadow_matrix(quality.shadow_side);

        stock.tidy();
        gpu.begin_frame();
        calls.clear();
        let batches = || {
            scene
                .batches
                .iter()
                .filter(|batch| !batch.copies.is_empty())
        };
        let cuts: Vec<_> = batches()
            .map(|batch| choose_cut(batch, stock, quality, pixels.y))
            .collect();
        let weight = |(batch, cut): (&Batch, &(usize, i32))| match batch.layer {
            Layer::Solid | Layer::Backdrop if gpu.can_instance => {
                batch.copies.len() * stock.0[cut.0].shape.vertices.len()
            }
            _ => 0,
        };
        let weights: Vec<_> = batches().zip(&cuts).map(weight).collect();
        let mut loose = Vec::new();
        for (index, (batch, &(cut, level))) in batches().zip(&cuts).enumerate() {
            let heavier = weights
                .iter()
                .enumerate()
                .filter(|other| (other.1, other.0) > (&weights[index], index));
            if weights[index] < LIGHTEST_INSTANCED || heavier.count() >= MOST_INSTANCED {
                loose.extend(batch.copies.iter().map(|copy| (batch.layer, cut, copy)));
                continue;
            }
            instances.clear();
            instances.extend(batch.copies.iter().map(Instance::new));
            // A shadow shows no finer detail than its texels.
            let scale = batch.copies[0].0.scales().max_element();
            let shadow_level =
                level_for(texel / scale).max(level + i32::from(batch.copies.len() > 20));
            let shadow_cut = if batch.layer == Layer::Solid {
                stock.find(&batch.mesh, shadow_level)
            } else {
                cut
            };
            let [seen, shadow] = [cut, shadow_cut].map(|cut| {
                let cut = &mut stock.0[cut];
                *cut.buffers.get_or_insert_with(|| gpu.retain(&cut.shape))
            });
            calls.push(gpu.instanced(batch.layer, seen, shadow, instances));
        }

        // What is clear must be drawn from back to front; for the rest, the opposite is cheapest.
        let mut order: Vec<u64> = (0..)
            .zip(&loose)
            .map(|(index, (layer, _, copy))| {
                let depth = (camera.matrix.project_point3(copy.0.point(Vec3::ZERO)).z * 0.5 + 0.5)
                    .clamp(0.0, 1.0);
                let rank = if *layer == Layer::Clear {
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
        while let Some((layer, cut, copy)) = queue.next() {
            merger.add(&stock.0[cut].shape, *copy);
            let fits = |next: &(Layer, usize, _)| {
                next.0 == layer
                    && merger.vertices.len() + stock.0[next.1].shape.vertices.len() <= MAX_VERTICES
            };
            if !queue.peek().is_some_and(fits) {
                calls.push(gpu.merged(layer, merger));
                merger.vertices.clear();
                merger.indices.clear();
            }
        }

        let began = platform::clock();
        canvas.flush();
        let uniforms = Uniforms::new(
            &camera,
            light,
            &scene.lamps,
            (shadow_matrix, texel),
            quality,
        );
        let count = gpu.draw(
            calls,
            &uniforms,
            quality,
            (pixels != window).then_some(pixels),
        );
        canvas.charge(count, platform::clock() - began);
    }
}

/// Gives the cut's index in the stock, and its level.
fn choose_cut(batch: &Batch, stock: &mut Stock, quality: &Quality, height: f32) -> (usize, i32) {
    let finest = level_for(quality.tolerance / (batch.magnification * height / 2.0));
    let mut level = finest;
    loop {
        let cut = stock.find(&batch.mesh, level);
        let triangles = batch.copies.len() * stock.0[cut].shape.indices.len() / 3;
        if batch.copies.len() == 1 || triangles <= quality.crowd || level == finest + CROWD_LEVELS {
            return (cut, level);
        }
        level += 1;
    }
}
