//! The order of things in a tick. Changing it changes every replay.

use super::content::{Item, ItemEffect, RoomPhase};
use super::damage::DamageSource;
use super::enemies::ai;
use super::events::{Event, Events};
use super::game::DoomDungeon;
use super::input::Input;
use super::player::{health, movement};
use super::ruleset::DescentTuning;
use super::{console, descent, director, relics, traps};

pub fn run(game: &mut DoomDungeon, input: Input, events: &mut Events) {
    let first_event = events.len();
    game.ticks += 1;
    game.player.body.begin_tick();
    if game.offers.is_open() {
        wait_for_choice(game, input, events);
    } else {
        play(game, input, events);
    }
    for event in &events[first_event..] {
        game.tally.note(event);
    }
}

/// The world stands still meanwhile.
fn wait_for_choice(game: &mut DoomDungeon, input: Input, events: &mut Events) {
    game.offers.ticks += 1;
    for pickup in &mut game.pickups.list {
        pickup.body.begin_tick();
    }
    if let Some(card) = input.choice {
        descent::choose(card, game, events);
    }
}

fn play(game: &mut DoomDungeon, input: Input, events: &mut Events) {
    let first_event = events.len();
    let descent = game.ruleset.descent.as_ref();
    game.dungeon.phase_ticks += 1;
    game.scoreboard.chain.tick();
    if game.dungeon.phase != RoomPhase::Dying {
        player_turn(game, input, events);
    }
    let mut loadout = game.loadout(events);
    loadout.projectiles.tick(&mut loadout.combat);
    ai::tick(&mut loadout.combat);
    game.hazards
        .tick(&mut game.player, &mut game.dungeon, events);
    if let Some(tuning) = descent {
        chain_reactions(tuning, first_event, game, events);
    }
    game.horde.remove_gone();
    game.dungeon.move_terrain(events);
    match descent {
        Some(tuning) => descent::tick(tuning, game, events),
        None => director::tick(game, events),
    }
    let is_busy = !game.horde.list.is_empty() || game.shop.offer().is_some();
    game.tally.idle_ticks += u32::from(!is_busy);
}

/// Traps and relics act, and then answer each event of the tick, those that they add included.
fn chain_reactions(
    tuning: &DescentTuning,
    first_event: usize,
    game: &mut DoomDungeon,
    events: &mut Events,
) {
    let loadout = &mut game.loadout(events);
    traps::tick(&mut loadout.combat);
    if loadout.combat.arena.dungeon.phase != RoomPhase::Dying {
        relics::tick(loadout);
    }
    let mut next = first_event;
    while let Some(&event) = loadout.combat.arena.events.get(next) {
        next += 1;
        traps::react(event, &mut loadout.combat);
        relics::react(event, loadout);
        match event {
            Event::Finished(_) => loadout.arsenal.add_reserves(tuning.ammo.per_finish),
            Event::Exposed(_) => loadout.arsenal.add_reserves(tuning.ammo.per_exposure),
            _ => {}
        }
    }
    descent::time_lull(game, &events[first_event..]);
}

fn player_turn(game: &mut DoomDungeon, input: Input, events: &mut Events) {
    if let Some(cheat) = input.cheat.filter(|&cheat| game.ruleset.has_cheat(cheat)) {
        console::apply(cheat, game, events);
    }
    movement::tick(&mut game.player, input, &game.dungeon.terrain, events);
    if game.inventory.arsenal.tick(input, events) {
        let bonus = relics::shot_bonus(&mut game.loadout(events));
        let bullets = &mut game.projectiles.bullets;
        game.scoreboard.bullets_fired += bullets.fire(
            &game.inventory.arsenal,
            bonus,
            &game.player,
            &mut game.random,
        );
    }
    if let Some(item) =
        game.inventory
            .tick_slot(input.use_item, &mut game.bags, &mut game.random, events)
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
        ItemEffect::Missile(spec) => {
            game.projectiles
                .missiles
                .launch(item, spec, DamageSource::Missile, &game.player)
        }
        ItemEffect::Heal { health } => health::heal(&mut game.player, health),
        ItemEffect::Ammo { magazines } => game.inventory.arsenal.add_magazines(magazines),
        ItemEffect::PowerUp { kind, ticks } => *game.player.timers.power_up_mut(kind) = ticks,
        ItemEffect::Lightning { damage, slow_ticks } => {
            game.combat(events).strike_lightning(damage, slow_ticks);
        }
    }
}
