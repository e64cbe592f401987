//! The built-in levels. `build.rs` imports their maps, so a run starts without the importer.

use dorayaki_level::Level;
use std::sync::{Arc, LazyLock};

/// Decoded on first use, and shared by every run.
pub type BuiltInLevel = LazyLock<Arc<Level>>;

/// The bytes that were baked from the map of this name in `assets/dorayaki-dash/`.
macro_rules! bytes {
    ($($part:literal),+) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $($part),+, ".level"))
    };
}

macro_rules! baked {
    ($name:literal) => {
        LazyLock::new(|| Arc::new(Level::decode(bytes!($name)).expect("the build has checked it")))
    };
}

macro_rules! pieces {
    ($($name:literal),+) => {
        &[$(bytes!("journey/pieces/", $name)),+]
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

/// What the daily run is joined from: the easy pieces, the middling and the hard.
pub static PIECES: [&[&[u8]]; 3] = [
    pieces![
        "1-steps",
        "1-gaps",
        "1-mice",
        "1-spring",
        "1-hole",
        "1-wall",
        "1-flight",
        "1-biscuits",
        "1-descent",
        "1-platform",
        "1-draught"
    ],
    pieces![
        "2-cage",
        "2-backfire",
        "2-hoppers",
        "2-springs",
        "2-door",
        "2-dash",
        "2-cellar",
        "2-chimneys",
        "2-slalom",
        "2-lifts",
        "2-helmets"
    ],
    pieces![
        "3-posts",
        "3-balloons",
        "3-headwind",
        "3-rocket",
        "3-bridge",
        "3-stilts",
        "3-ferry",
        "3-frights",
        "3-crumbs",
        "3-updraughts",
        "3-leaps"
    ],
];
