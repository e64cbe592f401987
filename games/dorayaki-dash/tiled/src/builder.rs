//! Collects a map's tiles and objects by their classes, and makes a checked level of them.

use crate::budget::Budget;
use crate::classes::{Class, ClassKind, class_name, unknown_class};
use crate::document::{number, property, text};
use crate::layers::Placement;
use crate::loader::TileClass;
use dorayaki_level::{Course, Grid, Level, LevelData, MAX_SIZE, Marker, MarkerKind, Tile};
use jzon::JsonValue;
use macroquad::math::{IVec2, ivec2};
use std::collections::BTreeMap;

/// Cells are Tiled's, with `y` down, until `build` turns them over.
#[derive(Default)]
pub struct LevelBuilder<'a> {
    /// A later one covers an earlier.
    tiles: Vec<(IVec2, Tile)>,
    entities: Vec<Entity<'a>>,
}

/// A marker or a tunnel's exit, with what an error says of it.
struct Entity<'a> {
    class: Class,
    /// As in a [`Marker`].
    cell: IVec2,
    end_cell: IVec2,
    points: Vec<IVec2>,
    layer: &'a str,
    /// Null for one that is painted on a tile layer.
    json: &'a JsonValue,
}

impl Entity<'_> {
    fn error(&self, cause: &str) -> String {
        error_at(
            self.layer,
            self.cell,
            &format!("{}: {cause}", self.class.name),
        )
    }
}

fn error_at(layer: &str, cell: IVec2, cause: &str) -> String {
    format!("layer '{layer}', cell {},{}: {cause}", cell.x, cell.y)
}

impl<'a> LevelBuilder<'a> {
    pub fn add(
        &mut self,
        layer: &'a str,
        placement: &Placement<'a>,
        tile_class: TileClass,
        budget: &mut Budget,
    ) -> Result<(), String> {
        let cell = placement.cell;
        let class = match &placement.object {
            Some(object) => {
                object_class(object.json, tile_class).map_err(|cause| format!("an object: {cause}"))
            }
            None => tile_class(),
        };
        let class = class.map_err(|cause| error_at(layer, cell, &cause))?;
        let mut entity = Entity {
            class,
            cell,
            end_cell: cell,
            points: Vec::new(),
            layer,
            json: &JsonValue::Null,
        };
        if let Some(object) = &placement.object {
            entity.json = object.json;
            entity.points = object.points.clone();
            if let (Some(&first), Some(&last)) = (object.points.first(), object.points.last()) {
                entity.cell = first;
                entity.end_cell = last;
            }
            if matches!(class.kind, ClassKind::Marker(kind) if kind.is_area()) {
                let min = object.area.point().round().as_ivec2();
                let max = (object.area.point() + object.area.size())
                    .round()
                    .as_ivec2()
                    - 1;
                entity.cell = ivec2(min.x, max.y);
                entity.end_cell = ivec2(max.x, min.y);
            }
        }
        if let ClassKind::Tile(tile) = class.kind {
            budget.tiles.spend(1).map_err(|cause| entity.error(cause))?;
            self.tiles.push((cell, tile));
        } else {
            budget
                .objects
                .spend(1)
                .map_err(|cause| entity.error(cause))?;
            self.entities.push(entity);
        }
        Ok(())
    }

    pub fn build(mut self, clock: u16, mut course: Course) -> Result<LevelData, String> {
        self.link_tunnels()?;
        let (min, max) = self.bounding_box()?;
        let to_level = |cell: IVec2| ivec2(cell.x - min.x, max.y - cell.y);

        let size = max - min + 1;
        let mut grid = Grid {
            size,
            tiles: vec![Tile::Air; (size.x * size.y) as usize],
        };
        for &(cell, tile) in &self.tiles {
            grid.set(to_level(cell), tile);
        }

        // In an order that does not depend on how the map was saved.
        let key = |marker: &Marker| (marker.cell.x, marker.cell.y, marker.kind.code());
        let mut markers = Vec::new();
        let mut sources = Vec::new();
        for entity in &self.entities {
            let points = || entity.points.iter().copied().map(to_level).collect();
            match entity.class.kind {
                ClassKind::Route => course.route = points(),
                ClassKind::GoldenRoute => course.golden_route = points(),
                _ => {}
            }
            if let ClassKind::Marker(kind) = entity.class.kind {
                let marker = Marker {
                    kind,
                    cell: to_level(entity.cell),
                    end_cell: to_level(entity.end_cell),
                };
                let index = markers.partition_point(|other| key(other) <= key(&marker));
                markers.insert(index, marker);
                sources.insert(index, entity);
            }
        }

        let data = LevelData {
            grid,
            markers,
            clock,
            course,
        };
        Level::new(data.clone()).map_err(|error| match error.marker {
            Some(index) => sources[index].error(error.message),
            None => error.message.into(),
        })?;
        Ok(data)
    }

    /// Gives each tunnel its exit, and drops the exits. A tunnel's property `to` is an object, or
    /// an object's name.
    fn link_tunnels(&mut self) -> Result<(), String> {
        let mut by_id = BTreeMap::new();
        let mut by_name = BTreeMap::new();
        // Backwards, so that the first of two with one id or name wins.
        for &Entity { json, cell, .. } in self.entities.iter().rev() {
            by_id.extend(number(&json["id"]).map(|id| (id.to_bits(), cell)));
            by_name.insert(text(&json["name"]), cell);
        }
        by_name.remove("");
        let is_tunnel =
            |entity: &&mut Entity| entity.class.kind == ClassKind::Marker(MarkerKind::Tunnel);
        for tunnel in self.entities.iter_mut().filter(is_tunnel) {
            let target = property(tunnel.json, "to");
            let exit = match number(target) {
                Some(id) => by_id.get(&id.to_bits()),
                None => by_name.get(text(target)),
            };
            tunnel.end_cell = *exit.ok_or_else(|| {
                tunnel.error("it leads nowhere; make it an object whose property 'to' is an object of class exit")
            })?;
        }
        self.entities
            .retain(|entity| entity.class.kind != ClassKind::Exit);
        Ok(())
    }

    /// The first and last cell of what is drawn. The level is cropped to them.
    fn bounding_box(&self) -> Result<(IVec2, IVec2), String> {
        let tile_cells = self.tiles.iter().map(|&(cell, _)| cell);
        let entity_cells = self.entities.iter().flat_map(|entity| {
            [entity.cell, entity.end_cell]
                .into_iter()
                .chain(entity.points.iter().copied())
        });
        let (min, max) = tile_cells
            .chain(entity_cells)
            .map(|cell| (cell, cell))
            .reduce(|(min, max), (cell, _)| (min.min(cell), max.max(cell)))
            .ok_or("the map is empty; paint some ground, and add a start and a flagpole")?;
        if (max - min + 1).cmpgt(MAX_SIZE).any() {
            return Err(format!(
                "the level spans cells {},{} to {},{}, and the limit is {} by {} tiles; erase what lies far out",
                min.x, min.y, max.x, max.y, MAX_SIZE.x, MAX_SIZE.y
            ));
        }
        Ok((min, max))
    }
}

/// An object's own class, or else its tile's.
fn object_class(json: &JsonValue, tile_class: TileClass) -> Result<Class, String> {
    match class_name(json) {
        "" if json.has_key("template") => {
            Err("it takes its class from a template; detach it from that".into())
        }
        "" => tile_class(),
        name => Class::find(name).ok_or_else(|| unknown_class(name)),
    }
}
