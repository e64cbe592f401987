//! Bakes the shared icons and glyphs, and makes sound link without development packages.

fn main() {
    name_the_sound_output();
    #[cfg(feature = "app")]
    {
        bake::shared();
        link_installed_alsa();
    }
}

/// Short names for two long conditions in `platform::sound`.
fn name_the_sound_output() {
    println!("cargo::rustc-check-cfg=cfg(low_latency_desktop, plain_desktop)");
    let target = std::env::var("TARGET").expect("cargo names the target");
    if !target.contains("android") && !target.starts_with("wasm") {
        let kind = if cfg!(feature = "low-latency") {
            "low_latency"
        } else {
            "plain"
        };
        println!("cargo::rustc-cfg={kind}_desktop");
    }
}

/// quad-snd asks for `libasound.so`, which only libasound2-dev brings. The library that every
/// desktop has, `libasound.so.2`, serves as well under that name.
#[cfg(feature = "app")]
fn link_installed_alsa() {
    use std::{env, fs, path::Path};
    if env::var("CARGO_CFG_TARGET_OS").as_deref() != Ok("linux") {
        return;
    }
    let arch = env::var("CARGO_CFG_TARGET_ARCH").expect("cargo names the architecture");
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    let multiarch = format!("/usr/lib/{arch}-linux-gnu");
    let installed = [&multiarch, "/usr/lib64", "/usr/lib"]
        .map(|folder| Path::new(folder).join("libasound.so.2"))
        .into_iter()
        .find(|library| library.exists());
    let Some(library) = installed else {
        println!("cargo::warning=ALSA is missing: install libasound2, or run ./build.sh play");
        println!("cargo::rerun-if-changed={multiarch}/libasound.so.2");
        return;
    };
    let linker_script = format!("INPUT({})", library.display());
    fs::write(Path::new(&out).join("libasound.so"), linker_script).expect("OUT_DIR is writable");
    println!("cargo::rustc-link-search=native={out}");
}
