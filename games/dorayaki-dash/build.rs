//! Bakes the game's maps, art and glyphs.

use std::path::{Path, PathBuf};
use std::{env, fs, process};

const MAPS: &str = "../../assets/dorayaki-dash";

fn main() {
    if let Err(error) = bake_all() {
        eprintln!("{error}");
        process::exit(1);
    }
    #[cfg(feature = "app")]
    bake::game();
}

fn bake_all() -> Result<(), String> {
    println!("cargo::rerun-if-changed={MAPS}");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    bake_folder(Path::new(MAPS), &out_dir)
}

/// Imports each `NAME.tmj` or `NAME.tmx` to `NAME.level` in `out_dir`, for `src/levels.rs` to include.
fn bake_folder(folder: &Path, out_dir: &Path) -> Result<(), String> {
    let entries = fs::create_dir_all(out_dir).and_then(|()| fs::read_dir(folder));
    let entries = entries.map_err(|error| format!("{}: {error}", folder.display()))?;
    for entry in entries.flatten() {
        let path = entry.path();
        let out = out_dir.join(entry.file_name());
        if path.is_dir() {
            bake_folder(&path, &out)?;
        } else if path
            .extension()
            .is_some_and(|extension| extension == "tmj" || extension == "tmx")
        {
            bake_map(&path, &out.with_extension("level"))
                .map_err(|error| format!("{}: {error}", path.display()))?;
        }
    }
    Ok(())
}

fn bake_map(path: &Path, baked: &Path) -> Result<(), String> {
    let read = |path: &Path| fs::read(path).map_err(|error| error.to_string());
    let level = dorayaki_tiled::read_map(&read(path)?, &|name| read(&path.with_file_name(name)))?;
    fs::write(baked, level).map_err(|error| error.to_string())
}
