//! The shapes of room.

use super::numbered::numbered_enum;

numbered_enum! {
    pub enum Plan {
        Square = 0,
    }
}

/// Those that a descent's fights draw from.
pub const DESCENT: &[Plan] = &[Plan::Square];

impl Plan {
    /// Of a descent's supply rooms.
    pub const SHOP: Self = Self::Square;
    /// Of a descent's bosses, by act.
    pub const ARENAS: [Self; 3] = [Self::Square; 3];

    /// Where along the far wall each exit is, from left to right.
    pub fn exits(self) -> &'static [f32] {
        &[0.0]
    }
}
