use super::*;

fn speed(change: impl Fn(&mut Input)) -> f32 {
    let mut fixture = Fixture::new();
    fixture.input.walk = Vec2::Y;
    change(&mut fixture.input);
    fixture.run(30);
    let before = fixture.position();
    fixture.run(60);
    before.distance(fixture.position())
}

#[test]
fn the_player_walks_at_6_sprints_at_10_and_crouches_at_3_2() {
    assert_near(speed(|_| {}), 6.0, 0.01);
    assert_near(speed(|input| input.sprint = true), 10.0, 0.01);
    assert_near(
        speed(|input| {
            input.crouch = true;
            input.sprint = true;
        }),
        3.2,
        0.01,
    );
}

#[test]
fn a_tap_jumps_0_7_and_a_hold_1_5() {
    for (held, height) in [(0, 0.7), (4, 0.7), (60, 1.5)] {
        let mut fixture = Fixture::new();
        fixture.press(|input| {
            input.jump = true;
            input.jump_pressed = true;
        });
        let heights = (0..60).map(|tick| {
            fixture.press(|input| input.jump = tick < held);
            fixture.position().y
        });
        assert_near(heights.fold(0.0, f32::max), height, 0.02);
        assert!(fixture.game.player.is_grounded);
    }
}

#[test]
fn stamina_goes_at_30_and_5_and_returns_at_40_after_0_8_seconds() {
    let mut fixture = Fixture::new();
    assert_eq!(fixture.game.player.stamina, 100.0);
    fixture.input.walk = Vec2::Y;
    fixture.input.sprint = true;
    fixture.run(120);
    assert_near(fixture.game.player.stamina, 40.0, 0.01);
    fixture.input = Input::default();
    fixture.press(|input| input.jump_pressed = true);
    fixture.run(48);
    assert_near(fixture.game.player.stamina, 35.0, 0.01);
    fixture.run(60);
    assert_near(fixture.game.player.stamina, 75.0, 0.01);
}

#[test]
fn sprinting_ends_below_15_and_does_not_stutter() {
    let mut fixture = Fixture::new();
    fixture.input.walk = Vec2::Y;
    fixture.input.sprint = true;
    fixture.run(1);
    fixture.until(|game| !game.player.is_sprinting);
    assert_near(fixture.game.player.stamina, 14.75, 0.26);
    assert!(fixture.until(|game| game.player.is_sprinting) > 170);

    let mut fixture = Fixture::new();
    fixture.input.walk = Vec2::Y;
    fixture.game.player.stamina = 14.9;
    fixture.game.player.timers.stamina_regen_delay = 99;
    fixture.press(|input| input.sprint = true);
    assert!(!fixture.game.player.is_sprinting);
}

#[test]
fn nothing_passes_through_a_wall_at_any_speed() {
    for speed in [20.0, 100.0, 500.0, 3000.0] {
        let mut fixture = Fixture::with(PieceKind::LowWall, -2, 8);
        fixture.game.player.body.knockback = vec2(0.0, -speed);
        fixture
            .add_dummy(EnemyKind::Runner, 0.0, 5.0)
            .body
            .knockback = vec2(0.0, speed);
        fixture
            .add_dummy(EnemyKind::Grunt, 12.0, 0.0)
            .body
            .knockback = vec2(speed, 0.0);
        fixture.run(60);
        assert!(
            fixture.position().z > 9.1
                && fixture.enemy().body.position.z < 7.9
                && fixture.game.horde.list[1].body.position.x < 15.6,
            "{speed}"
        );
    }
}

#[test]
fn a_hit_leaves_0_4_seconds_of_safety_and_health_returns_at_6_after_6() {
    let mut fixture = Fixture::new();
    assert_eq!(fixture.health(), 100.0);
    for (wait, health) in [(0, 80.0), (23, 80.0), (1, 60.0)] {
        fixture.run(wait);
        fixture.hurt_player(20.0);
        assert_eq!(fixture.health(), health);
    }
    fixture.run(360);
    assert_eq!(fixture.health(), 60.0);
    fixture.run(120);
    assert_near(fixture.health(), 72.0, 0.01);
}

#[test]
fn death_ends_the_run_after_a_moment_in_which_the_player_does_nothing() {
    let mut fixture = Fixture::new();
    fixture.hurt_player(100.0);
    fixture.input.fire = true;
    fixture.input.walk = Vec2::Y;
    assert_eq!(fixture.until(|game| game.outcome() == Outcome::Lost), 42);
    assert!(
        fixture.game.scoreboard.bullets_fired == 0
            && fixture.position().z == 12.0
            && fixture.health() == 0.0
    );
}
