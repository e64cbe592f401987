//! Collects a frame's quads, under a transform, an opacity and a clip.

use super::atlas::{self, Atlas, Key, Region};
use super::font::Font;
use super::gpu::{Batch, Gpu, MAX_QUADS, Vertex};
use super::marks::{Mark, MarkKind};
use super::occlusion::Occlusion;
use super::overdraw::screens_painted;
use super::raster::Bitmap;
use super::trim::Trim;
use super::{Color, Rect, Viewport};
use crate::platform::CAPABILITIES;
use crate::sim::math::{Vec2, vec2};

/// What is fainter than this is on its way in or out, and leaves no mark.
const FAINTEST: f32 = 0.05;

/// Where a game draws. Coordinates are the [`Viewport`]'s units, with y down.
pub struct Canvas {
    /// Absent in tests, which lay everything out and show nothing.
    gpu: Option<Gpu>,
    viewport: Viewport,
    pixels: Vec2,
    atlas: Atlas,
    pub(super) font: Font,
    state: State,
    vertices: Vec<Vertex>,
    batches: Vec<Batch>,
    draw_calls: usize,
    trims_sprites: bool,
    /// For the benchmark: while there is a count, all that is flushed is added to it.
    pub(crate) screens_painted: Option<f32>,
    pub(crate) occlusion: Occlusion,
    /// For the layout test: what is drawn is listed here, and never rasterised.
    pub(crate) marks: Option<Vec<Mark>>,
    /// What a 3D scene's draw calls have taken in this frame.
    pub(crate) driver_time: f64,
    /// How long the last frame took, if that says anything of the machine.
    pub(crate) frame_time: Option<f32>,
    /// For the benchmark: each of a 3D scene's calls draws only one triangle.
    pub(crate) skips_rasterising: bool,
    /// For a picture: a 3D scene is drawn at its finest, however long that takes, and nothing says
    /// that the pilot sets no record.
    pub(crate) is_for_picture: bool,
    /// Otherwise at this level, from 0 for the finest, if the player has chosen one.
    pub(crate) chosen_quality: Option<usize>,
}

#[derive(Clone, Copy)]
struct State {
    origin: Vec2,
    scale: f32,
    alpha: f32,
    /// What an occluder has multiplied `alpha` by.
    veil: f32,
    clip: Rect,
}

impl State {
    fn whole(viewport: &Viewport) -> Self {
        let Vec2 {
            x: width,
            y: height,
        } = viewport.pixels();
        let clip = Rect::new(0.0, 0.0, width, height);
        Self {
            origin: Vec2::ZERO,
            scale: viewport.pixels_per_unit,
            alpha: 1.0,
            veil: 1.0,
            clip,
        }
    }
}

