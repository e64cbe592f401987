//! Dorayaki Dash: its maps and models, and the game in a window, in Chromium and under qemu.

mod browser;
mod maps;
mod window;

use harness::{Phone, Player, assert_refused, executable, output_of, repository};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const GAME: &str = "dorayaki-dash";

fn game(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(executable(GAME));
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env_remove("DISPLAY");
    command
}

fn asset(name: &str) -> PathBuf {
    repository("assets/dorayaki-dash").join(name)
}

/// A map of one screen: a wall on the left, a row of supply blocks over the start, and the goal.
/// Every item drops before long, and nothing there can hurt him.
fn yard() -> String {
    let rows = [
        ".....................",
        "#7777777.............",
        "#....................",
        "#....................",
        "#.......s...........f",
        "#####################",
    ];
    let rows = rows.map(|row| {
        format!(
            "{row}{}",
            if row.starts_with("##") {
                "####"
            } else {
                "...."
            }
        )
    });
    let number = |cell| match cell {
        '#' => 1,
        '7' => 7,
        's' => 11,
        'f' => 15,
        _ => 0,
    };
    let data: Vec<_> = rows.concat().chars().map(number).collect();
    json!({
        "tilewidth": 16, "tileheight": 16, "tilesets": [{ "firstgid": 1, "source": "dorayaki-tiles.tsj" }],
        "layers": [{ "type": "tilelayer", "name": "All", "width": 25, "height": 6, "data": data }],
    }).to_string()
}

#[test]
fn the_golden_run_takes_every_item_and_the_tunnel_and_enters_loop_2() {
    let line: Value = serde_json::from_str(&crate::golden::of(GAME)[0].1).unwrap();
    assert!(
        line["stats"]["kinds_of_item"] == 5
            && line["stats"]["tunnels"] == 2
            && line["stats"]["loop"] == 2
    );
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_exported_models_pass_the_khronos_validator() {
    const VALIDATE: &str = "require('gltf-validator').validateBytes(new Uint8Array(fs.readFileSync(process.argv[1]))).then(it => console.log(JSON.stringify(it)))";
    let folder = TempDir::new().unwrap();
    let printed = output_of(&mut game(folder.path(), "export-models new/models"));
    let expected = [("mouse", 3), ("hero-wide-eyed", 1), ("hero-screaming", 1)];
    assert_eq!(
        printed.lines().collect::<Vec<_>>(),
        expected.map(|(name, _)| format!("new/models/{name}.glb"))
    );
    for (file, (_, animations)) in printed.lines().zip(expected) {
        let mut node = Command::new("node");
        node.current_dir(repository("shared/web"))
            .args(["-e", VALIDATE])
            .arg(folder.path().join(file));
        let report: Value = serde_json::from_str(&output_of(&mut node)).unwrap();
        assert!(
            report["issues"]["numErrors"] == 0 && report["issues"]["numWarnings"] == 0,
            "{report}"
        );
        assert!(
            report["info"]["animationCount"] == animations
                && report["info"]["totalTriangleCount"].as_u64() > Some(5000)
        );
    }
    assert_refused(
        &mut game(folder.path(), "export-models"),
        2,
        "the name of a folder is missing",
    );
    assert_refused(
        &mut game(folder.path(), "export-models new/models/mouse.glb"),
        1,
        "mouse.glb: File exists",
    );
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_android_library_draws_the_lit_world_and_runs_by_touch() {
    let files = TempDir::new().unwrap();
    let mut phone = crate::android::start_and_lose_the_surface(GAME, &files);
    phone.send(&format!("down 129 {}", Phone::SIZE.1 - 76));
    phone.wait_for_stat("x", |x| x > 60);
    let picture = phone.screenshot(&files.path().join("play"));
    let count = |test: fn(u8, u8, u8) -> bool| {
        picture
            .iter()
            .filter(|[red, green, blue, _]| test(*red, *green, *blue))
            .count()
    };
    let turf = count(|red, green, blue| green > 170 && red < 160 && blue < 90);
    let hero = count(|red, green, blue| red < 50 && green < 170 && blue > 190);
    assert!(
        turf > 5000 && hero > 200,
        "{turf} pixels of turf and {hero} of the hero"
    );
}
