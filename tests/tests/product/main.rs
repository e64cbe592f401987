//! Tests of the whole product. Those that are ignored need what a script installs and builds:
//! `./build.sh test` runs those in `smoke`, and `./build.sh test-packages` the rest.

#![cfg(target_os = "linux")]

mod android;
mod apk;
mod arcade;
mod browser;
mod command_line;
mod desktops;
mod doom;
mod dorayaki;
mod gamepad;
mod golden;
mod journey;
mod lag;
mod leaderboard;
mod maps;
mod minesweeper;
mod other_browsers;
mod packages;
mod page;
mod progress;
mod saves;
mod smoke;
mod sound;
mod window;
mod windows;

const EXAMPLE: &str = "star-catcher";
/// All that are packaged.
const GAMES: [&str; 5] = [
    "plane-war",
    "minesweeper",
    "dorayaki-dash",
    "doom-dungeon",
    EXAMPLE,
];
/// Software rendering is quick enough on it, even in 3D.
const TINY: harness::Device = harness::Device {
    size: (320, 180),
    ratio: 1.0,
    touch: false,
};

fn folder_of(game: &str) -> String {
    format!(
        "{}/{game}",
        if game == EXAMPLE { "examples" } else { "games" }
    )
}

#[test]
fn the_guide_to_a_new_game_quotes_the_example_as_it_is() {
    let read = |file: &str| std::fs::read_to_string(harness::repository(file)).unwrap();
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let source =
        ["rules/mod.rs", "view.rs"].map(|file| read(&format!("examples/{EXAMPLE}/src/{file}")));
    let guide = read("docs/new-game.md");
    let quotes: Vec<_> = guide
        .split("```rust")
        .skip(1)
        .filter_map(|rest| rest.split("```").next())
        .collect();
    assert!(!quotes.is_empty());
    for quote in quotes {
        assert!(
            squeezed(&source.concat()).contains(&squeezed(quote)),
            "{quote}"
        );
    }
}
