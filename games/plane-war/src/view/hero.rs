//! Draws the player's plane.

use super::art;
use super::draw_context::DrawContext;
use super::flight::{SHADOW_OFFSET, shadow};
use super::palette::{AMBER, GOLD, ICE};
use super::planes::{PlaneStyle, SHEET_WIDTH};
use super::skins::Livery;
use crate::rules::{Event, Hero};
use shared::draw::{Canvas, Sprite, SpriteParams, WHITE};
use shared::sim::math::{Vec2, lerp, sin, vec2};

const MUZZLE_FLASH_TICKS: u32 = 3;
/// How far each afterimage lies behind the one before it.
const AFTERIMAGE_STEP: Vec2 = vec2(0.0, 15.0);

#[derive(Default)]
pub struct HeroView {
    /// How far it leans, from -1 to 1.
    bank: f32,
    muzzle_flash_ticks: u32,
}

impl HeroView {
    pub fn tick(&mut self, hero: &Hero, is_running: bool, events: &[Event]) {
        let lean = (hero.body.velocity.x / 7.0).clamp(-1.0, 1.0) * f32::from(is_running);
        self.bank = lerp(self.bank, lean, 0.18);
        self.muzzle_flash_ticks = match events.contains(&Event::Fired) {
            true => MUZZLE_FLASH_TICKS,
            false => self.muzzle_flash_ticks.saturating_sub(1),
        };
    }

    fn banked(&self, at: Vec2) -> SpriteParams {
        SpriteParams::at(at)
            .stretch(1.0 - 0.2 * self.bank.abs(), 1.0)
            .rotate(self.bank * 0.12)
    }

    pub fn draw_shadow(&self, context: &DrawContext, canvas: &mut Canvas) {
        let params = self.banked(context.hero + SHADOW_OFFSET * 1.2);
        let scale = scale(&context.world.hero);
        canvas.sprite(sprite(context), shadow(params.scale(scale)));
    }

    /// `heat` is how far it is into Overdrive, from 0 to 1.
    pub fn draw(&self, context: &DrawContext, heat: f32, canvas: &mut Canvas) {
        let hero = &context.world.hero;
        let opacity = match hero.invulnerable_ticks {
            0 => 1.0,
            _ if !context.is_running => 1.0,
            _ if context.frame.reduced_motion => 0.6,
            left if left / 5 % 2 == 0 => 1.0,
            _ => 0.35,
        };
        canvas.placed(context.hero, scale(hero), |canvas| {
            self.draw_aura(context, heat, canvas);
            canvas.faded(opacity, |canvas| {
                self.draw_flames(context, heat, canvas);
                self.draw_guns(context, canvas);
                canvas.sprite(sprite(context), self.banked(Vec2::ZERO));
            });
            if hero.invulnerable_ticks > 0 && context.is_running {
                let longest = context.world.ruleset.life_lost.invulnerability;
                let left = (hero.invulnerable_ticks as f32 / longest as f32).min(1.0);
                canvas.ring(Vec2::ZERO, 72.0, 4.0, left, WHITE.with_alpha(0.75));
            }
        });
    }

    /// A golden rim, and afterimages that swing out behind a turn.
    fn draw_aura(&self, context: &DrawContext, heat: f32, canvas: &mut Canvas) {
        let silhouette = |at| self.banked(at).flash(1.0);
        for rank in [3.0, 2.0, 1.0] {
            let at = (AFTERIMAGE_STEP - vec2(self.bank * 14.0, 0.0)) * rank;
            let color = AMBER.with_alpha(heat * 0.5 / rank);
            canvas.sprite(sprite(context), silhouette(at).tint(color));
        }
        let swell = 1.12 + 0.06 * context.pulse(0.5);
        let rim = silhouette(Vec2::ZERO).stretch(swell, swell);
        canvas.sprite(sprite(context), rim.tint(GOLD.with_alpha(heat)));
    }

    /// They follow real time, so they keep flickering in a pause.
    fn draw_flames(&self, context: &DrawContext, heat: f32, canvas: &mut Canvas) {
        let (hero, time) = (&context.world.hero, context.frame.time);
        let style = PlaneStyle::of(hero.spec.plane);
        let livery = Livery::of(context.frame.skin);
        let climb = context.extrapolation.clamp(0.0, 30.0) / 20.0;
        let thrust = 1.0 - (hero.body.velocity.y / 14.0).clamp(-0.5, 0.4) + climb + 1.3 * heat;
        for &nozzle in style.nozzles {
            let flicker = 1.0 + 0.2 * sin(time * 43.0 + nozzle.x) + 0.1 * sin(time * 71.0);
            let at = Vec2::from_angle(self.bank * 0.12)
                .rotate(nozzle * vec2(1.0 - 0.2 * self.bank.abs(), 1.0));
            canvas.light(at + vec2(0.0, 10.0), 22.0, livery.glow.with_alpha(0.4));
            let flame = self.banked(at).scale(style.flame_scale);
            canvas.sprite(
                livery.flame,
                flame.stretch(1.0 + 0.4 * heat, thrust * flicker),
            );
        }
    }

    /// The muzzles' flashes, and two sights that close in as the shot tightens.
    fn draw_guns(&self, context: &DrawContext, canvas: &mut Canvas) {
        let hero = &context.world.hero;
        if !context.is_firing() {
            return;
        }
        if self.muzzle_flash_ticks > 0 {
            let size = 0.25 * (self.muzzle_flash_ticks + 1) as f32;
            for (muzzle, _) in hero.muzzles() {
                let params = SpriteParams::at(muzzle / scale(hero)).stretch(size, size);
                canvas.sprite(&art::MUZZLE, params);
            }
        }
        let focus = hero.focus();
        for side in [-1.0, 1.0] {
            let at = vec2(side * lerp(80.0, 42.0, focus), -92.0);
            let sight = SpriteParams::at(at).toward(vec2(side, 0.0));
            canvas.sprite(&art::CHEVRON, sight.tint(ICE).fade(0.7 * focus));
        }
    }
}

/// Of the sheet's units.
pub fn scale(hero: &Hero) -> f32 {
    hero.spec.size.x / SHEET_WIDTH
}

fn sprite(context: &DrawContext) -> &'static Sprite {
    PlaneStyle::of(context.world.hero.spec.plane).sprite(context.frame.skin)
}
