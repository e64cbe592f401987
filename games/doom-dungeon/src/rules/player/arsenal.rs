//! The weapons that the player owns, their ammunition and their upgrades.

use crate::rules::content::{Job, Numbered, Upgrade, Weapon, WeaponSpec};
use crate::rules::events::{Event, Events};
use crate::rules::input::Input;
use crate::rules::ruleset::Ruleset;
use crate::rules::time::{DT, count_down};

#[derive(Clone, Copy, Default)]
pub struct Ammo {
    pub loaded: u32,
    pub reserve: u32,
}

#[derive(Clone)]
pub struct Arsenal {
    ruleset: &'static Ruleset,
    /// `None` for a weapon that is not owned.
    ammo: [Option<Ammo>; Weapon::COUNT],
    levels: [u32; Upgrade::COUNT],
    pub equipped: Weapon,
    /// Until each one's next shot. It keeps its fraction of a tick, so that any rate is exact.
    cooldowns: [f32; Weapon::COUNT],
    pub reload_ticks: u32,
    pub swap_ticks: u32,
    /// Since the last swap.
    pub held_ticks: u32,
}

impl Arsenal {
    pub fn new(ruleset: &'static Ruleset) -> Self {
        let mut arsenal = Self {
            ruleset,
            ammo: [None; Weapon::COUNT],
            levels: [0; Upgrade::COUNT],
            equipped: Weapon::SIDEARM,
            cooldowns: [0.0; Weapon::COUNT],
            reload_ticks: 0,
            swap_ticks: 0,
            held_ticks: 0,
        };
        arsenal.refill(Weapon::SIDEARM);
        arsenal
    }

