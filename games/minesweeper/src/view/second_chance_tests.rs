//! Going back after a loss, and playing the same board again, in the whole app with no window.

use super::hint_tests::{A_MOMENT, App, begin, click};
use super::*;
use crate::board::Cell;
use crate::rules::Cover;
use shared::input::{
    Event as InputEvent, KeyCode, MouseButton, PadButton, Phase as Press, Pointer,
};

fn mines(app: &App) -> Vec<Cell> {
    app.rules().field.layout.mines().collect()
}

fn opened(app: &App) -> usize {
    app.rules().field.opened
}

fn sets_no_record(app: &App) -> bool {
    app.view().hints.is_assisted
}

fn play_a_little(app: &mut App) {
    let before = opened(app);
    app.steer(&mut Sapper::default(), |game| game.field.opened > before);
    app.wait(A_MOMENT);
}

fn lose(app: &mut App) {
    let is_bare = |&cell: &Cell| app.rules().field.cover(cell) == Cover::Hidden;
    let mine = mines(app).into_iter().find(is_bare).unwrap();
    click(app, mine);
    app.wait(2 * A_MOMENT);
    assert!(app.screen() == "results" && app.has("go-back") && app.has("same-board"));
}

#[test]
fn both_keep_the_board_and_set_no_record_and_then_restart_is_ranked_again() {
    for buttons in ["mode-1 start", "mode-1 variant start"] {
        let (_folder, mut app) = begin(buttons);
        let board = mines(&app);
        let at_first = opened(&app);
        play_a_little(&mut app);
        let at_last = opened(&app);
        for (chance, cells) in [("go-back", at_last), ("same-board", at_first)] {
            lose(&mut app);
            app.press(chance);
            assert_eq!((app.screen(), app.notice()), ("play", ""));
            assert_eq!((mines(&app), opened(&app)), (board.clone(), cells));
            assert!(app.rules().phase == Phase::Playing && sets_no_record(&app));
        }
        app.press("hint");
        assert!(!app.has("hint-yes"), "there is no record to give up");

        app.key(KeyCode::R);
        app.wait(A_MOMENT);
        let middle = app.rules().spec.grid.cell(8, 8);
        click(&mut app, middle);
        assert!(mines(&app) != board && !sets_no_record(&app));
        assert_eq!(app.notice(), "", "the second chance does not wait");
    }
}

#[test]
fn keys_and_a_pad_reach_them() {
    let (_folder, mut app) = begin("mode-1 start");
    lose(&mut app);
    app.key(KeyCode::Up);
    app.key(KeyCode::Enter);
    assert!(app.screen() == "play" && sets_no_record(&app));
    lose(&mut app);
    app.pad(PadButton::Up);
    app.pad(PadButton::A);
    assert!(app.screen() == "play" && opened(&app) > 0);
}

#[test]
fn a_pad_reaches_the_bulb_which_steps_round_the_verdict() {
    let (_folder, mut app) = begin("mode-1 start");
    lose(&mut app);
    let remark = |app: &App| app.view().remark(app.rules()).unwrap();
    let verdict = remark(&app);
    assert!(verdict.contains("Academy") && app.deck().len() == 1);
    for button in [PadButton::Up, PadButton::Up, PadButton::Left, PadButton::A] {
        app.pad(button);
    }
    assert!(remark(&app).starts_with("1/"));
    (1..app.view().hints.step_count()).for_each(|_| app.pad(PadButton::A));
    assert_eq!(remark(&app), verdict);
}

#[test]
fn the_second_half_of_a_double_click_opens_nothing() {
    let (_folder, mut app) = begin("mode-2 start");
    lose(&mut app);
    let at = app.center_of("go-back") / app.viewport().pixel();
    let pointer = Pointer::Mouse(MouseButton::Left);
    let event = |phase| InputEvent::Pointer { pointer, phase, at };
    app.send(
        [Press::Down, Press::Up, Press::Down, Press::Up]
            .map(event)
            .into(),
    );
    app.wait(A_MOMENT);
    assert!(
        app.view()
            .camera
            .cell_at(at * app.viewport().pixel())
            .is_some()
    );
    assert_eq!((app.rules().phase, app.rules().clicks), (Phase::Playing, 1));
}

#[test]
fn one_outlasts_a_kill_and_is_asked_about_before_another_ends_it() {
    let (_folder, mut app) = begin("mode-1 start");
    let board = mines(&app);
    app.wait(16 * TICK_RATE);
    lose(&mut app);
    app.press("go-back");
    let mut app = app.reopen();
    app.press("continue");
    app.wait(A_MOMENT);
    app.press("resume");
    assert!(mines(&app) == board && sets_no_record(&app));

    app.key(KeyCode::Key3);
    app.wait(A_MOMENT);
    let middle = app.rules().spec.grid.cell(8, 8);
    click(&mut app, middle);
    lose(&mut app);
    app.press("same-board keep");
    assert_eq!(app.screen(), "results");
    app.press("same-board give-up");
    assert_eq!((app.screen(), app.rules().spec.mines), ("play", 99));
}

#[test]
fn the_daily_run_goes_on_as_practice() {
    let (_folder, mut app) = begin("mode-5 start");
    app.wait(4 * TICK_RATE);
    let board = mines(&app);
    assert!(!sets_no_record(&app));
    lose(&mut app);
    app.press("go-back");
    assert!(app.screen() == "play" && mines(&app) == board && sets_no_record(&app));
    app.key(KeyCode::R);
    assert!(opened(&app) == 0 && sets_no_record(&app));
}

#[test]
fn a_board_file_goes_back_to_before_its_first_click() {
    let (_folder, mut app) = begin("start");
    app.send(vec![InputEvent::File(b"*..\n...\n..*".to_vec())]);
    app.wait(A_MOMENT);
    for chance in ["go-back", "same-board"] {
        lose(&mut app);
        app.press(chance);
        app.wait(A_MOMENT);
        assert_eq!((app.rules().phase, mines(&app).len()), (Phase::Ready, 2));
    }
}
