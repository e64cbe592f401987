//! Particles, popups, screen shake and flashes, in response to events.

use super::emitter::{DUST, EMBER, Emitter};
use super::enemies::{EnemyStyle, Explosion};
use super::items::RewardStyle;
use super::modules::ModuleStyle;
use super::palette::{AMBER, CYAN, GOLD, ICE, LIME, STEEL};
use super::particles::Particle;
use super::particles::ParticleKind::{
    self, Cell, Fire, Flash, Reach, Ring, Shard, Smoke, Spark, Streak,
};
use super::theme::{DANGER, MINT, THEME};
use super::{medals, stages};
use crate::rules::{BombKind, EnemyKind, Event, FIELD_SIZE, Module, PlaneWar, ShotKind, World};
use shared::app::Frame;
use shared::draw::{Canvas, Color, Rect, WHITE};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Outcome, Rules};
use shared::ui::{Popups, Shake, Text, hud};
use std::f32::consts::TAU;

const SOOT: Color = Color::new(0.36, 0.36, 0.45, 0.7);
const CELL_SIZE: f32 = 44.0;
const READY: Text = Text::new("Ready!", "可以超载！");
const DISMANTLED: Text = Text::new("Dismantled!", "部件全破！");
const TOP_VALUE: Text = Text::new("Top value!", "最高分值！");
const MISSED: Text = Text::new("Missed!", "漏接！");

#[derive(Default)]
pub struct Effects {
    pub shake: Shake,
    emitter: Emitter,
    popups: Popups,
    /// A colour over the whole field, which fades.
    flash: Color,
}

impl Effects {
    pub fn tick(&mut self, game: &PlaneWar) {
        self.shake.tick();
        self.emitter.particles.tick();
        self.popups.tick();
        self.flash.a = (self.flash.a - 0.03).max(0.0);
        if game.outcome() == Outcome::Unfinished {
            self.emit_smoke(game);
            if game.world.hero.sunbeam().is_some() {
                self.shake.add(3.0);
            }
        }
    }

    /// From damaged enemies, and behind rockets.
    fn emit_smoke(&mut self, game: &PlaneWar) {
        for enemy in &game.world.enemies {
            let style = EnemyStyle::of(enemy.kind, stages::current(game));
            for &spot in style.visible_damage(enemy) {
                let at = enemy.body.position + spot;
                let smoke = Particle::new(Smoke, at, style.damage.smoke_size, 34.0);
                self.emitter.puff(0.16, -2.2, smoke.tinted(SOOT));
            }
        }
        for shot in &game.world.shots {
            if shot.kind == ShotKind::Rocket {
                let smoke = Particle::new(Smoke, shot.body.position + vec2(0.0, 28.0), 9.0, 20.0);
                self.emitter.puff(0.8, 1.0, smoke.tinted(DUST));
            }
        }
    }

    fn emit(&mut self, kind: ParticleKind, at: Vec2, size: f32, lifetime: f32, color: Color) {
        self.emitter
            .add(Particle::new(kind, at, size, lifetime).tinted(color));
    }

    /// A ring of sparks and a ring of light, for good news.
    fn celebrate(&mut self, at: Vec2, radius: f32, color: Color) {
        self.emit(Ring, at, radius, 26.0, color);
        let spark = Particle::new(Spark, at, 12.0, 30.0).tinted(color);
        self.emitter.burst(10, radius * 0.08, spark);
    }

