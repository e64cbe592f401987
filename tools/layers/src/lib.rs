//! Reads which files of a crate import which, and finds the circles among them.
//!
//! An import is followed through re-exports to the file that defines the item. Test code is left
//! out. A module that is declared once for each platform is read for all of them.

mod circles;
mod imports;
mod modules;

pub use circles::circles;
pub use imports::{Import, imports};
