//! Detaches a map's objects from their templates, as Tiled's own command does.

use crate::budget::Budget;
use crate::classes::class_name;
use crate::document::{self, number, text};
use crate::layers::GID_MASK;
use crate::tilesets::{ReadFile, file_name, first_gid};
use jzon::JsonValue;

/// Templates' tilesets join the map's from the highest gid down, with this many gids each.
const GIDS_PER_TILESET: u32 = 1 << 20;
/// An object whose template cannot be used has the reason in this field.
pub const FAULT: &str = "template fault";

struct Template {
    /// From the map's folder.
    path: String,
    object: Result<JsonValue, String>,
    /// What a copy takes from the budget.
    nodes: usize,
}

struct Detacher<'a> {
    read_file: ReadFile<'a>,
    budget: &'a mut Budget,
    templates: Vec<Template>,
    /// The templates' tilesets, as a map lists them.
    tilesets: Vec<JsonValue>,
}

/// Gives each object the fields that it takes from its template, and the map the tilesets for that.
pub fn detach(map: &mut JsonValue, read_file: ReadFile, budget: &mut Budget) -> Result<(), String> {
    let mut detacher = Detacher {
        read_file,
        budget,
        templates: Vec::new(),
        tilesets: Vec::new(),
    };
    detacher.detach_in(map)?;
    append(&mut map["tilesets"], detacher.tilesets);
    Ok(())
}

impl Detacher<'_> {
    fn detach_in(&mut self, parent: &mut JsonValue) -> Result<(), &'static str> {
        for (key, list) in parent.entries_mut() {
            for child in list.members_mut() {
                match key {
                    "layers" => self.detach_in(child)?,
                    "objects" if child.has_key("template") => self.detach(child)?,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn detach(&mut self, instance: &mut JsonValue) -> Result<(), &'static str> {
        let path = text(&instance["template"]);
        let known = self.templates.iter().position(|it| it.path == path);
        let index = known.unwrap_or(self.templates.len());
        if known.is_none() {
            self.budget.templates.spend(1)?;
            let memory = self.budget.memory_left();
            let object = self.read(path);
            self.templates.push(Template {
                path: path.into(),
                nodes: memory - self.budget.memory_left(),
                object,
            });
        }
        let template = &self.templates[index];
        self.budget.nodes.spend(template.nodes)?;
        match &template.object {
            Ok(object) => inherit(instance, object),
            Err(fault) => instance[FAULT] = fault.as_str().into(),
        }
        Ok(())
    }

    /// Its object, with a gid that is good in the map.
    fn read(&mut self, path: &str) -> Result<JsonValue, String> {
        let file = (self.read_file)(path).map_err(|cause| {
            format!("template '{path}' cannot be read ({cause}); put it beside the map, or detach the object")
        })?;
        let fault = |cause: &str| format!("template '{path}': {cause}");
        let mut template = document::parse(&file, self.budget).map_err(|cause| fault(&cause))?;
        let mut object = take_only(&mut template, "object", "objects");
        if !object.is_object() {
            return Err(fault("it holds no object; save it again from Tiled"));
        }
        if object.has_key("template") {
            return Err(fault("it names a template itself; detach its object"));
        }
        let gid = number(&object["gid"]).unwrap_or(0.0) as u32 & GID_MASK;
        if gid != 0 {
            let tileset = take_only(&mut template, "tileset", "tilesets");
            let id = (gid.checked_sub(first_gid(&tileset)))
                .filter(|&id| id < GIDS_PER_TILESET && tileset.is_object())
                .ok_or_else(|| fault("its tile is in no tileset; save it again from Tiled"))?;
            object["gid"] = (self.add_tileset(tileset, path) + id).into();
        }
        Ok(object)
    }

    /// Returns its first gid.
    fn add_tileset(&mut self, mut tileset: JsonValue, template_path: &str) -> u32 {
        if let Some(source) = tileset["source"].as_str() {
            let is_absolute = source.starts_with('/') || source.contains(':');
            let folder = &template_path[..template_path.len() - file_name(template_path).len()];
            let source = [if is_absolute { "" } else { folder }, source].concat();
            let is_the_same = |other: &&JsonValue| text(&other["source"]) == source;
            if let Some(same) = self.tilesets.iter().find(is_the_same) {
                return first_gid(same);
            }
            tileset["source"] = source.into();
        }
        let gid = GID_MASK + 1 - GIDS_PER_TILESET * (self.tilesets.len() as u32 + 1);
        tileset["firstgid"] = gid.into();
        self.tilesets.push(tileset);
        gid
    }
}

/// JSON has it as a field, and XML as a list of one.
fn take_only(template: &mut JsonValue, field: &str, list: &str) -> JsonValue {
    match template[field].take() {
        JsonValue::Null => template[list].pop(),
        value => value,
    }
}

/// What the instance has itself overrides the template's.
fn inherit(instance: &mut JsonValue, template: &JsonValue) {
    let has_class = !class_name(instance).is_empty();
    for (key, value) in template.entries() {
        match key {
            "id" | "x" | "y" => {}
            "class" | "type" if has_class => {}
            // Of two with one name, the first counts.
            "properties" => append(&mut instance[key], value.members().cloned().collect()),
            _ if instance[key].is_null() || instance[key].as_str() == Some("") => {
                instance[key] = value.clone()
            }
            _ => {}
        }
    }
}

fn append(list: &mut JsonValue, more: Vec<JsonValue>) {
    match list {
        JsonValue::Array(members) => members.extend(more),
        JsonValue::Null => *list = JsonValue::Array(more),
        _ => {}
    }
}