    pub fn on_event(&mut self, game: &PlaneWar, event: Event) {
        let world = &game.world;
        let hero = world.hero.body.position;
        let over_hero = vec2(hero.x, (hero.y - 84.0).max(110.0));
        let spark = |at, size, lifetime| Particle::new(Spark, at, size, lifetime);
        match event {
            Event::Hit { at } => {
                let spark = spark(at - vec2(0.0, 10.0), 9.0, 10.0);
                self.emitter.burst(2, 3.5, spark.tinted(EMBER));
            }
            Event::Destroyed { kind, at, points } => self.destroy(game, kind, at, points),
            Event::Exploded { at } => {
                self.emitter.explode(at, 44.0, STEEL, 0.0);
                self.shake.add(4.0);
            }
            Event::Rewarded { reward, at } => {
                let RewardStyle { label, color, .. } = RewardStyle::of(reward);
                self.popups
                    .add(label.get(), at - vec2(0.0, 20.0), 32.0, color);
                self.celebrate(hero, 100.0, color);
            }
            Event::LifeLost { at } => {
                self.flash = DANGER.with_alpha(0.4);
                self.shake.add(12.0);
                match world.hero.lives {
                    0 => self.emitter.explode_chain(at, vec2(45.0, 50.0), 4, WHITE),
                    _ => self.emitter.explode(at, 36.0, WHITE, 0.0),
                }
            }
            Event::Grazed { at } => self.emitter.burst(2, 3.0, spark(at, 9.0, 16.0).tinted(ICE)),
            Event::BombDropped { at } => self.drop_bomb(world, at),
            Event::BulletCleared { at } => self.emitter.decorate(Particle {
                velocity: vec2(0.0, -1.5),
                ..spark(at, 11.0, 24.0).tinted(ICE)
            }),
            Event::BossEnraged { at } => {
                self.shake.add(9.0);
                self.emitter.explode(at - vec2(70.0, 0.0), 46.0, STEEL, 0.0);
                self.emitter.explode(at + vec2(70.0, 0.0), 46.0, STEEL, 8.0);
            }
            Event::MidBossApproaching => self.shake.add(4.0),
            Event::Dismantled { at, bonus, .. } => {
                let text = format!("{} +{}", DISMANTLED.get(), hud::grouped(bonus));
                self.popups.add(text, at + vec2(0.0, 130.0), 34.0, GOLD);
                self.shake.add(8.0);
                self.celebrate(at, 260.0, GOLD);
            }
            Event::FormationCleared { bonus } if bonus > 0 => self.celebrate(hero, 110.0, MINT),
            Event::OverdriveReady => {
                self.popups.add(READY.get(), over_hero, 28.0, GOLD);
                self.celebrate(hero, 130.0, GOLD);
            }
            Event::OverdriveStarted { at } => {
                self.shake.add(10.0);

                self.shockwave(at, 520.0, GOLD);
            }
            Event::OverdriveEnded { .. } => self.emit(Ring, hero, 110.0, 20.0, AMBER),
            Event::MedalMade { at } => self.emitter.decorate(spark(at, 24.0, 12.0).tinted(GOLD)),
            Event::MedalTaken { points, .. } if medals::reaches_the_top(world, points) => {
                self.popups.add(TOP_VALUE.get(), over_hero, 32.0, GOLD);
                self.celebrate(hero, 200.0, GOLD);
            }
            Event::MedalTaken { at, .. } => self.emitter.decorate(Particle {
                velocity: (at - hero).normalize_or(Vec2::NEG_Y) * 5.0,
                ..spark(at, 11.0, 20.0).tinted(GOLD)
            }),
            Event::MedalMissed { at, streak } if streak > 0 => {
                self.lose_streak(world, at.x, streak)
            }
            Event::ModulesOffered => self.emit(Ring, hero, 150.0, 36.0, ICE),
            Event::ModuleTaken { module } => {
                let style = ModuleStyle::of(module);
                self.popups
                    .add(style.name.get(), over_hero, 32.0, style.color);
                self.celebrate(hero, 170.0, style.color);
            }
            Event::Blasted { at, radius } => {
                self.emitter
                    .decorate(Particle::new(Reach, at, radius, 16.0).tinted(AMBER));
                let fire = Particle::new(Fire, at, radius * 0.22, 16.0);
                self.emitter.burst(5, radius * 0.1, fire);
            }
            Event::ShieldBroken { at } => {
                self.shake.add(7.0);
                self.emit(Ring, at, 150.0, 22.0, CYAN);
                let shard = Particle::new(Shard, at, 13.0, 40.0).tinted(ICE);
                self.emitter.burst(14, 13.0, shard);
            }
            Event::ShieldRenewed => self.celebrate(hero, 90.0, CYAN),
            // The planes, the gauge and the HUD show these, or there is nothing to show.
            Event::Fired
            | Event::EnemyFired
            | Event::RocketFired
            | Event::CloseKill { .. }
            | Event::BossApproaching
            | Event::BossEscaped
            | Event::StageCleared { .. }
            | Event::FormationCleared { .. }
            | Event::MedalMissed { .. } => {}
        }
    }

