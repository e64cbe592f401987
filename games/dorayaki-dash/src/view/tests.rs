use super::*;
use crate::rules::{EnemyState, Item, Light, Pocketed, Size};
use shared::app::testing::LayoutTest;
use shared::audio::testing::check_tune;
use shared::sim::math::vec2;
use shared::sim::{Outcome, Pilot, Replay, Rules, Setup, verify};

/// With the copter, the big light and the cannon, `height` tiles up.
fn with_every_gadget(game: &mut DorayakiDash, height: f32) {
    game.flow.state = PlayState::Playing;
    game.scoreboard.lives = 99;
    let hero = &mut game.hero;
    hero.body.position.y += height * TILE;
    hero.body.previous = hero.body.position;
    hero.gadgets.has_cannon = true;
    hero.gadgets.flight_ticks = 600;
    hero.gadgets.light = Some(Light {
        size: Size::Big,
        ticks_left: 600,
    });
}

/// The same in Journey, with the small light put away.
fn with_a_full_pocket(game: &mut DorayakiDash, height: f32) {
    *game = DorayakiDash::start(&Setup::new::<DorayakiDash>("journey", 1)).unwrap();
    with_every_gadget(game, height);
    game.hero.pocket = Some(Pocketed {
        item: Item::SmallLight,
        ticks_left: 600,
    });
}

/// The hero, and while he is on the ground the mice's path from one side of the screen to the other.
fn hero_and_ground(view: &View, game: &DorayakiDash) -> Vec<Rect> {
    // A banner fades for him, and the camera does not follow him into a pit.
    let is_in_play = game.flow.state == PlayState::Playing && !view.hud.has_banner();
    let feet = view.hero.position(1.0);
    let Some(camera) = view.camera.filter(|it| is_in_play && feet.y >= it.ground_y) else {
        return Vec::new();
    };
    // Journey's camera follows him up its tall levels.
    if game.hero.is_flying() && game.journey.is_none() {
        assert!(
            (camera.ground_y - camera.visible.y) * camera.scale > 40.0,
            "a flier cannot see the ground"
        );
    }
    let mut figures = vec![camera.bounds_of(feet, game.hero.hitbox())];
    if feet.y == camera.ground_y && game.hero.body.grounded {
        figures.push(camera.bounds_of(feet.with_y(camera.ground_y), vec2(1000.0, 1.0) * TILE));
    }
    figures
}

#[test]
fn every_screen_fits_and_nothing_covers_the_hero_or_the_ground() {
    LayoutTest::<View> {
        pilot_ticks: seconds(240.0),
        scenes: &[
            |game| with_every_gadget(game, 0.0),
            |game| with_every_gadget(game, 7.0),
            |game| with_every_gadget(game, 19.5),
            stress::hold_worst_scene,
            |game| with_a_full_pocket(game, 0.0),
            |game| with_a_full_pocket(game, 3.0),
        ],
        figures: hero_and_ground,
    }
    .run();
}

#[test]
fn the_title_and_each_sky_have_90_seconds_of_music_and_the_skies_have_layers() {
    check_tune(&music::TOY_BOX, 90.0, 0);
    for song in [&music::NOON, &music::SUNSET, &music::NIGHT, &music::DAWN] {
        check_tune(song, 90.0, 2);
    }
    for song in [&music::HURRY, &music::CLOCKWORK] {
        check_tune(song, 40.0, 0);
    }
}

#[test]
fn four_loops_play_four_songs_and_spend_time_at_each_level_of_danger() {
    let mut game = DorayakiDash::start(&Setup::new::<DorayakiDash>("adventure", 1)).unwrap();
    let mut pilot = <View as Game>::Pilot::default();
    let mut unheard = vec![&music::NOON, &music::SUNSET, &music::NIGHT, &music::DAWN];
    let mut levels = [0; 3];
    while game.loops.previous.len() < 4 && game.outcome() == Outcome::Unfinished {
        game.tick(pilot.steer(&game), &mut Vec::new());
        unheard.retain(|&it| {
            !sound_cues::song(Some(&game)).is_some_and(|song| std::ptr::eq(song, it))
        });
        levels[(sound_cues::danger(&game) / 0.375).min(2.0) as usize] += 1;
    }
    assert_eq!(unheard.len(), 0);
    assert!(levels.iter().all(|&ticks| ticks > 600), "{levels:?}");
}

#[test]
fn the_results_say_what_took_the_last_life() {
    let ending = |scene: fn(&mut DorayakiDash)| {
        let mut game = DorayakiDash::start(&Setup::new::<DorayakiDash>("adventure", 1)).unwrap();
        game.scoreboard.lives = 1;
        scene(&mut game);
        while game.outcome() == Outcome::Unfinished {
            assert_eq!(View::ending(&game), None);
            game.tick(Input::default(), &mut Vec::new());
        }
        View::ending(&game).unwrap()
    };
    assert_eq!(ending(|_| {}), strings::RAN_OUT_OF_TIME.get());
    assert_eq!(
        ending(|game| game.hero.body.position.x = 70.0 * TILE),
        strings::FELL_INTO_PIT.get()
    );
    assert_eq!(
        ending(|game| game.hero.body.position.x = 22.0 * TILE),
        strings::CAUGHT_BY_MOUSE.get()
    );
    assert_eq!(
        ending(|game| game.world.enemies.alive[0].state = EnemyState::SlidingShell { victims: 0 }),
        strings::HIT_BY_SHELL.get()
    );
}

#[test]
fn a_ghost_of_the_first_edition_runs_beside_a_player_of_the_newest() {
    let bytes = include_bytes!("../../../../tests/golden/dorayaki-dash-saves-v1/ghost.replay");
    let replay = Replay::decode::<DorayakiDash>(bytes).unwrap();
    assert_eq!(replay.setup().edition, 1);
    assert!(verify::<DorayakiDash>(bytes).is_ok());
    let mut ghost = DorayakiDash::start(replay.setup()).unwrap();
    let mut view = View::default();
    view.reset(&DorayakiDash::start(&Setup::new::<DorayakiDash>("adventure", 1)).unwrap());
    for input in replay.inputs() {
        ghost.tick(input, &mut Vec::new());
        view.race(Some(&ghost));
    }
    let shown = view.ghost.unwrap().animator.position(1.0);
    assert!(shown.x > 197.0, "{shown}");
}
