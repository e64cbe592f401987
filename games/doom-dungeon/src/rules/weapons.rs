//! The guns, their ammunition and their upgrades.

use super::bullets::Bullet;
use super::tuning::GunSpec;
use super::{DT, DoomDungeon, Event, Events, Input, Tuning, count_down, direction};
use shared::sim::math::{Vec2, cos, sin, vec2};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weapon {
    Pistol,
    Rifle,
    Shotgun,
    Sniper,
}

impl Weapon {
    pub const ALL: [Self; 4] = [Self::Pistol, Self::Rifle, Self::Shotgun, Self::Sniper];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Upgrade {
    Damage,
    Rate,
    Magazine,
    Spread,
}

impl Upgrade {
    pub const ALL: [Self; 4] = [Self::Damage, Self::Rate, Self::Magazine, Self::Spread];
}

#[derive(Clone, Copy, Default)]
pub struct Gun {
    pub is_owned: bool,
    pub loaded: u32,
    pub reserve: u32,
}

#[derive(Clone)]
pub struct Arsenal {
    tuning: &'static Tuning,
    pub guns: [Gun; 4],
    pub in_hand: Weapon,
    /// Of each upgrade.
    pub levels: [u32; 4],
    /// Seconds until the next shot. It keeps its fraction of a tick, so that any rate is exact.
    pub cooling: f32,
    pub reloading: u32,
    pub swapping: u32,
}

impl Arsenal {
    pub fn new(tuning: &'static Tuning) -> Self {
        let mut arsenal = Self {
            tuning,
            guns: Default::default(),
            in_hand: Weapon::Pistol,
            levels: [0; 4],
            cooling: 0.0,
            reloading: 0,
            swapping: 0,
        };
        arsenal.refill(Weapon::Pistol);
        arsenal
    }

    pub fn gun(&self) -> Gun {
        self.guns[self.in_hand as usize]
    }

    pub fn spec(&self, weapon: Weapon) -> &'static GunSpec {
        &self.tuning.guns[weapon as usize]
    }

    pub fn owned(&self) -> impl Iterator<Item = Weapon> + use<> {
        let guns = self.guns;
        Weapon::ALL
            .into_iter()
            .filter(move |&weapon| guns[weapon as usize].is_owned)
    }

    pub fn has_ammunition(&self, weapon: Weapon) -> bool {
        let gun = self.guns[weapon as usize];
        gun.loaded + gun.reserve > 0 || self.spec(weapon).reserve.is_none()
    }

    fn factor(&self, upgrade: Upgrade, step: f32) -> f32 {
        1.0 + step * self.levels[upgrade as usize] as f32
    }

    pub fn magazine(&self, weapon: Weapon) -> u32 {
        (self.spec(weapon).magazine as f32
            * self.factor(Upgrade::Magazine, self.tuning.handling.magazine_step))
        .round() as u32
    }

    pub fn spread(&self, is_aiming: bool) -> f32 {
        let (from_hip, aimed) = self.spec(self.in_hand).spread;
        (0..self.levels[Upgrade::Spread as usize])
            .fold(if is_aiming { aimed } else { from_hip }, |spread, _| {
                spread * self.tuning.handling.spread_step
            })
    }

    /// Gives the weapon too, if it was not owned.
    pub fn refill(&mut self, weapon: Weapon) {
        let reserve = self
            .spec(weapon)
            .reserve
            .unwrap_or(0)
            .max(self.guns[weapon as usize].reserve);
        self.guns[weapon as usize] = Gun {
            is_owned: true,
            loaded: self.magazine(weapon),
            reserve,
        };
        if weapon == self.in_hand {
            self.reloading = 0;
        }
    }

    pub fn top_up(&mut self) {
        for weapon in self.owned() {
            let (full, gun) = (
                self.spec(weapon).reserve.unwrap_or(0),
                &mut self.guns[weapon as usize],
            );
            let gain = (full as f32 * self.tuning.handling.top_up).round() as u32;
            gun.reserve = (gun.reserve + gain).min(full).max(gun.reserve);
        }
        self.refill(self.in_hand);
    }

