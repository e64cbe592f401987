//! The hero: how he moves, what frightens him and what his gadgets do to him.

mod fear;
mod gadgets;
pub mod movement;
mod pocket;
mod riding;
mod state;

#[cfg(any(feature = "app", test))]
pub use fear::Face;
pub use gadgets::{Gadgets, Light, Pocketed};
pub use state::Hero;
