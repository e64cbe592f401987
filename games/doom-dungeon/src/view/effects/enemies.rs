//! What the events of a descent's enemies, elites and bosses leave behind.

use super::emitter::Emitter;
use super::lights::Lights;
use crate::rules::{DoomDungeon, Event};

pub fn tick(_game: &DoomDungeon, _emitter: &mut Emitter, _lights: &mut Lights) {}

pub fn on_event(_game: &DoomDungeon, _event: &Event, _emitter: &mut Emitter, _lights: &mut Lights) {
}
