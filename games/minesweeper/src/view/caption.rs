//! The line under the board: how to play at first, and then what is being played.

use super::controller::PlayerController;
use super::controls::{FLAG, OPEN};
use super::{academy, strings};
use crate::board::Grid;
use crate::rules::academy::{Exercise, Lesson};
use crate::rules::ruleset::{BOARDS, CUSTOM, daily_board};
use crate::rules::{Cover, Minesweeper, modes};
use shared::app::Frame;
use shared::sim::{Day, Rules};
use shared::ui::{Text, hud};

pub const SEPARATOR: &str = "  ·  ";
/// A smaller cell is hard to hit by touch.
const MIN_TOUCH_SIZE: f32 = 30.0;

pub fn text(
    game: &Minesweeper,
    frame: &Frame,
    controller: &PlayerController,
    cell_size: f32,
) -> String {
    let controls = frame.controls;
    let keys = [&OPEN, &FLAG].map(|action| controls.key_name(action));
    let how_to_play =
        how_to_play(controller, controls.is_touch(), cell_size).with_each(&[&keys[0], &keys[1]]);
    match &game.exercise {
        // Whoever has skipped the first lesson must still learn how to move.
        Some(exercise) if exercise.puzzle() == Some(0) && frame.is_player_run => [
            about_the_puzzle(game, exercise),
            how_to_play.replace(SEPARATOR, " / "),
        ]
        .join(SEPARATOR),
        Some(exercise) => about_the_puzzle(game, exercise),
        None if game.required_first_cell().is_some() => strings::DAILY_CAPTION.get().into(),
        None if knows_how_to_flag(game, frame) || !frame.is_player_run => {
            about_the_board(game, frame)
        }
        None => how_to_play,
    }
}

/// A player with no best time on this board is told how until their first flag.
fn knows_how_to_flag(game: &Minesweeper, frame: &Frame) -> bool {
    let is_flagged = |cell| game.field.cover(cell) == Cover::Flagged;
    game.has_begun() && (frame.best.is_some() || game.spec.grid.cells().any(is_flagged))
}

/// For the title.
pub fn daily_note(day: Day) -> String {
    let (grade, mines) = daily_board(day);
    strings::DAILY_NOTE.with_each(&[&(grade as u32), &mines])
}

/// What is being played, and the goal.
fn about_the_puzzle(game: &Minesweeper, exercise: &Exercise) -> String {
    use academy::strings::{DASH, DECK, GOAL};
    let field = &game.field;
    let name = match exercise.puzzle() {
        Some(index) => academy::lesson_title(Lesson::of(index)),
        None if field.grid().cells().any(|cell| field.is_mute(cell)) => DASH.with(DECK.get()),
        None => DECK.get().into(),
    };
    [name, GOAL.get().into()].join(SEPARATOR)
}

fn how_to_play(controller: &PlayerController, is_touch: bool, cell_size: f32) -> Text {
    match () {
        () if controller.using_keys => strings::KEYS_CAPTION,
        // A laptop with a touch screen keeps its touch controls while the mouse is in use.
        () if !is_touch || controller.mouse.is_some() => strings::MOUSE_CAPTION,
        () if controller.settings.flagging => strings::FLAGGING_CAPTION,
        () if cell_size < MIN_TOUCH_SIZE => strings::ZOOM_CAPTION,
        () => strings::TOUCH_CAPTION,
    }
}

fn about_the_board(game: &Minesweeper, frame: &Frame) -> String {
    let board = BOARDS[..CUSTOM]
        .iter()
        .position(|preset| preset.grid == game.spec.grid && preset.mines == game.spec.mines);
    let mut parts = vec![String::from(
        modes::PLAIN[board.unwrap_or(CUSTOM)].name.get(),
    )];
    let Grid { width, height } = game.spec.grid;
    parts.push(format!("{width} × {height}"));
    parts.extend(game.is_no_guess().then(|| strings::NO_GUESS.get().into()));
    parts.extend(game.grade.map(|grade| strings::GRADE.with(grade as u32)));
    parts.extend(
        frame
            .best
            .filter(|_| !frame.is_assisted)
            .map(|best| strings::BEST.with(hud::stopwatch(best))),
    );
    parts.extend(frame.is_assisted.then(|| strings::NO_RECORD.get().into()));
    parts.join(SEPARATOR)
}

#[test]
fn it_names_the_device_in_hand_and_what_a_tap_does_now() {
    let mut controller = PlayerController::default();
    let says = |controller: &_, is_touch, size| how_to_play(controller, is_touch, size).get();
    assert!(says(&controller, false, 40.0).starts_with("Click to open"));
    assert!(says(&controller, true, 40.0).starts_with("Tap to open"));
    assert!(says(&controller, true, 20.0).ends_with("Pinch to zoom"));
    controller.settings.flagging = true;
    assert!(says(&controller, true, 20.0).starts_with("Tap to flag"));
    controller.mouse = Some(Default::default());
    assert!(says(&controller, true, 40.0).starts_with("Click to open"));
    controller.using_keys = true;
    assert!(says(&controller, false, 40.0).starts_with("{0} to open"));
}
