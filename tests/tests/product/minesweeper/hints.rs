//! Hints and second chances, in a real window.

use super::window::{open, work};
use super::{after_clicks, new_board};
use harness::{Desktop, Player};

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_hint_has_steps_and_a_loss_can_be_taken_back_twice() {
    let desktop = Desktop::start();
    let mut window = open(&desktop, "--board board.txt");
    let board = new_board(&mut window);
    work(&window, &board, "@0,3 click 1 @1,0 click 3");
    assert_eq!(after_clicks(&mut window, 2), (21, 1));
    for (chance, opened, flags) in [("go-back", 21, 1), ("same-board", 0, 0)] {
        work(&window, &board, "@3,0 click 1");
        assert_eq!(window.wait_for("results")["outcome"], "lost");
        window.press(chance);
        let stats = window.wait_for("play")["stats"].clone();
        assert!(
            stats["opened"] == opened && stats["flags"] == flags,
            "{stats}"
        );
    }

    // A board from a file sets no record, so there is no question.
    work(&window, &board, "@0,3 click 1");
    after_clicks(&mut window, 1);
    window.keys("h");
    window.wait_until("a hint", |state| state["buttons"]["hint-next"].is_array());
    window.press("hint-back");
    window.wait_until("no hint", |state| state["buttons"]["hint-next"].is_null());
}
