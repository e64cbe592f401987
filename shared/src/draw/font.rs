//! The glyphs that `bake` cut out of the fonts.

use crate::sim::Reader;

/// Grid steps to the em, as in `bake`.
const EM: f32 = 320.0;

/// In ems. The heavy face is often outlined, which would close its own narrow spaces.
const WIDER_SPACE: f32 = 0.09;

/// The discriminants are `bake`'s face numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Display = 0,
    Body = 1,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    character: u32,
    face: i32,
    /// In ems.
    pub advance: f32,
    pub verbs: &'static [u8],
    pub steps: &'static [u8],
}

impl Glyph {
    /// Its grid's steps to the em. The fallback face, for Chinese, has half as many.
    pub fn grid(&self) -> f32 {
        if self.face > Face::Body as i32 {
            EM / 2.0
        } else {
            EM
        }
    }
}

pub struct Font {
    /// Each sorted by character, then face.
    tables: [Vec<Glyph>; 2],
}

impl Font {
    pub fn new(baked: [&'static [u8]; 2]) -> Self {
        Self {
            tables: baked.map(|bytes| read_table(Reader(bytes)).unwrap_or_default()),
        }
    }

    /// Only a user's text, such as a file name, can lack a glyph. It shows as a question mark.
    pub fn glyph(&self, character: char, face: Face) -> Option<Glyph> {
        self.find(character.into(), face)
            .or_else(|| self.find('?'.into(), face))
    }

    /// In the face asked for, or else in the last that has the character.
    fn find(&self, character: u32, face: Face) -> Option<Glyph> {
        self.tables.iter().find_map(|table| {
            let start = table.partition_point(|glyph| glyph.character < character);
            let forms = || {
                table[start..]
                    .iter()
                    .take_while(|glyph| glyph.character == character)
            };
            forms()
                .find(|glyph| glyph.face == face as i32)
                .or_else(|| forms().last())
                .copied()
        })
    }
}

fn read_table(mut reader: Reader<'static>) -> Option<Vec<Glyph>> {
    let (headers, verbs) = (reader.signed()?, reader.signed()?);
    let mut headers = Reader(reader.take(headers as usize)?);
    let mut verbs = Reader(reader.take(verbs as usize)?);
    Some(std::iter::from_fn(|| read_glyph(&mut headers, &mut verbs, &mut reader)).collect())
}

fn read_glyph(
    reader: &mut Reader,
    verbs: &mut Reader<'static>,
    steps: &mut Reader<'static>,
) -> Option<Glyph> {
    let character = reader.signed()? as u32;
    let face = reader.signed()?;
    let is_display_space = (character, face) == (' '.into(), Face::Display as i32);
    let advance = reader.signed()? as f32 / EM + if is_display_space { WIDER_SPACE } else { 0.0 };
    Some(Glyph {
        character,
        face,
        advance,
        verbs: verbs.take(reader.signed()? as usize)?,
        steps: steps.take(reader.signed()? as usize)?,
    })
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
