//! The state that both modes share, and the order of things in a tick.

use super::body::Body;
use super::collisions;
use super::enemies::{Bullet, Enemy, EnemyKind};
use super::events::Event;
use super::hero::Hero;
use super::input::Input;
use super::items::{Item, ItemKind};
use super::ruleset::Ruleset;
use super::scoring::Scoring;
use super::tally::Tally;
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Outcome, Random};

#[derive(Clone)]
pub struct World {
    pub ruleset: &'static Ruleset,
    pub ticks: u32,
    pub hero: Hero,
    /// What the hero has fired.
    pub shots: Vec<Body>,
    pub enemies: Vec<Enemy>,
    /// What the enemies have fired.
    pub bullets: Vec<Bullet>,
    pub items: Vec<Item>,
    pub scoring: Scoring,
    pub tally: Tally,
    pub(super) outcome: Outcome,
    pub(super) random: Random,
}

impl World {
    pub(super) fn new(ruleset: &'static Ruleset, seed: u64) -> Self {
        Self {
            ruleset,
            ticks: 0,
            hero: Hero::new(ruleset),
            shots: Vec::new(),
            enemies: Vec::new(),
            bullets: Vec::new(),
            items: Vec::new(),
            scoring: Scoring::default(),
            tally: Tally::default(),
            outcome: Outcome::Unfinished,
            random: Random::new(seed),
        }
    }

    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|it| it.kind == EnemyKind::Boss)
    }

    /// False while the hero leaves a boss alone.
    fn grazes_count(&self) -> bool {
        let fight = self.ruleset.bullets.boss_graze_window.zip(self.boss());
        fight.is_none_or(|(window, boss)| boss.ticks_since_hit() <= window)
    }

    pub(super) fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks = self.ticks.saturating_add(1);
        self.scoring.chain.tick();
        self.hero.fly(input, self.ruleset);
        self.tally.has_moved |= input.step != Vec2::ZERO;
        self.move_entities(events);
        if self.hero.fire(self.ruleset, &mut self.shots) {
            events.push(Event::Fired);
        }
        if input.bomb && self.hero.bombs > 0 {
            self.use_bomb(events);
        }
        self.collide_shots(events);
        self.remove_dead_enemies(events);
        self.collide_hero(events);
        self.despawn_offscreen();
    }

    fn move_entities(&mut self, events: &mut Vec<Event>) {
        self.shots.iter_mut().for_each(Body::advance);
        for bullet in &mut self.bullets {
            bullet.body.advance();
        }
        for item in &mut self.items {
            item.body.advance();
        }
        let hero = self.hero.body.position;
        for enemy in &mut self.enemies {
            enemy.fly(hero);
            if enemy.fire(hero, &self.ruleset.bullets.firing_zone, &mut self.bullets) {
                events.push(Event::EnemyFired);
            }
        }
    }

    fn use_bomb(&mut self, events: &mut Vec<Event>) {
        let bombs = &self.ruleset.bombs;
        let hero = &mut self.hero;
        hero.bombs -= 1;
        hero.invulnerable_ticks = hero.invulnerable_ticks.max(bombs.invulnerability);
        events.push(Event::BombDropped {
            at: hero.body.position,
        });
        for enemy in &mut self.enemies {
            if enemy.body.position.y > 0.0 {
                enemy.damage(bombs.damage);
            }
        }
        self.clear_bullets(events);
    }

    /// A shot is used up by the first thing that it hits.
    fn collide_shots(&mut self, events: &mut Vec<Event>) {
        let Self {
            ruleset,
            hero,
            enemies,
            items,
            random,
            ..
        } = self;
        self.shots.retain(|shot| {
            if collisions::shoot_enemy(shot.position, enemies, ruleset, events) {
                return false;
            }
            let hit = collisions::shoot_item(shot.position, items, random, ruleset, events);
            if let Some((reward, at)) = hit {
                hero.collect(reward, ruleset);
                events.push(Event::Rewarded { reward, at });
            }
            hit.is_none()
        });
    }

    fn remove_dead_enemies(&mut self, events: &mut Vec<Event>) {
        while let Some(index) = self.enemies.iter().position(|enemy| enemy.health == 0) {
            let enemy = self.enemies.remove(index);
            let points = self.scoring.add_kill(enemy.points, self.ruleset);
            if let Some(kind) = enemy.drop.map(ItemKind::Pickup) {
                let body = Body {
                    position: self.hero.clamp_to_field(enemy.body.position),
                    velocity: vec2(0.0, self.ruleset.item(kind).fall_speed),
                };
                self.items.push(Item { kind, body });
            }
            events.push(Event::Destroyed {
                kind: enemy.kind,
                at: enemy.body.position,
                points,
            });
        }
    }

    fn collide_hero(&mut self, events: &mut Vec<Event>) {
        let grazes_count = self.grazes_count();
        let Self {
            ruleset,
            hero,
            enemies,
            bullets,
            items,
            scoring,
            ..
        } = self;
        collisions::collect_pickups(hero, items, &mut scoring.score, ruleset, events);
        if hero.invulnerable_ticks > 0 {
            return;
        }
        let hazard = collisions::ram_enemy(hero, enemies, ruleset, events)
            .or_else(|| collisions::touch_explosive(hero, items, ruleset, events))
            .or_else(|| {
                let scoring = grazes_count.then_some(&mut *scoring);
                collisions::touch_bullets(hero, bullets, scoring, ruleset, events)
            });
        if hazard.is_some() {
            self.tally.last_hazard = hazard;
            hero.lose_life(ruleset);
            events.push(Event::LifeLost {
                at: hero.body.position,
            });
            if hero.lives == 0 {
                self.outcome = Outcome::Lost;
            }
            scoring.chain.reset();
            self.clear_bullets(events);
        }
    }

    fn despawn_offscreen(&mut self) {
        let ruleset = self.ruleset;
        let is_gone = |body: Body, size| body.is_leaving_field(ruleset.margin + size);
        self.shots
            .retain(|shot| !shot.is_leaving_field(ruleset.shot_size));
        self.bullets
            .retain(|bullet| !bullet.body.is_leaving_field(ruleset.margin));
        self.items
            .retain(|item| !is_gone(item.body, ruleset.item(item.kind).hitbox));
        let enemies = self.enemies.len();
        self.enemies
            .retain(|enemy| !is_gone(enemy.body, ruleset.enemy(enemy.kind).size / 2.0));
        if self.enemies.len() < enemies {
            self.tally.kill_streak = 0;
        }
    }

    pub(super) fn clear_bullets(&mut self, events: &mut Vec<Event>) {
        for bullet in self.bullets.drain(..) {
            events.push(Event::BulletCleared {
                at: bullet.body.position,
            });
        }
    }
}
