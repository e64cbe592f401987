//! How the hero runs, jumps and flies, in the order in which it happens.

use super::{DorayakiDash, Event, Hero, Input, Size, Tuning};
use dorayaki_level::{Hit, TILE, columns, sweep};
use shared::sim::math::{Vec2, ivec2, vec2};

/// A recoil that is slower than this has run its course.
const SPENT_RECOIL: f32 = 0.02;
/// Slower than this, turning round is no skid.
const SKID_SPEED: f32 = 0.6;

fn approach(value: f32, target: f32, step: f32) -> f32 {
    target.clamp(value - step, value + step)
}

/// The upward speed that carries him this high with the button held.
pub fn speed_to_rise(height: f32, tuning: &Tuning) -> f32 {
    let gravity = tuning.jump.gravity_held;
    (2.0 * gravity * height).sqrt() + gravity / 2.0
}

impl Hero {
    fn run(&mut self, input: Input, tuning: &Tuning) {
        let (run, speed) = (&tuning.run, self.body.velocity.x);
        if let Some(panic) = self.panic {
            (self.body.velocity.x, self.facing, self.skidding) =
                (panic.heading * tuning.fright.speed, panic.heading, false);
            return;
        }
        let push = f32::from(input.run);
        let haste = if self.size == Size::Small {
            tuning.lights.small_speed
        } else {
            1.0
        };
        let has_grip = self.body.grounded || self.is_flying();
        let rate = match (input.run, has_grip) {
            (0, true) => run.friction,
            (0, false) => run.air_friction,
            _ if push * speed < 0.0 => run.skid,
            (_, true) => run.acceleration,
            (_, false) => run.air_acceleration,
        };
        self.body.velocity.x = approach(speed, push * run.top_speed * haste, rate * haste);
        self.skidding = self.body.grounded && push * speed < -SKID_SPEED;
        if input.run != 0 {
            self.facing = push;
        }
    }

    /// Returns whether he jumps.
    fn jump(&mut self, input: Input, tuning: &Tuning) -> bool {
        let wanted = input.jump_pressed || self.buffer > 0;
        let able = self.body.grounded || self.grace > 0;
        self.buffer = if input.jump_pressed {
            tuning.jump.buffer
        } else {
            self.buffer.saturating_sub(1)
        };
        self.grace = if self.body.grounded {
            tuning.jump.grace
        } else {
            self.grace.saturating_sub(1)
        };
        if wanted && able {
            let factor = self.panic.map_or(1.0, |_| tuning.fright.jump_factor);
            self.body.velocity.y = self
                .body
                .velocity
                .y
                .max(speed_to_rise(tuning.jump.height * factor, tuning));
            (self.buffer, self.grace) = (0, 0);
        }
        wanted && able
    }

    fn fall(&mut self, input: Input, tuning: &Tuning) {
        let (jump, rising) = (&tuning.jump, self.body.velocity.y > 0.0);
        self.thrown &= rising;
        let gravity = match (input.jump || self.thrown, rising) {
            (true, true) => jump.gravity_held,
            (true, false) => jump.gravity_gliding,
            (false, _) => jump.gravity_released,
        };
        self.body.velocity.y = (self.body.velocity.y - gravity).max(-jump.fastest_fall);
    }

    fn fly(&mut self, input: Input, tuning: &Tuning) {
        let climb = (f32::from(input.jump) - f32::from(input.down)) * tuning.copter.climb;
        self.body.velocity.y = approach(self.body.velocity.y, climb, tuning.copter.acceleration);
        (self.grace, self.buffer) = (0, 0);
    }
}

