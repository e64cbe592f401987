use super::content::{ItemView, PerkView, WeaponView, perks_of};
use super::*;
use crate::rules::{
    Act, Body, Build, Cause, Cheat, DESCENT, DamageSource, Enemy, EnemyKind, Grab, Item,
    ItemEffect, ItemSlot, NEWEST, Prize, TrapKind, Twist, Weapon, modes,
};
use shared::app::testing::LayoutTest;
use shared::audio::testing::{Studio, peak};
use shared::draw::centered;
use shared::sim::math::{Vec2, Vec3};
use shared::sim::{Pilot, Setup};

fn descent_after(cheats: &[Cheat]) -> DoomDungeon {
    let mut setup = Setup::new::<DoomDungeon>("descent", 1);
    setup.set_option(&modes::HEAT, Twist::ALL.len());
    let mut game = DoomDungeon::start(&setup).unwrap();
    for &cheat in cheats {
        let cheat = Some(cheat);
        game.tick(
            Input {
                cheat,
                ..Input::default()
            },
            &mut Vec::new(),
        );
    }
    game
}

fn every_relic() -> Build {
    let mut build = Build::default();
    DESCENT
        .rosters
        .relics
        .iter()
        .for_each(|&relic| build.add(relic));
    build
}

/// Of a descent with an enemy in it.
fn rare_events(game: &DoomDungeon) -> Vec<Event> {
    let enemy = game.horde.list[0];
    let at = enemy.body.position;
    let mut events = vec![
        Event::Refused,
        Event::RanDry,
        Event::Launched,
        Event::BrokeShield(enemy),
        Event::Arced { from: at, to: at },
        hit_by(DamageSource::Fire, enemy),
    ];
    events.extend(perks_of(every_relic()).map(|perk| Event::Triggered { perk, at }));
    for kind in [TrapKind::Barrel, TrapKind::Vent, TrapKind::Sac] {
        events.extend([
            Event::TrapPrimed { kind, at },
            Event::TrapFired { kind, at },
        ]);
    }
    for &kind in game.ruleset.rosters.enemies {
        let enemy = Enemy { kind, ..enemy };
        for &attack in game.ruleset.enemy(kind).attacks {
            events.extend([Event::WoundUp(enemy, attack), Event::Struck(enemy, attack)]);
        }
    }
    events
}

fn hit_by(source: DamageSource, enemy: Enemy) -> Event {
    Event::Hit {
        enemy,
        at: enemy.body.position,
        damage: 1.0,
        in_head: false,
        source,
    }
}

#[test]
fn every_perk_is_heard_seen_and_lit_in_the_hud_and_has_its_own_icon_and_tip() {
    let game = descent_after(&[]);
    let perks = Vec::from_iter(perks_of(every_relic()));
    assert_eq!(perks.len(), 28);
    for &perk in &perks {
        let at = game.player.body.position + game.player.forward() * 4.0;
        let event = Event::Triggered { perk, at };
        let sound = cues::sound(&game, &event).unwrap();
        let mut studio = Studio::new(&[sound], &[]);
        cues::play(&game, &event, &mut studio.audio);
        assert!(peak(&studio.record(30)) > 0.03, "{perk:?}");
        assert!(sounds::ALL.iter().any(|&it| std::ptr::eq(it, sound)));

        let shown_after = |events: &[Event]| {
            let mut view = View::default();
            view.animate(&game, events);
            let in_the_world = view.effects.particle_count() + view.effects.light_count();
            let effect = in_the_world as f32 + view.view_model.gleam + view.hud.rush.streaks;
            (effect, view.hud.build.pulse(perk))
        };
        let (quiet, triggered) = (shown_after(&[]), shown_after(&[event]));
        assert!(triggered.0 > quiet.0 && triggered.1 > quiet.1, "{perk:?}");

        let view = PerkView::of(perk);
        let same_icon = perks
            .iter()
            .filter(|&&it| std::ptr::eq(PerkView::of(it).icon, view.icon));
        let tips = guide::GUIDE.iter().flat_map(|chapter| chapter.1);
        let its_tips = tips.filter(|tip| tip.2.get() == view.sentence.get());
        assert_eq!((same_icon.count(), its_tips.count()), (1, 1), "{perk:?}");
    }
}

#[test]
fn fire_and_arcs_do_not_sound_like_bullets() {
    let game = descent_after(&[Cheat::Bring(EnemyKind::Grunt)]);
    let is_a_bullet = |source| {
        let sound = cues::sound(&game, &hit_by(source, game.horde.list[0]));
        sound.is_some_and(|sound| std::ptr::eq(sound, &sounds::HIT))
    };
    let sources = [
        DamageSource::Weapon(Weapon::Rifle),
        DamageSource::Fire,
        DamageSource::Arc,
    ];
    assert_eq!(sources.map(is_a_bullet), [true, false, false]);
}

