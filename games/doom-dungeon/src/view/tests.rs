use super::content::{ItemView, WeaponView};
use super::*;
use crate::rules::{Act, Body, Cause, Cheat, EnemyKind, Grab, Item, ItemEffect, ItemSlot, NEWEST};
use shared::app::testing::LayoutTest;
use shared::draw::centered;
use shared::sim::math::{Vec2, Vec3};
use shared::sim::{Pilot, Setup};

#[test]
fn every_sound_is_played_by_something() {
    let mut unheard = sounds::ALL.to_vec();
    let mut hear = |sound: &'static Sound| unheard.retain(|&other| !std::ptr::eq(other, sound));
    // The pilot wins, and a player who stands still and fires dies. Neither is ever refused a
    // purchase or runs dry, so those two events are added.
    for stands_still in [false, true] {
        let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap();
        let mut view = View::default();
        let mut pilot = Marine::default();
        while game.outcome() == Outcome::Unfinished {
            let input = if stands_still {
                Input {
                    fire: true,
                    ..Input::default()
                }
            } else {
                pilot.steer(&game)
            };
            let mut events = Vec::new();
            game.tick(input, &mut events);
            view.animate(&game, &events);
            cues::rhythms(&game, &view.camera_rig).for_each(&mut hear);
            for event in events.iter().chain(&[Event::Refused, Event::RanDry]) {
                cues::sound(&game, event).into_iter().for_each(&mut hear);
            }
        }
    }
    let indices = unheard.iter().map(|&sound| {
        sounds::ALL
            .iter()
            .position(|&other| std::ptr::eq(other, sound))
    });
    assert_eq!(indices.collect::<Vec<_>>(), []);
}

#[test]
fn each_weapon_has_its_own_action_and_sound() {
    let views = NEWEST.rosters.weapons.iter().map(|&it| WeaponView::of(it));
    for view in views.clone() {
        let same_action = actions::ALL
            .iter()
            .filter(|&&action| *action == view.action);
        let same_sound = views
            .clone()
            .filter(|other| std::ptr::eq(other.sound, view.sound));
        assert_eq!((same_action.count(), same_sound.count()), (1, 1));
    }
}

#[test]
fn an_item_has_a_missile_to_draw_exactly_if_it_launches_one() {
    let game = DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap();
    for &item in game.ruleset.rosters.items {
        let launches = matches!(game.ruleset.item(item), ItemEffect::Missile(_));
        assert_eq!(ItemView::of(item).missile.is_some(), launches, "{item:?}");
    }
}

#[test]
fn the_benchmark_holds_26_enemies_40_shots_and_240_particles() {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("shuffle", 1)).unwrap();
    let mut view = View::default();
    for _ in 0..600 {
        view.stress(&mut game);
        assert_eq!((game.horde.list.len(), game.hazards.list.len()), (26, 40));
        assert!(view.effects.particle_count() >= 240);
        game.tick(Input::default(), &mut Vec::new());
        view.effects.tick(&game);
    }
}

#[test]
fn once_its_pools_have_grown_no_effect_allocates() {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap();
    let mut view = View::default();
    let mut pilot = Marine::for_title();
    let mut events = Vec::with_capacity(256);
    view.effects.fill_to(399);
    let mut play = |ticks| {
        for _ in 0..ticks {
            events.clear();
            game.tick(pilot.steer(&game), &mut events);
            view.animate(&game, &events);
        }
    };
    play(1500);
    assert_eq!(allocation_counter::measure(|| play(1500)).count_total, 0);
}

#[test]
fn only_the_end_of_a_run_is_in_slow_motion() {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap();
    while game.player.health > 0.0 {
        assert_eq!(View::pace(&game), 1.0);
        game.tick(Input::default(), &mut Vec::new());
    }
    assert_eq!(View::pace(&game), 0.3);
}

