//! The Academy in the whole app, with no window.

use super::correction::Correction;
use super::strings;
use crate::board::Cell;
use crate::rules::academy::{Card, Lesson, Origin, stars_name};
use crate::rules::{Cover, Minesweeper, Phase};
use crate::solver::{CellState, certainty};
use crate::view::View;
use shared::app::testing::Driver;
use shared::input::{Event, KeyCode, MouseButton, PadButton, Phase as Press, Pointer};
use shared::sim::{DeckChange, Rules};
use tempfile::TempDir;

type App = Driver<View>;

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Mouse,
    Keys,
    Touch,
}

impl Hand {
    fn press(self, app: &mut App, names: &str) {
        for name in names.split_whitespace() {
            match self {
                Self::Mouse => app.press(name),
                Self::Keys => app.press_by_keys(name),
                Self::Touch => app.tap(app.center_of(name)),
            }
            app.wait(30);
        }
    }

    /// Flags a mine, or opens any other cell.
    fn play(self, app: &mut App, cell: Cell, state: CellState) {
        let flags = state == CellState::Mine;
        let at = app.view().camera.center_of(cell);
        match self {
            Self::Mouse if flags => app.click(MouseButton::Right, at),
            Self::Mouse => app.click(MouseButton::Left, at),
            Self::Touch => {
                app.point(Pointer::Finger(0), &[Press::Down], at);
                app.wait(if flags { 30 } else { 2 });
                app.point(Pointer::Finger(0), &[Press::Up], at);
            }
            Self::Keys => {
                while app.view().controller.cursor != cell {
                    let way = at - app.view().camera.center_of(app.view().controller.cursor);
                    app.key(match () {
                        () if way.x > 1.0 => KeyCode::Right,
                        () if way.x < -1.0 => KeyCode::Left,
                        () if way.y > 0.0 => KeyCode::Down,
                        () => KeyCode::Up,
                    });
                }
                app.key(if flags { KeyCode::F } else { KeyCode::Space });
            }
        }
        app.wait(2);
    }

    fn solve(self, app: &mut App) {
        while let Some((cell, state)) = next_move(app.rules()) {
            self.play(app, cell, state);
            assert_ne!(app.rules().field.cover(cell), Cover::Hidden);
        }
        app.wait(120);
        assert_eq!((app.screen(), app.rules().phase), ("results", Phase::Won));
    }
}

fn next_move(game: &Minesweeper) -> Option<(Cell, CellState)> {
    game.exercise.as_ref()?.moves(&game.field).next()
}

fn origin(app: &App) -> Origin {
    app.rules().exercise.as_ref().unwrap().origin.clone()
}

fn stars(app: &App, puzzle: usize) -> Option<u64> {
    app.bests().get(&stars_name(puzzle))
}

/// On the title's Academy tab, with the puzzle of this number picked.
fn open_at(folder: &TempDir, puzzle: &str) -> App {
    let mut app = App::open(folder.path(), &[("academy.puzzle", puzzle)]);
    app.press("mode-4");
    app
}

/// Plays a beginner board until some mine is certain and some cell is safe, and opens that mine.
fn lose_with_a_safe_move_in_sight(app: &mut App, hand: Hand) {
    let first = app.rules().spec.grid.cell(5, 5);
    hand.play(app, first, CellState::Safe);
    let mut known = app.rules().deducer();
    certainty::settle(&mut known);
    assert!(known.cells(CellState::Safe).count() > 0, "try another seed");
    let mine = known.cells(CellState::Mine).next().expect("another seed");
    hand.play(app, mine, CellState::Safe);
    app.wait(150);
    assert_eq!(app.screen(), "results");
}

