mod academy;
mod challenges;
mod grades;

use super::*;
use crate::board::{Grid, MineLayout};
use Input::{Chord, Flag, Hint, Open, Wait};
use shared::sim::{self, Random, Run};

pub fn layout(rows: &str) -> MineLayout {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let mut layout = MineLayout::empty(Grid::new(rows[0].len(), rows.len()));
    for (cell, mark) in layout.grid.cells().zip(rows.concat().chars()) {
        if mark == '*' {
            layout.toggle_mine(cell);
        }
    }
    layout
}

fn setup(mode: &str, seed: u64, spec: Option<BoardSpec>) -> Setup {
    let mut setup = Setup::new::<Minesweeper>(mode, seed);
    setup.content = spec.map(|spec| spec.encode()).unwrap_or_default();
    setup
}

fn graded(mode: &str, seed: u64, grade: usize) -> Setup {
    let mut setup = setup(mode, seed, None);
    setup.set_option(&modes::GRADE, grade);
    setup
}

fn puzzle(index: usize) -> Setup {
    let mut setup = setup("academy", 0, None);
    setup.set_option(&modes::PUZZLE, index);
    setup
}

pub fn game_with(rows: &str) -> Minesweeper {
    Minesweeper::start(&setup(
        "custom",
        0,
        Some(BoardSpec::from_layout(layout(rows))),
    ))
    .unwrap()
}

fn fresh(mode: &str, seed: u64) -> Minesweeper {
    Minesweeper::start(&setup(mode, seed, None)).unwrap()
}

pub fn play(game: &mut Minesweeper, inputs: &[Input]) -> Vec<Event> {
    let mut events = Vec::new();
    inputs
        .iter()
        .for_each(|&input| game.tick(input, &mut events));
    events
}

