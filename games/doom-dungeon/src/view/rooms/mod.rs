//! The rooms. Each act has a style, and each room of it its own walls, floor and light.

mod acts;
mod alleys;
mod blueprint;
mod doors;
mod fissures;
mod fixtures;
mod floor;
mod incinerator;
mod lighting;
mod nest;
mod pieces;
mod plan;
mod props;
mod scenery;
mod sky;
mod style;
mod terraces;

pub use acts::act_style;
pub use lighting::RoomLighting;
pub use scenery::Scenery;
