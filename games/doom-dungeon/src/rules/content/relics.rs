//! The relics, their families, and the set that a run has gathered. What each does is in
//! `rules/relics/`.

#[cfg(any(test, feature = "app"))]
use super::numbered::Numbered;
use super::numbered::numbered_enum;

numbered_enum! {
    pub enum Relic {
        ShortFuse = 0,
        BlastRider = 1,
        Tinder = 2,
        HotMagazine = 3,
        PowderKeg = 4,
        Minelayer = 5,

        Fork = 6,
        Thunderclap = 7,
        ClosedCircuit = 8,
        Capacitor = 9,
        LightningRod = 10,
        LiveWire = 11,

        Thirst = 12,
        LastStand = 13,
        Spite = 14,
        Payback = 15,
        BloodPrice = 16,
        Cleaver = 17,

        Slide = 18,
        Skyshot = 19,
        Updraft = 20,
        Meteor = 21,
        Tailwind = 22,
        Ram = 23,
    }
}

impl Relic {
    pub const fn family(self) -> Family {
        use Relic::*;
        match self {
            ShortFuse | BlastRider | Tinder | HotMagazine | PowderKeg | Minelayer => Family::Blast,
            Fork | Thunderclap | ClosedCircuit | Capacitor | LightningRod | LiveWire => {
                Family::Storm
            }
            Thirst | LastStand | Spite | Payback | BloodPrice | Cleaver => Family::Blood,
            Slide | Skyshot | Updraft | Meteor | Tailwind | Ram => Family::Motion,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Blast = 0,
    Storm = 1,
    Blood = 2,
    Motion = 3,
}

impl Family {
    pub const ALL: [Self; 4] = [Self::Blast, Self::Storm, Self::Blood, Self::Motion];
    /// This many relics of a family grant its capstone.
    pub const CAPSTONE_AT: u32 = 3;
}

/// Something in a build that has an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Perk {
    Relic(Relic),
    Capstone(Family),
}

/// The relics that the player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Build {
    /// A bit for each relic, by its number.
    bits: u32,
    /// By family. Every hit of a chain asks for a capstone, so they are not counted each time.
    counts: [u8; Family::ALL.len()],
}

impl Build {
    pub fn bits(self) -> u32 {
        self.bits
    }

    pub fn has(self, relic: Relic) -> bool {
        self.bits >> relic as u32 & 1 == 1
    }

    pub fn add(&mut self, relic: Relic) {
        self.counts[relic.family() as usize] += u8::from(!self.has(relic));
        self.bits |= 1 << relic as u32;
    }

    #[cfg(any(test, feature = "app"))]
    pub fn relics(self) -> impl Iterator<Item = Relic> {
        (0..Relic::COUNT as u32)
            .filter_map(Relic::from_number)
            .filter(move |&relic| self.has(relic))
    }

    pub fn count(self, family: Family) -> u32 {
        self.counts[family as usize].into()
    }

    pub fn has_capstone(self, family: Family) -> bool {
        self.count(family) >= Family::CAPSTONE_AT
    }
}
