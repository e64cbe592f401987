//! Animates and draws the enemies' bodies.

use super::camera::CameraFrame;
use super::content::{AttackView, EnemyView};
use super::interpolated::Interpolated;
use super::models::primitives::SIDES;
use super::palette::OUTLINE;
use super::pose::Pose;
use crate::rules::{DoomDungeon, Enemy, EnemyState, Event, MAX_ENEMIES};
use arrayvec::ArrayVec;
use shared::draw::{Color, WHITE, mix};
use shared::scene::{DrawStyle, Mesh, Scene, Transform, Vec3, vec3};
use shared::sim::math::{Vec3Swizzles, atan2, cos, progress, sin};
use shared::sim::{Outcome, Rules};

/// A torso and a head, then for each side an arm, a forearm, a thigh and a shin.
const PARTS: usize = 10;
const TRUNK_PARTS: usize = 2;
const ARM_PARTS: [usize; 4] = [2, 3, 6, 7];
/// With more enemies than this, arms cast no shadows, and only the torso and the head have outlines.
const CROWD: usize = 14;
const WIND_UP_TINT: Color = Color::from_hex(0xff5c48);

/// One enemy's animation state.
#[derive(Clone, Copy)]
struct Animator {
    enemy_id: u32,
    previous_pose: Pose,
    pose: Pose,
    /// In radians, with half a turn to a step.
    walk_cycle: Interpolated,
    /// From 0 standing to 1 walking.
    walk_weight: Interpolated,
    /// 1 just after a hit.
    flinch: f32,
}

impl Animator {
    fn new(enemy: &Enemy) -> Self {
        Self {
            enemy_id: enemy.id,
            previous_pose: target_pose(enemy),
            pose: target_pose(enemy),
            // Offset by the id, so that a crowd does not march in step.
            walk_cycle: Interpolated::new(enemy.id as f32),
            walk_weight: Interpolated::default(),
            flinch: 0.0,
        }
    }

    fn tick(&mut self, game: &DoomDungeon, enemy: &Enemy) {
        let model = EnemyView::of(enemy.kind).model;
        let body = enemy.body;
        let moved = body
            .position
            .xz()
            .distance(body.previous_position.xz())
            .min(0.12)
            * f32::from(game.outcome() == Outcome::Unfinished);
        let is_quick = matches!(enemy.state, EnemyState::Lunge(_) | EnemyState::Pinning);
        let blend_rate = if is_quick { 0.45 } else { 0.16 };
        self.previous_pose = self.pose;
        self.pose = self.pose.lerp(target_pose(enemy), blend_rate);
        self.walk_cycle
            .set(self.walk_cycle.current + moved * 1.25 / (model.leg_length * model.scale));
        self.walk_weight
            .approach(progress(moved, 0.002, 0.025), 0.2);
        self.flinch *= 0.78;
    }

    fn parts(
        &self,
        game: &DoomDungeon,
        enemy: &Enemy,
        alpha: f32,
    ) -> [(&'static Mesh, Transform); PARTS] {
        let model = EnemyView::of(enemy.kind).model;
        let pose = self.previous_pose.lerp(self.pose, alpha);
        let cycle = self.walk_cycle.get(alpha);
        let walk = self.walk_weight.get(alpha);
        let knee_bend = model.knee_bend + pose.squat;
        let flinch = self.flinch / (model.scale * model.scale);
        let breath = sin((game.ticks as f32 + alpha) * 0.05 + enemy.id as f32);
        let hip_height = |knee_bend: f32| 2.0 * model.leg_length * cos(knee_bend);
        let hips = root(game, enemy, alpha).translate(
            0.0,
            hip_height(knee_bend) - 0.05 * walk * sin(cycle).abs(),
            0.0,
        );
        let torso = hips
            .yaw(pose.twist + 0.14 * walk * sin(cycle))
            .pitch(pose.lean + 0.02 * breath - 0.3 * flinch)
            .roll(0.05 * walk * cos(cycle));
        // The head is drawn where the rules have its hitbox.
        let neck = vec3(
            0.0,
            enemy.spec.head_height / model.scale - hip_height(model.knee_bend),
            enemy.spec.head_forward / model.scale,
        );
        let head = torso
            .then(Transform::from_position(neck))
            .yaw(-pose.twist * 0.7)
            .pitch(-pose.lean * 0.6 - 0.4 * flinch);
        let mut parts = [(&model.torso, torso); PARTS];
        parts[1] = (&model.head, head);
        for (index, side) in SIDES.into_iter().enumerate() {
            let swing = side * walk * sin(cycle);
            let lift = (side * walk * cos(cycle)).max(0.0);
            let shoulder = model.shoulder * vec3(side, 1.0, 1.0);
            let arm = torso
                .then(Transform::from_position(shoulder))
                .pitch(0.45 * swing - pose.arms[index])
                .roll(side * (pose.arm_spread + 0.03 * breath + 0.3 * flinch));
            let forearm = arm
                .translate(0.0, -model.arm_length, 0.0)
                .pitch(-pose.elbows[index]);
            let thigh = hips
                .translate(side * model.hip_width, 0.0, 0.0)
                .pitch(-knee_bend - 0.55 * swing - 0.3 * lift);
            let shin = thigh
                .translate(0.0, -model.leg_length, 0.0)
                .pitch(2.0 * knee_bend + 0.8 * lift);
            parts[2 + 4 * index..][..4].copy_from_slice(&[
                (&model.arm, arm),
                (&model.forearm, forearm),
                (&model.thigh, thigh),
                (&model.shin, shin),
            ]);
        }
        parts
    }
}

#[derive(Default)]
pub struct Animators(ArrayVec<Animator, MAX_ENEMIES>);

impl Animators {
    fn of(&self, enemy: &Enemy) -> Animator {
        let known = self.0.iter().find(|animator| animator.enemy_id == enemy.id);
        known.copied().unwrap_or_else(|| Animator::new(enemy))
    }

