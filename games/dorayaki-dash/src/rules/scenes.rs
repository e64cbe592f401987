//! What interrupts play: a lost life, a tunnel and the goal.

use super::{Body, Death, DorayakiDash, Event, Hero, Input, Size};
use dorayaki_level::{TILE, Tunnel};
use shared::sim::math::{Vec2, lerp, progress, vec2};

/// In every scene but the first, the world and all timers stand still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scene {
    Playing,
    Dying(Death),
    GameOver,
    /// Into the pipe of the tunnel with this index, through time, and out again.
    Sinking(usize),
    Travelling(usize),
    Emerging,
    /// Down the flagpole from here, and through the Anywhere Door.
    Sliding(Vec2),
    Walking,
    Opening,
    Entering,
    Shutting,
    Counting,
    Results,
}

impl Scene {
    pub fn is_past_goal(self) -> bool {
        use Scene::*;
        matches!(
            self,
            Sliding(_) | Walking | Opening | Entering | Shutting | Counting | Results
        )
    }
}

impl DorayakiDash {
    fn begin(&mut self, scene: Scene, events: &mut Vec<Event>) {
        (self.scene, self.scene_ticks) = (scene, 0);
        self.hero.come_to_rest();
        self.world.waves.clear();
        events.push(Event::Began(scene));
    }

    fn scene_length(&self) -> u32 {
        let scenes = &self.tuning.scenes;
        match self.scene {
            Scene::Playing | Scene::GameOver => u32::MAX,
            Scene::Dying(_) => scenes.dying,
            Scene::Sinking(_) | Scene::Emerging => scenes.in_pipe,
            Scene::Travelling(_) => scenes.travelling,
            Scene::Sliding(_) => scenes.sliding,
            Scene::Walking => scenes.walking,
            Scene::Opening => scenes.opening,
            Scene::Entering => scenes.entering,
            Scene::Shutting => scenes.shutting,
            Scene::Counting => scenes.counting,
            Scene::Results => scenes.results_guard,
        }
    }

    /// How far the scene has come, from 0 to 1, this part of a tick from now.
    pub(crate) fn scene_progress(&self, ahead: f32) -> f32 {
        progress(
            self.scene_ticks as f32 + ahead,
            0.0,
            self.scene_length() as f32,
        )
    }

    pub(super) fn watch(&mut self, input: Input, events: &mut Vec<Event>) {
        self.guide_hero(self.scene_progress(0.0));
        if self.scene_ticks < self.scene_length() {
            return;
        }
        let next = match self.scene {
            Scene::Dying(_) if self.lives == 0 => Scene::GameOver,
            Scene::Dying(_) => {
                self.come_back();
                Scene::Playing
            }
            Scene::Sinking(tunnel) => Scene::Travelling(tunnel),
            Scene::Travelling(tunnel) => {
                self.arrive(self.level.tunnels[tunnel].exit);
                Scene::Emerging
            }
            Scene::Emerging => Scene::Playing,
            Scene::Sliding(_) => Scene::Walking,
            Scene::Walking => Scene::Opening,
            Scene::Opening => Scene::Entering,
            Scene::Entering => Scene::Shutting,
            Scene::Shutting => {
                self.award(
                    self.time_left() * self.tuning.points.clock_unit,
                    self.level.door + vec2(0.0, 3.0 * TILE),
                    events,
                );
                Scene::Counting
            }
            Scene::Counting => Scene::Results,
            Scene::Results if input.next_loop => {
                self.begin_next_loop();
                Scene::Playing
            }
            Scene::Playing | Scene::GameOver | Scene::Results => return,
        };
        self.begin(next, events);
    }

    fn guide_hero(&mut self, t: f32) {
        let beside_pole = self.level.flagpole - vec2(self.hero.extent(self.tuning).x / 2.0, 0.0);
        let (at, door) = (&mut self.hero.body.at, self.level.door);
        match self.scene {
            Scene::Sinking(tunnel) => at.x = lerp(at.x, self.level.tunnels[tunnel].entrance.x, t),
            Scene::Sliding(from) => {
                *at = vec2(
                    lerp(from.x, beside_pole.x, progress(t, 0.0, 0.25)),
                    lerp(from.y, beside_pole.y, progress(t, 0.15, 0.9)),
                );
            }
            Scene::Walking => {
                let hop = progress(t, 0.0, 0.4);
                *at = vec2(
                    lerp(beside_pole.x, door.x, t),
                    lerp(beside_pole.y, door.y, hop) + 4.0 * TILE * hop * (1.0 - hop),
                );
                self.hero.body.grounded = hop == 1.0;
            }
            _ => {}
        }
    }

