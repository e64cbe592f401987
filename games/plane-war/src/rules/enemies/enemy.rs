//! One enemy on the field.

use super::bullet::Bullet;
use super::flight_path::FlightPath;
use super::gun::{Aiming, Gun, Shooter};
use super::kinds::{Class, EnemyKind, Stats};
use super::part::{Mount, Part};
use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::items::Reward;
use shared::sim::math::{Vec2, vec2};

/// A ground target is slow, and above this it would be shot before anyone had seen it.
const GROUND_MIN_Y: f32 = 120.0;

#[derive(Clone)]
pub struct Enemy {
    /// What its parts know it by. A part has none of its own.
    pub id: u32,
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
    pub parts: &'static [Part],
    /// A ship cannot be hit while any of its turrets is left.
    pub is_covered: bool,
    /// If it is a part.
    pub mount: Option<Mount>,
    /// A broken part stays on its hull. Nothing can touch it.
    pub is_wreck: bool,
}

impl Enemy {
    /// An enemy that flies straight and has no guns.
    pub fn new(kind: EnemyKind, body: Body, stats: Stats) -> Self {
        Self {
            id: 0,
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
            parts: &[],
            is_covered: matches!(kind, EnemyKind::Freighter | EnemyKind::Icebreaker),
            mount: None,
            is_wreck: false,
        }
    }

    pub fn build_parts(&self) -> Vec<Self> {
        let mut built = Vec::new();
        for part in self.parts {
            let twins = 1 + usize::from(part.offset.x != 0.0);
            for &side in &[1.0, -1.0][..twins] {
                let offset = part.offset * vec2(side, 1.0);
                let body = Body {
                    position: self.body.position + offset,
                    ..self.body
                };
                let mount = Mount {
                    hull: self.id,
                    wreck_guns: part.wreck_guns,
                };
                built.push(Self {
                    side,
                    guns: part.guns,
                    mount: Some(mount),
                    ..Self::new(part.kind, body, part.stats)
                });
            }
        }
        built
    }

    pub fn is_part_of(&self, hull: &Self) -> bool {
        self.mount.is_some_and(|mount| mount.hull == hull.id)
    }

    pub fn is_live_part_of(&self, hull: &Self) -> bool {
        !self.is_wreck && self.is_part_of(hull)
    }

    pub fn is_vulnerable(&self) -> bool {
        let is_arriving = self.kind.class() == Class::Ground && self.body.position.y < GROUND_MIN_Y;
        self.health > 0 && !self.is_covered && !is_arriving
    }

    /// Whether a beam, a blast or a drone can find it.
    pub fn is_target(&self, min_y: f32) -> bool {
        self.is_vulnerable() && self.body.position.y > min_y && self.body.is_on_field()
    }

    /// Whether flying into it hurts.
    pub fn is_solid(&self) -> bool {
        !self.is_wreck && self.kind.class() != Class::Ground
    }

    pub fn damage(&mut self, amount: u32) {
        self.health = self.health.saturating_sub(amount);
        self.age_when_hit = Some(self.age);
    }

    pub fn wreck(&mut self) {
        self.is_wreck = true;
        self.guns = self.mount.map_or(&[], |mount| mount.wreck_guns);
        self.gun_ticks = 0;
    }

    /// Or since it appeared, if it has never been hit.
    pub fn ticks_since_hit(&self) -> u32 {
        self.age - self.age_when_hit.unwrap_or(0)
    }

    /// A part goes with its hull, which is among those that `have_moved`.
    pub fn fly(&mut self, hero: Vec2, have_moved: &[Self]) {
        self.age += 1;
        let hull = (self.mount).and_then(|mount| have_moved.iter().find(|it| it.id == mount.hull));
        self.body.velocity = match hull {
            Some(hull) => hull.body.velocity,
            None => self.path.velocity(self.body, self.age, self.side, hero),
        };
        self.body.advance();
    }

    /// Fires the guns that are due. Returns whether any was.
    pub fn fire(&mut self, aiming: &Aiming, bullets: &mut Vec<Bullet>) -> bool {
        let zone = aiming.zone;
        let position = self.body.position;
        if self.guns.is_empty()
            || !(0.0..FIELD_SIZE.x).contains(&position.x)
            || !(0.0..zone.max_y).contains(&position.y)
        {
            return false;
        }
        self.gun_ticks += 1;
        let fires_point_blank = self.kind.class() == Class::Boss && zone.bosses_fire_point_blank;
        if position.distance(aiming.hero) < zone.min_range && !fires_point_blank {
            return false;
        }
        let shooter = Shooter {
            position,
            side: self.side,
            ticks: self.gun_ticks,
        };
        let before = bullets.len();
        for gun in self.guns {
            gun.fire_if_due(&shooter, aiming, bullets);
        }
        bullets.len() > before
    }
}
