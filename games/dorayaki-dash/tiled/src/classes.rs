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
    /// Only a picture, which is left out.
    Scenery,
}

impl Class {
    pub const GROUND: Self = Self::new("ground", ClassKind::Tile(Tile::Ground));
    pub const EXIT: Self = Self::new("exit", ClassKind::Exit);
    pub const SCENERY: Self = Self::new("scenery", ClassKind::Scenery);

    const fn new(name: &'static str, kind: ClassKind) -> Self {
        Self { name, kind }
    }

    fn all() -> impl Iterator<Item = Self> {
        let class = Self::new;
        let tiles = Tile::ALL
            .into_iter()
            .filter_map(move |tile| Some(class(tile.class_name()?, ClassKind::Tile(tile))));
        let markers =
            MarkerKind::all().map(move |kind| class(kind.class_name(), ClassKind::Marker(kind)));
        tiles.chain(markers).chain([
            Self::EXIT,
            class("route", ClassKind::Route),
            class("golden-route", ClassKind::GoldenRoute),
            Self::SCENERY,
        ])
    }

    /// Takes any letter case, and a space or an underscore for a hyphen.
    pub fn find(name: &str) -> Option<Self> {
        let name = name.trim().replace(['_', ' '], "-");
        Self::all().find(|class| class.name.eq_ignore_ascii_case(&name))
    }

    /// The same for a layer, which may be named in the plural: `Shell Mice`, `Switches`.
    fn find_for_layer(name: &str) -> Option<Self> {
        const ENDINGS: [(&str, &str); 5] = [
            ("", ""),
            ("s", ""),
            ("es", ""),
            ("ies", "y"),
            ("mice", "mouse"),
        ];
        let name = squeeze(name);
        ENDINGS.into_iter().find_map(|(plural, singular)| {
            let stem = name.strip_suffix(plural)?;
            Self::all().find(|class| squeeze(class.name).strip_prefix(stem) == Some(singular))
        })
    }
}

/// What a layer gives to those of its tiles and objects that have no class.
#[derive(Clone, Copy)]
pub enum LayerClass<'a> {
    Known(Class),
    /// It is refused only once something would take it.
    Misspelt(&'a str),
}

impl<'a> LayerClass<'a> {
    /// The layer's class, or else its name, or else its group's.
    pub fn of(layer: &'a JsonValue, group: Self) -> Self {
        match text(&layer["class"]).trim() {
            "" => Class::find_for_layer(text(&layer["name"])).map_or(group, Self::Known),
            name => Class::find_for_layer(name).map_or(Self::Misspelt(name), Self::Known),
        }
    }

    pub fn get(self) -> Result<Class, String> {
        match self {
            Self::Known(class) => Ok(class),
            Self::Misspelt(name) => Err(format!("its layer's class: {}", unknown_class(name))),
        }
    }
}

/// In lower case, and with nothing between its words.
pub fn squeeze(name: &str) -> String {
    let mut squeezed = String::new();
    for letter in name.trim().chars().filter(|it| !"_ -".contains(*it)) {
        squeezed.push(letter.to_ascii_lowercase());
    }
    squeezed
}

/// The error for a name that is no class. All of them would not fit a toast, so it offers the one
/// whose letters are most alike.
pub fn unknown_class(name: &str) -> String {
    let letters = |name: &str| (squeeze(name).bytes()).fold(0_u32, |set, it| set | 1 << (it % 32));
    let own = letters(name);
    let nearest = Class::all().min_by_key(|class| (letters(class.name) ^ own).count_ones());
    format!(
        "there is no class '{name}'; use one of the game's, such as {}, or scenery to leave it out",
        nearest.unwrap_or(Class::GROUND).name
    )
}

/// Tiled 1.9 wrote `class`; the versions before and after write `type`.
pub fn class_name(element: &JsonValue) -> &str {
    ["class", "type"]
        .map(|key| text(&element[key]).trim())
        .into_iter()
        .find(|name| !name.is_empty())
        .unwrap_or("")
}