    pub fn tick(&mut self, game: &DoomDungeon) {
        let animators = game.horde.list.iter().map(|enemy| {
            let mut animator = self.of(enemy);
            animator.tick(game, enemy);
            animator
        });
        self.0 = animators.collect();
    }

    pub fn on_event(&mut self, event: &Event) {
        if let Event::Hit { enemy, .. } = event
            && let Some(animator) = self
                .0
                .iter_mut()
                .find(|animator| animator.enemy_id == enemy.id)
        {
            animator.flinch = 1.0;
        }
    }

    /// Each part of an enemy's body, where it was at the last tick.
    pub fn parts(&self, game: &DoomDungeon, enemy: &Enemy) -> [(&'static Mesh, Transform); PARTS] {
        self.of(enemy).parts(game, enemy, 1.0)
    }

    pub fn draw(
        &self,
        scene: &mut Scene,
        game: &DoomDungeon,
        camera: &CameraFrame,
        reduced_motion: bool,
    ) {
        let is_crowded = game.horde.list.len() > CROWD;
        for enemy in &game.horde.list {
            let animator = self.of(enemy);
            let chest = enemy.chest(game.ruleset);
            let scale = EnemyView::of(enemy.kind).model.scale;
            let is_visible = camera.is_visible(chest, 1.8 * scale);
            let style = if is_visible {
                draw_style(game, enemy, animator.flinch, reduced_motion)
            } else if camera.is_visible(chest, 4.5 * scale) {
                DrawStyle::SHADOW
            } else {
                continue;
            };
            // Under the floor it would show through the seams.
            let has_outline = is_visible && enemy.state != EnemyState::Emerging;
            let parts = animator.parts(game, enemy, camera.alpha);
            for (index, (mesh, transform)) in parts.into_iter().enumerate() {
                let mut style = style;
                if is_crowded && ARM_PARTS.contains(&index) {
                    style = style.shadowless();
                }
                if has_outline && (!is_crowded || enemy.is_boss() || index < TRUNK_PARTS) {
                    style = style.outline(OUTLINE);
                }
                scene.add(mesh, transform, style);
            }
        }
    }
}

fn target_pose(enemy: &Enemy) -> Pose {
    let ticks = enemy.state_ticks as f32;
    match enemy.state {
        EnemyState::Chasing | EnemyState::Gone => Pose::READY,
        EnemyState::Emerging => Pose::ARMS_UP,
        EnemyState::WindUp(attack) => AttackView::of(attack).wind_up_pose,
        EnemyState::Lunge(attack) => AttackView::of(attack).lunge_pose,
        EnemyState::Stagger(_) => Pose::SLUMPED.lerp(Pose::READY, 0.4),
        EnemyState::Stunned | EnemyState::Exposed => Pose {
            twist: 0.4 * sin(ticks * 0.12),
            ..Pose::SLUMPED
        },
        EnemyState::Roaring | EnemyState::Fuse => Pose::ARMS_WIDE,
        EnemyState::Pinning => Pose::mauling(sin(ticks * 0.45)),
        EnemyState::Dragging => Pose::REACHING,
    }
}

/// Between an enemy's feet.
fn root(game: &DoomDungeon, enemy: &Enemy, alpha: f32) -> Transform {
    let ticks = enemy.state_ticks as f32 + alpha;
    let fuse_burnt = enemy
        .pending_blast()
        .map_or(0.0, |blast| progress(ticks, 0.0, blast.fuse_ticks as f32));
    let swell = 1.0 + fuse_burnt * (0.25 + 0.06 * sin(ticks * 0.9));
    let body = enemy.body;
    let position = body.previous_position.lerp(body.position, alpha)
        + Vec3::Y * enemy.lift(game.ruleset, ticks - 1.0);
    Transform::from_position(position)
        .yaw(atan2(enemy.facing.x, enemy.facing.y))
        .scale(EnemyView::of(enemy.kind).model.scale)
        .stretch(swell, 1.0, swell)
}

fn draw_style(game: &DoomDungeon, enemy: &Enemy, flinch: f32, reduced_motion: bool) -> DrawStyle {
    let ticks = enemy.state_ticks as f32;
    let pulse = |value: f32| if reduced_motion { 0.6 } else { value };
    let plain = DrawStyle::FIGURE;
    match enemy.state {
        EnemyState::Fuse => {
            let flash = pulse(0.75 + 0.25 * sin(ticks * (0.3 + ticks * 0.005)));
            plain.tint(Color::from_hex(0xffd040)).flash(flash)
        }
        // A boss winds up so often that a full tint would be all that is seen of it.
        EnemyState::WindUp(_) if enemy.is_boss() => {
            let throb = pulse(0.55 + 0.35 * sin(ticks * 0.35));
            plain.tint(mix(WHITE, WIND_UP_TINT, throb * 0.7))
        }
        EnemyState::WindUp(attack) => {
            let t = progress(ticks, 0.0, game.ruleset.attack(attack).wind_up_ticks as f32);
            plain.tint(WIND_UP_TINT).flash(0.1 + 0.3 * t)
        }
        _ if flinch > 0.25 => {
            let is_subdued = reduced_motion || enemy.is_boss();
            plain.flash(flinch * if is_subdued { 0.25 } else { 0.55 })
        }
        _ if enemy.slow_ticks > 0 => plain.tint(Color::from_hex(0x88e0ff)).flash(0.6),
        _ if enemy.is_enraged => plain.tint(Color::from_hex(0xffdcd0)),
        _ => plain,
    }
}
