//! Which card and which door it takes in a descent.
//!
//! Like a player it has a taste, which the seed sets: it favours one family of relics and shuns
//! another. So over many seeds every family is tried in depth, and every one is done without.

use crate::rules::{DoomDungeon, Family, Prize, Reward};
use shared::sim::seconds;

const READING_TICKS: u32 = seconds(2.5);

fn liking(game: &DoomDungeon, family: Family) -> i32 {
    let favourite = game.seed % 4;
    let shunned = (favourite + 1 + game.seed / 4 % 3) % 4;
    match family as u64 {
        number if number == shunned => -10,
        number if number == favourite && game.player.build.count(family) < 5 => 10,
        _ if game.player.build.has_capstone(family) => 2,
        _ => 4 + game.player.build.count(family) as i32,
    }
}

pub fn card(game: &DoomDungeon) -> Option<u8> {
    let offers = &game.offers;
    let cards = offers.cards.iter().zip(0..);
    let (_, card) = cards.min_by_key(|(prize, _)| match **prize {
        Prize::Relic(relic) => -liking(game, relic.family()),
        Prize::Upgrade(upgrade) => upgrade as i32,
        Prize::Item(_) => 9,
    })?;
    (offers.ticks >= READING_TICKS).then_some(card)
}

/// Where along the far wall its exit is.
pub fn exit(game: &DoomDungeon) -> f32 {
    let worth = |reward| match reward {
        Reward::Relic(family) => liking(game, family),
        Reward::Upgrade => 7,
        Reward::Coins | Reward::AnyRelic => 3,
        Reward::Shop if game.inventory.coins >= 100 => 9,
        Reward::Shop => 4,
        Reward::Elite => 5,
    };
    let exits = game.dungeon.plan.exits();
    match game.dungeon.exits {
        Some([left, right]) if worth(right) > worth(left) => exits[exits.len() - 1],
        _ => exits[0],
    }
}
