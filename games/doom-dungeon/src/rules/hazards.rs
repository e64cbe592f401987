//! What enemies shoot and throw.

use super::geometry::Path;
use super::{Attack, DT, DoomDungeon, Enemy, Event, Events, Tuning, flat, raised};
use shared::sim::math::{Vec2, Vec3};
use shared::sim::seconds;

const LIFE: u32 = seconds(4.0);
const LOB_GRAVITY: f32 = 18.0;
const FIRE_HEIGHT: f32 = 0.95;
/// In a tick, as a shot finds its level.
const LEVELLING: f32 = 0.09;
const QUAKE_WIDTH: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Danger {
    Orb,
    Fire,
    Rock,
    Bile,
    Quake,
}

impl Danger {
    pub fn is_lobbed(self) -> bool {
        matches!(self, Self::Rock | Self::Bile)
    }

    /// The attack that it comes from, and its share of its maker's damage.
    fn origin(self) -> (Attack, f32) {
        [
            (Attack::Orb, 1.0),
            (Attack::Firestorm, 0.5),
            (Attack::Rock, 1.0),
            (Attack::Brood, 0.5),
            (Attack::Quake, 0.8),
        ][self as usize]
    }
}

#[derive(Clone, Copy)]
pub struct Hazard {
    pub danger: Danger,
    pub at: Vec3,
    pub velocity: Vec3,
    /// Where a lob will land. A shot keeps to its height.
    pub mark: Vec3,
    pub damage: f32,
    pub age: u32,
}

impl Hazard {
    pub fn quake_radius(&self, tuning: &Tuning) -> f32 {
        1.0 + self.age as f32 * DT * tuning.specials.quake_speed
    }
}

impl DoomDungeon {
    fn floor_under(&self, point: Vec3) -> Vec3 {
        point.with_y(self.terrain.floor(point, self.tuning.walk.radius))
    }

    fn launch(&mut self, enemy: &Enemy, danger: Danger, at: Vec3, velocity: Vec3, mark: Vec3) {
        let _ = self.hazards.try_push(Hazard {
            danger,
            at,
            velocity,
            mark,
            damage: enemy.damage * danger.origin().1,
            age: 0,
        });
    }

    pub(super) fn shoot(&mut self, enemy: &Enemy, danger: Danger, way: Vec2) {
        let specials = &self.tuning.specials;
        let (at, height) = match danger {
            Danger::Orb => (enemy.head(self.tuning), specials.orb_height),
            Danger::Fire => (enemy.middle(self.tuning) + flat(enemy.facing), FIRE_HEIGHT),
            _ => (enemy.body.at, 0.0),
        };
        self.launch(
            enemy,
            danger,
            at,
            flat(way) * specials.orb_speed,
            raised(self.floor_under(self.lure), height),
        );
    }

    pub(super) fn lob(&mut self, enemy: &Enemy, danger: Danger, mark: Vec3) {
        let (at, mark, time) = (
            raised(enemy.head(self.tuning), 1.0),
            self.floor_under(mark),
            self.tuning.specials.lob_seconds,
        );
        self.launch(
            enemy,
            danger,
            at,
            raised((mark - at) / time, LOB_GRAVITY * time / 2.0),
            mark,
        );
    }

    pub(super) fn move_hazards(&mut self, events: &mut Events) {
        for index in 0..self.hazards.len() {
            let mut hazard = self.hazards[index];
            hazard.age += 1;
            let hits = if hazard.danger == Danger::Quake {
                self.is_shaken_by(&hazard)
            } else {
                self.fly(&mut hazard, events)
            };
            if hits {
                let knock_back = self.spec(hazard.danger.origin().0).knock_back;
                self.hurt(
                    hazard.damage,
                    hazard.at - hazard.velocity * 0.1,
                    knock_back,
                    events,
                );
            }
            self.hazards[index] = hazard;
        }
        self.hazards.retain(|hazard| hazard.age < LIFE);
    }

    fn is_shaken_by(&self, quake: &Hazard) -> bool {
        self.player.is_grounded
            && (self.distance_to(quake.at) - quake.quake_radius(self.tuning)).abs() < QUAKE_WIDTH
    }

    /// Returns whether it has hit the player.
    fn fly(&self, hazard: &mut Hazard, events: &mut Events) -> bool {
        let specials = &self.tuning.specials;
        if hazard.danger.is_lobbed() {
            hazard.velocity.y -= LOB_GRAVITY * DT;
        } else {
            hazard.velocity.y = (hazard.mark.y - hazard.at.y).clamp(-LEVELLING, LEVELLING) / DT;
        }
        let path = Path {
            from: hazard.at,
            step: hazard.velocity * DT,
        };
        let direct = path.to_column(
            self.player.body.at,
            self.tuning.walk.radius + specials.shot_radius,
            self.height() + specials.shot_radius,
        );
        let wall = self.terrain.first_hit(path);
        let Some(share) = wall.or(direct) else {
            hazard.at = path.point(1.0);
            return false;
        };
        (hazard.at, hazard.age) = (path.point(share * 0.9), LIFE);
        events.push(Event::Burst {
            danger: hazard.danger,
            at: hazard.at,
        });
        let is_splashed = hazard.danger.is_lobbed()
            && hazard.at.distance(self.chest()) < specials.splash_radius
            && self.terrain.is_clear(raised(hazard.at, 0.1), self.eye());
        wall.is_none() || is_splashed
    }
}
