use super::scene::*;
use super::*;
use EnemyKind::{Medium, Small};

fn plane(name: &str) -> PlaneWar {
    empty_sky(&[("plane", name)])
}

/// It flies at speed against the bottom edge, which keeps it in place and out of focus.
fn hurried(name: &str) -> PlaneWar {
    let mut game = plane(name);
    game.world.hero.body.position.y = 802.75;
    game
}

const HURRY: Input = Input {
    step: vec2(0.0, 7.0),
    slow: false,
    bomb: false,
    overdrive: false,
    pick: None,
};

#[test]
fn each_plane_has_its_own_speeds() {
    let speeds = ["falcon", "lance", "wasp"].map(|name| {
        let mut game = plane(name);
        let [fast, slow] = [false, true].map(|slow| {
            game.play(Input {
                slow,
                ..step(-100.0, 0.0)
            });
            (game.world.hero.body.velocity.length() * 10.0).round()
        });
        (game.world.hero.spec.speed, fast, slow)
    });
    assert_eq!(
        speeds,
        [(7.0, 240.0, 30.0), (6.0, 200.0, 26.0), (8.0, 280.0, 34.0)]
    );
}

#[test]
fn the_falcon_spreads_three_to_seven_shots() {
    let counts = [0, 1, 2, 3, 4].map(|level| {
        let mut game = plane("falcon");
        game.world.hero.weapon_level = level;
        assert_eq!(game.volley(Input::default()), [Event::Fired]);
        game.world.shots.len()
    });
    assert_eq!(counts, [3, 4, 5, 6, 7]);
}

#[test]
fn the_spread_tightens_with_the_slow_key_and_with_a_slow_thumb() {
    let slow_key = Input {
        slow: true,
        ..HURRY
    };
    let slants = [HURRY, slow_key, step(0.0, 3.0), step(0.0, 3.25)].map(|input| {
        let mut game = hurried("falcon");
        for _ in 0..12 {
            game.play(input);
        }
        game.volley(input);
        game.world.shots[2].body.velocity.x
    });
    assert_eq!(slants, [1.76, 0.44, 0.44, 1.76]);
}

#[test]
fn the_lance_hurts_all_in_its_beam_at_once_and_nothing_beside_or_behind() {
    let mut game = plane("lance");
    game.add_target(Medium, vec2(240.0, 300.0), 9);
    game.add_target(Small, vec2(240.0, 100.0), 1);
    game.add_target(Small, vec2(290.0, 100.0), 1);
    game.add_target(Small, vec2(240.0, 800.0), 1);
    let hit = Event::Hit {
        at: vec2(240.0, 328.0),
    };
    let kill = destroyed(Small, vec2(240.0, 100.0), 100);
    assert_eq!(game.volley(Input::default()), [Event::Fired, hit, kill]);
    assert_eq!(game.healths(), [8, 1, 1]);
}

#[test]
fn in_focus_the_beam_is_half_as_wide_and_hotter() {
    let healths = [HURRY, Input::default()].map(|input| {
        let mut game = hurried("lance");
        game.add_target(Small, vec2(240.0, 100.0), 9);
        game.add_target(Small, vec2(280.0, 100.0), 9);
        for _ in 0..12 {
            game.play(input);
        }
        game.volley(input);
        game.healths()
    });
    assert_eq!(healths, [[8, 8], [7, 9]]);
}

#[test]
fn the_wasps_drones_find_a_plane_across_the_field_but_in_focus_keep_to_their_lane() {
    let target = vec2(60.0, 300.0);
    let events = [HURRY, Input::default()].map(|input| {
        let mut game = hurried("wasp");
        game.add_target(Small, target, 2);
        game.world.hero.volleys = 2;
        game.world.hero.focus_ticks = if input == HURRY { 0 } else { 12 };
        game.volley(input);
        let events = game.wait(120);
        assert_eq!(game.world.shots, []);
        events
    });
    assert_eq!(events, [vec![destroyed(Small, target, 100)], vec![]]);
}

#[test]
fn every_planes_bomb_clears_the_bullets() {
    for name in ["falcon", "lance", "wasp"] {
        let mut game = plane(name);
        game.add_bullet(vec2(20.0, 800.0));
        let cleared = Event::BulletCleared {
            at: vec2(20.0, 800.0),
        };
        assert_eq!(
            game.play(bomb()),
            [Event::BombDropped { at: HERO }, cleared]
        );
        assert_eq!(game.world.hero.bombs, 2);
    }
}

#[test]
fn a_shockwave_hurts_everything_a_sunbeam_what_is_ahead_and_a_swarm_what_is_nearest() {
    let damage = ["falcon", "lance", "wasp"].map(|name| {
        let mut game = plane(name);
        if name == "lance" {
            game.world.hero.cooldown = 2;
        }
        game.add_target(Medium, vec2(340.0, 100.0), 1000);
        game.add_target(Medium, vec2(40.0, 640.0), 1000);
        game.play(bomb());
        game.wait(119);
        assert!(game.world.hero.invulnerable_ticks > 0 || name == "falcon");
        game.world.hero.cooldown = u32::MAX;
        game.wait(100);
        Vec::from_iter(game.healths().iter().map(|health| 1000 - health))
    });
    assert_eq!(damage[..2], [[60, 60], [168, 0]]);
    assert!(damage[2][1] >= 100 && damage[2][0] < 20, "{damage:?}");
}

#[test]
fn a_sunbeam_burns_the_bullets_that_enter_it_for_two_seconds() {
    let mut game = plane("lance");
    game.play(bomb());
    game.wait(118);
    game.add_bullet(FAR);
    game.add_bullet(vec2(20.0, 200.0));
    assert_eq!(game.wait(1), [Event::BulletCleared { at: FAR }]);
    game.add_bullet(FAR);
    assert_eq!(game.wait(1), []);
}

#[test]
fn a_lost_level_of_power_can_be_won_back_and_two_bombs_return() {
    let mut game = plane("falcon");
    game.world.hero.weapon_level = 3;
    game.world.hero.bombs = 0;
    game.add_bullet(HERO);
    game.wait(1);
    assert_eq!(
        (game.world.hero.weapon_level, game.world.hero.bombs),
        (2, 2)
    );
    let reward = Event::Rewarded {
        reward: Reward::Power,
        at: vec2(240.0, 666.0),
    };
    assert_eq!(game.wait(120), [reward]);
    assert_eq!(game.world.hero.weapon_level, 3);
}
