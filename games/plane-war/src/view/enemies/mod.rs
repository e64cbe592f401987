//! Draws the enemies.

mod names;
mod styles;

pub use names::boss_name;
pub use styles::{EnemyStyle, Explosion};

use super::flight::{SHADOW_OFFSET, edge_fade, shadow};
use super::{art, stages};
use crate::rules::{Enemy, Event, PlaneWar};
use shared::app::Frame;
use shared::draw::{Canvas, SpriteParams};
use shared::sim::math::{Vec2, progress, sin, vec2};
use shared::sim::{Outcome, Rules};
use styles::EngineKind;

#[derive(Default)]
pub struct Enemies {
    /// The rules stop when the run ends, so the view flies the planes on out of sight.
    ticks_since_end: f32,
}

impl Enemies {
    pub fn tick(&mut self, game: &PlaneWar, _events: &[Event]) {
        self.ticks_since_end += f32::from(game.outcome() != Outcome::Unfinished);
    }

    fn extrapolation(&self, frame: &Frame) -> f32 {
        frame.alpha - 1.0 + (self.ticks_since_end - 1.0).max(0.0)
    }

    /// Its position and heading.
    fn enemy_pose(&self, enemy: &Enemy, style: &EnemyStyle, frame: &Frame) -> (Vec2, Vec2) {
        let velocity = enemy.body.velocity;
        let heading = if style.faces_velocity {
            velocity + vec2(0.0, 0.01)
        } else {
            vec2(velocity.x * 0.04, 1.0)
        };
        let is_running = self.ticks_since_end == 0.0;
        let knockback = style.damage.knockback * hit_strength(enemy) * f32::from(is_running);
        let position =
            enemy.body.position + velocity * self.extrapolation(frame) - vec2(0.0, knockback);
        (position, heading.normalize_or(Vec2::Y))
    }

    /// Ground targets, and the shadows of what flies over them.
    pub fn draw_ground(&self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        let stage = stages::current(game);
        let enemies = game.world.enemies.iter();
        let enemies = enemies.map(|enemy| (enemy, EnemyStyle::of(enemy.kind, stage)));
        for (enemy, style) in enemies.clone() {
            let (position, heading) = self.enemy_pose(enemy, style, frame);
            canvas.sprite(
                style.sprite,
                shadow(SpriteParams::at(position + SHADOW_OFFSET).toward(heading))
                    .fade(edge_fade(position, frame)),
            );
        }
    }

    /// `draw_explosions` is called after the bosses and before all else, so that none hides a plane.
    pub fn draw(
        &self,
        game: &PlaneWar,
        frame: &Frame,
        canvas: &mut Canvas,
        draw_explosions: impl Fn(&mut Canvas),
    ) {
        let stage = stages::current(game);
        let enemies = game.world.enemies.iter();
        let enemies = enemies.map(|enemy| (enemy, EnemyStyle::of(enemy.kind, stage)));
        let top_layer = enemies.clone().map(|(_, style)| style.layer).max();
        for layer in 0..=top_layer.unwrap_or(0) {
            for (enemy, style) in enemies.clone().filter(|(_, style)| style.layer == layer) {
                canvas.faded(edge_fade(enemy.body.position, frame), |canvas| {
                    self.draw_enemy(enemy, style, frame, canvas)
                });
            }
            if layer == 0 {
                draw_explosions(canvas);
            }
        }
    }

    fn draw_enemy(&self, enemy: &Enemy, style: &EnemyStyle, frame: &Frame, canvas: &mut Canvas) {
        let (position, heading) = self.enemy_pose(enemy, style, frame);
        let ticks = enemy.age as f32 + self.extrapolation(frame);
        let params = |part: Vec2| {
            SpriteParams::at(position + (-heading.perp()).rotate(part)).toward(heading)
        };
        let flash = if frame.reduced_motion || self.ticks_since_end > 0.0 {
            0.0
        } else {
            hit_strength(enemy) * style.damage.hit_flash
        };
        canvas.sprite(style.sprite, params(Vec2::ZERO).flash(flash));
        for &spot in style.visible_damage(enemy) {
            canvas.sprite(&art::SCORCH, params(spot).scale(style.damage.scorch_scale));
        }
        for engine in style.engines {
            let sides: &[f32] = if engine.offset.x == 0.0 {
                &[1.0]
            } else {
                &[1.0, -1.0]
            };
            for &side in sides {
                let params = params(engine.offset * vec2(side, 1.0)).scale(engine.scale);
                let beat = sin(ticks * 1.3 + engine.offset.x * side);
                match engine.kind {
                    EngineKind::Propeller => {
                        canvas.sprite(&art::PROPELLER, params.stretch(0.75 + 0.25 * beat, 1.0))
                    }
                    EngineKind::Rotor => {
                        canvas.sprite(&art::ROTOR, params.rotate(ticks * 0.33 * side).fade(0.7))
                    }
                    EngineKind::Jet => {
                        canvas.sprite(&art::FLAME, params.stretch(1.0, -0.85 - 0.2 * beat))
                    }
                }
            }
        }
    }
}

/// 1 in the tick of a hit, and gone five ticks later.
fn hit_strength(enemy: &Enemy) -> f32 {
    enemy
        .age_when_hit
        .map_or(0.0, |age| progress((enemy.age - age) as f32, 5.0, 0.0))
}
