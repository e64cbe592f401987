//! A lesson, a loss and the deck, in a real window that is killed between them.

use super::GAME;
use super::window::work;
use harness::{Desktop, Player, Window, debug_build};
use minesweeper::{Minesweeper, Sapper};
use shared::sim::{DeckChange, Input, Outcome, Pilot, Rules, Setup};

type Move = <Minesweeper as Rules>::Input;

const OPEN: i16 = 1;
/// A card's content begins with its version, and the way round that it is first served.
const FIRST_SERVING: [u8; 2] = [2, 7];

fn open<'a>(desktop: &'a Desktop, arguments: &str) -> Window<'a> {
    let mut command = desktop.command(debug_build(GAME));
    desktop.open(command.args(arguments.split_whitespace()))
}

/// Makes a move in the window, and in a copy of the game that is in it.
fn make(input: Move, window: &mut Window, game: &mut Minesweeper) {
    game.tick(input, &mut Vec::new());
    let [kind, column, row, ..] = input.pack();
    if kind != 0 {
        let board = window.wait_for("play");
        let clicks = board["stats"]["clicks"].as_i64().unwrap();
        let button = if kind == OPEN { 1 } else { 3 };
        work(window, &board, &format!("@{column},{row} click {button}"));
        window.wait_for_stat("clicks", |now| now > clicks);
    }
}

fn solve(window: &mut Window, setup: &Setup) {
    let mut game = Minesweeper::start(setup).unwrap();
    let mut pilot = Sapper::default();
    while game.outcome() == Outcome::Unfinished {
        make(pilot.steer(&game), window, &mut game);
    }
    assert_eq!(window.wait_for("results")["score"], 3);
}

/// A move that loses and makes a card, with that card's text.
fn blunder(game: &Minesweeper) -> (Move, String) {
    let card_after = |index: i16| {
        let input = Move::unpack([OPEN, index % 10, index / 10, 0, 0, 0, 0]);
        let mut lost = game.clone();
        lost.tick(input, &mut Vec::new());
        match lost.deck_change()? {
            DeckChange::Add(text) => Some((input, text)),
            _ => None,
        }
    };
    (0..100).find_map(card_after).unwrap()
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_lesson_is_finished_and_a_lost_game_comes_back_turned_after_a_restart() {
    let desktop = Desktop::start();
    let mut window = open(&desktop, "--mode academy");
    window.press("start");
    window.wait_for("lesson");
    window.press("skip");
    let mut setup = Setup::new::<Minesweeper>("academy", 0);
    let academy = Minesweeper::MODE_TABLE.iter().find(|it| it.id == "academy");
    for puzzle in 0..6 {
        setup.set_option(&academy.unwrap().options[0], puzzle);
        window.wait_for_stat("puzzle", |number| number == puzzle as i64 + 1);
        solve(&mut window, &setup);
        window.press("next");
    }
    window.wait_for("lesson");
    drop(window);

    let mut window = open(&desktop, "--mode beginner --seed 1");
    window.press("start");
    let mut game = Minesweeper::start(&Setup::new::<Minesweeper>("beginner", 1)).unwrap();
    make(
        Move::unpack([OPEN, 5, 5, 0, 0, 0, 0]),
        &mut window,
        &mut game,
    );
    let opened = window.wait_for("play")["stats"]["opened"].clone();
    let (fatal, card) = blunder(&game);
    make(fatal, &mut window, &mut game);
    assert_eq!(window.wait_for("results")["outcome"], "lost");
    window.press("go-back");
    let state = window.wait_for("play");
    assert_eq!(state["outcome"], "unfinished");
    assert_eq!(state["stats"]["opened"], opened);
    drop(window);

    let mut window = open(&desktop, "--mode academy");
    window.press("map");
    window.press("deck");
    // Its rows have become its columns.
    let rows = card.trim_start_matches("= ").split(' ').count();
    assert_eq!(window.wait_for("play")["stats"]["width"], rows);
    setup.content = [&FIRST_SERVING, card.as_bytes()].concat();
    solve(&mut window, &setup);
}
