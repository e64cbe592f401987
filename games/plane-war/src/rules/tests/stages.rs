use super::scene::*;
use super::*;
use crate::rules::props::PropKind;
use crate::rules::stages::{Cue, THIRD_EDITION};
use EnemyKind::*;
use std::collections::BTreeSet;

/// A stage's set piece, alone, once its first hull is well on the field.
fn set_piece(mid_boss: &str, hull: EnemyKind) -> PlaneWar {
    let mut game = fight(mid_boss, "normal");
    game.world.enemies[0].health = 0;
    let is_in_place = |it: &Enemy| it.kind == hull && it.body.position.y > 260.0;
    while !game.world.enemies.iter().any(is_in_place) {
        game.play(pick(0));
        game.world.equipment = Default::default();
    }
    let first = game
        .world
        .enemies
        .iter()
        .find(|it| is_in_place(it))
        .unwrap()
        .clone();
    (game.world.enemies).retain(|it| it.id == first.id || it.is_part_of(&first));
    game.spawner = empty_field("classic").spawner;
    game
}

#[test]
fn a_ship_can_be_hit_once_its_turrets_are_gone() {
    for (checkpoint, ship, turrets) in [("mid-boss-1", Freighter, 2), ("mid-boss-3", Icebreaker, 7)]
    {
        let mut game = set_piece(checkpoint, ship);
        let whole = game.world.enemies[0].health;
        for index in 1..=turrets {
            game.shoot(
                game.world.enemies[0].body.position
                    + vec2(0.0, 18.0 + 40.0 * f32::from(ship == Icebreaker)),
            );
            assert_eq!(game.world.enemies[0].health, whole);
            game.world.shots.clear();
            game.world.enemies[index].health = 0;
            let events = game.wait(1);
            assert!(events.contains(&Event::MedalMade {
                at: game.world.enemies[index].body.position
            }));
        }
        game.shoot(game.world.enemies[0].body.position);
        assert_eq!(
            game.healths(),
            [&[whole - 1][..], &vec![0; turrets]].concat()
        );
    }
}

#[test]
fn a_train_keeps_to_its_track_and_its_wagons_blow_up_with_its_engine() {
    let mut game = set_piece("mid-boss-2", Locomotive);
    let track = game
        .world
        .props
        .iter()
        .find(|it| it.kind == PropKind::Railway)
        .unwrap();
    assert!(
        (game.world.enemies.iter()).all(|it| (it.body.position.y - track.position.y).abs() < 1.0)
    );
    game.world.enemies[0].health = 0;
    let kill = |event: &Event| match *event {
        Event::Destroyed {
            kind, points: 1.., ..
        } => Some(kind),
        _ => None,
    };
    let kills = Vec::from_iter(game.wait(1).iter().filter_map(kill));
    assert_eq!(
        kills,
        [Locomotive, Wagon, Wagon, Wagon, Wagon, Wagon, Wagon]
    );
    assert!(game.world.enemies.is_empty());
}

#[test]
fn a_medal_from_beside_the_field_cannot_be_missed() {
    let mut game = empty_sky(&[]);
    game.add_target(Wagon, vec2(-25.0, 300.0), 0);
    assert_eq!(game.wait(1), [destroyed(Wagon, vec2(-25.0, 300.0), 100)]);
}

#[test]
fn twenty_seeds_give_twenty_routes_and_each_has_every_landmark_once() {
    let mut routes = BTreeSet::new();
    for seed in 1..=20 {
        let mut whole_route = Vec::new();
        for checkpoint in ["off", "stage-2", "stage-3"] {
            let game =
                PlaneWar::start(&setup_with("arcade", seed, &[("practice", checkpoint)])).unwrap();
            let route = &game.arcade().unwrap().route;
            let props = route.iter().filter_map(|wave| match wave.cue {
                Cue::Prop(kind) => Some(kind),
                _ => None,
            });
            assert_eq!(Vec::from_iter(props), [0, 1, 2].map(PropKind::Landmark));
            whole_route.extend(route.iter().map(|wave| wave.duration));
        }
        routes.insert(whole_route);
    }
    assert_eq!(routes.len(), 20);
    assert!(THIRD_EDITION.iter().all(|stage| stage.sections.len() == 6));
}

