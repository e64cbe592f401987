//! Draws one enemy.

use super::fittings::{self, Drive};
use super::marks;
use super::pose::Pose;
use super::style::EnemyStyle;
use super::wreckage::CHARRED;
use crate::rules::{Class, Enemy, PlaneWar};
use crate::view::flight::{SHADOW_OFFSET, shadow};
use crate::view::theme::THEME;
use crate::view::{art, stages};
use shared::app::Frame;
use shared::draw::{Canvas, Color, SpriteParams};
use shared::sim::math::{Vec2, progress, vec2};
use shared::sim::{Outcome, Rules};
use std::ops::Range;

const GROUND_SHADOW_OFFSET: Vec2 = vec2(4.0, 6.0);
/// How large a shadow is, beside what flies over it.
const SHADOW_SCALE: f32 = 0.7;
const RIM: Color = Color::from_hex(0xfff3e4);
const RIM_WIDTH: f32 = 3.5;
const HATCH_TICKS: f32 = 20.0;
const HATCH_BRACKETS: Vec2 = vec2(72.0, 48.0);
/// A boss's parts are pointed out at this age, as it comes into view.
const INTRODUCTION: Range<f32> = 120.0..260.0;

pub struct Figure<'a> {
    game: &'a PlaneWar,
    pub enemy: &'a Enemy,
    pub style: &'static EnemyStyle,
    pose: Pose,
    drive: Drive,
    flash: f32,
    /// If it is a ship whose turrets are all gone.
    ticks_open: Option<f32>,
}

impl<'a> Figure<'a> {
    /// It is drawn `ahead` ticks from where the rules have it.
    pub fn new(game: &'a PlaneWar, enemy: &'a Enemy, ahead: f32, frame: &Frame) -> Self {
        let style = EnemyStyle::of(enemy.kind, stages::current(game));
        let is_struck = game.outcome() == Outcome::Unfinished
            && enemy.age_when_hit.is_some()
            && !enemy.is_wreck;
        let hit = progress(enemy.ticks_since_hit() as f32, 5.0, 0.0) * f32::from(is_struck);
        let mut pose = Pose::of(enemy, style, ahead);
        pose.position.y -= style.damage.knockback * hit;
        let ticks_open = (style.hatch().is_some() && !enemy.is_covered).then(|| {
            let turrets = game.world.enemies.iter().filter(|it| it.is_part_of(enemy));
            let since_last = turrets.map(Enemy::ticks_since_hit).min();
            since_last.unwrap_or(enemy.age) as f32
        });
        let motion = f32::from(!frame.reduced_motion);
        let drive = Drive {
            hero: game.world.hero.body.position,
            openness: progress(ticks_open.unwrap_or(0.0), 0.0, HATCH_TICKS),
            motion,
        };
        let flash = hit * style.damage.hit_flash * motion;
        Self {
            game,
            enemy,
            style,
            pose,
            drive,
            flash,
            ticks_open,
        }
    }

    pub fn is_on_ground(&self) -> bool {
        self.enemy.kind.class() == Class::Ground
    }

    pub fn draw_trail(&self, canvas: &mut Canvas) {
        fittings::draw(self.style.trail, self.pose, self.drive, canvas);
    }