impl Canvas {
    /// `glyphs` are those of `shared` and those of the game.
    pub(crate) fn new(gpu: Option<Gpu>, glyphs: [&'static [u8]; 2]) -> Self {
        let viewport = Viewport::new(Vec2::ONE, 1.0, [0.0; 4]);
        Self {
            gpu,
            viewport,
            pixels: Vec2::ONE,
            atlas: Atlas::new(0),
            font: Font::new(glyphs),
            state: State::whole(&viewport),
            vertices: Vec::new(),
            batches: Vec::new(),
            draw_calls: 0,
            trims_sprites: false,
            screens_painted: None,
            occlusion: Occlusion::default(),
            marks: None,
            driver_time: 0.0,
            frame_time: None,
            skips_rasterising: false,
            is_for_picture: false,
            chosen_quality: None,
        }
    }

    /// `dt` is the seconds since the frame before.
    pub(crate) fn begin(&mut self, viewport: Viewport, dt: f32) {
        self.occlusion.begin_frame(dt);
        self.marks.iter_mut().for_each(Vec::clear);
        self.viewport = viewport;
        self.pixels = viewport.pixels();
        self.state = State::whole(&viewport);
        self.draw_calls = 0;
        self.driver_time = 0.0;
        let side = if self.pixels.min_element() > 750.0 {
            4096
        } else {
            2048
        };
        if side > self.atlas.side() {
            self.atlas = Atlas::new(side);
            self.gpu.iter().for_each(|gpu| gpu.resize_atlas(side));
        }
    }

    /// Sends what has been drawn to the GPU. Returns the frame's draw calls so far.
    pub(crate) fn flush(&mut self) -> usize {
        if let Some(gpu) = self.gpu.as_ref().filter(|_| !self.vertices.is_empty()) {
            gpu.draw(&self.vertices, &self.batches, self.pixels);
        }
        // Only the desktop has the benchmark, so counting costs the downloads nothing.
        if CAPABILITIES.has_terminal
            && let Some(count) = &mut self.screens_painted
        {
            *count += screens_painted(&self.vertices, &self.batches, self.pixels);
        }
        self.draw_calls += self.batches.len();
        self.vertices.clear();
        self.batches.clear();
        self.draw_calls
    }

    pub(crate) fn has_gpu(&self) -> bool {
        self.gpu.is_some()
    }

    /// Counts draw calls that were not its own.
    pub(crate) fn count_draw_calls(&mut self, draw_calls: usize, seconds: f64) {
        self.draw_calls += draw_calls;
        self.driver_time += seconds;
    }

    /// The window's size and safe area.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Sets the colour that the frame begins with, which is otherwise black. Call it before drawing.
    /// Every frame is cleared anyway, so unlike a rectangle it paints nothing more.
    pub fn clear(&mut self, color: Color) {
        self.gpu.iter().for_each(|gpu| gpu.clear(color));
    }

    /// From now on, a large sprite is drawn without its empty corners. That paints fewer pixels
    /// with more triangles, which pays in a game that has many such.
    pub fn trim_sprites(&mut self) {
        self.trims_sprites = true;
    }

    /// Draws with the origin moved to `origin` and everything scaled by `scale`.
    pub fn placed<T>(&mut self, origin: Vec2, scale: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let origin = self.to_pixels(origin);
        let scale = self.state.scale * scale;
        self.under(
            State {
                origin,
                scale,
                ..self.state
            },
            draw,
        )
    }

    /// Draws a picture of `size` around the origin, as large as fits in the middle of `area`.
    pub fn fitted<T>(&mut self, area: Rect, size: Vec2, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.placed(area.center(), (area.size() / size).min_element(), draw)
    }

    /// Draws with every opacity multiplied by `alpha`.
    pub fn faded<T>(&mut self, alpha: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.under(
            State {
                alpha: self.state.alpha * alpha,
                ..self.state
            },
            draw,
        )
    }

    /// Draws only inside `area`. It costs a draw call.
    pub fn clipped<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let clip = self
            .snap(area)
            .intersect(self.state.clip)
            .unwrap_or_default();
        self.under(State { clip, ..self.state }, draw)
    }

    /// Says that the player must see what is in `area` in this frame, such as the hero or a danger.
    pub fn keep_in_view(&mut self, area: Rect) {
        let area = self.to_screen(area);
        self.occlusion.keep_in_view(area);
    }

