//! A room's floor plan, its colliders, and moving and path-finding among them.

mod body;
mod collider;
pub mod dimensions;
mod grid;
mod layout;
mod solids;

pub use body::Body;
pub use grid::FlowField;
pub use layout::Layout;
#[cfg(any(test, feature = "app"))]
pub use layout::Piece;
pub use solids::Terrain;
