//! Particles, popups, screen shake and flashes, in response to events.

use super::enemies::{EnemyStyle, Explosion};
use super::items::RewardStyle;
use super::particles::{Particle, ParticleKind, Particles};
use super::stages;
use super::theme::{DANGER, MINT, THEME};
use crate::rules::{EnemyKind, Event, FIELD_SIZE, PlaneWar};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Rect, WHITE};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Outcome, Random, Rules};
use shared::ui::{Popups, Shake, hud};
use std::f32::consts::TAU;

const EMBER: Color = Color::from_hex(0xffd84a);
const SOOT: Color = Color::new(0.36, 0.36, 0.45, 0.7);
const DUST: Color = Color::new(1.0, 0.94, 0.88, 0.8);
const ICE: Color = Color::from_hex(0xb8f6ff);
const STEEL: Color = Color::from_hex(0x8a96b4);

pub struct Effects {
    pub shake: Shake,
    particles: Particles,
    popups: Popups,
    /// A colour over the whole field, which fades.
    flash: Color,
    /// Separate from the rules' generator, so that effects never change the game.
    random: Random,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            shake: Shake::default(),
            particles: Particles::default(),
            popups: Popups::default(),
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
            self.emit_damage_smoke(game);
        }
    }

    fn emit_damage_smoke(&mut self, game: &PlaneWar) {
        for enemy in &game.world.enemies {
            let style = EnemyStyle::of(enemy.kind, stages::current(game));
            for &spot in style.visible_damage(enemy) {
                if self.particles.has_spare_room() && self.random.chance(0.16) {
                    let size = style.damage.smoke_size;
                    let velocity = vec2(self.random.between(-0.5, 0.5), -2.2);
                    let rotation = self.random.between(0.0, TAU);
                    self.particles.add(Particle {
                        velocity,
                        rotation,
                        color: SOOT,
                        ..Particle::new(ParticleKind::Smoke, enemy.body.position + spot, size, 34.0)
                    });
                }
            }
        }
    }

    pub fn on_event(&mut self, game: &PlaneWar, event: Event) {
        match event {
            Event::Hit { at: position } => self.emit_burst(
                2,
                3.5,
                Particle {
                    color: EMBER,
                    ..Particle::new(ParticleKind::Spark, position - vec2(0.0, 10.0), 9.0, 10.0)
                },
            ),
            Event::Destroyed {
                kind,
                at: position,
                points,
            } => self.destroy(game, kind, position, points),
            Event::Exploded { at: position } => {
                self.explode(position, 44.0, STEEL, 0.0);
                self.shake.add(4.0);
            }
            Event::Rewarded {
                reward,
                at: position,
            } => {
                let RewardStyle { label, color, .. } = RewardStyle::of(reward);
                self.popups
                    .add(label.get(), position - vec2(0.0, 20.0), 32.0, color);
                self.particles.add(Particle {
                    color,
                    ..Particle::new(
                        ParticleKind::Ring,
                        game.world.hero.body.position,
                        100.0,
                        26.0,
                    )
                });
                self.emit_burst(
                    10,
                    8.0,
                    Particle {
                        color,
                        ..Particle::new(ParticleKind::Spark, position, 12.0, 30.0)
                    },
                );
            }
            Event::LifeLost { at: position } => {
                self.flash = DANGER.with_alpha(0.4);
                self.shake.add(12.0);
                match game.world.hero.lives {
                    0 => self.explode_chain(position, vec2(45.0, 50.0), 4, WHITE),
                    _ => self.explode(position, 36.0, WHITE, 0.0),
                }
            }
            Event::Grazed { at: position } => self.emit_burst(
                2,
                3.0,
                Particle {
                    color: ICE,
                    ..Particle::new(ParticleKind::Spark, position, 9.0, 16.0)
                },
            ),
            Event::BombDropped { at: position } => {
                self.flash = WHITE.with_alpha(0.6);
                self.shake.add(10.0);
                self.particles.add(Particle {
                    color: MINT,
                    ..Particle::new(ParticleKind::Flash, position, 420.0, 30.0)
                });
                self.emit_burst(
                    24,
                    26.0,
                    Particle {
                        color: MINT,
                        ..Particle::new(ParticleKind::Spark, position, 20.0, 40.0)
                    },
                );
                for (color, age) in [(WHITE, 0.0), (MINT, -5.0), (WHITE, -10.0)] {
                    self.particles.add(Particle {
                        color: color.with_alpha(0.3),
                        age,
                        ..Particle::new(ParticleKind::Ring, position, 820.0, 46.0)
                    });
                }
            }
            Event::BulletCleared { at: position } if self.particles.has_spare_room() => {
                self.particles.add(Particle {
                    velocity: vec2(0.0, -1.5),
                    color: ICE,
                    ..Particle::new(ParticleKind::Spark, position, 11.0, 24.0)
                });
            }
            Event::BossEnraged { at: position } => {
                self.shake.add(9.0);
                self.explode(position + vec2(-70.0, 0.0), 46.0, STEEL, 0.0);
                self.explode(position + vec2(70.0, 0.0), 46.0, STEEL, 8.0);
            }
            _ => {}
        }
    }

    fn destroy(&mut self, game: &PlaneWar, kind: EnemyKind, position: Vec2, points: u64) {
        let world = &game.world;
        let size = world.ruleset.enemy(kind).size;
        let style = EnemyStyle::of(kind, stages::current(game));
        let death = &style.death;
        if let Some(alpha) = death.screen_flash {
            self.flash = WHITE.with_alpha(alpha);
        }
        match death.explosion {
            Explosion::Single => {
                self.explode(position, size.max_element() * 0.5, style.debris, 0.0)
            }
            Explosion::Chain { count, spread } => {
                self.explode_chain(position, size * spread, count, style.debris)
            }
        }
        self.shake.add(death.shake);
        if points > 0 {
            let multiplier = world.scoring.multiplier(world.ruleset);
            let color = if multiplier > 1 || death.shake > 0.0 {
                THEME.accent
            } else {
                WHITE
            };
            self.popups.add(
                format!("+{}", hud::grouped(points)),
                vec2(position.x, position.y.max(70.0)),
                death.popup_size,
                color,
            );
        }
    }

    /// One large blast, then `count` more around it.
    fn explode_chain(&mut self, position: Vec2, spread: Vec2, count: u32, debris: Color) {
        self.explode(position, spread.max_element().max(66.0), debris, 0.0);
        for index in 1..=count {
            let offset = spread
                * vec2(
                    self.random.between(-1.0, 1.0),
                    self.random.between(-1.0, 1.0),
                );
            self.explode(position + offset, 44.0, debris, index as f32 * 6.0);
        }
    }

    /// A flash, a ring, fire, smoke and debris, `delay` ticks from now.
    fn explode(&mut self, position: Vec2, radius: f32, debris: Color, delay: f32) {
        let part = |kind, size: f32, lifetime| Particle {
            age: -delay,
            ..Particle::new(kind, position, radius * size, lifetime)
        };
        let spread = radius / 14.0;
        self.emit_burst(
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
        self.emit_burst(4, spread * 1.2, part(ParticleKind::Fire, 0.62, 24.0));
        self.emit_burst(1, 0.0, part(ParticleKind::Fire, 1.0, 21.0));
        self.particles.add(part(ParticleKind::Ring, 1.9, 18.0));
        self.emit_burst(
            5,
            spread * 3.2,
            Particle {
                color: debris,
                size: 7.0,
                ..part(ParticleKind::Shard, 0.0, 34.0)
            },
        );
        self.emit_burst(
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
    fn emit_burst(&mut self, count: u32, speed: f32, particle: Particle) {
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

    pub fn draw_particles(&self, frame: &Frame, canvas: &mut Canvas) {
        self.particles
            .draw(canvas, frame.alpha, frame.reduced_motion);
    }

    pub fn draw_popups(&self, frame: &Frame, canvas: &mut Canvas) {
        if !frame.demo {
            self.popups.draw(
                canvas,
                frame.alpha,
                Rect::new(0.0, 0.0, FIELD_SIZE.x, FIELD_SIZE.y),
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
