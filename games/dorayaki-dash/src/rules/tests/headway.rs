use super::*;
use shared::sim::seconds;

/// What the cannon gets for each added mouse that is alive, with 0 for one that does not pay.
fn bounties(rig: &Rig) -> Vec<u64> {
    let shoot = |&(mut enemy): &Enemy| {
        let mut scoreboard = rig.scoreboard.clone();
        enemy.knock_out(1.0, &mut scoreboard, &mut Vec::new());
        scoreboard.points() - rig.score()
    };
    let alive = rig.world.enemies.alive.iter();
    let added = alive.filter(|enemy| enemy.id >= 17 && enemy.kind == Mouse);
    let mut bounties: Vec<_> = added.map(shoot).collect();
    bounties.dedup();
    bounties
}

/// On the first tall pipe, out of the mice's reach.
fn perched(edition: u32, loop_number: u32) -> Rig {
    let mut rig = world_of(edition, 1);
    rig.go_to_loop(loop_number).put(47.0 * TILE, 6.0 * TILE);
    rig
}

#[test]
fn added_mice_stop_paying_8_seconds_after_the_last_new_ground() {
    let mut rig = perched(2, 3);
    assert_eq!(bounties(rig.play(STILL, seconds(8.0))), [225]);
    assert_eq!(bounties(rig.play(STILL, 1)), [0]);
    assert_eq!(bounties(perched(1, 3).play(STILL, seconds(20.0))), [225]);
    assert_eq!(bounties(perched(2, 2).play(STILL, seconds(20.0))), [150]);
}

#[test]
fn new_ground_restores_those_that_came_in_time_and_old_ground_none() {
    let mut rig = perched(2, 3);
    rig.play(STILL, seconds(20.0));
    rig.put(39.0 * TILE, 5.0 * TILE).play(STILL, 5);
    assert_eq!(
        bounties(rig.put(47.0 * TILE, 6.0 * TILE).play(STILL, 1)),
        [0]
    );
    rig.put(58.0 * TILE, 6.0 * TILE).play(STILL, 1);
    assert_eq!(bounties(&rig), [225, 0]);
}

#[test]
fn the_secret_room_neither_spends_credit_nor_counts_as_new_ground() {
    let mut rig = perched(2, 3);
    let before = rig.play(STILL, 60).world.enemies.headway.clone();
    rig.put(220.5 * TILE, GROUND).play(STILL, seconds(20.0));
    let after = &rig.world.enemies.headway;
    assert_eq!(
        (after.credit, after.frontier),
        (before.credit, before.frontier)
    );
}

#[test]
fn the_way_back_after_a_lost_life_pays_twice_a_loop_and_dying_itself_never() {
    let mut rig = perched(2, 3);
    rig.scoreboard.lives = 9;
    let retries = [(); 3].map(|()| {
        rig.play(STILL, seconds(9.0)).lose_a_life().play(STILL, 1);
        assert_eq!(rig.world.enemies.headway.credit, 0);
        rig.put(47.0 * TILE, 6.0 * TILE).play(STILL, 1);
        rig.world.enemies.headway.credit
    });
    assert_eq!(retries, [seconds(8.0), seconds(8.0), 0]);
}

#[test]
fn the_levels_own_mice_pay_however_long_he_has_waited() {
    let mut rig = perched(2, 3);
    rig.play(STILL, seconds(20.0));
    let own = rig.world.enemies.alive.iter().filter(|enemy| enemy.id < 17);
    assert_eq!(own.filter(|enemy| enemy.pays()).count(), 17);
}
