//! The hero: how it flies and how it fires.

use super::shot::{Shot, ShotKind};
use super::spec::{Barrel, Beam, BombKind, HeroSpec, Weapon};
use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::input::Input;
use shared::sim::math::{Vec2, lerp, vec2};

/// The shot takes this long to tighten, and to open again.
const FOCUS_TICKS: u32 = 12;
/// What is left of a barrel's slant, and of a beam's width, in full focus.
const FOCUSED_SLANT: f32 = 0.25;
const FOCUSED_WIDTH: f32 = 0.5;
const VOLLEYS_PER_LAUNCH: u32 = 3;

#[derive(Clone)]
pub struct Hero {
    pub spec: &'static HeroSpec,
    pub body: Body,
    pub lives: u32,
    /// Ticks until it can be hurt again.
    pub invulnerable_ticks: u32,
    /// An index into `spec.weapons`.
    pub weapon_level: usize,
    pub bombs: u32,
    /// How much longer a sunbeam or a swarm lasts.
    pub bomb_ticks: u32,
    /// Whether the slow key is held.
    pub is_slowed: bool,
    /// It counts up while the hero flies slowly, and down otherwise.
    pub focus_ticks: u32,
    /// Ticks until the next volley.
    pub cooldown: u32,
    pub volleys: u32,
}

impl Hero {
    pub fn new(spec: &'static HeroSpec, position: Vec2, lives: u32) -> Self {
        Self {
            spec,
            body: Body {
                position,
                velocity: Vec2::ZERO,
            },
            lives,
            invulnerable_ticks: 0,
            weapon_level: 0,
            bombs: spec.bombs,
            bomb_ticks: 0,
            is_slowed: false,
            focus_ticks: 0,
            cooldown: spec.fire_interval,
            volleys: 0,
        }
    }

    /// The nearest position to `point` at which its whole sprite is on the field.
    pub fn clamp_to_field(&self, point: Vec2) -> Vec2 {
        point.clamp(self.spec.size / 2.0, FIELD_SIZE - self.spec.size / 2.0)
    }

    pub fn fly(&mut self, input: Input) {
        let spec = self.spec;
        let slow_speed = spec.slow_speed.filter(|_| input.slow);
        let step = input
            .step
            .clamp_length_max(slow_speed.unwrap_or(spec.max_speed));
        let position = self.clamp_to_field(self.body.position + step);
        self.body = Body {
            position,
            velocity: position - self.body.position,
        };
        self.is_slowed = slow_speed.is_some();
        // A thumb has no slow key, so it is the speed that counts.
        let is_slow = |limit: f32| self.is_slowed || step.length() <= limit;
        self.focus_ticks = if spec.can_focus && spec.slow_speed.is_some_and(is_slow) {
            (self.focus_ticks + 1).min(FOCUS_TICKS)
        } else {
            self.focus_ticks.saturating_sub(1)
        };
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);
        self.bomb_ticks = self.bomb_ticks.saturating_sub(1);
    }

    /// How tight its shot is, from 0 to 1.
    pub fn focus(&self) -> f32 {
        self.focus_ticks as f32 / FOCUS_TICKS as f32
    }

    pub fn is_focused(&self) -> bool {
        self.focus() > 0.5
    }

    fn weapon(&self) -> &'static Weapon {
        &self.spec.weapons[self.weapon_level]
    }

    pub fn nose(&self) -> Vec2 {
        self.body.position - vec2(0.0, self.spec.size.y / 2.0)
    }

    /// Each barrel's offset from the plane's centre, and its slant.
    pub fn muzzles(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let nose = self.spec.size.y / 2.0;
        let spread = lerp(1.0, FOCUSED_SLANT, self.focus());
        // The wings sweep back, so a barrel further out is further aft.
        let muzzle = move |&Barrel { x, slant }| (vec2(x, x.abs() * 1.4 - nose), slant * spread);
        self.weapon().barrels.iter().map(muzzle)
    }

    /// The beam of its bomb, while that lasts.
    pub fn sunbeam(&self) -> Option<Beam> {
        match self.spec.bomb {
            BombKind::Sunbeam { beam, .. } if self.bomb_ticks > 0 => Some(beam),
            _ => None,
        }
    }

    /// In focus it is narrower and hotter.
    pub fn beam(&self) -> Option<Beam> {
        self.sunbeam().or(self.weapon().beam.map(|beam| Beam {
            width: beam.width * lerp(1.0, FOCUSED_WIDTH, self.focus()),
            damage: beam.damage + u32::from(self.is_focused()),
        }))
    }

    pub fn raise_power(&mut self) {
        self.weapon_level = (self.weapon_level + 1).min(self.spec.weapons.len() - 1);
    }

    pub fn make_invulnerable(&mut self, ticks: u32) {
        self.invulnerable_ticks = self.invulnerable_ticks.max(ticks);
    }

    /// Returns whether a volley went out. The next is due `interval` ticks later.
    pub fn fire(&mut self, interval: u32, shot_speed: f32, shots: &mut Vec<Shot>) -> bool {
        let position = self.body.position;
        if let BombKind::Swarm { interval, .. } = self.spec.bomb
            && self.bomb_ticks > 0
            && self.bomb_ticks.is_multiple_of(interval)
        {
            let heading = Vec2::from_angle(self.bomb_ticks as f32 * 1.2);
            shots.push(Shot::drone(ShotKind::Drone, position, heading));
        }
        self.cooldown -= 1;
        if self.cooldown > 0 {
            return false;
        }
        self.cooldown = interval;
        self.volleys = self.volleys.wrapping_add(1);
        shots.extend(self.muzzles().map(|(muzzle, slant)| {
            let velocity = vec2(slant, -1.0) * shot_speed;
            Shot::new(ShotKind::Tracer, position + muzzle, velocity)
        }));
        if self.volleys.is_multiple_of(VOLLEYS_PER_LAUNCH) {
            self.launch_drones(shots);
        }
        true
    }

    /// They leave the wings in turn: outwards, or in focus straight ahead.
    fn launch_drones(&self, shots: &mut Vec<Shot>) {
        for index in 0..self.weapon().drones {
            let is_left = (index + self.volleys / VOLLEYS_PER_LAUNCH).is_multiple_of(2);
            let rank = (1 + index / 2) as f32 * if is_left { -1.0 } else { 1.0 };
            let (kind, slant) = if self.is_focused() {
                (ShotKind::FocusedDrone, 0.0)
            } else {
                (ShotKind::Drone, rank * 0.9)
            };
            let wing = self.body.position + vec2(rank * 14.0, 0.0);
            shots.push(Shot::drone(kind, wing, vec2(slant, -1.0).normalize()));
        }
    }
}
