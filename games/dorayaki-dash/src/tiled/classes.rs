//! What the classes of tiles and objects mean.

use super::document::text;
use crate::level::{Role, Tile};
use jzon::JsonValue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Tile(Tile),
    Mark(Role),
    /// Where a tunnel leads.
    Exit,
}

pub const CLASSES: [(&str, Class); 19] = [
    ("ground", Class::Tile(Tile::Ground)),
    ("hard", Class::Tile(Tile::Hard)),
    ("pipe", Class::Tile(Tile::Pipe)),
    ("brick", Class::Tile(Tile::Brick)),
    ("rich-brick", Class::Tile(Tile::RichBrick)),
    ("question", Class::Tile(Tile::Question)),
    ("supply", Class::Tile(Tile::Supply)),
    ("hidden", Class::Tile(Tile::Hidden)),
    ("sky-hidden", Class::Tile(Tile::SkyHidden)),
    ("dorayaki", Class::Tile(Tile::Dorayaki)),
    ("start", Class::Mark(Role::Start)),
    ("checkpoint", Class::Mark(Role::Checkpoint)),
    ("mouse", Class::Mark(Role::Mouse)),
    ("shell-mouse", Class::Mark(Role::ShellMouse)),
    ("flagpole", Class::Mark(Role::Flagpole)),
    ("door", Class::Mark(Role::Door)),
    ("tunnel", Class::Mark(Role::Tunnel)),
    ("room", Class::Mark(Role::Room)),
    ("exit", Class::Exit),
];

impl Class {
    pub fn find(name: &str) -> Option<Self> {
        let plain = name.trim().replace(['_', ' '], "-");
        let known = CLASSES
            .iter()
            .find(|class| class.0.eq_ignore_ascii_case(&plain));
        known.map(|class| class.1)
    }

    pub fn named(name: &str) -> Result<Self, String> {
        Self::find(name).ok_or_else(|| no_class(name))
    }

    /// Its place in [`CLASSES`].
    pub fn index(self) -> usize {
        CLASSES.iter().take_while(|class| class.1 != self).count()
    }

    pub fn name(self) -> &'static str {
        CLASSES[self.index()].0
    }
}

/// The refusal of a name that is no class.
pub fn no_class(name: &str) -> String {
    let names = CLASSES.map(|class| class.0).join(", ");
    match name {
        "" => format!("it has no class; give it one of {names}"),
        _ => format!("there is no class '{name}'; use one of {names}"),
    }
}

/// Tiled 1.9 wrote `class`; the versions before and after write `type`.
pub fn class_name(thing: &JsonValue) -> &str {
    ["class", "type"]
        .map(|key| text(&thing[key]))
        .into_iter()
        .find(|name| !name.is_empty())
        .unwrap_or("")
}
