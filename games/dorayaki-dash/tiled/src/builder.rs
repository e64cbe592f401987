//! Collects a map's tiles and objects by their classes, and makes a checked level of them.

use crate::budget::Budget;
use crate::classes::{Class, ClassKind, class_name, unknown_class};
use crate::entities::{Entity, Targets, error_at, leads_somewhere};
use crate::layers::{LayerLabel, Placement};
use crate::loader::TileClass;
use crate::objects::{Object, Shape};
use crate::templates;
use dorayaki_level::{Course, Grid, Level, LevelData, MAX_SIZE, Marker, MarkerKind, Tile};
use macroquad::math::{IVec2, ivec2};

const CANNOT_BE_FILLED: &str = "this shape cannot be filled; draw it as a rectangle, or as a polygon that takes its layer's class";

/// Cells are Tiled's, with `y` down, until `build` turns them over.
pub struct LevelBuilder<'a> {
    /// A later one covers an earlier.
    tiles: Vec<(IVec2, Tile)>,
    entities: Vec<Entity<'a>>,
    targets: Targets<'a>,
    /// How many tiles and objects have been left out.
    pub scenery: usize,
    /// The first that does not stop the map from playing.
    pub fault: Option<String>,
}

impl<'a> LevelBuilder<'a> {
    pub fn new(targets: Targets<'a>) -> Self {
        Self {
            tiles: Vec::new(),
            entities: Vec::new(),
            targets,
            scenery: 0,
            fault: None,
        }
    }

    pub fn add(
        &mut self,
        layer: LayerLabel<'a>,
        placement: &Placement<'a>,
        tile_class: TileClass,
        budget: &mut Budget,
    ) -> Result<(), String> {
        let object = placement.object.as_deref();
        let class = self.class_of(layer, object, tile_class).map_err(|cause| {
            let subject = object.map_or("", |_| "an object: ");
            error_at(layer.name, placement.cell, &format!("{subject}{cause}"))
        })?;
        let mut entity = Entity::new(class, layer.name, placement.cell);
        match class.kind {
            ClassKind::Scenery => self.scenery += 1,
            ClassKind::Tile(tile) => {
                let added = self.add_tiles(tile, &entity, object, budget);
                added.map_err(|cause| entity.error(cause))?;
            }
            _ => {
                let shaped = self.shape_entity(&mut entity, object, budget);
                shaped.map_err(|cause| entity.error(cause))?;
                self.targets.find(&entity);
                self.entities.push(entity);
            }
        }
        Ok(())
    }

    /// An object's own, or else its tile's, or else its layer's.
    fn class_of(
        &self,
        layer: LayerLabel,
        object: Option<&Object<'a>>,
        tile_class: TileClass,
    ) -> Result<Class, String> {
        if let Some(Object { json, .. }) = object {
            match (class_name(json), json[templates::FAULT].as_str()) {
                ("", None) => {}
                ("", Some(fault)) => return Err(fault.into()),
                (name, _) => return Class::find(name).ok_or_else(|| unknown_class(name)),
            }
        }
        if let Some(class) = tile_class()? {
            return Ok(class);
        }
        if object.is_some_and(|it| self.targets.has(it.json) && !leads_somewhere(it)) {
            return Ok(Class::EXIT);
        }
        let class = layer.class.get()?;
        // Most layers that are named Platforms hold ledges, which stand still.
        let is_ledge = class.kind == ClassKind::Marker(MarkerKind::Platform)
            && !object.is_some_and(leads_somewhere);
        Ok(if is_ledge { Class::GROUND } else { class })
    }

    fn add_tiles(
        &mut self,
        tile: Tile,
        entity: &Entity,
        object: Option<&Object>,
        budget: &mut Budget,
    ) -> Result<(), &'static str> {
        let is_solid = tile.is_solid() || tile == Tile::OpenGate;
        let mut filled = Vec::new();
        if let Some(object) = object.filter(|it| is_solid && !it.is_one_cell()) {
            match (object.shape, class_name(object.json)) {
                (Shape::Tile, _) => {}
                (Shape::Rectangle, _) | (Shape::Polygon, "") => {
                    filled = object.filled_cells(budget)?;
                }
                (_, "") => return Err(CANNOT_BE_FILLED),
                // With a class of its own it has always been one cell, and such maps must not change.
                _ => {
                    _ = self
                        .fault
                        .get_or_insert_with(|| entity.error(CANNOT_BE_FILLED))
                }
            }
        }
        let cells = match &filled[..] {
            [] => &[entity.cell],
            cells => cells,
        };
        budget.tiles.spend(cells.len())?;
        self.tiles.extend(cells.iter().map(|&cell| (cell, tile)));
        Ok(())
    }

    fn shape_entity(
        &self,
        entity: &mut Entity<'a>,
        object: Option<&Object<'a>>,
        budget: &mut Budget,
    ) -> Result<(), &'static str> {
        budget.objects.spend(1)?;
        object.map_or(Ok(()), |object| entity.take_shape(object))?;
        let is_its_like = |other: &Entity| other.class.kind == entity.class.kind;
        if !entity.is_route() {
            Ok(())
        } else if entity.waypoints.is_empty() {
            Err("it has no points; draw it as a line")
        } else if self.entities.iter().any(is_its_like) {
            Err("the map has one of these already; join them, or remove one")
        } else {
            Ok(())
        }
    }

    pub fn build(mut self, clock: u16, mut course: Course) -> Result<LevelData, String> {
        for entity in &mut self.entities {
            entity.link(&self.targets)?;
        }
        self.entities
            .retain(|entity| entity.class.kind != ClassKind::Exit);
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
            let waypoints = || entity.waypoints.iter().copied().map(to_level).collect();
            match entity.class.kind {
                ClassKind::Route => course.route = waypoints(),
                ClassKind::GoldenRoute => course.golden_route = waypoints(),
                ClassKind::Marker(kind) => {
                    let marker = Marker {
                        kind,
                        cell: to_level(entity.cell),
                        end_cell: to_level(entity.end_cell),
                    };
                    let index = markers.partition_point(|other| key(other) <= key(&marker));
                    markers.insert(index, marker);
                    sources.insert(index, entity);
                }
                ClassKind::Tile(_) | ClassKind::Exit | ClassKind::Scenery => {}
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

    /// The first and last cell of what is drawn. The level is cropped to them.
    fn bounding_box(&self) -> Result<(IVec2, IVec2), String> {
        let tile_cells = self.tiles.iter().map(|&(cell, _)| cell);
        let entity_cells = self.entities.iter().flat_map(|entity| {
            let route = entity.waypoints.iter().filter(|_| entity.is_route());
            route.copied().chain([entity.cell, entity.end_cell])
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
