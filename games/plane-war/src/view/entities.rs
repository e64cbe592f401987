//! Draws the hero, the enemies, the items, the shots and the bullets.

use super::enemies::Enemies;
use super::flight::{SHADOW_OFFSET, edge_fade, shadow};
use super::skins::Livery;
use super::theme::THEME;
use super::{art, items};
use crate::rules::{Body, BulletKind, FIELD_SIZE, PlaneWar};
use shared::app::Frame;
use shared::draw::{Canvas, Rect, SpriteParams, WHITE, centered};
use shared::sim::math::{Vec2, lerp, progress, sin, vec2};
use shared::sim::{Outcome, Rules};

const HERO_NOZZLES: [Vec2; 2] = [vec2(-11.5, 58.0), vec2(11.5, 58.0)];
/// The width of the hero's sprite on its sheet.
const HERO_WIDTH: f32 = 102.0;
const ITEM_SIZE: f32 = 50.0;
/// Bullets are drawn larger than they hit, as the first thing that the eye must find.
const BULLET_SCALE: f32 = 1.25;

#[derive(Default)]
pub struct Entities {
    pub enemies: Enemies,
    /// How far the hero leans, from -1 to 1.
    bank: f32,
    /// The rules stop when the run ends, so the view flies the planes on out of sight.
    ticks_since_end: f32,
}

impl Entities {
    pub fn tick(&mut self, game: &PlaneWar) {
        let over = game.outcome() != Outcome::Unfinished;
        let lean = if over {
            0.0
        } else {
            (game.world.hero.body.velocity.x / 7.0).clamp(-1.0, 1.0)
        };
        self.bank = lerp(self.bank, lean, 0.18);
        self.ticks_since_end += f32::from(over);
    }

    /// How many ticks to draw ahead of the rules. It is from -1 to 0 until the run ends.
    fn extrapolation(&self, frame: &Frame) -> f32 {
        frame.alpha - 1.0 + (self.ticks_since_end - 1.0).max(0.0)
    }

    fn interpolate(&self, body: Body, frame: &Frame) -> Vec2 {
        body.position + body.velocity * self.extrapolation(frame)
    }

    /// The hero leaves by the top when it has won.
    fn hero_position(&self, game: &PlaneWar, frame: &Frame) -> Vec2 {
        let body = game.world.hero.body;
        let extrapolation = self.extrapolation(frame);
        body.position + body.velocity * extrapolation.min(0.0)
            - vec2(0.0, 0.12 * extrapolation.max(0.0) * extrapolation)
    }

    /// `draw_explosions` is called after the bosses and before all else, so that none hides a plane.
    pub fn draw(
        &self,
        game: &PlaneWar,
        frame: &Frame,
        canvas: &mut Canvas,
        draw_explosions: impl Fn(&mut Canvas),
    ) {
        let hero_scale = game.world.hero.spec.size.x / HERO_WIDTH;
        self.enemies.draw_ground(game, frame, canvas);
        if game.world.hero.lives > 0 {
            let params = SpriteParams::at(self.hero_position(game, frame) + SHADOW_OFFSET * 1.2)
                .scale(hero_scale);
            canvas.sprite(&art::HERO, shadow(self.banked(params)));
        }
        self.enemies.draw(game, frame, canvas, draw_explosions);
        let ticks = game.world.ticks as f32 + self.extrapolation(frame);
        for item in &game.world.items {
            let position = self.interpolate(item.body, frame);
            canvas.faded(edge_fade(position, frame), |canvas| {
                items::draw(item, position, ticks, canvas)
            });
        }
        for shot in &game.world.shots {
            let position = self.interpolate(shot.body, frame);
            let params = SpriteParams::at(position)
                .scale(hero_scale * 1.15)
                .stretch(1.25, 1.0)
                .toward(-shot.body.velocity);
            canvas.sprite(&art::SHOT, params.fade(progress(position.y, 0.0, 50.0)));
        }
        if game.world.hero.lives > 0 {
            canvas.placed(self.hero_position(game, frame), hero_scale, |canvas| {
                self.draw_hero(game, frame, hero_scale, canvas)
            });
        }
    }

    fn banked(&self, params: SpriteParams) -> SpriteParams {
        params
            .stretch(1.0 - 0.2 * self.bank.abs(), 1.0)
            .rotate(self.bank * 0.12)
    }

