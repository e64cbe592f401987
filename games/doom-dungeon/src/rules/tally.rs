//! What the challenges and the results need to remember. It shapes nothing, and is in no checksum.

use super::content::{RoomPhase, Weapon};
use super::damage::{Cause, DamageSource};
use super::events::Event;

#[derive(Clone, Default)]
pub struct Tally {
    pub last_cause: Option<Cause>,
    pub is_hurt_in_room: bool,
    /// An item or a weapon other than the sidearm has hit something in this room.
    pub has_used_more_than_sidearm: bool,
    pub has_bought: bool,
}

impl Tally {
    pub fn note(&mut self, event: &Event) {
        match *event {
            Event::Began(RoomPhase::Arriving) => {
                self.is_hurt_in_room = false;
                self.has_used_more_than_sidearm = false;
            }
            Event::Hurt { cause, .. } => {
                self.last_cause = Some(cause);
                self.is_hurt_in_room = true;
            }
            Event::Hit { source, .. } => {
                self.has_used_more_than_sidearm |= !matches!(
                    source,
                    DamageSource::Weapon(Weapon::SIDEARM) | DamageSource::DeathBlast
                );
            }
            Event::Bought(_) => self.has_bought = true,
            _ => {}
        }
    }
}
