//! An enemy's tick: where it walks, and when it attacks.

use super::{DT, DoomDungeon, Enemy, Events, Kind, Phase, count_down};
use shared::sim::math::{Vec2, Vec3Swizzles};

/// Each looks about once in this many ticks, and not all in the same one.
const LOOK_EVERY: u32 = 8;
/// The share of its heading that it corrects in a tick.
const TURNING: f32 = 0.16;
/// Any nearer, and a runner would be below the player's view.
const NEAREST: f32 = 1.8;
/// Round the player, so that a crowd does not press one of its own into his eye.
const ELBOW_ROOM: f32 = 0.9;
/// Even a boss squeezes through an aisle.
const WIDEST: f32 = 0.9;
/// How fast two part, for each metre by which they overlap.
const PARTING: f32 = 9.0;

impl Enemy {
    pub(super) fn turn_to(&mut self, way: Vec2) {
        // Straight behind, neither side is nearer.
        let way = if way.dot(self.facing) < -0.99 {
            self.facing.perp()
        } else {
            way
        };
        self.facing = self.facing.lerp(way, TURNING).normalize_or(self.facing);
    }
}

impl DoomDungeon {
    pub(super) fn move_enemies(&mut self, events: &mut Events) {
        if self.player.timers.ghost == 0 {
            self.lure = self.player.body.at;
        }
        if !self.enemies.is_empty() {
            self.flow.lead_to(self.lure.xz(), &self.terrain.open);
        }
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index];
            enemy.body.was = enemy.body.at;
            enemy.ticks += 1;
            for timer in [&mut enemy.cool_down, &mut enemy.recharge, &mut enemy.slowed] {
                count_down(timer);
            }
            let velocity = self.act(&mut enemy, events)
                * if enemy.slowed > 0 {
                    self.tuning.items.slow_factor
                } else {
                    1.0
                };
            let (parting, radius) = (self.parting(&enemy), enemy.breed(self.tuning).radius);
            if enemy
                .body
                .walk(&self.terrain, velocity + parting, radius.min(WIDEST))
            {
                self.meet_wall(&mut enemy, events);
            }
            self.enemies[index] = enemy;
        }
        self.update_hold(events);
    }

    /// Returns how it wants to move.
    fn act(&mut self, enemy: &mut Enemy, events: &mut Events) -> Vec2 {
        let specials = &self.tuning.specials;
        match enemy.phase {
            Phase::Chasing => return self.chase(enemy, events),
            Phase::WindUp(attack) => self.wind_up(enemy, attack, events),
            Phase::Lunge(attack) => return self.lunge(enemy, attack, events),
            Phase::Stagger(attack) => self.stagger(enemy, attack),
            Phase::Pinning => return self.pin(enemy, events),
            Phase::Dragging => self.drag(enemy, events),
            Phase::Fuse if enemy.ticks >= specials.fuse => self.explode(enemy, events),
            Phase::Emerging if enemy.ticks >= self.tuning.pace.emerging => {
                enemy.begin(Phase::Chasing)
            }
            Phase::Stunned if enemy.ticks >= specials.stun => enemy.begin(Phase::Chasing),
            Phase::Roaring if enemy.ticks >= specials.roar => enemy.begin(Phase::Chasing),
            _ => {}
        }
        Vec2::ZERO
    }

    fn chase(&mut self, enemy: &mut Enemy, events: &mut Events) -> Vec2 {
        let (at, breed, specials) = (
            enemy.body.at,
            enemy.breed(self.tuning),
            &self.tuning.specials,
        );
        if (self.ticks + enemy.number).is_multiple_of(LOOK_EVERY) || enemy.ticks == 1 {
            enemy.has_straight_way = self.terrain.is_walkable(at, self.lure, 0.35);
            enemy.sees_player = self.player.timers.ghost == 0
                && self
                    .terrain
                    .is_in_sight(enemy.head(self.tuning), self.eye());
            self.consider_attack(enemy, events);
        }
        let offset = (self.lure - at).xz();
        let (distance, straight) = (offset.length(), offset.normalize_or(enemy.facing));
        if enemy.kind == Kind::Shooter && enemy.sees_player && distance < specials.shooting_distance
        {
            enemy.turn_to(straight);
            let side = if (enemy.number + self.ticks / 240).is_multiple_of(2) {
                0.5
            } else {
                -0.5
            };
            return straight.perp() * side * enemy.speed;
        }
        let way = self
            .flow
            .way(at.xz())
            .filter(|_| !enemy.has_straight_way)
            .unwrap_or(straight);
        enemy.turn_to(way);
        let is_there = distance < (2.0 * breed.radius + 0.6).max(NEAREST) && enemy.has_straight_way;
        if is_there {
            Vec2::ZERO
        } else {
            way * enemy.speed * self.fury(enemy)
        }
    }

    pub(super) fn fury(&self, enemy: &Enemy) -> f32 {
        if enemy.is_enraged {
            self.tuning.specials.fury
        } else {
            1.0
        }
    }

    /// How it moves to keep apart from the others. It shoves the player out of itself too.
    fn parting(&mut self, enemy: &Enemy) -> Vec2 {
        let (at, radius) = (enemy.body.at.xz(), enemy.breed(self.tuning).radius);
        let out_of = |other: Vec2, other_radius: f32| {
            let (offset, room) = (at - other, radius + other_radius);
            (offset.length_squared() < room * room)
                .then(|| offset.normalize_or(enemy.facing) * (room - offset.length()))
        };
        let body = &mut self.player.body;
        if let Some(out) = out_of(body.at.xz(), self.tuning.walk.radius)
            .filter(|_| enemy.is_alive() && enemy.phase != Phase::Pinning)
        {
            body.shove -= out * PARTING * PARTING * 2.0 * DT;
        }
        if matches!(enemy.phase, Phase::Lunge(_)) || enemy.kind.is_boss() {
            return Vec2::ZERO;
        }
        let others = self
            .enemies
            .iter()
            .filter(|other| other.number != enemy.number)
            .map(|other| (other.body.at, other.breed(self.tuning).radius));
        let bodies = others.chain([(self.player.body.at, ELBOW_ROOM)]);
        bodies
            .filter_map(|(at, radius)| out_of(at.xz(), radius))
            .sum::<Vec2>()
            * PARTING
    }
}
