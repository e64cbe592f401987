use super::*;

#[test]
fn he_gathers_speed_up_to_1_9_and_skids_when_he_turns() {
    let mut rig = meadow();
    assert_near(rig.play(RIGHT, 5).hero.body.velocity.x, 0.425, 0.001);
    assert_eq!(rig.play(RIGHT, 60).hero.body.velocity.x, 1.9);
    let mut coasting = rig.clone();
    let from = rig.x();
    assert_near(coasting.play(STILL, 60).x() - from, 19.1, 0.2);
    assert!(rig.play(LEFT, 3).hero.skidding && rig.x() > from && rig.hero.facing == -1.0);
    assert_eq!(rig.until(LEFT, |rig| rig.hero.body.velocity.x <= 0.0), 9);
}

#[test]
fn a_held_jump_is_4_3_tiles_and_a_tapped_one_far_less() {
    assert_near(meadow().flight_height(PRESS, HOLD), 4.3, 0.01);
    assert_near(meadow().flight_height(PRESS, STILL), 1.66, 0.01);
    let mut rig = meadow();
    rig.flight_height(PRESS, HOLD);
    assert_eq!(
        rig.play(HOLD, 10).y(),
        GROUND,
        "holding the button is not a second jump"
    );
}

#[test]
fn he_can_jump_for_six_ticks_after_a_ledge() {
    for (late, jumps) in [(5, true), (6, false)] {
        let mut rig = meadow();
        rig.pit(22..40).until(RIGHT, |rig| !rig.hero.body.grounded);
        assert_eq!(
            rig.play(RIGHT, late).play(PRESS, 1).hero.body.velocity.y > 0.0,
            jumps
        );
    }
}

#[test]
fn a_press_up_to_five_ticks_before_he_can_jump_is_kept() {
    let mut falling = meadow();
    falling.put(START, 100.0);
    let to_land = falling.clone().until(HOLD, |rig| rig.hero.body.grounded);
    for (early, jumps) in [(5, true), (6, false)] {
        let mut rig = falling.clone();
        rig.play(HOLD, to_land - early)
            .play(PRESS, 1)
            .play(HOLD, 10);
        assert_eq!(rig.y() > GROUND, jumps);
    }
}

#[test]
fn his_head_slips_round_a_corner_that_it_would_catch_by_four_pixels() {
    for (overlap, height) in [(4.0, 4.3), (5.0, 1.625)] {
        let mut rig = meadow();
        rig.tile(21, 5, Tile::Hard)
            .put(336.0 - 6.0 + overlap, GROUND);
        assert_near(rig.flight_height(PRESS, HOLD), height, 0.01);
    }
}

#[test]
fn an_enemy_a_pit_and_the_clock_each_take_one_of_three_lives() {
    let mut rig = meadow();
    assert_eq!(
        (rig.scoreboard.lives, rig.world.clock.units_left()),
        (3, 400)
    );
    rig.hero.fear.cooldown_ticks = 999;
    rig.mouse(30.0)
        .until(STILL, |rig| rig.scoreboard.lives == 2);
    assert_eq!(rig.flow.state, PlayState::Dying(Death::Enemy));
    rig.pit(25..30)
        .until(RIGHT, |rig| rig.scoreboard.lives == 1);
    assert_eq!(rig.flow.state, PlayState::Dying(Death::Pit));
    rig.until(STILL, |rig| rig.flow.state == PlayState::Playing);
    assert_eq!(rig.play(STILL, 24).world.clock.units_left(), 399);
    assert_eq!(rig.until(STILL, |rig| rig.scoreboard.lives == 0), 9600 - 24);
    assert_eq!(
        (rig.flow.state, rig.outcome()),
        (PlayState::Dying(Death::Clock), Outcome::Unfinished)
    );
    assert_eq!(rig.play(STILL, 120).outcome(), Outcome::Lost);
}

#[test]
fn his_face_changes_from_five_tiles_and_only_for_a_live_mouse() {
    for (tiles, state, face) in [
        (5.1, EnemyState::Running, Face::Calm),
        (4.9, EnemyState::Running, Face::WideEyed),
        (-4.9, EnemyState::Standing, Face::WideEyed),
        (2.5, EnemyState::Running, Face::Screaming),
        (2.5, EnemyState::StillShell, Face::Calm),
    ] {
        let mut rig = meadow();
        assert_eq!(
            rig.enemy(tiles * TILE, ShellMouse, state)
                .play(STILL, 1)
                .hero
                .fear
                .face,
            face
        );
        assert_eq!(rig.hero.fear.panic, None);
    }
}

#[test]
fn within_a_tile_and_a_half_he_runs_wild_for_42_ticks_whatever_is_pressed() {
    assert_eq!(meadow().mouse(24.5).play(STILL, 1).hero.fear.panic, None);
    let [pushed, pulled] = [RIGHT, LEFT].map(|input| {
        let mut rig = meadow();
        assert_eq!(
            rig.mouse(24.0)
                .until(input, |rig| rig.hero.fear.panic.is_none()),
            43
        );
        assert_eq!((rig.events[0], rig.scoreboard.lives), (Event::Panicked, 3));
        rig.hero.body.previous.x
    });
    assert!(pushed == pulled && pushed < START - 2.0 * TILE);
}

#[test]
fn a_frightened_jump_is_1_8_times_as_high() {
    let mut rig = meadow();
    assert_near(rig.mouse(24.0).flight_height(PRESS, HOLD), 7.74, 0.01);
    assert_eq!(rig.events[1], Event::Jumped { frightened: true });
}

#[test]
fn he_panics_again_only_after_four_seconds_and_never_in_the_air() {
    let mut rig = meadow();
    rig.mouse(24.0).play(STILL, 42);
    let again = (1..).find(|_| {
        rig.world.enemies.alive.clear();
        rig.put(START, GROUND)
            .mouse(20.0)
            .play(STILL, 1)
            .hero
            .fear
            .panic
            .is_some()
    });
    assert_eq!(again, Some(241));
    let mut falling = meadow();
    falling
        .put(START, 60.0)
        .mouse(4.0)
        .until(STILL, |rig| rig.world.enemies.alive.is_empty());
    assert!(!falling.events.contains(&Event::Panicked) && falling.awards() == [100]);
}

#[test]
fn a_panic_never_runs_him_into_a_pit() {
    for seed in 0..20 {
        let mut rig = meadow();
        rig.random = Random::new(seed);
        rig.pit(10..20)
            .mouse(24.0)
            .play(STILL, 1)
            .world
            .enemies
            .alive
            .clear();
        assert_eq!(rig.play(STILL, 41).y(), GROUND);
    }
}
