//! What each event looks like.

use super::particles::{Look, Particle, Particles};
use super::planes::Model;
use super::{THEME, strings};
use crate::rules::{Event, FIELD, Kind, PlaneWar, Reward};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Rect, WHITE};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Outcome, Random, Rules};
use shared::ui::{Popups, Shake, hud};
use std::f32::consts::TAU;

const EMBER: Color = Color::from_hex(0xffd84a);
const SOOT: Color = Color::new(0.36, 0.36, 0.45, 0.7);
const DUST: Color = Color::new(1.0, 0.94, 0.88, 0.8);
const HURT: Color = Color::from_hex(0xff2e3f);
const ICE: Color = Color::from_hex(0xb8f6ff);
const MINT: Color = Color::from_hex(0x8af5b0);
const STEEL: Color = Color::from_hex(0x8a96b4);

pub struct Effects {
    pub shake: Shake,
    particles: Particles,
    popups: Popups,
    /// A colour over the whole field, which fades.
    flash: Color,
    /// The view's own, so that sparks never change the game.
    random: Random,
}

impl Default for Effects {
    fn default() -> Self {
        let (shake, particles, popups) = Default::default();
        Self {
            shake,
            particles,
            popups,
            flash: WHITE.with_alpha(0.0),
            random: Random::new(0),
        }
    }
}

impl Effects {
    pub fn tick(&mut self, game: &PlaneWar) {
        self.shake.tick();
        self.particles.tick();
        self.popups.tick();
        self.flash.a = (self.flash.a - 0.03).max(0.0);
        if game.outcome() == Outcome::Unfinished {
            self.trail_smoke(game);
        }
    }

    fn trail_smoke(&mut self, game: &PlaneWar) {
        for enemy in &game.enemies {
            for &wound in Model::of(enemy.kind, game).wounds_of(enemy) {
                if self.particles.has_spare_room() && self.random.chance(0.16) {
                    let size = if enemy.kind == Kind::Boss { 22.0 } else { 14.0 };
                    let velocity = vec2(self.random.between(-0.5, 0.5), -2.2);
                    let turn = self.random.between(0.0, TAU);
                    self.particles.add(Particle {
                        velocity,
                        turn,
                        color: SOOT,
                        ..Particle::new(Look::Smoke, enemy.body.at + wound, size, 34.0)
                    });
                }
            }
        }
    }

    pub fn show(&mut self, game: &PlaneWar, event: Event) {
        match event {
            Event::Hit { at } => self.scatter(
                2,
                3.5,
                Particle {
                    color: EMBER,
                    ..Particle::new(Look::Spark, at - vec2(0.0, 10.0), 9.0, 10.0)
                },
            ),
            Event::Destroyed { kind, at, points } => self.destroy(game, kind, at, points),
            Event::Exploded { at } => {
                self.explode(at, 44.0, STEEL, 0.0);
                self.shake.add(4.0);
            }
            Event::Rewarded { reward, at } => {
                let (text, color) = match reward {
                    Reward::Life => (strings::ONE_LIFE, Color::from_hex(0xffb3bd)),
                    Reward::DoubleFire => (strings::DOUBLE_FIRE, THEME.accent),
                    Reward::Power => (strings::POWER_UP, THEME.accent),
                    Reward::Bomb => (strings::ONE_BOMB, MINT),
                };
                self.popups
                    .add(text.get(), at - vec2(0.0, 20.0), 32.0, color);
                self.particles.add(Particle {
                    color,
                    ..Particle::new(Look::Ring, game.hero.body.at, 100.0, 26.0)
                });
                self.scatter(
                    10,
                    8.0,
                    Particle {
                        color,
                        ..Particle::new(Look::Spark, at, 12.0, 30.0)
                    },
                );
            }
            Event::LifeLost { at } => {
                self.flash = HURT.with_alpha(0.4);
                self.shake.add(12.0);
                match game.hero.lives {
                    0 => self.explode_in_turn(at, vec2(45.0, 50.0), 4, WHITE),
                    _ => self.explode(at, 36.0, WHITE, 0.0),
                }
            }
            Event::Grazed { at } => self.scatter(
                2,
                3.0,
                Particle {
                    color: ICE,
                    ..Particle::new(Look::Spark, at, 9.0, 16.0)
                },
            ),
            Event::BombDropped { at } => {
                self.flash = WHITE.with_alpha(0.6);
                self.shake.add(10.0);
                self.particles.add(Particle {
                    color: MINT,
                    ..Particle::new(Look::Flash, at, 420.0, 30.0)
                });
                self.scatter(
                    24,
                    26.0,
                    Particle {
                        color: MINT,
                        ..Particle::new(Look::Spark, at, 20.0, 40.0)
                    },
                );
                for (color, age) in [(WHITE, 0.0), (MINT, -5.0), (WHITE, -10.0)] {
                    self.particles.add(Particle {
                        color: color.with_alpha(0.3),
                        age,
                        ..Particle::new(Look::Ring, at, 820.0, 46.0)
                    });
                }
            }
            Event::BulletCleared { at } if self.particles.has_spare_room() => {
                self.particles.add(Particle {
                    velocity: vec2(0.0, -1.5),
                    color: ICE,
                    ..Particle::new(Look::Spark, at, 11.0, 24.0)
                });
            }
            Event::BossEnraged { at } => {
                self.shake.add(9.0);
                self.explode(at + vec2(-70.0, 0.0), 46.0, STEEL, 0.0);
                self.explode(at + vec2(70.0, 0.0), 46.0, STEEL, 8.0);
            }
            Event::Fired
            | Event::EnemyFired
            | Event::BulletCleared { .. }
            | Event::BossApproaching
            | Event::StageCleared { .. } => {}
        }
    }

