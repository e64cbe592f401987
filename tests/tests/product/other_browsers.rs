//! Each web zip in Firefox and WebKitGTK, by real keys and clicks.

use crate::{EXAMPLE, GAMES};
use harness::{Desktop, Engine, Picture, Player, Storage, Visit};

/// Plays a little, so that there is a run to come back to.
fn play(visit: &mut Visit, game: &str) {
    let (key, stat) = match game {
        "minesweeper" => ("space", "opened"),
        "doom-dungeon" => ("e", "bullets"),
        _ => ("a", "x"),
    };
    let before = visit.window.wait_for("play")["stats"][stat]
        .as_i64()
        .unwrap();
    visit.window.xdotool(&format!("keydown {key}"));
    visit.window.wait_for_stat(stat, |now| now != before);
    visit.window.xdotool(&format!("keyup {key}"));
}

/// Dorayaki Dash's hero is drawn by way of a render target. At his start nothing else is his blue.
pub fn shows_the_hero(picture: &Picture) -> bool {
    let [width, height] = picture.size();
    let start = picture.crop([0, height / 2, width / 2, height / 2]);
    start.share(|[red, green, blue]| red < 70 && (110..190).contains(&green) && blue > 200) > 0.002
}

fn start_play_and_resume_every_game(engine: Engine) {
    for game in GAMES.into_iter().filter(|&game| game != EXAMPLE) {
        let desktop = Desktop::managed("us");
        let mut visit = engine.visit(&desktop, game, Storage::Allowed);
        visit.window.press("start");
        visit.window.wait_for("play");
        visit.wait_for_picture("the game", |picture| picture.colors() > 1000);
        if game == "dorayaki-dash" {
            visit.wait_for_picture("the hero", shows_the_hero);
        }
        play(&mut visit, game);
        visit.window.keys("p");
        let left = visit.window.wait_for("pause");

        // R alone would start two of the games again.
        visit.window.keys("ctrl+r");
        visit.window.wait_for("loading");
        visit.window.press("continue");
        let back = visit.window.wait_for("pause");
        assert_eq!(
            (&back["tick"], &back["stats"]),
            (&left["tick"], &left["stats"]),
            "{game}"
        );
        visit.window.press("resume");
        visit
            .window
            .wait_for_tick(left["tick"].as_u64().unwrap() + 10);
        assert_eq!(visit.complaints(), [""; 0], "{game}");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn firefox_starts_plays_and_resumes_every_game() {
    start_play_and_resume_every_game(Engine::Firefox);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn webkit_starts_plays_and_resumes_every_game() {
    start_play_and_resume_every_game(Engine::WebKit);
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn firefox_plays_with_cookies_blocked_and_on_a_russian_keyboard() {
    let desktop = Desktop::managed("ru");
    let mut visit = Engine::Firefox.visit(&desktop, "plane-war", Storage::Blocked);
    visit.window.wait_for_notice("Storage is blocked");
    visit.window.press("start");
    play(&mut visit, "plane-war");
}