    /// Draws a part of the HUD that lies in `area`. It fades while it covers something that is
    /// [kept in view](Self::keep_in_view).
    pub fn occluder<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.mark(area, || MarkKind::Occluder);
        self.unmarked_occluder(area, draw)
    }

    /// The same for a touch control or a toast, which the layout test finds for itself.
    pub(crate) fn unmarked_occluder<T>(
        &mut self,
        area: Rect,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let area = self.to_screen(area);
        let veil = self.occlusion.add(area);
        self.under(
            State {
                alpha: self.state.alpha * veil,
                veil,
                ..self.state
            },
            draw,
        )
    }

    /// Inside an [occluder](Self::occluder), draws what must never fade, such as the player's health.
    pub fn unfaded<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.under(
            State {
                alpha: self.state.alpha / self.state.veil,
                veil: 1.0,
                ..self.state
            },
            draw,
        )
    }

    pub(crate) fn mark(&mut self, area: Rect, kind: impl FnOnce() -> MarkKind) {
        if self.marks.is_some() && self.state.alpha > FAINTEST {
            let mark = Mark {
                kind: kind(),
                area: self.to_screen(area),
            };
            self.marks.get_or_insert_default().push(mark);
        }
    }

    /// For a picture whose letters and boxes overlap on purpose.
    pub(crate) fn unmarked(&mut self, draw: impl FnOnce(&mut Self)) {
        let count = self.marks.as_ref().map_or(0, Vec::len);
        draw(self);
        self.marks
            .iter_mut()
            .for_each(|marks| marks.truncate(count));
    }

    fn under<T>(&mut self, state: State, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.state, state);
        let result = draw(self);
        self.state = outer;
        result
    }

    /// Shifts and fades all that follows, for a screen that is coming in.
    pub(crate) fn set_entrance(&mut self, shift: Vec2, alpha: f32) {
        self.state = State {
            origin: shift * self.state.scale,
            alpha,
            ..self.state
        };
    }

    pub(super) fn pixel_scale(&self) -> f32 {
        self.state.scale
    }

    pub(super) fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.state.origin + point * self.state.scale
    }

    /// In the screen's units, whatever the transform.
    fn to_screen(&self, rect: Rect) -> Rect {
        let corner = self.to_pixels(rect.point()) * self.viewport.pixel();
        let size = rect.size() * self.state.scale * self.viewport.pixel();
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// `rect` in whole pixels, so that its edges are crisp.
    pub(super) fn snap(&self, rect: Rect) -> Rect {
        let min = self.to_pixels(rect.point()).round();
        let size = self.to_pixels(rect.point() + rect.size()).round() - min;
        Rect::new(min.x, min.y, size.x, size.y)
    }

    pub(super) fn vertex_color(&self, color: Color) -> [u8; 4] {
        let alpha = (color.a * self.state.alpha).min(1.0) * 255.0;
        let byte = |channel: f32| (channel * alpha + 0.5) as u8;
        [byte(color.r), byte(color.g), byte(color.b), byte(1.0)]
    }

    /// Where a picture is in the atlas. It is rasterised if it is not there yet.
    pub(super) fn region(&mut self, key: Key, rasterise: &dyn Fn() -> Bitmap) -> Region {
        if let Some(region) = self.atlas.find(key) {
            return region;
        }
        if self.marks.is_some() {
            return Region::default();
        }
        let bitmap = rasterise();
        let trim = if self.trims_sprites {
            Trim::of(&bitmap)
        } else {
            Trim::default()
        };
        let placed = self.atlas.insert(key, &bitmap, trim).or_else(|| {
            self.flush();
            self.atlas = Atlas::new(self.atlas.side());
            self.atlas.insert(key, &bitmap, trim)
        });
        let Some((region, texel)) = placed else {
            return Region::default();
        };
        self.gpu.iter().for_each(|gpu| gpu.upload(texel, &bitmap));
        region
    }

    /// Corners are in pixels, and they and their colours run clockwise from the top left.
    pub(super) fn quad(&mut self, corners: [Vec2; 4], uv: Rect, colors: [[u8; 4]; 4], flash: f32) {
        self.push_quad(corners, atlas::corners(uv), colors, flash);
    }

    /// The same for a whole picture in one colour, which can be trimmed.
    pub(super) fn picture(
        &mut self,
        corners: [Vec2; 4],
        region: &Region,
        color: [u8; 4],
        flash: f32,
    ) {
        let (uv, trim) = (atlas::corners(region.uv), region.trim);
        if !trim.pays(corners) {
            return self.push_quad(corners, uv, [color; 4], flash);
        }
        for quad in Trim::QUADS {
            let cut = |corners| quad.map(|index| trim.octagon(corners, index));
            self.push_quad(cut(&corners), cut(&uv), [color; 4], flash);
        }
    }

    fn push_quad(&mut self, corners: [Vec2; 4], uv: [Vec2; 4], colors: [[u8; 4]; 4], flash: f32) {
        let clip = self.state.clip;
        let [a, b, c, d] = corners;
        let min = a.min(b).min(c.min(d));
        let max = a.max(b).max(c.max(d));
        let seen = min.cmplt(clip.point() + clip.size()) & max.cmpgt(clip.point()) & min.cmplt(max);
        if !seen.all() {
            return;
        }
        if self.vertices.len() == MAX_QUADS * 4 {
            self.flush();
        }
        if self.batches.last().is_none_or(|batch| batch.clip != clip) {
            self.batches.push(Batch {
                first: self.vertices.len() / 4,
                clip,
            });
        }
        let to_clip_space = vec2(2.0, -2.0) / self.pixels;
        // Written out, since a build for size would keep a `map` as a slow loop.
        let vertex = |index: usize| Vertex {
            position: (corners[index] * to_clip_space + vec2(-1.0, 1.0)).into(),
            texel: [uv[index].x, uv[index].y, flash],
            color: colors[index],
        };
        self.vertices
            .extend_from_slice(&[vertex(0), vertex(1), vertex(2), vertex(3)]);
    }
}
