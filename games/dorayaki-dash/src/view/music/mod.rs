//! The songs, and the toy band that plays them.

mod clockwork;
mod day;
mod hurry;
mod instruments;
mod night;
mod toy_box;

pub use clockwork::CLOCKWORK;
pub use day::{DAWN, NOON, SUNSET};
pub use hurry::HURRY;
pub use night::NIGHT;
pub use toy_box::TOY_BOX;

pub static ALL: &[&shared::audio::Song] =
    &[&TOY_BOX, &NOON, &SUNSET, &NIGHT, &DAWN, &HURRY, &CLOCKWORK];
