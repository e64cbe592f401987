//! A room's floor plan, its colliders, and moving and path-finding among them.

mod body;
mod collider;
pub mod dimensions;
mod fixtures;
mod floor_plan;
mod grid;
mod layout;
mod shell;
mod solids;

pub use body::Body;
pub use collider::{Collider, ColliderKind};
pub use fixtures::{Trap, TrapState};
pub use grid::FlowField;
pub use layout::Layout;
#[cfg(any(test, feature = "app"))]
pub use layout::Piece;
pub use solids::Terrain;
#[cfg(feature = "app")]
pub use {
    fixtures::JumpPad,
    floor_plan::{Feature, FloorPlan, Ground},
    grid::DIRECTIONS,
};
