use super::scene::*;
use super::*;
use EnemyKind::{Rover, Small};

fn in_overdrive() -> PlaneWar {
    let mut game = empty_sky(&[]);
    game.overdrive().gauge = 180;
    assert_eq!(
        game.play(overdrive()),
        [Event::OverdriveStarted { at: HERO }]
    );
    game
}

/// What a medal that appears at `x` comes to.
fn medal_at(game: &mut PlaneWar, x: f32) -> Event {
    game.world.medals.toss(vec2(x, 600.0), x, &mut Vec::new());
    let events = game.wait(200);
    assert_eq!(events.len(), 1);
    events[0]
}

#[test]
fn sixty_grazes_fill_the_gauge() {
    let mut game = empty_sky(&[]);
    let grazed = Event::Grazed {
        at: vec2(260.0, 720.0),
    };
    for _ in 0..59 {
        assert_eq!(game.graze(), [grazed]);
    }
    assert_eq!(game.play(overdrive()), []);
    assert_eq!(game.graze(), [grazed, Event::OverdriveReady]);
    assert_eq!(game.graze(), [grazed]);
}

#[test]
fn a_close_kill_charges_a_ninth_of_it_and_a_far_one_nothing() {
    let mut game = empty_sky(&[]);
    let (near, far) = (HERO - vec2(0.0, 213.0), HERO - vec2(0.0, 215.0));
    game.add_target(Small, far, 1);
    assert_eq!(game.shoot(far), [destroyed(Small, far, 100)]);
    game.add_target(Small, near, 1);
    assert_eq!(
        game.shoot(near),
        [destroyed(Small, near, 100), Event::CloseKill { at: near }]
    );
    assert_eq!(game.overdrive().gauge, 20);
}

#[test]
fn for_five_seconds_a_kill_turns_the_bullets_near_it_into_medals() {
    let mut game = in_overdrive();
    let (near, beyond) = (FAR + vec2(183.0, 0.0), FAR - vec2(185.0, 0.0));
    game.wait(298);
    game.add_bullet(near);
    game.add_bullet(beyond);
    game.add_target(Small, FAR, 1);
    assert_eq!(
        game.shoot(FAR),
        [destroyed(Small, FAR, 100), Event::MedalMade { at: near }]
    );
    assert_eq!(game.world.bullets.len(), 1);
    game.add_bullet(near);
    game.add_target(Small, FAR, 1);
    assert_eq!(
        game.shoot(FAR),
        [
            Event::OverdriveEnded { medals: 1 },
            destroyed(Small, FAR, 100)
        ]
    );
}

#[test]
fn in_overdrive_the_guns_fire_faster_and_the_gauge_stays_empty() {
    let mut game = in_overdrive();
    game.graze();
    game.world.hero.cooldown = 6;
    assert_eq!(game.wait(240), [Event::Fired; 40]);
    assert_eq!(game.overdrive().gauge, 0);
}

#[test]
fn medals_climb_until_one_is_missed() {
    let mut game = empty_sky(&[]);
    let values = [240.0, 300.0, 240.0, 100.0, 240.0].map(|x| match medal_at(&mut game, x) {
        Event::MedalTaken { points, .. } => Ok(points),
        Event::MedalMissed { streak, .. } => Err(streak),
        other => panic!("{other:?}"),
    });
    assert_eq!(values, [Ok(100), Ok(105), Ok(110), Err(3), Ok(100)]);
    assert_eq!(game.score(), 415);
    game.world.medals.streak = 500;
    assert_eq!(game.world.medals.value(), 1000);
}

#[test]
fn one_kills_medals_can_all_be_taken_from_one_place() {
    for x in [30.0, 240.0, 450.0] {
        let mut game = in_overdrive();
        let kill = vec2(x, 250.0);
        for index in 0..24 {
            game.add_bullet(kill + Vec2::from_angle(index as f32) * 180.0);
        }
        game.add_target(Small, kill, 1);
        game.shoot(kill);
        game.world.bullets.clear();
        game.world.hero.body.position.x = x;
        game.wait(400);
        let made = game.overdrive().medals_made;
        assert!(made >= 12);
        assert_eq!(game.world.medals.streak, made);
    }
}

#[test]
fn a_ground_target_is_flown_over_and_leaves_a_medal() {
    let mut game = empty_sky(&[]);
    game.add_target(Rover, HERO, 1);
    assert_eq!(game.wait(1), []);
    game.add_target(Rover, FAR, 1);
    assert_eq!(
        game.shoot(FAR),
        [destroyed(Rover, FAR, 100), Event::MedalMade { at: FAR }]
    );
}

#[test]
fn the_stats_count_medals_overdrives_and_modules() {
    let mut game = in_overdrive();
    game.wait(300);
    medal_at(&mut game, 240.0);
    for module in [Module::Wingman, Module::Midas] {
        game.world.equipment.add(module, &game.world.hero);
    }
    let added = [("module_set", 257), ("medals", 1), ("overdrives", 1)];
    assert!(game.stats().ends_with(&added), "{:?}", game.stats());
}
