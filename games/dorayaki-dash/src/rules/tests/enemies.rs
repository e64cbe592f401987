use super::*;

/// Drops him on a fresh mouse, with no landing since the last.
pub fn stomp(rig: &mut Rig, kind: EnemyKind) {
    rig.enemy(0.0, kind, EnemyState::Standing)
        .put(START, GROUND + 11.0)
        .until(STILL, |rig| rig.hero.body.velocity.y > 0.0);
}

#[test]
fn stomps_without_landing_rise_from_100_to_8000_and_then_give_lives() {
    let mut rig = meadow();
    (0..12).for_each(|_| stomp(&mut rig, Mouse));
    assert_eq!(
        (rig.awards(), rig.scoreboard.lives),
        (
            vec![100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000, 0, 0],
            5
        )
    );
}

#[test]
fn points_pop_up_on_the_spot() {
    let mut rig = meadow();
    stomp(&mut rig, Mouse);
    let Some(&Event::Scored { points: 100, at }) = rig.events.last() else {
        panic!("{:?}", rig.events)
    };
    assert!(at.distance(vec2(START, GROUND)) < 2.0);
}

#[test]
fn landing_losing_a_life_and_entering_the_tunnel_reset_the_chain() {
    let endings: [fn(&mut Rig); 3] = [
        |rig| _ = rig.play(STILL, 60),
        |rig| _ = rig.lose_a_life(),
        |rig| {
            rig.put(928.0, 96.0).hero.body.grounded = true;
            assert_eq!(rig.play(DOWN, 1).flow.state, PlayState::Sinking(0));
        },
    ];
    for end in endings {
        let mut rig = world(1);
        rig.world.enemies.alive.clear();
        (0..2).for_each(|_| stomp(&mut rig, Mouse));
        assert_eq!(rig.hero.stomps.links(), 2);
        end(&mut rig);
        assert_eq!(rig.hero.stomps.links(), 0);
    }
}

#[test]
fn two_mice_side_by_side_are_both_stomped() {
    let mut rig = meadow();
    rig.mouse(-4.0).mouse(10.0).put(START, 60.0).play(STILL, 30);
    assert_eq!((rig.awards(), rig.scoreboard.lives), (vec![100, 200], 3));
}

#[test]
fn a_mouse_is_as_small_as_it_looks() {
    for (offset, height, lives) in [(12.1, 0.0, 3), (11.9, 0.0, 2), (0.0, 10.1, 3)] {
        let mut rig = meadow();
        rig.give(Item::Copter)
            .put(START, GROUND + height)
            .mouse(offset)
            .play(STILL, 1);
        assert_eq!(
            (rig.scoreboard.lives, rig.world.enemies.alive.len()),
            (lives, 1)
        );
    }
}

#[test]
fn a_mouse_stands_until_he_is_near_runs_at_0_5_turns_at_a_wall_and_leaps_off_a_ledge() {
    let mut rig = meadow();
    rig.enemy(15.0 * TILE, Mouse, EnemyState::Standing)
        .tile(32, 2, Tile::Hard)
        .pit(37..40)
        .play(STILL, 100);
    assert_eq!(rig.world.enemies.alive[0].body.position.x, 568.0);
    rig.put(START + 2.0 * TILE, GROUND).play(STILL, 11);
    assert_eq!(rig.world.enemies.alive[0].body.position.x, 563.0);
    rig.until(STILL, |rig| {
        rig.world.enemies.alive[0].body.position.y > GROUND + 4.0
    });
    assert!(rig.world.enemies.alive[0].body.position.x > 592.0);
    rig.until(STILL, |rig| rig.world.enemies.alive.is_empty());
    assert_eq!(rig.score(), 0);
}

#[test]
fn a_stomped_shell_mouse_is_a_still_shell_and_a_kick_from_the_ground_gives_400() {
    let mut rig = meadow();
    stomp(&mut rig, ShellMouse);
    let at = rig
        .put(START - 40.0, GROUND)
        .play(STILL, 600)
        .world
        .enemies
        .alive[0]
        .body
        .position;
    assert_eq!(
        (rig.awards(), rig.world.enemies.alive[0].state),
        (vec![100], EnemyState::StillShell)
    );
    rig.until(RIGHT, |rig| rig.score() > 100);
    assert_eq!(
        (
            rig.play(STILL, 10).world.enemies.alive[0].body.position - at,
            rig.awards(),
            rig.scoreboard.lives
        ),
        (vec2(30.0, 0.0), vec![400], 3)
    );
}

#[test]
fn a_kick_gives_more_straight_after_stomps() {
    for (stomps, points) in [(1, 500), (2, 800), (3, 1000), (9, 8000)] {
        let mut rig = meadow();
        (0..stomps).for_each(|_| stomp(&mut rig, Mouse));
        rig.enemy(3.0, ShellMouse, EnemyState::StillShell)
            .play(STILL, 40);
        assert_eq!(rig.awards().last(), Some(&points));
    }
}

/// A shell that slides to the right, far from the hero.
fn bowling() -> Rig {
    let mut rig = meadow();
    rig.enemy(400.0, ShellMouse, EnemyState::SlidingShell { victims: 0 })
        .world
        .enemies
        .alive[0]
        .heading = 1.0;
    rig
}

#[test]
fn a_shells_victims_rise_from_500_to_8000_and_then_give_lives_and_a_wall_keeps_the_chain() {
    let mut rig = bowling();
    for offset in [
        420.0, 440.0, 460.0, 380.0, 360.0, 340.0, 320.0, 300.0, 280.0,
    ] {
        rig.enemy(offset, Mouse, EnemyState::Standing);
    }
    rig.wall(52)
        .until(STILL, |rig| rig.world.enemies.alive.len() == 1);
    assert_eq!(rig.awards(), [500, 800, 1000, 2000, 4000, 5000, 8000, 0, 0]);
}

#[test]
fn stopping_a_shell_and_kicking_it_again_resets_its_chain() {
    let mut rig = bowling();
    rig.enemy(410.0, Mouse, EnemyState::Standing)
        .enemy(420.0, Mouse, EnemyState::Standing)
        .play(STILL, 20);
    let shell = rig.world.enemies.alive[0].body.position;
    rig.put(shell.x + 6.0, GROUND + 11.0)
        .play(STILL, 3)
        .put(shell.x - 30.0, GROUND)
        .play(STILL, 20);
    rig.enemy(700.0, Mouse, EnemyState::Standing)
        .play(RIGHT, 30)
        .play(STILL, 100);
    assert_eq!(rig.awards(), [500, 800, 100, 400, 500]);
}

#[test]
fn a_sliding_shell_hurts_from_the_side() {
    assert_eq!(
        meadow()
            .enemy(60.0, ShellMouse, EnemyState::SlidingShell { victims: 0 })
            .play(STILL, 20)
            .scoreboard
            .lives,
        2
    );
}
