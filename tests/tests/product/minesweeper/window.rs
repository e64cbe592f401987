//! In a real window, by mouse and keys.

use super::{BOARD, GAME, after_clicks, locate, milliseconds, new_board};
use harness::{Desktop, Player, Window, executable, output_of, saved_runs};
use serde_json::Value;
use std::fs;

pub fn open<'a>(desktop: &'a Desktop, arguments: &str) -> Window<'a> {
    fs::write(desktop.home("board.txt"), BOARD).unwrap();
    let mut command = desktop.command(executable(GAME));
    command
        .current_dir(desktop.home(""))
        .env("GTK_THEME", "Adwaita:dark");
    let window = desktop.open(
        command
            .args(["--window", "640x500"])
            .args(arguments.split_whitespace()),
    );
    window.point(5.0, 250.0);
    window
}

/// xdotool's words, in which `@C,R` moves to a cell.
pub fn work(window: &Window, board: &Value, script: &str) {
    let expand = |word: &str| match word.strip_prefix('@').and_then(|cell| cell.split_once(',')) {
        Some((column, row)) => {
            let (x, y) = locate(board, (column.parse().unwrap(), row.parse().unwrap()));
            format!("mousemove {x:.0} {y:.0}")
        }
        None => word.into(),
    };
    window.xdotool(&script.split(' ').map(expand).collect::<Vec<_>>().join(" "));
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_mouse_flag_chord_three_ways_and_win_then_lose() {
    for desktop in Desktop::each() {
        let mut window = open(&desktop, "--board board.txt");
        let board = new_board(&mut window);
        // Sliding off the board cancels.
        work(
            &window,
            &board,
            "@1,0 mousedown 1 mousemove 5 250 mouseup 1 @0,1 click 2",
        );
        assert_eq!(after_clicks(&mut window, 1), (0, 0));
        // A press that begins on a mine opens the cell where it ends.
        work(&window, &board, "@1,0 mousedown 1 @0,3 mouseup 1");
        assert_eq!(after_clicks(&mut window, 2), (21, 0));
        // Three flags in one burst all count.
        work(
            &window,
            &board,
            "@1,0 mousedown 3 mouseup 3 @3,0 keydown ctrl click 1 keyup ctrl @5,0 mousedown 3 mouseup 3 @0,1 click 2",
        );
        assert_eq!(after_clicks(&mut window, 6), (22, 3));
        work(
            &window,
            &board,
            "@2,1 mousedown 1 mousedown 3 mouseup 1 mouseup 3",
        );
        assert_eq!(after_clicks(&mut window, 7), (23, 3));
        // While a window manager holds up one press, X merges an instant second into it.
        while window.trace().state["outcome"] != "won" {
            let clicks = window.trace().state["stats"]["clicks"].as_i64().unwrap();
            work(
                &window,
                &board,
                "@5,1 mousedown 1 mouseup 1 mousedown 1 mouseup 1",
            );
            window.wait_for_stat("clicks", |now| now > clicks);
        }
        assert_eq!(window.wait_for("results")["outcome"], "won");

        window.press("restart");
        let board = new_board(&mut window);
        work(&window, &board, "@0,3 click 1");
        after_clicks(&mut window, 1);
        window.press("face");
        new_board(&mut window);
        work(&window, &board, "@0,3 click 1 @3,0 click 1");
        assert_eq!(window.wait_for("results")["outcome"], "lost");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn by_keys_lose_restart_win_and_pick_a_board_and_a_theme() {
    for desktop in Desktop::each() {
        let mut window = open(&desktop, "--board board.txt");
        assert_eq!(new_board(&mut window)["light"], false);
        // The cursor starts on 3,2.
        window.keys("space Up Up space");
        assert_eq!(window.wait_for("results")["outcome"], "lost");
        window.keys("r");
        new_board(&mut window);
        window.keys("KP_Enter ctrl+r super+r KP_Up Up f Down space Up Left Left Left space Right Right Right Right Right Right space");
        let won = window.wait_for("results");
        assert!(
            won["outcome"] == "won" && won["stats"]["clicks"] == 5,
            "{won}"
        );

        for (key, width) in [("3", 30), ("2", 16), ("1", 10)] {
            window.keys(key);
            window.wait_for_stat("width", |found| found == width);
        }
        window.keys("m");
        window.wait_for_notice("Sound off");
        // A setting is saved before the trace shows it, so the kill cannot be too soon.
        window.keys("t");
        window.wait_until("the light theme", |state| state["light"] == true);
        drop(window);
        assert_eq!(open(&desktop, "").wait_for("title")["light"], true);
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_killed_game_comes_back_and_its_win_sets_a_record_and_a_streak() {
    let desktop = Desktop::start();
    let mut window = open(&desktop, "");
    for button in ["variant", "start"] {
        window.press(button);
    }
    let board = new_board(&mut window);
    work(&window, &board, "@0,0 click 1");
    let opened = window.wait_for_stat("opened", |opened| opened > 0)["stats"]["opened"].clone();
    // With no input, these seconds pass while the game rests.
    let killed_at =
        milliseconds(&window.wait_until("six seconds", |state| milliseconds(state) > 6000));
    drop(window);

    let mut window = open(&desktop, "");
    window.press("continue");
    let resumed = window.wait_for("pause");
    assert!(
        resumed["stats"]["opened"] == opened && milliseconds(&resumed) + 5000 > killed_at,
        "{resumed}"
    );
    window.press("resume");
    let board = window.wait_for("play");

    // The saved run carries its board, as 13 bytes that come after the first cell and the seed.
    let data = desktop.home(".local/share/pocket-arcade/minesweeper");
    let saved = shared::sim::Replay::decode::<minesweeper::Minesweeper>(
        &fs::read(&saved_runs(&data)[0]).unwrap(),
    )
    .unwrap();
    let mines = saved.setup().content.last_chunk::<13>().unwrap();
    let safe = (0..100).filter(|cell| mines[cell / 8] >> (cell % 8) & 1 == 0);
    let clicks: Vec<String> = safe
        .map(|cell| format!("@{},{} mousedown 1 mouseup 1", cell % 10, cell / 10))
        .collect();
    work(&window, &board, &clicks.join(" "));
    let won = window.wait_for("results");

    let records: Value =
        serde_json::from_slice(&fs::read(data.join("records.json")).unwrap()).unwrap();
    let kept = &records["boards"][0];
    assert!(
        kept["name"] == "beginner-no-guess"
            && kept["best_streak"] == 1
            && kept["entries"][0]["score"] == won["score"],
        "{records}"
    );
    let verified = output_of(
        desktop
            .command(executable(GAME))
            .arg("verify")
            .arg(data.join("beginner-no-guess-best.replay")),
    );
    assert!(
        verified.contains(&format!(r#""score":{},"outcome":"won""#, won["score"])),
        "{verified}"
    );
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn an_impossible_custom_board_does_not_start_and_the_largest_does() {
    let desktop = Desktop::start();
    let settings = r#"{"version":1,"mode":"custom-no-guess","dials":[{"name":"custom-width","value":100},
        {"name":"custom-height","value":100},{"name":"custom-mines","value":9992}]}"#;
    fs::write(desktop.home("settings.json"), settings).unwrap();
    let mut window = open(&desktop, "--data-dir .");
    window.press("start");
    window.wait_for("setup");
    for button in ["start", "mines", "start"] {
        window.press(button);
    }
    let board = new_board(&mut window);
    assert!(
        (1000..3500).contains(&board["stats"]["mines"].as_u64().unwrap()),
        "{board}"
    );
    work(&window, &board, "@50,50 click 1 click 5");
    window.wait_until("an opening and a zoom", |state| {
        state["stats"]["opened"].as_u64() >= Some(9)
            && locate(state, (0, 0)).0 > locate(&board, (0, 0)).0 + 100.0
    });
}
