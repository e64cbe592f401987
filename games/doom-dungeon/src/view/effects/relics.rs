//! What relics leave behind in the world: arcs, shock waves, cuts and drops of blood.

use super::emitter::Emitter;
use super::lights::Lights;
use crate::rules::{DoomDungeon, Event, Family, from_xz, heading, raised};
use crate::view::content::{FamilyView, Flourish, PerkView, family_of};
use shared::draw::{WHITE, mix};
use shared::scene::Vec3;

const WAVE_RADIUS: f32 = 4.5;
const ARC_SEGMENTS: u32 = 5;

pub fn on_event(game: &DoomDungeon, event: &Event, emitter: &mut Emitter, lights: &mut Lights) {
    let player = &game.player;
    match *event {
        Event::Arced { from, to } => arc(from, to, emitter, lights),
        Event::GainedCapstone(family) => lights.wave(
            player.body.position,
            2.0 * WAVE_RADIUS,
            FamilyView::of(family).color,
        ),
        Event::Triggered { perk, at } => {
            let color = FamilyView::of(family_of(perk)).color;
            match PerkView::of(perk).flourish {
                Flourish::Sparks => emitter.sparks(at, color, 6, 0.12),
                Flourish::Wave => {
                    let floor = game.dungeon.terrain.floor(at, 0.1);
                    lights.wave(at.with_y(floor), WAVE_RADIUS, color);
                }
                // To the belt, so that they pass under the view.
                Flourish::Drain => {
                    let from = at.with_y(at.y.max(1.0));
                    emitter.stream(from, raised(player.eye(), -0.7), color, 6)
                }
                Flourish::Slash => {
                    let across = raised(from_xz(heading(player.aim).perp()), 0.6) * 0.9;
                    lights.streak(at + across, at - across, WHITE, 0.06);
                    emitter.sparks(at, color, 10, 0.16);
                }
                // The view model and the HUD show these.
                Flourish::Gleam | Flourish::Rush => {}
            }
        }
        _ => {}
    }
}

fn arc(from: Vec3, to: Vec3, emitter: &mut Emitter, lights: &mut Lights) {
    let color = FamilyView::of(Family::Storm).color;
    let length = from.distance(to);
    let mut last = from;
    for step in 1..=ARC_SEGMENTS {
        let stray = (0.25 + 0.05 * length) * f32::from(step < ARC_SEGMENTS);
        let next =
            from.lerp(to, step as f32 / ARC_SEGMENTS as f32) + emitter.random.within_cube() * stray;
        lights.streak(last, next, mix(color, WHITE, 0.55), 0.045 + 0.008 * length);
        last = next;
    }
    lights.flare(to, 1.0, color, 10.0);
}
