//! Short-lived pictures: fire, smoke, sparks, debris and rings.

use super::art;
use shared::draw::{Canvas, Color, SpriteParams, WHITE};
use shared::sim::math::{Vec2, progress};
use shared::ui::ease;

const MOST: usize = 500;
/// Each sprite is rasterised once, at this scale, and stretched from there.
const DETAIL: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Smoke,
    Fire,
    Shard,
    Spark,
    Ring,
    Flash,
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub look: Look,
    pub at: Vec2,
    pub velocity: Vec2,
    /// Its radius when full grown.
    pub size: f32,
    pub color: Color,
    pub turn: f32,
    /// In ticks. It waits unseen while this is negative.
    pub age: f32,
    pub life: f32,
}

impl Particle {
    pub fn new(look: Look, at: Vec2, size: f32, life: f32) -> Self {
        Self {
            look,
            at,
            velocity: Vec2::ZERO,
            size,
            color: WHITE,
            turn: 0.0,
            age: 0.0,
            life,
        }
    }

    fn draw(&self, canvas: &mut Canvas, alpha: f32, reduced_motion: bool) {
        let (at, t) = (
            self.at + self.velocity * alpha,
            (self.age + alpha) / self.life,
        );
        // `radius` is the sprite's own on its sheet.
        let params = |radius: f32, growth: f32| {
            let stretch = self.size * growth / radius / DETAIL;
            SpriteParams::at(at)
                .scale(DETAIL)
                .stretch(stretch, stretch)
                .tint(self.color)
        };
        match self.look {
            Look::Smoke => {
                let growth = 0.4 + 0.6 * ease::out(t);
                canvas.sprite(
                    &art::SMOKE,
                    params(24.0, growth)
                        .rotate(self.turn + t)
                        .fade(progress(t, 1.0, 0.2)),
                );
            }
            Look::Fire => {
                let growth = (0.35 + 0.65 * ease::out(t * 3.0)) * progress(t, 1.0, 0.45).sqrt();
                let heat = if reduced_motion {
                    0.0
                } else {
                    progress(t, 0.22, 0.0)
                };
                canvas.sprite(
                    &art::FIREBALL,
                    params(24.0, growth).rotate(self.turn + t).flash(heat),
                );
            }
            Look::Shard => canvas.sprite(
                &art::SHARD,
                params(7.0, progress(t, 1.0, 0.6)).rotate(self.turn * (1.0 + t * 3.0)),
            ),
            Look::Spark => canvas.sprite(&art::SPARK, params(12.0, 1.0 - t * t).rotate(self.turn)),
            Look::Ring => {
                let width = (1.0 - t) * (3.0 + self.size * 0.06);
                canvas.ring(
                    at,
                    self.size * (0.2 + 0.8 * ease::out(t)),
                    width,
                    1.0,
                    self.color.with_alpha(self.color.a * (1.0 - t * t)),
                );
            }
            Look::Flash if reduced_motion => {}
            Look::Flash => canvas.light(at, self.size, self.color.with_alpha(1.0 - t)),
        }
    }
}

#[derive(Default)]
pub struct Particles(Vec<Particle>);

impl Particles {
    pub fn add(&mut self, particle: Particle) {
        if self.0.len() < MOST {
            self.0.push(particle);
        }
    }

    /// Whether there is room for what is only decoration, with plenty left for explosions.
    pub fn has_spare_room(&self) -> bool {
        self.0.len() < MOST / 2
    }

    pub fn tick(&mut self) {
        for particle in &mut self.0 {
            particle.age += 1.0;
            if particle.age > 0.0 {
                particle.at += particle.velocity;
                particle.velocity *= 0.93;
            }
        }
        self.0.retain(|particle| particle.age + 1.0 < particle.life);
    }

    /// Smoke goes under the rest.
    pub fn draw(&self, canvas: &mut Canvas, alpha: f32, reduced_motion: bool) {
        for smoke in [true, false] {
            let layer = self
                .0
                .iter()
                .filter(|particle| particle.age >= 0.0 && (particle.look == Look::Smoke) == smoke);
            layer.for_each(|particle| particle.draw(canvas, alpha, reduced_motion));
        }
    }
}
