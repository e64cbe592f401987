//! What taking an item does.

use crate::rules::events::Event;
use crate::rules::hero::{Hero, Light};
use crate::rules::loops::LoopStats;
use crate::rules::scoreboard::Scoreboard;
use crate::rules::specs::{Effect, Item};
use shared::sim::math::Vec2;

/// `position` is where the item was. The caller updates the hero's size afterwards.
pub fn apply(
    item: Item,
    position: Vec2,
    hero: &mut Hero,
    scoreboard: &mut Scoreboard,
    stats: &mut LoopStats,
    events: &mut Vec<Event>,
) {
    let ruleset = hero.ruleset;
    let spec = item.spec();
    events.push(Event::Took { item, at: position });
    match spec.effect {
        Effect::Resize(size) => {
            let ticks_left = ruleset.sizes.light_ticks;
            hero.gadgets.light = Some(Light { size, ticks_left });
        }
        Effect::Cannon => hero.gadgets.has_cannon = true,
        Effect::Flight => {
            // Journey's are taken in mid-flight, where a kick would spoil his line.
            if ruleset.parts.is_none() || !hero.is_flying() {
                hero.body.velocity.y = ruleset.copter.take_off_speed;
            }
            hero.gadgets.flight_ticks = hero.size_spec().flight_ticks;
            hero.fear.panic = None;
        }
        Effect::ExtraLife => scoreboard.gain_life(position, events),
    }
    stats.combos += u32::from(spec.can_combo && hero.is_flying() && hero.gadgets.light.is_some());
    scoreboard.items_taken.insert(item);
    scoreboard.award(ruleset.points.item, position, events);
}
