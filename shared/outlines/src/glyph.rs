//! The characters that a crate uses.

use crate::outline::{self, Point};
use crate::packer::{Field, Packer, pack, unpack};

/// One of the fonts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Face {
    /// For headings, buttons and numbers.
    #[default]
    Display,
    /// For sentences.
    Body,
    /// For what those two lack, which is mostly Chinese.
    Fallback,
}

impl Face {
    /// In the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Display, Self::Body, Self::Fallback];

    /// Its grid's steps to the em. Each doubling costs about a bit for every coordinate.
    pub fn grid(self) -> f32 {
        match self {
            Self::Display | Self::Body => 320.0,
            Self::Fallback => 160.0,
        }
    }
}

/// A character in one face.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Glyph {
    /// Its code point.
    pub character: u32,
    /// The font that it was cut from.
    pub face: Face,
    /// To the next glyph, in steps of the display face's grid.
    pub advance: i32,
    /// From the left end of its baseline.
    pub outline: Vec<Point>,
}

/// They pack best in the order of their characters.
pub fn pack_glyphs(glyphs: Vec<Glyph>) -> Vec<u8> {
    pack(glyphs, format)
}

/// Reads what [`pack_glyphs`] wrote.
pub fn unpack_glyphs(bytes: &[u8]) -> Vec<Glyph> {
    unpack(bytes, format)
}

fn format(packer: &mut Packer, glyphs: &mut Vec<Glyph>) {
    packer.length(Field::Glyphs, glyphs);
    let mut character = 0;
    let mut face = 0;
    for glyph in glyphs {
        face = packer.number(Field::Face, glyph.face as i32, &[&[face]]);
        let gap = glyph.character as i32 - character;
        character += packer.number(Field::Character, gap, &[&[face]]);
        glyph.face = Face::ALL[face as usize];
        glyph.character = character as u32;
        glyph.advance = packer.number(Field::Advance, glyph.advance, &[&[face]]);
        outline::format(packer, &mut glyph.outline, face);
    }
}
