use super::*;
use crate::rules::Input::{self, Chord, Flag, Hint, Open};
use crate::rules::tests::{game_with, play};
use crate::rules::{academy::lessons, modes};
use crate::solver::Claim;
use shared::app::testing::use_language;
use shared::sim::{Outcome, Setup};
use shared::ui::Language;

fn follow(game: &mut Minesweeper, hints: &mut Hints, input: Input) {
    for event in play(game, &[input]) {
        hints.on_event(game, event);
    }
    while matches!(hints.state, State::Searching(_)) {
        hints.update(game, 0.0);
    }
}

fn after(rows: &str, inputs: &[Input]) -> (Minesweeper, Hints) {
    let mut game = game_with(rows);
    let mut hints = Hints {
        is_players: true,
        ..Hints::default()
    };
    (inputs.iter()).for_each(|&input| follow(&mut game, &mut hints, input));
    (game, hints)
}

/// The words of each step that is shown after the inputs.
fn says(rows: &str, inputs: &[Input]) -> Vec<String> {
    let (game, mut hints) = after(rows, inputs);
    let step = |_| {
        let text = hints.card(&game).map(|card| card.text);
        let text = text.unwrap_or_else(|| hints.explain_loss(&game));
        hints.turn(1);
        text
    };
    let count = after(rows, inputs).1.step_count();
    (0..count).map(step).collect()
}

const ROW: &str = "..*.* ..... .....";
const CORNER: &str = "..*. .... ..*. ....";

#[test]
fn a_hint_opens_a_cell_and_first_shows_the_mines_that_have_no_flag() {
    let opens =
        "This 1 already touches 1 known mine and can have no more, so the ticked cell is safe.";
    assert_eq!(
        says(ROW, &[Open((0, 0)), Hint]),
        [
            "This 1 touches exactly 1 mine, and only 1 covered cell is left beside it, so the red-framed cell is a mine.",
            opens
        ]
    );
    assert_eq!(says(ROW, &[Open((0, 0)), Flag((2, 0)), Hint]), [opens]);
    let (game, hints) = after(ROW, &[Open((0, 0)), Hint, Flag((2, 0))]);
    assert_eq!(hints.card(&game).unwrap().text, opens);
}

#[test]
fn a_hint_trusts_the_numbers_and_not_the_flags() {
    let steps = says(ROW, &[Open((0, 0)), Flag((2, 0)), Flag((3, 0)), Hint]);
    assert!(steps[0].ends_with("the ticked cell is safe."), "{steps:?}");
    assert_eq!(steps[1], "So the crossed-out flag is wrong.");
}

#[test]
fn two_numbers_are_told_one_at_a_time() {
    assert_eq!(
        says(".*.*. ..... .....", &[Open((0, 2)), Hint]),
        [
            "This 1 touches exactly 1 mine, somewhere in the striped cells.",
            "This 1 touches exactly 1 mine, and the striped cells already give it 1, so the ticked cell is safe."
        ]
    );
}

#[test]
fn with_nothing_certain_a_hint_says_so_and_a_loss_gives_the_odds() {
    assert!(says(CORNER, &[Open((3, 0)), Hint])[0].starts_with("No move is certain"));
    assert_eq!(
        says(CORNER, &[Open((3, 0)), Open((2, 0))]),
        ["You had to guess. That cell had a 33% chance of a mine, and the safest had 8%."]
    );
    let forced = says("..* ...", &[Open((0, 0)), Open((2, 0))]);
    assert!(forced[0].ends_with("a 50% chance of a mine, and none was safer."));
}

#[test]
fn a_verdict_shows_the_missed_move_then_its_reasons_and_names_the_deck_only_to_its_player() {
    let inputs = [Open((0, 0)), Open((2, 0))];
    let steps = says(ROW, &inputs);
    assert!(steps[0].starts_with("The ringed 1 proved that mine, and the ticked cell is safe."));
    assert!(steps[0].contains("Academy") && steps[2].starts_with("2/2  This 1 already"));
    let (game, hints) = after(ROW, &inputs);
    let marked = [3, 1].map(|x| game.spec.grid.cell(x, 0));
    assert_eq!(hints.cells(&game), marked);

    let mut game = game_with(ROW);
    let mut watched = Hints::default();
    for input in inputs {
        follow(&mut game, &mut watched, input);
    }
    assert!(!watched.explain_loss(&game).contains("Academy"));
}

#[test]
fn a_wrong_flag_is_blamed_for_a_chord_and_for_a_click_but_not_from_afar() {
    for fatal in [Chord((3, 0)), Open((2, 0))] {
        let (game, hints) = after(CORNER, &[Open((3, 0)), Flag((3, 1)), fatal]);
        let grid = game.spec.grid;
        assert_eq!(hints.cells(&game), [grid.cell(3, 0), grid.cell(3, 1)]);
        let text = hints.explain_loss(&game);
        assert!(text.starts_with("The red-framed flag was wrong, and made the ringed 1"));
    }
    let text = &says(CORNER, &[Open((3, 0)), Flag((0, 3)), Open((2, 0))])[0];
    assert!(text.starts_with("You had to guess."), "{text}");
}

