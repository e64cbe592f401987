//! The gadgets that the hero has, and their timers. Losing a life takes them all.

use crate::rules::specs::{Effect, Item, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gadgets {
    pub light: Option<Light>,
    /// What is left of the copter's flight.
    pub flight_ticks: u32,
    pub has_cannon: bool,
    /// Until the cannon can fire again.
    pub reload_ticks: u32,
}

/// The effect of a big or a small light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub size: Size,
    pub ticks_left: u32,
}

/// A gadget whose clock has been stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pocketed {
    pub item: Item,
    pub ticks_left: u32,
}

impl Gadgets {
    pub fn tick(&mut self) {
        self.reload_ticks = self.reload_ticks.saturating_sub(1);
        self.flight_ticks = self.flight_ticks.saturating_sub(1);
        if let Some(light) = &mut self.light {
            light.ticks_left -= 1;
        }
        self.light.take_if(|light| light.ticks_left == 0);
    }

    /// What is left of this item's effect, if it is on him now and has a timer.
    pub fn ticks_left(&self, item: Item) -> Option<u32> {
        match item.spec().effect {
            Effect::Resize(size) => self
                .light
                .filter(|light| light.size == size)
                .map(|light| light.ticks_left),
            Effect::Flight => Some(self.flight_ticks).filter(|&ticks| ticks > 0),
            Effect::Cannon | Effect::ExtraLife => None,
        }
    }

    /// Whether this item's effect is on him now.
    pub fn has(&self, item: Item) -> bool {
        match item.spec().effect {
            Effect::Resize(_) | Effect::Flight => self.ticks_left(item).is_some(),
            Effect::Cannon => self.has_cannon,
            Effect::ExtraLife => false,
        }
    }
}
