//! What a live mouse does to the hero's face and legs.

use super::hero::Panic;
use super::{DorayakiDash, Event, Face};
use dorayaki_level::cell_at;
use shared::sim::math::vec2;

impl DorayakiDash {
    pub(super) fn take_fright(&mut self, events: &mut Vec<Event>) {
        let (hero, fright) = (&mut self.hero, &self.tuning.fright);
        hero.nerve = hero.nerve.saturating_sub(1);
        if hero.is_mighty() {
            (hero.face, hero.panic) = (Face::Calm, None);
            return;
        }
        let mice = self
            .world
            .enemies
            .iter()
            .filter(|enemy| enemy.is_live_mouse());
        let offsets = mice.map(|mouse| mouse.body.at - hero.body.at);
        let nearest = offsets.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        let distance = nearest.map_or(f32::MAX, |offset| offset.length());

        let can_panic =
            hero.body.grounded && !hero.is_flying() && hero.nerve == 0 && hero.safe_for == 0;
        if let Some(offset) = nearest.filter(|_| can_panic && distance <= fright.panic_within) {
            let away = -offset.x.signum();
            hero.panic = Some(Panic {
                ticks_left: fright.panic,
                away,
                heading: -away,
                turn_in: 0,
            });
            hero.nerve = fright.panic + fright.cool_down;
            events.push(Event::Panicked);
        }
        self.hero.panic = self.hero.panic.and_then(|panic| self.run_wild(panic));
        self.hero.face = if self.hero.panic.is_some() || distance <= fright.screaming_within {
            Face::Screaming
        } else if distance <= fright.wide_eyed_within {
            Face::WideEyed
        } else {
            Face::Calm
        };
    }

    /// Long dashes from the mouse and short ones back, and never into a pit.
    fn run_wild(&mut self, mut panic: Panic) -> Option<Panic> {
        let fright = &self.tuning.fright;
        panic.ticks_left = panic.ticks_left.checked_sub(1)?;
        if panic.turn_in == 0 {
            panic.heading = -panic.heading;
            let dash = fright.dash + self.random.below(fright.dash + 1);
            panic.turn_in = if panic.heading == panic.away {
                dash
            } else {
                dash / 3
            };
        }
        panic.turn_in -= 1;
        let ahead = self.hero.body.at + vec2(panic.heading * 2.0 * fright.speed, 1.0);
        let safe = |point| self.world.grid.landing(cell_at(point)).is_some();
        if !safe(ahead) && safe(self.hero.body.at + vec2(0.0, 1.0)) {
            (panic.heading, panic.turn_in) = (-panic.heading, fright.dash / 3);
        }
        Some(panic)
    }
}
