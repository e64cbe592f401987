//! Finds the class of a tile from its number.

use super::Beside;
use super::budget::Budget;
use super::classes::{Class, class_name, no_class};
use super::document::{self, number, text};
use jzon::JsonValue;
use std::collections::BTreeMap;

/// The top four bits of a tile's number flip and turn it.
const NUMBER_BITS: u32 = 0x0fff_ffff;
/// The game knows its own tileset, so that a map plays even where its folder cannot be read.
const OWN_FILE: &str = "dorayaki-tiles.tsj";
const OWN_TILESET: &[u8] = include_bytes!("../../../../assets/dorayaki-dash/dorayaki-tiles.tsj");

pub struct Tilesets(Vec<Tileset>);

struct Tileset {
    name: String,
    /// The number of its first tile.
    first: u32,
    count: u32,
    /// By a tile's id: its class, or the name that is none.
    classes: BTreeMap<u32, Result<Class, String>>,
}

impl Tileset {
    /// `entry` is the map's mention of it.
    fn new(entry: &JsonValue, tileset: &JsonValue) -> Self {
        let class = |tile| {
            let name = class_name(tile);
            let id = number(&tile["id"]).unwrap_or(0.0) as u32;
            (id, Class::find(name).ok_or_else(|| name.into()))
        };
        Self {
            name: text(&tileset["name"]).into(),
            first: number(&entry["firstgid"]).unwrap_or(1.0) as u32,
            count: number(&tileset["tilecount"]).map_or(u32::MAX, |count| count as u32),
            classes: tileset["tiles"].members().map(class).collect(),
        }
    }
}

impl Tilesets {
    pub fn of(map: &JsonValue, beside: Beside, budget: &mut Budget) -> Result<Self, String> {
        budget.tilesets.spend(map["tilesets"].len())?;
        let read = |entry: &JsonValue| match text(&entry["source"]) {
            "" => Ok(Tileset::new(entry, entry)),
            source => Ok(Tileset::new(entry, &external(source, beside, budget)?)),
        };
        map["tilesets"]
            .members()
            .map(read)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// `None` for an empty cell.
    pub fn class(&self, tile: u32) -> Result<Option<Class>, String> {
        let tile = tile & NUMBER_BITS;
        if tile == 0 {
            return Ok(None);
        }
        let stray = || format!("tile {tile} is in no tileset; erase it, or add its tileset");
        let tileset = self
            .0
            .iter()
            .filter(|set| set.first <= tile)
            .max_by_key(|set| set.first)
            .ok_or_else(stray)?;
        let id = tile - tileset.first;
        let name = match tileset.classes.get(&id) {
            Some(Ok(class)) => return Ok(Some(*class)),
            Some(Err(name)) => name,
            None if id < tileset.count => "",
            None => return Err(stray()),
        };
        Err(format!(
            "tile {id} of tileset '{}': {}",
            tileset.name,
            no_class(name)
        ))
    }
}

fn external(source: &str, beside: Beside, budget: &mut Budget) -> Result<JsonValue, String> {
    let is_ours = source.rsplit(['/', '\\']).next() == Some(OWN_FILE);
    let file = match beside(source) {
        Ok(file) => file,
        Err(_) if is_ours => OWN_TILESET.into(),
        Err(cause) => {
            return Err(format!(
                "tileset '{source}' cannot be read ({cause}); put it beside the map, or embed it"
            ));
        }
    };
    document::parse(&file, budget).map_err(|cause| format!("tileset '{source}': {cause}"))
}
