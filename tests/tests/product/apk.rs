//! The static checks of each APK.

use crate::GAMES;
use harness::{output_of, package, repository};
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const LIBRARY: &str = "lib/arm64-v8a/libgame.so";

fn run(words: &str, file: &Path) -> String {
    let mut words = words.split(' ');
    output_of(Command::new(words.next().unwrap()).args(words).arg(file))
}

fn unpack(game: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    output_of(
        Command::new("unzip")
            .arg(package(&format!("{game}.apk")))
            .current_dir(&folder),
    );
    folder
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn each_is_signed_aligned_labelled_and_small() {
    let labels = [
        ("Plane War", "飞机大战"),
        ("Minesweeper", "扫雷"),
        ("Dorayaki Dash", "立体铜锣烧大冒险"),
        ("Doom Dungeon", "末日地牢"),
        ("Star Catcher", "接星星"),
    ];
    let version = env!("CARGO_PKG_VERSION");
    let code = version
        .split('.')
        .fold(0, |code, part| code * 1000 + part.parse::<u32>().unwrap());
    let mut icons = BTreeSet::new();
    for (game, (english, chinese)) in GAMES.into_iter().zip(labels) {
        let apk = package(&format!("{game}.apk"));
        assert!(apk.metadata().unwrap().len() < 1_400_000, "{game}");
        assert!(
            run("apksigner verify -v", &apk).contains("v2 scheme (APK Signature Scheme v2): true")
        );
        assert!(run("zipalign -c -v 4", &apk).contains("Verification succes"));
        let badging = run("aapt2 dump badging", &apk);
        for fact in [
            &format!(
                "name='games.pocketarcade.{}' versionCode='{code}' versionName='{version}'",
                game.replace('-', "_")
            ),
            "sdkVersion:'24'",
            "targetSdkVersion:'35'",
            &format!("label:'{english}'"),
            &format!("label-zh:'{chinese}'"),
            "launchable-activity: name='app.GameActivity'",
            "res/mipmap-anydpi-v26/icon.xml",
            "native-code: 'arm64-v8a'",
            "uses-gl-es: '0x30000'",
        ] {
            assert!(badging.contains(fact), "{fact} is not in {badging}");
        }
        assert_eq!(
            badging.contains("screen.portrait"),
            game == "plane-war",
            "{badging}"
        );
        assert!(!badging.contains("debuggable"));

        let files = unpack(game);
        let segments = run("readelf -lW", &files.path().join(LIBRARY));
        let loads = segments.lines().filter(|line| line.contains("LOAD"));
        assert_eq!(
            loads
                .map(|line| line.rsplit(' ').next().unwrap())
                .collect::<BTreeSet<_>>(),
            ["0x4000"].into()
        );
        assert!(
            icons.insert(
                std::fs::read(files.path().join("res/mipmap-xxxhdpi-v4/icon.png")).unwrap()
            )
        );
    }
}

/// Each method as its class, name, type and access, from what dexdump prints.
fn methods(dex: &Path) -> Vec<[String; 4]> {
    let dump = run("dexdump", dex);
    let lines: Vec<_> = dump.lines().collect();
    let value = |line: &str| {
        line.split_once(": ")
            .map_or("", |pair| pair.1)
            .trim_matches('\'')
            .to_owned()
    };
    let members = lines
        .windows(4)
        .filter(|lines| lines[0].contains(": (in L"));
    members
        .map(|lines| [0, 1, 2, 3].map(|index| value(lines[index])))
        .collect()
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn the_native_and_the_java_methods_match() {
    let source = std::fs::read_to_string(repository("shared/src/platform/android/mod.rs")).unwrap();
    let calls = source
        .split("call_activity(")
        .skip(1)
        .map(|rest| rest.split(')').next().unwrap());
    let called: Vec<_> = calls
        .flat_map(|arguments| arguments.split('"').skip(1).step_by(2))
        .collect();
    assert!(
        called.contains(&"leave") && called.contains(&"letSleep"),
        "{called:?}"
    );
    for game in GAMES {
        let files = unpack(game);
        let methods = methods(&files.path().join("classes.dex"));
        let declared: BTreeSet<_> = methods
            .iter()
            .filter(|method| method[3].contains("NATIVE"))
            .map(|[class, name, ..]| {
                let class = class.trim_start_matches("(in L").trim_end_matches(";)");
                format!("Java_{}_{name}", class.replace('_', "_1").replace('/', "_"))
            })
            .collect();
        let symbols = run("readelf --dyn-syms -W", &files.path().join(LIBRARY));
        let exported: BTreeSet<_> = symbols
            .split_whitespace()
            .filter(|word| word.starts_with("Java_"))
            .map(String::from)
            .collect();
        assert!(declared.contains("Java_app_GameActivity_describeDevice"));
        assert_eq!(declared, exported, "{game}");
        for name in &called {
            let is_it =
                |method: &[String; 4]| method[..3] == ["(in Lapp/GameActivity;)", name, "()V"];
            assert!(methods.iter().any(is_it), "{game}'s activity lacks {name}");
        }
    }
}

#[test]
#[ignore = "needs ./build.sh test-packages"]
fn a_mirror_without_debian_11_ends_the_build_with_the_cure() {
    let empty = TempDir::new().unwrap();
    let output = Command::new("scripts/android.sh")
        .arg(crate::EXAMPLE)
        .current_dir(repository(""))
        .env("XDG_CACHE_HOME", empty.path())
        .env(
            "DEBIAN_11_MIRROR",
            format!("file://{}", empty.path().display()),
        )
        .output()
        .unwrap();
    let told = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && told.contains("Set DEBIAN_11_MIRROR"),
        "{told}"
    );
}
