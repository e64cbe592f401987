//! Plane War, a vertical shooter.

mod pilot;
mod rules;
#[cfg(feature = "app")]
mod view;

pub use pilot::Ace;
pub use rules::PlaneWar;
#[cfg(feature = "app")]
pub use view::View;

#[cfg(feature = "app")]
shared::launch!(View);
