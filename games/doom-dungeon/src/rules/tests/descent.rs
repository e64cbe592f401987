//! A descent's cards and doors.

use super::*;
use crate::rules::loot::Deck;

/// A room with that reward, whose last enemy has just fallen.
fn cleared(reward: Reward, relics: &[Relic]) -> Fixture {
    let mut fixture = Fixture::descent(relics);
    fixture.game.dungeon.reward = reward;
    fixture.game.dungeon.wave = 2;
    fixture.game.horde.pending = 0;
    fixture.until(|game| game.offers.is_open());
    fixture
}

fn take(fixture: &mut Fixture, card: u8) -> Prize {
    let prize = fixture.game.offers.cards[usize::from(card)];
    fixture.press(|input| input.choice = Some(card));
    prize
}

fn families(fixture: &Fixture) -> Vec<u32> {
    let cards = fixture.game.offers.cards.iter();
    let families = cards.filter_map(|card| match card {
        Prize::Relic(relic) => Some(relic.family() as u32),
        _ => None,
    });
    families.collect()
}

#[test]
fn the_world_waits_for_a_card_and_then_two_exits_open() {
    let mut fixture = cleared(Reward::AnyRelic, &[]);
    assert_eq!(BTreeSet::from_iter(families(&fixture)).len(), 3);
    let (position, cards) = (fixture.position(), fixture.game.offers.cards.clone());
    fixture.input = Input {
        walk: Vec2::Y,
        fire: true,
        ..Input::default()
    };
    fixture.run(600);
    assert_eq!(
        (fixture.position(), &fixture.game.offers.cards),
        (position, &cards)
    );
    assert_eq!(
        (
            fixture.game.scoreboard.bullets_fired,
            fixture.game.dungeon.exits
        ),
        (0, None)
    );

    let prize = take(&mut fixture, 2);
    let held = Vec::from_iter(fixture.game.player.build.relics().map(Prize::Relic));
    assert_eq!(held, [prize]);
    assert_eq!(fixture.game.dungeon.phase, RoomPhase::Cleared);
    let [left, right] = fixture.game.dungeon.exits.unwrap();
    assert_ne!(left, right);
}

#[test]
fn a_choice_with_no_cards_on_offer_does_nothing() {
    let mut fixture = Fixture::descent(&[]);
    fixture.press(|input| input.choice = Some(0));
    assert_eq!(
        (fixture.game.player.build.bits(), fixture.game.tally.choices),
        (0, 0)
    );
}

#[test]
fn each_reward_pays_what_its_door_showed() {
    assert_eq!(
        families(&cleared(Reward::Relic(Family::Blood), &[])),
        [2; 3]
    );

    let mut upgrade = cleared(Reward::Upgrade, &[]);
    let Prize::Upgrade(taken) = take(&mut upgrade, 1) else {
        panic!("no upgrade");
    };
    assert_eq!(upgrade.game.inventory.arsenal.level(taken), 1);

    let mut coins = cleared(Reward::Coins, &[]);
    let Prize::Item(item) = take(&mut coins, 0) else {
        panic!("no item");
    };
    coins.run(120);
    let inventory = &coins.game.inventory;
    assert_eq!(
        (inventory.coins, inventory.slot),
        (65, ItemSlot::Ready(item))
    );

    let mut elite = cleared(Reward::Elite, &[]);
    let prizes = [take(&mut elite, 0), take(&mut elite, 0)];
    assert!(matches!(prizes, [Prize::Relic(_), Prize::Upgrade(_)]));
    assert_eq!(elite.game.dungeon.phase, RoomPhase::Cleared);
}

#[test]
fn an_item_that_a_card_replaces_comes_back_as_a_box() {
    let mut fixture = cleared(Reward::Coins, &[]);
    fixture.game.inventory.slot = ItemSlot::Ready(Item::Star);
    take(&mut fixture, 0);
    assert_eq!(fixture.game.pickups.count(Loot::ItemBox), 1);
    // It waits for the slot, and then flies to the player.
    fixture.run(120);
    assert_eq!(fixture.game.pickups.count(Loot::ItemBox), 1);
    fixture.press(|input| input.use_item = true);
    fixture.run(120);
    assert_eq!(fixture.game.pickups.count(Loot::ItemBox), 0);
}

