//! The enemies' shots, lobs and shock waves in flight.

use crate::rules::content::{EnemyKind, HazardKind, Motion, Origin};
use crate::rules::damage::Cause;
use crate::rules::dungeon::Dungeon;
use crate::rules::enemy::Enemy;
use crate::rules::events::{Event, Events};
use crate::rules::geometry::{Segment, from_xz, raised};
use crate::rules::player::Player;
use crate::rules::player::health::{self, Harm};
use crate::rules::ruleset::Ruleset;
use crate::rules::terrain::Terrain;
use crate::rules::time::DT;
use arrayvec::ArrayVec;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles};
use shared::sim::seconds;

const LIFETIME_TICKS: u32 = seconds(4.0);
const LOB_GRAVITY: f32 = 18.0;
/// It sends a shell over the highest wall.
const SHELL_GRAVITY: f32 = 40.0;
/// How fast a shot climbs or drops to its height.
const LEVELLING_PER_TICK: f32 = 0.09;
/// Lower than any shot flies over a level floor.
const SKIM_HEIGHT: f32 = 0.6;
const SHOCK_WAVE_HALF_WIDTH: f32 = 0.45;
/// A player in the air this far behind one has jumped it. It is more than a tick's travel.
const SHOCK_WAVE_WAKE: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct Hazard {
    pub kind: HazardKind,
    pub owner: EnemyKind,
    pub position: Vec3,
    pub velocity: Vec3,
    /// Where a lob will land. A shot uses only its height.
    pub target: Vec3,
    pub damage: f32,
    pub age: u32,
}

impl Hazard {
    pub fn motion(&self, ruleset: &Ruleset) -> Motion {
        ruleset.hazard(self.kind).motion
    }

    pub fn shock_wave_radius(&self, ruleset: &Ruleset) -> f32 {
        1.0 + self.age as f32 * DT * ruleset.hazards.shock_wave_speed
    }

    /// Returns whether it has hit the player.
    fn advance(
        &mut self,
        ruleset: &Ruleset,
        player: &Player,
        terrain: &Terrain,
        events: &mut Events,
    ) -> bool {
        self.age += 1;
        let motion = self.motion(ruleset);
        match motion {
            Motion::ShockWave => {
                let gap = player.distance_to(self.position) - self.shock_wave_radius(ruleset);
                let is_leaving = (-SHOCK_WAVE_WAKE - SHOCK_WAVE_HALF_WIDTH..-SHOCK_WAVE_HALF_WIDTH)
                    .contains(&gap);
                if is_leaving && !player.is_grounded && player.timers.mercy == 0 {
                    events.push(Event::Dodged(ruleset.hazard(self.kind).attack));
                }
                return player.is_grounded && gap.abs() < SHOCK_WAVE_HALF_WIDTH;
            }
            Motion::Shell => return self.fall(ruleset, player, events),
            Motion::Lob => self.velocity.y -= LOB_GRAVITY * DT,
            Motion::Shot { .. } => {
                // From a terrace it skims the top, and drops beyond the edge.
                let lowest = terrain.ground(self.position.xz()) + SKIM_HEIGHT;
                let climb = self.target.y.max(lowest) - self.position.y;
                self.velocity.y = climb.clamp(-LEVELLING_PER_TICK, LEVELLING_PER_TICK) / DT;
            }
        }
        let path = Segment {
            from: self.position,
            delta: self.velocity * DT,
        };
        let player_hit = path.hit_cylinder(
            player.body.position,
            ruleset.movement.radius + ruleset.hazards.radius,
            player.height() + ruleset.hazards.radius,
        );
        let terrain_hit = terrain.raycast(path);
        let Some(t) = terrain_hit.or(player_hit) else {
            self.position = path.point(1.0);
            return false;
        };
        self.position = path.point(t * 0.9);
        self.age = LIFETIME_TICKS;
        events.push(Event::Burst {
            danger: self.kind,
            at: self.position,
        });
        let splashes_player = motion == Motion::Lob
            && self.position.distance(player.chest()) < ruleset.hazards.splash_radius
            && terrain.is_clear(raised(self.position, 0.1), player.eye());
        terrain_hit.is_none() || splashes_player
    }

    /// A shell meets nothing on its way, and no cover keeps its splash off.
    fn fall(&mut self, ruleset: &Ruleset, player: &Player, events: &mut Events) -> bool {
        self.velocity.y -= SHELL_GRAVITY * DT;
        self.position += self.velocity * DT;
        if self.age < seconds(ruleset.hazards.shell_seconds) {
            return false;
        }
        self.position = self.target;
        self.age = LIFETIME_TICKS;
        events.push(Event::Burst {
            danger: self.kind,
            at: self.position,
        });
        self.position.distance(player.body.position) < ruleset.hazards.splash_radius
    }
}

#[derive(Clone)]
pub struct Hazards {
    ruleset: &'static Ruleset,
    pub list: ArrayVec<Hazard, 48>,
}

impl Hazards {
    pub fn new(ruleset: &'static Ruleset) -> Self {
        Self {
            ruleset,
            list: ArrayVec::new(),
        }
    }

    /// A shot's height is measured from `floor`.
    pub(super) fn shoot(&mut self, kind: HazardKind, enemy: &Enemy, direction: Vec2, floor: Vec3) {
        let ruleset = self.ruleset;
        let (position, height) = match ruleset.hazard(kind).motion {
            Motion::Shot { origin, height } => match origin {
                Origin::Head => (enemy.head(ruleset), height),
                Origin::Belly => (enemy.chest(ruleset) + from_xz(enemy.facing), height),
            },
            Motion::Lob | Motion::Shell | Motion::ShockWave => (enemy.body.position, 0.0),
        };
        let velocity = from_xz(direction) * ruleset.hazards.shot_speed;
        self.launch(kind, enemy, position, velocity, raised(floor, height));
    }

    pub(super) fn lob(&mut self, kind: HazardKind, enemy: &Enemy, target: Vec3) {
        let position = raised(enemy.head(self.ruleset), 1.0);
        let (duration, gravity) = match self.ruleset.hazard(kind).motion {
            Motion::Shell => (self.ruleset.hazards.shell_seconds, SHELL_GRAVITY),
            _ => (self.ruleset.hazards.lob_seconds, LOB_GRAVITY),
        };
        let velocity = raised((target - position) / duration, gravity * duration / 2.0);
        self.launch(kind, enemy, position, velocity, target);
    }

    fn launch(
        &mut self,
        kind: HazardKind,
        enemy: &Enemy,
        position: Vec3,
        velocity: Vec3,
        target: Vec3,
    ) {
        let damage = enemy.damage * self.ruleset.hazard(kind).damage_factor;
        let _ = self.list.try_push(Hazard {
            kind,
            owner: enemy.kind,
            position,
            velocity,
            target,
            damage,
            age: 0,
        });
    }

    pub fn tick(&mut self, player: &mut Player, dungeon: &mut Dungeon, events: &mut Events) {
        let ruleset = self.ruleset;
        for hazard in &mut self.list {
            if hazard.advance(ruleset, player, &dungeon.terrain, events) {
                let attack = ruleset.hazard(hazard.kind).attack;
                let harm = Harm {
                    damage: hazard.damage,
                    from: hazard.position - hazard.velocity * 0.1,
                    knockback: ruleset.attack(attack).knockback,
                    cause: Cause::Attack(hazard.owner, attack),
                };
                health::hurt(player, harm, dungeon, events);
            }
        }
        self.list.retain(|hazard| hazard.age < LIFETIME_TICKS);
    }
}
