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
pub static ADVENTURE: [BuiltInLevel; 1] = [baked!("world-1-1")];
pub static JOURNEY: [BuiltInLevel; 12] = [
    baked!("journey/level-01"),
    baked!("journey/level-02"),
    baked!("journey/level-03"),
    baked!("journey/level-04"),
    baked!("journey/level-05"),
    baked!("journey/level-06"),
    baked!("journey/level-07"),
    baked!("journey/level-08"),
    baked!("journey/level-09"),
    baked!("journey/level-10"),
    baked!("journey/level-11"),
    baked!("journey/level-12"),
];

pub fn placeholder() -> Level {
    Level::decode(include_bytes!(concat!(
        env!("OUT_DIR"),
        "/journey/level-01.level"
    )))
    .expect("checked")
}
