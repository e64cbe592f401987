//! What the events of a descent's doors, traps and jump pads leave behind.

use super::emitter::Emitter;
use super::lights::Lights;
use crate::rules::{DoomDungeon, Event};

pub fn tick(_game: &DoomDungeon, _emitter: &mut Emitter, _lights: &mut Lights) {}

pub fn on_event(_game: &DoomDungeon, _event: &Event, _emitter: &mut Emitter, _lights: &mut Lights) {
}
