//! Imports a Tiled map as a Dorayaki Dash level. `docs/dorayaki-maps.md` says how to make one.
//!
//! macroquad-tiled reads only the plainest JSON map, and hangs or panics on some others, so a map
//! is converted before it sees it:
//!
//! 1. `document` parses JSON or XML, within the `budget`.
//! 2. `tilesets` and `layers` convert the forms that macroquad-tiled cannot take.
//! 3. `loader` has macroquad-tiled read them, which finds each gid's tileset, tile and class.
//! 4. `builder` makes a level of what it found.

mod budget;
mod builder;
mod classes;
mod document;
mod encodings;
mod layers;
mod loader;
#[cfg(test)]
mod tests;
mod tilesets;

use budget::Budget;
use builder::LevelBuilder;
use document::{number, property, text, vector};
use dorayaki_level::{Biome, Course};
use jzon::JsonValue;
use macroquad::math::Vec2;
use tilesets::ReadFile;

const DEFAULT_CLOCK: u16 = 400;

/// Turns a `.tmj` or `.tmx` map into the content of a run, or says what is wrong and how to cure
/// it. `read_file` reads an external tileset by its path from the map's folder.
pub fn read_map(file: &[u8], read_file: ReadFile) -> Result<Vec<u8>, String> {
    let mut budget = Budget::default();
    let map = document::parse(file, &mut budget)?;
    let tile_size = check_header(&map)?;
    let tilesets = tilesets::read(&map, read_file, &mut budget)?;
    let mut layers = Vec::new();
    let flattened = layers::flatten(&map, tile_size, &mut budget, &mut layers);

    let mut builder = LevelBuilder::default();
    loader::load(&tilesets, &layers, |layer, placement, tile_class| {
        builder.add(layer, placement, tile_class, &mut budget)
    })?;
    // Only now, so that of two faults the one that comes first in the file is reported.
    flattened?;
    Ok(builder.build(clock(&map)?, course(&map)?)?.encode())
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

fn clock(map: &JsonValue) -> Result<u16, &'static str> {
    match property(map, "clock") {
        JsonValue::Null => Ok(DEFAULT_CLOCK),
        value => number(value)
            .map(|clock| clock as u16)
            .ok_or("the map's clock is not a number; make it an int property"),
    }
}

/// From the map's properties. The builder adds the routes.
fn course(map: &JsonValue) -> Result<Course, String> {
    let amount = |name| match property(map, name) {
        JsonValue::Null => Ok(0.0),
        value => number(value).ok_or(format!(
            "the map's {name} is not a number; make it an int property"
        )),
    };
    let biome = match text(property(map, "world")) {
        "" => Biome::Meadow,
        name => (Biome::ALL.into_iter().find(|it| it.name() == name))
            .ok_or(format!("there is no world '{name}'"))?,
    };
    Ok(Course {
        biome,
        scroll: (amount("scroll")? * 10.0).round() as u16,
        medals: [amount("gold")?, amount("silver")?, amount("bronze")?].map(|it| it as u16),
        ..Course::default()
    })
}
