//! Cuts the characters that a crate uses out of the fonts.

use crate::outline::Outline;
use outlines::{Face, Glyph, pack_glyphs};
use std::collections::BTreeSet;
use std::path::Path;
use ttf_parser::OutlineBuilder;

/// In the order of [`Face::ALL`].
const FONTS: [&str; 3] = ["LilitaOne.ttf", "Nunito-Bold.ttf", "NotoSansSC-Bold.otf"];
/// How far a simpler curve may stray, in grid steps. Rounding to the grid moves it by up to 0.5.
const TOLERANCE: f32 = 0.35;

pub fn bake(folder: &Path, characters: &BTreeSet<char>) -> Result<Vec<u8>, String> {
    let mut files = Vec::new();
    for name in FONTS {
        files.push(std::fs::read(folder.join(name)).map_err(|error| format!("{name}: {error}"))?);
    }
    let mut fonts = Vec::new();
    for (name, file) in FONTS.iter().zip(&files) {
        fonts.push(ttf_parser::Face::parse(file, 0).map_err(|error| format!("{name}: {error}"))?);
    }
    let mut glyphs = Vec::new();
    for &character in characters {
        let [display, body, fallback] =
            Face::ALL.map(|face| cut(&fonts[face as usize], face, character));
        if body.is_none() && fallback.is_none() {
            let code = u32::from(character);
            return Err(format!(
                "no font in assets/fonts has {character} (U+{code:04X})"
            ));
        }
        let fallback = fallback.filter(|_| display.is_none() || body.is_none());
        glyphs.extend([display, body, fallback].into_iter().flatten());
    }
    Ok(pack_glyphs(glyphs))
}

fn cut(font: &ttf_parser::Face, face: Face, character: char) -> Option<Glyph> {
    let id = font.glyph_index(character)?;
    let em = f32::from(font.units_per_em());
    let mut pen = Pen {
        outline: Outline::default(),
        scale: face.grid() / em,
    };
    font.outline_glyph(id, &mut pen);
    let advance = f32::from(font.glyph_hor_advance(id).unwrap_or(0));
    Some(Glyph {
        character: character.into(),
        face,
        advance: (advance * (Face::Display.grid() / em)).round() as i32,
        outline: pen.outline.finish(),
    })
}

struct Pen {
    outline: Outline,
    scale: f32,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> [f32; 2] {
        [x * self.scale, -y * self.scale]
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.move_to(self.at(x, y));
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.line_to(self.at(x, y));
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.outline.quad_to(self.at(x1, y1), self.at(x, y));
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [a, b, to] = [self.at(x1, y1), self.at(x2, y2), self.at(x, y)];
        match as_quad([self.outline.pen(), a, b, to]) {
            Some(control) => self.outline.quad_to(control, to),
            None => self.outline.cubic_to(a, b, to),
        }
    }
    fn close(&mut self) {
        self.outline.close();
    }
}

/// The one control point that does for a cubic curve's two, as it does for most Chinese strokes.
fn as_quad([from, a, b, to]: [[f32; 2]; 4]) -> Option<[f32; 2]> {
    // The most that the two curves differ by.
    let [x, y] = [0, 1].map(|i| (to[i] - 3.0 * b[i] + 3.0 * a[i] - from[i]) * 3f32.sqrt() / 36.0);
    let [run, rise] = [0, 1].map(|i| to[i] - from[i]);
    let chord = (run * run + rise * rise).sqrt();
    let across = (x * rise - y * run).abs() / chord;
    // This mostly slides a point along the curve, which does not show.
    let along = (x * run + y * rise).abs() / chord;
    let control = [0, 1].map(|i| (3.0 * (a[i] + b[i]) - from[i] - to[i]) / 4.0);
    (across < TOLERANCE && along < 3.0 * TOLERANCE).then_some(control)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_that_no_font_has_fails_the_build_by_name() {
        let fonts = crate::workspace_root().join("assets/fonts");
        assert!(bake(&fonts, &BTreeSet::from(['A', '飞'])).is_ok());
        let error = bake(&fonts, &BTreeSet::from(['🚀'])).unwrap_err();
        assert_eq!(error, "no font in assets/fonts has 🚀 (U+1F680)");
    }
}
