//! The kinds of burst that effects are made of.

use crate::view::models::{items, particles};
use shared::draw::{Color, WHITE};
use shared::scene::{DrawStyle, Mesh, Particle, Particles, Vec3, vec3};
use shared::sim::Random;
use shared::sim::math::Vec2;
use std::f32::consts::TAU;

const CONFETTI: [u32; 5] = [0xffd23e, 0xff5c9d, 0x4cc9ff, 0xffffff, 0x7fe35a];
pub const PARTICLE_STYLE: DrawStyle = DrawStyle::BACKDROP;

pub struct Emitter {
    pub particles: Particles,
    pub random: Random,
}

impl Emitter {
    pub fn puffs(&mut self, position: Vec3, count: u32, speed: f32, size: f32) {
        for _ in 0..count {
            let direction = self.random.within_cube();
            let mut puff = Particle::new(
                &particles::PUFF,
                PARTICLE_STYLE,
                position + direction * vec3(0.25, 0.05, 0.3),
                self.random.between(16.0, 26.0),
            );
            puff.velocity = direction * vec3(speed, 0.0, speed);
            puff.drag = 0.08;
            puff.gravity = -0.0012;
            puff.size = (size * 0.5, size);
            self.particles.add(puff);
        }
    }

    pub fn stars(&mut self, position: Vec3, count: u32, color: Color) {
        let turn = self.random.between(0.0, TAU);
        for index in 0..count {
            let direction = Vec2::from_angle(turn + TAU * index as f32 / count as f32);
            let mut star = Particle::new(
                &particles::STAR,
                PARTICLE_STYLE.tint(color),
                position + Vec3::Z * 0.7,
                24.0,
            );
            star.velocity = (direction * 0.14).extend(0.0);
            star.drag = 0.11;
            star.spin = Vec3::Z * 0.15;
            star.size = (0.08, 0.17);
            self.particles.add(star);
        }
    }

    /// Things that are thrown up, tumble and fall.
    pub fn spray(
        &mut self,
        mesh: &'static Mesh,
        style: DrawStyle,
        position: Vec3,
        count: u32,
        size: f32,
    ) {
        for _ in 0..count {
            let direction = self.random.within_cube();
            let spin = self.random.within_cube();
            let mut piece = Particle::new(mesh, style, position + direction * 0.25, 50.0);
            piece.velocity = direction * 0.08 + vec3(0.0, 0.15, 0.03);
            piece.gravity = 0.011;
            piece.spin = spin * 0.2;
            piece.size = (size, size);
            self.particles.add(piece);
        }
    }

    pub fn confetti(&mut self, position: Vec3, count: usize) {
        for color in CONFETTI.into_iter().cycle().take(count) {
            let direction = self.random.within_cube();
            let spin = self.random.within_cube();
            let mut piece = Particle::new(
                &particles::STAR,
                PARTICLE_STYLE.tint(Color::from_hex(color)),
                position,
                self.random.between(60.0, 100.0),
            );
            piece.velocity = direction * vec3(0.2, 0.14, 0.05) + Vec3::Y * 0.12;
            piece.gravity = 0.002;
            piece.drag = 0.05;
            piece.spin = spin * 0.15;
            piece.size = (0.12, 0.14);
            self.particles.add(piece);
        }
    }

    pub fn dorayaki(&mut self, position: Vec3, from_block: bool) {
        let mut particle = Particle::new(
            &items::DORAYAKI,
            DrawStyle::SOLID,
            position,
            if from_block { 34.0 } else { 12.0 },
        );
        particle.velocity = Vec3::Y * 0.2;
        particle.gravity = 0.01;
        particle.spin = vec3(0.0, 0.3, 0.02);
        particle.size = (0.8, 1.15);
        self.particles.add(particle);
        self.stars(position, 4, WHITE);
    }
}