#[test]
fn a_chain_of_blasts_leaves_room_for_other_particles_and_none_beside_the_eye_is_a_fireball() {
    let game = descent_after(&[]);
    let particles_after = |count, distance| {
        let at = game.player.eye() + game.player.forward() * distance;
        let mut view = View::default();
        view.animate(&game, &vec![Event::Exploded { at, radius: 3.0 }; count]);
        view.effects.particle_count()
    };
    assert!(particles_after(12, 10.0) < 200);
    assert!(particles_after(1, 1.5) * 4 < particles_after(1, 10.0));
}

#[test]
fn the_title_names_the_day_s_kit_and_twist() {
    assert_eq!(strings::daily_note(Day(11)), "Today: Marksman, Relentless");
}

#[test]
fn every_sound_is_played_by_something() {
    let mut unheard = sounds::ALL.to_vec();
    let mut hear = |sound: &'static Sound| unheard.retain(|&other| !std::ptr::eq(other, sound));
    // The pilot wins, and a player who stands still and fires dies. What neither is sure to meet
    // is added: a refused purchase, an empty gun, each perk, and each thing in a descent.
    for (mode, stands_still) in [("classic", false), ("classic", true), ("descent", false)] {
        let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>(mode, 1)).unwrap();
        let mut view = View::default();
        let mut pilot = Marine::default();
        game.player.is_god = mode == "descent";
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
            events
                .iter()
                .filter_map(|event| cues::sound(&game, event))
                .for_each(&mut hear);
        }
    }
    let game = descent_after(&[Cheat::Bring(EnemyKind::Grunt)]);
    rare_events(&game)
        .iter()
        .filter_map(|event| cues::sound(&game, event))
        .for_each(&mut hear);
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
fn a_descent_s_worst_scene_is_a_full_room_that_never_stops_exploding() {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>("descent", 1)).unwrap();
    let mut view = View::default();
    for _ in 0..20 {
        let mut events = Vec::new();
        for _ in 0..60 {
            view.stress(&mut game);
            assert_eq!((game.horde.list.len(), game.hazards.list.len()), (32, 40));
            game.tick(Input::default(), &mut events);
        }
        let count = |test: fn(&&Event) -> bool| events.iter().filter(test).count();
        let blasts = count(|event| matches!(event, Event::Exploded { .. }));
        let arcs = count(|event| matches!(event, Event::Arced { .. }));
        assert!(blasts >= 50 && arcs >= 10, "{blasts} {arcs}");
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

/// The same in a descent at the highest heat, and short of ammunition.
fn with_every_relic(game: &mut DoomDungeon, cheat: Cheat) {
    *game = descent_after(&[]);
    game.player.is_god = true;
    with_everything(game, cheat);
    game.offers.cards.clear();
    game.player.build = every_relic();
    let arsenal = &mut game.inventory.arsenal;
    arsenal.ammo_mut(arsenal.equipped).reserve = 0;
}

/// One of the eight hands that the relics make. Each card would grant its capstone, which is
/// when it has most to say.
fn with_cards<const HAND: usize>(game: &mut DoomDungeon) {
    *game = descent_after(&[]);
    let relics = game.ruleset.rosters.relics;
    let hand = relics[3 * HAND..][..3].iter();
    game.offers.cards = hand.map(|&relic| Prize::Relic(relic)).collect();
    game.offers.ticks = seconds(1.0);
    game.player.build = Build::default();
    let rest_of_the_family = &relics[3 * (HAND ^ 1)..][..2];
    rest_of_the_family
        .iter()
        .for_each(|&it| game.player.build.add(it));
}

#[test]
fn every_screen_fits_and_nothing_covers_the_hud_or_the_crosshair() {
    LayoutTest::<View> {
        pilot_ticks: seconds(1100.0),
        scenes: &[
            |game| with_everything(game, Cheat::Wave(20)),
            |game| with_everything(game, Cheat::BossRoom(Act::ALL[2])),
            on_a_pad,
            |game| with_every_relic(game, Cheat::Wave(20)),
            |game| with_every_relic(game, Cheat::BossRoom(Act::ALL[2])),
            with_cards::<0>,
            with_cards::<1>,
            with_cards::<2>,
            with_cards::<3>,
            with_cards::<4>,
            with_cards::<5>,
            with_cards::<6>,
            with_cards::<7>,
        ],
        figures: |view, game| {
            let middle = |camera: &CameraFrame| {
                camera
                    .projection
                    .project(camera.transform.transform_point(Vec3::Z))
            };
            let sights = view
                .camera
                .iter()
                .filter(|_| !game.offers.is_open())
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
