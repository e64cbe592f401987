//! Board and position files. `docs/formats.md` describes them.
//!
//! An error is in the player's language, and follows a file's name or a toast's first words.

mod board;
mod foreign;
mod lines;
mod mbf;
mod position;
mod rawvf;
mod size;

pub use board::{board_text, read_board};
pub use position::{Position, read_position};

#[cfg(test)]
mod tests;
