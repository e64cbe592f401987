//! The kinds of module. `view/modules.rs` has their names and pictures.

/// The numbers are the bits of the stat `module_set`, so they never change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Module {
    /// A small plane that flies the hero's mirror image, and fires.
    Wingman = 0,
    /// Fires behind and to the sides.
    RearGun = 1,
    /// Takes one hit, and grazing renews it.
    Shield = 2,
    /// Circles the hero, stops bullets and cuts enemies.
    Orbiter = 3,
    /// Each graze launches a drone.
    Riposte = 4,
    /// Each kill bursts, and hurts its neighbours.
    Flak = 5,
    /// Fires while the hero flies slowly.
    Rockets = 6,
    /// Draws medals from twice as far.
    Magnet = 7,
    /// A bomb turns the bullets into medals.
    Midas = 8,
}

impl Module {
    pub const ALL: [Self; 9] = [
        Self::Wingman,
        Self::RearGun,
        Self::Shield,
        Self::Orbiter,
        Self::Riposte,
        Self::Flak,
        Self::Rockets,
        Self::Magnet,
        Self::Midas,
    ];

    pub fn bit(self) -> u32 {
        1 << self as u32
    }
}
