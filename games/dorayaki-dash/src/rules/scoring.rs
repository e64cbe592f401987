//! Every award passes here, to be multiplied and shown.

use super::{DorayakiDash, Event};
use shared::sim::math::Vec2;

impl DorayakiDash {
    pub(super) fn award(&mut self, base: u32, at: Vec2, events: &mut Vec<Event>) {
        let points = self.score.award(base, self.multiplier());
        events.push(Event::Scored { points, at });
    }

    /// The points for a chain's link, counted from 0, or a life once they have run out.
    pub(super) fn award_link(
        &mut self,
        chain: &[u32],
        link: u32,
        at: Vec2,
        events: &mut Vec<Event>,
    ) {
        match chain.get(link as usize) {
            Some(&base) => self.award(base, at, events),
            None => self.gain_life(at, events),
        }
    }

    pub(super) fn gain_life(&mut self, at: Vec2, events: &mut Vec<Event>) {
        self.lives = self.lives.saturating_add(1);
        events.push(Event::GainedLife { at });
    }
}
