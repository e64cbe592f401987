//! How enemies move their limbs.

use super::lens::{Eased, Shot};
use super::models::{Anatomy, SIDES, bosses, demons};
use crate::rules::{Attack, DoomDungeon, Enemy, EnemyKind, EnemyState, Event, MAX_ENEMIES};
use arrayvec::ArrayVec;
use shared::draw::{Color, WHITE, mix};
use shared::scene::{DrawStyle, Mesh, Scene, Transform, Vec3, vec3};
use shared::sim::math::{Vec2, Vec3Swizzles, atan2, cos, lerp, progress, sin};
use shared::sim::{Outcome, Rules};

const PARTS: usize = 10;
/// Among more enemies than this, these parts cast no shadows.
const CROWD: usize = 14;
const ARMS: [usize; 4] = [2, 3, 6, 7];
const WARNING: Color = Color::from_hex(0xff5c48);

pub fn anatomy(kind: EnemyKind) -> &'static Anatomy {
    [
        &demons::GRUNT,
        &demons::RUNNER,
        &demons::BRUTE,
        &demons::SHOOTER,
        &bosses::WRECKER,
        &bosses::STOKER,
        &bosses::MATRIARCH,
    ][kind as usize]
}

/// Angles, in radians. Pairs are for the right side and the left.
#[derive(Clone, Copy, Default)]
struct Stance {
    lean: f32,
    twist: f32,
    squat: f32,
    /// Forward and up from hanging.
    arms: Vec2,
    elbows: Vec2,
    spread: f32,
}

impl Stance {
    const fn new(
        [lean, twist, squat]: [f32; 3],
        arms: [f32; 2],
        elbows: [f32; 2],
        spread: f32,
    ) -> Self {
        Self {
            lean,
            twist,
            squat,
            arms: Vec2::from_array(arms),
            elbows: Vec2::from_array(elbows),
            spread,
        }
    }

    fn mix(self, other: Self, t: f32) -> Self {
        Self {
            lean: lerp(self.lean, other.lean, t),
            twist: lerp(self.twist, other.twist, t),
            squat: lerp(self.squat, other.squat, t),
            arms: self.arms.lerp(other.arms, t),
            elbows: self.elbows.lerp(other.elbows, t),
            spread: lerp(self.spread, other.spread, t),
        }
    }

