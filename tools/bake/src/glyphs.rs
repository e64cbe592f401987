//! Cuts the characters that a crate uses out of the fonts.

use crate::outline::{Outline, Verb, put};
use std::collections::BTreeSet;
use std::path::Path;
use ttf_parser::{Face, OutlineBuilder};

/// Grid steps to the em. Fine enough for a logo, coarse enough that most steps take one byte.
const EM: f32 = 320.0;
/// Chinese characters, which are most of the bytes, have a grid that is half as fine.
const SNAP: [f32; 3] = [1.0, 1.0, 2.0];
/// In order: the display face, the body face, and the fallback for what those lack.
const FONTS: [&str; 3] = ["LilitaOne.ttf", "Nunito-Bold.ttf", "NotoSansSC-Bold.otf"];

/// Like bytes are kept together, which compresses better.
#[derive(Default)]
struct Table {
    /// For each glyph: its character, face and advance, and how many bytes it has of the other two.
    headers: Vec<u8>,
    verbs: Vec<u8>,
    steps: Vec<u8>,
}

/// The lengths of a [`Table`]'s first two parts, and then all three.
pub fn bake(folder: &Path, characters: &BTreeSet<char>) -> Result<Vec<u8>, String> {
    let mut files = Vec::new();
    for name in FONTS {
        files.push(std::fs::read(folder.join(name)).map_err(|error| format!("{name}: {error}"))?);
    }
    let mut faces = Vec::new();
    for (name, file) in FONTS.iter().zip(&files) {
        faces.push(Face::parse(file, 0).map_err(|error| format!("{name}: {error}"))?);
    }
    let mut table = Table::default();
    for &character in characters {
        let display = write_glyph(&mut table, &faces, 0, character);
        let body = write_glyph(&mut table, &faces, 1, character);
        let fallback = !(display && body) && write_glyph(&mut table, &faces, 2, character);
        if !body && !fallback {
            let code = u32::from(character);
            return Err(format!(
                "no font in assets/fonts has {character} (U+{code:04X})"
            ));
        }
    }
    let mut lengths = Vec::new();
    put(&mut lengths, table.headers.len() as i32);
    put(&mut lengths, table.verbs.len() as i32);
    Ok([lengths, table.headers, table.verbs, table.steps].concat())
}

fn write_glyph(table: &mut Table, faces: &[Face], index: usize, character: char) -> bool {
    let face = &faces[index];
    let Some(glyph) = face.glyph_index(character) else {
        return false;
    };
    let mut pen = Pen {
        outline: Outline::default(),
        scale: EM / f32::from(face.units_per_em()),
        snap: SNAP[index],
    };
    face.outline_glyph(glyph, &mut pen);
    let advance = f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * pen.scale;
    for field in [
        character as i32,
        index as i32,
        advance.round() as i32,
        pen.outline.verbs.len() as i32,
        pen.outline.steps.len() as i32,
    ] {
        put(&mut table.headers, field);
    }
    table.verbs.extend(pen.outline.verbs);
    table.steps.extend(pen.outline.steps);
    true
}

struct Pen {
    outline: Outline,
    scale: f32,
    snap: f32,
}

impl Pen {
    fn push(&mut self, verb: Verb, points: &[(f32, f32)]) {
        let Self { scale, snap, .. } = *self;
        let on_grid = |value: f32| (value * scale / snap).round();
        self.outline
            .push(verb, points.iter().map(|(x, y)| (on_grid(*x), on_grid(-y))));
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.push(Verb::Move, &[(x, y)]);
    }
    fn line_to(&mut self, x: f32, y: f32) {
        self.push(Verb::Line, &[(x, y)]);
    }
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.push(Verb::Quad, &[(x1, y1), (x, y)]);
    }
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.push(Verb::Cubic, &[(x1, y1), (x2, y2), (x, y)]);
    }
    fn close(&mut self) {
        self.push(Verb::Close, &[]);
    }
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
