//! The sprites and glyphs that the build script bakes.

include!(concat!(env!("OUT_DIR"), "/art.rs"));
