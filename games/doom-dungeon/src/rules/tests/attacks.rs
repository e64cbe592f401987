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
    for (kind, (health, damage, points, speed)) in Kind::COMMON.into_iter().zip(table) {
        let mut rig = Rig::new();
        rig.add(kind, 0.0, -15.0);
        rig.run(30);
        assert_near(rig.enemy().body.at.z + 15.0, speed / 2.0, 0.001);
        rig.until(|game| game.player.health < 100.0);
        assert_eq!((rig.enemy().health, rig.wounds()), (health, vec![damage]));
        rig.game
            .wound(0, health, (Vec3::ZERO, false), Vec2::ZERO, &mut rig.events);
        assert_eq!(rig.game.score(), points);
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
        let mut rig = Rig::new();
        rig.game.wave = wave;
        let (grunt, brute) = (
            *rig.add(Kind::Grunt, 0.0, 0.0),
            *rig.add(Kind::Brute, 5.0, 0.0),
        );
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
fn an_attack_goes_through_its_phases_and_hits_as_the_wind_up_ends() {
    let mut rig = Rig::new();
    rig.add(Kind::Grunt, 0.0, 8.0);
    rig.until_phase(Phase::WindUp(Swipe));
    rig.run(29);
    assert_eq!(rig.health(), 100.0);
    let before = rig.enemy().body.at.z;
    assert_eq!(
        (rig.until_phase(Phase::Lunge(Swipe)), rig.health()),
        (1, 90.0)
    );
    assert_eq!(
        [Phase::Stagger(Swipe), Phase::Chasing].map(|phase| rig.until_phase(phase)),
        [12, 21]
    );
    assert!(rig.enemy().body.at.z > before + 0.3 && rig.until_phase(Phase::WindUp(Swipe)) >= 36);
}

#[test]
fn a_wind_up_can_be_dodged() {
    for (kind, attack) in [
        (Kind::Grunt, Swipe),
        (Kind::Brute, Blow),
        (Kind::Wrecker, Punch),
    ] {
        let mut rig = Rig::new();
        rig.add(kind, 0.0, 7.5).recharge = 9999;
        rig.until_phase(Phase::WindUp(attack));
        rig.run(10);
        rig.input.walk = Vec2::NEG_Y;
        rig.until_phase(Phase::Stagger(attack));
        assert_eq!(rig.health(), 100.0, "{kind:?}");
    }
}

#[test]
fn a_dead_grunt_warns_for_a_second_and_then_explodes() {
    for (z, wounds) in [(10.0, vec![15.0]), (8.5, vec![])] {
        let mut rig = Rig::new();
        rig.add_dummy(Kind::Grunt, 0.0, z);
        rig.add_dummy(Kind::Brute, 2.5, z);
        rig.game
            .wound(0, 100.0, (Vec3::ZERO, false), Vec2::ZERO, &mut Vec::new());
        rig.run(59);
        assert!(rig.enemy().phase == Phase::Fuse && rig.hits().is_empty());
        rig.run(1);
        assert_eq!(
            (rig.wounds(), rig.hits(), rig.game.enemies.len()),
            (wounds, vec![50.0], 1)
        );
    }
}

#[test]
fn a_runner_pins_until_it_is_shaken_off() {
    let mut rig = Rig::new();
    rig.add(Kind::Runner, 0.0, 5.5);
    rig.until(|game| game.player.hold == Hold::Pinned);
    let pinned_at = rig.at();
    rig.input.walk = Vec2::X;
    rig.run(130);
    assert!(rig.at() == pinned_at && rig.wounds() == [6.0; 4]);
    for _ in 0..4 {
        assert_eq!(rig.game.player.hold, Hold::Pinned);
        rig.press(|input| input.jump_pressed = true);
    }
    assert_eq!(
        (rig.game.player.hold, rig.enemy().phase),
        (Hold::Free, Phase::Stunned)
    );
}

#[test]
fn crouching_dodges_a_pounce_and_killing_the_runner_ends_a_pin() {
    let mut rig = Rig::new();
    rig.add(Kind::Runner, 0.0, 5.5);
    rig.input.crouch = true;
    rig.until_phase(Phase::Stagger(Pounce));
    assert!(rig.health() == 100.0 && rig.count(|event| matches!(event, Event::Held(_))) == 0);

    let mut rig = Rig::new();
    rig.add(Kind::Runner, 0.0, 5.5);
    rig.until(|game| game.player.hold == Hold::Pinned);
    rig.input.fire = true;
    rig.until(|game| game.player.hold == Hold::Free);
    assert_eq!(rig.game.tally.kills, 1);
}

#[test]
fn a_runner_in_the_air_is_hit_where_it_is_seen() {
    for (height, hits) in [(0.5, 0), (1.7, 1)] {
        let mut rig = Rig::new();
        let runner = rig.add(Kind::Runner, 0.0, 9.0);
        (runner.phase, runner.ticks) = (Phase::Lunge(Pounce), 18);
        rig.aim_at(vec3(0.0, height, 9.0));
        rig.press(|input| input.fire = true);
        assert_eq!(rig.hits().len(), hits);
    }
}

#[test]
fn a_brutes_blow_and_its_charge_knock_back() {
    for (z, attack) in [(10.0, Blow), (0.0, Charge)] {
        let mut rig = Rig::new();
        rig.add(Kind::Brute, 0.0, z);
        rig.until_phase(Phase::Stagger(attack));
        rig.run(30);
        assert!(rig.wounds() == [22.0] && rig.at().z > 14.0, "{attack:?}");
    }
}

#[test]
fn a_charge_that_misses_ends_stunned_on_a_wall() {
    let mut rig = Rig::new();
    rig.add(Kind::Brute, 0.0, 0.0);
    rig.until_phase(Phase::Lunge(Charge));
    rig.input.walk = Vec2::X;
    rig.until_phase(Phase::Stunned);
    assert!(rig.health() == 100.0 && rig.enemy().body.at.z > 15.0);
    assert_eq!(rig.until_phase(Phase::Chasing), 150);
}

#[test]
fn crouching_ducks_an_orb_in_the_open_from_any_distance_and_height() {
    for (z, crouch) in [-8.0, 2.0, 9.0]
        .into_iter()
        .flat_map(|z| [(z, false), (z, true)])
    {
        let mut rig = Rig::with(Feature::LowPlatform, -2, 1);
        let shooter = rig.add(Kind::Shooter, 0.0, z);
        (shooter.recharge, shooter.speed) = (9999, 0.0);
        rig.input.crouch = crouch;
        rig.run(600);
        assert!(rig.count(|event| matches!(event, Event::Struck(_, Orb))) >= 3);
        assert_eq!(rig.wounds().is_empty(), crouch, "{z}");
    }
}

fn dragged() -> Rig {
    let mut rig = Rig::new();
    rig.add(Kind::Shooter, 0.0, 2.0);
    rig.until(|game| game.player.hold == Hold::Dragged);
    rig
}

#[test]
fn a_tongue_drags_the_player_in() {
    let mut rig = dragged();
    rig.input.walk = Vec2::NEG_Y;
    rig.until(|game| game.player.hold == Hold::Free);
    assert!(rig.game.distance_to(rig.enemy().body.at) < 1.8 && !rig.wounds().is_empty());
}

#[test]
fn shooting_the_tongue_severs_it_and_shooting_wide_does_not() {
    let mut rig = dragged();
    rig.input.aim = vec2(0.8, 0.2);
    rig.press(|input| input.fire = true);
    rig.run(12);
    assert_eq!(rig.game.player.hold, Hold::Dragged);
    rig.aim_at(
        rig.enemy()
            .mark
            .lerp(rig.enemy().head(rig.game.tuning), 0.25),
    );
    rig.press(|input| input.fire = true);
    assert!(
        rig.game.player.hold == Hold::Free
            && rig.count(|event| matches!(event, Event::Severed { .. })) == 1
            && rig.hits().is_empty()
    );
}

#[test]
fn a_crowd_keeps_apart() {
    let mut rig = Rig::new();
    for index in 0..20 {
        rig.add(Kind::Grunt, index as f32 * 0.01, 0.0).cool_down = u32::MAX;
    }
    rig.run(600);
    let places: Vec<_> = rig.game.enemies.iter().map(|enemy| enemy.body.at).collect();
    assert!((0..20).all(|a| (0..a).all(|b| places[a].distance(places[b]) > 0.45)));
}
