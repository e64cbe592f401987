//! SQLite or PostgreSQL, behind the same SQL. `server/migrations` describes the tables.

pub mod bests;
pub mod copy;
mod location;
mod migrations;
mod pool;
pub mod runs;
pub mod space;
mod totals;
mod transaction;
pub mod visitors;

pub use location::Location;
pub use pool::Database;
pub use totals::Totals;
