//! Finds the class of a tile from its number.

use super::Beside;
use super::classes::{Class, class_name};
use super::document::{self, number, text};
use jzon::JsonValue;

/// The top four bits of a tile's number flip and turn it.
const NUMBER_BITS: u32 = 0x0fff_ffff;
const MOST_TILESETS: usize = 64;
/// The game knows its own tileset, so that a map plays even where its folder cannot be read.
const OWN_FILE: &str = "dorayaki-tiles.tsj";
const OWN_TILESET: &[u8] = include_bytes!("../../../../assets/dorayaki-dash/dorayaki-tiles.tsj");

/// Each with the number of its first tile.
pub struct Tilesets(Vec<(u32, JsonValue)>);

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
            Ok((number(&entry["firstgid"]).unwrap_or(1.0) as u32, tileset))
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
        let (first, tileset) = self
            .0
            .iter()
            .filter(|set| set.0 <= tile)
            .max_by_key(|set| set.0)
            .ok_or_else(stray)?;
        let id = f64::from(tile - first);
        let described = tileset["tiles"]
            .members()
            .find(|tile| number(&tile["id"]) == Some(id));
        if described.is_none() && number(&tileset["tilecount"]).is_some_and(|count| id >= count) {
            return Err(stray());
        }
        Class::named(described.map_or("", class_name))
            .map(Some)
            .map_err(|cause| {
                format!(
                    "tile {} of tileset '{}': {cause}",
                    tile - first,
                    text(&tileset["name"])
                )
            })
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
