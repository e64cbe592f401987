//! The cards from which the player takes one after each room of a descent.

use super::bags::LootBags;
use crate::rules::content::{Build, Family, Prize, Relic};
use crate::rules::player::Arsenal;
use crate::rules::ruleset::Rosters;
use arrayvec::ArrayVec;
use shared::sim::Random;

pub const CARDS: usize = 3;

/// What a hand of cards is dealt from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deck {
    /// Those of one family, or else one each from several.
    Relics(Option<Family>),
    Upgrades,
    Items,
}

#[derive(Clone)]
pub struct Offers {
    rosters: &'static Rosters,
    /// While there are any, the player can only choose.
    pub cards: ArrayVec<Prize, CARDS>,
    /// Since they were dealt.
    pub ticks: u32,
    /// What the room still owes, the last first.
    pub owed: ArrayVec<Deck, 2>,
}

impl Offers {
    pub fn new(rosters: &'static Rosters) -> Self {
        Self {
            rosters,
            cards: ArrayVec::new(),
            ticks: 0,
            owed: ArrayVec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        !self.cards.is_empty()
    }

    /// A deck that has run short is made up from the next: any relic, upgrades, and items.
    pub fn deal(
        &mut self,
        deck: Deck,
        build: Build,
        arsenal: &Arsenal,
        bags: &mut LootBags,
        random: &mut Random,
    ) {
        self.ticks = 0;
        if let Deck::Relics(family) = deck {
            let relics = self.rosters.relics.iter().copied();
            let new = relics.filter(move |&relic| !build.has(relic));
            let is_wanted = |relic: Relic, cards: &[Prize]| match family {
                Some(family) => relic.family() == family,
                None => !cards.iter().any(
                    |card| matches!(card, Prize::Relic(dealt) if dealt.family() == relic.family()),
                ),
            };
            self.fill(random, |cards, random| {
                let wanted = new.clone().filter(|&relic| is_wanted(relic, cards));
                pick(wanted.map(Prize::Relic), cards, random)
                    .or_else(|| pick(new.clone().map(Prize::Relic), cards, random))
            });
        }
        if deck != Deck::Items {
            let upgrades = self.rosters.upgrades.iter().copied();
            let open = upgrades.filter(|&upgrade| arsenal.can_upgrade(upgrade));
            self.fill(random, |cards, random| {
                pick(open.clone().map(Prize::Upgrade), cards, random)
            });
        }
        while !self.cards.is_full() {
            let item = Prize::Item(bags.draw_item(random));
            if !self.cards.contains(&item) {
                self.cards.push(item);
            }
        }
    }

    fn fill(&mut self, random: &mut Random, draw: impl Fn(&[Prize], &mut Random) -> Option<Prize>) {
        while !self.cards.is_full()
            && let Some(card) = draw(&self.cards, random)
        {
            self.cards.push(card);
        }
    }

    pub fn take(&mut self, card: u8) -> Option<Prize> {
        let prize = *self.cards.get(usize::from(card))?;
        self.cards.clear();
        Some(prize)
    }
}

/// One that has not been dealt yet.
fn pick(
    prizes: impl Iterator<Item = Prize>,
    dealt: &[Prize],
    random: &mut Random,
) -> Option<Prize> {
    let left: ArrayVec<_, 32> = prizes.filter(|prize| !dealt.contains(prize)).collect();
    (!left.is_empty()).then(|| left[random.below(left.len() as u32) as usize])
}
