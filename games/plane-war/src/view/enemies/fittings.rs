//! Draws what moves on an enemy or behind it: engines, guns, hatches, wakes and flames.

use super::pose::Pose;
use super::style::{Fitting, FittingKind, Plume};
use crate::view::art;
use shared::draw::{Canvas, Color, SpriteParams};
use shared::sim::math::{Vec2, progress, sin, vec2};

const HEAT: Color = Color::from_hex(0xff8a2b);
/// How far each door of a hatch slides.
const DOOR_TRAVEL: f32 = 20.0;

/// What an enemy's fittings respond to.
#[derive(Clone, Copy)]
pub struct Drive {
    pub hero: Vec2,
    /// How far its hatch is open, from 0 to 1.
    pub openness: f32,
    /// 1, or 0 where nothing may throb or flicker.
    pub motion: f32,
}

pub fn draw(fittings: &[Fitting], pose: Pose, drive: Drive, canvas: &mut Canvas) {
    for fitting in fittings {
        for pose in pose.twins(fitting.has_twin) {
            draw_one(fitting, pose.moved(fitting.offset), drive, canvas);
        }
    }
}

fn draw_one(fitting: &Fitting, pose: Pose, drive: Drive, canvas: &mut Canvas) {
    let Pose {
        position,
        side,
        ticks,
        ..
    } = pose;
    let scale = fitting.scale;
    let params = pose.params().scale(scale);
    let beat = sin(ticks * 1.3 + fitting.offset.x * side);
    let throb = sin(ticks * 0.12) * drive.motion;
    let (sprite, params) = match fitting.kind {
        FittingKind::Propeller => (&art::PROPELLER, params.stretch(0.75 + 0.25 * beat, 1.0)),
        FittingKind::Rotor => (&art::ROTOR, params.rotate(ticks * 0.33 * side).fade(0.7)),
        FittingKind::MainRotor => (&art::ROTOR_BLADES, params.rotate(ticks * 0.27).fade(0.8)),
        FittingKind::Jet => (&art::FLAME, params.stretch(1.0, -0.85 - 0.2 * beat)),
        FittingKind::Reactor => (&art::REACTOR, params.flash(0.06 + 0.06 * throb)),
        FittingKind::Gun => (&art::TARGET_GUN, params.toward(drive.hero - position)),
        FittingKind::WhirlingGun => (&art::TARGET_GUN, params.rotate(ticks * 0.04 * side)),
        FittingKind::Radar => (&art::RADAR_DISH, params.rotate(ticks * 0.05)),
        FittingKind::Ruts => (&art::TANK_RUTS, params),
        FittingKind::Wake(length) => (&art::BOW_WAVE, params.stretch(1.0 + 0.05 * throb, length)),
        FittingKind::Plume(plume) => return draw_plume(plume, pose, scale, canvas),
        FittingKind::Hatch => {
            canvas.sprite(&art::REACTOR, params);
            for door in pose.twins(true) {
                let door = door.moved(vec2(DOOR_TRAVEL * scale * drive.openness, 0.0));
                let width = 1.0 - 0.4 * drive.openness;
                canvas.sprite(
                    &art::SHIP_HATCH,
                    door.params().scale(scale).stretch(width, 1.0),
                );
            }
            let glow = HEAT.with_alpha((0.5 + 0.15 * throb) * drive.openness);
            return canvas.light(position, 50.0 * scale, glow);
        }
    };
    canvas.sprite(sprite, params);
}

fn draw_plume(plume: &Plume, pose: Pose, scale: f32, canvas: &mut Canvas) {
    for index in 0..plume.count {
        let index = index as f32;
        let t = (pose.ticks / plume.lifetime + index / plume.count as f32).fract();
        let noise = |seed: f32| sin(index * seed + pose.side);
        let offset = plume.drift * t + vec2(noise(12.9), noise(7.7)) * plume.scatter;
        let size = scale * (1.0 + plume.growth * t) * (1.0 + 0.3 * noise(5.3));
        let opacity = progress(t, 0.0, 0.08) * progress(t, 1.0, 0.6);
        let params = pose.moved(offset).params().stretch(size, size);
        canvas.sprite(
            plume.sprite,
            params.rotate(index + t).tint(plume.tint).fade(opacity),
        );
    }
}

pub fn draw_fire(pose: Pose, size: f32, motion: f32, canvas: &mut Canvas) {
    canvas.light(pose.position, 30.0 * size, HEAT.with_alpha(0.35));
    for (x, height) in [(-7.0, 0.65), (8.0, 0.75), (0.0, 1.0)] {
        let flicker = 0.16 * sin(pose.ticks * 0.45 + x + pose.position.x * 0.05) * motion;
        let size = size * height;
        let params = SpriteParams::at(pose.position + vec2(x * size, 2.0));
        canvas.sprite(
            &art::BLAZE,
            params.stretch(size * (1.0 - flicker), size * (1.0 + flicker)),
        );
    }
}
