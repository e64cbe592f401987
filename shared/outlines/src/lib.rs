//! The packed form of glyphs and sprites, which `bake` writes and `shared` reads.
//!
//! A zip finds only bytes that repeat, and outlines have few. So here each number is guessed from
//! those before it, and costs only as much as the guess was wrong. The bytes never leave the
//! program that they were baked into, so their form is free to change.
//!
//! One function both packs and unpacks each type, so that the two cannot disagree. It hands every
//! field to a [`Packer`](packer::Packer), which either writes it or fills it in.

mod bits;
mod drawing;
mod glyph;
mod outline;
mod packer;
#[cfg(test)]
mod tests;

pub use drawing::{Drawing, GRID, Paint, Shape, Stop, pack_drawings, unpack_drawings};
pub use glyph::{Face, Glyph, pack_glyphs, unpack_glyphs};
pub use outline::{Point, Role};
