//! Where the repository and what it builds are.

use std::path::{Path, PathBuf};

/// A path in the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// Something that `./build.sh all` has put in `dist/`.
pub fn package(name: &str) -> PathBuf {
    let path = repository("dist").join(name);
    assert!(
        path.exists(),
        "dist/{name} is missing: run ./build.sh test-packages"
    );
    path
}

/// The name of a game's package for this machine.
pub fn archive(game: &str) -> String {
    format!("{game}-linux-{}.tar.gz", std::env::consts::ARCH)
}

/// The executable that went into it.
pub fn executable(game: &str) -> PathBuf {
    package(&archive(game));
    target(&format!("parts/{game}/desktop/{game}/{game}"))
}

/// What `cargo build` has made of a game.
pub fn debug_build(game: &str) -> PathBuf {
    let path = target("debug").join(game);
    assert!(path.exists(), "{path:?} is missing: run ./build.sh test");
    path
}

/// A folder in cargo's target folder.
pub fn target(folder: &str) -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR")
        .map_or_else(|| repository("target"), PathBuf::from)
        .join(folder)
}