fn learn_lose_and_meet_the_mistake_again(hand: Hand, lesson: Lesson) {
    let folder = TempDir::new().unwrap();
    let mut app = App::open(folder.path(), &[]);
    if hand == Hand::Touch {
        app.resize(390.0, 844.0);
    }
    let puzzles = lesson.puzzles();
    let way = format!(
        "mode-4 map lesson-{} puzzle-{}",
        lesson as usize + 1,
        puzzles.start + 1
    );
    hand.press(&mut app, &way);
    for _ in super::examples::Example::of(lesson).beats {
        assert_eq!(app.screen(), "lesson");
        hand.press(&mut app, "next");
    }
    for puzzle in puzzles.clone() {
        assert_eq!(
            (app.screen(), origin(&app)),
            ("play", Origin::Lesson(puzzle))
        );
        hand.solve(&mut app);
        hand.press(
            &mut app,
            if puzzle + 1 < puzzles.end {
                "next"
            } else {
                "title"
            },
        );
    }

    app.reseed(3);
    hand.press(&mut app, "mode-0 start");
    lose_with_a_safe_move_in_sight(&mut app, hand);
    let Phase::Lost { hit } = app.rules().phase else {
        panic!("it has opened a mine");
    };
    let Some(DeckChange::Add(text)) = app.rules().deck_change() else {
        panic!("it has missed a safe move");
    };
    let layout = app.rules().field.layout.clone();
    for chance in ["go-back", "same-board"] {
        hand.press(&mut app, chance);
        assert_eq!((app.screen(), app.rules().phase), ("play", Phase::Playing));
        assert!(app.rules().field.layout.mines().eq(layout.mines()));
        hand.play(&mut app, hit, CellState::Safe);
        app.wait(150);
    }

    let mut app = app.reopen();
    assert!(puzzles.into_iter().all(|it| stars(&app, it) == Some(3)));
    assert_eq!(app.deck().len(), 1);
    hand.press(&mut app, "mode-4 map deck");
    assert_eq!(origin(&app), Origin::Deck(text.clone()));
    let as_lost = Card {
        text: &text,
        turn: 0,
    }
    .puzzle()
    .unwrap()
    .field;
    let served = &app.rules().field;
    let (before, now) = (as_lost.grid(), served.grid());
    assert_eq!((now.width, now.height), (before.height, before.width));
    assert_eq!(
        served.layout.mines().count(),
        as_lost.layout.mines().count()
    );
    assert!(!served.numbers().eq(as_lost.numbers()));
    hand.solve(&mut app);
    assert_eq!(app.deck()[0].clean_reviews, 1);
}

#[test]
fn by_mouse_a_lesson_is_finished_and_a_lost_game_comes_back_turned() {
    learn_lose_and_meet_the_mistake_again(Hand::Mouse, Lesson::Counting);
}

#[test]
fn by_keys_a_lesson_is_finished_and_a_lost_game_comes_back_turned() {
    learn_lose_and_meet_the_mistake_again(Hand::Keys, Lesson::OneTwo);
}

#[test]
fn by_touch_a_lesson_is_finished_and_a_lost_game_comes_back_turned() {
    learn_lose_and_meet_the_mistake_again(Hand::Touch, Lesson::MineCount);
}

#[test]
fn a_lesson_opens_its_first_puzzle_once_and_can_be_watched_again() {
    let folder = TempDir::new().unwrap();
    let mut app = open_at(&folder, "7");
    Hand::Mouse.press(&mut app, "start");
    assert_eq!((app.screen(), origin(&app)), ("lesson", Origin::Lesson(6)));
    // It waits, and nothing reaches the board.
    app.wait(600);
    app.click(MouseButton::Left, app.view().camera.corners().0);
    app.key(KeyCode::F);
    assert_eq!(app.screen(), "lesson");
    Hand::Mouse.press(&mut app, "skip face");
    assert_eq!((app.screen(), app.rules().clicks), ("play", 0));

    Hand::Mouse.press(&mut app, "pause map watch");
    assert_eq!(app.screen(), "lesson");
    for _ in 0..4 {
        app.pad(PadButton::A);
        app.wait(30);
    }
    assert_eq!(app.screen(), "map");
    Hand::Mouse.press(&mut app, "puzzle-8");
    assert_eq!((app.screen(), origin(&app)), ("play", Origin::Lesson(7)));
    Hand::Mouse.press(&mut app, "pause map lesson-3 puzzle-13");
    assert_eq!(app.screen(), "lesson");
}

