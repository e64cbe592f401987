//! Lines and paragraphs of English and Chinese.

use super::atlas::Key;
use super::font::{Face, Glyph, advance};
use super::outline::Outline;
use super::raster::Mask;
use super::{Canvas, Color, Fill, MarkKind, Rect, WHITE, mix};
use crate::sim::math::{Vec2, progress, vec2};

/// From the middle of a capital letter down to the baseline, in ems.
const BASELINE: f32 = 0.36;
const LINE_HEIGHT: f32 = 1.3;
/// Up to this many pixels to the em, glyphs are rasterised at their exact size and phase.
const SMALL: f32 = 40.0;
/// A line never starts with one of these.
const CLOSING: &str = "，。、：；！？）";

/// Which part of a line stands at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Center,
    /// Its end.
    Right,
}

/// How text looks. It starts white and centred.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    face: Face,
    size: f32,
    fill: Fill,
    align: Align,
    outline: Option<(f32, Color)>,
    max_width: f32,
    slant: f32,
}

impl TextStyle {
    /// The face for sentences.
    pub fn body(size: f32) -> Self {
        let fill = WHITE.into();
        let align = Align::Center;
        Self {
            face: Face::Body,
            size,
            fill,
            align,
            outline: None,
            max_width: f32::MAX,
            slant: 0.0,
        }
    }

    /// The heavy face for headings, buttons and numbers.
    pub fn display(size: f32) -> Self {
        Self {
            face: Face::Display,
            ..Self::body(size)
        }
    }

    /// In a colour or a gradient.
    pub fn color(self, fill: impl Into<Fill>) -> Self {
        Self {
            fill: fill.into(),
            ..self
        }
    }

    /// Aligned otherwise.
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// With a border of `width` around each letter, to stand out over a picture.
    pub fn outline(self, width: f32, color: Color) -> Self {
        Self {
            outline: Some((width / self.size, color)),
            ..self
        }
    }

    /// Made smaller where it would be wider than `max_width`.
    pub fn fit(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    /// Leaning right by `slant` units for each unit of height.
    pub fn slant(self, slant: f32) -> Self {
        Self { slant, ..self }
    }
}

impl Canvas {
    /// How wide a line would be.
    pub fn text_width(&self, text: &str, style: TextStyle) -> f32 {
        (self.ems(text, style.face) * style.size).min(style.max_width)
    }

    fn ems(&self, text: &str, face: Face) -> f32 {
        text.chars()
            .filter_map(|c| self.font.glyph(c, face))
            .map(advance)
            .sum()
    }

    /// Draws one line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let ems = self.ems(text, style.face);
        let em = style.size.min(style.max_width / ems) * self.pixel_scale();
        let em = if em <= SMALL { (em + 0.3).floor() } else { em };
        if em < 1.0 {
            return;
        }
        let lead = match style.align {
            Align::Left => 0.0,
            Align::Center => 0.5,
            Align::Right => 1.0,
        };
        let size = em / self.pixel_scale();
        let capitals = Rect::new(
            at.x - lead * ems * size,
            at.y - BASELINE * size,
            ems * size,
            2.0 * BASELINE * size,
        );
        let on_screen = em * self.viewport().pixel();
        if ems > 0.0 {
            self.mark(capitals, || MarkKind::Text(text.into(), on_screen));
        }
        let start = (self.to_pixels(at) + vec2(-lead * ems, BASELINE) * em).round();
        let border = style
            .outline
            .map(|(width, color)| (width * 2.0, color.into()));
        for (stroke, fill) in border.into_iter().chain([(0.0, style.fill)]) {
            let mut pen = start;
            for character in text.chars() {
                let Some(glyph) = self.font.glyph(character, style.face) else {
                    continue;
                };
                if !glyph.outline.is_empty() {
                    self.glyph(glyph, pen, em, stroke, TextStyle { fill, ..style });
                }
                pen.x += advance(glyph) * em;
            }
        }
    }