#[test]
fn a_generator_that_gave_up_blames_the_grade_if_one_was_picked() {
    for (grade, blamed) in [(0, "this dense"), (4, "this grade")] {
        let mut setup = Setup::new::<Minesweeper>("expert-no-guess", 1);
        setup.set_option(&modes::GRADE, grade);
        let mut game = Minesweeper::start(&setup).unwrap();
        game.phase = Phase::GenerationFailed;
        assert!(Hints::new(&game).explain_loss(&game).contains(blamed));
    }
}

/// How each kind of mark is named, in English and in Chinese.
const NAMES: [(Role, [&[&str]; 2]); 9] = [
    (Role::Number, [&["This ", "ringed"], &["这个", "圈出"]]),
    (Role::Known, [&["known mine"], &["已知的雷"]]),
    (Role::Group, [&["striped"], &["条纹"]]),
    (Role::Outside, [&["dotted"], &["圆点"]]),
    (Role::Safe, [&["ticked"], &["打勾"]]),
    (Role::Mine, [&["red-framed"], &["红框"]]),
    (Role::Pretend, [&["pretend"], &["假设的雷"]]),
    (Role::RuledOut, [&["crossed cell"], &["打叉的格"]]),
    (Role::WrongFlag, [&["crossed-out flag"], &["打叉的旗"]]),
];

fn check_the_words(game: &Minesweeper, advice: &Advice, index: usize, step: &Step) {
    for (place, language) in [Language::Chinese, Language::English]
        .into_iter()
        .enumerate()
    {
        use_language(language);
        let text = wording::hint(advice, index, game);
        for (role, names) in NAMES {
            let is_named = names[1 - place].iter().any(|name| text.contains(name));
            assert_eq!(
                is_named,
                !step.cells_of(role).is_empty(),
                "{role:?}: {text}"
            );
        }
        assert_eq!(text.matches(['.', '。']).count(), 1, "{text}");
    }
}

/// Plays by the hints alone, and returns the claims of each. Where one gives up, this peeks.
fn play_by_hints(setup: &Setup, plants_flags: bool) -> Vec<Vec<Claim>> {
    let mut game = Minesweeper::start(setup).unwrap();
    let grid = game.spec.grid;
    let mut hints = Hints::default();
    let mut told = Vec::new();
    if game.exercise.is_none() {
        follow(&mut game, &mut hints, Open((3, 3)));
    }
    while game.outcome() == Outcome::Unfinished {
        follow(&mut game, &mut hints, Hint);
        let advice = hints.advice().unwrap().clone();
        let Advice::Certain(steps) = &advice else {
            assert!(game.exercise.is_none());
            let is_safe = |&it: &Cell| {
                game.field.cover(it) == Cover::Hidden && !game.field.layout.is_mine(it)
            };
            let safe = grid.cells().find(is_safe).unwrap();
            follow(&mut game, &mut hints, Open(grid.coords(safe)));
            continue;
        };
        for (index, step) in steps.iter().enumerate() {
            check_the_words(&game, &advice, index, step);
        }
        told.push(steps.iter().map(|step| step.claim).collect());
        let first = if plants_flags { 0 } else { steps.len() - 1 };
        for &(cell, role) in steps[first..].iter().flat_map(|step| &step.cells) {
            let input = match role {
                _ if game.field.cover(cell) != Cover::Hidden => continue,
                Role::Safe => Open(grid.coords(cell)),
                Role::Mine => Flag(grid.coords(cell)),
                _ => continue,
            };
            follow(&mut game, &mut hints, input);
        }
    }
    assert_eq!(game.outcome(), Outcome::Won);
    assert!(game.exercise.is_none_or(|exercise| exercise.mistakes == 0));
    told
}

#[test]
fn each_step_is_one_sentence_that_names_just_what_it_lights_and_hints_are_short() {
    let game = |seed| play_by_hints(&Setup::new::<Minesweeper>("expert", seed), seed % 2 == 0);
    let hints = Vec::from_iter((0..16).flat_map(game));
    let short = hints.iter().filter(|steps| steps.len() <= 4).count();
    let longest = hints.iter().map(Vec::len).max().unwrap();
    println!("{short} of {}, longest {longest}", hints.len());
    assert!(short * 10 >= hints.len() * 9 && longest <= 18);
    for claim in [Claim::GetsAtMost, Claim::ThenTight, Claim::Left] {
        assert!(hints.concat().contains(&claim), "{claim:?} never came up");
    }
}

#[test]
fn hints_solve_each_puzzle_and_count_the_mines_only_where_that_is_told() {
    for index in 0..modes::PUZZLE.values.len() {
        let mut setup = Setup::new::<Minesweeper>(modes::ACADEMY.id, 0);
        setup.set_option(&modes::PUZZLE, index);
        let counts = play_by_hints(&setup, false).concat().contains(&Claim::Left);
        assert!(!counts || lessons::puzzle(index).unwrap().knows_total);
    }
}
