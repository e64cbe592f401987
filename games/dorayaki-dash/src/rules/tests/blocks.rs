use super::*;
use crate::rules::items::DropTable;
use std::collections::BTreeSet;

/// Jumps at a block over his head.
fn bump_from_below(tile: Tile) -> Rig {
    let mut rig = meadow();
    rig.tile(20, 5, tile).flight_height(PRESS, HOLD);
    rig
}

#[test]
fn a_brick_breaks_for_50_and_a_question_block_gives_a_dorayaki_for_200_once() {
    for (tile, after, awards) in [
        (Tile::Brick, Tile::Air, vec![50]),
        (Tile::Question, Tile::Spent, vec![200]),
        (Tile::Hard, Tile::Hard, vec![]),
    ] {
        let mut rig = bump_from_below(tile);
        rig.flight_height(PRESS, HOLD);
        assert_eq!(
            (rig.world.blocks.grid.get(ivec2(20, 5)), rig.awards()),
            (after, awards)
        );
    }
}

#[test]
fn the_rich_brick_gives_ten() {
    let mut rig = bump_from_below(Tile::RichBrick);
    (0..14).for_each(|_| _ = rig.flight_height(PRESS, HOLD));
    assert_eq!(
        (
            rig.scoreboard.dorayaki,
            rig.world.blocks.grid.get(ivec2(20, 5))
        ),
        (10, Tile::Spent)
    );
}

#[test]
fn a_bump_knocks_out_what_stands_on_the_block() {
    let mut rig = meadow();
    rig.tile(20, 5, Tile::Question)
        .enemy(6.0, Mouse, EnemyState::Running)
        .world
        .enemies
        .alive[0]
        .body
        .position
        .y = 96.0;
    rig.flight_height(PRESS, HOLD);
    assert_eq!(
        (rig.awards(), rig.world.enemies.alive.len()),
        (vec![200, 100], 0)
    );
}

#[test]
fn every_hundredth_dorayaki_gives_a_life() {
    let mut rig = meadow();
    rig.scoreboard.dorayaki = 98;
    rig.tile(21, 2, Tile::Dorayaki)
        .tile(22, 2, Tile::Dorayaki)
        .tile(23, 2, Tile::Dorayaki)
        .play(RIGHT, 50);
    assert_eq!(
        (rig.awards(), rig.scoreboard.lives, rig.scoreboard.dorayaki),
        (vec![200, 200, 0, 200], 4, 101)
    );
}

#[test]
fn a_hidden_block_is_there_only_from_below_and_pays_once() {
    let mut rig = meadow();
    rig.tile(22, 2, Tile::Hidden)
        .tile(20, 3, Tile::Hidden)
        .put(START, 120.0)
        .play(STILL, 40)
        .play(RIGHT, 60);
    assert!(rig.x() > 400.0 && rig.score() == 0);
    let mut rig = bump_from_below(Tile::Hidden);
    rig.flight_height(PRESS, HOLD);
    assert_eq!(
        (
            rig.scoreboard.dorayaki as usize + rig.drops().len(),
            rig.world.blocks.grid.get(ivec2(20, 5))
        ),
        (1, Tile::Spent)
    );
    assert_eq!(
        bump_from_below(Tile::SkyHidden).awards().last(),
        Some(&2000)
    );
}

#[test]
fn half_of_hidden_blocks_give_any_item_even_again_but_one_cannon() {
    let mut rig = meadow();
    (0..2000).for_each(|_| _ = rig.tile(20, 5, Tile::Hidden).bump(ivec2(20, 5)));
    assert!(
        (930..1070).contains(&rig.scoreboard.dorayaki)
            && rig.scoreboard.dorayaki as usize + rig.drops().len() == 2000
    );
    let counts = Item::ALL.map(|item| rig.drops().into_iter().filter(|&drop| drop == item).count());
    assert!(
        counts
            .iter()
            .enumerate()
            .all(|(kind, &count)| if kind == 2 { count == 1 } else { count > 200 }),
        "{counts:?}"
    );
}

fn open_item_blocks(rig: &mut Rig) -> Vec<Item> {
    rig.level
        .item_blocks
        .clone()
        .into_iter()
        .for_each(|cell| _ = rig.bump(cell));
    rig.drops()
}

#[test]
fn each_loop_shuffles_the_five_items_over_the_five_item_blocks() {
    let mut orders = BTreeSet::new();
    let mut reshuffled = 0;
    for seed in 0..60 {
        let mut rig = world(seed);
        let order = open_item_blocks(&mut rig);
        assert!(order.len() == 5 && Item::ALL.iter().all(|item| order.contains(item)));
        reshuffled += u32::from(open_item_blocks(rig.clear_loop()) != order);
        orders.insert(format!("{order:?}"));
    }
    assert!(orders.len() > 40 && reshuffled > 55);
}

#[test]
fn a_cannon_that_is_carried_in_never_drops_and_the_last_block_gives_a_dorayaki() {
    for seed in 0..20 {
        let mut rig = world(seed);
        let drops = open_item_blocks(rig.give(Item::Cannon).clear_loop());
        assert!(
            Item::ALL
                .iter()
                .all(|item| drops.contains(item) == (*item != Item::Cannon))
        );
        assert_eq!((drops.len(), rig.scoreboard.dorayaki), (4, 1));
        (0..60).for_each(|_| _ = rig.tile(20, 12, Tile::Hidden).bump(ivec2(20, 12)));
        assert!(!rig.drops().contains(&Item::Cannon));
    }
}

#[test]
fn losing_a_life_does_not_reset_what_has_dropped() {
    let mut rig = world(1);
    open_item_blocks(&mut rig);
    rig.give(Item::Cannon).lose_a_life().events.clear();
    assert_eq!(open_item_blocks(&mut rig), []);
    (0..100).for_each(|_| _ = rig.tile(20, 12, Tile::Hidden).bump(ivec2(20, 12)));
    assert!(
        !rig.hero.gadgets.has_cannon
            && !rig.drops().is_empty()
            && !rig.drops().contains(&Item::Cannon)
    );
}

#[test]
fn an_item_turns_back_from_a_pit_and_works_the_moment_that_it_is_touched() {
    let mut rig = meadow();
    rig.pit(24..27).tile(20, 5, Tile::Spent);
    let world = &mut rig.game.world;
    world.pickups.spawn(
        Item::Bell,
        ivec2(20, 5),
        &world.blocks.grid,
        &mut rig.events,
    );
    rig.until(STILL, |rig| rig.world.pickups.list.is_empty());
    assert_eq!((rig.awards(), rig.scoreboard.lives), (vec![0, 1000], 4));
}

#[test]
fn blocks_drop_only_what_the_roster_lists() {
    let mut rig = world(1);
    rig.world.blocks.drops = DropTable::shuffled(&[Item::Bell], &mut Random::new(1));
    assert_eq!(open_item_blocks(&mut rig), [Item::Bell]);
    (0..40).for_each(|_| _ = rig.tile(20, 12, Tile::Hidden).bump(ivec2(20, 12)));
    assert!(rig.drops().len() > 10 && rig.drops().iter().all(|&item| item == Item::Bell));
}
