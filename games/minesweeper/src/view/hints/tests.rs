use super::*;
use crate::rules::Input::{self, Chord, Flag, Hint, Open};
use crate::rules::tests::{game_with, play};

/// The text that is shown after the inputs, and the cell that it is about.
fn says(rows: &str, inputs: &[Input]) -> (String, Option<(usize, usize)>) {
    let mut game = game_with(rows);
    let mut hints = Hints::default();
    for &input in inputs {
        play(&mut game, &[input])
            .into_iter()
            .for_each(|event| hints.on_event(&game, event));
        while hints.search.is_some() {
            hints.update(0.0);
        }
    }
    (
        hints
            .hint(&game)
            .unwrap_or_else(|| hints.explain_loss(&game)),
        hints.subject().map(|cell| game.spec.grid.coords(cell)),
    )
}

const CORNER: &str = "..*. .... ..*. ....";

#[test]
fn a_hint_gives_the_simplest_move_and_moves_on_once_it_is_flagged() {
    let rows = "..*.* ..... .....";
    assert_eq!(
        says(rows, &[Open((0, 0)), Hint]),
        (
            "The lit 1 has only one covered neighbour, so the marked cell is a mine. Flag it."
                .into(),
            Some((2, 0))
        )
    );
    assert_eq!(
        says(rows, &[Open((0, 0)), Flag((2, 0)), Hint]),
        (
            "The lit 1 already touches its mine, so the ticked cell is safe.".into(),
            Some((3, 0))
        )
    );
}

#[test]
fn a_hint_trusts_the_numbers_and_not_the_flags() {
    let (text, cell) = says(
        "..*.* ..... .....",
        &[Open((0, 0)), Flag((2, 0)), Flag((3, 0)), Hint],
    );
    assert!(
        text.ends_with("is safe. Your flag there is wrong.") && cell == Some((3, 0)),
        "{text}"
    );
}

#[test]
fn a_pair_is_told_from_the_right_side() {
    let near = |column| says(".*.*. ..... .....", &[Open((column, 2)), Hint]).0;
    assert!(
        near(0).starts_with("The 1 needs enough mines in their shared cells to fill the other 1,")
    );
    let text = near(2);
    assert_eq!(
        text,
        "The 2 needs enough mines in their shared cells to fill the 1, so the ticked cell is safe."
    );
}

#[test]
fn with_nothing_certain_a_hint_says_so_and_a_loss_gives_the_odds() {
    assert!(
        says(CORNER, &[Open((3, 0)), Hint])
            .0
            .starts_with("No move is certain.")
    );
    assert_eq!(
        says(CORNER, &[Open((3, 0)), Open((2, 0))]).0,
        "You had to guess. That cell had a 33% chance of a mine, and the safest had 8%."
    );
    assert!(
        says("..* ...", &[Open((0, 0)), Open((2, 0))])
            .0
            .ends_with("a 50% chance of a mine, and none was safer.")
    );
}

#[test]
fn a_loss_by_a_chord_is_judged_on_what_showed_before_it() {
    let (text, cell) = says("..*.* ..... .....", &[Open((0, 0)), Open((2, 0))]);
    assert!(
        text.starts_with("That cell had to be a mine, and there was a safe move. The lit 1")
            && cell == Some((3, 0)),
        "{text}"
    );
    let (text, _) = says(CORNER, &[Open((3, 0)), Flag((3, 1)), Chord((3, 0))]);
    assert!(
        text.starts_with("You had to guess. That cell had a 33%"),
        "{text}"
    );
}
