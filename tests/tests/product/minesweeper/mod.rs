//! Minesweeper's packages.

mod academy;
mod android;
mod browser;
mod hints;
mod slips;
mod tools;
mod window;

use harness::Player;
use serde_json::Value;

/// Opening 0,3 opens the three lower rows, 21 cells. The top row has mines at 1, 3 and 5.
const BOARD: &str = ".*.*.*.\n.......\n.......\n.......\n";
const GAME: &str = "minesweeper";

/// Where a cell is in the window.
fn locate(state: &Value, (column, row): (u32, u32)) -> (f64, f64) {
    let corner = |name: &str| [0, 1].map(|axis| state["buttons"][name][axis].as_f64().unwrap());
    let share =
        |at: u32, side: &str| f64::from(at) / (state["stats"][side].as_f64().unwrap() - 1.0);
    let [left, top] = corner("first-cell");
    let [right, bottom] = corner("last-cell");
    let along = share(column, "width");
    let down = share(row, "height");
    // A turned board has its first cell at the top right.
    let (x, y) = if left > right {
        (down, along)
    } else {
        (along, down)
    };
    (left + (right - left) * x, top + (bottom - top) * y)
}

/// Waits for an untouched board.
fn new_board(player: &mut impl Player) -> Value {
    player.wait_until("a new board", |state| {
        state["screen"] == "play" && state["ready"] == true && state["stats"]["clicks"] == 0
    })
}

/// Waits until so many clicks have counted, and returns the open cells and the flags.
fn after_clicks(player: &mut impl Player, clicks: i64) -> (i64, i64) {
    let state = player.wait_for_stat("clicks", |made| made >= clicks);
    assert_eq!(state["stats"]["clicks"], clicks, "{state}");
    ["opened", "flags"]
        .map(|name| state["stats"][name].as_i64().unwrap())
        .into()
}

fn milliseconds(state: &Value) -> u64 {
    state["score"].as_u64().unwrap()
}
