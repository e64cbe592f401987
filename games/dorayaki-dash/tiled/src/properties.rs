//! Reads the map's own properties.

use crate::classes::squeeze;
use crate::document::{number, property, text};
use dorayaki_level::{Biome, Course};
use jzon::JsonValue;

const DEFAULT_CLOCK: u16 = 400;
const MEDALS: [&str; 3] = ["gold", "silver", "bronze"];

pub fn clock(map: &JsonValue) -> Result<u16, &'static str> {
    match property(map, "clock") {
        JsonValue::Null => Ok(DEFAULT_CLOCK),
        value => number(value)
            .map(|clock| clock as u16)
            .ok_or("the map's clock is not a number; make it an int property"),
    }
}

/// Sets the world, the scroll and the medals. One that cannot be used is left as it is, and the
/// first such is the error.
pub fn read_course(map: &JsonValue, course: &mut Course) -> Result<(), String> {
    let world = world(map).map(|biome| course.biome = biome);
    let scroll = amount(map, "scroll", 10.0, 20.0, "tiles a second").map(|it| course.scroll = it);
    let mut result = world.and(scroll);
    for (name, medal) in MEDALS.into_iter().zip(&mut course.medals) {
        result = result.and(amount(map, name, 1.0, 9999.0, "seconds").map(|it| *medal = it));
    }
    if !course.medals.iter().filter(|&&it| it != 0).is_sorted() {
        course.medals = [0; 3];
        let cause =
            "the map's medals are out of order; give gold the fewest seconds, and bronze the most";
        result = result.and(Err(cause.into()));
    }
    result
}

fn world(map: &JsonValue) -> Result<Biome, String> {
    let value = property(map, "world");
    if is_unset(value) {
        return Ok(Biome::default());
    }
    let name = squeeze(text(value));
    let found = Biome::ALL.into_iter().find(|it| squeeze(it.name()) == name);
    found.ok_or_else(|| {
        let names = Biome::ALL.map(Biome::name).join(", ");
        format!("the map's world is not the game's; set it to one of {names}")
    })
}

/// In steps, of which there are so many to the unit. With none it is 0.
fn amount(map: &JsonValue, name: &str, steps: f64, most: f64, unit: &str) -> Result<u16, String> {
    match property(map, name) {
        value if is_unset(value) => Ok(0),
        value => number(value)
            .filter(|amount| (0.0..=most).contains(amount))
            .map(|amount| (amount * steps).round().max(f64::from(amount > 0.0)) as u16)
            .ok_or_else(|| {
                let most = most as u16;
                format!("the map's {name} is out of range; set it from 0 to {most} {unit}")
            }),
    }
}

fn is_unset(value: &JsonValue) -> bool {
    value.is_null() || value.as_str().is_some_and(|it| it.trim().is_empty())
}
