//! What a row says about how a kind of enemy looks and sounds.

use crate::rules::{Enemy, EnemyKind};
use shared::audio::Sound;
use shared::draw::{Color, Sprite};
use shared::sim::math::{Vec2, vec2};

pub struct EnemyStyle {
    pub sprite: &'static Sprite,
    /// A boss's right wing, which is mirrored for the left. They come off when it dies.
    pub wing: Option<&'static Sprite>,
    /// Where a boss's parts sit, for the editions in which it is all one piece.
    pub parts: &'static [(EnemyKind, Vec2)],
    pub debris: Color,
    /// What moves on top of its sprite.
    pub fittings: &'static [Fitting],
    /// What it leaves on the ground as it goes.
    pub trail: &'static [Fitting],
    /// Where scorch marks and smoke appear, in order, as it loses health.
    pub damage_spots: &'static [Vec2],
    pub damage: &'static DamageStyle,
    /// Higher layers are drawn on top. Large planes get low ones, so that they hide nothing.
    pub layer: u8,
    /// Otherwise it faces down, and only leans into a turn.
    pub faces_velocity: bool,
    pub death: &'static DeathStyle,
}

impl EnemyStyle {
    /// The parts of a boss whose edition has it all in one piece.
    pub fn built_in_parts(&self, enemy: &Enemy) -> &'static [(EnemyKind, Vec2)] {
        if enemy.parts.is_empty() {
            self.parts
        } else {
            &[]
        }
    }

    /// A ship has one.
    pub fn hatch(&self) -> Option<&Fitting> {
        self.fittings
            .iter()
            .find(|it| matches!(it.kind, FittingKind::Hatch))
    }

    /// The damage spots that show at this enemy's health. A wreck smokes from the first alone.
    pub fn visible_damage(&self, enemy: &Enemy) -> &'static [Vec2] {
        let lost = (enemy.max_health - enemy.health) * self.damage_spots.len() as u32;
        let count = if enemy.is_wreck {
            lost.min(1)
        } else if self.damage.scorched_by_first_hit {
            lost.div_ceil(enemy.max_health)
        } else {
            lost / enemy.max_health
        };
        &self.damage_spots[..count as usize]
    }
}

pub struct Fitting {
    pub kind: FittingKind,
    pub offset: Vec2,
    pub scale: f32,
    /// Whether it has a mirror image on the other side.
    pub has_twin: bool,
}

#[derive(Clone, Copy)]
pub enum FittingKind {
    Propeller,
    Rotor,
    MainRotor,
    Jet,
    /// It glows where the enemy can be hurt.
    Reactor,
    /// A ship's reactor, behind doors that open when the ship can be hurt.
    Hatch,
    /// It tracks the hero.
    Gun,
    /// It turns all the time, as its bullets do.
    WhirlingGun,
    Radar,
    /// A bow wave, so many times as long as it is wide.
    Wake(f32),
    Ruts,
    Plume(&'static Plume),
}

impl FittingKind {
    pub const fn one(self, x: f32, y: f32, scale: f32) -> Fitting {
        Fitting {
            kind: self,
            offset: vec2(x, y),
            scale,
            has_twin: false,
        }
    }

    pub const fn pair(self, x: f32, y: f32, scale: f32) -> Fitting {
        Fitting {
            has_twin: true,
            ..self.one(x, y, scale)
        }
    }
}

/// A steady stream of puffs or chunks.
pub struct Plume {
    pub sprite: &'static Sprite,
    pub count: u32,
    /// How far each drifts in its life.
    pub drift: Vec2,
    /// How far each may be from the middle of the stream.
    pub scatter: f32,
    /// In ticks.
    pub lifetime: f32,
    /// What each adds to its size in its life, as a share of it.
    pub growth: f32,
    pub tint: Color,
}

pub struct DamageStyle {
    /// How white a hit turns it, from 0 to 1.
    pub hit_flash: f32,
    /// How far a hit pushes it back, which shows even when flashes are off.
    pub knockback: f32,
    pub scorch_scale: f32,
    pub smoke_size: f32,
    pub scorched_by_first_hit: bool,
}

pub struct DeathStyle {
    pub explosion: Explosion,
    pub remains: Remains,
    pub sound: &'static Sound,
    pub shake: f32,
    /// The opacity of a white flash over the whole field.
    pub screen_flash: Option<f32>,
    /// The text size of the points that pop up.
    pub popup_size: f32,
}

#[derive(Clone, Copy)]
pub enum Explosion {
    Single,
    /// A large blast, then `count` more within `spread` times the enemy's size.
    Chain {
        count: u32,
        spread: Vec2,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Remains {
    None,
    /// It shudders for `after` ticks, and then tumbles to the ground.
    Falls {
        after: f32,
    },
    /// It goes under in so many `ticks`, and leaves a slick.
    Sinks {
        ticks: f32,
    },
    /// It lies burnt in its crater.
    Burns,
}
