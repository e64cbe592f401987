use super::*;

fn speed(change: impl Fn(&mut Input)) -> f32 {
    let mut rig = Rig::new();
    rig.input.walk = Vec2::Y;
    change(&mut rig.input);
    rig.run(30);
    let before = rig.at();
    rig.run(60);
    before.distance(rig.at())
}

#[test]
fn he_walks_at_6_sprints_at_10_and_crouches_at_3_2() {
    assert_near(speed(|_| {}), 6.0, 0.01);
    assert_near(speed(|input| input.sprint = true), 10.0, 0.01);
    assert_near(
        speed(|input| (input.crouch, input.sprint) = (true, true)),
        3.2,
        0.01,
    );
}

#[test]
fn a_tap_jumps_0_7_and_a_hold_1_5() {
    for (held, height) in [(0, 0.7), (4, 0.7), (60, 1.5)] {
        let mut rig = Rig::new();
        rig.press(|input| (input.jump, input.jump_pressed) = (true, true));
        let heights = (0..60).map(|tick| {
            rig.press(|input| input.jump = tick < held);
            rig.at().y
        });
        assert_near(heights.fold(0.0, f32::max), height, 0.02);
        assert!(rig.game.player.is_grounded);
    }
}

#[test]
fn stamina_goes_at_30_and_5_and_returns_at_40_after_0_8_seconds() {
    let mut rig = Rig::new();
    assert_eq!(rig.game.player.stamina, 100.0);
    (rig.input.walk, rig.input.sprint) = (Vec2::Y, true);
    rig.run(120);
    assert_near(rig.game.player.stamina, 40.0, 0.01);
    rig.input = Input::default();
    rig.press(|input| input.jump_pressed = true);
    rig.run(48);
    assert_near(rig.game.player.stamina, 35.0, 0.01);
    rig.run(60);
    assert_near(rig.game.player.stamina, 75.0, 0.01);
}

#[test]
fn sprinting_ends_below_15_and_does_not_stutter() {
    let mut rig = Rig::new();
    (rig.input.walk, rig.input.sprint) = (Vec2::Y, true);
    rig.run(1);
    rig.until(|game| !game.player.is_sprinting);
    assert_near(rig.game.player.stamina, 14.75, 0.26);
    assert!(rig.until(|game| game.player.is_sprinting) > 170);

    let mut rig = Rig::new();
    (
        rig.input.walk,
        rig.game.player.stamina,
        rig.game.player.timers.tired,
    ) = (Vec2::Y, 14.9, 99);
    rig.press(|input| input.sprint = true);
    assert!(!rig.game.player.is_sprinting);
}

#[test]
fn nothing_passes_through_a_wall_at_any_speed() {
    for speed in [20.0, 100.0, 500.0, 3000.0] {
        let mut rig = Rig::with(Feature::LowWall, -2, 8);
        rig.game.player.body.shove = vec2(0.0, -speed);
        rig.add_dummy(Kind::Runner, 0.0, 5.0).body.shove = vec2(0.0, speed);
        rig.add_dummy(Kind::Grunt, 12.0, 0.0).body.shove = vec2(speed, 0.0);
        rig.run(60);
        assert!(
            rig.at().z > 9.1 && rig.enemy().body.at.z < 7.9 && rig.game.enemies[1].body.at.x < 15.6,
            "{speed}"
        );
    }
}

#[test]
fn a_hit_leaves_0_4_seconds_of_safety_and_health_returns_at_6_after_6() {
    let mut rig = Rig::new();
    assert_eq!(rig.health(), 100.0);
    for (wait, health) in [(0, 80.0), (23, 80.0), (1, 60.0)] {
        rig.run(wait);
        rig.game.hurt(20.0, Vec3::ZERO, 0.0, &mut rig.events);
        assert_eq!(rig.health(), health);
    }
    rig.run(360);
    assert_eq!(rig.health(), 60.0);
    rig.run(120);
    assert_near(rig.health(), 72.0, 0.01);
}

#[test]
fn death_ends_the_run_after_a_moment_in_which_he_does_nothing() {
    let mut rig = Rig::new();
    rig.game.hurt(100.0, Vec3::ZERO, 0.0, &mut rig.events);
    (rig.input.fire, rig.input.walk) = (true, Vec2::Y);
    assert_eq!(rig.until(|game| game.outcome() == Outcome::Lost), 42);
    assert!(rig.game.tally.bullets == 0 && rig.at().z == 12.0 && rig.health() == 0.0);
}
