//! The level, as Tiled itself saves it.

use super::{asset, game};
use harness::{assert_refused, output_of};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const PLAY: &str = "simulate --seed 3 --ticks 900";

fn tiled(folder: &Path, arguments: &str) {
    output_of(
        Command::new("tiled")
            .args(arguments.split(' '))
            .current_dir(folder)
            .env("QT_QPA_PLATFORM", "offscreen")
            .env("HOME", folder),
    );
}

fn workshop() -> (TempDir, Value) {
    let folder = TempDir::new().unwrap();
    for name in ["dorayaki-tiles.tsj", "dorayaki-tiles.png"] {
        fs::copy(asset(name), folder.path().join(name)).unwrap();
    }
    (
        folder,
        serde_json::from_slice(&fs::read(asset("world-1-1.tmj")).unwrap()).unwrap(),
    )
}

#[test]
#[ignore = "needs ./build.sh test"]
fn the_level_saved_again_by_tiled_in_each_form_plays_the_same() {
    let (folder, original) = workshop();
    let folder = folder.path();
    tiled(folder, "--export-tileset tsx dorayaki-tiles.tsj mine.tsx");
    let expected = output_of(&mut game(folder, PLAY));
    let layer_forms = [
        ("csv", ""),
        ("base64", ""),
        ("base64", "zlib"),
        ("base64", "gzip"),
        ("base64", "zstd"),
    ];
    for ((encoding, compression), infinite) in layer_forms
        .into_iter()
        .flat_map(|form| [(form, false), (form, true)])
    {
        let mut map = original.clone();
        // Tiled saves every layer in the form of the last one that it read.
        let last = json!({ "type": "tilelayer", "name": "Empty", "encoding": encoding, "compression": compression, "chunks": [], "width": 236, "height": 24 });
        map["layers"] = json!([{ "type": "group", "name": "All", "layers": map["layers"] }, last]);
        (map["infinite"], map["tilesets"][0]["source"]) = (infinite.into(), "mine.tsx".into());
        fs::write(folder.join("in.tmj"), map.to_string()).unwrap();
        let embedding = if infinite { "--embed-tilesets " } else { "" };
        for (format, file) in [("json", "out.tmj"), ("tmx", "out.tmx")] {
            tiled(
                folder,
                &format!("{embedding}--export-map {format} in.tmj {file}"),
            );
            let saved = fs::read_to_string(folder.join(file)).unwrap();
            assert!(
                saved.contains(compression)
                    && saved.contains("chunk") == infinite
                    && saved.contains("mine.tsx") != infinite
            );
            let line = output_of(&mut game(folder, &format!("{PLAY} --level {file}")));
            assert_eq!(
                line, expected,
                "{file}: {encoding} {compression}, infinite: {infinite}"
            );
        }
    }
}

#[test]
#[ignore = "needs ./build.sh test"]
fn a_map_travels_in_its_replay_and_a_broken_one_is_refused_in_one_line() {
    let (folder, mut map) = workshop();
    let folder = folder.path();
    fs::copy(asset("example.tmj"), folder.join("mine.tmj")).unwrap();
    let line = output_of(&mut game(
        folder,
        &format!("{PLAY} --level mine.tmj --record a.replay"),
    ));
    fs::write(folder.join("mine.tmj"), r#"{"a":1,"z":[[1,"#).unwrap();
    assert_eq!(output_of(&mut game(folder, "verify a.replay")), line);

    assert_refused(
        &mut game(folder, "--level mine.tmj"),
        1,
        "mine.tmj: the JSON is damaged",
    );
    assert_refused(
        &mut game(folder, "simulate --level /dev/zero"),
        1,
        "too large",
    );
    map["layers"][0]["data"][240] = 77.into();
    fs::write(folder.join("mine.tmj"), map.to_string()).unwrap();
    assert_refused(
        &mut game(folder, "simulate --level mine.tmj"),
        1,
        "mine.tmj: layer 'Terrain', cell 4,1: tile 77 is in no tileset; erase it",
    );
}
