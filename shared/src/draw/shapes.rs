//! Rectangles, discs and arcs, all with smooth edges.

use super::atlas::{Key, Region, corners};
use super::gpu::PLAIN;
use super::raster::Bitmap;
use super::{Canvas, Color, MarkKind, Rect, SpriteParams, inset};
use crate::art;
use crate::sim::math::{Vec2, progress};

/// One colour, or a `(top, bottom)` pair for a gradient.
#[derive(Clone, Copy, Debug)]
pub struct Fill(pub(super) Color, pub(super) Color);

impl From<Color> for Fill {
    fn from(color: Color) -> Self {
        Self(color, color)
    }
}

impl From<(Color, Color)> for Fill {
    fn from((top, bottom): (Color, Color)) -> Self {
        Self(top, bottom)
    }
}

/// The colour a fraction `t` of the way from `from` to `to`.
pub fn mix(from: Color, to: Color, t: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), t))
}

/// What a rounded rectangle's edge looks like. Widths are in pixels.
#[derive(Clone, Copy)]
enum Edge {
    Solid,
    Line(f32),
    Soft(f32),
}

impl Canvas {
    /// A plain rectangle.
    pub fn rect(&mut self, rect: Rect, fill: impl Into<Fill>) {
        let Fill(top, bottom) = fill.into();
        self.shade(rect, [top, top, bottom, bottom]);
    }

    /// A rectangle with a colour at each corner, clockwise from the top left.
    pub fn shade(&mut self, rect: Rect, colors: [Color; 4]) {
        let colors = colors.map(|color| self.vertex_color(color));
        if colors != [[0; 4]; 4] {
            self.quad(corners(self.snap(rect)), PLAIN, colors, 0.0);
        }
    }

    /// A rectangle with round corners.
    pub fn round_rect(&mut self, rect: Rect, radius: f32, fill: impl Into<Fill>) {
        self.mark(rect, || MarkKind::Box);
        self.nine_slice(rect, radius, Edge::Solid, fill.into());
    }

    /// A line of `width` just inside a rounded rectangle.
    pub fn round_outline(&mut self, rect: Rect, radius: f32, width: f32, fill: impl Into<Fill>) {
        let width = (width * self.pixel_scale()).round().max(1.0);
        self.nine_slice(rect, radius, Edge::Line(width), fill.into());
    }

