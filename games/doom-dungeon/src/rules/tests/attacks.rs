use super::*;
use Attack::*;

#[test]
fn each_kind_has_its_health_damage_points_and_speed() {
    let table = [
        (100.0, 10.0, 100, 2.6),
        (60.0, 6.0, 130, 4.3),
        (300.0, 22.0, 250, 1.6),
        (80.0, 8.0, 160, 2.0),
    ];
    for (kind, (health, damage, points, speed)) in COMMON.into_iter().zip(table) {
        let mut fixture = Fixture::new();
        fixture.add(kind, 0.0, -15.0);
        fixture.run(30);
        assert_near(fixture.enemy().body.position.z + 15.0, speed / 2.0, 0.001);
        fixture.until(|game| game.player.health < 100.0);
        assert_eq!(
            (fixture.enemy().health, fixture.damage_taken()),
            (health, vec![damage])
        );
        fixture.damage_enemy(0, health);
        assert_eq!(fixture.game.score(), points);
    }
}

#[test]
fn enemies_grow_with_the_waves_up_to_their_limits() {
    for (wave, health, damage, grunt_speed, brute_speed) in [
        (2, 112.0, 10.6, 2.65, 1.65),
        (11, 220.0, 16.0, 3.1, 2.1),
        (17, 292.0, 18.0, 3.4, 2.4),
        (24, 300.0, 18.0, 3.75, 2.4),
    ] {
        let mut fixture = Fixture::new();
        fixture.game.dungeon.wave = wave;
        let grunt = *fixture.add(EnemyKind::Grunt, 0.0, 0.0);
        let brute = *fixture.add(EnemyKind::Brute, 5.0, 0.0);
        for (value, expected) in [
            (grunt.health, health),
            (grunt.damage, damage),
            (grunt.speed, grunt_speed),
            (brute.speed, brute_speed),
        ] {
            assert_near(value, expected, 0.001);
        }
    }
}

#[test]
fn an_attack_goes_through_its_states_and_hits_as_the_wind_up_ends() {
    let mut fixture = Fixture::new();
    fixture.add(EnemyKind::Grunt, 0.0, 8.0);
    fixture.until_state(EnemyState::WindUp(Swipe));
    fixture.run(29);
    assert_eq!(fixture.health(), 100.0);
    let before = fixture.enemy().body.position.z;
    assert_eq!(
        (
            fixture.until_state(EnemyState::Lunge(Swipe)),
            fixture.health()
        ),
        (1, 90.0)
    );
    assert_eq!(
        [EnemyState::Stagger(Swipe), EnemyState::Chasing].map(|state| fixture.until_state(state)),
        [12, 21]
    );
    assert!(
        fixture.enemy().body.position.z > before + 0.3
            && fixture.until_state(EnemyState::WindUp(Swipe)) >= 36
    );
}

#[test]
fn a_wind_up_can_be_dodged() {
    for (kind, attack) in [
        (EnemyKind::Grunt, Swipe),
        (EnemyKind::Brute, Blow),
        (EnemyKind::Wrecker, Punch),
    ] {
        let mut fixture = Fixture::new();
        fixture.add(kind, 0.0, 7.5).recharge_ticks = 9999;
        fixture.until_state(EnemyState::WindUp(attack));
        fixture.run(10);
        fixture.input.walk = Vec2::NEG_Y;
        fixture.until_state(EnemyState::Stagger(attack));
        assert_eq!(fixture.health(), 100.0, "{kind:?}");
    }
}

#[test]
fn a_dead_grunt_warns_for_a_second_and_then_explodes() {
    for (z, damage_taken) in [(10.0, vec![15.0]), (8.5, vec![])] {
        let mut fixture = Fixture::new();
        fixture.add_dummy(EnemyKind::Grunt, 0.0, z);
        fixture.add_dummy(EnemyKind::Brute, 2.5, z);
        fixture.damage_enemy(0, 100.0);
        fixture.events.clear();
        fixture.run(59);
        assert!(fixture.enemy().state == EnemyState::Fuse && fixture.damage_dealt().is_empty());
        fixture.run(1);
        assert_eq!(
            (
                fixture.damage_taken(),
                fixture.damage_dealt(),
                fixture.game.horde.list.len()
            ),
            (damage_taken, vec![50.0], 1)
        );
    }
}

#[test]
fn a_runner_pins_until_it_is_shaken_off() {
    let mut fixture = Fixture::new();
    fixture.add(EnemyKind::Runner, 0.0, 5.5);
    fixture.until(|game| game.player.grab == Grab::Pinned);
    let pinned_at = fixture.position();
    fixture.input.walk = Vec2::X;
    fixture.run(130);
    assert!(fixture.position() == pinned_at && fixture.damage_taken() == [6.0; 4]);
    for _ in 0..4 {
        assert_eq!(fixture.game.player.grab, Grab::Pinned);
        fixture.press(|input| input.jump_pressed = true);
    }
    assert_eq!(
        (fixture.game.player.grab, fixture.enemy().state),
        (Grab::Free, EnemyState::Stunned)
    );
}

