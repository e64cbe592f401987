//! The built-in levels. `build.rs` imports their maps, so a run starts without the importer.

use dorayaki_level::Level;
use std::sync::{Arc, LazyLock};

/// Decoded on first use, and shared by every run.
pub type BuiltInLevel = LazyLock<Arc<Level>>;

/// The level that was baked from the map of this name in `assets/dorayaki-dash/`.
macro_rules! baked {
    ($name:literal) => {
        LazyLock::new(|| {
            let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".level"));
            Arc::new(Level::decode(bytes).expect("the build script has checked it"))
        })
    };
}

// Stored replays play these, so a changed level must be a new map and a new edition.
pub static WORLD_1_1: BuiltInLevel = baked!("world-1-1");
