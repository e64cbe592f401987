//! Every mesh, in tiles. Each stands on its origin or is centred there, and faces `+z`.

pub mod blocks;
pub mod goal;
pub mod ground;
pub mod hero;
pub mod items;
pub mod king;
pub mod kit;
pub mod mouse;
pub mod nature;
pub mod particles;
pub mod parts;
pub mod shapes;
