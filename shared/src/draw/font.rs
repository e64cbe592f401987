//! The glyphs that `bake` cut out of the fonts.

use super::unpacked::Unpacked;
pub use outlines::{Face, Glyph};

/// In ems. The heavy face is often outlined, which would close its own narrow spaces.
const WIDER_SPACE: f32 = 0.09;

static GLYPHS: Unpacked<Glyph> = Unpacked::by(outlines::unpack_glyphs);

/// From a glyph to the next, in ems.
pub fn advance(glyph: &Glyph) -> f32 {
    let is_display_space = (glyph.character, glyph.face) == (' '.into(), Face::Display);
    glyph.advance as f32 / Face::Display.grid() + if is_display_space { WIDER_SPACE } else { 0.0 }
}

pub struct Font {
    /// Each sorted by character, then face.
    tables: [&'static [Glyph]; 2],
}

impl Font {
    pub fn new(baked: [&'static [u8]; 2]) -> Self {
        Self {
            tables: baked.map(|bytes| GLYPHS.get(bytes)),
        }
    }

    /// Only a user's text, such as a file name, can lack a glyph. It shows as a question mark.
    pub fn glyph(&self, character: char, face: Face) -> Option<&'static Glyph> {
        self.find(character.into(), face)
            .or_else(|| self.find('?'.into(), face))
    }

    /// In the face asked for, or else in the last that has the character.
    fn find(&self, character: u32, face: Face) -> Option<&'static Glyph> {
        self.tables.iter().find_map(|&table| {
            let start = table.partition_point(|glyph| glyph.character < character);
            let forms = || {
                table[start..]
                    .iter()
                    .take_while(|glyph| glyph.character == character)
            };
            forms()
                .find(|glyph| glyph.face == face)
                .or_else(|| forms().last())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_character_of_the_menus_has_a_glyph_in_both_faces() {
        let font = Font::new([crate::art::GLYPHS, &[]]);
        let strings = include_str!("../app/strings.rs");
        assert!(strings.contains('始'));
        for character in strings.chars().filter(|c| !c.is_control()) {
            for face in [Face::Display, Face::Body] {
                assert!(
                    font.find(character.into(), face).is_some(),
                    "no glyph for {character}"
                );
            }
        }
        assert_eq!(
            font.glyph('🚀', Face::Body).unwrap().character,
            u32::from('?')
        );
    }
}
