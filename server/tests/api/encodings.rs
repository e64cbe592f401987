//! Whatever a game writes is taken, and the same run in more bytes is not.

use crate::{Site, file, resealed};
use doom_dungeon::{DoomDungeon, Marine};
use dorayaki_dash::DorayakiDash;
use harness::{Idler, played, repository};
use minesweeper::{Minesweeper, Sapper};
use plane_war::PlaneWar;
use shared::sim::math::Vec2;
use shared::sim::{Input, Rules, Run, Setup, verify};

fn idle<R: Rules>(ticks: u32) -> Run<R> {
    played::<R, Idler>(Setup::new::<R>(R::MODES[0], 1), |run| run.ticks() == ticks)
}

/// With `ending` in place of the last bytes of its body, which must be `former`. It still verifies.
fn ending_in<R: Rules>(run: &Run<R>, former: &[u8], ending: &[u8]) -> Vec<u8> {
    let padded = resealed(&file(run), |body| {
        *body = [body.strip_suffix(former).unwrap(), ending].concat();
    });
    assert_eq!(verify::<R>(&padded).unwrap().summary, run.summary());
    padded
}

/// Three idle ticks, with other checkpoints and another tape.
fn three_ticks<R: Rules>(ending: &[u8]) -> Vec<u8> {
    ending_in(&idle::<R>(3), &[0, 2, 0x80, 3], ending)
}

#[test]
fn every_kind_of_padding_is_refused() {
    let first = (idle::<PlaneWar>(1).summary().checksum as u32).to_le_bytes();
    let checkpoint = [&[1, 1], &first[..], &[2, 0x80, 3]].concat();
    let waiting = resealed(&file(&idle::<Minesweeper>(0)), |body| {
        // The count of ticks, and the tape.
        body[30] = 1;
        body.splice(body.len() - 1.., [1, 0]);
    });
    assert!(verify::<Minesweeper>(&waiting).is_ok());

    let site = Site::on(None);
    let token = site.visitor();
    for (replay, cause) in [
        // Overlong varints.
        (three_ticks::<PlaneWar>(&[0x80, 0, 2, 0x80, 3]), "a field"),
        (three_ticks::<PlaneWar>(&[0, 3, 0x80, 0x83, 0]), "its tape"),
        // A split span, a change by nothing, and a count of one.
        (three_ticks::<PlaneWar>(&[0, 3, 0, 0, 0]), "its tape"),
        (three_ticks::<PlaneWar>(&[0, 3, 0x81, 0, 3]), "its tape"),
        (
            ending_in(&idle::<PlaneWar>(1), &[1, 0], &[2, 0x80, 1]),
            "its tape",
        ),
        (three_ticks::<PlaneWar>(&checkpoint), "its checkpoints"),
        // A channel that is not read, or not all of it.
        (three_ticks::<PlaneWar>(&[0, 3, 0xc0, 2, 3]), "an input"),
        (three_ticks::<DorayakiDash>(&[0, 3, 0xc0, 4, 3]), "an input"),
        (
            three_ticks::<DoomDungeon>(&[0, 4, 0x90, 0x80, 32, 3]),
            "an input",
        ),
        (waiting, "before the first move"),
    ] {
        let answer = site.submit(&token, "", &replay);
        answer.assert_refused(400, cause);
        assert_eq!(answer.json["reason"], "damaged");
    }
    assert_eq!(site.sql("SELECT count(*) FROM replays"), [0]);
}

#[test]
fn the_golden_replays_are_taken_unless_they_are_lost_or_on_a_level_of_their_own() {
    let mut site = Site::on(None);
    site.restart(&["--allow-assisted"]);
    let token = site.visitor();
    for (name, status) in [
        ("doom-dungeon-classic", 200),
        ("doom-dungeon-shuffle", 200),
        ("dorayaki-dash-adventure", 200),
        ("dorayaki-dash-example", 422),
        ("minesweeper-custom", 422),
        ("minesweeper-expert-no-guess", 200),
        ("minesweeper-expert", 422),
        ("plane-war-arcade", 200),
        ("plane-war-classic", 200),
    ] {
        let replay = std::fs::read(repository(&format!("tests/golden/{name}-v1.replay")));
        let answer = site.submit(&token, "", &replay.unwrap());
        assert_eq!(answer.status, status, "{name}: {}", answer.json);
    }
}

#[test]
fn a_grade_has_its_own_board_and_the_academy_has_no_leaderboard() {
    let mut site = Site::on(None);
    site.restart(&["--allow-assisted"]);
    let token = site.visitor();
    let mut setup = Setup::new::<Minesweeper>("expert-no-guess", 1);
    let mode = Minesweeper::MODE_TABLE.iter().find(|it| setup.plays(it));
    setup.set_option(&mode.unwrap().options[0], 3);
    site.submit(
        &token,
        "",
        &file(&played::<Minesweeper, Sapper>(setup, |_| false)),
    )
    .ok();
    let players = |board| site.board(board, "")["players"].clone();
    let boards = [
        "minesweeper/expert-no-guess-grade-3",
        "minesweeper/expert-no-guess",
    ];
    assert_eq!(boards.map(players), [1, 0]);

    let puzzle = std::fs::read(repository("tests/golden/minesweeper-academy-v2.replay"));
    site.submit(&token, "", &puzzle.unwrap())
        .assert_refused(422, "no leaderboard");
}

#[test]
fn a_stick_that_is_pushed_all_the_way_round_is_no_padding() {
    let mut run = played::<_, Marine>(Setup::new::<DoomDungeon>("classic", 1), |run| {
        run.ticks() == 60
    });
    let mut is_ever_altered = false;
    for step in 0..720_u16 {
        let mut input = <DoomDungeon as Rules>::Input::default();
        input.walk = Vec2::from_angle(f32::from(step).to_radians() / 2.0);
        input.aim = input.walk * std::f32::consts::FRAC_PI_2;
        let again = <DoomDungeon as Rules>::Input::unpack(input.pack());
        is_ever_altered |= again.pack()[..2] != input.pack()[..2];
        run.tick(input, &mut Vec::new());
    }
    assert!(is_ever_altered && run.ticks() == 780);
    let site = Site::on(None);
    site.submit(&site.visitor(), "", &file(&run)).ok();
}