    fn destroy(&mut self, game: &PlaneWar, kind: Kind, at: Vec2, points: u64) {
        let (size, paint) = (game.tuning.plane(kind).size, Model::of(kind, game).paint);
        let (shake, text_size) = match kind {
            Kind::Small | Kind::Dart => (0.0, 22.0),
            Kind::Medium | Kind::Gyro => (3.0, 27.0),
            Kind::Large => (7.0, 34.0),
            Kind::Boss => (18.0, 44.0),
        };
        match kind {
            Kind::Boss => {
                self.flash = WHITE.with_alpha(0.7);
                self.explode_in_turn(at, size * 0.42, 12, paint);
            }
            Kind::Large => self.explode_in_turn(at, size * 0.35, 2, paint),
            _ => self.explode(at, size.max_element() * 0.5, paint, 0.0),
        }
        self.shake.add(shake);
        if points > 0 {
            let color = if game.multiplier() > 1 || shake > 0.0 {
                THEME.accent
            } else {
                WHITE
            };
            self.popups.add(
                format!("+{}", hud::grouped(points)),
                vec2(at.x, at.y.max(70.0)),
                text_size,
                color,
            );
        }
    }

    /// One large blast, then `count` more around it.
    fn explode_in_turn(&mut self, at: Vec2, reach: Vec2, count: u32, paint: Color) {
        self.explode(at, reach.max_element().max(66.0), paint, 0.0);
        for index in 1..=count {
            let offset = reach
                * vec2(
                    self.random.between(-1.0, 1.0),
                    self.random.between(-1.0, 1.0),
                );
            self.explode(at + offset, 44.0, paint, index as f32 * 6.0);
        }
    }

    /// A flash, a ring, fire, smoke and debris, `delay` ticks from now.
    fn explode(&mut self, at: Vec2, radius: f32, paint: Color, delay: f32) {
        let part = |look, size: f32, life| Particle {
            age: -delay,
            ..Particle::new(look, at, radius * size, life)
        };
        let spread = radius / 14.0;
        self.scatter(
            3,
            spread,
            Particle {
                color: DUST,
                age: -delay - 6.0,
                ..part(Look::Smoke, 0.7, 32.0)
            },
        );
        self.particles.add(Particle {
            color: EMBER,
            ..part(Look::Flash, 2.4, 9.0)
        });
        self.scatter(4, spread * 1.2, part(Look::Fire, 0.62, 24.0));
        self.scatter(1, 0.0, part(Look::Fire, 1.0, 21.0));
        self.particles.add(part(Look::Ring, 1.9, 18.0));
        self.scatter(
            5,
            spread * 3.2,
            Particle {
                color: paint,
                size: 7.0,
                ..part(Look::Shard, 0.0, 34.0)
            },
        );
        self.scatter(
            4,
            spread * 3.6,
            Particle {
                color: EMBER,
                size: 7.0,
                ..part(Look::Spark, 0.0, 20.0)
            },
        );
    }

    /// Throws copies of a particle evenly all round, at up to `speed`.
    fn scatter(&mut self, count: u32, speed: f32, particle: Particle) {
        let first = self.random.between(0.0, TAU);
        for index in 0..count {
            let random = &mut self.random;
            let heading = Vec2::from_angle(
                first + index as f32 * TAU / count as f32 + random.between(-0.4, 0.4),
            );
            self.particles.add(Particle {
                velocity: heading * speed * random.between(0.55, 1.0),
                size: particle.size * random.between(0.8, 1.1),
                life: particle.life * random.between(0.8, 1.15),
                turn: random.between(0.0, TAU),
                ..particle
            });
        }
    }

    pub fn draw(&self, frame: &Frame, canvas: &mut Canvas) {
        self.particles
            .draw(canvas, frame.alpha, frame.reduced_motion);
        if !frame.demo {
            self.popups.draw(
                canvas,
                frame.alpha,
                Rect::new(0.0, 0.0, FIELD.x, FIELD.y),
                THEME.ink,
            );
        }
    }

    pub fn draw_flash(&self, frame: &Frame, area: Rect, canvas: &mut Canvas) {
        if !frame.reduced_motion && !frame.demo {
            canvas.rect(area, self.flash);
        }
    }
}
