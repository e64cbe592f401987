//! Draws what the hero fires. It is all thin or clear and has no dark edge, unlike a bullet.

use super::draw_context::DrawContext;
use super::palette::{AMBER, CYAN, GOLD, ICE};
use super::{art, hero};
use crate::rules::{BombKind, FIELD_SIZE, ShotKind};
use shared::draw::{Canvas, SpriteParams, WHITE, mix};
use shared::sim::math::{progress, vec2};

/// The width of the beam's sprite on its sheet, and the stretch that takes it across the field.
const BEAM_SHEET_WIDTH: f32 = 80.0;
const BEAM_STRETCH: f32 = 6.5;
/// They run up the beam.
const BEAM_GLINTS: u32 = 10;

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
        let drone = params.flash(0.6 * f32::from(world.is_in_overdrive()));
        let (sprite, params) = match shot.kind {
            ShotKind::Tracer => (tracer, params.scale(tracer_scale).stretch(1.25, length)),
            ShotKind::Drone => (&art::DRONE, drone),
            ShotKind::FocusedDrone => (&art::DRONE, drone.stretch(0.8, 1.4)),
            ShotKind::Rocket => (&art::ROCKET, params.scale(0.75)),
        };
        canvas.sprite(sprite, params);
    }
}

/// Its edges are where it stops hitting. It is clear between them, but for its core.
pub fn draw_beam(context: &DrawContext, heat: f32, canvas: &mut Canvas) {
    let hero = &context.world.hero;
    let Some(beam) = hero.beam().filter(|_| context.is_firing()) else {
        return;
    };
    let nose = context.hero + hero.nose() - hero.body.position;
    // The sunbeam is nearly all core, since no bullet lasts in it.
    let (heat, width, core) = match hero.spec.bomb {
        BombKind::Sunbeam { ticks, .. } if hero.bomb_ticks > 0 => {
            let from_an_end = hero.bomb_ticks.min(ticks + 1 - hero.bomb_ticks);
            let width = beam.width * progress(from_an_end as f32, -2.0, 5.0);
            (1.0, width, width * 0.85)
        }
        _ => {
            let core = 8.0 + 3.0 * beam.damage as f32;
            (heat, beam.width, core)
        }
    };
    let (color, inner) = (mix(CYAN, AMBER, heat), mix(ICE, GOLD, heat));
    let sheath = SpriteParams::at(nose).stretch(width / BEAM_SHEET_WIDTH, BEAM_STRETCH);
    canvas.sprite(&art::BEAM, sheath.tint(color));
    canvas.sprite(&art::BEAM, sheath.tint(color).fade(0.4).glow());
    let core = core * (0.9 + 0.1 * context.pulse(0.7));
    for (share, tint) in [(1.0, color), (0.7, inner), (0.36, WHITE)] {
        let params = SpriteParams::at(nose).stretch(core * share / BEAM_SHEET_WIDTH, BEAM_STRETCH);
        canvas.sprite(&art::BEAM_CORE, params.tint(tint));
    }
    canvas.light(nose, 26.0 + core * 0.6, color);
    for glint in 0..BEAM_GLINTS * u32::from(!context.frame.reduced_motion) {
        let rise = (context.ticks() * 0.03 + glint as f32 * 0.382).fract() * FIELD_SIZE.y;
        let across = (glint as f32 + 0.5) / BEAM_GLINTS as f32 - 0.5;
        let params = SpriteParams::at(nose + vec2(across * width * 0.9, -50.0 - rise));
        canvas.sprite(
            &art::STREAK,
            params.stretch(0.5 + width / 120.0, 3.0).fade(0.7),
        );
    }
}
