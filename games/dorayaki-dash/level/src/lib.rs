//! A Dorayaki Dash level: its tiles, its checks and its stored form.
//!
//! The rules, the Tiled importer and the game's build script all use it, so it is a crate of its
//! own. Lengths are in pixels, and `y` points up.

mod course;
mod data;
mod grid;
mod level;
mod marker;
mod parts;
mod tile;
mod validation;

pub use course::{Biome, Course};
pub use data::{LevelData, MAX_SIZE};
pub use grid::{Bounds, Grid, Hit, TILE, cell_at, cell_bottom, cell_center, cells, columns, sweep};
pub use level::{EnemySpawn, Level, Tunnel};
pub use marker::{Direction, EnemyKind, KingKind, Marker, MarkerKind};
pub use parts::{Arena, Fan, Parts, Track};
pub use tile::Tile;
pub use validation::LevelError;