fn picture(game: &Minesweeper) -> String {
    let field = &game.field;
    let grid = game.spec.grid;
    let marks: Vec<char> = grid
        .cells()
        .map(|cell| match field.cover(cell) {
            Cover::Hidden => '?',
            Cover::Flagged => 'F',
            Cover::Open if field.layout.is_mine(cell) => '*',
            Cover::Open => char::from(b'0' + field.layout.number(cell)),
        })
        .collect();
    marks
        .chunks(grid.width)
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_three_boards_have_their_sizes_and_a_first_click_that_opens_an_area() {
    for (name, width, height, mines) in [
        ("beginner", 10, 10, 10),
        ("intermediate", 16, 16, 40),
        ("expert", 30, 16, 99),
    ] {
        for (mode, seed) in [name.to_owned(), format!("{name}-no-guess")]
            .iter()
            .cycle()
            .zip(0..40)
        {
            let mut game = fresh(mode, seed);
            let first = (seed as usize % width, seed as usize % height);
            play(&mut game, &[Open(first)]);
            while matches!(game.phase, Phase::Generating { .. }) {
                play(&mut game, &[Wait]);
            }
            let layout = &game.field.layout;
            let first = game.spec.grid.cell(first.0, first.1);
            assert_eq!(
                (layout.grid, layout.mines().count()),
                (Grid::new(width, height), mines)
            );
            assert!(!layout.is_mine(first) && layout.number(first) == 0 && game.field.opened >= 4);
        }
    }
}

#[test]
fn every_layout_away_from_the_first_click_is_equally_likely() {
    // Two mines in the six cells beyond the first's neighbours make 15 layouts.
    let spec = BoardSpec::new(Grid::new(5, 3), 2).unwrap();
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..15_000 {
        let mut game = Minesweeper::start(&setup("custom", seed, Some(spec.clone()))).unwrap();
        play(&mut game, &[Open((1, 1))]);
        *counts
            .entry(game.field.layout.mines().collect::<Vec<_>>())
            .or_insert(0) += 1;
    }
    assert!(
        counts.len() == 15 && counts.values().all(|count| (890..1110).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_zero_opens_its_neighbours_in_turn_but_nothing_opens_a_flag() {
    let mut game = game_with("..... ..... ...** ...*.");
    let grid = game.spec.grid;
    let events = play(
        &mut game,
        &[Flag((1, 0)), Open((1, 0)), Open((0, 3)), Flag((0, 3))],
    );
    assert_eq!(
        events,
        [
            Event::Flagged(grid.cell(1, 0)),
            Event::Opened(grid.cell(0, 3))
        ]
    );
    assert_eq!(picture(&game), "0F000 00122 002?? 002??");
}

#[test]
fn a_chord_needs_exactly_its_flags_and_a_wrong_flag_loses() {
    let mut game = game_with("*.. ... ..*");
    let middle = game.spec.grid.cell(1, 1);
    let corner = game.spec.grid.cell(2, 2);
    play(&mut game, &[Open((1, 1)), Flag((0, 0))]);
    assert_eq!(
        play(&mut game, &[Chord((1, 1)), Chord((2, 0))]),
        [Event::ChordRefused(middle)]
    );
    play(&mut game, &[Flag((1, 0)), Flag((2, 0))]);
    assert_eq!(
        play(&mut game, &[Chord((1, 1))]),
        [Event::ChordRefused(middle)]
    );
    play(&mut game, &[Flag((2, 0))]);
    assert_eq!(
        play(&mut game, &[Chord((1, 1))]),
        [Event::Opened(middle), Event::Lost(corner)]
    );
    assert_eq!(
        (picture(&game).as_str(), game.outcome()),
        ("FF0 121 01*", Outcome::Lost)
    );
}

#[test]
fn opening_the_last_safe_cell_wins_and_flags_the_rest() {
    let mut game = game_with("*.. ... ..*");
    let events = play(&mut game, &[Open((2, 0)), Flag((0, 0)), Open((0, 2))]);
    assert_eq!(
        events[3..],
        [Event::Flagged(game.spec.grid.cell(2, 2)), Event::Won]
    );
    assert_eq!(
        (picture(&game).as_str(), game.clicks, game.three_bv()),
        ("F10 121 01F", 3, (2, 2))
    );
}

#[test]
fn three_bv_counts_each_opening_and_each_number_beside_none() {
    let mut game = game_with("..*.. ..*.* ..*..");
    play(&mut game, &[Open((0, 0)), Open((3, 1))]);
    assert_eq!(game.three_bv(), (6, 2));
}

#[test]
fn the_timer_starts_at_the_first_cell_and_waiting_before_it_is_not_recorded() {
    let mut run = Run::<Minesweeper>::start(setup("expert", 1, None)).unwrap();
    for input in [Wait; 500]
        .into_iter()
        .chain([Flag((0, 0)), Hint, Wait, Open((5, 5))])
        .chain([Wait; 90])
    {
        run.tick(input, &mut Vec::new());
    }
    let summary = run.summary();
    assert_eq!(
        (summary.ticks, summary.score, summary.assisted),
        (93, 1500, false)
    );
    run.tick(Hint, &mut Vec::new());
    assert!(run.summary().assisted && fresh("custom", 1).assisted());
}

#[test]
fn impossible_boards_are_refused_with_the_reason() {
    let refusal = |width, height, mines| BoardSpec::new(Grid::new(width, height), mines).err();
    assert_eq!(
        [refusal(101, 5, 1), refusal(5, 0, 1)],
        [Some(BoardError::BadSize); 2]
    );
    assert_eq!(refusal(10, 10, 0), Some(BoardError::NoMines));
    assert_eq!(
        refusal(10, 10, 92),
        Some(BoardError::TooManyMines { max: 91 })
    );
    assert_eq!(
        [
            refusal(10, 10, 91),
            refusal(100, 100, 9991),
            refusal(4, 1, 1)
        ],
        [None; 3]
    );
}

#[test]
fn a_board_that_cannot_be_generated_ends_the_run_with_nothing_opened() {
    // In one row, no number ever tells anything of the cells past the first mine.
    let spec = BoardSpec::new(Grid::new(100, 1), 40).ok();
    let mut game = Minesweeper::start(&setup("custom-no-guess", 1, spec)).unwrap();
    play(&mut game, &[Open((50, 0))]);
    let ticks =
        (1..).find(|_| play(&mut game, &[Wait]).is_empty() && game.outcome() == Outcome::Lost);
    assert_eq!(
        (ticks, game.phase, game.field.opened, game.score()),
        (Some(600), Phase::GenerationFailed, 0, 0)
    );
}

#[test]
fn a_replay_carries_its_no_guess_board_but_only_for_that_seed_and_first_cell() {
    let spec = BoardSpec::new(Grid::new(100, 100), 2200).ok();
    let (report, replay) =
        sim::simulate::<Minesweeper, crate::Sapper>(setup("custom-no-guess", 1, spec), 200)
            .unwrap();
    assert_eq!(
        sim::verify::<Minesweeper>(&replay.encode())
            .unwrap()
            .summary,
        report.summary
    );

    let mut carried =
        BoardSpec::read(&fresh("custom", 1).ruleset, &replay.setup().content).unwrap();
    let MineSource::Generated(generated) = &mut carried.source else {
        panic!("no board is carried")
    };
    assert!(generated.ticks > 0);
    let mine = generated.layout.mines().last().unwrap();
    let free = generated.layout.grid.cell(2, 2);
    [mine, free]
        .into_iter()
        .for_each(|cell| generated.layout.toggle_mine(cell));
    let altered = generated.layout.clone();
    for (seed, first, used) in [(1, (3, 3), true), (2, (3, 3), false), (1, (4, 3), false)] {
        let mut game =
            Minesweeper::start(&setup("custom-no-guess", seed, Some(carried.clone()))).unwrap();
        play(&mut game, &[Open(first)]);
        play(&mut game, &[Wait; 50]);
        assert_eq!(
            (game.phase, game.field.layout == altered),
            (Phase::Playing, used)
        );
    }
}

#[test]
fn a_ranked_mode_takes_no_other_board_and_damaged_content_never_panics() {
    let easy = BoardSpec::new(Grid::new(30, 16), 1).ok();
    assert_eq!(
        Minesweeper::start(&setup("expert", 1, easy)).err().unwrap(),
        "its board is damaged"
    );
    let mut game = fresh("beginner-no-guess", 1);
    play(&mut game, &[Open((3, 3))]);
    let mut random = Random::new(1);
    for good in [
        game.content().unwrap(),
        game_with("*... ..*.").spec.encode(),
    ] {
        assert!(
            (1..good.len()).all(|length| BoardSpec::read(
                &fresh("custom", 1).ruleset,
                &good[..length]
            )
            .is_err())
        );
        let started = (0..3000).filter(|_| {
            let mut setup = setup("custom-no-guess", 1, None);
            setup.content = good.clone();
            setup.content[random.below(good.len() as u32) as usize] = random.below(256) as u8;
            Minesweeper::start(&setup)
                .map(|mut game| play(&mut game, &[Open((3, 3))]))
                .is_ok()
        });
        assert!((1..3000).contains(&started.count()));
    }
}

#[test]
fn random_input_keeps_the_counts_true_and_replays() {
    for (seed, mode) in (0..64).zip(Minesweeper::MODES.iter().cycle()) {
        let mut run = Run::<Minesweeper>::start(setup(mode, seed, None)).unwrap();
        let mut random = Random::new(seed);
        for _ in 0..300 {
            let [kind, column, row] = [8, 34, 22].map(|bound| random.below(bound) as i16 - 1);
            run.tick(
                sim::Input::unpack([kind, column, row, 0, 0, 0, 0]),
                &mut Vec::new(),
            );
        }
        let game = run.rules();
        let marks = picture(run.rules());
        assert_eq!(marks.matches('F').count(), game.field.flags);
        assert_eq!(
            marks.matches(|mark: char| mark.is_ascii_digit()).count(),
            game.field.opened
        );
        assert_eq!(marks.contains('*'), game.outcome() == Outcome::Lost);
        assert_eq!(
            sim::verify::<Minesweeper>(&run.replay().encode())
                .unwrap()
                .summary,
            run.summary()
        );
    }
}

#[test]
fn the_pilot_wins_every_no_guess_board() {
    for (seed, mode) in (0..40).zip(Minesweeper::MODES[4..8].iter().cycle()) {
        let (report, _) =
            sim::simulate::<Minesweeper, crate::Sapper>(setup(mode, seed, None), 100_000).unwrap();
        assert_eq!(report.summary.outcome, Outcome::Won, "{mode}, seed {seed}");
    }
}

#[test]
fn repeating_one_move_never_wins_and_only_lets_the_clock_run() {
    for mode in &Minesweeper::MODES[..8] {
        for input in [Wait, Open((0, 0)), Flag((9, 9)), Chord((0, 0))] {
            let mut game = fresh(mode, 1);
            play(&mut game, &[Open((0, 0))]);
            while game.phase != Phase::Playing {
                play(&mut game, &[Wait]);
            }
            let opened = game.field.opened;
            play(&mut game, &[input; 3600]);
            assert_eq!(
                (game.outcome(), game.field.opened, game.score()),
                (Outcome::Unfinished, opened, 60_000)
            );
        }
    }
}

#[test]
fn flagging_every_cell_never_wins_and_opening_every_cell_loses() {
    type Move = fn((usize, usize)) -> Input;
    for (seed, mode) in (0..160).zip(Minesweeper::MODES[..8].iter().cycle()) {
        for (each, outcome) in [(Flag as Move, Outcome::Unfinished), (Open, Outcome::Lost)] {
            let mut game = fresh(mode, seed);
            let grid = game.spec.grid;
            play(&mut game, &[Open((3, 3))]);
            play(&mut game, &[Wait; 10]);
            for cell in grid.cells() {
                if game.outcome() == Outcome::Unfinished {
                    play(&mut game, &[each(grid.coords(cell))]);
                }
            }
            assert_eq!(game.outcome(), outcome, "{mode}, seed {seed}");
        }
    }
}

#[test]
fn a_better_pilot_wins_more_and_sooner_and_none_stalls() {
    use sim::{Pilot, Skill};
    let results = Skill::ALL.map(|skill| {
        let runs = (1..=30).map(|seed| {
            let mut pilot = crate::Sapper::with_skill(skill, seed).unwrap();
            let setup = setup("intermediate-no-guess", seed, None);
            let run = sim::simulate_with(setup, 100_000, |game| pilot.steer(game));
            let summary = run.unwrap().0.summary;
            assert_ne!(
                summary.outcome,
                Outcome::Unfinished,
                "{skill:?}, seed {seed}"
            );
            summary
        });
        let times = Vec::from_iter(
            runs.filter(|run| run.outcome == Outcome::Won)
                .map(|run| run.score),
        );
        (times.len(), times.iter().sum::<u64>() / times.len() as u64)
    });
    assert!(
        results.is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1),
        "{results:?}"
    );
}

#[test]
fn a_question_mark_replaces_a_flag_and_protects_nothing() {
    let mut game = game_with("*.. ... ..*");
    let cell = game.spec.grid.cell(1, 1);
    assert_eq!(
        play(&mut game, &[Flag((1, 1)), Input::Question((1, 1))]),
        [
            Event::Flagged(cell),
            Event::Unflagged(cell),
            Event::Questioned(cell)
        ]
    );
    assert!(game.field.is_questioned(cell) && game.field.flags == 0);
    play(&mut game, &[Input::Question((1, 1))]);
    assert!(!game.field.is_questioned(cell));
    play(&mut game, &[Input::Question((1, 1)), Open((2, 0))]);
    assert_eq!(picture(&game), "?10 ?21 ???");
    assert!(!game.field.is_questioned(cell));
}

#[test]
fn the_first_edition_has_no_question_marks_grades_or_academy() {
    let first = |mut setup: Setup| {
        setup.edition = 1;
        Minesweeper::start(&setup)
    };
    let mut game = first(setup("beginner", 1, None)).unwrap();
    assert_eq!(play(&mut game, &[Input::Question((1, 1))]), []);
    assert_eq!(game.clicks, 0);
    assert!(first(puzzle(0)).is_err() && first(graded("expert-no-guess", 1, 2)).is_err());
}

#[test]
fn a_second_chance_goes_back_to_before_the_fatal_move_or_to_the_first_opening() {
    for setup in [setup("expert", 1, None), graded("expert-no-guess", 1, 3)] {
        let mut game = Minesweeper::start(&setup).unwrap();
        let mut inputs = vec![Flag((29, 15)), Wait, Open((3, 3))];
        inputs.extend([Wait; 100]);
        play(&mut game, &inputs);
        assert_eq!(game.second_chances(), None);
        let opening = picture(&game);
        let mines = Vec::from_iter(
            game.field
                .layout
                .mines()
                .map(|it| game.spec.grid.coords(it)),
        );
        play(&mut game, &[Flag(mines[0])]);
        let before = picture(&game);
        play(&mut game, &[Open(mines[1])]);
        inputs.extend([Flag(mines[0]), Open(mines[1])]);
        let after = |ticks: u32| {
            let mut game = Minesweeper::start(&setup).unwrap();
            play(&mut game, &inputs[..ticks as usize]);
            (picture(&game), game.ticks)
        };
        let (back, again) = game.second_chances().unwrap();
        assert_eq!(
            [after(back), after(again)],
            [(before, game.ticks - 1), (opening, 0)]
        );
    }
    let mut from_a_file = game_with("*.. ... ..*");
    play(&mut from_a_file, &[Open((2, 0)), Open((0, 0))]);
    assert_eq!(from_a_file.second_chances(), Some((1, 0)));
}