    /// A rounded rectangle whose edge fades over `blur` on either side.
    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        let edge = Edge::Soft((2.0 * blur * self.pixel_scale()).round().max(1.0));
        self.nine_slice(
            inset(rect, -blur),
            radius.max(blur) + blur,
            edge,
            color.into(),
        );
    }

    /// A filled circle.
    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.sprite(
            &art::DISC,
            SpriteParams::at(center).scale(radius / 12.0).tint(color),
        );
    }

    /// A soft spot of light, added to what is behind it.
    pub fn light(&mut self, center: Vec2, radius: f32, color: Color) {
        self.sprite(
            &art::GLOW,
            SpriteParams::at(center)
                .scale(radius / 24.0)
                .tint(color)
                .glow(),
        );
    }

    /// Part of a circle's outline, clockwise from the top; a `fraction` of 1 is a whole ring.
    pub fn ring(&mut self, center: Vec2, radius: f32, width: f32, fraction: f32, color: Color) {
        let center = self.to_pixels(center);
        let scale = self.pixel_scale();
        let radius = radius * scale;
        let width = width * scale;
        let color = self.vertex_color(color.with_alpha(color.a * width.min(1.0)));
        // A solid band between two that fade out over a pixel.
        let half = (width - 1.0).max(0.0) / 2.0;
        let bands = [
            (-half - 1.0, [0; 4]),
            (-half, color),
            (half, color),
            (half + 1.0, [0; 4]),
        ];
        let segments = (radius.sqrt() * 4.0 * fraction).ceil().clamp(1.0, 96.0);
        let step = Vec2::from_angle(std::f32::consts::TAU * fraction / segments);
        let mut from = Vec2::NEG_Y;
        for _ in 0..segments as u32 {
            let to = step.rotate(from);
            for pair in bands.windows(2) {
                let [(inner, a), (outer, b)] = [pair[0], pair[1]];
                let inner = (radius + inner).max(0.0);
                let outer = radius + outer;
                let points = [from * inner, to * inner, to * outer, from * outer];
                self.quad(points.map(|point| center + point), PLAIN, [a, a, b, b], 0.0);
            }
            from = to;
        }
    }

    /// A straight line of `width`.
    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let half = (width * self.pixel_scale() - 1.0).max(0.0) / 2.0;
        let across = (to - from).normalize_or_zero().perp();
        let [from, to] = [from, to].map(|point| self.to_pixels(point));
        let color = self.vertex_color(color);
        // A solid band between two that fade out over a pixel.
        for (near, far, a, b) in [
            (-half - 1.0, -half, [0; 4], color),
            (-half, half, color, color),
            (half, half + 1.0, color, [0; 4]),
        ] {
            let [near, far] = [across * near, across * far];
            let points = [from + near, to + near, to + far, from + far];
            self.quad(points, PLAIN, [a, a, b, b], 0.0);
        }
    }

    /// Tints what lies under a line in `area`, in a colour that fades from its top to its bottom.
    pub(crate) fn wash_below(&mut self, from: Vec2, to: Vec2, area: Rect, color: Color) {
        let points = [
            from,
            to,
            to.with_y(area.bottom()),
            from.with_y(area.bottom()),
        ];
        let colors = points.map(|point| {
            let height = progress(point.y, area.bottom(), area.y);
            self.vertex_color(color.with_alpha(color.a * height))
        });
        self.quad(
            points.map(|point| self.to_pixels(point)),
            PLAIN,
            colors,
            0.0,
        );
    }

    /// Four corners around a middle that is two pixels wide, so that it stretches cleanly.
    fn corner_picture(&mut self, radius: f32, edge: Edge) -> Region {
        let key = match edge {
            Edge::Solid => Key(0, radius as u32),
            Edge::Line(width) => Key(1, radius as u32 | (width as u32) << 16),
            Edge::Soft(width) => Key(2, radius as u32 | (width as u32) << 16),
        };
        self.region(key, &|| {
            let mut bitmap = Bitmap::clear(Vec2::splat(-radius - 1.0), Vec2::splat(radius + 1.0));
            let side = bitmap.size.x as usize;
            let corner = bitmap.corner.as_vec2();
            for (index, pixel) in bitmap.pixels.iter_mut().enumerate() {
                let point = corner + Vec2::new((index % side) as f32, (index / side) as f32) + 0.5;
                let depth = radius - (point.abs() - 1.0).max(Vec2::ZERO).length();
                let inside = |by: f32| progress(depth, by - 0.5, by + 0.5);
                let coverage = match edge {
                    Edge::Solid => inside(0.0),
                    Edge::Line(width) => inside(0.0) - inside(width),
                    Edge::Soft(width) => {
                        let t = progress(depth, 0.0, width);
                        t * t * (3.0 - 2.0 * t)
                    }
                };
                *pixel = [(coverage * 255.0 + 0.5) as u8; 4];
            }
            bitmap
        })
    }

    fn nine_slice(&mut self, rect: Rect, radius: f32, edge: Edge, Fill(top, bottom): Fill) {
        let rect = self.snap(rect);
        if rect.w < 2.0 || rect.h < 2.0 {
            return;
        }
        let radius = (radius * self.pixel_scale())
            .min(rect.w.min(rect.h) / 2.0)
            .floor()
            .max(1.0);
        let picture = self.corner_picture(radius, edge);
        let middle = picture.uv.center();
        let texel = picture.uv.w / picture.area.w;
        let cuts = |from: f32, to: f32| [from, from + radius, to - radius, to];
        let xs = cuts(rect.x, rect.right());
        let ys = cuts(rect.y, rect.bottom());
        let spans = [(-1.0 - radius, radius), (0.0, 0.0), (1.0, radius)];
        let colors = ys.map(|y| {
            let t = progress(y, rect.y, rect.bottom());
            self.vertex_color(mix(top, bottom, t))
        });
        for (row, (v, height)) in spans.into_iter().enumerate() {
            for (column, (u, width)) in spans.into_iter().enumerate() {
                if matches!(edge, Edge::Line(_)) && (row, column) == (1, 1) {
                    continue;
                }
                let x = xs[column];
                let y = ys[row];
                let cell = Rect::new(x, y, xs[column + 1] - x, ys[row + 1] - y);
                let uv = Rect::new(
                    middle.x + u * texel,
                    middle.y + v * texel,
                    width * texel,
                    height * texel,
                );
                let above = colors[row];
                let below = colors[row + 1];
                let is_plain = match edge {
                    Edge::Solid => row == 1 || column == 1,
                    Edge::Soft(width) => (row, column) == (1, 1) && radius >= width,
                    Edge::Line(_) => false,
                };
                self.quad(
                    corners(cell),
                    if is_plain { PLAIN } else { uv },
                    [above, above, below, below],
                    0.0,
                );
            }
        }
    }
}
