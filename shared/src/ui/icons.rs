//! A few of the menus' icons, for a game with no art of its own. Each is white.

pub use crate::art::{BACK as LEFT, CHECK, CLOSE, FORWARD as RIGHT, LOCK, PLAY, STAR, WATCH};
