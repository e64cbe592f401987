//! The songs, and the toy band that plays them.

mod attic;
mod clockwork;
mod day;
mod hurry;
mod instruments;
mod journey;
mod king;
mod night;
mod rooftops;
mod time_tunnel;
mod toy_box;

pub use clockwork::CLOCKWORK;
pub use day::{DAWN, NOON, SUNSET};
pub use hurry::HURRY;
pub use journey::journey_song;
pub use night::NIGHT;
pub use toy_box::TOY_BOX;

pub static ALL: &[&shared::audio::Song] = &[
    &TOY_BOX,
    &NOON,
    &SUNSET,
    &NIGHT,
    &DAWN,
    &HURRY,
    &CLOCKWORK,
    &rooftops::ROOFTOPS,
    &attic::ATTIC,
    &time_tunnel::TIME_TUNNEL,
    &king::KING,
];
