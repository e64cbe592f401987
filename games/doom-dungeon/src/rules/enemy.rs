//! One enemy's state and shape. Events carry copies of it; its behaviour is in `enemies`.

use super::content::{Attack, DeathBlast, EliteTrait, EnemyKind, EnemySpec, Role};
use super::geometry::{from_xz, raised};
use super::ruleset::Ruleset;
use super::terrain::Body;
use super::time::count_down;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles, progress};

/// The top of a leap.
const LEAP_HEIGHT: f32 = 4.0;
const SWIFT_FACTOR: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EnemyState {
    /// Rising out of the floor.
    Emerging,
    Chasing,
    WindUp(Attack),
    Lunge(Attack),
    Stagger(Attack),
    Stunned,
    /// A boss has just been enraged.
    Roaring,
    /// A boss stands winded, with its weak point open.
    Exposed,
    Pinning,
    Dragging,
    /// Dead, and about to explode.
    Fuse,
    /// To be removed at the end of the tick.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    pub id: u32,
    pub kind: EnemyKind,
    pub spec: &'static EnemySpec,
    pub body: Body,
    pub facing: Vec2,
    pub health: f32,
    pub max_health: f32,
    pub damage: f32,
    pub speed: f32,
    pub state: EnemyState,
    /// Since it entered its state.
    pub state_ticks: u32,
    /// Until it can attack again.
    pub cooldown_ticks: u32,
    /// Until it can use a special attack again.
    pub recharge_ticks: u32,
    pub slow_ticks: u32,
    /// Where its attack is going. While its tongue or its beam is out, this is the tip.
    pub attack_point: Vec3,
    pub sees_player: bool,
    pub has_direct_path: bool,
    pub is_enraged: bool,
    /// A boss can summon any number, so they give no points or coins.
    pub is_summoned: bool,
    pub elite: Option<EliteTrait>,
    /// What is left of its shield.
    pub shield: f32,
    /// How high it is flying.
    pub altitude: f32,
    pub burn_ticks: u32,
    pub last_attack: Option<Attack>,
}

impl Enemy {
    pub const WEAK_POINT_RADIUS: f32 = 0.7;
    /// A leap hurts this far from where it lands.
    pub const LEAP_RADIUS: f32 = 3.5;
    /// The flames in a nova's ring, of which the first goes straight ahead.
    pub const NOVA_SHOTS: u32 = 16;
    /// The darts in a fan of venom, and the radians between them.
    pub const SPIT_SHOTS: u32 = 5;
    pub const SPIT_ANGLE: f32 = 0.2;

    pub fn is_mending(&self) -> bool {
        self.state == EnemyState::Lunge(Attack::Mend)
    }

    /// Whether its beam is on that one.
    pub fn is_healing(&self, patient: &Self, ruleset: &Ruleset) -> bool {
        self.is_mending()
            && self.attack_point.distance(patient.chest(ruleset)) < patient.spec.radius
    }

    /// The shield is down while it reels, from a bash or from a stun.
    pub fn is_guarding(&self) -> bool {
        self.shield > 0.0 && !matches!(self.state, EnemyState::Stagger(_) | EnemyState::Stunned)
    }

    /// Whether one shot from the sidearm would finish it off.
    pub fn is_finishable(&self, ruleset: &Ruleset) -> bool {
        let threshold = ruleset
            .descent
            .as_ref()
            .map_or(0.0, |it| it.guns.finish_below);
        self.is_alive() && !self.is_boss() && self.health <= self.max_health * threshold
    }

    /// The centre of a boss's weak point, while it is open.
    pub fn weak_point(&self, ruleset: &Ruleset) -> Option<Vec3> {
        (self.state == EnemyState::Exposed)
            .then(|| self.chest(ruleset) + from_xz(self.facing) * self.spec.radius * 0.7)
    }

    pub fn is_boss(&self) -> bool {
        self.spec.role == Role::Boss
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.state, EnemyState::Fuse | EnemyState::Gone)
    }

    /// The explosion that is coming, while its fuse burns.
    pub fn pending_blast(&self) -> Option<&'static DeathBlast> {
        self.spec
            .death_blast
            .as_ref()
            .filter(|_| self.state == EnemyState::Fuse)
    }

    pub fn has_tongue_out(&self) -> bool {
        matches!(
            self.state,
            EnemyState::Lunge(Attack::Tongue) | EnemyState::Dragging
        )
    }

    /// How far it is above its body in a jump or in flight, or below it as it emerges.
    pub fn lift(&self, ruleset: &Ruleset, state_ticks: f32) -> f32 {
        match self.state {
            EnemyState::Emerging => {
                let left = progress(state_ticks, ruleset.ai.emerge_ticks as f32, 0.0);
                -left * left * (self.spec.head_height + 2.0)
            }
            EnemyState::Lunge(attack @ (Attack::Pounce | Attack::Leap)) => {
                let t = progress(state_ticks, 0.0, ruleset.attack(attack).lunge_ticks as f32);
                let height = if attack == Attack::Leap {
                    LEAP_HEIGHT
                } else {
                    ruleset.ai.pounce_height
                };
                4.0 * t * (1.0 - t) * height
            }
            _ => self.altitude,
        }
    }

    pub fn feet(&self, ruleset: &Ruleset) -> Vec3 {
        raised(
            self.body.position,
            self.lift(ruleset, self.state_ticks as f32),
        )
    }

    pub fn head(&self, ruleset: &Ruleset) -> Vec3 {
        let forward = from_xz(self.facing) * self.spec.head_forward;
        raised(self.feet(ruleset) + forward, self.spec.head_height)
    }

    pub fn chest(&self, ruleset: &Ruleset) -> Vec3 {
        raised(
            self.feet(ruleset).max(self.body.position),
            self.spec.head_height * 0.68,
        )
    }

    /// Against the terrain.
    pub(super) fn collision_radius(&self, ruleset: &Ruleset) -> f32 {
        self.spec.radius.min(ruleset.ai.max_collision_radius)
    }

    /// Multiplies its speed, and divides its cooldowns.
    pub(super) fn rage_factor(&self, ruleset: &Ruleset) -> f32 {
        if self.is_enraged {
            ruleset.ai.enraged_speed_factor
        } else if self.elite == Some(EliteTrait::Swift) {
            SWIFT_FACTOR
        } else {
            1.0
        }
    }

    pub(super) fn enter(&mut self, state: EnemyState) {
        self.state = state;
        self.state_ticks = 0;
    }

    pub(super) fn begin_tick(&mut self) {
        self.body.begin_tick();
        self.state_ticks += 1;
        count_down(&mut self.cooldown_ticks);
        count_down(&mut self.recharge_ticks);
        count_down(&mut self.slow_ticks);
    }

    pub(super) fn turn_towards(&mut self, direction: Vec2) {
        // Interpolating towards the exact opposite would never turn it.
        let direction = if direction.dot(self.facing) < -0.99 {
            self.facing.perp()
        } else {
            direction
        };
        self.facing = self
            .facing
            .lerp(direction, self.spec.turn_rate)
            .normalize_or(self.facing);
    }

    /// Over the floor. A point right on top of it counts as straight ahead.
    pub(super) fn direction_to(&self, point: Vec3) -> Vec2 {
        (point - self.body.position).xz().normalize_or(self.facing)
    }
}