    /// The sunbeam and the swarm then show themselves, as shots do.
    fn drop_bomb(&mut self, world: &World, at: Vec2) {
        self.flash = WHITE.with_alpha(0.4);
        self.shake.add(10.0);
        match world.hero.spec.bomb {
            BombKind::Shockwave => self.shockwave(at, 820.0, MINT),
            BombKind::Sunbeam { .. } => {
                let ray = Particle::new(Streak, at, 70.0, 30.0).tinted(GOLD);
                self.emitter.burst(16, 30.0, ray);
            }
            BombKind::Swarm { .. } => self.emit_honeycomb(at),
        }
        if world.equipment.has(Module::Midas) {
            self.emit(Reach, at, FIELD_SIZE.y * 0.4, 50.0, GOLD);
        }
    }

    /// Three rings of cells, which light up from the inside out.
    fn emit_honeycomb(&mut self, center: Vec2) {
        let step = |side: u32| Vec2::from_angle(side as f32 * TAU / 6.0) * CELL_SIZE * 1.85;
        for ring in 1..=3 {
            for cell in 0..6 * ring {
                let side = cell / ring;
                let at = center + step(side) * ring as f32 + step(side + 2) * (cell % ring) as f32;
                let cell = Particle::new(Cell, at, CELL_SIZE, 24.0).tinted(LIME);
                self.emitter.add(cell.delayed(ring as f32 * 6.0 - 6.0));
            }
        }
    }

    fn shockwave(&mut self, at: Vec2, radius: f32, color: Color) {
        self.emit(Flash, at, radius * 0.35, 18.0, color);
        let ray = Particle::new(Streak, at, 46.0, 34.0).tinted(color);
        self.emitter.burst(24, radius * 0.05, ray);
        for (color, delay) in [(WHITE, 0.0), (color, 4.0), (color, 9.0)] {
            let ring = Particle::new(Ring, at, radius, 20.0 + radius / 32.0);
            self.emitter.add(ring.tinted(color).delayed(delay));
        }
    }

    /// The medal shatters on the bottom edge, and the popup says what that has cost.
    fn lose_streak(&mut self, world: &World, x: f32, streak: u32) {
        let rules = world.medals.rules;
        let at = vec2(x, FIELD_SIZE.y - 10.0);
        let value = (rules.first_value + rules.step * streak).min(rules.top_value);
        let (from, to) = (hud::grouped(value.into()), rules.first_value);
        let text = format!("{} {from} → {to}", MISSED.get());
        self.popups.add(text, at - vec2(0.0, 40.0), 28.0, WHITE);
        self.emit(Ring, at, 90.0, 24.0, DANGER);
        let shard = Particle::new(Shard, at, 10.0, 40.0).tinted(GOLD);
        self.emitter.burst(14, 11.0, shard);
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
                self.emitter
                    .explode(position, size.max_element() * 0.5, style.debris, 0.0)
            }
            Explosion::Chain { count, spread } => {
                self.emitter
                    .explode_chain(position, size * spread, count, style.debris)
            }
        }
        self.shake.add(death.shake);
        if world.is_in_overdrive() && points > 0 {
            let radius = world.ruleset.enemy(kind).hitbox.max_element() / 2.0;
            let reach = match kind.is_boss() {
                true => FIELD_SIZE.y,
                false => radius + world.medal_radius(),
            };
            self.emitter
                .decorate(Particle::new(Reach, position, reach, 24.0).tinted(GOLD));
        }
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

    pub fn draw_particles(&self, frame: &Frame, canvas: &mut Canvas) {
        self.emitter
            .particles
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
