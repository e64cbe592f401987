use super::scene::*;
use super::*;
use EnemyKind::{Medium, Small};

#[test]
fn an_offer_holds_the_hero_safe_and_still_until_one_of_three_is_taken() {
    let mut game = empty_sky(&[]);
    assert_eq!(game.play(pick(0)), []);
    game.world.workshop.owed = 1;
    game.world.hero.cooldown = 1;
    assert_eq!(game.wait(1), [Event::ModulesOffered]);
    let offer = game.world.workshop.offer.unwrap();
    game.add_target(Small, HERO, 1);
    for _ in 0..600 {
        assert_eq!(
            game.play(Input {
                bomb: true,
                ..step(7.0, 0.0)
            }),
            []
        );
    }
    let taken = Event::ModuleTaken { module: offer[2] };
    assert_eq!(
        game.play(Input {
            bomb: true,
            ..pick(2)
        }),
        [taken]
    );
    assert_eq!(
        (game.world.hero.body.position, game.world.hero.bombs),
        (HERO, 3)
    );
    assert_eq!(
        (game.world.equipment.set, game.world.workshop.offer),
        (offer[2].bit(), None)
    );
}

#[test]
fn no_offer_repeats_a_module_and_the_seeds_offer_all_nine() {
    let mut offered = 0;
    for seed in 1..=8 {
        let mut game =
            PlaneWar::start(&setup_with("arcade", seed, &[("practice", "boss-3")])).unwrap();
        game.wait(1);
        offered |= game
            .world
            .workshop
            .offer
            .unwrap()
            .map(Module::bit)
            .iter()
            .sum::<u32>();
        while let Some(offer) = game.world.workshop.offer {
            let bits = offer.iter().fold(0, |bits, module| bits | module.bit());
            assert_eq!((bits.count_ones(), bits & game.world.equipment.set), (3, 0));
            game.play(pick(1));
        }
        assert_eq!(game.world.equipment.set.count_ones(), 5);
    }
    assert_eq!(offered, 0b1_1111_1111);
}

#[test]
fn the_wingman_shoots_on_the_other_side_of_the_field() {
    let mut game = with_module(Module::Wingman);
    game.world.hero.body.position.x = 80.0;
    game.wait(90);
    game.add_target(Small, vec2(400.0, 200.0), 1);
    game.add_target(Small, vec2(80.0, 200.0), 1);
    assert_eq!(game.wait(60), [destroyed(Small, vec2(400.0, 200.0), 100)]);
}

#[test]
fn the_rear_gun_shoots_behind_and_to_both_sides() {
    let mut game = with_module(Module::RearGun);
    game.world.hero.body.position = vec2(240.0, 400.0);
    let [left, right, behind] = [vec2(5.0, 420.0), vec2(478.0, 420.0), vec2(240.0, 780.0)];
    for position in [left, right, behind, vec2(240.0, 100.0)] {
        game.add_target(Small, position, 1);
    }
    assert_eq!(
        game.wait(60),
        [left, right, behind].map(|at| destroyed(Small, at, 100))
    );
}

#[test]
fn the_shield_takes_one_hit_and_sixty_grazes_renew_it() {
    let mut game = with_module(Module::Shield);
    let hit = |game: &mut PlaneWar| {
        game.add_bullet(HERO);
        let first = game.wait(1)[0];
        game.world.bullets.clear();
        game.wait(150);
        first
    };
    assert_eq!(hit(&mut game), Event::ShieldBroken { at: HERO });
    for _ in 0..59 {
        assert!(!game.graze().contains(&Event::ShieldRenewed));
    }
    assert_eq!(hit(&mut game), Event::LifeLost { at: HERO });
    assert_eq!(game.graze()[1], Event::ShieldRenewed);
    assert_eq!(hit(&mut game), Event::ShieldBroken { at: HERO });
    assert_eq!(game.world.hero.lives, 2);
}

#[test]
fn the_orbiter_stops_bullets_and_cuts_planes_on_its_circle() {
    let mut game = with_module(Module::Orbiter);
    let [bullet, plane] = [HERO + vec2(0.0, 66.0), HERO - vec2(66.0, 0.0)];
    game.add_bullet(bullet);
    game.add_bullet(HERO + vec2(0.0, 100.0));
    game.add_target(Small, plane, 3);
    let expected = [
        Event::BulletCleared { at: bullet },
        destroyed(Small, plane, 100),
        Event::CloseKill { at: plane },
    ];
    assert_eq!(game.wait(80), expected);
}

#[test]
fn riposte_answers_a_graze_with_a_drone() {
    let mut game = with_module(Module::Riposte);
    game.add_target(Small, vec2(60.0, 200.0), 2);
    assert_eq!(game.wait(90), []);
    game.graze();
    assert_eq!(game.wait(90), [destroyed(Small, vec2(60.0, 200.0), 100)]);
}

#[test]
fn flak_runs_along_a_row_of_planes() {
    let mut game = with_module(Module::Flak);
    let [first, second, apart] = [100.0, 180.0, 270.0].map(|x| vec2(x, 200.0));
    for position in [first, second, apart] {
        game.add_target(Small, position, 1);
    }
    let burst = |at| {
        [
            destroyed(Small, at, 100),
            Event::Blasted { at, radius: 60.0 },
        ]
    };
    assert_eq!(game.shoot(first), [burst(first), burst(second)].concat());
}

#[test]
fn rockets_go_out_only_in_focus_and_burst_where_they_hit() {
    let mut game = with_module(Module::Rockets);
    game.add_target(Medium, vec2(240.0, 400.0), 50);
    game.add_target(Medium, vec2(330.0, 400.0), 50);
    for tick in 0..60 {
        assert_eq!(
            game.play(step(if tick % 2 == 0 { 7.0 } else { -7.0 }, 0.0)),
            []
        );
    }
    let at = vec2(240.0, 432.75);
    let expected = [
        Event::RocketFired,
        Event::Hit { at },
        Event::Blasted { at, radius: 70.0 },
    ];
    assert_eq!(game.wait(40), expected);
    assert_eq!(game.healths(), [38, 44]);
}

#[test]
fn the_magnet_takes_a_medal_that_would_be_missed() {
    let taken = [empty_sky(&[]), with_module(Module::Magnet)].map(|mut game| {
        for x in [50.0, 70.0] {
            game.world.medals.toss(vec2(x, 600.0), x, &mut Vec::new());
        }
        game.wait(200);
        game.world.medals.taken
    });
    assert_eq!(taken, [0, 1]);
}

#[test]
fn with_midas_a_bomb_makes_medals() {
    let mut game = with_module(Module::Midas);
    game.add_bullet(FAR);
    assert_eq!(
        game.play(bomb()),
        [
            Event::BombDropped { at: HERO },
            Event::MedalMade { at: FAR }
        ]
    );
}