    pub fn can_take(&self, upgrade: Upgrade) -> bool {
        self.levels[upgrade as usize] < self.tuning.handling.top_level
    }

    pub fn upgrade(&mut self, upgrade: Upgrade) {
        let before = Weapon::ALL.map(|weapon| self.magazine(weapon));
        self.levels[upgrade as usize] += u32::from(self.can_take(upgrade));
        for weapon in self.owned() {
            self.guns[weapon as usize].loaded += self.magazine(weapon) - before[weapon as usize];
        }
    }

    pub fn draw(&mut self, weapon: Weapon, events: &mut Events) {
        if weapon != self.in_hand && self.guns[weapon as usize].is_owned {
            (self.in_hand, self.reloading, self.swapping) = (weapon, 0, self.tuning.handling.swap);
            self.cooling = 0.0;
            events.push(Event::Drew(weapon));
        }
    }

    fn reload(&mut self, is_asked: bool, events: &mut Events) {
        let (gun, spec) = (self.gun(), self.spec(self.in_hand));
        let rounds = (self.magazine(self.in_hand) - gun.loaded)
            .min(spec.reserve.map_or(u32::MAX, |_| gun.reserve));
        if count_down(&mut self.reloading) {
            self.guns[self.in_hand as usize] = Gun {
                loaded: gun.loaded + rounds,
                reserve: gun.reserve.saturating_sub(rounds),
                ..gun
            };
            events.push(Event::Reloaded);
        } else if self.reloading == 0
            && rounds > 0
            && (is_asked || (gun.loaded == 0 && self.cooling <= 0.0))
        {
            self.reloading = spec.reload;
            events.push(Event::BeganReload(self.in_hand));
        }
    }
}

impl DoomDungeon {
    pub(super) fn handle_weapon(&mut self, input: Input, events: &mut Events) {
        let arsenal = &mut self.arsenal;
        count_down(&mut arsenal.swapping);
        arsenal.cooling = if arsenal.cooling > 0.0 {
            arsenal.cooling - DT
        } else {
            0.0
        };
        input
            .draw
            .into_iter()
            .for_each(|weapon| arsenal.draw(weapon, events));
        arsenal.reload(input.reload, events);
        if !input.fire || arsenal.cooling > 0.0 || arsenal.reloading + arsenal.swapping > 0 {
            return;
        }
        if arsenal.gun().loaded > 0 {
            return self.fire(events);
        }
        events.push(Event::RanDry);
        let spare = arsenal
            .owned()
            .filter(|&weapon| weapon != Weapon::Pistol)
            .find(|&weapon| arsenal.has_ammunition(weapon));
        arsenal.draw(spare.unwrap_or(Weapon::Pistol), events);
    }

    fn fire(&mut self, events: &mut Events) {
        let (eye, arsenal, handling) = (self.eye(), &mut self.arsenal, &self.tuning.handling);
        let (weapon, spec) = (arsenal.in_hand, arsenal.spec(arsenal.in_hand));
        arsenal.guns[weapon as usize].loaded -= 1;
        arsenal.cooling +=
            1.0 / (spec.shots_a_second * arsenal.factor(Upgrade::Rate, handling.rate_step));
        events.push(Event::Fired(weapon));
        for _ in 0..spec.pellets {
            let (turn, out) = (
                self.random.between(0.0, TAU),
                self.random.between(0.0, 1.0).sqrt(),
            );
            let stray: Vec2 =
                vec2(cos(turn), sin(turn)) * out * arsenal.spread(self.player.is_aiming);
            let damage = spec.damage * arsenal.factor(Upgrade::Damage, handling.damage_step);
            let bullet = Bullet {
                weapon,
                at: eye,
                way: direction(self.player.aim + stray),
                damage,
                flown: 0.0,
            };
            self.tally.bullets += u32::from(self.bullets.try_push(bullet).is_ok());
        }
    }
}
