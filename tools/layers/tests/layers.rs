//! Imports run downward only. `docs/architecture.md` draws the layers.

use layers::{Import, circles, imports};
use std::fs;
use std::path::{Path, PathBuf};

/// From the top down. Each may import those after it.
const SHARED: &str =
    "app overlay online store scene ui input audio art draw platform protocol sim i18n";
const APP: &str = "entry window testing app pacer router painter trace shell screens cli compat game screen leaderboard session";
const GAME: &str = "view tools files pilot rules";

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let deep = |path: PathBuf| match path.is_dir() {
        true if path.ends_with("node_modules") => Vec::new(),
        true => files_in(&path),
        false => vec![path],
    };
    paths.flat_map(deep).collect()
}

fn crate_roots(folders: &[&str]) -> Vec<PathBuf> {
    let files = folders.iter().flat_map(|it| files_in(&repository(it)));
    let is_root = |file: &PathBuf| file.ends_with("src/lib.rs") || file.ends_with("src/main.rs");
    files.filter(is_root).collect()
}

/// The imports that run upward among the `layers` of the module `within`.
fn upward(root: &Path, within: &[&str], layers: &str) -> Vec<Import> {
    let level = |file: &[String]| {
        let name = file.get(within.len())?;
        let is_within = file[..within.len()] == *within;
        layers
            .split(' ')
            .position(|layer| is_within && layer == name)
    };
    let is_upward = |it: &Import| level(&it.to).is_some_and(|to| Some(to) < level(&it.from));
    imports(root).into_iter().filter(is_upward).collect()
}

#[test]
fn no_crate_has_a_circle_of_imports() {
    let roots = crate_roots(&[
        "shared",
        "games",
        "examples",
        "server",
        "tools",
        "tests/src",
    ]);
    assert!(roots.len() > 12);
    let mut found = String::new();
    for root in roots {
        for import in circles(&imports(&root)) {
            found += &format!("{}: {import}\n", root.display());
        }
    }
    assert!(found.is_empty(), "\n{found}");
}

#[test]
fn shared_imports_run_downward() {
    let root = repository("shared/src/lib.rs");
    assert_eq!(upward(&root, &[], SHARED), []);
    assert_eq!(upward(&root, &["app"], APP), []);
}

#[test]
fn the_command_line_imports_no_screen_and_the_session_draws_nothing() {
    for import in imports(&repository("shared/src/lib.rs")) {
        let from = import.from.join("::");
        let to = import.to.join("::");
        let forbidden: &[&str] = match () {
            () if from.starts_with("app::cli") => &["app::screens", "app::shell"],
            () if from.starts_with("app::session") => &["draw", "ui", "input", "audio", "online"],
            () => &[],
        };
        assert!(!forbidden.iter().any(|it| to.starts_with(it)), "{import:?}");
    }
}

#[test]
fn a_games_rules_import_neither_its_pilot_nor_its_view() {
    for root in crate_roots(&["games", "examples"]) {
        assert_eq!(upward(&root, &[], GAME), [], "{root:?}");
    }
}

/// The compiler warns of a use of a deprecated item, but not of an implementation of one.
#[test]
fn no_game_implements_a_deprecated_item_or_silences_the_warning() {
    let read = |file: &Path| fs::read_to_string(file).unwrap();
    let traits = ["shared/src/app/game.rs", "shared/src/sim/rules.rs"];
    let traits = traits.map(|file| read(&repository(file))).concat();
    let declaration = |rest: &str| {
        let line = rest.lines().nth(1).unwrap();
        line[..=line.find([':', '(']).unwrap()].to_owned()
    };
    let deprecated = traits.split("#[deprecated").skip(1).map(declaration);
    let deprecated: Vec<_> = deprecated.collect();
    assert!(deprecated.contains(&"    fn draw_setup(".into()));

    let files = ["games", "examples"].map(|folder| files_in(&repository(folder)));
    let is_rust = |file: &&PathBuf| file.extension().is_some_and(|it| it == "rs");
    for file in files.concat().iter().filter(is_rust) {
        let source = read(file);
        assert!(!source.contains("(deprecated"), "{file:?}");
        for item in &deprecated {
            assert!(!source.contains(item), "{file:?} has{item}");
        }
    }
}

#[test]
fn a_circle_is_found_through_re_exports_macros_and_folders_but_not_in_tests() {
    let circles_in = |files: &[(&str, &str)]| {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("b")).unwrap();
        let base = [
            ("lib.rs", "mod a; mod b;"),
            ("a.rs", "use crate::b::C; pub struct A;"),
            ("b/mod.rs", "mod c; mod d; pub use c::C; pub struct B;"),
            ("b/c.rs", "pub struct C;"),
            ("b/d.rs", "use super::C;"),
        ];
        for (name, source) in base.iter().chain(files) {
            fs::write(folder.path().join(name), source).unwrap();
        }
        circles(&imports(&folder.path().join("lib.rs")))
    };
    assert!(circles_in(&[]).is_empty());
    assert!(circles_in(&[("b/d.rs", "#[cfg(test)] use crate::a::A;")]).is_empty());
    assert_eq!(
        circles_in(&[("b/d.rs", "fn f() { vec![crate::a::A]; }")]),
        ["a -> b::c (C)", "b::d -> a (A)"]
    );
    assert_eq!(
        circles_in(&[("b/c.rs", "use super::B; pub struct C;")]),
        ["b -> b::c (C)", "b::c -> b (B)"]
    );
}
