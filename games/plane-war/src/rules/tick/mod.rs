//! The order of things in a tick.

mod attacks;
mod bombs;
mod collisions;
mod contacts;
mod kills;
mod motion;

use super::events::Event;
use super::input::Input;
use super::world::World;
use shared::sim::math::Vec2;

pub fn run(world: &mut World, input: Input, events: &mut Vec<Event>) {
    world.ticks = world.ticks.saturating_add(1);
    world.scoring.chain.tick();
    let is_choosing = choose_module(world, input, events);
    let input = if is_choosing { Input::default() } else { input };
    world.hero.fly(input);
    world.tally.has_moved |= input.step != Vec2::ZERO;
    if let Some(overdrive) = &mut world.overdrive {
        overdrive.tick(events);
        if input.overdrive {
            overdrive.set_off(world.hero.body.position, events);
        }
    }
    motion::move_everything(world, events);
    if !is_choosing {
        attacks::fire(world, events);
    }
    if input.bomb && world.hero.bombs > 0 {
        bombs::drop_one(world, events);
    }
    attacks::land(world, events);
    kills::remove_the_dead(world, events);
    contacts::collect(world, events);
    if is_choosing {
        world.clear_bullets(events);
    } else {
        contacts::suffer(world, events);
    }
    motion::despawn_offscreen(world);
}

/// Returns whether the tick goes to a choice, in which the hero only waits and cannot be hurt.
fn choose_module(world: &mut World, input: Input, events: &mut Vec<Event>) -> bool {
    let was_open = world.workshop.offer.is_some();
    if let Some(module) = input.pick.and_then(|index| world.workshop.take(index)) {
        world.equipment.add(module, &world.hero);
        events.push(Event::ModuleTaken { module });
    }
    if world.workshop.open(&world.equipment) {
        events.push(Event::ModulesOffered);
    }
    was_open || world.workshop.offer.is_some()
}
