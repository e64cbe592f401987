//! What the events of a descent's doors, traps and jump pads leave behind.

use super::emitter::Emitter;
use super::lights::Lights;
use crate::rules::terrain::TrapState;
use crate::rules::{DoomDungeon, Event, TrapKind, raised};
use crate::view::content::{PAD_COLOR, TrapView};
use crate::view::models::effects::PUFF;
use crate::view::palette::GOLD;
use shared::draw::Color;

const RUBBLE: Color = Color::from_hex(0xb0a498);

/// A trap that is about to go off spits, and one that is coming up kicks up dust.
pub fn tick(game: &DoomDungeon, emitter: &mut Emitter, _lights: &mut Lights) {
    for trap in &game.dungeon.terrain.fixtures.traps {
        let top = raised(trap.at, trap.kind.spec().height + 0.1);
        match trap.state {
            TrapState::Primed if trap.ticks.is_multiple_of(6) => {
                let color = match trap.kind {
                    TrapKind::Barrel | TrapKind::Vent => GOLD,
                    TrapKind::Sac => TrapView::of(trap.kind).color,
                };
                emitter.sparks(top, color, 2, 0.12);
            }
            TrapState::Ready if trap.ticks == 1 && trap.risen < 1.0 => {
                emitter.chips(raised(trap.at, 0.3), RUBBLE, 4, 0.12);
            }
            _ => {}
        }
    }
}

pub fn on_event(game: &DoomDungeon, event: &Event, emitter: &mut Emitter, lights: &mut Lights) {
    let terrain = &game.dungeon.terrain;
    match *event {
        Event::TrapFired { kind, at } => {
            let color = TrapView::of(kind).color;
            let middle = raised(at, 0.7);
            match kind {
                TrapKind::Barrel => emitter.chips(middle, color, 9, 0.24),
                TrapKind::Vent => lights.flare(middle, 1.8, color, 40.0),
                TrapKind::Sac => {
                    emitter.chips(middle, color, 22, 0.2);
                    emitter.sparks(middle, color, 14, 0.3);
                    lights.flare(middle, kind.spec().radius, color.with_alpha(0.5), 14.0);
                }
            }
        }
        Event::Launched => {
            let feet = game.player.body.position;
            emitter.sparks(feet + game.player.forward() * 1.2, PAD_COLOR, 12, 0.16);
        }
        // The cover that the arena is about to lose crumbles.
        Event::Enraged(_) if *terrain.planned().layout != terrain.layout => {
            for piece in &terrain.layout.pieces {
                for along in [-0.3, 0.3] {
                    let spot = piece.center() + piece.size.as_vec2() * along;
                    let top = raised(terrain.on_ground(spot), 1.2);
                    emitter.chips(top, RUBBLE, 5, 0.25);
                    emitter.puffs(&PUFF, top, RUBBLE, 1, 0.5);
                }
            }
        }
        _ => {}
    }
}
