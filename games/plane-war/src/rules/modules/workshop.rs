//! Offers three modules, and waits for the player to take one.

use super::equipment::Equipment;
use crate::rules::player::Module;
use shared::sim::Random;

#[derive(Clone)]
pub struct Workshop {
    /// While there is one, the hero holds still and the stage waits.
    pub offer: Option<[Module; 3]>,
    /// Choices that are due after this one. Practice begins with those that it has skipped.
    pub owed: u32,
    /// Its own, so that a seed's offers do not depend on how its stages went.
    random: Random,
}

impl Workshop {
    pub fn new(seed: u64) -> Self {
        Self {
            offer: None,
            owed: 0,
            random: Random::new(!seed),
        }
    }

    /// Makes the next offer, if one is owed. Returns whether it did.
    pub fn open(&mut self, equipment: &Equipment) -> bool {
        if self.offer.is_some() || self.owed == 0 {
            return false;
        }
        self.owed -= 1;
        // A run has five choices, so five or more of the nine are always left.
        let mut left = Vec::from(Module::ALL);
        left.retain(|&module| !equipment.has(module));
        let draw = |_| left.remove(self.random.below(left.len() as u32) as usize);
        self.offer = Some(std::array::from_fn(draw));
        true
    }

    pub fn take(&mut self, index: usize) -> Option<Module> {
        let module = *self.offer?.get(index)?;
        self.offer = None;
        Some(module)
    }
}
