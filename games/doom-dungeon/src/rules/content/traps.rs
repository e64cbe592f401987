//! Each act's trap, which hurts whoever is near.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrapKind {
    Barrel = 0,
    Vent = 1,
    Sac = 2,
}
