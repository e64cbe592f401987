use super::*;

fn world_in_loop(number: u32) -> Rig {
    let mut rig = world(1);
    rig.go_to_loop(number);
    rig
}

fn meadow_in_loop(number: u32) -> Rig {
    let mut rig = meadow();
    rig.go_to_loop(number);
    rig
}

#[test]
fn the_results_wait_for_the_next_loop_to_be_asked_for() {
    let mut rig = meadow();
    assert_eq!(
        rig.put(3048.0, GROUND).play(PRESS, 2000).flow.state,
        PlayState::Results
    );
    assert_eq!(
        (rig.play(NEXT, 1).loops.number(), rig.flow.state),
        (2, PlayState::Playing)
    );
}

#[test]
fn each_loop_doubles_the_enemies_until_loop_12() {
    let counts = [1, 2, 3, 4, 5, 12, 13]
        .map(world_in_loop)
        .map(|rig| rig.world.enemies.alive.len() as u32 + rig.world.enemies.spawner.waiting);
    assert_eq!(counts, [17, 34, 68, 136, 272, 34_816, 34_816]);
    assert_eq!(
        [1, 2, 3, 4, 12, 13].map(|number| world(1).ruleset.loops.multiplier(number)),
        [1.0, 1.5, 2.25, 3.375, 86.49755859375, 86.49755859375]
    );
}

#[test]
fn mice_and_shells_speed_up_and_the_hero_does_not() {
    for (number, mouse, shell) in [
        (1, 0.5, 3.0),
        (2, 0.75, 4.5),
        (3, 1.125, 6.75),
        (4, 1.6875, 10.125),
    ] {
        let mut rig = meadow_in_loop(number);
        rig.mouse(900.0)
            .enemy(2000.0, ShellMouse, EnemyState::SlidingShell { victims: 0 })
            .play(RIGHT, 40);
        let speeds = [
            rig.world.enemies.alive[0].body,
            rig.world.enemies.alive[1].body,
            rig.hero.body,
        ]
        .map(|body| body.velocity.x.abs());
        assert_eq!(speeds, [mouse, shell, 1.9]);
    }
}

#[test]
fn added_enemies_burrow_up_in_batches_behind_and_ahead_in_turn_at_a_safe_distance() {
    let mut rig = world_in_loop(4);
    rig.put(1800.0, GROUND).hero.invulnerable_ticks = 9999;
    let mut batches = Vec::new();
    while rig.world.enemies.spawner.waiting > 0 {
        rig.events.clear();
        rig.until(STILL, |rig| {
            rig.events
                .iter()
                .any(|event| matches!(event, Event::Burrowed { .. }))
        });
        let new = rig
            .world
            .enemies
            .alive
            .iter()
            .filter(|enemy| !enemy.is_tangible())
            .map(|enemy| enemy.body.position.x - rig.x());
        let offsets: Vec<_> = new.collect();
        assert!(
            offsets
                .iter()
                .all(|offset| offset.abs() >= 128.0 && offset * offsets[0] > 0.0)
        );
        batches.push(offsets.len() as f32 * offsets[0].signum());
    }
    assert_eq!(
        batches,
        [-15.0, 15.0, -15.0, 15.0, -15.0, 15.0, -15.0, 14.0]
    );
}

#[test]
fn at_most_160_are_alive_and_the_rest_wait() {
    let mut rig = world_in_loop(7);
    rig.put(700.0, GROUND).hero.invulnerable_ticks = 99_999;
    let most = (0..5000)
        .map(|_| rig.play(STILL, 1).world.enemies.alive.len())
        .max();
    assert!(most == Some(160) && rig.world.enemies.spawner.waiting > 0);
    let owed = rig.world.enemies.alive.len() as u32 + rig.world.enemies.spawner.waiting;
    assert_eq!(
        rig.lose_a_life().world.enemies.alive.len() as u32 + rig.world.enemies.spawner.waiting,
        owed
    );
}

#[test]
fn at_loop_12_nothing_passes_through_a_wall_or_a_victim() {
    let mut rig = meadow_in_loop(12);
    rig.wall(40)
        .wall(44)
        .enemy(350.0, ShellMouse, EnemyState::SlidingShell { victims: 0 })
        .enemy(365.0, Mouse, EnemyState::Standing);
    for _ in 0..200 {
        assert!(
            (661.5..=698.5).contains(&rig.play(STILL, 1).world.enemies.alive[0].body.position.x)
        );
    }
    assert_eq!(rig.awards(), [43_249]);
    rig.hero.fear.cooldown_ticks = 9;
    assert_eq!(
        rig.mouse(20.0).play(STILL, 1).flow.state,
        PlayState::Dying(Death::Enemy)
    );
}

#[test]
fn awards_are_multiplied_and_rounded_and_the_time_bonus_as_a_whole() {
    let mut rig = meadow_in_loop(4);
    for tile in [Tile::Brick, Tile::Question] {
        rig.tile(20, 5, tile).bump(ivec2(20, 5));
    }
    rig.take(Item::Bell);
    // A unit is worth 168.75, so rounding each would give 67,431.
    rig.play(STILL, 24).put(3048.0, GROUND).play(STILL, 600);
    assert_eq!(
        (rig.awards(), rig.scoreboard.lives),
        (vec![169, 675, 0, 3375, 338, 67_331], 4)
    );
}

#[test]
fn score_dorayaki_lives_and_the_cannon_carry_over_and_the_rest_starts_afresh() {
    let mut rig = world(1);
    rig.give(Item::Cannon)
        .give(Item::Bell)
        .give(Item::BigLight)
        .give(Item::Copter)
        .bump(ivec2(16, 5))
        .bump(ivec2(20, 5))
        .bump(ivec2(21, 5));
    rig.world.enemies.alive.clear();
    rig.put(1700.0, 200.0).play(STILL, 48).clear_loop();
    assert_eq!(
        (
            rig.score(),
            rig.scoreboard.dorayaki,
            rig.scoreboard.lives,
            rig.hero.gadgets.has_cannon
        ),
        (24_250, 1, 4, true)
    );
    assert_eq!(
        (
            rig.world.clock.units_left(),
            rig.hero.gadgets.light,
            rig.hero.gadgets.flight_ticks,
            rig.world.enemies.alive.len()
        ),
        (400, None, 0, 17)
    );
    assert!(
        *rig.world.blocks.grid == rig.level.grid
            && rig.world.pickups.list.is_empty()
            && rig.world.respawn_point == rig.level.start
    );
    assert_eq!(rig.world.blocks.drops.dropped.count(), 0);
}

#[test]
fn time_and_top_speed_are_kept_for_each_loop() {
    let mut rig = meadow();
    rig.play(RIGHT, 99)
        .clear_loop()
        .give(Item::SmallLight)
        .play(RIGHT, 49)
        .clear_loop();
    let bests: Vec<_> = rig
        .personal_bests()
        .into_iter()
        .skip(1)
        .map(|best| (best.name, best.value, best.lowest_wins))
        .collect();
    let expected = [
        ("loop", 3, false),
        ("speed", 1176, false),
        ("loop-1-speed", 712, false),
        ("loop-2-speed", 1176, false),
        ("loop-1-time", 100, true),
        ("loop-2-time", 50, true),
    ];
    assert_eq!(
        bests,
        expected.map(|(name, value, lowest)| (name.to_owned(), value, lowest))
    );
}
