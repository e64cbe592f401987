//! Counts the pixels that a frame's quads paint.

use super::Rect;
use super::gpu::{Batch, Vertex};
use crate::sim::math::{Vec2, vec2};

/// The area of every quad within its clip, in screens. A clear pixel costs as much as any other.
pub fn screens_painted(vertices: &[Vertex], batches: &[Batch], pixels: Vec2) -> f32 {
    let mut area = 0.0;
    for (index, quad) in vertices.chunks(4).enumerate() {
        let batch = batches.partition_point(|batch| batch.first <= index) - 1;
        let to_pixels = |it: &Vertex| (Vec2::from(it.position) * vec2(0.5, -0.5) + 0.5) * pixels;
        area += area_within(quad.iter().map(to_pixels).collect(), batches[batch].clip);
    }
    area / pixels.element_product()
}

/// Clips a convex polygon by each side in turn, as Sutherland and Hodgman do.
fn area_within(mut polygon: Vec<Vec2>, clip: Rect) -> f32 {
    let edges = |polygon: &[Vec2]| -> Vec<(Vec2, Vec2)> {
        let next = polygon.iter().cycle().skip(1);
        polygon.iter().copied().zip(next.copied()).collect()
    };
    for (inward, limit) in [
        (Vec2::X, clip.x),
        (Vec2::Y, clip.y),
        (Vec2::NEG_X, -clip.right()),
        (Vec2::NEG_Y, -clip.bottom()),
    ] {
        for (from, to) in edges(&std::mem::take(&mut polygon)) {
            let [a, b] = [from, to].map(|point| point.dot(inward) - limit);
            if a >= 0.0 {
                polygon.push(from);
            }
            if (a >= 0.0) != (b >= 0.0) {
                polygon.push(from.lerp(to, a / (a - b)));
            }
        }
    }
    let doubled = edges(&polygon).into_iter().map(|(a, b)| a.perp_dot(b));
    doubled.sum::<f32>().abs() / 2.0
}

#[test]
fn only_what_is_inside_the_clip_counts() {
    let diamond = [(0.0, -10.0), (10.0, 0.0), (0.0, 10.0), (-10.0, 0.0)].map(Vec2::from);
    for (clip, area) in [
        (Rect::new(-20.0, -20.0, 40.0, 40.0), 200.0),
        (Rect::new(0.0, 0.0, 40.0, 40.0), 50.0),
        (Rect::new(-2.0, -2.0, 4.0, 4.0), 16.0),
        (Rect::new(6.0, 6.0, 4.0, 4.0), 0.0),
    ] {
        assert!((area_within(diamond.into(), clip) - area).abs() < 0.001);
    }
}
