use super::*;
use shared::app::testing::LayoutTest;

#[test]
fn every_screen_fits_and_no_control_covers_the_board() {
    LayoutTest::<View> {
        figures: |view, game| {
            let has_note = view.hints.note(game).is_some();
            let board = view.camera.tray().intersect(view.screen.board_area);
            // Before the first click, a note may cover the board where there is no other room.
            Vec::from_iter(board.filter(|_| !view.screen.message_covers_board || !has_note))
        },
        ..LayoutTest::default()
    }
    .run();
}

#[test]
fn the_song_lasts_three_minutes() {
    shared::audio::testing::check_tune(&super::music::MEADOW, 180.0, 1);
}

#[test]
fn a_win_has_an_ending_and_a_loss_has_its_verdict_instead() {
    use crate::rules::tests::{game_with, play};
    for (cell, has_ending) in [((2, 0), true), ((0, 0), false)] {
        let mut game = game_with("*..");
        play(&mut game, &[Input::Open(cell)]);
        let has_verdict = View::default().remark(&game).is_some();
        assert_eq!(
            (View::ending(&game).is_some(), has_verdict),
            (has_ending, !has_ending)
        );
    }
}
