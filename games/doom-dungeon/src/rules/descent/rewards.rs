//! Pays a room's reward, a hand of cards at a time.

use super::exits;
use crate::rules::content::{Loot, Prize, Reward, RoomPhase};
use crate::rules::director;
use crate::rules::events::{Event, Events};
use crate::rules::game::DoomDungeon;
use crate::rules::loot::{Deck, ItemSlot};
use crate::rules::terrain::Layout;

pub fn is_last(game: &DoomDungeon) -> bool {
    game.dungeon.room == game.ruleset.rosters.last_act.boss_room()
}

pub fn pay(game: &mut DoomDungeon, events: &mut Events) {
    let decks: &[Deck] = match game.dungeon.reward {
        Reward::Relic(family) => &[Deck::Relics(Some(family))],
        Reward::AnyRelic => &[Deck::Relics(None)],
        Reward::Upgrade => &[Deck::Upgrades],
        Reward::Coins => &[Deck::Items],
        Reward::Elite => &[Deck::Upgrades, Deck::Relics(None)],
        Reward::Shop => &[],
    };
    game.offers.owed = decks.iter().copied().collect();
    game.hazards.list.clear();
    game.dungeon.terrain.replace(Layout::default());
    game.dungeon.begin(RoomPhase::Choosing, events);
}

/// Deals the next hand that is owed, or else lets the run go on.
pub fn deal(game: &mut DoomDungeon, events: &mut Events) {
    if let Some(deck) = game.offers.owed.pop() {
        let arsenal = &game.inventory.arsenal;
        game.offers.deal(
            deck,
            game.player.build,
            arsenal,
            &mut game.bags,
            &mut game.random,
        );
        events.push(Event::Offered);
    } else if is_last(game) {
        director::enter_room(game, events);
    } else {
        exits::roll(game);
        game.dungeon.begin(RoomPhase::Cleared, events);
    }
}

/// Takes a card, if there is such a one.
pub fn choose(card: u8, game: &mut DoomDungeon, events: &mut Events) {
    if let Some(prize) = game.offers.take(card) {
        grant(prize, game, events);
        events.push(Event::Chose(prize));
        deal(game, events);
    }
}

pub fn grant(prize: Prize, game: &mut DoomDungeon, events: &mut Events) {
    match prize {
        Prize::Relic(relic) => {
            let build = &mut game.player.build;
            let had_capstone = build.has_capstone(relic.family());
            build.add(relic);
            if !had_capstone && build.has_capstone(relic.family()) {
                events.push(Event::GainedCapstone(relic.family()));
            }
        }
        Prize::Upgrade(upgrade) => game.inventory.arsenal.upgrade(upgrade),
        Prize::Item(item) => {
            // The one that it replaces comes back as a box.
            if game.inventory.slot != ItemSlot::Empty {
                director::drop_ahead(Loot::ItemBox, game);
            }
            game.inventory.slot = ItemSlot::Ready(item);
        }
    }
}
