//! The sprites and glyphs that `build.rs` bakes.

include!(concat!(env!("OUT_DIR"), "/art.rs"));
