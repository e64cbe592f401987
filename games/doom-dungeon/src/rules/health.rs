//! Being hurt, and getting better.

use super::{DT, DoomDungeon, Event, Events, Stage, Terrain, count_down};
use shared::sim::math::{Vec3, Vec3Swizzles};

impl DoomDungeon {
    pub(super) fn hurt(&mut self, damage: f32, from: Vec3, knock_back: f32, events: &mut Events) {
        let (player, health) = (&mut self.player, &self.tuning.health);
        let is_over = matches!(self.stage, Stage::Dying | Stage::Triumph);
        if is_over || player.is_god || player.timers.safe > 0 || player.timers.star > 0 {
            return;
        }
        player.health = (player.health - damage).max(0.0);
        (player.timers.safe, player.timers.in_combat) = (health.safety, health.rest);
        player.body.shove += (player.body.at - from).xz().normalize_or_zero() * knock_back;
        events.push(Event::Hurt { damage, from });
        if player.health == 0.0 {
            self.begin(Stage::Dying, events);
        }
    }

    pub(super) fn heal(&mut self, amount: f32) {
        self.player.health = (self.player.health + amount).min(self.tuning.health.full);
    }

    pub(super) fn recover(&mut self, events: &mut Events) {
        if self.player.timers.in_combat == 0 {
            self.heal(self.tuning.health.recovery * DT);
        }
        let timers = &mut self.player.timers;
        for timer in [
            &mut timers.safe,
            &mut timers.in_combat,
            &mut timers.free,
            &mut timers.speed,
            &mut timers.star,
            &mut timers.ghost,
        ] {
            count_down(timer);
        }
        self.charge_dais(events);
    }

    /// No blow reaches the energy platform, so with no shooter about it would be safe for ever.
    fn charge_dais(&mut self, events: &mut Events) {
        let (player, specials) = (&mut self.player, &self.tuning.specials);
        let is_on = self.stage == Stage::Fighting
            && self.terrain.floor(player.body.at, self.tuning.walk.radius) == Terrain::DAIS;
        let ticks = &mut player.timers.on_dais;
        *ticks = if is_on {
            *ticks + 1
        } else {
            ticks.saturating_sub(2)
        };
        if is_on && *ticks == specials.overload.0 {
            events.push(Event::Overloading);
        } else if *ticks >= specials.overload.1 {
            *ticks = specials.overload.0 - 1;
            let at = Vec3::Y * Terrain::DAIS;
            events.push(Event::Exploded { at, radius: 2.5 });
            self.hurt(specials.overload_damage, at, 10.0, events);
        }
    }
}
