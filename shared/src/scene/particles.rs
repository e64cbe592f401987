use super::{DrawStyle, Mesh, Scene, Transform, Vec3};
use crate::sim::math::progress;

const MAX_COUNT: usize = 400;

/// A small thing that flies for a while. Speeds are for one tick.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Particle {
    /// What it looks like.
    pub mesh: &'static Mesh,
    /// How that is drawn.
    pub look: DrawStyle,
    /// Where it is.
    pub at: Vec3,
    /// How it moves.
    pub velocity: Vec3,
    /// What its speed upward loses.
    pub gravity: f32,
    /// The share of its speed that it loses.
    pub drag: f32,
    /// The height at which it bounces.
    pub floor: f32,
    /// It points along its path and is as long as its step, in place of its angles.
    pub is_streak: bool,
    /// Its yaw, pitch and roll.
    pub angles: Vec3,
    /// How they change.
    pub spin: Vec3,
    /// Its scale at birth, and when it begins to shrink away.
    pub size: (f32, f32),
    /// In ticks.
    pub life: f32,
    age: f32,
}

impl Particle {
    /// One that hangs still at its own size.
    pub fn new(mesh: &'static Mesh, look: DrawStyle, at: Vec3, life: f32) -> Self {
        let still = Vec3::ZERO;
        Self {
            mesh,
            look,
            at,
            velocity: still,
            gravity: 0.0,
            drag: 0.0,
            floor: f32::MIN,
            is_streak: false,
            angles: still,
            spin: still,
            size: (1.0, 1.0),
            life,
            age: 0.0,
        }
    }
}

/// A bounded pool of particles.
#[derive(Default)]
pub struct Particles(Vec<Particle>);

impl Particles {
    /// Adds one, unless the pool is full.
    pub fn add(&mut self, particle: Particle) {
        if self.0.len() < MAX_COUNT {
            self.0.push(particle);
        }
    }

    /// How many are alive.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.0.retain_mut(|particle| {
            particle.at += particle.velocity;
            particle.velocity =
                particle.velocity * (1.0 - particle.drag) - Vec3::Y * particle.gravity;
            if particle.at.y + particle.velocity.y < particle.floor {
                particle.velocity *= Vec3::new(0.6, -0.4, 0.6);
                particle.angles += particle.spin * particle.age * 0.6;
                particle.spin *= 0.4;
            }
            particle.age += 1.0;
            particle.age < particle.life
        });
    }

    /// Adds them to a scene, `alpha` of a tick on.
    pub fn draw(&self, scene: &mut Scene, alpha: f32) {
        for particle in &self.0 {
            let age = particle.age + alpha;
            let t = age / particle.life;
            let angles = particle.angles + particle.spin * age;
            let (first, last) = particle.size;
            let size =
                (first + (last - first) * crate::ui::ease::out(t / 0.6)) * progress(t, 1.0, 0.6);
            let transform = Transform::from_position(particle.at + particle.velocity * alpha);
            let transform = if particle.is_streak {
                transform.facing(particle.velocity).stretch(
                    size,
                    size,
                    size + particle.velocity.length(),
                )
            } else {
                transform
                    .roll(angles.z)
                    .yaw(angles.x)
                    .pitch(angles.y)
                    .scale(size)
            };
            scene.add(particle.mesh, transform, particle.look);
        }
    }
}
