//! The things in a map that are not tiles, and the links between them. Cells have `y` down.

use crate::budget::MAX_OBJECTS;
use crate::classes::{Class, ClassKind};
use crate::document::{number, property, text};
use crate::layers::Layer;
use crate::objects::Object;
use dorayaki_level::MarkerKind;
use jzon::JsonValue;
use macroquad::math::{IVec2, ivec2};

/// A platform's line may stray this many cells from the straight.
const MAX_BEND: f32 = 1.0;

/// A marker, an exit or a route, with what an error says of it.
pub struct Entity<'a> {
    pub class: Class,
    /// As in a [`Marker`](dorayaki_level::Marker).
    pub cell: IVec2,
    pub end_cell: IVec2,
    /// Those of a route, or of a platform that is a line.
    pub waypoints: Vec<IVec2>,
    layer: &'a str,
    /// Null for one that is painted on a tile layer.
    json: &'a JsonValue,
}

/// An object, as a property `to` names it: by its id, or by its name.
#[derive(Clone, Copy, PartialEq)]
enum Key<'a> {
    Id(f64),
    Name(&'a str),
}

/// The objects that others lead to, with the cells of those that have been found.
pub struct Targets<'a>(Vec<(Key<'a>, Option<IVec2>)>);

pub fn error_at(layer: &str, cell: IVec2, cause: &str) -> String {
    format!("layer '{layer}', cell {},{}: {cause}", cell.x, cell.y)
}

impl<'a> Entity<'a> {
    pub fn new(class: Class, layer: &'a str, cell: IVec2) -> Self {
        Self {
            class,
            cell,
            end_cell: cell,
            waypoints: Vec::new(),
            layer,
            json: &JsonValue::Null,
        }
    }

    pub fn error(&self, cause: &str) -> String {
        let cause = format!("{}: {cause}", self.class.name);
        error_at(self.layer, self.cell, &cause)
    }

    pub fn is_route(&self) -> bool {
        matches!(self.class.kind, ClassKind::Route | ClassKind::GoldenRoute)
    }

    pub fn is_platform(&self) -> bool {
        matches!(self.class.kind, ClassKind::Marker(kind) if kind.is_path())
    }

    /// Takes from its object what a thing of its class needs: an area, or a line.
    pub fn take_shape(&mut self, object: &Object<'a>) -> Result<(), &'static str> {
        self.json = object.json;
        let area = match self.class.kind {
            ClassKind::Marker(MarkerKind::Room) => Some(object.upright_bounds()),
            ClassKind::Marker(kind) if kind.is_area() => Some(object.bounds()),
            _ => None,
        };
        if let Some((min, max)) = area {
            self.cell = ivec2(min.x, max.y);
            self.end_cell = ivec2(max.x, min.y);
        } else if object.is_line() && (self.is_route() || self.is_platform()) {
            self.waypoints = object.waypoints();
            self.cell = self.waypoints[0];
            self.end_cell = self.cell;
            if self.is_platform() {
                self.end_cell = far_end(&self.waypoints).ok_or(
                    "its line bends, and it can only go straight; draw it with two points",
                )?;
            }
        }
        Ok(())
    }

    /// Ends a tunnel, or a platform that is not a line, where its property `to` says.
    pub fn link(&mut self, targets: &Targets<'a>) -> Result<(), String> {
        let cure = match self.class.kind {
            ClassKind::Marker(MarkerKind::Tunnel) => {
                "it leads nowhere; make it an object whose property 'to' is an object of class exit"
            }
            _ if self.is_platform() && self.waypoints.is_empty() => {
                "it goes nowhere; draw it as a line, or give it a property 'to' that is the object at its end"
            }
            _ => return Ok(()),
        };
        let end = target_of(self.json).and_then(|key| targets.0.iter().find(|it| it.0 == key)?.1);
        self.end_cell = end.ok_or_else(|| self.error(cure))?;
        Ok(())
    }
}

/// The point that is furthest from the first, if the others lie on the way there.
fn far_end(points: &[IVec2]) -> Option<IVec2> {
    let offsets = || points.iter().map(|&point| point - points[0]);
    let end = offsets().max_by_key(|offset| offset.as_i64vec2().length_squared())?;
    let line = end.as_vec2();
    let is_on_the_way = |offset: IVec2| {
        let along = offset.as_vec2().dot(line) / line.length_squared().max(1.0);
        offset.as_vec2().distance(line * along.max(0.0)) <= MAX_BEND
    };
    offsets().all(is_on_the_way).then_some(points[0] + end)
}

impl<'a> Targets<'a> {
    pub fn of(layers: &[Layer<'a>]) -> Self {
        let mut targets = Vec::new();
        for layer in layers {
            for placement in &layer.placements {
                let key = (placement.object.as_ref()).and_then(|it| target_of(it.json));
                if let Some(key) = key.filter(|_| targets.len() < MAX_OBJECTS) {
                    targets.push((key, None));
                }
            }
        }
        Self(targets)
    }

    pub fn has(&self, json: &'a JsonValue) -> bool {
        let keys = keys_of(json);
        self.0.iter().any(|it| keys.contains(&Some(it.0)))
    }

    /// Of two with one id or name, the first counts.
    pub fn find(&mut self, entity: &Entity<'a>) {
        let keys = keys_of(entity.json);
        for (key, cell) in &mut self.0 {
            if keys.contains(&Some(*key)) {
                cell.get_or_insert(entity.cell);
            }
        }
    }
}

pub fn leads_somewhere(object: &Object) -> bool {
    object.is_line() || target_of(object.json).is_some()
}

fn target_of(json: &JsonValue) -> Option<Key<'_>> {
    let target = property(json, "to");
    id_key(target).or_else(|| name_key(target))
}

fn keys_of(json: &JsonValue) -> [Option<Key<'_>>; 2] {
    [id_key(&json["id"]), name_key(&json["name"])]
}

fn id_key(value: &JsonValue) -> Option<Key<'_>> {
    number(value).map(Key::Id)
}

fn name_key(value: &JsonValue) -> Option<Key<'_>> {
    Some(text(value)).filter(|it| !it.is_empty()).map(Key::Name)
}