impl DorayakiDash {
    pub(super) fn move_hero(&mut self, input: Input, events: &mut Vec<Event>) {
        let (hero, tuning) = (&mut self.hero, self.tuning);
        hero.run(input, tuning);
        if hero.is_flying() {
            hero.fly(input, tuning);
        } else {
            if hero.jump(input, tuning) {
                let frightened = hero.panic.is_some();
                self.world.lap.combos +=
                    u32::from(frightened && (hero.has_cannon || hero.light.is_some()));
                events.push(Event::Jumped { frightened });
            }
            hero.fall(input, tuning);
        }
        let step = hero.body.velocity + hero.recoil;
        hero.recoil *= tuning.cannon.recoil_kept;
        if hero.recoil.length() < SPENT_RECOIL {
            hero.recoil = Vec2::ZERO;
        }
        self.move_sideways(step.x);
        if step.y > 0.0 {
            self.move_up(step.y, events);
        } else {
            self.move_down(step.y, events);
        }
    }

    fn move_sideways(&mut self, by: f32) {
        let (area, hero) = (self.area(), &mut self.hero);
        let from = hero.body.at.x;
        if hero
            .body
            .slide(&self.world.grid, hero.extent(self.tuning), by, area)
        {
            (hero.body.velocity.x, hero.recoil.x) = (0.0, 0.0);
        }
        let lap = &mut self.world.lap;
        lap.top_speed = lap.top_speed.max((hero.body.at.x - from).abs());
    }

    fn move_down(&mut self, by: f32, events: &mut Vec<Event>) {
        let (size, hero) = (self.hero.extent(self.tuning), &mut self.hero);
        let landed = self.world.grid.move_y(&mut hero.body.at, size, by);
        if landed {
            if !hero.body.grounded {
                events.push(Event::Landed { speed: -by });
            }
            hero.body.velocity.y = 0.0;
            hero.stomps.reset();
        }
        hero.body.grounded = landed;
    }

    fn move_up(&mut self, by: f32, events: &mut Vec<Event>) {
        let (size, grid) = (self.hero.extent(self.tuning), &self.world.grid);
        let by = by
            .min(self.area().max.y - size.y - self.hero.body.at.y)
            .max(0.0);
        // A hidden block is there only for a head that comes straight from below.
        let in_the_way = |feet: Vec2, x: i32, y: i32| {
            let tile = grid.get(ivec2(x, y));
            tile.is_solid()
                || (tile.is_hidden() && (feet.x - (x as f32 + 0.5) * TILE).abs() < TILE * 0.7)
        };
        let ceiling = |feet: Vec2| {
            sweep(feet.y, feet.y + size.y, by, |y| {
                columns(feet, size).any(|x| in_the_way(feet, x, y))
            })
        };
        let (feet, area) = (self.hero.body.at, self.area());
        self.hero.body.grounded = false;
        let Some(Hit {
            line: row,
            distance: gap,
        }) = ceiling(feet)
        else {
            self.hero.body.at.y += by;
            if by == 0.0 {
                (self.hero.body.velocity.y, self.hero.recoil.y) = (0.0, 0.0);
            }
            return;
        };
        let nudges =
            (1..=self.tuning.jump.corner as i32).flat_map(|pixels| [pixels as f32, -pixels as f32]);
        let is_clear = |&beside: &Vec2| {
            let inside =
                beside.x - size.x / 2.0 >= area.min.x && beside.x + size.x / 2.0 <= area.max.x;
            inside && grid.fits(beside, size) && ceiling(beside).is_none()
        };
        if let Some(beside) = nudges.map(|nudge| feet + vec2(nudge, 0.0)).find(is_clear) {
            self.hero.body.at = beside + vec2(0.0, by);
            return;
        }
        let distance = |x: &i32| (feet.x - (*x as f32 + 0.5) * TILE).abs() as u32;
        let struck = columns(feet, size)
            .filter(|&x| in_the_way(feet, x, row))
            .min_by_key(distance);
        self.hero.body.at.y += gap;
        let speed = std::mem::take(&mut self.hero.body.velocity.y)
            + std::mem::take(&mut self.hero.recoil.y);
        // A copter that only presses against a ceiling does not drum on it.
        if let Some(x) = struck.filter(|_| gap > 0.0 || speed > self.tuning.copter.acceleration) {
            self.bump(ivec2(x, row), events);
        }
    }
}