    /// Of the equipped weapon.
    pub fn spec(&self) -> &'static WeaponSpec {
        self.ruleset.weapon(self.equipped)
    }

    /// Of the equipped weapon, in a descent.
    pub fn job(&self) -> Option<Job> {
        self.ruleset.descent.as_ref().map(|_| self.spec().job)
    }

    pub fn owns(&self, weapon: Weapon) -> bool {
        self.ammo[weapon as usize].is_some()
    }

    pub fn owned(&self) -> impl Iterator<Item = Weapon> + use<> {
        let is_owned = self.ammo.map(|ammo| ammo.is_some());
        let weapons = self.ruleset.rosters.weapons.iter().copied();
        weapons.filter(move |&weapon| is_owned[weapon as usize])
    }

    pub fn cooldown_seconds(&self, weapon: Weapon) -> f32 {
        self.cooldowns[weapon as usize]
    }

    /// Whether the equipped weapon has yet to recover from its last shot.
    pub fn is_cooling(&self) -> bool {
        self.cooldown_seconds(self.equipped) > 0.0
    }

    pub fn ammo(&self, weapon: Weapon) -> Ammo {
        self.ammo[weapon as usize].unwrap_or_default()
    }

    /// Gives the weapon too, if it was not owned.
    pub fn ammo_mut(&mut self, weapon: Weapon) -> &mut Ammo {
        self.ammo[weapon as usize].get_or_insert_default()
    }

    /// The rounds in the equipped weapon.
    pub fn loaded(&self) -> u32 {
        self.ammo(self.equipped).loaded
    }

    pub fn has_ammo(&self, weapon: Weapon) -> bool {
        let ammo = self.ammo(weapon);
        ammo.loaded + ammo.reserve > 0 || self.ruleset.weapon(weapon).reserve.is_none()
    }

    pub fn is_busy(&self) -> bool {
        self.reload_ticks + self.swap_ticks > 0
    }

    pub fn level(&self, upgrade: Upgrade) -> u32 {
        self.levels[upgrade as usize]
    }

    fn upgraded(&self, upgrade: Upgrade, base: f32) -> f32 {
        self.ruleset
            .upgrade(upgrade)
            .apply(base, self.level(upgrade))
    }

    pub fn magazine_size(&self, weapon: Weapon) -> u32 {
        let base = self.ruleset.weapon(weapon).magazine as f32;
        self.upgraded(Upgrade::Magazine, base).round() as u32
    }

    pub fn damage(&self) -> f32 {
        self.upgraded(Upgrade::Damage, self.spec().damage)
    }

    pub fn spread(&self, is_aiming: bool) -> f32 {
        let spec = self.spec();
        let base = if is_aiming {
            spec.aimed_spread
        } else {
            spec.hip_spread
        };
        self.upgraded(Upgrade::Spread, base)
    }

    /// Gives the weapon too, if it was not owned.
    pub fn refill(&mut self, weapon: Weapon) {
        let full_reserve = self.ruleset.weapon(weapon).reserve.unwrap_or(0);
        let ammo = self.ammo_mut(weapon);
        ammo.reserve = ammo.reserve.max(full_reserve);
        self.fill_magazine(weapon);
    }

    /// It takes nothing from the reserve.
    pub fn fill_magazine(&mut self, weapon: Weapon) {
        self.ammo_mut(weapon).loaded = self.magazine_size(weapon);
        if weapon == self.equipped {
            self.reload_ticks = 0;
        }
    }

    pub fn return_round(&mut self, weapon: Weapon) {
        let loaded = (self.ammo(weapon).loaded + 1).min(self.magazine_size(weapon));
        self.ammo_mut(weapon).loaded = loaded;
    }

    /// Takes this many seconds more off the equipped weapon's cooldown.
    pub fn hurry(&mut self, seconds: f32) {
        if self.is_cooling() {
            self.cooldowns[self.equipped as usize] -= seconds;
        }
    }

    pub fn refill_all(&mut self) {
        for weapon in self.owned() {
            self.refill(weapon);
        }
    }

    /// Refills the equipped weapon, and gives the others part of their reserves.
    pub fn top_up(&mut self) {
        self.add_reserves(self.ruleset.arsenal.top_up);
        self.refill(self.equipped);
    }

    /// Gives each weapon this fraction of its full reserve, and no more than fills it.
    pub fn add_reserves(&mut self, fraction: f32) {
        for weapon in self.owned() {
            let full = self.ruleset.weapon(weapon).reserve.unwrap_or(0);
            let gain = (full as f32 * fraction).round() as u32;
            let ammo = self.ammo_mut(weapon);
            ammo.reserve = (ammo.reserve + gain).min(full).max(ammo.reserve);
        }
    }

    /// In a descent it does no more than fill a reserve, or one gun would last the whole run.
    pub fn add_magazines(&mut self, count: u32) {
        for weapon in self.owned() {
            if let Some(full) = self.ruleset.weapon(weapon).reserve {
                let limit = self.ruleset.descent.as_ref().map_or(u32::MAX, |_| full);
                let reserve = self.ammo(weapon).reserve + count * self.magazine_size(weapon);
                self.ammo_mut(weapon).reserve = reserve.min(limit);
            }
        }
    }

    pub fn can_upgrade(&self, upgrade: Upgrade) -> bool {
        self.level(upgrade) < self.ruleset.arsenal.max_upgrade_level
    }

    /// A magazine that grows comes with the extra rounds in it.
    pub fn upgrade(&mut self, upgrade: Upgrade) {
        let before = self.clone();
        self.levels[upgrade as usize] += u32::from(self.can_upgrade(upgrade));
        for weapon in self.owned() {
            self.ammo_mut(weapon).loaded +=
                self.magazine_size(weapon) - before.magazine_size(weapon);
        }
    }

    pub fn equip(&mut self, weapon: Weapon, events: &mut Events) {
        if weapon != self.equipped && self.owns(weapon) {
            self.equipped = weapon;
            self.reload_ticks = 0;
            self.held_ticks = 0;
            self.swap_ticks = match &self.ruleset.descent {
                Some(descent) if self.spec().job == Job::Finisher => descent.guns.quick_draw_ticks,
                _ => self.ruleset.arsenal.swap_ticks,
            };
            if !self.ruleset.switches.keeps_cooldowns {
                self.cooldowns[weapon as usize] = 0.0;
            }
            events.push(Event::Drew(weapon));
        }
    }

    /// Swaps, reloads and pulls the trigger. Returns whether the weapon fired.
    pub fn tick(&mut self, input: Input, events: &mut Events) -> bool {
        count_down(&mut self.swap_ticks);
        for seconds in &mut self.cooldowns {
            *seconds = if *seconds > 0.0 { *seconds - DT } else { 0.0 };
        }
        if let Some(weapon) = input.draw {
            self.equip(weapon, events);
        }
        self.reload(input.reload, events);
        self.reload_stowed();
        if !input.fire || self.is_cooling() || self.is_busy() {
            return false;
        }
        if self.loaded() == 0 {
            events.push(Event::RanDry);
            self.equip(self.fallback(), events);
            return false;
        }
        self.ammo_mut(self.equipped).loaded -= 1;
        self.cooldowns[self.equipped as usize] +=
            1.0 / self.upgraded(Upgrade::Rate, self.spec().shots_per_second);
        events.push(Event::Fired(self.equipped));
        true
    }

    fn fallback(&self) -> Weapon {
        self.owned()
            .find(|&weapon| weapon != Weapon::SIDEARM && self.has_ammo(weapon))
            .unwrap_or(Weapon::SIDEARM)
    }

    fn reload(&mut self, is_requested: bool, events: &mut Events) {
        let is_empty = self.loaded() == 0 && !self.is_cooling();
        if count_down(&mut self.reload_ticks) {
            self.load(self.equipped);
            events.push(Event::Reloaded);
        } else if self.reload_ticks == 0
            && self.rounds_to_load(self.equipped) > 0
            && (is_requested || is_empty)
        {
            self.reload_ticks = self.spec().reload_ticks;
            events.push(Event::BeganReload(self.equipped));
        }
    }

    pub fn reload_at_once(&mut self, events: &mut Events) {
        if self.rounds_to_load(self.equipped) > 0 {
            self.reload_ticks = 0;
            self.load(self.equipped);
            events.push(Event::Reloaded);
        }
    }

    /// In a descent the others load themselves, so that swapping beats reloading.
    fn reload_stowed(&mut self) {
        self.held_ticks += 1;
        let descent = self.ruleset.descent.as_ref();
        if descent.is_some_and(|it| self.held_ticks.is_multiple_of(it.ammo.stowed_reload_ticks)) {
            let equipped = self.equipped;
            for weapon in self.owned().filter(|&weapon| weapon != equipped) {
                self.load(weapon);
            }
        }
    }

    fn rounds_to_load(&self, weapon: Weapon) -> u32 {
        let Ammo { loaded, reserve } = self.ammo(weapon);
        let available = self
            .ruleset
            .weapon(weapon)
            .reserve
            .map_or(u32::MAX, |_| reserve);
        (self.magazine_size(weapon) - loaded).min(available)
    }

    fn load(&mut self, weapon: Weapon) {
        let rounds = self.rounds_to_load(weapon);
        let ammo = self.ammo_mut(weapon);
        ammo.loaded += rounds;
        ammo.reserve = ammo.reserve.saturating_sub(rounds);
    }
}