    /// `pen` and `em` are in pixels, `stroke` in ems.
    fn glyph(&mut self, glyph: &'static Glyph, pen: Vec2, em: f32, stroke: f32, style: TextStyle) {
        let (raster_em, phase, origin) = if em <= SMALL {
            (em, (pen.x.rem_euclid(1.0) * 3.0).floor(), pen.floor())
        } else {
            (
                ((em as u32).next_multiple_of(if em < 100.0 { 8 } else { 32 }) as f32).min(512.0),
                0.0,
                pen,
            )
        };
        let stroke = (stroke * raster_em * 2.0).round();
        let key = Key(
            std::ptr::from_ref(glyph).addr(),
            raster_em as u32 | (phase as u32) << 12 | (stroke as u32) << 16,
        );
        let region = self.region(key, &|| {
            let scale = raster_em / glyph.face.grid();
            let outline = Outline::new(&glyph.outline, scale, vec2(phase / 3.0, 0.0));
            let mut bitmap = Mask::new(&outline, stroke / 2.0, 0.0).to_white();
            if stroke > 0.0 {
                bitmap.paint(&Mask::new(&outline, 0.0, 0.0), |_| [255; 4]);
            }
            bitmap
        });
        let corners = region.corners().map(|corner| corner * (em / raster_em));
        let colors = corners.map(|corner| {
            self.vertex_color(mix(
                style.fill.0,
                style.fill.1,
                progress(corner.y, -0.75 * em, 0.0),
            ))
        });
        let lean = |corner: Vec2| vec2(-(corner.y + BASELINE * em) * style.slant, 0.0);
        self.quad(
            corners.map(|corner| origin + corner + lean(corner)),
            region.uv,
            colors,
            0.0,
        );
    }

    /// How tall [`paragraph`](Self::paragraph) makes `text` at this width.
    pub fn paragraph_height(&self, text: &str, width: f32, style: TextStyle) -> f32 {
        self.wrap(text, width, style).len() as f32 * style.size * LINE_HEIGHT
    }

    /// Wraps `text` to the width of `area`, from its top, shrinking it until it fits the height.
    pub fn paragraph(&mut self, text: &str, area: Rect, mut style: TextStyle) {
        while style.size > 9.0 && self.paragraph_height(text, area.w, style) > area.h + 1.0 {
            style.size -= 1.0;
        }
        let x = match style.align {
            Align::Left => area.x,
            Align::Center => area.center().x,
            Align::Right => area.right(),
        };
        for (index, line) in self.wrap(text, area.w, style).into_iter().enumerate() {
            let y = area.y + (index as f32 + 0.5) * style.size * LINE_HEIGHT;
            self.text(line, vec2(x, y), style.fit(area.w));
        }
    }

    /// Breaks at spaces and between Chinese characters, and anywhere in a word that is too long.
    fn wrap<'a>(&self, text: &'a str, width: f32, style: TextStyle) -> Vec<&'a str> {
        let mut lines = Vec::new();
        let mut start = 0;
        let mut last_break = 0;
        let mut previous = ' ';
        for (index, character) in text.char_indices() {
            let ideographic = character > '\u{2e80}' || previous > '\u{2e80}';
            if (previous == ' ' || ideographic) && !CLOSING.contains(character) {
                last_break = index;
            }
            let line = text[start..index + character.len_utf8()].trim_end();
            if index > start && self.ems(line, style.face) * style.size > width {
                let end = if last_break > start {
                    last_break
                } else {
                    index
                };
                lines.push(text[start..end].trim_end());
                start = end;
            }
            previous = character;
        }
        lines.push(&text[start..]);
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_between_ideographs_but_not_before_a_stop() {
        let canvas = Canvas::new(None, [crate::art::GLYPHS, &[]]);
        let style = TextStyle::body(10.0);
        assert_eq!(
            canvas.wrap("one two three", 42.0, style),
            ["one two", "three"]
        );
        assert_eq!(
            canvas.wrap("开始游戏。开始", 41.0, style),
            ["开始游", "戏。开始"]
        );
        assert_eq!(canvas.wrap("mmmmmm", 28.0, style), ["mmm", "mmm"]);
    }
}
