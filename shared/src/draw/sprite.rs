//! Vector sprites, baked from SVG sheets.

use super::atlas::{Key, Region};
use super::outline::Outline;
use super::raster::{Bitmap, Mask};
use super::unpacked::Unpacked;
use super::{Canvas, Color, Rect, WHITE, centered};
use crate::sim::math::{IVec2, Vec2, lerp, progress, vec2};
use glam::Affine2;
use outlines::{Drawing, GRID, Paint, Shape, Stop};

/// The longest side of a rasterised sprite, in pixels. Beyond it a sprite is stretched.
const MAX_PIXELS: f32 = 1000.0;
/// The same for a sprite with no hard edge, which loses nothing by being stretched.
const MAX_SOFT_PIXELS: f32 = 200.0;

static DRAWINGS: Unpacked<Drawing> = Unpacked::by(outlines::unpack_drawings);

/// A picture from one of the game's SVG sheets. `bake` declares one static for each.
pub struct Sprite {
    min: Vec2,
    max: Vec2,
    soft: bool,
    /// All of its crate's drawings, and which of them it is.
    packed: &'static [u8],
    index: usize,
}

impl Sprite {
    #[doc(hidden)]
    pub const fn baked(bounds: [f32; 4], soft: bool, packed: &'static [u8], index: usize) -> Self {
        Self {
            min: vec2(bounds[0], bounds[1]),
            max: vec2(bounds[2], bounds[3]),
            soft,
            packed,
            index,
        }
    }

    /// Its width and height at scale 1.
    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    /// The parameters that centre it in `area`, as large as fits.
    pub fn fit(&self, area: Rect) -> SpriteParams {
        let scale = (area.size() / self.size()).min_element();
        SpriteParams::at(area.center() - (self.min + self.max) / 2.0 * scale).scale(scale)
    }

    fn rasterise(&self, density: f32) -> Bitmap {
        let mut bitmap = Bitmap::clear(self.min * density, self.max * density);
        for shape in &DRAWINGS.get(self.packed)[self.index] {
            paint(&mut bitmap, shape, density / GRID);
        }
        bitmap
    }

    /// Straight RGBA for a window icon, which fills a square of `side` pixels.
    pub(crate) fn to_icon(&self, side: usize, rgba: &mut [u8]) {
        let bitmap = self.rasterise(side as f32 / self.size().max_element());
        let rows = bitmap.pixels.chunks(bitmap.size.x as usize).skip(1);
        for (row, out) in rows.zip(rgba.chunks_mut(side * 4)) {
            for (&[r, g, b, a], out) in row[1..].iter().zip(out.chunks_mut(4)) {
                let straight = |value| (u32::from(value) * 255 / u32::from(a.max(1))) as u8;
                out.copy_from_slice(&[straight(r), straight(g), straight(b), a]);
            }
        }
    }
}

/// `scale` is pixels to the grid step.
fn paint(bitmap: &mut Bitmap, shape: &Shape, scale: f32) {
    let outline = Outline::new(&shape.outline, scale, Vec2::ZERO);
    let mask = Mask::new(
        &outline,
        shape.stroke as f32 * scale,
        shape.blur as f32 * scale,
    );
    if shape.paint == Paint::Solid {
        let color = premultiplied(shape.ramp[0].color.map(f32::from));
        return bitmap.paint(&mask, |_| color);
    }
    let is_linear = shape.paint == Paint::Linear;
    let [origin, x, y] = shape.frame.map(|it| IVec2::from(it).as_vec2() * scale);
    let to_unit = Affine2::from_cols(x, if is_linear { x.perp() } else { y }, origin).inverse();
    let ramp = blend(&shape.ramp);
    bitmap.paint(&mask, |pixel| {
        let unit = to_unit.transform_point2(pixel);
        let along = if is_linear { unit.x } else { unit.length() };
        ramp[usize::from((along * 255.0) as u8)]
    });
}

fn blend(stops: &[Stop]) -> [[u8; 4]; 256] {
    let mut ramp = [[0; 4]; 256];
    let mut previous = None;
    for stop in stops {
        let end = usize::from(stop.offset);
        let to = stop.color.map(f32::from);
        let (start, from): (usize, [f32; 4]) = previous.unwrap_or((0, to));
        for (index, entry) in ramp.iter_mut().enumerate().skip(start) {
            let t = progress(index as f32, start as f32, end as f32 + 0.001);
            *entry = premultiplied([0, 1, 2, 3].map(|channel| lerp(from[channel], to[channel], t)));
        }
        previous = Some((end, to));
    }
    ramp
}

