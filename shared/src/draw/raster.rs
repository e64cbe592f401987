//! Outlines to pixels, on the CPU.

use super::outline::Outline;
use crate::sim::math::Vec2;
use ab_glyph_rasterizer::{Rasterizer, point};
use glam::{IVec2, UVec2};
use zeno::{Cap, Command, Join, Stroke};

/// Premultiplied RGBA pixels, and where their top left corner lies from the shape's origin.
pub struct Bitmap {
    pub corner: IVec2,
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}

/// How much of each pixel a shape covers.
pub struct Mask {
    corner: IVec2,
    size: UVec2,
    coverage: Vec<u8>,
}

/// The pixel box around `min..max`, with a clear border so that atlas neighbours never bleed.
fn pixel_box(min: Vec2, max: Vec2) -> (IVec2, UVec2) {
    let corner = min.floor().as_ivec2() - 1;
    (corner, (max.ceil().as_ivec2() + 1 - corner).as_uvec2())
}

fn fill(commands: &[Command], corner: IVec2, size: UVec2) -> Vec<u8> {
    let mut rasterizer = Rasterizer::new(size.x as usize, size.y as usize);
    let local = |at: zeno::Point| point(at.x - corner.x as f32, at.y - corner.y as f32);
    let mut start = point(0.0, 0.0);
    let mut pen = point(0.0, 0.0);
    for &command in commands.iter().chain([&Command::Close]) {
        let end = match command {
            Command::MoveTo(_) | Command::Close => start,
            Command::LineTo(to) | Command::QuadTo(_, to) | Command::CurveTo(_, _, to) => local(to),
        };
        match command {
            Command::QuadTo(a, _) => rasterizer.draw_quad(pen, local(a), end),
            Command::CurveTo(a, b, _) => rasterizer.draw_cubic(pen, local(a), local(b), end),
            _ => rasterizer.draw_line(pen, end),
        }
        pen = end;
        if let Command::MoveTo(to) = command {
            start = local(to);
            pen = local(to);
        }
    }
    let mut coverage = vec![0; (size.x * size.y) as usize];
    rasterizer.for_each_pixel(|index, share| coverage[index] = (share * 255.0 + 0.5) as u8);
    coverage
}

impl Mask {
    /// Fills the outline, or strokes it if `stroke` is a width, then blurs it by `blur` pixels.
    pub fn new(outline: &Outline, stroke: f32, blur: f32) -> Self {
        let margin = stroke / 2.0 + blur * 2.5;
        let (corner, size) = pixel_box(outline.min - margin, outline.max + margin);
        let mut stroked: Vec<Command> = Vec::new();
        if stroke > 0.0 {
            let pen = *Stroke::new(stroke).join(Join::Round).cap(Cap::Round);
            zeno::apply(&outline.commands[..], pen, None, &mut stroked);
        }
        let coverage = fill(
            if stroke > 0.0 {
                &stroked
            } else {
                &outline.commands
            },
            corner,
            size,
        );
        let mut mask = Self {
            corner,
            size,
            coverage,
        };
        mask.blur((blur * 1.2).round() as usize);
        mask
    }

    /// Two box blurs each way, which is close enough to a Gaussian.
    fn blur(&mut self, radius: usize) {
        if radius == 0 {
            return;
        }
        let mut width = self.size.x as usize;
        let mut height = self.size.y as usize;
        let mut turned = vec![0; self.coverage.len()];
        let share = 0x10000 / (2 * radius as u32 + 1);
        for _ in 0..4 {
            for (y, row) in self.coverage.chunks_exact(width).enumerate() {
                let at = |x: usize| row.get(x).map_or(0, |&value| u32::from(value));
                let mut sum: u32 = (0..radius).map(at).sum();
                for x in 0..width {
                    sum += at(x + radius);
                    turned[x * height + y] = ((sum * share + 0x8000) >> 16) as u8;
                    sum -= at(x.wrapping_sub(radius));
                }
            }
            std::mem::swap(&mut self.coverage, &mut turned);
            (width, height) = (height, width);
        }
    }

    pub fn to_white(&self) -> Bitmap {
        let pixels = self.coverage.iter().map(|&alpha| [alpha; 4]).collect();
        Bitmap {
            corner: self.corner,
            size: self.size,
            pixels,
        }
    }
}

impl Bitmap {
    pub fn clear(min: Vec2, max: Vec2) -> Self {
        let (corner, size) = pixel_box(min, max);
        Self {
            corner,
            size,
            pixels: vec![[0; 4]; (size.x * size.y) as usize],
        }
    }

    /// Lays `color_at` each pixel's centre over the bitmap, through the mask.
    pub fn paint(&mut self, mask: &Mask, color_at: impl Fn(Vec2) -> [u8; 4]) {
        let from = mask.corner.max(self.corner + 1);
        let to = (mask.corner + mask.size.as_ivec2()).min(self.corner + self.size.as_ivec2() - 1);
        let width = (to.x - from.x).max(0) as usize;
        let row_start = |corner: IVec2, size: UVec2, y: i32| {
            ((y - corner.y) * size.x as i32 + from.x - corner.x) as usize
        };
        for y in (from.y..to.y).filter(|_| width > 0) {
            let coverage = &mask.coverage[row_start(mask.corner, mask.size, y)..][..width];
            let pixels = &mut self.pixels[row_start(self.corner, self.size, y)..][..width];
            for ((pixel, &coverage), x) in pixels.iter_mut().zip(coverage).zip(from.x..) {
                if coverage > 0 {
                    let color = color_at(Vec2::new(x as f32 + 0.5, y as f32 + 0.5));
                    let color = scaled(u32::from_le_bytes(color), coverage);
                    let under = scaled(u32::from_le_bytes(*pixel), !(color >> 24) as u8);
                    *pixel = (color + under).to_le_bytes();
                }
            }
        }
    }
}

/// Multiplies four packed channels by `factor / 255`, two at a time.
fn scaled(color: u32, factor: u8) -> u32 {
    let factor = u32::from(factor) + u32::from(factor == 255);
    let even = (((color & 0x00ff_00ff) * factor) >> 8) & 0x00ff_00ff;
    let odd = (((color >> 8) & 0x00ff_00ff) * factor) & 0xff00_ff00;
    even | odd
}