#[test]
fn a_double_press_turns_one_page_and_does_not_reach_the_puzzle() {
    let folder = TempDir::new().unwrap();
    let mut app = open_at(&folder, "7");
    Hand::Keys.press(&mut app, "start");
    let down = Event::KeyDown {
        key: KeyCode::Space,
        repeat: false,
    };
    let up = Event::KeyUp(KeyCode::Space);
    for _ in 0..4 {
        assert_eq!(app.screen(), "lesson");
        app.send(vec![down.clone(), up.clone(), down.clone(), up.clone()]);
        app.wait(30);
    }
    assert_eq!((app.screen(), app.rules().clicks), ("play", 0));
}

#[test]
fn each_kind_of_mistake_has_its_sentence_and_costs_one_star() {
    let folder = TempDir::new().unwrap();
    let mut app = open_at(&folder, "15");
    Hand::Mouse.press(&mut app, "start");
    let mut known = app.rules().deducer();
    certainty::settle(&mut known);
    for (truth, claim, sentence) in [
        (
            CellState::Unknown,
            CellState::Safe,
            strings::COULD_BE_A_MINE,
        ),
        (CellState::Unknown, CellState::Mine, strings::COULD_BE_SAFE),
        (CellState::Mine, CellState::Safe, strings::NUMBER_NEEDS_IT),
        (CellState::Safe, CellState::Mine, strings::IS_SAFE),
    ] {
        let is_covered = |cell: &Cell| app.rules().field.cover(*cell) == Cover::Hidden;
        let cell = known.cells(truth).find(is_covered).unwrap();
        Hand::Mouse.play(&mut app, cell, claim);
        let correction = Correction::of(app.rules(), 0.0).unwrap();
        assert_eq!(correction.sentence().get(), sentence.get());
    }
    Hand::Mouse.solve(&mut app);
    assert_eq!(stars(&app, 14), Some(2));
    Hand::Mouse.press(&mut app, "restart");
    Hand::Mouse.solve(&mut app);
    assert_eq!(stars(&app, 14), Some(3));
}

#[test]
fn a_hint_replaces_the_answer_to_a_mistake_until_the_next_one() {
    let folder = TempDir::new().unwrap();
    let mut app = open_at(&folder, "15");
    Hand::Mouse.press(&mut app, "start");
    let corner = app.rules().spec.grid.cell(0, 0);
    let is_answered = |app: &App| app.view().correction(app.rules(), 0.0).is_some();
    Hand::Mouse.play(&mut app, corner, CellState::Safe);
    assert!(is_answered(&app));
    Hand::Mouse.press(&mut app, "hint hint-yes hint-back");
    assert!(!app.has("hint-next") && !is_answered(&app));
    Hand::Mouse.play(&mut app, corner, CellState::Safe);
    assert!(is_answered(&app));
}

#[test]
fn leaving_a_puzzle_asks_nothing_and_the_records_have_no_academy() {
    let folder = TempDir::new().unwrap();
    let mut app = open_at(&folder, "4");
    Hand::Mouse.press(&mut app, "start");
    for way in ["face", "pause map puzzle-5", "pause title start"] {
        let (cell, state) = next_move(app.rules()).unwrap();
        Hand::Mouse.play(&mut app, cell, state);
        app.wait(20 * 60);
        Hand::Mouse.press(&mut app, way);
        assert_eq!((app.screen(), app.rules().clicks), ("play", 0));
    }
    Hand::Mouse.press(&mut app, "pause title records");
    assert!(app.has("tab-4") && !app.has("tab-5"));
}

#[test]
fn the_last_puzzle_leads_to_the_map_and_the_deck_takes_turns_until_it_is_learnt() {
    let folder = TempDir::new().unwrap();
    let mut app = open_at(&folder, "48");
    for text in ["..*? ....", "?*?*? ....."] {
        app.change_deck(DeckChange::Add(text.into()));
    }
    Hand::Mouse.press(&mut app, "start");
    Hand::Mouse.solve(&mut app);
    Hand::Mouse.press(&mut app, "next deck");
    let mut served = Vec::new();
    while app.screen() == "play" {
        served.push(origin(&app));
        Hand::Mouse.solve(&mut app);
        Hand::Mouse.press(&mut app, "next");
    }
    assert_eq!(served.len(), 4);
    assert!(served.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!((app.screen(), app.has("deck")), ("map", false));
}