fn premultiplied([r, g, b, a]: [f32; 4]) -> [u8; 4] {
    [r * a / 255.0, g * a / 255.0, b * a / 255.0, a].map(|channel| (channel + 0.5) as u8)
}

/// Where and how a sprite is drawn.
#[derive(Clone, Copy, Debug)]
pub struct SpriteParams {
    at: Vec2,
    scale: f32,
    stretch: Vec2,
    axis: Vec2,
    color: Color,
    flash: f32,
    additive: bool,
    exact: bool,
}

impl SpriteParams {
    /// With the sprite's origin at `at`, as it is on the sheet.
    pub fn at(at: Vec2) -> Self {
        let stretch = Vec2::ONE;
        let axis = Vec2::X;
        Self {
            at,
            scale: 1.0,
            stretch,
            axis,
            color: WHITE,
            flash: 0.0,
            additive: false,
            exact: false,
        }
    }

    /// Larger or smaller, and rasterised to match.
    pub fn scale(self, scale: f32) -> Self {
        Self {
            scale: self.scale * scale,
            ..self
        }
    }

    /// Rasterised for exactly this scale, and so at its sharpest. Only for a scale that lasts.
    pub fn exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// Squashed, stretched or mirrored along its own axes, from the pixels that it already has.
    pub fn stretch(self, x: f32, y: f32) -> Self {
        Self {
            stretch: self.stretch * vec2(x, y),
            ..self
        }
    }

    /// Turned clockwise by `radians`.
    pub fn rotate(self, radians: f32) -> Self {
        Self {
            axis: Vec2::from_angle(radians),
            ..self
        }
    }

    /// Turned so that the sheet's "down" points along `direction`.
    pub fn toward(self, direction: Vec2) -> Self {
        Self {
            axis: -direction.normalize_or(Vec2::Y).perp(),
            ..self
        }
    }

    /// Multiplied by `color`.
    pub fn tint(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// With its opacity multiplied by `alpha`.
    pub fn fade(self, alpha: f32) -> Self {
        self.tint(self.color.with_alpha(self.color.a * alpha))
    }

    /// Whitened, from 0 to 1, before the tint: at 1 it is a silhouette.
    pub fn flash(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    /// Added to what is behind it, as light.
    pub fn glow(self) -> Self {
        Self {
            additive: true,
            ..self
        }
    }
}

impl Canvas {
    /// Draws a sprite.
    pub fn sprite(&mut self, sprite: &'static Sprite, params: SpriteParams) {
        let scale = params.scale * self.pixel_scale();
        if scale <= 0.0 || params.color.a <= 0.0 {
            return;
        }
        let (region, density) = self.sprite_region(sprite, scale, params.exact);
        let step = params.stretch * (scale / density);
        let x = params.axis * step.x;
        let y = params.axis.perp() * step.y;
        let origin = self.to_pixels(params.at);
        let area = region.area;
        let first = origin + x * area.x + y * area.y;
        let across = x * area.w;
        let down = y * area.h;
        let corners = [first, first + across, first + across + down, first + down];
        let mut color = self.vertex_color(params.color);
        if params.additive {
            color[3] = 0;
        }
        self.picture(corners, &region, color, params.flash);
    }

    /// Draws a sprite to fit a square of `side` around `center`.
    pub fn icon(&mut self, sprite: &'static Sprite, center: Vec2, side: f32) {
        self.sprite(sprite, sprite.fit(centered(center, Vec2::splat(side))));
    }

    /// Densities step by the square root of two, so a sprite that grows needs few pictures.
    fn sprite_region(
        &mut self,
        sprite: &'static Sprite,
        wanted: f32,
        exact: bool,
    ) -> (Region, f32) {
        let limit = if sprite.soft {
            MAX_SOFT_PIXELS
        } else {
            MAX_PIXELS
        };
        let densest = limit / sprite.size().max_element();
        let next_power_of_two = ((wanted * wanted * 0.98).to_bits() & 0x7f80_0000) + 0x0080_0000;
        let stepped = f32::from_bits(next_power_of_two).sqrt().max(0.125);
        let density = if sprite.soft {
            densest
        } else if exact {
            wanted.min(densest)
        } else {
            stepped.min(densest)
        };
        let key = Key(std::ptr::from_ref(sprite).addr(), density.to_bits());
        (self.region(key, &|| sprite.rasterise(density)), density)
    }
}
