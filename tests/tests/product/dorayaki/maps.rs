//! The level, as Tiled itself saves it.

use super::{asset, game};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use harness::{assert_refused, executable, output_of};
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
#[ignore = "needs ./build.sh test-packages"]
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
        map["infinite"] = infinite.into();
        map["tilesets"][0]["source"] = "mine.tsx".into();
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

/// A frame with a window of 128 MB, and these blocks: each a kind, a size and its bytes.
fn zstd(blocks: &[(u32, usize, &[u8])]) -> Vec<u8> {
    let mut frame = vec![0x28, 0xb5, 0x2f, 0xfd, 0, 17 << 3];
    for (number, &(kind, size, bytes)) in (1..).zip(blocks) {
        let head = u32::from(number == blocks.len()) | kind << 1 | (size as u32) << 3;
        frame.extend([&head.to_le_bytes()[..3], bytes].concat());
    }
    frame
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_small_map_that_unpacks_to_gigabytes_is_refused_in_64_mb() {
    let (folder, mut map) = workshop();
    let zeros = (1, 128 << 10, &[0][..]);
    // No literals, and 32,512 matches of the greatest length.
    let matches = [
        &[0, 255, 0, 0, 0x54, 0, 0, 52][..],
        &[0xff; 2 * 32_512],
        &[1],
    ]
    .concat();
    for frame in [
        zstd(&[zeros; 20_000]),
        zstd(&[(1, 16, &[0]), (2, matches.len(), &matches)]),
    ] {
        let layer = &mut map["layers"][0];
        layer["encoding"] = "base64".into();
        layer["compression"] = "zstd".into();
        layer["data"] = STANDARD.encode(frame).into();
        fs::write(folder.path().join("mine.tmj"), map.to_string()).unwrap();
        let mut command = Command::new("prlimit");
        command
            .arg(format!("--data={}", 64 << 20))
            .arg(executable("dorayaki-dash"));
        command
            .args(["simulate", "--level", "mine.tmj"])
            .current_dir(&folder);
        assert_refused(&mut command, 1, "its zstd data is damaged");
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_tileset_that_is_a_pipe_is_not_waited_for() {
    let (folder, mut map) = workshop();
    output_of(Command::new("mkfifo").arg(folder.path().join("pipe")));
    map["tilesets"][0]["source"] = "pipe".into();
    fs::write(folder.path().join("mine.tmj"), map.to_string()).unwrap();
    let mut command = game(folder.path(), "simulate --level mine.tmj");
    assert_refused(&mut command, 1, "'pipe' cannot be read (not a file)");
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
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
