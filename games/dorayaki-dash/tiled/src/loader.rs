//! Has macroquad-tiled read the layers and tilesets: it finds each gid's tileset, tile and class.
//!
//! It copies the tileset's name and the class into every cell, so it is given an index for the one
//! and the standard spelling of the other. A map's own names may be megabytes long.

use crate::classes::{Class, unknown_class};
use crate::layers::{GID_MASK, Layer, LayerLabel, MAX_LAYER_LENGTH, Placement};
use crate::tilesets::Tileset;
use macroquad::miniquad::{RawId, TextureId};
use macroquad::texture::Texture2D;
use macroquad_tiled::Tile;

/// macroquad-tiled searches a tileset's list of tiles for every cell. So that a list of 100,000
/// does not take minutes, a tileset is cut into pages of this many.
const TILES_PER_PAGE: usize = 256;

/// Gives the class of a placement's tile, if it has one. It is a function since an object with a
/// class of its own never asks, and the error may be long.
pub type TileClass<'a> = &'a dyn Fn() -> Result<Option<Class>, String>;

/// Calls `visit` for each placement, in order, until it fails.
pub fn load<'a>(
    tilesets: &[Tileset],
    layers: &[Layer<'a>],
    mut visit: impl FnMut(LayerLabel<'a>, &Placement<'a>, TileClass) -> Result<(), String>,
) -> Result<(), String> {
    let tilesets_json = tilesets_json(tilesets);
    for batch in batches(layers) {
        let layers_json = layers_json(batch);
        let json = format!(r#"{{"tilesets":[{tilesets_json}],"layers":[{layers_json}]}}"#);
        // Nothing is drawn with it, so no window is needed.
        let texture = Texture2D::from_miniquad_texture(TextureId::from_raw_id(RawId::OpenGl(0)));
        let map = macroquad_tiled::load_map(&json, &[("", texture)], &[])
            .map_err(|_| "macroquad-tiled refused the map; please report it")?;
        for (index, layer) in batch.iter().enumerate() {
            let tiles = &map.layers[&index.to_string()].data;
            for (placement, tile) in layer.placements.iter().zip(tiles) {
                visit(layer.label, placement, &|| {
                    tile_class(placement.gid, tile.as_ref(), tilesets)
                })?;
            }
        }
    }
    Ok(())
}

/// Groups the layers so that one load takes a few megabytes. An ordinary map is one batch.
fn batches<'a, 'b>(layers: &'b [Layer<'a>]) -> impl Iterator<Item = &'b [Layer<'a>]> {
    let mut length = 0;
    layers.split_inclusive(move |layer| {
        length += layer.placements.len();
        let is_full = length >= MAX_LAYER_LENGTH;
        if is_full {
            length = 0;
        }
        is_full
    })
}

/// Each is named by its index, since macroquad-tiled refuses two layers with one name.
fn layers_json(layers: &[Layer]) -> String {
    join(layers.iter().enumerate().map(|(index, layer)| {
        let gids: Vec<_> = layer
            .placements
            .iter()
            .map(|placement| placement.gid)
            .collect();
        format!(r#"{{"name":"{index}","type":"tilelayer","data":{gids:?}}}"#)
    }))
}

fn tilesets_json(tilesets: &[Tileset]) -> String {
    join(tilesets.iter().enumerate().flat_map(|(index, tileset)| {
        // Where two overlap, Tiled takes the later tileset and macroquad-tiled the earlier.
        let next_gid = tilesets
            .get(index + 1)
            .map_or(u32::MAX, |next| next.first_gid);
        let max_length = next_gid.min(GID_MASK + 1).saturating_sub(tileset.first_gid);
        pages_json(index, tileset, max_length)
    }))
}

/// A tileset's ids below `max_length`, as tilesets of macroquad-tiled's that are all named `index`.
fn pages_json(index: usize, tileset: &Tileset, max_length: u32) -> Vec<String> {
    let listed_length = tileset
        .tiles
        .keys()
        .next_back()
        .map_or(0, |id| id.saturating_add(1));
    let length = tileset.tile_count.max(listed_length).min(max_length);
    let later_starts = tileset
        .tiles
        .range(..length)
        .map(|(&id, _)| id)
        .step_by(TILES_PER_PAGE)
        .skip(1);
    let edges: Vec<_> = std::iter::once(0)
        .chain(later_starts)
        .chain([length])
        .collect();
    let page = |edges: &[u32]| {
        let ids = edges[0]..edges[1];
        let first_gid = tileset.first_gid + ids.start;
        let count = ids.len();
        let tiles = join(tileset.tiles.range(ids.clone()).filter_map(|(id, name)| {
            let id = id - ids.start;
            let class = Class::find(name)?.name;
            Some(format!(r#"{{"id":{id},"type":"{class}"}}"#))
        }));
        format!(
            r#"{{"name":"{index}","firstgid":{first_gid},"tilecount":{count},"tiles":[{tiles}]}}"#
        )
    };
    edges.windows(2).map(page).collect()
}

fn join(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

/// `tile` is what macroquad-tiled made of `gid`.
fn tile_class(
    gid: u32,
    tile: Option<&Tile>,
    tilesets: &[Tileset],
) -> Result<Option<Class>, String> {
    if gid == 0 {
        return Ok(None);
    }
    let in_no_tileset = || format!("tile {gid} is in no tileset; erase it, or add its tileset");
    let tile = tile.ok_or_else(in_no_tileset)?;
    if !tile.attrs.is_empty() {
        return Ok(Class::find(&tile.attrs));
    }
    // The error uses the map's own names.
    let index: usize = tile.tileset.parse().expect("tilesets are named by index");
    let tileset = &tilesets[index];
    let id = gid - tileset.first_gid;
    match tileset.tiles.get(&id) {
        Some(name) if !name.is_empty() => Err(format!(
            "tile {id} of tileset '{}': {}",
            tileset.name,
            unknown_class(name)
        )),
        None if id >= tileset.tile_count => Err(in_no_tileset()),
        _ => {
            tileset.has_classless_placement.set(true);
            Ok(None)
        }
    }
}