#[test]
fn crouching_dodges_a_pounce_and_killing_the_runner_ends_a_pin() {
    let mut fixture = Fixture::new();
    fixture.add(EnemyKind::Runner, 0.0, 5.5);
    fixture.input.crouch = true;
    fixture.until_state(EnemyState::Stagger(Pounce));
    assert!(
        fixture.health() == 100.0 && fixture.count(|event| matches!(event, Event::Held(_))) == 0
    );

    let mut fixture = Fixture::new();
    fixture.add(EnemyKind::Runner, 0.0, 5.5);
    fixture.until(|game| game.player.grab == Grab::Pinned);
    fixture.input.fire = true;
    fixture.until(|game| game.player.grab == Grab::Free);
    assert_eq!(fixture.game.scoreboard.kills, 1);
}

#[test]
fn a_runner_in_the_air_is_hit_where_it_is_seen() {
    for (height, hits) in [(0.5, 0), (1.7, 1)] {
        let mut fixture = Fixture::new();
        let runner = fixture.add(EnemyKind::Runner, 0.0, 9.0);
        runner.state = EnemyState::Lunge(Pounce);
        runner.state_ticks = 18;
        fixture.aim_at(vec3(0.0, height, 9.0));
        fixture.press(|input| input.fire = true);
        assert_eq!(fixture.damage_dealt().len(), hits);
    }
}

#[test]
fn a_brutes_blow_and_its_charge_knock_back() {
    for (z, attack) in [(10.0, Blow), (0.0, Charge)] {
        let mut fixture = Fixture::new();
        fixture.add(EnemyKind::Brute, 0.0, z);
        fixture.until_state(EnemyState::Stagger(attack));
        fixture.run(30);
        assert!(
            fixture.damage_taken() == [22.0] && fixture.position().z > 14.0,
            "{attack:?}"
        );
    }
}

#[test]
fn a_charge_that_misses_ends_stunned_on_a_wall() {
    let mut fixture = Fixture::new();
    fixture.add(EnemyKind::Brute, 0.0, 0.0);
    fixture.until_state(EnemyState::Lunge(Charge));
    fixture.input.walk = Vec2::X;
    fixture.until_state(EnemyState::Stunned);
    assert!(fixture.health() == 100.0 && fixture.enemy().body.position.z > 15.0);
    assert_eq!(fixture.until_state(EnemyState::Chasing), 150);
}

#[test]
fn crouching_ducks_an_orb_in_the_open_from_any_distance_and_height() {
    for (z, crouch) in [-8.0, 2.0, 9.0]
        .into_iter()
        .flat_map(|z| [(z, false), (z, true)])
    {
        let mut fixture = Fixture::with(PieceKind::LowPlatform, -2, 1);
        let shooter = fixture.add(EnemyKind::Shooter, 0.0, z);
        shooter.recharge_ticks = 9999;
        shooter.speed = 0.0;
        fixture.input.crouch = crouch;
        fixture.run(600);
        assert!(fixture.count(|event| matches!(event, Event::Struck(_, Orb))) >= 3);
        assert_eq!(fixture.damage_taken().is_empty(), crouch, "{z}");
    }
}

fn dragged() -> Fixture {
    let mut fixture = Fixture::new();
    fixture.add(EnemyKind::Shooter, 0.0, 2.0);
    fixture.until(|game| game.player.grab == Grab::Dragged);
    fixture
}

#[test]
fn a_tongue_drags_the_player_in() {
    let mut fixture = dragged();
    fixture.input.walk = Vec2::NEG_Y;
    fixture.until(|game| game.player.grab == Grab::Free);
    assert!(
        fixture
            .game
            .player
            .distance_to(fixture.enemy().body.position)
            < 1.8
            && !fixture.damage_taken().is_empty()
    );
}

#[test]
fn shooting_the_tongue_severs_it_and_shooting_wide_does_not() {
    let mut fixture = dragged();
    fixture.input.aim = vec2(0.8, 0.2);
    fixture.press(|input| input.fire = true);
    fixture.run(12);
    assert_eq!(fixture.game.player.grab, Grab::Dragged);
    fixture.aim_at(
        fixture
            .enemy()
            .attack_point
            .lerp(fixture.enemy().head(fixture.game.ruleset), 0.25),
    );
    fixture.press(|input| input.fire = true);
    assert!(
        fixture.game.player.grab == Grab::Free
            && fixture.count(|event| matches!(event, Event::Severed { .. })) == 1
            && fixture.damage_dealt().is_empty()
    );
}

#[test]
fn a_crowd_keeps_apart() {
    let mut fixture = Fixture::new();
    for index in 0..20 {
        fixture
            .add(EnemyKind::Grunt, index as f32 * 0.01, 0.0)
            .cooldown_ticks = u32::MAX;
    }
    fixture.run(600);
    let positions: Vec<_> = fixture
        .game
        .horde
        .list
        .iter()
        .map(|enemy| enemy.body.position)
        .collect();
    assert!((0..20).all(|a| (0..a).all(|b| positions[a].distance(positions[b]) > 0.45)));
}
