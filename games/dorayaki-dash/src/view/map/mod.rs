//! What lies round Journey's levels: the map, a level's results and the ending.

mod awards;
mod ending;
mod figure;
mod path;
mod pictures;
mod progress;
mod screen;

pub use awards::{draw_goldens, draw_results};
pub use ending::Ending;
pub use progress::goldens_found;
pub use screen::{Map, draw_pause_row};
