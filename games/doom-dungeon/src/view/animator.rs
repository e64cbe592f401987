//! Animates and draws the enemies' bodies.

mod regalia;
mod skeleton;

use super::camera::CameraFrame;
use super::content::{AttackView, EnemyView};
use super::interpolated::Interpolated;
use super::models::Limbs;
use super::palette::{GOLD, OUTLINE};
use super::pose::Pose;
use crate::rules::{DoomDungeon, Enemy, EnemyState, Event, MAX_ENEMIES};
use arrayvec::ArrayVec;
use shared::draw::{Color, WHITE, mix};
use shared::scene::{DrawStyle, Mesh, Scene, Transform, Vec3};
use shared::sim::math::{Vec3Swizzles, atan2, progress, sin};
use shared::sim::{Outcome, Rules};
use skeleton::{PartKind, Parts, Skeleton};

/// With more enemies than this, arms cast no shadows, and only trunks have outlines.
const CROWD: usize = 14;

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
    /// From 0 with its shield down to 1 with it up.
    guard: Interpolated,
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
            guard: Interpolated::default(),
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
        let walk = progress(moved, 0.002, 0.025);
        let (stride, weight) = match (&model.limbs, enemy.state) {
            (Limbs::Biped(biped), _) => (moved * 1.25 / (biped.leg_length * model.scale), walk),
            (Limbs::Legs(_), _) => (moved * 16.0, progress(moved, 0.0, 0.004)),
            (Limbs::Tendrils(_), _) => (0.07 + moved, walk),
            (Limbs::Wings { .. }, EnemyState::Chasing | EnemyState::Emerging) => (0.26, 1.0),
            (Limbs::Wings { .. }, EnemyState::WindUp(_)) => (0.6, 0.35),
            (Limbs::Wings { .. }, EnemyState::Lunge(_)) => (0.0, 0.0),
            (Limbs::Wings { .. }, _) => (0.16, 0.4),
        };
        self.walk_cycle.set(self.walk_cycle.current + stride);
        self.walk_weight.approach(weight, 0.2);
        self.guard.approach(f32::from(enemy.is_guarding()), 0.3);
        self.flinch *= 0.78;
    }

    fn parts(&self, game: &DoomDungeon, enemy: &Enemy, alpha: f32) -> Parts {
        let model = EnemyView::of(enemy.kind).model;
        let skeleton = Skeleton {
            root: root(game, enemy, alpha),
            pose: self.previous_pose.lerp(self.pose, alpha),
            cycle: self.walk_cycle.get(alpha),
            walk: self.walk_weight.get(alpha),
            flinch: self.flinch / (model.scale * model.scale),
            breath: sin((game.ticks as f32 + alpha) * 0.05 + enemy.id as f32),
            guard: (enemy.shield > 0.0).then(|| self.guard.get(alpha)),
        };
        skeleton.parts(model, enemy.spec)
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
    pub fn parts(
        &self,
        game: &DoomDungeon,
        enemy: &Enemy,
    ) -> impl Iterator<Item = (&'static Mesh, Transform)> + use<> {
        let parts = self.of(enemy).parts(game, enemy, 1.0);
        parts.into_iter().map(|part| (part.mesh, part.transform))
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
            let outline = enemy.elite.map_or(OUTLINE, |_| GOLD);
            let is_notable = enemy.is_boss() || enemy.elite.is_some();
            for part in animator.parts(game, enemy, camera.alpha) {
                let mut style = style;
                if is_crowded && part.kind == PartKind::Arm {
                    style = style.shadowless();
                }
                if has_outline && (!is_crowded || is_notable || part.kind == PartKind::Trunk) {
                    style = style.outline(outline);
                }
                scene.add(part.mesh, part.transform, style);
            }
            if has_outline
                && enemy.is_alive()
                && let Some(elite) = enemy.elite
            {
                regalia::draw(
                    scene,
                    elite,
                    enemy,
                    root(game, enemy, camera.alpha),
                    camera.time,
                );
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
        EnemyState::Exposed => Pose {
            nod: Pose::WINDED.nod + 0.15 * sin(ticks * 0.14),
            ..Pose::WINDED
        },
        EnemyState::Stunned => Pose {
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
        EnemyState::WindUp(attack) if enemy.is_boss() => {
            let throb = pulse(0.55 + 0.35 * sin(ticks * 0.35));
            plain.tint(mix(WHITE, AttackView::of(attack).tint, throb * 0.7))
        }
        EnemyState::WindUp(attack) => {
            let t = progress(ticks, 0.0, game.ruleset.attack(attack).wind_up_ticks as f32);
            plain.tint(AttackView::of(attack).tint).flash(0.1 + 0.3 * t)
        }
        // Dimmed, so that its weak point is the brightest thing on it.
        EnemyState::Exposed => plain.tint(Color::from_hex(0x9890b0)).flash(flinch * 0.2),
        _ if flinch > 0.25 => {
            let is_subdued = reduced_motion || enemy.is_boss();
            plain.flash(flinch * if is_subdued { 0.25 } else { 0.55 })
        }
        _ if enemy.slow_ticks > 0 => plain.tint(Color::from_hex(0x88e0ff)).flash(0.6),
        _ if enemy.burn_ticks > 0 => plain.tint(Color::from_hex(0xffe8d0)),
        _ if enemy.is_enraged => plain.tint(Color::from_hex(0xffdcd0)),
        _ => plain,
    }
}