#[test]
fn a_hand_is_three_different_cards_of_use_however_full_the_build() {
    let mut random = Random::new(1);
    let decks = [
        Deck::Relics(None),
        Deck::Relics(Some(Family::Storm)),
        Deck::Upgrades,
        Deck::Items,
    ];
    for round in 0..2000 {
        let mut game = start("descent", round);
        let share = random.between(0.0, 1.5);
        for &relic in game
            .ruleset
            .rosters
            .relics
            .iter()
            .filter(|_| random.chance(share))
        {
            game.player.build.add(relic);
        }
        let arsenal = &mut game.inventory.arsenal;
        for &upgrade in game
            .ruleset
            .rosters
            .upgrades
            .iter()
            .filter(|_| random.chance(share))
        {
            (0..3).for_each(|_| arsenal.upgrade(upgrade));
        }
        let build = game.player.build;
        game.offers.deal(
            decks[round as usize % 4],
            build,
            arsenal,
            &mut game.bags,
            &mut game.random,
        );
        let cards = &game.offers.cards;
        assert!(cards[0] != cards[1] && cards[1] != cards[2] && cards[0] != cards[2]);
        assert!(cards.iter().all(|&card| match card {
            Prize::Relic(relic) => !build.has(relic),
            Prize::Upgrade(upgrade) => arsenal.can_upgrade(upgrade),
            Prize::Item(_) => true,
        }));
    }
}

#[test]
fn the_third_relic_of_a_family_grants_its_capstone_and_the_fourth_does_not_again() {
    let gained = [1, 2, 3].map(|held| {
        let relics = &[Relic::Slide, Relic::Ram, Relic::Meteor][..held];
        let mut fixture = cleared(Reward::Relic(Family::Motion), relics);
        take(&mut fixture, 0);
        fixture.count(|event| *event == Event::GainedCapstone(Family::Motion))
    });
    assert_eq!(gained, [0, 1, 0]);
}

#[test]
fn the_door_that_the_player_walks_through_sets_the_next_room_s_reward() {
    for exit in 0..2 {
        let mut fixture = Fixture::of(start("descent", 1));
        fixture.press(|input| input.cheat = Some(Cheat::Clear));
        fixture.until(|game| game.offers.is_open());
        take(&mut fixture, 0);
        let dungeon = &fixture.game.dungeon;
        let (shown, x) = (dungeon.exits.unwrap()[exit], dungeon.plan.exits()[exit]);
        let floor = dungeon.terrain.floor(vec3(x, 9.0, -15.5), 0.4);
        fixture.game.player.body = Body::new(vec3(x, floor, -15.5));
        fixture.input.walk = Vec2::Y;
        fixture.until(|game| game.dungeon.phase == RoomPhase::Fighting);
        let game = &fixture.game;
        assert_eq!(
            (game.dungeon.room, game.dungeon.reward, game.tally.choices),
            (Room(1), shown, 2)
        );
        assert_near(fixture.position().x, 0.0, 0.01);
    }
}

#[test]
fn an_ammunition_item_does_no_more_than_fill_a_reserve() {
    let reserves = [10, 100].map(|reserve| {
        let mut fixture = Fixture::descent(&[]).holding(Weapon::Rifle);
        fixture
            .game
            .inventory
            .arsenal
            .ammo_mut(Weapon::Rifle)
            .reserve = reserve;
        fixture.game.inventory.slot = ItemSlot::Ready(Item::Ammunition);
        fixture.press(|input| input.use_item = true);
        fixture.game.inventory.arsenal.ammo(Weapon::Rifle).reserve
    });
    assert_eq!(reserves, [100, 150]);
}

#[test]
fn a_fight_that_drags_on_brings_a_warning_and_ever_more_enemies_that_pay_nothing() {
    let mut fixture = Fixture::descent(&[]);
    fixture.game.player.is_god = true;
    let counts = [74.0, 2.0, 15.0].map(|duration| {
        fixture.run(shared::sim::seconds(duration));
        (
            fixture.count(|event| *event == Event::Hunted),
            fixture.game.horde.list.len(),
        )
    });
    assert_eq!(counts, [(0, 0), (1, 1), (1, 3)]);
    fixture.damage_enemy(0, 999.0);
    assert_eq!(
        (fixture.game.scoreboard.kills, fixture.game.score()),
        (1, 0)
    );
}
