//! Draws what the hero fires. It is all thin or clear and has no dark edge, unlike a bullet.

use super::draw_context::DrawContext;
use super::palette::{AMBER, CYAN, GOLD};
use super::{art, hero};
use crate::rules::{BombKind, ShotKind};
use shared::draw::{Canvas, SpriteParams, WHITE, mix};
use shared::sim::math::{progress, vec2};

/// The width of the beam's sprite on its sheet, and the stretch that takes it across the field.
const BEAM_SHEET_WIDTH: f32 = 80.0;
const BEAM_STRETCH: f32 = 6.5;
/// The gap between the arrows that run up the beam.
const RIPPLE_SPACING: f32 = 110.0;

pub fn draw(context: &DrawContext, canvas: &mut Canvas) {
    let world = context.world;
    let (tracer, length) = match world.is_in_overdrive() {
        true => (&art::HOT_SHOT, 1.5),
        false => (&art::SHOT, 1.0 + 0.25 * world.hero.focus()),
    };
    let tracer_scale = hero::scale(&world.hero) * 1.15;
    for shot in &world.shots {
        let at = context.position(shot.body);
        let params = SpriteParams::at(at)
            .toward(-shot.body.velocity)
            .fade(progress(at.y, 0.0, 50.0));
        let drone = match world.is_in_overdrive() {
            true => params.flash(1.0).tint(GOLD),
            false => params,
        };
        let (sprite, params) = match shot.kind {
            ShotKind::Tracer => (tracer, params.scale(tracer_scale).stretch(1.25, length)),
            ShotKind::Drone => (&art::DRONE, drone),
            ShotKind::FocusedDrone => (&art::DRONE, drone.stretch(0.8, 1.4)),
            ShotKind::Rocket => (&art::ROCKET, params.scale(0.75)),
        };
        canvas.sprite(sprite, params);
    }
}

/// Its edges are where it stops hitting, and it is clear between them.
pub fn draw_beam(context: &DrawContext, heat: f32, canvas: &mut Canvas) {
    let hero = &context.world.hero;
    let Some(beam) = hero.beam().filter(|_| context.is_firing()) else {
        return;
    };
    let nose = context.hero + hero.nose() - hero.body.position;
    let (color, width, core) = match hero.spec.bomb {
        BombKind::Sunbeam { ticks, .. } if hero.bomb_ticks > 0 => {
            let from_an_end = hero.bomb_ticks.min(ticks + 1 - hero.bomb_ticks);
            let width = beam.width * progress(from_an_end as f32, -2.0, 5.0);
            canvas.light(nose, width * 0.8, AMBER);
            (GOLD, width, width * 0.6)
        }
        _ => {
            let core = 4.0 + 3.0 * beam.damage as f32;
            (mix(CYAN, GOLD, heat), beam.width, core)
        }
    };
    let core = core * (0.85 + 0.3 * context.pulse(0.9));
    for (width, color) in [(width, color), (core, color), (core * 0.5, WHITE)] {
        let params = SpriteParams::at(nose).stretch(width / BEAM_SHEET_WIDTH, BEAM_STRETCH);
        canvas.sprite(&art::BEAM, params.tint(color));
    }
    canvas.light(nose, 30.0, color);
    let mut y = nose.y - 30.0 - (context.ticks() * 13.0) % RIPPLE_SPACING;
    while y > 0.0 && !context.frame.reduced_motion {
        let ripple = SpriteParams::at(vec2(nose.x, y)).scale(2.0);
        let ripple = ripple.stretch(width / 38.0, 0.4 + width / 120.0);
        canvas.sprite(&art::CHEVRON, ripple.tint(color).fade(0.4));
        y -= RIPPLE_SPACING;
    }
}
