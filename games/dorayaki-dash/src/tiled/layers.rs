//! Flattens a map's layers, groups and chunks into one list of tiles and one of objects.

use super::Beside;
use super::budget::Budget;
use super::classes::{Class, class_name};
use super::document::{number, property, text};
use super::payload::tile_numbers;
use super::tilesets::Tilesets;
use crate::level::{Role, Tile};
use jzon::JsonValue;
use shared::sim::math::{IVec2, Vec2, ivec2, vec2};
use std::collections::BTreeMap;

const DEFAULT_CLOCK: f64 = 400.0;
const FURTHEST: f32 = 1e6;
/// An object may sink this far into the tile that it stands on.
const SINK: f32 = 0.25;

/// Cells are Tiled's, with `y` down.
#[derive(Default)]
pub struct Drawing<'a> {
    /// A later one covers an earlier.
    pub tiles: Vec<(IVec2, Tile)>,
    pub objects: Vec<Object<'a>>,
    pub clock: u16,
}

pub struct Object<'a> {
    pub class: Class,
    /// Where it stands; a room's bottom left cell.
    pub cell: IVec2,
    /// A tunnel's exit, or a room's top right cell.
    pub other: IVec2,
    layer: &'a str,
    source: &'a JsonValue,
}

impl Object<'_> {
    pub fn blame(&self, cause: &str) -> String {
        blame(
            self.layer,
            self.cell,
            &format!("{}: {cause}", self.class.name()),
        )
    }
}

fn blame(layer: &str, cell: IVec2, cause: &str) -> String {
    format!("layer '{layer}', cell {},{}: {cause}", cell.x, cell.y)
}

struct Flattening<'a, 'b> {
    tilesets: Tilesets,
    /// In the map's own pixels.
    tile_size: Vec2,
    budget: &'b mut Budget,
    drawing: Drawing<'a>,
}

fn pair(thing: &JsonValue, x: &str, y: &str) -> Vec2 {
    Vec2::from(
        [x, y].map(|key| (number(&thing[key]).unwrap_or(0.0) as f32).clamp(-FURTHEST, FURTHEST)),
    )
}

pub fn flatten<'a>(
    map: &'a JsonValue,
    beside: Beside,
    budget: &mut Budget,
) -> Result<Drawing<'a>, String> {
    let tile_size = pair(map, "tilewidth", "tileheight");
    if !map["layers"].is_array() || tile_size.min_element() < 1.0 {
        return Err(
            "it is not a Tiled map, which has layers and a tile size; open a .tmj or .tmx file"
                .into(),
        );
    }
    if !matches!(text(&map["orientation"]), "orthogonal" | "") {
        return Err(format!(
            "the map is {}; set its orientation to orthogonal",
            text(&map["orientation"])
        ));
    }
    let mut flattening = Flattening {
        tilesets: Tilesets::of(map, beside, budget)?,
        tile_size,
        budget,
        drawing: Drawing::default(),
    };
    flattening.add_group(map, Vec2::ZERO)?;
    let mut drawing = flattening.drawing;
    drawing.clock = match property(map, "clock") {
        JsonValue::Null => DEFAULT_CLOCK,
        value => number(value).ok_or("the map's clock is not a number; make it an int property")?,
    } as u16;
    join_tunnels(&mut drawing.objects)?;
    Ok(drawing)
}

