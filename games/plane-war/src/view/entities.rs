//! Draws all that is on the field, in order.

use super::draw_context::DrawContext;
use super::enemies::Enemies;
use super::equipment::EquipmentView;
use super::flight::edge_fade;
use super::hero::HeroView;
use super::medals::{self, MedalTally};
use super::overdrive::OverdriveView;
use super::theme::THEME;
use super::{art, items, shots};
use crate::rules::{BulletKind, Event, FIELD_SIZE, PlaneWar};
use shared::app::Frame;
use shared::draw::{Canvas, Rect, SpriteParams, WHITE, centered};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Outcome, Rules};

const ITEM_SIZE: f32 = 50.0;
/// Bullets are drawn larger than they hit, as the first thing that the eye must find.
const BULLET_SCALE: f32 = 1.25;

#[derive(Default)]
pub struct Entities {
    enemies: Enemies,
    hero: HeroView,
    equipment: EquipmentView,
    overdrive: OverdriveView,
    medal_tally: MedalTally,
    /// The rules stop when the run ends, so the view flies the planes on out of sight.
    ticks_since_end: f32,
}

impl Entities {
    pub fn tick(&mut self, game: &PlaneWar, events: &[Event]) {
        let world = &game.world;
        let is_running = game.outcome() == Outcome::Unfinished;
        self.enemies.tick(game, events);
        self.hero.tick(&world.hero, is_running, events);
        self.equipment.tick(world);
        self.overdrive.tick(world, is_running, events);
        self.medal_tally.tick(world, events);
        self.ticks_since_end += f32::from(!is_running);
    }

    fn context<'a>(&self, game: &'a PlaneWar, frame: &'a Frame) -> DrawContext<'a> {
        let extrapolation = frame.alpha - 1.0 + (self.ticks_since_end - 1.0).max(0.0);
        let body = game.world.hero.body;
        // The hero leaves by the top when it has won.
        let climb = vec2(0.0, 0.12 * extrapolation.max(0.0) * extrapolation);
        DrawContext {
            world: &game.world,
            frame,
            hero: body.position + body.velocity * extrapolation.min(0.0) - climb,
            extrapolation,
            is_running: game.outcome() == Outcome::Unfinished,
        }
    }

    /// Explosions and medals lie over the bosses and under all else, so that none hides a plane.
    pub fn draw(
        &self,
        game: &PlaneWar,
        frame: &Frame,
        canvas: &mut Canvas,
        draw_explosions: impl Fn(&mut Canvas),
    ) {
        let context = &self.context(game, frame);
        let is_alive = game.world.hero.lives > 0;
        let heat = self.overdrive.heat;
        self.enemies.draw_ground(game, frame, canvas);
        if is_alive {
            self.hero.draw_shadow(context, canvas);
        }
        self.overdrive.draw_rush(context, canvas);
        self.enemies.draw(game, frame, canvas, |canvas| {
            shots::draw_beam(context, heat, canvas);
            draw_explosions(canvas);
            if context.is_running {
                medals::draw_warnings(context, canvas);
            }
            medals::draw(context, canvas);
        });
        for item in &game.world.items {
            let position = context.position(item.body);
            canvas.faded(edge_fade(position, frame), |canvas| {
                items::draw(item, position, context.ticks(), canvas)
            });
        }
        shots::draw(context, canvas);
        if is_alive {
            self.equipment.draw(context, canvas);
            self.hero.draw(context, heat, canvas);
        }
        if context.is_running {
            self.overdrive.draw_gauge(context, canvas);
            self.medal_tally.draw(context, canvas);
        }
    }

    /// Bullets, and the core that they can hit, are drawn on top of everything else.
    pub fn draw_bullets(&self, game: &PlaneWar, frame: &Frame, canvas: &mut Canvas) {
        let context = self.context(game, frame);
        if !game.is_classic() && context.is_running {
            let position = context.hero;
            let graze_radius = game.world.ruleset.bullets.graze_radius;
            if game.world.hero.is_slowed {
                canvas.disc(position, graze_radius, THEME.ink.with_alpha(0.3));
                canvas.ring(position, graze_radius, 1.5, 1.0, WHITE.with_alpha(0.9));
            }
            canvas.sprite(&art::CORE, SpriteParams::at(position));
        }
        for bullet in &game.world.bullets {
            let position = context.position(bullet.body);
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
