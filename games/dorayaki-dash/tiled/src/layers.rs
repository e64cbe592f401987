//! Flattens a map's groups, chunks and offsets into plain layers. Cells here have `y` down.

use crate::budget::Budget;
use crate::classes::class_name;
use crate::document::{MAX_COORDINATE, number, text, vector};
use crate::encodings::decode_gids;
use jzon::JsonValue;
use macroquad::math::{IVec2, Rect, Vec2, ivec2, vec2};

/// The four bits above these flip and turn a tile. macroquad-tiled drops a tile that has any set.
pub const GID_MASK: u32 = 0x0fff_ffff;
/// A longer layer is split, so that it can be loaded a part at a time.
pub const MAX_LAYER_LENGTH: usize = 32_768;
/// An object may sink this far into the tile that it stands on.
const SINK_TOLERANCE: f32 = 0.25;

/// A tile layer or an object layer.
pub struct Layer<'a> {
    pub name: &'a str,
    /// Empty cells are left out: a map may have millions, and macroquad-tiled takes 56 bytes for each.
    pub placements: Vec<Placement<'a>>,
}

/// A painted cell, or an object.
pub struct Placement<'a> {
    /// 0 for an object that is not a tile.
    pub gid: u32,
    pub cell: IVec2,
    pub object: Option<Box<Object<'a>>>,
}

pub struct Object<'a> {
    pub json: &'a JsonValue,
    /// In cells.
    pub area: Rect,
    /// The cells of a line's points.
    pub points: Vec<IVec2>,
}

struct Flattener<'a, 'b> {
    /// In the map's own pixels.
    tile_size: Vec2,
    budget: &'b mut Budget,
    layers: &'b mut Vec<Layer<'a>>,
}

/// Adds the map's layers to `layers`, from the bottom up. After an error, it holds all that came
/// before the fault.
pub fn flatten<'a>(
    map: &'a JsonValue,
    tile_size: Vec2,
    budget: &mut Budget,
    layers: &mut Vec<Layer<'a>>,
) -> Result<(), String> {
    Flattener {
        tile_size,
        budget,
        layers,
    }
    .add_group(map, Vec2::ZERO)
}

impl<'a> Flattener<'a, '_> {
    /// `offset` is in cells.
    fn add_group(&mut self, group: &'a JsonValue, offset: Vec2) -> Result<(), String> {
        for layer in group["layers"].members() {
            self.budget.layers.spend(1)?;
            let name = text(&layer["name"]);
            let offset = offset + vector(layer, "offsetx", "offsety") / self.tile_size;
            let offset = offset.clamp_length_max(MAX_COORDINATE);
            match text(&layer["type"]) {
                "group" => self.add_group(layer, offset)?,
                "tilelayer" => self.add_tile_layer(name, layer, offset)?,
                "objectgroup" => self.add_object_layer(name, layer, offset)?,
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

    fn add_tile_layer(
        &mut self,
        name: &'a str,
        layer: &JsonValue,
        offset: Vec2,
    ) -> Result<(), String> {
        self.start_layer(name);
        let is_infinite = layer.has_key("chunks") || !layer.has_key("data");
        let added = if is_infinite {
            layer["chunks"]
                .members()
                .try_for_each(|chunk| self.add_chunk(layer, chunk, offset))
        } else {
            self.add_chunk(layer, layer, offset)
        };
        added.map_err(|cause| format!("layer '{name}': {cause}"))
    }

    fn add_chunk(
        &mut self,
        layer: &JsonValue,
        chunk: &JsonValue,
        offset: Vec2,
    ) -> Result<(), String> {
        let origin = (vector(chunk, "x", "y") + offset).round().as_ivec2();
        let size = vector(chunk, "width", "height").as_uvec2();
        let count = size.x.saturating_mul(size.y) as usize;
        self.budget.chunks.spend(1)?;
        self.budget.cells.spend(count)?;
        let gids = decode_gids(layer, &chunk["data"], count)
            .map_err(|cause| format!("{cause}; save the map again from Tiled"))?;
        for (index, gid) in (0..).zip(gids) {
            if gid & GID_MASK != 0 {
                self.place(Placement {
                    gid: gid & GID_MASK,
                    cell: origin + ivec2((index % size.x) as i32, (index / size.x) as i32),
                    object: None,
                })?;
            }
        }
        Ok(())
    }

    fn add_object_layer(
        &mut self,
        name: &'a str,
        layer: &'a JsonValue,
        offset: Vec2,
    ) -> Result<(), String> {
        self.start_layer(name);
        let is_note = |json: &JsonValue| json.has_key("text") && class_name(json).is_empty();
        for json in layer["objects"].members().filter(|json| !is_note(json)) {
            let gid = number(&json["gid"]).unwrap_or(0.0) as u32;
            let size = vector(json, "width", "height") / self.tile_size;
            let mut corner = vector(json, "x", "y") / self.tile_size + offset;
            // A tile object is placed by its bottom left corner, and a shape by its top left.
            if gid != 0 {
                corner.y -= size.y;
            }
            let feet = corner + vec2(size.x / 2.0, size.y - SINK_TOLERANCE);
            let area = Rect::new(corner.x, corner.y, size.x, size.y);
            let point = |it| {
                (corner + vector(it, "x", "y") / self.tile_size)
                    .floor()
                    .as_ivec2()
            };
            let points = json["polyline"].members().map(point).collect();
            self.place(Placement {
                gid: gid & GID_MASK,
                cell: feet.floor().as_ivec2(),
                object: Some(Box::new(Object { json, area, points })),
            })?;
        }
        Ok(())
    }

    fn start_layer(&mut self, name: &'a str) {
        self.layers.push(Layer {
            name,
            placements: Vec::new(),
        });
    }

    fn place(&mut self, placement: Placement<'a>) -> Result<(), &'static str> {
        self.budget.placements.spend(1)?;
        let layer = self.layers.last_mut().expect("a layer has been started");
        layer.placements.push(placement);
        if layer.placements.len() == MAX_LAYER_LENGTH {
            let name = layer.name;
            self.start_layer(name);
        }
        Ok(())
    }
}
