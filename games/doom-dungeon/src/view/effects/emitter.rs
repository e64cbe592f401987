//! The kinds of particle. Speeds are in metres a tick.

use crate::rules::raised;
use crate::rules::terrain::FloorPlan;
use crate::view::models::effects::{CHIP, SPARK, SPLAT};
use shared::draw::Color;
use shared::scene::{DrawStyle, Mesh, Particle, Particles, Vec3};
use shared::sim::Random;
use shared::sim::math::Vec3Swizzles;

/// Something that is thrown up, tumbles and bounces.
pub struct Debris {
    pub mesh: &'static Mesh,
    pub style: DrawStyle,
    pub position: Vec3,
    pub velocity: Vec3,
    pub size: f32,
    pub life_ticks: f32,
}

pub struct Emitter {
    pub particles: Particles,
    /// The view's own, so that effects never disturb the rules.
    pub random: Random,
    /// The room's, for the height of its terraces.
    pub floor_plan: Option<FloorPlan>,
}

impl Default for Emitter {
    fn default() -> Self {
        Self {
            particles: Particles::default(),
            random: Random::new(1),
            floor_plan: None,
        }
    }
}

impl Emitter {
    fn ground(&self, point: Vec3) -> f32 {
        self.floor_plan.map_or(0.0, |plan| plan.height(point.xz()))
    }

    pub fn sparks(&mut self, position: Vec3, color: Color, count: u32, speed: f32) {
        for _ in 0..count {
            let life = self.random.between(10.0, 22.0);
            let mut spark = Particle::new(&SPARK, DrawStyle::BACKDROP.tint(color), position, life);
            spark.velocity = raised(self.random.within_cube(), 0.4) * speed;
            spark.gravity = 0.003;
            spark.drag = 0.04;
            spark.is_streak = true;
            spark.size = (speed * 0.16, speed * 0.1);
            self.particles.add(spark);
        }
    }

    /// Streaks that all arrive at `to`.
    pub fn stream(&mut self, from: Vec3, to: Vec3, color: Color, count: u32) {
        for _ in 0..count {
            let life = self.random.between(14.0, 26.0);
            let start = from + self.random.within_cube() * 0.5;
            let mut drop = Particle::new(&SPARK, DrawStyle::BACKDROP.tint(color), start, life);
            drop.velocity = (to - start) / life;
            drop.is_streak = true;
            drop.size = (0.13, 0.04);
            self.particles.add(drop);
        }
    }

    pub fn toss(&mut self, debris: Debris) {
        let life = debris.life_ticks * self.random.between(0.8, 1.2);
        let mut piece = Particle::new(debris.mesh, debris.style, debris.position, life);
        piece.velocity = debris.velocity + raised(self.random.within_cube(), 0.9) * 0.055;
        piece.gravity = 0.005;
        piece.floor = debris
            .position
            .y
            .min(self.ground(debris.position) + debris.size * 0.2 + 0.03);
        piece.spin = self.random.within_cube() * 0.2;
        piece.size = (debris.size, debris.size);
        self.particles.add(piece);
    }

    pub fn chips(&mut self, position: Vec3, color: Color, count: u32, size: f32) {
        for _ in 0..count {
            let velocity = self.random.within_cube() * size * 0.4;
            let size = size * self.random.between(0.6, 1.3);
            self.toss(Debris {
                mesh: &CHIP,
                style: DrawStyle::BACKDROP.tint(color),
                position,
                velocity,
                size,
                life_ticks: 38.0,
            });
        }
    }

    pub fn puffs(
        &mut self,
        mesh: &'static Mesh,
        center: Vec3,
        color: Color,
        count: u32,
        size: f32,
    ) {
        for _ in 0..count {
            let offset = self.random.within_cube();
            let position = center + offset * size * 0.6;
            let life = self.random.between(16.0, 28.0);
            let mut puff = Particle::new(mesh, DrawStyle::BACKDROP.tint(color), position, life);
            puff.velocity = offset * size * 0.22;
            puff.drag = 0.12;
            puff.gravity = -0.002;
            puff.angles = offset * 3.0;
            puff.spin = offset * 0.04;
            puff.size = (size * 0.4, size);
            self.particles.add(puff);
        }
    }

    /// A stain on the floor.
    pub fn splat(&mut self, position: Vec3, color: Color, size: f32) {
        // Each has its own height, so that two that overlap do not z-fight.
        let position = position.with_y(self.ground(position) + self.random.between(0.02, 0.04));
        let mut splat = Particle::new(&SPLAT, DrawStyle::SOLID.tint(color), position, 420.0);
        splat.angles = Vec3::X * self.random.between(0.0, 6.0);
        splat.size = (0.9 * size, 1.1 * size);
        self.particles.add(splat);
    }
}