    /// The flames follow real time, so they keep flickering in a pause.
    fn draw_hero(&self, game: &PlaneWar, frame: &Frame, scale: f32, canvas: &mut Canvas) {
        let hero = &game.world.hero;
        let livery = Livery::of(frame.skin);
        let blink = match hero.invulnerable_ticks {
            0 => 1.0,
            _ if frame.reduced_motion => 0.6,
            left => {
                if left / 5 % 2 == 0 {
                    1.0
                } else {
                    0.35
                }
            }
        };
        let banked_point = |point: Vec2| {
            Vec2::from_angle(self.bank * 0.12)
                .rotate(point * vec2(1.0 - 0.2 * self.bank.abs(), 1.0))
        };
        let thrust = 1.0 - (hero.body.velocity.y / 14.0).clamp(-0.5, 0.4)
            + self.ticks_since_end.min(30.0) / 20.0;
        for nozzle in HERO_NOZZLES {
            let flicker =
                1.0 + 0.2 * sin(frame.time * 43.0 + nozzle.x) + 0.1 * sin(frame.time * 71.0);
            canvas.light(
                banked_point(nozzle + vec2(0.0, 10.0)),
                22.0,
                livery.glow.with_alpha(0.4 * blink),
            );
            canvas.sprite(
                livery.flame,
                self.banked(SpriteParams::at(banked_point(nozzle)))
                    .stretch(1.0, thrust * flicker)
                    .fade(blink),
            );
        }
        let since_shot = hero.spec.fire_interval - hero.cooldown;
        if since_shot < 3
            && game.world.ticks >= hero.spec.fire_interval
            && self.ticks_since_end == 0.0
        {
            for (muzzle, _) in hero.muzzles() {
                let size = 1.0 - since_shot as f32 * 0.25;
                canvas.sprite(
                    &art::MUZZLE,
                    SpriteParams::at(muzzle / scale).stretch(size, size),
                );
            }
        }
        canvas.sprite(
            livery.plane,
            self.banked(SpriteParams::at(Vec2::ZERO)).fade(blink),
        );
        if hero.invulnerable_ticks > 0 && self.ticks_since_end == 0.0 {
            let left = hero.invulnerable_ticks as f32
                / game.world.ruleset.life_lost.invulnerability as f32;
            canvas.ring(Vec2::ZERO, 74.0, 4.0, left, WHITE.with_alpha(0.75));
        }
    }

    /// Bullets, and the core that they can hit, are drawn on top of everything else.
    pub fn draw_bullets(&self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        if !game.is_classic() && game.outcome() == Outcome::Unfinished {
            let position = self.hero_position(game, frame);
            let graze_radius = game.world.ruleset.bullets.graze_radius;
            if game.world.hero.is_slowed {
                canvas.disc(position, graze_radius, THEME.ink.with_alpha(0.3));
                canvas.ring(position, graze_radius, 1.5, 1.0, WHITE.with_alpha(0.9));
            }
            canvas.sprite(&art::CORE, SpriteParams::at(position));
        }
        for bullet in &game.world.bullets {
            let position = self.interpolate(bullet.body, frame);
            let params = SpriteParams::at(position)
                .scale(BULLET_SCALE)
                .fade(edge_fade(position, frame));
            match bullet.kind {
                BulletKind::Pellet => canvas.sprite(&art::PELLET, params),
                BulletKind::Needle => {
                    canvas.sprite(&art::NEEDLE, params.toward(bullet.body.velocity))
                }
                BulletKind::Orb => canvas.sprite(&art::ORB, params),
            }
        }
    }
}

/// Fades whatever would cover the hero or anything in `column` that can hurt him.
pub fn keep_in_view(game: &PlaneWar, column: Rect, canvas: &mut Canvas) {
    let world = &game.world;
    let enemies = world
        .enemies
        .iter()
        .map(|enemy| (enemy.body, world.ruleset.enemy(enemy.kind).hitbox));
    let items = world
        .items
        .iter()
        .map(|item| (item.body, Vec2::splat(ITEM_SIZE)));
    let hero = (world.hero.body, world.hero.spec.size);
    // Bullets are drawn over the HUD, but a touch button is over them.
    let bullets = world.bullets.iter().map(|bullet| (bullet.body, Vec2::ZERO));
    let low_bullets = bullets.filter(|bullet| bullet.0.position.y > FIELD_SIZE.y / 2.0);
    for (body, size) in enemies.chain(items).chain([hero]).chain(low_bullets) {
        if let Some(area) = centered(body.position, size).intersect(column) {
            canvas.keep_in_view(area);
        }
    }
}
