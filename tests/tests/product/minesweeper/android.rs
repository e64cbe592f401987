//! The APK's library under qemu.

use super::{BOARD, GAME, after_clicks, locate, new_board};
use harness::{Phone, Player};
use tempfile::TempDir;

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_long_press_buzzes_even_if_it_is_reported_late_and_a_pause_covers_the_board() {
    let files = TempDir::new().unwrap();
    let file = files.path().join("board.txt");
    std::fs::write(&file, BOARD).unwrap();
    let mut phone = Phone::launch(
        GAME,
        files.path(),
        &format!("--trace --board {}", file.display()),
    );
    phone.send("show");
    let board = new_board(&mut phone);
    let (x, y) = locate(&board, (6, 3));
    let (mine_x, mine_y) = locate(&board, (1, 0));
    phone.click(x, y);
    phone.send(&format!("down {mine_x} {mine_y}"));
    phone.wait_until("a buzz", |state| state["java"] == "buzz");
    assert_eq!(after_clicks(&mut phone, 2), (21, 1));

    let (mine_x, mine_y) = locate(&board, (3, 0));
    phone.send(&format!("up {mine_x} {mine_y}\nheld {mine_x} {mine_y} 900"));
    assert_eq!(after_clicks(&mut phone, 3), (21, 2));

    // The open cell lies below the pause panel.
    let mut frames = (0..).map(|frame: u32| files.path().join(frame.to_string()));
    let mut becomes = |phone: &mut Phone, tile: bool| {
        frames.by_ref().take(100).any(|file| {
            let [red, green, ..] = phone.screenshot(&file)[y as usize * Phone::SIZE.0 + x as usize];
            (green > red.saturating_add(30)) == tile
        })
    };
    assert!(becomes(&mut phone, false), "the cell never showed as open");
    phone.send("back");
    assert!(becomes(&mut phone, true), "the pause never covered it");
}