#[test]
fn a_win_has_five_choices_grows_into_the_last_stage_and_takes_about_ten_minutes() {
    let mut game = start_with(&[]);
    let mut pilot = Ace::default();
    let mut story = String::new();
    while game.outcome() == Outcome::Unfinished {
        for event in game.play(pilot.steer(&game)) {
            story += match event {
                Event::Rewarded {
                    reward: Reward::Power,
                    ..
                } => "power ",
                Event::MidBossApproaching => "mid-boss ",
                Event::BossApproaching => "boss ",
                Event::ModuleTaken { .. } => "module ",
                _ => "",
            };
        }
    }
    let stage = "mid-boss module power boss ";
    assert_eq!(story, format!("power {stage}module {stage}module {stage}"));
    assert!((500..660).contains(&(game.world.ticks / 60)));
    assert_eq!((game.outcome(), game.assisted()), (Outcome::Won, false));
}

#[test]
fn practice_starts_with_what_a_run_would_have_and_is_assisted() {
    let expected = [
        (1, 2, 0),
        (1, 3, 1),
        (2, 3, 2),
        (2, 3, 2),
        (2, 4, 3),
        (3, 4, 4),
        (3, 4, 4),
        (3, 5, 5),
    ];
    for (value, expected) in modes::PRACTICE.values[1..].iter().zip(expected) {
        let mut game = start_with(&[("practice", value.id)]);
        let events = Vec::from_iter((0..seconds(2.7)).flat_map(|_| game.play(pick(0))));
        let announced =
            [Event::MidBossApproaching, Event::BossApproaching].map(|it| events.contains(&it));
        assert_eq!(
            announced,
            ["mid-boss", "boss"].map(|it| value.id.starts_with(it))
        );
        let stage = game.arcade().unwrap().stage_index + 1;
        let modules = game.world.equipment.set.count_ones();
        assert_eq!((stage, game.world.hero.weapon_level + 1, modules), expected);
        assert!(game.assisted());
    }
}

#[test]
fn on_easy_a_hit_drops_a_bomb_while_there_is_one() {
    let mut game = empty_sky(&[("difficulty", "easy")]);
    let hits = [(); 4].map(|()| {
        game.wait(200);
        game.add_bullet(HERO);
        game.wait(1)[0]
    });
    let bombed = Event::BombDropped { at: HERO };
    assert_eq!(hits, [bombed, bombed, bombed, Event::LifeLost { at: HERO }]);
    assert_eq!(game.world.hero.lives, 4);
}

#[test]
fn on_hard_a_far_kill_fires_back_and_a_close_one_does_not() {
    let bullets =
        [("normal", FAR), ("hard", FAR), ("hard", vec2(240.0, 600.0))].map(|(difficulty, at)| {
            let mut game = empty_sky(&[("difficulty", difficulty)]);
            game.add_target(Small, at, 1);
            game.shoot(at);
            game.world.bullets
        });
    let revenge = Bullet::new(BulletKind::Needle, FAR, vec2(0.0, 3.6));
    assert_eq!(bullets, [vec![], vec![revenge], vec![]]);
}

#[test]
fn a_bosss_escorts_go_down_with_it_and_even_on_hard_do_not_fire_back() {
    let mut game = fight("boss-3", "hard");
    game.add_target(Small, vec2(40.0, 60.0), 1);
    game.world.enemies[0].health = 0;
    game.wait(2);
    assert_eq!((game.world.enemies.len(), game.world.bullets.len()), (0, 0));
}

#[test]
fn on_hard_a_boss_leaves_no_life() {
    let items = ["normal", "hard"].map(|difficulty| {
        let mut game = fight("boss-1", difficulty);
        game.world.enemies[0].health = 0;
        game.wait(1);
        game.world.items.len()
    });
    assert_eq!(items, [1, 0]);
}

#[test]
fn the_earlier_editions_refuse_what_they_never_had() {
    for (mode, options) in [("caravan", &[][..]), ("arcade", &[("plane", "wasp")])] {
        let mut setup = setup_with(mode, 1, options);
        setup.edition = 2;
        assert!(PlaneWar::start(&setup).err().unwrap().contains("edition 3"));
    }
}

/// The benchmark has the whole table, for all three planes.
#[test]
fn each_pilot_meets_its_match_in_one_difficulty() {
    let matches = [
        (Skill::Novice, "easy", 6..=20),
        (Skill::Average, "normal", 5..=12),
        (Skill::Expert, "hard", 6..=18),
    ];
    for (skill, difficulty, expected) in matches {
        let wins = (1..=20).filter(|&seed| {
            let mut pilot = Ace::with_skill(skill, seed).unwrap();
            let setup = setup_with("arcade", seed, &[("difficulty", difficulty)]);
            let run = simulate_with(setup, seconds(900.0), |game| pilot.steer(game));
            run.unwrap().0.summary.outcome == Outcome::Won
        });
        let wins = wins.count();
        assert!(expected.contains(&wins), "{difficulty}: {wins}");
    }
}
