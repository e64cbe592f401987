use super::*;
use crate::Sapper;
use shared::sim::{Career, PastRun, Pilot, Skill};

fn earned(setup: Setup, steer: impl FnMut(&Minesweeper) -> Input) -> Vec<&'static str> {
    let (_, replay) = sim::simulate_with(setup, 100_000, steer).unwrap();
    sim::challenges_met::<Minesweeper>(&replay).unwrap()
}

/// What the last of the moves earns.
fn earned_on(rows: &str, moves: &[Input]) -> Vec<&'static str> {
    let mut game = game_with(rows);
    let events = moves
        .iter()
        .map(|&input| play(&mut game, &[input]))
        .last()
        .unwrap();
    let setup = setup("custom", 0, None);
    let met = Minesweeper::CHALLENGES
        .iter()
        .filter(|it| it.applies_to(&setup) && it.steps(&game, &events) == it.goal);
    met.map(|it| it.id).collect()
}

fn proven(career: &Career) -> Vec<&'static str> {
    let met = Minesweeper::CHALLENGES
        .iter()
        .filter(|it| it.steps_proven(career) == it.goal);
    met.map(|it| it.id).collect()
}

#[test]
fn every_challenge_can_be_earned() {
    let mut career = Career::default();
    career.win_streak = 3;
    career.daily_streak = 3;
    career.personal_bests = (1..=48).map(|it| (format!("puzzle-{it}"), 3)).collect();
    let mut met = proven(&career);
    let mut card = setup("academy", 0, None);
    card.content = super::super::academy::Card::served("??? ?*? ... ...", 0).encode();
    for setup in [
        card,
        graded("beginner-no-guess", 1, 3),
        graded("expert-no-guess", 1, 4),
    ] {
        let mut pilot = Sapper::default();
        met.extend(earned(setup, |game| pilot.steer(game)));
    }
    for (seed, mode) in (0..12).zip(Minesweeper::MODES[4..7].iter().cycle()) {
        let mut average = Sapper::with_skill(Skill::Average, seed).unwrap();
        met.extend(earned(setup(mode, seed, None), |game| average.steer(game)));
        // One who opens a certain cell every tick, and plants no flag.
        met.extend(earned(setup(mode, seed, None), |game| {
            let grid = game.spec.grid;
            let mut deducer =
                crate::solver::Deducer::new(grid, game.spec.mines, game.field.numbers());
            match game.phase {
                Phase::Playing => Open(grid.coords(crate::pilot::cells_to_open(&mut deducer)[0])),
                _ => Open((3, 3)),
            }
        }));
    }
    met.extend(earned_on("*.. ... ..*", &[Open((2, 0)), Open((0, 2))]));
    let ids = Minesweeper::CHALLENGES.iter().map(|it| it.id);
    assert_eq!(Vec::from_iter(ids.filter(|id| !met.contains(id))), [""; 0]);
}

#[test]
fn waiting_after_the_first_click_earns_none() {
    assert_eq!(proven(&Career::default()), [""; 0]);
    for (seed, mode) in (0..80).zip(Minesweeper::MODES[..8].iter().cycle()) {
        let run = sim::simulate_with::<Minesweeper>(setup(mode, seed, None), 60, |game| {
            if game.has_begun() { Wait } else { Open((3, 3)) }
        });
        assert_eq!(
            sim::challenges_met::<Minesweeper>(&run.unwrap().1).unwrap(),
            [""; 0]
        );
    }
}

#[test]
fn a_puzzle_earns_no_challenge_of_a_board() {
    for index in 0..48 {
        let mut pilot = Sapper::default();
        assert_eq!(earned(puzzle(index), |game| pilot.steer(game)), [""; 0]);
    }
}

#[test]
fn a_lesson_takes_six_puzzles_of_one_lesson() {
    let with = |puzzles: std::ops::RangeInclusive<u32>, stars| {
        let mut career = Career::default();
        career.personal_bests = puzzles.map(|it| (format!("puzzle-{it}"), stars)).collect();
        proven(&career)
    };
    assert_eq!(with(2..=11, 3), [""; 0]);
    assert_eq!(with(7..=12, 2), ["lesson"]);
    assert_eq!(with(1..=47, 3), ["lesson", "perfect-lesson"]);
    assert_eq!(with(1..=48, 1), ["lesson", "graduate"]);
}

#[test]
fn a_chord_counts_unless_it_loses() {
    let chord = |flag| {
        earned_on(
            "*... .... ...* ..*.",
            &[Open((1, 1)), Flag(flag), Chord((1, 1))],
        )
    };
    assert_eq!(chord((0, 0)), ["chord", "big-chord"]);
    assert_eq!(chord((1, 0)), [""; 0]);
}

#[test]
fn a_cell_that_one_number_proves_or_none_does_is_no_pattern() {
    // The 1-1 at the left edge proves the third cell of the top row, and nothing beyond it.
    let top_row = |column| {
        earned_on(
            "*...*.* .......",
            &[Open((0, 1)), Open((1, 1)), Open((column, 0))],
        )
    };
    assert_eq!([top_row(2), top_row(3)], [vec!["pattern"], vec![]]);
    let moves = [Open((0, 0)), Open((3, 0))];
    assert_eq!(earned_on("..*... ......", &moves), [""; 0]);
    let moves = [Open((0, 0)), Open((2, 0)), Open((3, 0))];
    assert_eq!(earned_on(".*...*.", &moves), [""; 0]);
}

#[test]
fn a_flag_that_was_taken_back_still_counts_as_planted() {
    let win = |flags: &[Input]| {
        earned_on(
            "*.. ... ..*",
            &[&[Open((2, 0))], flags, &[Open((0, 2))]].concat(),
        )
    };
    assert_eq!(win(&[]), ["no-flags", "efficient"]);
    assert_eq!(win(&[Flag((0, 0)); 2]), [""; 0]);
    assert_eq!(win(&[Flag((0, 0)), Flag((2, 2))]), ["all-flags"]);
}

#[test]
fn old_records_prove_wins_and_their_times() {
    let mut career = Career::default();
    let runs = [
        ("beginner-no-guess", 29_000, true),
        ("intermediate", 130_000, true),
        ("expert", 9_000, false),
    ];
    career.runs.extend(runs.map(|(mode, score, won)| PastRun {
        mode,
        score,
        ticks: 1,
        won,
    }));
    assert_eq!(
        proven(&career),
        ["beginner", "no-guess", "quick-beginner", "intermediate"]
    );
}
