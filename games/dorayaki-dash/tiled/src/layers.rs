//! Flattens a map's groups, chunks and offsets into plain layers. Cells here have `y` down.

use crate::budget::Budget;
use crate::classes::{Class, LayerClass, class_name};
use crate::document::{MAX_COORDINATE, number, text, vector};
use crate::encodings::decode_gids;
use crate::objects::Object;
use jzon::JsonValue;
use macroquad::math::{IVec2, Vec2, ivec2};

/// The four bits above these flip and turn a tile. macroquad-tiled drops a tile that has any set.
pub const GID_MASK: u32 = 0x0fff_ffff;
/// A longer layer is split, so that it can be loaded a part at a time.
pub const MAX_LAYER_LENGTH: usize = 32_768;

/// A tile layer or an object layer.
pub struct Layer<'a> {
    pub label: LayerLabel<'a>,
    /// Empty cells are left out: a map may have millions, and macroquad-tiled takes 56 bytes for each.
    pub placements: Vec<Placement<'a>>,
}

/// What a layer says of all that is on it.
#[derive(Clone, Copy)]
pub struct LayerLabel<'a> {
    pub name: &'a str,
    pub class: LayerClass<'a>,
}

/// A painted cell, or an object.
pub struct Placement<'a> {
    /// 0 for an object that is not a tile.
    pub gid: u32,
    pub cell: IVec2,
    pub object: Option<Box<Object<'a>>>,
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
    .add_group(map, Vec2::ZERO, LayerClass::Known(Class::SCENERY))
}

impl<'a> Flattener<'a, '_> {
    /// `offset` is in cells.
    fn add_group(
        &mut self,
        group: &'a JsonValue,
        offset: Vec2,
        class: LayerClass<'a>,
    ) -> Result<(), String> {
        for layer in group["layers"].members() {
            self.budget.layers.spend(1)?;
            let name = text(&layer["name"]);
            let offset = offset + vector(layer, "offsetx", "offsety") / self.tile_size;
            let offset = offset.clamp_length_max(MAX_COORDINATE);
            let class = LayerClass::of(layer, class);
            let label = LayerLabel { name, class };
            match text(&layer["type"]) {
                "group" => self.add_group(layer, offset, class)?,
                "tilelayer" => self.add_tile_layer(label, layer, offset)?,
                "objectgroup" => self.add_object_layer(label, layer, offset)?,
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
        label: LayerLabel<'a>,
        layer: &JsonValue,
        offset: Vec2,
    ) -> Result<(), String> {
        self.start_layer(label);
        let is_infinite = layer.has_key("chunks") || !layer.has_key("data");
        let added = if is_infinite {
            layer["chunks"]
                .members()
                .try_for_each(|chunk| self.add_chunk(layer, chunk, offset))
        } else {
            self.add_chunk(layer, layer, offset)
        };
        added.map_err(|cause| format!("layer '{}': {cause}", label.name))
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
        label: LayerLabel<'a>,
        layer: &'a JsonValue,
        offset: Vec2,
    ) -> Result<(), String> {
        self.start_layer(label);
        let is_note = |json: &JsonValue| json.has_key("text") && class_name(json).is_empty();
        for json in layer["objects"].members().filter(|json| !is_note(json)) {
            let gid = number(&json["gid"]).unwrap_or(0.0) as u32;
            let object = Object::new(json, gid != 0, self.tile_size, offset);
            self.place(Placement {
                gid: gid & GID_MASK,
                cell: object.cell(),
                object: Some(Box::new(object)),
            })?;
        }
        Ok(())
    }

    fn start_layer(&mut self, label: LayerLabel<'a>) {
        self.layers.push(Layer {
            label,
            placements: Vec::new(),
        });
    }

    fn place(&mut self, placement: Placement<'a>) -> Result<(), &'static str> {
        self.budget.placements.spend(1)?;
        let layer = self.layers.last_mut().expect("a layer has been started");
        layer.placements.push(placement);
        if layer.placements.len() == MAX_LAYER_LENGTH {
            let label = layer.label;
            self.start_layer(label);
        }
        Ok(())
    }
}
