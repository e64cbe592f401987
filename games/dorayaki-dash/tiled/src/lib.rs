//! Imports a Tiled map as a Dorayaki Dash level. `docs/dorayaki-maps.md` says how to make one.
//!
//! macroquad-tiled reads only the plainest JSON map, and hangs or panics on some others, so a map
//! is converted before it sees it:
//!
//! 1. `document` parses JSON or XML, within the `budget`.
//! 2. `templates`, `tilesets` and `layers` convert the forms that macroquad-tiled cannot take.
//! 3. `loader` has macroquad-tiled read them, which finds each gid's tileset, tile and class.
//! 4. `builder` makes a level of what it found, and of the map's `properties`.

mod budget;
mod builder;
mod classes;
mod document;
mod encodings;
mod entities;
mod layers;
mod loader;
mod objects;
mod properties;
mod templates;
#[cfg(test)]
mod tests;
mod tilesets;

use budget::Budget;
use builder::LevelBuilder;
use document::{text, vector};
use dorayaki_level::Course;
use entities::Targets;
use jzon::JsonValue;
use macroquad::math::Vec2;
use tilesets::ReadFile;

/// A map as a level, with what its maker should know.
#[derive(Debug, PartialEq)]
pub struct Import {
    /// The content of a run.
    pub content: Vec<u8>,
    /// Only the mode `journey` can play it.
    pub needs_journey: bool,
    /// How many tiles and objects are scenery, and have been left out.
    pub scenery: usize,
    /// A fault that it plays in spite of, and the cure.
    pub fault: Option<String>,
}

/// Turns a `.tmj` or `.tmx` map into the content of a run, or says what is wrong and how to cure
/// it. `read_file` reads an external tileset or a template by its path from the map's folder.
pub fn read_map(file: &[u8], read_file: ReadFile) -> Result<Vec<u8>, String> {
    import_map(file, read_file).map(|import| import.content)
}

/// The same as [`read_map`], and says what it has left out.
pub fn import_map(file: &[u8], read_file: ReadFile) -> Result<Import, String> {
    let mut budget = Budget::default();
    let mut map = document::parse(file, &mut budget)?;
    let tile_size = check_header(&map)?;
    templates::detach(&mut map, read_file, &mut budget)?;
    let tilesets = tilesets::read(&map, read_file, &mut budget)?;
    let mut layers = Vec::new();
    let flattened = layers::flatten(&map, tile_size, &mut budget, &mut layers);

    let mut builder = LevelBuilder::new(Targets::of(&layers));
    let loaded = loader::load(&tilesets, &layers, |layer, placement, tile_class| {
        builder.add(layer, placement, tile_class, &mut budget)
    });
    // In this order, so that of two faults the one that comes first in the file is reported.
    loaded.and(flattened)?;

    let clock = properties::clock(&map)?;
    let mut course = Course::default();
    let bad_property = properties::read_course(&map, &mut course).err();
    let scenery = builder.scenery;
    let bad_shape = builder.fault.take();
    let missed_tileset = tilesets::missed(&tilesets);
    let level = builder.build(clock, course).map_err(|cause| {
        // What the level lacks may well be among what was left out.
        match (&missed_tileset, scenery) {
            (Some(missed), _) => format!("{missed}. Without it, {cause}"),
            (None, 0) => cause,
            (None, _) => format!(
                "{cause}. Left out as scenery: {scenery}; give those that count a class, or name their layer after one, such as Ground"
            ),
        }
    })?;
    let needs_journey = level.needs_journey();
    match bad_property {
        // A map of Adventure's may use the same name for something else, such as `world` for 1-1.
        Some(fault) if needs_journey => Err(fault),
        fault => Ok(Import {
            content: level.encode(),
            needs_journey,
            scenery,
            fault: missed_tileset.or(bad_shape).or(fault),
        }),
    }
}

/// Whether a file is a Tiled map, playable or not, and no tileset or template.
pub fn is_map(file: &[u8]) -> bool {
    document::parse(file, &mut Budget::default()).is_ok_and(|it| it["layers"].is_array())
}

/// Returns the size of a tile, in the map's own pixels.
fn check_header(map: &JsonValue) -> Result<Vec2, String> {
    let tile_size = vector(map, "tilewidth", "tileheight");
    if !map["layers"].is_array() || tile_size.min_element() < 1.0 {
        return Err(
            "it is not a Tiled map, which has layers and a tile size; open a .tmj or .tmx file"
                .into(),
        );
    }
    match text(&map["orientation"]) {
        "orthogonal" | "" => Ok(tile_size),
        other => Err(format!(
            "the map is {other}; set its orientation to orthogonal"
        )),
    }
}
