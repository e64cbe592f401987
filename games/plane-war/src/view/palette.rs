//! The colours of the player's side. None is near the bullets' pink and violet.

use shared::draw::Color;

/// Overdrive and medals.
pub const GOLD: Color = Color::from_hex(0xffd040);
pub const AMBER: Color = Color::from_hex(0xff9a24);
/// What charges the gauge.
pub const ICE: Color = Color::from_hex(0xb8f6ff);
/// The beam and the shield.
pub const CYAN: Color = Color::from_hex(0x5fe0ff);
/// Drones.
pub const LIME: Color = Color::from_hex(0xc8f860);
pub const STEEL: Color = Color::from_hex(0x8a96b4);