    pub(super) fn run_clock(&mut self, events: &mut Vec<Event>) {
        if self.scene != Scene::Playing {
            return;
        }
        let hero = &self.tuning.hero;
        self.world.clock -= 1;
        if self.world.clock == hero.hurry * hero.ticks_per_clock_unit {
            events.push(Event::Hurry);
        }
        if self.hero.body.at.y + self.hero.extent(self.tuning).y < self.area().min.y {
            self.die(Death::Pit, events);
        } else if self.world.clock == 0 {
            self.die(Death::Clock, events);
        }
    }

    pub(super) fn die(&mut self, death: Death, events: &mut Vec<Event>) {
        self.lives -= 1;
        self.hero = Hero {
            body: self.hero.body,
            facing: self.hero.facing,
            room: self.hero.room,
            ..Hero::new(Vec2::ZERO)
        };
        self.begin(Scene::Dying(death), events);
    }

    fn come_back(&mut self) {
        self.hero = Hero {
            safe_for: self.tuning.hero.safety,
            ..Hero::new(self.world.respawn)
        };
        self.world.clock = u32::from(self.level.clock) * self.tuning.hero.ticks_per_clock_unit;
        self.recall_enemies();
    }

    pub(super) fn pass_checkpoints(&mut self, events: &mut Vec<Event>) {
        let passed = self
            .level
            .checkpoints
            .iter()
            .rfind(|at| at.x <= self.hero.body.at.x);
        if let Some(&at) =
            passed.filter(|at| self.hero.room.is_none() && at.x > self.world.respawn.x)
        {
            self.world.respawn = at;
            events.push(Event::Checkpoint);
        }
    }

    /// Returns whether he stands on a tunnel's pipe.
    pub(super) fn enter_tunnel(&mut self, events: &mut Vec<Event>) -> bool {
        let Body { at, grounded, .. } = self.hero.body;
        let is_under_him = |tunnel: &Tunnel| {
            (at - tunnel.entrance)
                .abs()
                .cmple(vec2(self.tuning.hero.tunnel_reach, 0.5))
                .all()
        };
        let tunnel = self
            .level
            .tunnels
            .iter()
            .position(is_under_him)
            .filter(|_| grounded);
        if let Some(tunnel) = tunnel {
            self.tunnels_taken += 1;
            self.begin(Scene::Sinking(tunnel), events);
        }
        tunnel.is_some()
    }

    fn arrive(&mut self, exit: Vec2) {
        let hero = &mut self.hero;
        hero.body = Body {
            grounded: false,
            ..Body::standing(exit)
        };
        (hero.room, hero.safe_for, hero.grace) =
            (self.level.room_at(exit), self.tuning.hero.safety, 0);
        // Every exit fits the standard hero, and he grows again where there is room.
        if !self.world.grid.fits(exit, hero.extent(self.tuning)) {
            hero.size = Size::Standard;
        }
    }

    /// Returns whether he is at the flagpole or beyond it, and no higher than its top.
    pub(super) fn reach_goal(&mut self, events: &mut Vec<Event>) -> bool {
        let (at, pole, points) = (self.hero.body.at, self.level.flagpole, &self.tuning.points);
        let height = at.y - pole.y;
        let is_there =
            at.x + self.hero.extent(self.tuning).x / 2.0 >= pole.x && height <= points.pole_height;
        if !is_there || self.hero.room.is_some() {
            return false;
        }
        let band = points
            .pole
            .iter()
            .rfind(|band| height >= band.0)
            .unwrap_or(&points.pole[0]);
        self.award(band.1, vec2(pole.x, at.y), events);
        (
            self.hero.flight,
            self.hero.light,
            self.hero.size,
            self.hero.facing,
        ) = (0, None, Size::Standard, 1.0);
        self.hero.safe_for = 0;
        self.begin(Scene::Sliding(at), events);
        true
    }
}
