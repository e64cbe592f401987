//! The hero: how he moves, what frightens him and what his gadgets do to him.

mod fear;
mod gadgets;
pub mod movement;
mod state;

#[cfg(any(feature = "app", test))]
pub use fear::Face;
pub use gadgets::{Gadgets, Light};
pub use state::Hero;
