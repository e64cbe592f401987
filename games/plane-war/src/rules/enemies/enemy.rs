//! One enemy on the field.

use super::gun::Shooter;
use super::{Bullet, EnemyKind, FiringZone, FlightPath, Gun, Stats};
use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::items::Reward;
use shared::sim::math::Vec2;

#[derive(Clone)]
pub struct Enemy {
    pub kind: EnemyKind,
    pub body: Body,
    pub health: u32,
    pub max_health: u32,
    pub points: u32,
    /// In ticks.
    pub age: u32,
    pub age_when_hit: Option<u32>,
    pub path: FlightPath,
    /// 1, or -1 to mirror its path and its guns.
    pub side: f32,
    pub guns: &'static [Gun],
    /// The clock that its guns fire by. It runs only within the firing zone.
    pub gun_ticks: u32,
    /// The pickup that it leaves when it is shot down.
    pub drop: Option<Reward>,
}

impl Enemy {
    /// An enemy that flies straight and has no guns.
    pub fn new(kind: EnemyKind, body: Body, stats: Stats) -> Self {
        Self {
            kind,
            body,
            health: stats.health,
            max_health: stats.health,
            points: stats.points,
            age: 0,
            age_when_hit: None,
            path: FlightPath::Straight,
            side: 1.0,
            guns: &[],
            gun_ticks: 0,
            drop: None,
        }
    }

    pub fn damage(&mut self, amount: u32) {
        self.health = self.health.saturating_sub(amount);
        self.age_when_hit = Some(self.age);
    }

    /// Or since it appeared, if it has never been hit.
    pub fn ticks_since_hit(&self) -> u32 {
        self.age - self.age_when_hit.unwrap_or(0)
    }

    pub fn fly(&mut self, hero: Vec2) {
        self.age += 1;
        self.body.velocity = self.path.velocity(self.body, self.age, self.side, hero);
        self.body.advance();
    }

    /// Fires the guns that are due. Returns whether any was.
    pub fn fire(&mut self, hero: Vec2, zone: &FiringZone, bullets: &mut Vec<Bullet>) -> bool {
        let position = self.body.position;
        if self.guns.is_empty()
            || !(0.0..FIELD_SIZE.x).contains(&position.x)
            || !(0.0..zone.max_y).contains(&position.y)
        {
            return false;
        }
        self.gun_ticks += 1;
        let fires_point_blank = self.kind == EnemyKind::Boss && zone.bosses_fire_point_blank;
        if position.distance(hero) < zone.min_range && !fires_point_blank {
            return false;
        }
        let shooter = Shooter {
            position,
            side: self.side,
            ticks: self.gun_ticks,
        };
        let before = bullets.len();
        for gun in self.guns {
            gun.fire_if_due(&shooter, hero, bullets);
        }
        bullets.len() > before
    }
}
