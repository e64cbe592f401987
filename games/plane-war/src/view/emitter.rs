//! Makes particles: rings, bursts, smoke and whole explosions.

use super::particles::{Particle, ParticleKind, Particles};
use shared::draw::Color;
use shared::sim::Random;
use shared::sim::math::{Vec2, vec2};
use std::f32::consts::TAU;

pub const EMBER: Color = Color::from_hex(0xffd84a);
pub const DUST: Color = Color::new(1.0, 0.94, 0.88, 0.8);

/// A radius. Such a blast is drawn whole even in a flurry.
const LARGEST_BLAST: f32 = 100.0;
/// The ticks between the blasts of a chain.
const CHAIN_INTERVAL: f32 = 6.0;
/// A chain of so many ends with a large blast.
const LONG_CHAIN: u32 = 8;

pub struct Emitter {
    pub particles: Particles,
    /// Separate from the rules' generator, so that effects never change the game.
    random: Random,
}

impl Default for Emitter {
    fn default() -> Self {
        Self {
            particles: Particles::default(),
            random: Random::new(0),
        }
    }
}

impl Emitter {
    pub fn add(&mut self, particle: Particle) {
        self.particles.add(particle);
    }

    /// Adds one that is left out when the sky is full.
    pub fn decorate(&mut self, particle: Particle) {
        if self.particles.has_spare_room() {
            self.add(particle);
        }
    }

    /// By this `chance`, a puff of a trail of smoke that drifts down the field by `drift`.
    pub fn puff(&mut self, chance: f32, drift: f32, smoke: Particle) {
        if self.random.chance(chance) {
            let velocity = vec2(self.random.between(-0.5, 0.5), drift);
            let rotation = self.random.between(0.0, TAU);
            self.decorate(Particle {
                velocity,
                rotation,
                ..smoke
            });
        }
    }

    /// One large blast, then `count` more that run outwards, to either end of `spread` in turn.
    pub fn explode_chain(&mut self, position: Vec2, spread: Vec2, count: u32, debris: Color) {
        let radius = spread.max_element().clamp(66.0, LARGEST_BLAST);
        self.explode(position, radius, debris, 0.0);
        for index in 1..=count {
            let along = index as f32 / count as f32 * if index % 2 == 0 { 1.0 } else { -1.0 };
            let across = self.random.between(-1.0, 1.0);
            let share = match spread.x > spread.y {
                true => vec2(along, across),
                false => vec2(across, along),
            };
            let delay = index as f32 * CHAIN_INTERVAL;
            self.explode(position + spread * share, 44.0, debris, delay);
        }
        if count >= LONG_CHAIN {
            let delay = (count + 1) as f32 * CHAIN_INTERVAL;
            self.explode(position, radius, debris, delay);
        }
    }

    /// A flash, a ring, fire, smoke and debris, `delay` ticks from now.
    pub fn explode(&mut self, position: Vec2, radius: f32, debris: Color, delay: f32) {
        let part = |kind, size: f32, lifetime| Particle {
            age: -delay,
            ..Particle::new(kind, position, radius * size, lifetime)
        };
        let spread = radius / 14.0;
        // In a flurry, smoke and rings would only hide the bullets and slow the frame.
        let is_roomy = self.particles.has_spare_room() || radius >= LARGEST_BLAST;
        if is_roomy {
            self.burst(
                3,
                spread,
                Particle {
                    color: DUST,
                    age: -delay - 6.0,
                    ..part(ParticleKind::Smoke, 0.7, 32.0)
                },
            );
            self.particles.add(Particle {
                color: EMBER,
                ..part(ParticleKind::Flash, 2.4, 9.0)
            });
        }
        self.burst(4, spread * 1.2, part(ParticleKind::Fire, 0.62, 24.0));
        self.burst(1, 0.0, part(ParticleKind::Fire, 1.0, 21.0));
        if is_roomy {
            self.particles.add(part(ParticleKind::Ring, 1.9, 18.0));
        }
        self.burst(
            5,
            spread * 3.2,
            Particle {
                color: debris,
                size: 7.0,
                ..part(ParticleKind::Shard, 0.0, 34.0)
            },
        );
        self.burst(
            4,
            spread * 3.6,
            Particle {
                color: EMBER,
                size: 7.0,
                ..part(ParticleKind::Spark, 0.0, 20.0)
            },
        );
    }

    /// Emits copies of a particle in all directions, at up to `speed`.
    pub fn burst(&mut self, count: u32, speed: f32, particle: Particle) {
        let first = self.random.between(0.0, TAU);
        for index in 0..count {
            let random = &mut self.random;
            let heading = Vec2::from_angle(
                first + index as f32 * TAU / count as f32 + random.between(-0.4, 0.4),
            );
            self.particles.add(Particle {
                velocity: heading * speed * random.between(0.55, 1.0),
                size: particle.size * random.between(0.8, 1.1),
                lifetime: particle.lifetime * random.between(0.8, 1.15),
                rotation: random.between(0.0, TAU),
                ..particle
            });
        }
    }
}
