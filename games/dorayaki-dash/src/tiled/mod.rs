//! Reads a level from a Tiled map. `docs/dorayaki-maps.md` says how to make one.
//!
//! macroquad-tiled takes only the plainest JSON map, and hangs or panics on some others. So a map
//! is parsed (`document`), its layers are flattened (`layers`), and the result is written out as
//! the one form that the crate reads rightly (`plain`).

mod budget;
mod classes;
mod document;
mod layers;
mod payload;
mod plain;
#[cfg(test)]
mod tests;
mod tilesets;

use crate::level::{Level, Plan};
use budget::Budget;
use std::sync::{Arc, LazyLock};

/// Reads a file by its path from the map's folder.
type Beside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// Turns a `.tmj` or `.tmx` map into the content of a run, or says what is wrong and how to cure
/// it. `beside` reads an external tileset by its path from the map's folder.
pub fn read_map(file: &[u8], beside: Beside) -> Result<Vec<u8>, String> {
    import(file, beside).map(|plan| plan.encode())
}

fn import(file: &[u8], beside: Beside) -> Result<Plan, String> {
    let mut budget = Budget::default();
    let map = document::parse(file, &mut budget)?;
    let drawing = layers::flatten(&map, beside, &mut budget)?;
    let (plan, sources) = plain::load(&drawing)?;
    match Level::new(plan.clone()) {
        Ok(_) => Ok(plan),
        Err(flaw) => Err(match flaw.mark {
            Some(mark) => drawing.objects[sources[mark]].blame(flaw.message),
            None => flaw.message.into(),
        }),
    }
}

/// Stored replays play this file, so a changed level must be a new file and a new edition.
pub(crate) fn world_1_1() -> Arc<Level> {
    static LEVEL: LazyLock<Arc<Level>> = LazyLock::new(|| {
        let file = include_bytes!("../../../../assets/dorayaki-dash/world-1-1.tmj");
        let plan = import(file, &|_| Err(String::new())).expect("a test imports this map");
        Arc::new(Level::new(plan).expect("the import has checked it"))
    });
    LEVEL.clone()
}
