//! What the classes of tiles and objects mean.

use crate::document::text;
use dorayaki_level::{MarkerKind, Tile};
use jzon::JsonValue;

/// A class that the game knows.
#[derive(Clone, Copy)]
pub struct Class {
    /// In its standard spelling.
    pub name: &'static str,
    pub kind: ClassKind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ClassKind {
    Tile(Tile),
    Marker(MarkerKind),
    /// Where a tunnel leads.
    Exit,
    /// The pilot's way to the goal.
    Route,
    /// Its way past every golden dorayaki.
    GoldenRoute,
}

impl Class {
    fn all() -> impl Iterator<Item = Self> {
        let class = |name, kind| Self { name, kind };
        let tiles = Tile::ALL
            .into_iter()
            .filter_map(move |tile| Some(class(tile.class_name()?, ClassKind::Tile(tile))));
        let markers =
            MarkerKind::all().map(move |kind| class(kind.class_name(), ClassKind::Marker(kind)));
        tiles.chain(markers).chain([
            class("exit", ClassKind::Exit),
            class("route", ClassKind::Route),
            class("golden-route", ClassKind::GoldenRoute),
        ])
    }

    /// Takes any letter case, and a space or an underscore for a hyphen.
    pub fn find(name: &str) -> Option<Self> {
        let name = name.trim().replace(['_', ' '], "-");
        Self::all().find(|class| class.name.eq_ignore_ascii_case(&name))
    }
}

/// The error for a name that is no class.
pub fn unknown_class(name: &str) -> String {
    let names: Vec<_> = Class::all().map(|class| class.name).collect();
    let names = names.join(", ");
    match name {
        "" => format!("it has no class; give it one of {names}"),
        _ => format!("there is no class '{name}'; use one of {names}"),
    }
}

/// Tiled 1.9 wrote `class`; the versions before and after write `type`.
pub fn class_name(element: &JsonValue) -> &str {
    ["class", "type"]
        .map(|key| text(&element[key]))
        .into_iter()
        .find(|name| !name.is_empty())
        .unwrap_or("")
}
