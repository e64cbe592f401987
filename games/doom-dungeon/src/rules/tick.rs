//! The order of things in a tick. Changing it changes every replay.

use super::content::{Item, ItemEffect, RoomPhase};
use super::enemies::ai;
use super::events::Events;
use super::game::DoomDungeon;
use super::input::Input;
use super::player::{health, movement};
use super::{console, director};

pub fn run(game: &mut DoomDungeon, input: Input, events: &mut Events) {
    let first_event = events.len();
    game.ticks += 1;
    game.dungeon.phase_ticks += 1;
    game.scoreboard.chain.tick();
    game.player.body.begin_tick();
    if game.dungeon.phase != RoomPhase::Dying {
        player_turn(game, input, events);
    }
    let (mut combat, projectiles) = game.combat(events);
    projectiles.tick(&mut combat);
    ai::tick(&mut combat);
    game.hazards
        .tick(&mut game.player, &mut game.dungeon, events);
    game.horde.remove_gone();
    game.dungeon.move_terrain(events);
    director::tick(game, events);
    for event in &events[first_event..] {
        game.tally.note(event);
    }
}

fn player_turn(game: &mut DoomDungeon, input: Input, events: &mut Events) {
    if let Some(cheat) = input.cheat.filter(|&cheat| game.ruleset.has_cheat(cheat)) {
        console::apply(cheat, game, events);
    }
    movement::tick(&mut game.player, input, &game.dungeon.terrain, events);
    let inventory = &mut game.inventory;
    if inventory.arsenal.tick(input, events) {
        let bullets = &mut game.projectiles.bullets;
        game.scoreboard.bullets_fired +=
            bullets.fire(&inventory.arsenal, &game.player, &mut game.random);
    }
    if let Some(item) =
        inventory.tick_slot(input.use_item, &mut game.bags, &mut game.random, events)
    {
        use_item(item, game, events);
    }
    health::tick(&mut game.player, &mut game.dungeon, events);
    game.pickups
        .tick(&game.player, &mut game.inventory, &game.dungeon, events);
    game.shop
        .tick(input.buy, &game.player, &mut game.inventory, events);
}

fn use_item(item: Item, game: &mut DoomDungeon, events: &mut Events) {
    match game.ruleset.item(item) {
        ItemEffect::Missile(spec) => game.projectiles.missiles.launch(item, spec, &game.player),
        ItemEffect::Heal { health } => health::heal(&mut game.player, health),
        ItemEffect::Ammo { magazines } => game.inventory.arsenal.add_magazines(magazines),
        ItemEffect::PowerUp { kind, ticks } => *game.player.timers.power_up_mut(kind) = ticks,
        ItemEffect::Lightning { damage, slow_ticks } => {
            let (mut combat, _) = game.combat(events);
            combat.strike_lightning(damage, slow_ticks);
        }
    }
}
