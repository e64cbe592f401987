//! Items: which one a block drops, how it moves, and what it does.

pub mod cannon;
mod drops;
pub mod effects;
mod pickups;

pub use cannon::Wave;
pub use drops::DropTable;
pub use pickups::Pickups;
