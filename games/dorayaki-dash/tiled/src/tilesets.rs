//! Gathers a map's tilesets, embedded or external, into one form.

use crate::budget::Budget;
use crate::classes::class_name;
use crate::document::{self, number, text};
use jzon::JsonValue;
use std::cell::Cell;
use std::collections::BTreeMap;

/// The game carries its own tileset, so that a map plays even where its folder cannot be read.
const BUILT_IN_NAME: &str = "dorayaki-tiles.tsj";
const BUILT_IN_FILE: &[u8] = include_bytes!("../../../../assets/dorayaki-dash/dorayaki-tiles.tsj");

/// Reads a file by its path from the map's folder.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

pub struct Tileset {
    pub name: String,
    pub first_gid: u32,
    /// A collection of images may list tiles with ids past this.
    pub tile_count: u32,
    /// The tiles that it lists, by id, each with its class as the file spells it.
    pub tiles: BTreeMap<u32, String>,
    /// Why its file cannot be read, with the cure. Its tiles then have no class, as scenery's do.
    pub absence: Option<String>,
    /// One of its tiles with no class is in the map.
    pub has_classless_placement: Cell<bool>,
}

impl Tileset {
    /// `reference` is the map's entry for it, which for an embedded tileset is all of it.
    fn new(reference: &JsonValue, tileset: &JsonValue) -> Self {
        let tile = |tile: &JsonValue| {
            (
                number(&tile["id"]).unwrap_or(0.0) as u32,
                class_name(tile).into(),
            )
        };
        Self {
            name: text(&tileset["name"]).into(),
            first_gid: first_gid(reference),
            tile_count: number(&tileset["tilecount"]).map_or(u32::MAX, |count| count as u32),
            tiles: tileset["tiles"].members().map(tile).collect(),
            absence: None,
            has_classless_placement: Cell::new(false),
        }
    }
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn first_gid(reference: &JsonValue) -> u32 {
    number(&reference["firstgid"]).unwrap_or(1.0) as u32
}

/// In the order of their first gids.
pub fn read(
    map: &JsonValue,
    read_file: ReadFile,
    budget: &mut Budget,
) -> Result<Vec<Tileset>, String> {
    budget.tilesets.spend(map["tilesets"].len())?;
    let mut tilesets: Vec<Tileset> = Vec::new();
    for reference in map["tilesets"].members() {
        let tileset = match text(&reference["source"]) {
            "" => Tileset::new(reference, reference),
            path => read_external(reference, path, read_file, budget)?,
        };
        let index = tilesets.partition_point(|other| other.first_gid <= tileset.first_gid);
        tilesets.insert(index, tileset);
    }
    Ok(tilesets)
}

/// Of a tileset that cannot be read, if the map has come out poorer for it.
pub fn missed(tilesets: &[Tileset]) -> Option<String> {
    let mut used = tilesets
        .iter()
        .filter(|it| it.has_classless_placement.get());
    used.find_map(|tileset| tileset.absence.clone())
}

fn read_external(
    reference: &JsonValue,
    path: &str,
    read_file: ReadFile,
    budget: &mut Budget,
) -> Result<Tileset, String> {
    let is_built_in = file_name(path) == BUILT_IN_NAME;
    let file = match read_file(path) {
        Ok(file) => file,
        Err(_) if is_built_in => BUILT_IN_FILE.into(),
        Err(cause) => {
            let absence = format!(
                "tileset '{path}' cannot be read ({cause}); put it beside the map, or embed it"
            );
            return Ok(Tileset {
                absence: Some(absence),
                ..Tileset::new(reference, &JsonValue::Null)
            });
        }
    };
    let tileset =
        document::parse(&file, budget).map_err(|cause| format!("tileset '{path}': {cause}"))?;
    Ok(Tileset::new(reference, &tileset))
}
