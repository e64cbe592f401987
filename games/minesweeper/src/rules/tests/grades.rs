use super::*;
use crate::Sapper;
use crate::solver::Grade;
use shared::sim::Day;

fn stat(report: &sim::Report, name: &str) -> i64 {
    report.stats.iter().find(|stat| stat.0 == name).unwrap().1
}

#[test]
fn a_board_is_graded_by_the_hardest_step_that_it_needs() {
    for (rows, grade) in [
        (".... .... .*..", Some(Grade::OneNumber)),
        ("... ... .*. ...", Some(Grade::TwoNumbers)),
        (".. .. *.", None),
        ("... ... *** ...", Some(Grade::MineCount)),
    ] {
        let layout = layout(rows);
        let first = layout.grid.cell(layout.grid.width - 1, 0);
        assert_eq!(Grade::of(&layout, first), grade, "{rows}");
    }
}

#[test]
fn the_grade_that_is_picked_is_dealt_and_the_pilot_wins_it() {
    for mode in &Minesweeper::MODES[4..8] {
        for grade in 1..=4 {
            let (report, replay) =
                sim::simulate::<Minesweeper, Sapper>(graded(mode, 1, grade), 100_000).unwrap();
            assert_eq!(
                (report.summary.outcome, stat(&report, "grade")),
                (Outcome::Won, grade as i64),
                "{mode}"
            );
            let verified = sim::verify::<Minesweeper>(&replay.encode()).unwrap();
            assert_eq!(verified.stats, report.stats);
        }
    }
}

#[test]
fn a_grade_that_no_board_has_fails_and_is_not_faked() {
    let mut setup = graded("custom-no-guess", 1, 3);
    setup.content = BoardSpec::new(Grid::new(8, 8), 1).unwrap().encode();
    let mut game = Minesweeper::start(&setup).unwrap();
    play(&mut game, &[Open((3, 3))]);
    play(&mut game, &[Wait; 600]);
    assert_eq!(
        (game.phase, game.deck_change()),
        (Phase::GenerationFailed, None)
    );
}

#[test]
fn the_daily_board_climbs_from_monday_to_sunday_and_the_first_editions_does_not() {
    let monday = Day::parse("2027-01-04").unwrap();
    let board = |day, edition| {
        let setup = Setup::daily_in::<Minesweeper>(Day(monday.0 + day), edition);
        let report = sim::simulate::<Minesweeper, Sapper>(setup, 100_000)
            .unwrap()
            .0;
        assert_eq!(report.summary.outcome, Outcome::Won);
        report
    };
    let week = (0..8).map(|day| board(day, 2));
    assert_eq!(
        Vec::from_iter(week.map(|report| (stat(&report, "grade"), stat(&report, "mines")))),
        [
            (1, 40),
            (2, 40),
            (2, 46),
            (3, 46),
            (3, 52),
            (4, 52),
            (4, 58),
            (1, 40)
        ]
    );
    assert_eq!(stat(&board(6, 1), "mines"), 40);
}

#[test]
fn each_grade_and_each_editions_daily_run_has_a_board_of_its_own() {
    let day = Day::parse("2027-01-04").unwrap();
    let setups = [
        graded("expert-no-guess", 1, 0),
        graded("expert-no-guess", 1, 3),
        Setup::daily_in::<Minesweeper>(day, 1),
        Setup::daily::<Minesweeper>(day),
    ];
    assert_eq!(
        setups.map(|setup| shared::protocol::board_of::<Minesweeper>(&setup)),
        [
            "expert-no-guess",
            "expert-no-guess-grade-3",
            "daily-2027-01-04",
            "daily-2027-01-04-intermediate-no-guess"
        ]
    );
}

/// The server deals a board again from its seed, so the generator must never change.
#[test]
fn each_grade_deals_the_boards_that_it_always_has() {
    for (mode, grade, checksum) in [
        ("expert-no-guess", 1, 0xbd04_3836_3c59_cb36),
        ("beginner-no-guess", 2, 0x8924_9aa5_b3f6_1b19),
        ("beginner-no-guess", 3, 0xf587_c289_6efd_4153),
        ("expert-no-guess", 4, 0x9276_c6e1_2975_0a67),
    ] {
        let report = sim::simulate::<Minesweeper, Sapper>(graded(mode, 1, grade), 300);
        assert_eq!(
            report.unwrap().0.summary.checksum,
            checksum,
            "grade {grade}"
        );
    }
}
