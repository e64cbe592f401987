//! Bakes the game's maps, art and glyphs.

use std::path::{Path, PathBuf};
use std::{env, fs, process};

const MAPS: &str = "../../assets/dorayaki-dash";

fn main() {
    if let Err(error) = bake_maps() {
        eprintln!("{error}");
        process::exit(1);
    }
    #[cfg(feature = "app")]
    bake::game();
}

/// Imports each `NAME.tmj` or `NAME.tmx` to `OUT_DIR/NAME.level`, for `src/levels.rs` to include.
fn bake_maps() -> Result<(), String> {
    println!("cargo::rerun-if-changed={MAPS}");
    let entries = fs::read_dir(MAPS).map_err(|error| format!("{MAPS}: {error}"))?;
    for path in entries.flatten().map(|entry| entry.path()) {
        if path
            .extension()
            .is_some_and(|extension| extension == "tmj" || extension == "tmx")
        {
            bake_map(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        }
    }
    Ok(())
}

fn bake_map(path: &Path) -> Result<(), String> {
    let read = |path: &Path| fs::read(path).map_err(|error| error.to_string());
    let level = dorayaki_tiled::read_map(&read(path)?, &|name| read(&Path::new(MAPS).join(name)))?;
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let baked = out_dir
        .join(path.file_name().expect("it has an extension"))
        .with_extension("level");
    fs::write(baked, level).map_err(|error| error.to_string())
}
