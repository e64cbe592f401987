//! The air cannon: its recoil, and its waves.

use super::moving::speed_to_rise;
use super::{Body, DorayakiDash, Event, Input, Size, Tuning};
use dorayaki_level::{cell_at, cells, sweep};
use shared::sim::math::{IVec2, ivec2, lerp, vec2};

/// How high the muzzle is, as a share of the hero's height.
const MUZZLE: f32 = 0.42;

/// A ring of air. Its body is at its centre.
#[derive(Clone, Copy, Debug)]
pub struct Wave {
    pub body: Body,
    pub age: u32,
}

impl Wave {
    pub fn radius(&self, tuning: &Tuning) -> f32 {
        let (first, last) = tuning.cannon.wave_radius;
        lerp(
            first,
            last,
            self.age as f32 / tuning.cannon.wave_life as f32,
        )
    }
}

impl DorayakiDash {
    pub(super) fn fire(&mut self, input: Input, events: &mut Vec<Event>) {
        let (hero, cannon) = (&mut self.hero, &self.tuning.cannon);
        if input.fire == 0 || !hero.has_cannon || hero.reload > 0 {
            return;
        }
        let heading = hero.facing * f32::from(input.fire);
        let muzzle = hero.body.at + hero.extent(self.tuning) * vec2(heading / 2.0, MUZZLE);
        let body = Body {
            velocity: vec2(heading * cannon.wave_speed, 0.0),
            ..Body::standing(muzzle)
        };
        self.world.waves.push(Wave { body, age: 0 });
        events.push(Event::Fired {
            at: muzzle,
            heading,
        });

        // A recoil loses this share of its speed each tick, so it carries him `speed / share` far.
        let share = 1.0 - cannon.recoil_kept;
        let push = if hero.is_flying() {
            cannon.push_in_flight
        } else {
            cannon.push
        };
        (hero.recoil.x, hero.reload) = (-heading * push * share, cannon.reload);
        if hero.size == Size::Small && hero.is_flying() {
            hero.recoil.y = cannon.launch_when_small * share;
        } else if hero.size == Size::Small {
            (hero.body.velocity.y, hero.thrown) =
                (speed_to_rise(cannon.launch_when_small, self.tuning), true);
        }
        self.world.lap.combos += u32::from(hero.is_flying() || hero.size != Size::Standard);
    }

    pub(super) fn move_waves(&mut self, events: &mut Vec<Event>) {
        let mut waves = std::mem::take(&mut self.world.waves);
        waves.retain_mut(|wave| self.move_wave(wave, events));
        self.world.waves = waves;
    }

    /// Returns whether it flies on. It passes through mice, and ends at a block.
    fn move_wave(&mut self, wave: &mut Wave, events: &mut Vec<Event>) -> bool {
        let Body { at, velocity, .. } = wave.body;
        let row = cell_at(at).y;
        let stops = |cell: IVec2| {
            let tile = self.world.grid.get(cell);
            // A block must not appear round the hero.
            tile.is_solid()
                || (tile.is_hidden()
                    && !cells(self.hero.body.at, self.hero.extent(self.tuning))
                        .any(|own| own == cell))
        };
        let block = sweep(at.x, at.x, velocity.x, |x| stops(ivec2(x, row)));
        wave.body.at.x += block.map_or(velocity.x, |block| block.distance);
        wave.age += 1;

        let (radius, size) = (wave.radius(self.tuning), self.tuning.mice.size);
        let reach = Body {
            at: wave.body.at - vec2(0.0, radius),
            ..wave.body
        };
        for index in 0..self.world.enemies.len() {
            let enemy = &self.world.enemies[index];
            if enemy.is_out() && reach.meets(vec2(0.0, 2.0 * radius), &enemy.body, size) {
                self.knock_out(index, velocity.x.signum(), events);
            }
        }
        if let Some(x) = block.map(|hit| hit.line) {
            self.bump(ivec2(x, row), events);
        }
        block.is_none() && wave.age < self.tuning.cannon.wave_life
    }
}