impl<'a> Flattening<'a, '_> {
    /// `offset` is in tiles.
    fn add_group(&mut self, group: &'a JsonValue, offset: Vec2) -> Result<(), String> {
        for layer in group["layers"].members() {
            self.budget.layers.spend(1)?;
            let name = text(&layer["name"]);
            let offset = (offset + pair(layer, "offsetx", "offsety") / self.tile_size)
                .clamp_length_max(FURTHEST);
            match text(&layer["type"]) {
                "group" => self.add_group(layer, offset)?,
                "tilelayer" if layer.has_key("chunks") || !layer.has_key("data") => {
                    layer["chunks"]
                        .members()
                        .try_for_each(|chunk| self.add_tiles(layer, chunk, offset))?;
                }
                "tilelayer" => self.add_tiles(layer, layer, offset)?,
                "objectgroup" => layer["objects"]
                    .members()
                    .try_for_each(|object| self.add_object(name, object, offset))?,
                "imagelayer" => {}
                other => {
                    return Err(format!(
                        "layer '{name}': '{other}' is not a kind of layer; remove it"
                    ));
                }
            }
        }
        Ok(())
    }

    fn add_tiles(
        &mut self,
        layer: &'a JsonValue,
        chunk: &JsonValue,
        offset: Vec2,
    ) -> Result<(), String> {
        let name = text(&layer["name"]);
        let (corner, size) = (
            (pair(chunk, "x", "y") + offset).round().as_ivec2(),
            pair(chunk, "width", "height").as_uvec2(),
        );
        let count = size.x.saturating_mul(size.y) as usize;
        let spent = self
            .budget
            .chunks
            .spend(1)
            .and(self.budget.cells.spend(count));
        spent.map_err(|cause| format!("layer '{name}': {cause}"))?;
        let numbers = tile_numbers(layer, &chunk["data"], count)
            .map_err(|cause| format!("layer '{name}': {cause}; save the map again from Tiled"))?;
        for (index, number) in (0..).zip(numbers) {
            let cell = corner + ivec2((index % size.x) as i32, (index / size.x) as i32);
            if let Some(class) = self
                .tilesets
                .class(number)
                .map_err(|cause| blame(name, cell, &cause))?
            {
                self.add(Object {
                    class,
                    cell,
                    other: cell,
                    layer: name,
                    source: &JsonValue::Null,
                })?;
            }
        }
        Ok(())
    }

    fn add_object(
        &mut self,
        layer: &'a str,
        source: &'a JsonValue,
        offset: Vec2,
    ) -> Result<(), String> {
        let tile = number(&source["gid"]).unwrap_or(0.0) as u32;
        let (at, size) = (
            pair(source, "x", "y") / self.tile_size + offset,
            pair(source, "width", "height") / self.tile_size,
        );
        // A tile object is placed by its bottom left corner, and a shape by its top left.
        let corner = if tile == 0 {
            at
        } else {
            at - vec2(0.0, size.y)
        };
        let mut cell = (corner + vec2(size.x / 2.0, size.y - SINK))
            .floor()
            .as_ivec2();
        let class = match class_name(source) {
            "" if source.has_key("text") => return Ok(()),
            "" if source.has_key("template") => {
                Err("it takes its class from a template; detach it from that".into())
            }
            "" => self
                .tilesets
                .class(tile)
                .and_then(|class| class.map_or_else(|| Class::named(""), Ok)),
            name => Class::named(name),
        };
        let class = class.map_err(|cause| blame(layer, cell, &format!("an object: {cause}")))?;
        let mut other = cell;
        if class == Class::Mark(Role::Room) {
            let (min, max) = (
                corner.round().as_ivec2(),
                (corner + size).round().as_ivec2() - 1,
            );
            (cell, other) = (ivec2(min.x, max.y), ivec2(max.x, min.y));
        }
        self.add(Object {
            class,
            cell,
            other,
            layer,
            source,
        })
    }

    fn add(&mut self, object: Object<'a>) -> Result<(), String> {
        let allowance = match object.class {
            Class::Tile(_) => &mut self.budget.tiles,
            _ => &mut self.budget.objects,
        };
        allowance.spend(1).map_err(|cause| object.blame(cause))?;
        match object.class {
            Class::Tile(tile) => self.drawing.tiles.push((object.cell, tile)),
            _ => self.drawing.objects.push(object),
        }
        Ok(())
    }
}

/// A tunnel's property `to` is an object, or an object's name.
fn join_tunnels(objects: &mut Vec<Object>) -> Result<(), String> {
    let mut by_id = BTreeMap::new();
    let mut by_name = BTreeMap::new();
    // Backwards, so that of two alike the first is meant.
    for &Object { source, cell, .. } in objects.iter().rev() {
        by_id.extend(number(&source["id"]).map(|id| (id.to_bits(), cell)));
        by_name.insert(text(&source["name"]), cell);
    }
    by_name.remove("");
    for tunnel in objects
        .iter_mut()
        .filter(|object| object.class == Class::Mark(Role::Tunnel))
    {
        let to = property(tunnel.source, "to");
        let exit = match number(to) {
            Some(id) => by_id.get(&id.to_bits()),
            None => by_name.get(text(to)),
        };
        tunnel.other = *exit.ok_or_else(|| {
            tunnel.blame("it leads nowhere; make it an object whose property 'to' is an object of class exit")
        })?;
    }
    objects.retain(|object| object.class != Class::Exit);
    Ok(())
}