    /// Of something that flies.
    pub fn draw_shadow(&self, canvas: &mut Canvas) {
        if self.enemy.is_wreck {
            return;
        }
        // A part's shadow shrinks towards its hull's, and so stays joined to it.
        let hull = self.enemy.mount.and(self.game.world.boss());
        let to_hull = hull.map_or(Vec2::ZERO, |hull| {
            hull.body.position - self.enemy.body.position
        });
        let mut pose = self.pose;
        pose.position += SHADOW_OFFSET + to_hull * (1.0 - SHADOW_SCALE);
        draw_hull(self.style, pose, &shadow, canvas);
        self.for_built_in_parts(pose, SHADOW_SCALE, &mut |part, pose| {
            draw_hull(part, pose, &shadow, canvas)
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Self {
            enemy,
            style,
            pose,
            drive,
            ..
        } = *self;
        if self.is_on_ground() {
            self.draw_footing(canvas);
        }
        if enemy.is_wreck {
            if self.is_on_ground() {
                canvas.sprite(style.sprite, pose.params().tint(CHARRED));
            }
            canvas.sprite(&art::STUMP, pose.params());
            // A boss's wreck still fires. Any other burns low, so that the eye goes to the living.
            let size = if enemy.guns.is_empty() { 0.65 } else { 1.0 };
            return fittings::draw_fire(pose, size, drive.motion, canvas);
        }
        let flashed = |params: SpriteParams| params.flash(self.flash);
        draw_hull(style, pose, &flashed, canvas);
        for &spot in style.visible_damage(enemy) {
            let params = pose.moved(spot * vec2(pose.side, 1.0)).params();
            canvas.sprite(&art::SCORCH, params.scale(style.damage.scorch_scale));
        }
        fittings::draw(style.fittings, pose, drive, canvas);
        self.for_built_in_parts(pose, 1.0, &mut |part, pose| {
            draw_hull(part, pose, &flashed, canvas);
            fittings::draw(part.fittings, pose, drive, canvas);
        });
    }

    /// A short shadow, and the rim that a ship gets when it can be hurt.
    fn draw_footing(&self, canvas: &mut Canvas) {
        let sprite = self.style.sprite;
        let mut below = self.pose;
        below.position += GROUND_SHADOW_OFFSET;
        canvas.sprite(
            sprite,
            below.params().flash(1.0).tint(THEME.ink.with_alpha(0.35)),
        );
        let growth = 1.0 + 2.0 * RIM_WIDTH / sprite.size();
        let rim = self.pose.params().stretch(growth.x, growth.y).flash(1.0);
        canvas.sprite(sprite, rim.tint(RIM).fade(self.drive.openness));
    }

    fn for_built_in_parts(&self, pose: Pose, scale: f32, draw: &mut dyn FnMut(&EnemyStyle, Pose)) {
        for &(kind, offset) in self.style.built_in_parts(self.enemy) {
            let part = EnemyStyle::of(kind, stages::current(self.game));
            for pose in pose.twins(offset.x != 0.0) {
                draw(part, pose.moved(offset * scale));
            }
        }
    }

    pub fn draw_marks(&self, canvas: &mut Canvas) {
        let Self { enemy, pose, .. } = *self;
        if enemy.is_wreck || enemy.kind.is_boss() || enemy.kind.class() == Class::Plane {
            return;
        }
        let mut center = pose.position;
        let mut size = self.game.world.ruleset.enemy(enemy.kind).size;
        if let (Some(ticks), Some(hatch)) = (self.ticks_open, self.style.hatch()) {
            (center, size) = (pose.moved(hatch.offset).position, HATCH_BRACKETS);
            marks::draw_brackets(center, size, ticks, 1.0, canvas);
        } else if !self.is_on_ground() {
            let opacity = progress(pose.ticks, INTRODUCTION.end, INTRODUCTION.end - 20.0);
            marks::draw_brackets(
                center,
                size,
                pose.ticks - INTRODUCTION.start,
                opacity,
                canvas,
            );
        }
        marks::draw_health(enemy, center - vec2(0.0, size.y / 2.0 + 9.0), canvas);
    }
}

fn draw_hull(
    style: &EnemyStyle,
    pose: Pose,
    paint: &dyn Fn(SpriteParams) -> SpriteParams,
    canvas: &mut Canvas,
) {
    if let Some(wing) = style.wing {
        for pose in pose.twins(true) {
            canvas.sprite(wing, paint(pose.params()));
        }
    }
    canvas.sprite(style.sprite, paint(pose.params()));
}
