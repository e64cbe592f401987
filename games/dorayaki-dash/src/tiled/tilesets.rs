//! Finds the class of a tile from its number.

use super::Beside;
use super::classes::{Class, class_name};
use super::document::{self, number, text};
use jzon::JsonValue;
use std::collections::BTreeMap;

/// The top four bits of a tile's number flip and turn it.
const NUMBER_BITS: u32 = 0x0fff_ffff;
const MOST_TILESETS: usize = 64;
/// The game knows its own tileset, so that a map plays even where its folder cannot be read.
const OWN_FILE: &str = "dorayaki-tiles.tsj";
const OWN_TILESET: &[u8] = include_bytes!("../../../../assets/dorayaki-dash/dorayaki-tiles.tsj");

pub struct Tilesets(Vec<Tileset>);

struct Tileset {
    name: String,
    /// The number of its first tile.
    first: u32,
    count: u32,
    /// By a tile's id.
    class_names: BTreeMap<u32, String>,
}

impl Tilesets {
    pub fn of(map: &JsonValue, beside: Beside) -> Result<Self, String> {
        if map["tilesets"].len() > MOST_TILESETS {
            return Err("the map has over 64 tilesets; remove some".into());
        }
        let read = |entry: &JsonValue| {
            let tileset = match text(&entry["source"]) {
                "" => entry.clone(),
                source => external(source, beside)?,
            };
            let mut class_names = BTreeMap::new();
            for tile in tileset["tiles"].members() {
                class_names.insert(
                    number(&tile["id"]).unwrap_or(0.0) as u32,
                    class_name(tile).into(),
                );
            }
            Ok(Tileset {
                name: text(&tileset["name"]).into(),
                first: number(&entry["firstgid"]).unwrap_or(1.0) as u32,
                count: number(&tileset["tilecount"]).map_or(u32::MAX, |count| count as u32),
                class_names,
            })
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
        let name = tileset.class_names.get(&id);
        if name.is_none() && id >= tileset.count {
            return Err(stray());
        }
        Class::named(name.map_or("", String::as_str))
            .map(Some)
            .map_err(|cause| format!("tile {id} of tileset '{}': {cause}", tileset.name))
    }
}

fn external(source: &str, beside: Beside) -> Result<JsonValue, String> {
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
    document::parse(&file).map_err(|cause| format!("tileset '{source}': {cause}"))
}
