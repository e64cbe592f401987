//! The hero's state. `moving`, `fright`, `items` and `cannon` change it.

use super::{Body, Tuning};
use shared::sim::Chain;
use shared::sim::math::Vec2;

#[derive(Clone)]
pub struct Hero {
    /// Its velocity leaves out the recoil.
    pub body: Body,
    /// -1 or 1.
    pub facing: f32,
    /// The secret room that he is in.
    pub room: Option<usize>,
    /// It follows the light as soon as there is room.
    pub size: Size,
    pub light: Option<Light>,
    /// Ticks of flight left.
    pub flight: u32,
    pub has_cannon: bool,
    pub reload: u32,
    pub face: Face,
    pub panic: Option<Panic>,
    pub safe_for: u32,
    pub skidding: bool,
    pub(super) recoil: Vec2,
    /// He rises as if the button were held, whether it is or not.
    pub(super) thrown: bool,
    pub(super) grace: u32,
    pub(super) buffer: u32,
    /// Ticks until he can panic again.
    pub(super) nerve: u32,
    pub(super) stomps: Chain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Small,
    Standard,
    Big,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub size: Size,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Calm,
    WideEyed,
    Screaming,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Panic {
    pub ticks_left: u32,
    /// The way that leads from the mouse, and the way that he is running.
    pub away: f32,
    pub heading: f32,
    pub turn_in: u32,
}

impl Size {
    pub fn scale(self, tuning: &Tuning) -> f32 {
        match self {
            Self::Small => tuning.lights.small_scale,
            Self::Standard => 1.0,
            Self::Big => tuning.lights.big_scale,
        }
    }
}

impl Hero {
    pub(super) fn new(at: Vec2) -> Self {
        Self {
            body: Body::standing(at),
            facing: 1.0,
            room: None,
            size: Size::Standard,
            light: None,
            flight: 0,
            has_cannon: false,
            reload: 0,
            face: Face::Calm,
            panic: None,
            safe_for: 0,
            skidding: false,
            recoil: Vec2::ZERO,
            thrown: false,
            grace: 0,
            buffer: 0,
            nerve: 0,
            stomps: Chain::default(),
        }
    }

    /// His hitbox's width and height.
    pub fn extent(&self, tuning: &Tuning) -> Vec2 {
        tuning.hero.size * self.size.scale(tuning)
    }

    pub fn is_flying(&self) -> bool {
        self.flight > 0
    }

    /// The big light protects him at once, even where he has no room to grow.
    pub fn is_mighty(&self) -> bool {
        self.light.is_some_and(|light| light.size == Size::Big)
    }

    /// For a scene in which the player only watches.
    pub(super) fn come_to_rest(&mut self) {
        (self.body.velocity, self.recoil) = (Vec2::ZERO, Vec2::ZERO);
        (self.face, self.panic, self.skidding, self.buffer) = (Face::Calm, None, false, 0);
        self.stomps.reset();
    }
}