/// With every upgrade and power-up, an item, and a runner on his chest.
fn with_everything(game: &mut DoomDungeon, cheat: Cheat) {
    game.tick(
        Input {
            cheat: Some(cheat),
            ..Input::default()
        },
        &mut Vec::new(),
    );
    (0..seconds(6.0)).for_each(|_| game.tick(Input::default(), &mut Vec::new()));
    game.scoreboard.score.award(8_888_888, 1.0);
    game.inventory.coins = 888;
    game.inventory.slot = ItemSlot::Ready(Item::Bomb);
    for &weapon in NEWEST.rosters.weapons {
        game.inventory.arsenal.refill(weapon);
    }
    for &upgrade in NEWEST.rosters.upgrades {
        game.inventory.arsenal.upgrade(upgrade);
    }
    let timers = &mut game.player.timers;
    timers.haste = 60;
    timers.invincible = 60;
    timers.invisible = 60;
    game.player.grab = Grab::Pinned;
}

#[test]
fn every_screen_fits_and_nothing_covers_the_hud_or_the_crosshair() {
    LayoutTest::<View> {
        pilot_ticks: seconds(1100.0),
        scenes: &[
            |game| with_everything(game, Cheat::Wave(20)),
            |game| with_everything(game, Cheat::BossRoom(Act::ALL[2])),
            on_a_pad,
        ],
        figures: |view, _| {
            let middle = |camera: &CameraFrame| {
                camera
                    .projection
                    .project(camera.transform.transform_point(Vec3::Z))
            };
            let sights = view
                .camera
                .iter()
                .map(|camera| centered(middle(camera), Vec2::splat(64.0)));
            sights.collect()
        },
    }
    .run();
}

#[test]
fn the_results_say_what_ended_the_run() {
    let start = || DoomDungeon::start(&Setup::new::<DoomDungeon>("classic", 1)).unwrap();
    let first_hit_after = |cheat| {
        let mut game = start();
        game.tick(
            Input {
                cheat,
                ..Input::default()
            },
            &mut Vec::new(),
        );
        while game.player.health > 0.0 {
            assert_eq!(View::ending(&game), None);
            game.player.health = 1.0;
            game.tick(Input::default(), &mut Vec::new());
        }
        View::ending(&game).unwrap()
    };
    assert_eq!(first_hit_after(None), "Struck down by a grunt");
    assert_eq!(
        first_hit_after(Some(Cheat::BossRoom(Act::Alleys))),
        "Crushed by the Wrecker's rock"
    );

    let mut game = start();
    game.dungeon.phase = RoomPhase::Dying;
    for (cause, ending) in [
        (Cause::DeathBlast(EnemyKind::Grunt), "Blown up by a grunt"),
        (Cause::Overload, "Shocked by the energy platform"),
    ] {
        game.tally.last_cause = Some(cause);
        assert_eq!(View::ending(&game).unwrap(), ending);
    }
    game.dungeon.phase = RoomPhase::Triumph;
    game.dungeon.room = Act::Nest.boss_room();
    assert_eq!(View::ending(&game).unwrap(), "You slew the Matriarch");
}

/// On the middle pad of the first shop, with the coins for it.
fn on_a_pad(game: &mut DoomDungeon) {
    let cheat = Some(Cheat::Shop(Act::Alleys));
    game.tick(
        Input {
            cheat,
            ..Input::default()
        },
        &mut Vec::new(),
    );
    game.inventory.coins = 888;
    game.player.body = Body::new(game.shop.pads[2].position);
    game.tick(Input::default(), &mut Vec::new());
}

#[test]
fn the_reload_button_shows_a_coin_only_where_it_buys() {
    for edition in [1, 2] {
        let mut setup = Setup::new::<DoomDungeon>("classic", 1);
        setup.edition = edition;
        let mut game = DoomDungeon::start(&setup).unwrap();
        assert!(View::icon_of(&game, &actions::RELOAD).is_none());
        on_a_pad(&mut game);
        assert_eq!(
            View::icon_of(&game, &actions::RELOAD).is_some(),
            edition == 2
        );
    }
}
