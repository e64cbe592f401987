use super::*;
use shared::app::testing::LayoutTest;

#[test]
fn every_screen_fits_and_no_control_covers_the_board() {
    LayoutTest::<View> {
        figures: |view, game| {
            let is_hinting = view.hints.hint(game).is_some();
            let board = view.camera.tray().intersect(view.screen.board_area);
            // A hint may cover the board on purpose, where there is no other room.
            Vec::from_iter(board.filter(|_| !view.screen.message_covers_board || !is_hinting))
        },
        ..LayoutTest::default()
    }
    .run();
}

#[test]
fn the_song_lasts_three_minutes() {
    shared::audio::testing::check_tune(&super::music::MEADOW, 180.0, 1);
}
