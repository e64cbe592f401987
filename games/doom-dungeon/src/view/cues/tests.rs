use super::*;
use crate::rules::{Act, Attack, Cheat, EnemyKind, Input, Perk, Relic, Weapon, from_xz, stress};
use shared::audio::testing::{Studio, check_tune, decibels, peak, treble};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Rules, Setup};

fn game_after(cheat: Cheat) -> DoomDungeon {
    mode_after("classic", cheat)
}

fn mode_after(mode: &str, cheat: Cheat) -> DoomDungeon {
    let mut game = DoomDungeon::start(&Setup::new::<DoomDungeon>(mode, 1)).unwrap();
    let input = Input {
        cheat: Some(cheat),
        ..Input::default()
    };
    game.tick(input, &mut Vec::new());
    game
}

/// From so many metres to the player's right and ahead, with the player facing a corner.
fn wind_up(kind: EnemyKind, offset: Vec2) -> Vec<[f32; 2]> {
    let mut game = mode_after("descent", Cheat::Bring(kind));
    game.player.aim.x = 0.8;
    let ahead = heading(game.player.aim);
    let right = heading(game.player.aim + vec2(std::f32::consts::FRAC_PI_2, 0.0));
    let mut enemy = game.horde.list[0];
    enemy.body.position = game.player.body.position + from_xz(right * offset.x + ahead * offset.y);
    let mut studio = Studio::new(&[EnemyView::of(kind).wind_up_sound], &[]);
    play(
        &game,
        &Event::WoundUp(enemy, Attack::Swipe),
        &mut studio.audio,
    );
    studio.record(30)
}

#[test]
fn every_wind_up_can_be_placed_to_the_side_behind_and_far_away() {
    for &kind in mode_after("descent", Cheat::God).ruleset.rosters.enemies {
        let [left, right] = decibels(&wind_up(kind, vec2(-4.0, 0.0)));
        assert!(left > right + 12.0, "{kind:?}");
        let [left, right] = decibels(&wind_up(kind, vec2(3.0, -3.0)));
        assert!(right > left + 6.0, "{kind:?}");

        let ahead = wind_up(kind, vec2(0.0, 4.0));
        let behind = wind_up(kind, vec2(0.0, -4.0));
        let brightness = |frames| treble(frames)[0] - decibels(frames)[0];
        assert!(brightness(&behind) < brightness(&ahead) - 6.0, "{kind:?}");
        assert!(decibels(&behind)[0] > decibels(&ahead)[0] - 6.0, "{kind:?}");
        let far = decibels(&wind_up(kind, vec2(0.0, 24.0)))[0] - decibels(&ahead)[0];
        assert!((-5.0..-4.0).contains(&far), "{kind:?}: {far}");
    }
}

#[test]
fn a_shot_stands_out_of_a_full_room_that_attacks_all_the_time() {
    let mut game = game_after(Cheat::Wave(20));
    stress::fill_room(&mut game);
    let record = |shoots: bool| {
        let mut studio = Studio::new(sounds::ALL, music::ALL);
        studio.song = Some(&music::MATRIARCH);
        studio.danger = 1.0;
        let mut frames = Vec::new();
        // Each enemy winds up and strikes about once a second.
        for (turn, &(mut enemy)) in game.horde.list.iter().cycle().take(400).enumerate() {
            enemy.body.position =
                game.player.body.position + from_xz(heading(vec2(turn as f32 * 2.4, 0.0)) * 5.0);
            play(
                &game,
                &Event::WoundUp(enemy, Attack::Swipe),
                &mut studio.audio,
            );
            play(
                &game,
                &Event::Struck(enemy, Attack::Swipe),
                &mut studio.audio,
            );
            if shoots && turn % 20 == 0 {
                play(&game, &Event::Fired(Weapon::Pistol), &mut studio.audio);
            }
            frames.extend(studio.record(2));
        }
        frames
    };
    let [crowd, with_shots] = [false, true].map(record);
    assert!(peak(&with_shots) < 0.9001);
    // The first thirtieth of a second of each shot, from the quietest gun.
    let gains = crowd.chunks(1600).zip(with_shots.chunks(1600)).step_by(20);
    let gains: Vec<_> = gains
        .map(|(crowd, shot)| decibels(shot)[0] - decibels(crowd)[0])
        .collect();
    assert!(gains.iter().all(|&gain| gain > 3.0), "{gains:?}");
}

#[test]
fn each_song_lasts_90_seconds_and_those_of_fights_have_layers() {
    for &song in music::ALL {
        check_tune(
            song,
            90.0,
            if std::ptr::eq(song, &music::EMBERS) {
                0
            } else {
                2
            },
        );
    }
}

#[test]
fn each_act_and_each_boss_has_a_song_of_its_own() {
    let cheats = Act::ALL.map(|act| [Cheat::Wave(act.last_wave()), Cheat::BossRoom(act)]);
    let song_after = |&cheat| std::ptr::from_ref(song(Some(&game_after(cheat))).unwrap());
    let expected = music::ALL[1..].iter().map(|&it| std::ptr::from_ref(it));
    assert!(cheats.as_flattened().iter().map(song_after).eq(expected));
}

#[test]
fn a_descent_s_fanfare_comes_with_the_last_kill_and_not_again_with_the_doors() {
    let mut game = mode_after("descent", Cheat::God);
    let is_heard = |game: &DoomDungeon, phase| sound(game, &Event::Began(phase)).is_some();
    assert!(is_heard(&game, RoomPhase::Choosing) && !is_heard(&game, RoomPhase::Cleared));
    game.dungeon.room = Act::Nest.boss_room();
    assert!(!is_heard(&game, RoomPhase::Choosing));
}

#[test]
fn what_a_relic_adds_to_every_shot_is_far_quieter_than_the_shot() {
    let game = mode_after("descent", Cheat::God);
    let loudness = |event| {
        let mut studio = Studio::new(&[sound(&game, &event).unwrap()], &[]);
        play(&game, &event, &mut studio.audio);
        decibels(&studio.record(30))[0]
    };
    let shot = loudness(Event::Fired(Weapon::Rifle));
    for relic in [
        Relic::LastStand,
        Relic::Skyshot,
        Relic::Payback,
        Relic::ClosedCircuit,
    ] {
        let perk = Perk::Relic(relic);
        let at = game.player.body.position;
        assert!(
            loudness(Event::Triggered { perk, at }) < shot - 8.0,
            "{relic:?}"
        );
    }
}
