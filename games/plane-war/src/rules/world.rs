//! The state that all modes share.

use super::difficulty::Difficulty;
use super::enemies::{Bullet, Enemy};
use super::events::Event;
use super::items::Item;
use super::modules::{Equipment, Workshop};
use super::player::{Hero, HeroSpec, Module, Shot};
use super::props::Prop;
use super::ruleset::Ruleset;
use super::scoring::{Medals, Overdrive, Scoring};
use super::tally::Tally;
use shared::sim::math::Vec2;
use shared::sim::{Outcome, Random};

#[derive(Clone)]
pub struct World {
    pub ruleset: &'static Ruleset,
    pub difficulty: Difficulty,
    pub ticks: u32,
    pub hero: Hero,
    pub equipment: Equipment,
    pub workshop: Workshop,
    /// What the hero has fired.
    pub shots: Vec<Shot>,
    pub enemies: Vec<Enemy>,
    /// What the enemies have fired.
    pub bullets: Vec<Bullet>,
    pub items: Vec<Item>,
    pub props: Vec<Prop>,
    pub scoring: Scoring,
    /// `None` where the ruleset has none.
    pub overdrive: Option<Overdrive>,
    pub medals: Medals,
    /// After a boss, every medal and pickup flies to the hero.
    pub is_gathering: bool,
    pub tally: Tally,
    pub(super) outcome: Outcome,
    pub(super) random: Random,
    enemies_added: u32,
}

impl World {
    pub(super) fn new(
        ruleset: &'static Ruleset,
        plane: &'static HeroSpec,
        difficulty: Difficulty,
        seed: u64,
    ) -> Self {
        let lives = ruleset.lives + difficulty.spec().extra_lives;
        Self {
            ruleset,
            difficulty,
            ticks: 0,
            hero: Hero::new(plane, ruleset.hero_start, lives),
            equipment: Equipment::default(),
            workshop: Workshop::new(seed),
            shots: Vec::new(),
            enemies: Vec::new(),
            bullets: Vec::new(),
            items: Vec::new(),
            props: Vec::new(),
            scoring: Scoring::default(),
            overdrive: ruleset.overdrive.as_ref().map(Overdrive::new),
            medals: Medals::new(&ruleset.medals),
            is_gathering: false,
            tally: Tally::default(),
            outcome: Outcome::Unfinished,
            random: Random::new(seed),
            enemies_added: 0,
        }
    }

    /// A stage's boss, or a mid-boss.
    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|it| it.kind.is_boss())
    }

    pub fn is_in_overdrive(&self) -> bool {
        self.overdrive.as_ref().is_some_and(Overdrive::is_active)
    }

    pub fn is_overdrive_ready(&self) -> bool {
        self.overdrive.as_ref().is_some_and(Overdrive::is_ready)
    }

    /// In Overdrive, a kill turns the bullets this near the enemy's edge into medals.
    pub fn medal_radius(&self) -> f32 {
        let radius = (self.overdrive.as_ref()).map_or(0.0, |it| it.rules.medal_radius);
        radius * self.hero.spec.overdrive_reach
    }

    /// A medal this near is drawn to the hero.
    pub fn medal_reach(&self) -> f32 {
        let magnet = 1.0 + f32::from(self.equipment.has(Module::Magnet));
        self.ruleset.medals.reach * magnet
    }

    /// Its parts come with it, and follow it in the list.
    pub(super) fn add_enemy(&mut self, mut enemy: Enemy) {
        self.enemies_added += 1;
        enemy.id = self.enemies_added;
        let parts = enemy.build_parts();
        self.enemies.push(enemy);
        self.enemies.extend(parts);
    }

    pub(super) fn clear_bullets(&mut self, events: &mut Vec<Event>) {
        self.clear_bullets_where(|_| true, events);
    }

    pub(super) fn clear_bullets_where(
        &mut self,
        is_cleared: impl Fn(Vec2) -> bool,
        events: &mut Vec<Event>,
    ) {
        self.bullets.retain(|bullet| {
            let at = bullet.body.position;
            if is_cleared(at) {
                events.push(Event::BulletCleared { at });
            }
            !is_cleared(at)
        });
    }

    /// Turns the bullets within `radius` of `center` into medals, and returns how many.
    pub(super) fn cash_in(&mut self, center: Vec2, radius: f32, events: &mut Vec<Event>) -> u32 {
        let before = self.bullets.len();
        self.bullets.retain(|bullet| {
            let position = bullet.body.position;
            let is_near = position.distance(center) < radius && bullet.body.is_on_field();
            if is_near {
                self.medals.toss(position, center.x, events);
            }
            !is_near
        });
        (before - self.bullets.len()) as u32
    }
}
