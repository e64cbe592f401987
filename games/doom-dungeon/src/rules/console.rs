//! What the debug console can do. Each is an input, so a replay keeps it.

use super::rooms::{LAST_WAVE, ROOMS_IN_ACT, Room};
use super::{Body, DT, DoomDungeon, Events, Kind, Player, Stage, Weapon, direction};
use shared::sim::math::Vec3Swizzles;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cheat {
    God,
    NewMap,
    Wave(u32),
    /// The supply room of this act, from 0.
    Shop(u32),
    /// The boss room of this act.
    Lair(u32),
    /// The nearest of that kind, or else a new one. A boss is the special enemy.
    Bring(Kind),
}

impl Cheat {
    /// A replay stores a cheat as its place in this list, so new ones go at the end.
    fn all() -> impl Iterator<Item = Self> {
        let kinds = Kind::COMMON
            .into_iter()
            .chain(Kind::BOSSES)
            .map(Self::Bring);
        let rooms = (0..3).flat_map(|act| [Self::Shop(act), Self::Lair(act)]);
        [Self::God, Self::NewMap]
            .into_iter()
            .chain((1..=LAST_WAVE).map(Self::Wave))
            .chain(rooms)
            .chain(kinds)
    }

    pub(super) fn pack(self) -> i16 {
        Self::all()
            .position(|cheat| cheat == self)
            .map_or(0, |place| place as i16 + 1)
    }

    pub(super) fn unpack(number: i16) -> Option<Self> {
        Self::all().nth(usize::try_from(number).ok()?.checked_sub(1)?)
    }
}

impl DoomDungeon {
    pub(super) fn cheat(&mut self, cheat: Cheat, events: &mut Events) {
        self.has_cheated = true;
        match cheat {
            Cheat::God => self.player.is_god ^= true,
            Cheat::NewMap => {
                self.terrain_seed = self.random.seed();
                if matches!(self.stage, Stage::Building | Stage::Fighting) {
                    self.rebuild();
                }
            }
            Cheat::Wave(wave) => {
                self.jump_to(Room::of_wave(wave), wave, events);
                self.prepare_wave(wave, events);
            }
            Cheat::Shop(act) | Cheat::Lair(act) => {
                let room =
                    Room((act + 1) * ROOMS_IN_ACT - 1 - u32::from(cheat == Cheat::Shop(act)));
                self.jump_to(room, (act + 1) * 8, events);
                self.begin(Stage::Arriving, events);
            }
            Cheat::Bring(kind) => self.bring(kind, events),
        }
    }

    fn jump_to(&mut self, room: Room, wave: u32, events: &mut Events) {
        (self.wave, self.player.body) = (wave, Player::new(self.tuning).body);
        self.move_to(room, events);
        for weapon in Weapon::ALL {
            if self.arsenal.spec(weapon).crate_wave < wave {
                self.arsenal.refill(weapon);
            }
        }
    }

    fn bring(&mut self, kind: Kind, events: &mut Events) {
        // It is walked there, so that it stops at any wall on the way.
        let (mut body, radius) = (
            Body::new(self.player.body.at),
            self.tuning.breeds[kind as usize].radius,
        );
        body.walk(
            &self.terrain,
            direction(self.player.aim.with_y(0.0)).xz() * (2.0 + 4.0 * radius) / DT,
            0.5,
        );
        match self
            .enemies
            .iter_mut()
            .find(|enemy| enemy.kind == kind && enemy.is_alive())
        {
            Some(enemy) => enemy.body = Body::new(body.at),
            None => _ = self.spawn(kind, body.at.xz(), events),
        }
    }
}
