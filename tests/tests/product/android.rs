//! The APK: its static checks, and its own library under qemu.

use harness::{Phone, Player, output_of, package};
use serde_json::Value;
use std::process::Command;
use tempfile::TempDir;

#[test]
#[ignore = "needs ./build.sh test"]
fn the_apk_is_signed_aligned_and_labelled() {
    let apk = package("plane-war.apk");
    let run = |program: &str, arguments: &str| {
        output_of(Command::new(program).args(arguments.split(' ')).arg(&apk))
    };
    assert!(run("apksigner", "verify -v").contains("v2 scheme (APK Signature Scheme v2): true"));
    assert!(run("zipalign", "-c -v 4").contains("Verification succes"));
    let badging = run("aapt2", "dump badging");
    for fact in [
        "name='games.pocketarcade.plane_war'",
        "sdkVersion:'24'",
        "targetSdkVersion:'35'",
        "label:'Plane War'",
        "label-zh:'飞机大战'",
        "native-code: 'arm64-v8a'",
    ] {
        assert!(badging.contains(fact), "{fact} is not in {badging}");
    }
}

#[test]
#[ignore = "needs ./build.sh test"]
fn the_library_draws_plays_by_touch_and_survives_losing_its_surface() {
    let files = TempDir::new().unwrap();
    let mut phone = Phone::launch("plane-war", files.path(), "--trace");
    phone.send("show");
    let start = phone.wait_for("title")["buttons"]["start"].clone();
    let (x, y) = (
        start[0].as_u64().unwrap() as usize - 120,
        start[1].as_u64().unwrap() as usize,
    );
    let is_amber = |[red, green, blue, _]: [u8; 4]| red > 230 && green > 170 && blue < 140;
    // The title fades in.
    let shown = (0..100).any(|frame| {
        is_amber(phone.screenshot(&files.path().join(frame.to_string()))[y * Phone::SIZE.0 + x])
    });
    assert!(shown, "the Start button was never drawn");

    phone.click(x as f64, y as f64);
    phone.wait_for("play");
    phone.send("down 200 300\nmove 152 300\nup 152 300");
    phone.wait_for_stat("x", |x| x == 160);
    phone.send("pause");
    phone.wait_for("pause");
    phone.send("lose-surface\nshow");
    let picture = phone.screenshot(&files.path().join("again"));
    let sea = picture
        .iter()
        .filter(|[red, _, blue, _]| *blue > 90 && blue / 2 > *red)
        .count();
    assert!(sea > picture.len() / 4, "only {sea} pixels are blue");
    phone.press("resume");
    phone.wait_for("play");

    for screen in ["pause", "title"] {
        phone.send("back");
        phone.wait_for(screen);
    }
    phone.send("back");
    phone.wait_until("the app to leave", |state| state["java"] == "leave");
    assert!(files.path().join("run.replay").exists());
}

#[test]
#[ignore = "needs ./build.sh test"]
fn the_libraries_give_the_golden_checksums() {
    let runs = crate::golden::GAMES.map(|game| {
        crate::golden::of(game)
            .into_iter()
            .map(move |run| (game, run))
    });
    for (game, (replay, line)) in runs.into_iter().flatten() {
        let files = TempDir::new().unwrap();
        let copy = files.path().join("golden.replay");
        std::fs::copy(replay, &copy).unwrap();
        let mut phone = Phone::launch(game, files.path(), &format!("verify {}", copy.display()));
        assert_eq!(
            phone.wait_until("the result", |_| true),
            serde_json::from_str::<Value>(&line).unwrap()
        );
    }
}
