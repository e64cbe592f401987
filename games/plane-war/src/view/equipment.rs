//! Draws the modules that the plane carries.

use super::art;
use super::draw_context::DrawContext;
use super::flight::{SHADOW_OFFSET, shadow};
use super::modules::ModuleStyle;
use super::palette::{CYAN, GOLD, ICE};
use crate::rules::{Module, World};
use shared::draw::{Canvas, SpriteParams};
use shared::sim::math::{Vec2, lerp, vec2};
use std::f32::consts::TAU;

/// From the hero to the middle of each of the shield's six sides.
const SHIELD_RADIUS: f32 = 47.0;
const MAGNET_MARKS: u32 = 20;

#[derive(Default)]
pub struct EquipmentView {
    /// The magnet's reach shows only while there are medals to draw in. From 0 to 1.
    magnet_opacity: f32,
}

impl EquipmentView {
    pub fn tick(&mut self, world: &World) {
        let is_at_work = world.equipment.has(Module::Magnet) && !world.medals.falling.is_empty();
        let step = if is_at_work { 0.1 } else { -0.04 };
        self.magnet_opacity = (self.magnet_opacity + step).clamp(0.0, 1.0);
    }

    /// It all lies under the hero.
    pub fn draw(&self, context: &DrawContext, canvas: &mut Canvas) {
        let equipment = &context.world.equipment;
        self.draw_magnet(context, canvas);
        if let Some(wingman) = equipment.wingman {
            // After a win it leaves with the hero.
            let climb = context.hero - context.world.hero.body.position;
            let at = match context.is_running {
                true => context.position(wingman),
                false => wingman.position + climb,
            };
            let params = |at| SpriteParams::at(at).rotate(wingman.velocity.x * 0.025);
            let flame = params(at + vec2(0.0, 15.0)).scale(0.7);
            canvas.sprite(&art::WINGMAN, shadow(params(at + SHADOW_OFFSET)));
            let thrust = 0.8 + 0.3 * context.pulse(1.1);
            canvas.sprite(&art::BLUE_FLAME, flame.stretch(1.0, thrust));
            canvas.sprite(&art::WINGMAN, params(at));
        }
        let mounted = |x, y| SpriteParams::at(context.hero + vec2(x, y));
        if equipment.has(Module::RearGun) {
            canvas.sprite(&art::REAR_GUN, mounted(0.0, 50.0).scale(0.55));
        }
        if equipment.has(Module::Rockets) && equipment.rocket_cooldown < 20 {
            for x in [-24.0, 24.0] {
                canvas.sprite(&art::ROCKET, mounted(x, -8.0).scale(0.5));
            }
        }
        if let Some(charge) = equipment.shield_charge() {
            draw_shield(context, charge, canvas);
        }
        if let Some(orbiter) = equipment.orbiter {
            let at = context.position(orbiter);
            let wake = SpriteParams::at(at - orbiter.velocity.clamp_length_max(6.0) * 3.0);
            let wake = wake.toward(orbiter.velocity).stretch(4.0, 1.6);
            canvas.sprite(&art::STREAK, wake.tint(CYAN).fade(0.4));
            let blade = SpriteParams::at(at).scale(0.85);
            canvas.sprite(&art::ORBITER, blade.rotate(context.ticks() * 0.3));
        }
    }

    /// Arrows that drift inwards from the edge of its reach.
    fn draw_magnet(&self, context: &DrawContext, canvas: &mut Canvas) {
        let drift = (context.ticks() / 40.0).fract() * f32::from(!context.frame.reduced_motion);
        let radius = context.world.medal_reach() - 16.0 * drift;
        let color = GOLD.with_alpha(self.magnet_opacity * lerp(0.55, 0.15, drift));
        for mark in 0..MAGNET_MARKS {
            let outward = Vec2::from_angle(mark as f32 * TAU / MAGNET_MARKS as f32);
            let params = SpriteParams::at(context.hero + outward * radius).toward(outward);
            canvas.sprite(&art::CHEVRON, params.scale(0.7).tint(color));
        }
    }
}

/// A hexagon. While it charges it is faint and has gaps, and its sides grow back one by one.
fn draw_shield(context: &DrawContext, charge: f32, canvas: &mut Canvas) {
    if charge == 1.0 {
        let color = ModuleStyle::of(Module::Shield).color;
        let opacity = 0.8 + 0.2 * context.pulse(0.08);
        let params = SpriteParams::at(context.hero).tint(color).fade(opacity);
        return canvas.sprite(&art::BARRIER, params);
    }
    for side in 0..6 {
        let grown = (charge * 6.0 - side as f32).clamp(0.0, 1.0);
        let outward = Vec2::from_angle((side as f32 - 1.0) * TAU / 6.0);
        let params = SpriteParams::at(context.hero + outward * SHIELD_RADIUS);
        let params = params.toward(outward.perp()).stretch(1.0, 0.3 + grown);
        canvas.sprite(&art::STREAK, params.tint(ICE).fade(0.3 + 0.5 * grown));
    }
}