    fn of(enemy: &Enemy) -> Self {
        use Attack::*;
        const READY: Stance = Stance::new([0.04, 0.0, 0.0], [0.1, 0.1], [0.8, 0.8], 0.25);
        const ARMS_UP: Stance = Stance::new([-0.25, 0.0, -0.1], [2.7, 2.7], [0.6, 0.6], 0.3);
        const ARMS_WIDE: Stance = Stance::new([-0.3, 0.0, 0.15], [0.6, 0.6], [1.3, 1.3], 1.3);
        const REACHING: Stance = Stance::new([0.2, 0.0, 0.1], [1.6, 1.6], [0.15, 0.15], 0.15);
        const SLUMPED: Stance = Stance::new([0.35, 0.0, 0.25], [0.3, 0.3], [0.1, 0.1], 0.1);
        let flail = sin(enemy.state_ticks as f32 * 0.45);
        match enemy.state {
            EnemyState::WindUp(Swipe | Punch) => {
                Self::new([-0.15, -0.6, 0.1], [2.6, 0.7], [1.0, 1.0], 0.5)
            }
            EnemyState::Lunge(Swipe | Punch) => {
                Self::new([0.35, 0.6, 0.2], [1.1, -0.5], [0.1, 0.8], 0.1)
            }
            EnemyState::WindUp(Blow | Quake | Rock) | EnemyState::Emerging => ARMS_UP,
            EnemyState::Lunge(Blow | Quake) => {
                Self::new([0.6, 0.0, 0.45], [1.2, 1.2], [0.1, 0.1], -0.1)
            }
            EnemyState::WindUp(Pounce | Charge) => {
                Self::new([0.25, 0.0, 0.4], [-0.7, -0.7], [1.2, 1.2], 0.5)
            }
            EnemyState::Lunge(Charge) => Self::new([0.5, 0.2, 0.1], [0.9, -0.3], [1.7, 1.2], 0.2),
            EnemyState::WindUp(_)
            | EnemyState::Lunge(Brood)
            | EnemyState::Roaring
            | EnemyState::Fuse => ARMS_WIDE,
            EnemyState::Lunge(_) | EnemyState::Dragging => REACHING,
            EnemyState::Pinning => Self::new(
                [0.0, 0.2 * flail, 0.1],
                [1.9 + flail, 1.9 - flail],
                [0.5, 0.5],
                0.4,
            ),
            EnemyState::Stagger(_) => SLUMPED.mix(READY, 0.4),
            EnemyState::Stunned => Self {
                twist: 0.4 * sin(enemy.state_ticks as f32 * 0.12),
                ..SLUMPED
            },
            EnemyState::Chasing | EnemyState::Gone => READY,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Puppet {
    number: u32,
    stances: [Stance; 2],
    /// In radians, a half turn to a step.
    gait: Eased,
    stride: Eased,
    /// 1 just after a hit.
    flinch: f32,
}

#[derive(Default)]
pub struct Puppets(ArrayVec<Puppet, MAX_ENEMIES>);

impl Puppets {
    fn of(&self, enemy: &Enemy) -> Puppet {
        let new = || Puppet {
            number: enemy.id,
            stances: [Stance::of(enemy); 2],
            gait: Eased::at(enemy.id as f32),
            ..Puppet::default()
        };
        self.0
            .iter()
            .find(|puppet| puppet.number == enemy.id)
            .copied()
            .unwrap_or_else(new)
    }

    pub fn tick(&mut self, game: &DoomDungeon) {
        let moved = game.horde.list.iter().map(|enemy| {
            let mut puppet = self.of(enemy);
            let anatomy = anatomy(enemy.kind);
            let step = enemy
                .body
                .position
                .xz()
                .distance(enemy.body.previous_position.xz())
                .min(0.12)
                * f32::from(game.outcome() == Outcome::Unfinished);
            let is_quick = matches!(enemy.state, EnemyState::Lunge(_) | EnemyState::Pinning);
            puppet.stances = [
                puppet.stances[1],
                puppet.stances[1].mix(Stance::of(enemy), if is_quick { 0.45 } else { 0.16 }),
            ];
            puppet
                .gait
                .set(puppet.gait.now + step * 1.25 / (anatomy.leg_length * anatomy.scale));
            puppet.stride.chase(progress(step, 0.002, 0.025), 0.2);
            puppet.flinch *= 0.78;
            puppet
        });
        self.0 = moved.collect();
    }

    pub fn show(&mut self, event: &Event) {
        if let Event::Hit { enemy, .. } = event {
            self.0
                .iter_mut()
                .filter(|puppet| puppet.number == enemy.id)
                .for_each(|puppet| puppet.flinch = 1.0);
        }
    }

    pub fn draw(&self, scene: &mut Scene, game: &DoomDungeon, shot: &Shot, reduced_motion: bool) {
        for enemy in &game.horde.list {
            let middle = enemy.chest(game.tuning);
            let size = anatomy(enemy.kind).scale;
            let look = match [1.8, 4.5].map(|margin| shot.camera.is_visible(middle, margin * size))
            {
                [true, _] => look(game, enemy, self.of(enemy).flinch, reduced_motion),
                [_, true] => DrawStyle::SHADOW,
                _ => continue,
            };
            for (index, (mesh, transform)) in
                self.parts(game, enemy, shot.alpha).into_iter().enumerate()
            {
                let is_spared = game.horde.list.len() > CROWD && ARMS.contains(&index);
                scene.add(
                    mesh,
                    transform,
                    if is_spared { look.shadowless() } else { look },
                );
            }
        }
    }

    pub fn parts(
        &self,
        game: &DoomDungeon,
        enemy: &Enemy,
        alpha: f32,
    ) -> [(&'static Mesh, Transform); PARTS] {
        let puppet = self.of(enemy);
        let anatomy = anatomy(enemy.kind);
        let stance = puppet.stances[0].mix(puppet.stances[1], alpha);
        let gait = puppet.gait.get(alpha);
        let stride = puppet.stride.get(alpha);
        let bend = anatomy.bend + stance.squat;
        let flinch = puppet.flinch / (anatomy.scale * anatomy.scale);
        let hip_height = |bend: f32| 2.0 * anatomy.leg_length * cos(bend);
        let breath = sin((game.ticks as f32 + alpha) * 0.05 + enemy.id as f32);
        let hips = root(game, enemy, alpha).translate(
            0.0,
            hip_height(bend) - 0.05 * stride * sin(gait).abs(),
            0.0,
        );
        let torso = hips
            .yaw(stance.twist + 0.14 * stride * sin(gait))
            .pitch(stance.lean + 0.02 * breath - 0.3 * flinch)
            .roll(0.05 * stride * cos(gait));
        let up = enemy.spec.head_height;
        let forward = enemy.spec.head_forward;
        let neck = vec3(
            0.0,
            up / anatomy.scale - hip_height(anatomy.bend),
            forward / anatomy.scale,
        );
        let head = torso
            .then(Transform::from_position(neck))
            .yaw(-stance.twist * 0.7)
            .pitch(-stance.lean * 0.6 - 0.4 * flinch);
        let mut parts = [(&anatomy.torso, torso); PARTS];
        parts[1] = (&anatomy.head, head);
        for (index, side) in SIDES.into_iter().enumerate() {
            let swing = side * stride * sin(gait);
            let lift = (side * stride * cos(gait)).max(0.0);
            let shoulder = torso.then(Transform::from_position(
                anatomy.shoulder * vec3(side, 1.0, 1.0),
            ));
            let arm = shoulder
                .pitch(0.45 * swing - stance.arms[index])
                .roll(side * (stance.spread + 0.03 * breath + 0.3 * flinch));
            let thigh = hips
                .translate(side * anatomy.hip_width, 0.0, 0.0)
                .pitch(-bend - 0.55 * swing - 0.3 * lift);
            parts[2 + 4 * index..][..4].copy_from_slice(&[
                (&anatomy.arm, arm),
                (
                    &anatomy.forearm,
                    arm.translate(0.0, -anatomy.arm_length, 0.0)
                        .pitch(-stance.elbows[index]),
                ),
                (&anatomy.thigh, thigh),
                (
                    &anatomy.shin,
                    thigh
                        .translate(0.0, -anatomy.leg_length, 0.0)
                        .pitch(2.0 * bend + 0.8 * lift),
                ),
            ]);
        }
        parts
    }
}

/// Between its feet.
fn root(game: &DoomDungeon, enemy: &Enemy, alpha: f32) -> Transform {
    let ticks = enemy.state_ticks as f32 + alpha;
    let tuning = game.tuning;
    let swelling = progress(
        ticks,
        0.0,
        enemy
            .spec
            .death_blast
            .as_ref()
            .map_or(1, |blast| blast.fuse_ticks) as f32,
    ) * f32::from(enemy.state == EnemyState::Fuse);
    let swell = 1.0 + swelling * (0.25 + 0.06 * sin(ticks * 0.9));
    let at = enemy
        .body
        .previous_position
        .lerp(enemy.body.position, alpha)
        + Vec3::Y * enemy.lift(tuning, ticks - 1.0);
    Transform::from_position(at)
        .yaw(atan2(enemy.facing.x, enemy.facing.y))
        .scale(anatomy(enemy.kind).scale)
        .stretch(swell, 1.0, swell)
}

fn look(game: &DoomDungeon, enemy: &Enemy, flinch: f32, reduced_motion: bool) -> DrawStyle {
    let ticks = enemy.state_ticks as f32;
    match enemy.state {
        EnemyState::Fuse => {
            DrawStyle::FIGURE
                .tint(Color::from_hex(0xffd040))
                .flash(if reduced_motion {
                    0.6
                } else {
                    0.75 + 0.25 * sin(ticks * (0.3 + ticks * 0.005))
                })
        }
        // A boss winds up so often that a full tint would be all that is seen of it.
        EnemyState::WindUp(_) if enemy.is_boss() => {
            let throb = if reduced_motion {
                0.6
            } else {
                0.55 + 0.35 * sin(ticks * 0.35)
            };
            DrawStyle::FIGURE.tint(mix(WHITE, WARNING, throb * 0.7))
        }
        EnemyState::WindUp(attack) => DrawStyle::FIGURE.tint(WARNING).flash(
            0.1 + 0.3 * progress(ticks, 0.0, game.tuning.attack(attack).wind_up_ticks as f32),
        ),
        _ if flinch > 0.25 => DrawStyle::FIGURE.flash(
            flinch
                * if reduced_motion || enemy.is_boss() {
                    0.25
                } else {
                    0.85
                },
        ),
        _ if enemy.slow_ticks > 0 => DrawStyle::FIGURE
            .tint(Color::from_hex(0x90d0ff))
            .flash(0.35),
        _ if enemy.is_enraged => DrawStyle::FIGURE.tint(Color::from_hex(0xffdcd0)),
        _ => DrawStyle::FIGURE,
    }
}
