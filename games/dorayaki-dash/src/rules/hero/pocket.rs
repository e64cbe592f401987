//! The pocket, which holds one gadget and stops its clock.

use super::gadgets::{Light, Pocketed};
use super::state::Hero;
use crate::rules::events::Event;
use crate::rules::specs::{Effect, Item};

/// The gadgets that have a clock, in the order in which the pocket takes them.
const TIMED: [Item; 3] = [Item::Copter, Item::BigLight, Item::SmallLight];

impl Hero {
    /// The gadget that a press of the pocket's button would put away, were the pocket empty.
    pub fn timed_gadget(&self) -> Option<Pocketed> {
        TIMED.into_iter().find_map(|item| self.gadget(item))
    }

    /// Takes out what the pocket holds, or else puts a gadget in. One that is in the way of what
    /// comes out goes in, so that nothing is lost.
    pub fn use_pocket(&mut self, events: &mut Vec<Event>) {
        let out = self.pocket.take();
        self.pocket = match out.map(|it| it.item.spec().effect) {
            None => self.timed_gadget(),
            Some(Effect::Flight) => self.gadget(Item::Copter),
            Some(_) => (self.gadget(Item::BigLight)).or(self.gadget(Item::SmallLight)),
        };
        if let Some(Pocketed { item, .. }) = self.pocket {
            self.set_gadget(item, 0);
            events.push(Event::Pocketed(item));
        }
        if let Some(Pocketed { item, ticks_left }) = out {
            self.set_gadget(item, ticks_left);
            events.push(Event::Unpocketed(item));
        }
    }

    fn gadget(&self, item: Item) -> Option<Pocketed> {
        let ticks_left = self.gadgets.ticks_left(item)?;
        Some(Pocketed { item, ticks_left })
    }

    fn set_gadget(&mut self, item: Item, ticks_left: u32) {
        if let Effect::Resize(size) = item.spec().effect {
            self.gadgets.light = (ticks_left > 0).then_some(Light { size, ticks_left });
        } else {
            self.gadgets.flight_ticks = ticks_left;
            self.fear.panic = None;
        }
    }
}
