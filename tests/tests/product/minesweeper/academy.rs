//! A lesson, a loss and the deck, in a real window and a real browser, with a restart between them.

use super::window::work;
use super::{GAME, browser, locate};
use harness::{Browser, Desktop, Player, Tab, Window, debug_build};
use minesweeper::{Minesweeper, Sapper};
use serde_json::Value;
use shared::sim::{DeckChange, Input, Outcome, Pilot, Rules, Setup};

type Move = <Minesweeper as Rules>::Input;

const OPEN: i16 = 1;
/// A card's content begins with its version, and the way round that it is first served.
const FIRST_SERVING: [u8; 2] = [2, 7];

/// A mouse or a finger. Each move waits until the game has counted it.
trait Hand: Player {
    fn open_cell(&mut self, board: &Value, cell: (u32, u32));
    fn flag_cell(&mut self, board: &Value, cell: (u32, u32));

    fn wait_for_a_click(&mut self, board: &Value) {
        let clicks = board["stats"]["clicks"].as_i64().unwrap();
        self.wait_for_stat("clicks", |now| now > clicks);
    }
}

impl Hand for Window<'_> {
    fn open_cell(&mut self, board: &Value, (column, row): (u32, u32)) {
        work(self, board, &format!("@{column},{row} click 1"));
        self.wait_for_a_click(board);
    }

    fn flag_cell(&mut self, board: &Value, (column, row): (u32, u32)) {
        work(self, board, &format!("@{column},{row} click 3"));
        self.wait_for_a_click(board);
    }
}

impl Hand for Tab<'_> {
    fn open_cell(&mut self, board: &Value, cell: (u32, u32)) {
        browser::tap(self, board, cell);
        self.wait_for_a_click(board);
    }

    fn flag_cell(&mut self, board: &Value, cell: (u32, u32)) {
        self.touch("touchStart", &[locate(board, cell)]);
        self.wait_for_a_click(board);
        self.touch("touchEnd", &[]);
    }
}

/// Makes a move by hand, and in a copy of the game that is being played.
fn make(input: Move, hand: &mut impl Hand, game: &mut Minesweeper) {
    game.tick(input, &mut Vec::new());
    let [kind, column, row, ..] = input.pack();
    if kind != 0 {
        let board = hand.wait_for("play");
        let cell = (column as u32, row as u32);
        if kind == OPEN {
            hand.open_cell(&board, cell);
        } else {
            hand.flag_cell(&board, cell);
        }
    }
}

fn solve(hand: &mut impl Hand, setup: &Setup) {
    let mut game = Minesweeper::start(setup).unwrap();
    let mut pilot = Sapper::default();
    while game.outcome() == Outcome::Unfinished {
        make(pilot.steer(&game), hand, &mut game);
    }
    assert_eq!(hand.wait_for("results")["score"], 3);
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

fn finish_the_first_lesson(hand: &mut impl Hand) {
    hand.press("start");
    hand.wait_for("lesson");
    hand.press("skip");
    let mut setup = Setup::new::<Minesweeper>("academy", 0);
    let academy = Minesweeper::MODE_TABLE.iter().find(|it| it.id == "academy");
    for puzzle in 0..6 {
        setup.set_option(&academy.unwrap().options[0], puzzle);
        hand.wait_for_stat("puzzle", |number| number == puzzle as i64 + 1);
        solve(hand, &setup);
        hand.press("next");
    }
    hand.wait_for("lesson");
}

/// On beginner with seed 1. Returns the card that the loss leaves.
fn lose_and_go_back(hand: &mut impl Hand) -> String {
    hand.press("start");
    let mut game = Minesweeper::start(&Setup::new::<Minesweeper>("beginner", 1)).unwrap();
    make(Move::unpack([OPEN, 5, 5, 0, 0, 0, 0]), hand, &mut game);
    let opened = hand.wait_for("play")["stats"]["opened"].clone();
    let (fatal, card) = blunder(&game);
    make(fatal, hand, &mut game);
    assert_eq!(hand.wait_for("results")["outcome"], "lost");
    hand.press("go-back");
    let state = hand.wait_for("play");
    assert_eq!(state["outcome"], "unfinished");
    assert_eq!(state["stats"]["opened"], opened);
    card
}

fn meet_again(hand: &mut impl Hand, card: &str) {
    hand.press("map");
    hand.press("deck");
    // Its rows have become its columns.
    let rows = card.trim_start_matches("= ").split(' ').count();
    assert_eq!(hand.wait_for("play")["stats"]["width"], rows);
    let mut setup = Setup::new::<Minesweeper>("academy", 0);
    setup.content = [&FIRST_SERVING, card.as_bytes()].concat();
    solve(hand, &setup);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_mouse_a_lesson_is_finished_and_a_lost_game_comes_back_turned_after_a_kill() {
    let desktop = Desktop::start();
    let open = |arguments: &str| {
        let mut command = desktop.command(debug_build(GAME));
        desktop.open(command.args(arguments.split_whitespace()))
    };
    finish_the_first_lesson(&mut open("--mode academy"));
    let card = lose_and_go_back(&mut open("--mode beginner --seed 1"));
    meet_again(&mut open("--mode academy"), &card);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_touch_a_lesson_is_finished_and_a_lost_game_comes_back_turned_after_a_reload() {
    let browser = Browser::start(GAME);
    let mut tab = browser::phone(&browser);
    tab.open("trace&mode=academy");
    finish_the_first_lesson(&mut tab);
    tab.open("trace&mode=beginner&seed=1");
    let card = lose_and_go_back(&mut tab);
    tab.open("trace&mode=academy");
    meet_again(&mut tab, &card);
    assert_eq!(browser.take_complaints(), [""; 0]);
}
