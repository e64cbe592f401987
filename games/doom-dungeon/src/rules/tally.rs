//! What the challenges, the results and the statistics need to remember. It shapes nothing, and is in no checksum.

use super::content::{Numbered, RoomPhase, Weapon};
use super::damage::{Cause, DamageSource};
use super::events::Event;

#[derive(Clone, Default)]
pub struct Tally {
    pub last_cause: Option<Cause>,
    pub is_hurt_in_room: bool,
    /// An item or a weapon other than the sidearm has hit something in this room.
    pub has_used_more_than_sidearm: bool,
    pub has_bought: bool,
    /// Cards taken and doors gone through.
    pub choices: u32,
    /// A bit for each plan that a room has had.
    pub plans: u32,
    /// With no enemy in the room, no cards on offer and no shop's pad underfoot.
    pub idle_ticks: u32,
    /// The health that each weapon's bullets have taken.
    pub damage: [f32; Weapon::COUNT],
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
            Event::Chose(_) | Event::Crossed => self.choices += 1,
            Event::Hit {
                source,
                damage,
                enemy,
                ..
            } => {
                if let DamageSource::Weapon(weapon) = source {
                    self.damage[weapon as usize] += damage + enemy.health.min(0.0);
                }
                self.has_used_more_than_sidearm |= match source {
                    DamageSource::Weapon(weapon) => weapon != Weapon::SIDEARM,
                    _ => matches!(source, DamageSource::Item | DamageSource::Missile),
                };
            }
            Event::Bought(_) => self.has_bought = true,
            _ => {}
        }
    }
}
