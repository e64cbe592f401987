//! The enemies' shots, lobs and shock waves in flight.

use crate::rules::content::{HazardKind, Motion, Origin};
use crate::rules::dungeon::Dungeon;
use crate::rules::enemy::Enemy;
use crate::rules::events::{Event, Events};
use crate::rules::geometry::{Segment, from_xz, raised};
use crate::rules::player::Player;
use crate::rules::player::health::{self, Harm};
use crate::rules::terrain::Terrain;
use crate::rules::time::DT;
use crate::rules::tuning::Tuning;
use arrayvec::ArrayVec;
use shared::sim::math::{Vec2, Vec3};
use shared::sim::seconds;

const LIFETIME_TICKS: u32 = seconds(4.0);
const LOB_GRAVITY: f32 = 18.0;
/// How fast a shot climbs or drops to its height.
const LEVELLING_PER_TICK: f32 = 0.09;
const SHOCK_WAVE_HALF_WIDTH: f32 = 0.45;

#[derive(Clone, Copy)]
pub struct Hazard {
    pub kind: HazardKind,
    pub position: Vec3,
    pub velocity: Vec3,
    /// Where a lob will land. A shot uses only its height.
    pub target: Vec3,
    pub damage: f32,
    pub age: u32,
}

impl Hazard {
    pub fn motion(&self, tuning: &Tuning) -> Motion {
        tuning.hazard(self.kind).motion
    }

    pub fn shock_wave_radius(&self, tuning: &Tuning) -> f32 {
        1.0 + self.age as f32 * DT * tuning.hazards.shock_wave_speed
    }

    /// Returns whether it has hit the player.
    fn advance(
        &mut self,
        tuning: &Tuning,
        player: &Player,
        terrain: &Terrain,
        events: &mut Events,
    ) -> bool {
        self.age += 1;
        let motion = self.motion(tuning);
        match motion {
            Motion::ShockWave => {
                let gap = player.distance_to(self.position) - self.shock_wave_radius(tuning);
                return player.is_grounded && gap.abs() < SHOCK_WAVE_HALF_WIDTH;
            }
            Motion::Lob => self.velocity.y -= LOB_GRAVITY * DT,
            Motion::Shot { .. } => {
                let climb = self.target.y - self.position.y;
                self.velocity.y = climb.clamp(-LEVELLING_PER_TICK, LEVELLING_PER_TICK) / DT;
            }
        }
        let path = Segment {
            from: self.position,
            delta: self.velocity * DT,
        };
        let player_hit = path.hit_cylinder(
            player.body.position,
            tuning.movement.radius + tuning.hazards.radius,
            player.height() + tuning.hazards.radius,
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
            && self.position.distance(player.chest()) < tuning.hazards.splash_radius
            && terrain.is_clear(raised(self.position, 0.1), player.eye());
        terrain_hit.is_none() || splashes_player
    }
}

#[derive(Clone)]
pub struct Hazards {
    tuning: &'static Tuning,
    pub list: ArrayVec<Hazard, 48>,
}

impl Hazards {
    pub fn new(tuning: &'static Tuning) -> Self {
        Self {
            tuning,
            list: ArrayVec::new(),
        }
    }

    /// A shot's height is measured from `floor`.
    pub(super) fn shoot(&mut self, kind: HazardKind, enemy: &Enemy, direction: Vec2, floor: Vec3) {
        let tuning = self.tuning;
        let (position, height) = match tuning.hazard(kind).motion {
            Motion::Shot { origin, height } => match origin {
                Origin::Head => (enemy.head(tuning), height),
                Origin::Belly => (enemy.chest(tuning) + from_xz(enemy.facing), height),
            },
            Motion::Lob | Motion::ShockWave => (enemy.body.position, 0.0),
        };
        let velocity = from_xz(direction) * tuning.hazards.shot_speed;
        self.launch(kind, enemy, position, velocity, raised(floor, height));
    }

    pub(super) fn lob(&mut self, kind: HazardKind, enemy: &Enemy, target: Vec3) {
        let position = raised(enemy.head(self.tuning), 1.0);
        let duration = self.tuning.hazards.lob_seconds;
        let velocity = raised((target - position) / duration, LOB_GRAVITY * duration / 2.0);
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
        let damage = enemy.damage * self.tuning.hazard(kind).damage_factor;
        let _ = self.list.try_push(Hazard {
            kind,
            position,
            velocity,
            target,
            damage,
            age: 0,
        });
    }

    pub fn tick(&mut self, player: &mut Player, dungeon: &mut Dungeon, events: &mut Events) {
        let tuning = self.tuning;
        for hazard in &mut self.list {
            if hazard.advance(tuning, player, &dungeon.terrain, events) {
                let harm = Harm {
                    damage: hazard.damage,
                    from: hazard.position - hazard.velocity * 0.1,
                    knockback: tuning.attack(tuning.hazard(hazard.kind).attack).knockback,
                };
                health::hurt(player, harm, dungeon, events);
            }
        }
        self.list.retain(|hazard| hazard.age < LIFETIME_TICKS);
    }
}
