//! The build step that turns SVG sheets and fonts into compact outlines.
//!
//! A game embeds outlines, not pixels: they are a tenth of the size, and `shared` rasterises
//! them at exactly the size that the screen needs. `docs/art.md` lists what a sheet may use.

mod glyphs;
mod outline;
mod sheet;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Bakes the calling game. Call it from the game's `build.rs`.
///
/// Writes `OUT_DIR/art.rs`: a `Sprite` for each top-level group of `art/*.svg`, and
/// `GLYPHS`, the characters of the game's source that `shared` does not carry already.
pub fn game() {
    let root = workspace_root();

    let known = shared_characters(&root);
    let own = characters_in(Path::new("src"));
    let characters = own.difference(&known).copied().collect();
    bake(&root, "shared", &characters);
    open_no_console();
}

/// Bakes `shared` itself: its icons, ASCII and the characters of its menus.
pub fn shared() {
    let root = workspace_root();
    bake(&root, "crate", &shared_characters(&root));
}

/// On Windows. It is asked of the linker, so that no game needs a line of platform code.
fn open_no_console() {
    let is = |key: &str, value| env::var(format!("CARGO_CFG_TARGET_{key}")).as_deref() == Ok(value);
    let arguments: &[&str] = match (is("OS", "windows"), is("ENV", "msvc")) {
        (true, true) => &["/SUBSYSTEM:WINDOWS", "/ENTRY:mainCRTStartup"],
        (true, false) => &["-mwindows"],
        (false, _) => &[],
    };
    for argument in arguments {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

fn bake(root: &Path, shared_path: &str, characters: &BTreeSet<char>) {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let fonts = root.join("assets/fonts");
    watch(&fonts);
    let glyphs = glyphs::bake(&fonts, characters).unwrap_or_else(|error| fail(&error));
    let mut code = format!(
        "/// Outlines of the characters in this crate's strings.\n\
         pub static GLYPHS: &[u8] = &{glyphs:?};\n"
    );
    let mut drawings = Vec::new();
    for path in files_in(Path::new("art"), "svg") {
        let sprites = sheet::bake(&read(&path))
            .unwrap_or_else(|error| fail(&format!("{}: {error}", path.display())));
        for sprite in sprites {
            code += &sprite.to_rust(shared_path, drawings.len());
            drawings.push(sprite.shapes);
        }
    }
    if !drawings.is_empty() {
        let bytes = outlines::pack_drawings(drawings);
        let length = bytes.len();
        code += &format!("static PACKED_DRAWINGS: [u8; {length}] = {bytes:?};\n");
    }
    fs::write(out.join("art.rs"), code).expect("OUT_DIR is writable");
}

fn workspace_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn shared_characters(root: &Path) -> BTreeSet<char> {
    let mut characters = characters_in(&root.join("shared/src"));
    characters.extend(' '..='~');
    characters
}

/// Every non-ASCII character in a source tree, tests and comments aside.
fn characters_in(folder: &Path) -> BTreeSet<char> {
    let mut characters = BTreeSet::new();
    for path in files_in(folder, "rs") {
        if !path
            .iter()
            .rev()
            .take(2)
            .any(|part| part == "tests" || part == "tests.rs")
        {
            let source = read(&path);
            let shipped = source.split("#[cfg(test)]\nmod tests {").next();
            let lines = shipped.unwrap_or("").lines();
            let code = lines.filter(|line| !line.trim_start().starts_with("//"));
            characters.extend(code.flat_map(str::chars).filter(|c| !c.is_ascii()));
        }
    }
    characters
}

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    watch(folder);
    let entries = fs::read_dir(folder)
        .unwrap_or_else(|error| fail(&format!("{}: {error}", folder.display())));
    let mut files = Vec::new();
    for path in entries.flatten().map(|entry| entry.path()) {
        if path.is_dir() {
            files.extend(files_in(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| fail(&format!("{}: {error}", path.display())))
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn fail(message: &str) -> ! {
    eprintln!("{message}");
    std::process::exit(1)
}
