//! Particles: fire, smoke, sparks, debris and rings.

use super::art;
use shared::draw::{Canvas, Color, SpriteParams, WHITE};
use shared::sim::math::{Vec2, progress};
use shared::ui::ease;

const MAX_PARTICLES: usize = 500;
/// Each sprite is rasterised once, at this scale, and stretched from there.
const RASTER_SCALE: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub enum ParticleKind {
    Smoke,
    Fire,
    Shard,
    Spark,
    /// A spark that is drawn out along its way.
    Streak,
    /// A cell of a honeycomb.
    Cell,
    Ring,
    /// A ring that opens at once and then stays, to show how far something reached.
    Reach,
    Flash,
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub kind: ParticleKind,
    pub position: Vec2,
    pub velocity: Vec2,
    /// Its radius when full grown.
    pub size: f32,
    pub color: Color,
    pub rotation: f32,
    /// In ticks. A negative age delays the particle.
    pub age: f32,
    pub lifetime: f32,
}

impl Particle {
    pub fn new(kind: ParticleKind, position: Vec2, size: f32, lifetime: f32) -> Self {
        Self {
            kind,
            position,
            velocity: Vec2::ZERO,
            size,
            color: WHITE,
            rotation: 0.0,
            age: 0.0,
            lifetime,
        }
    }

    pub fn tinted(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub fn delayed(self, ticks: f32) -> Self {
        Self {
            age: -ticks,
            ..self
        }
    }

    fn draw(&self, canvas: &mut Canvas, alpha: f32, reduced_motion: bool) {
        let position = self.position + self.velocity * alpha;
        let t = (self.age + alpha) / self.lifetime;
        // `radius` is the sprite's radius on its sheet.
        let params = |radius: f32, growth: f32| {
            let stretch = self.size * growth / radius / RASTER_SCALE;
            SpriteParams::at(position)
                .scale(RASTER_SCALE)
                .stretch(stretch, stretch)
                .tint(self.color)
        };
        match self.kind {
            ParticleKind::Smoke => {
                let growth = 0.4 + 0.6 * ease::out(t);
                canvas.sprite(
                    &art::SMOKE,
                    params(24.0, growth)
                        .rotate(self.rotation + t)
                        .fade(progress(t, 1.0, 0.2)),
                );
            }
            ParticleKind::Fire => {
                let growth = (0.35 + 0.65 * ease::out(t * 3.0)) * progress(t, 1.0, 0.45).sqrt();
                let heat = if reduced_motion {
                    0.0
                } else {
                    progress(t, 0.22, 0.0)
                };
                canvas.sprite(
                    &art::FIREBALL,
                    params(24.0, growth).rotate(self.rotation + t).flash(heat),
                );
            }
            ParticleKind::Shard => canvas.sprite(
                &art::SHARD,
                params(7.0, progress(t, 1.0, 0.6)).rotate(self.rotation * (1.0 + t * 3.0)),
            ),
            ParticleKind::Spark => {
                canvas.sprite(&art::SPARK, params(12.0, 1.0 - t * t).rotate(self.rotation))
            }
            ParticleKind::Ring => {
                let width = (1.0 - t) * (3.0 + self.size * 0.06).min(14.0);
                canvas.ring(
                    position,
                    self.size * (0.2 + 0.8 * ease::out(t)),
                    width,
                    1.0,
                    self.color.with_alpha(self.color.a * (1.0 - t * t)),
                );
            }
            ParticleKind::Streak => canvas.sprite(
                &art::STREAK,
                params(16.0, 1.0 - t * t).toward(self.velocity),
            ),
            ParticleKind::Cell => canvas.sprite(
                &art::BARRIER,
                params(54.0, ease::out(t * 3.0)).fade(progress(t, 1.0, 0.5)),
            ),
            ParticleKind::Reach => {
                let radius = self.size * (0.4 + 0.6 * ease::out(t * 4.0));
                let color = self.color.with_alpha(1.0 - t * t);

                canvas.ring(position, radius, 5.0 * (1.0 - t), 1.0, color);
            }
            ParticleKind::Flash if reduced_motion => {}
            ParticleKind::Flash => {
                canvas.light(position, self.size, self.color.with_alpha(1.0 - t))
            }
        }
    }
}

#[derive(Default)]
pub struct Particles(Vec<Particle>);

impl Particles {
    pub fn add(&mut self, particle: Particle) {
        if self.0.len() < MAX_PARTICLES {
            self.0.push(particle);
        }
    }

    /// Whether decoration may be added. Most of the room is kept for explosions.
    pub fn has_spare_room(&self) -> bool {
        self.0.len() < MAX_PARTICLES / 3
    }

    pub fn tick(&mut self) {
        for particle in &mut self.0 {
            particle.age += 1.0;
            if particle.age > 0.0 {
                particle.position += particle.velocity;
                particle.velocity *= 0.93;
            }
        }
        self.0
            .retain(|particle| particle.age + 1.0 < particle.lifetime);
    }

    /// Smoke goes under the rest.
    pub fn draw(&self, canvas: &mut Canvas, alpha: f32, reduced_motion: bool) {
        for smoke in [true, false] {
            let layer = self.0.iter().filter(|particle| {
                particle.age >= 0.0 && (particle.kind == ParticleKind::Smoke) == smoke
            });
            layer.for_each(|particle| particle.draw(canvas, alpha, reduced_motion));
        }
    }
}
