mod players;
mod title;

use super::*;
use crate::rules::Module;
use shared::app::testing::LayoutTest;
use shared::audio::testing::check_tune;
use shared::sim::{Outcome, Pilot, Rules, Setup};

/// In the first fight of a hard practice, or of Caravan, with every figure at its widest.
fn at_its_fullest(mode: &str) -> PlaneWar {
    let mut setup = Setup::new::<PlaneWar>(mode, 1);
    if setup.plays(&modes::ARCADE) {
        setup.set_option(&modes::DIFFICULTY, 1);
        setup.set_option(&modes::PRACTICE, 8);
    }
    let mut game = PlaneWar::start(&setup).unwrap();
    let mut pilot = Ace::default();
    while game.fight().is_none() {
        assert_eq!(game.outcome(), Outcome::Unfinished);
        game.tick(pilot.steer(&game), &mut Vec::new());
    }
    let world = &mut game.world;
    world.scoring.score.award(8_000_000, 1.0);
    world.medals.streak = 1000;
    world.hero.lives = 9;
    let overdrive = world.overdrive.as_mut().unwrap();
    (overdrive.gauge, overdrive.ticks_left) = (overdrive.rules.full_gauge, 0);
    game
}

fn with_offer(first: usize) -> PlaneWar {
    let mut game = PlaneWar::start(&Setup::new::<PlaneWar>("arcade", 1)).unwrap();
    game.world.workshop.offer = Some(std::array::from_fn(|place| Module::ALL[first + place]));
    game.world.workshop.owed = 4;
    game
}

#[test]
fn every_screen_fits_and_nothing_covers_the_hud() {
    LayoutTest::<View> {
        pilot_ticks: seconds(540.0),
        scenes: &[
            |game| {
                let hero = &mut game.world.hero;
                hero.lives = 99;
                hero.bombs = 9;
            },
            |game| *game = at_its_fullest("arcade"),
            |game| *game = at_its_fullest("caravan"),
            |game| *game = with_offer(0),
            |game| *game = with_offer(3),
            |game| *game = with_offer(6),
        ],
        ..LayoutTest::default()
    }
    .run();
}

#[test]
fn each_song_lasts_90_seconds_and_those_of_play_have_layers() {
    for &song in music::ALL {
        check_tune(
            song,
            90.0,
            if std::ptr::eq(song, &music::TITLE) {
                0
            } else {
                2
            },
        );
    }
}

#[test]
fn a_winning_run_plays_every_song_and_spends_time_at_each_level_of_danger() {
    let mut game = PlaneWar::start(&Setup::new::<PlaneWar>("arcade", 1)).unwrap();
    let mut pilot = <View as Game>::Pilot::default();
    let mut unheard = music::ALL[1..].to_vec();
    let mut levels = [0; 3];
    while game.outcome() == Outcome::Unfinished {
        game.tick(pilot.steer(&game), &mut Vec::new());
        unheard.retain(|&it| !cues::song(&game).is_some_and(|song| std::ptr::eq(song, it)));
        levels[(cues::danger(&game) / 0.375).min(2.0) as usize] += 1;
    }
    assert_eq!(unheard.len(), 0);
    assert!(levels.iter().all(|&ticks| ticks > 1500), "{levels:?}");
}

#[test]
fn the_results_name_what_took_the_last_life() {
    let mut endings = std::collections::BTreeSet::new();
    for (seed, mode) in (0..60).zip(PlaneWar::MODES.iter().cycle()) {
        let mut game = PlaneWar::start(&Setup::new::<PlaneWar>(mode, seed)).unwrap();
        while game.outcome() == Outcome::Unfinished {
            assert_eq!(View::ending(&game), None);
            game.tick(Input::default(), &mut Vec::new());
        }
        endings.insert(View::ending(&game).unwrap());
    }
    for ending in [
        "Rammed by a small plane",
        "Hit by a falling bomb",
        "Shot down by enemy fire",
    ] {
        assert!(endings.contains(ending), "{ending}: {endings:?}");
    }
}

#[test]
fn the_results_say_whether_the_last_boss_fell_or_got_away() {
    let endings = [false, true].map(|holds_fire| {
        let mut game = PlaneWar::start(&Setup::new::<PlaneWar>("arcade", 1)).unwrap();
        let mut pilot = Ace::default();
        while game.outcome() == Outcome::Unfinished {
            if holds_fire && game.world.ticks > seconds(490.0) {
                game.world.shots.clear();
                game.world.hero.invulnerable_ticks = 2;
            }
            game.tick(pilot.steer(&game), &mut Vec::new());
        }
        View::ending(&game).unwrap()
    });
    assert_eq!(
        endings,
        [
            "Frost Wraith is down, and the sky is yours",
            "Frost Wraith got away"
        ]
    );
}
