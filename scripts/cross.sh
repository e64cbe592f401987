# shellcheck shell=bash
# Finds a Rust that can build for the web and for Android.

# The newest that conda-forge has with both targets, and so the project's minimum.
CONDA_RUST=1.93.1

# use_target TRIPLE: sets CROSS_PATH, which leads to a toolchain with that target, and
# CROSS_TARGET, that toolchain's target folder.
use_target() {
  need_cargo
  CROSS_PATH=$PATH CROSS_TARGET=$TARGET
  local name=rust-$CONDA_RUST prefix
  [ ! -d "$(rustc --print target-libdir --target "$1")" ] || return 0
  if [ ! -e "$CACHE/$name/.complete" ] && has rustup; then
    say "Adding the $1 target"
    rustup target add "$1" 2>/dev/null && return 0
  fi
  prefix=$(conda_set "$name" rust=$CONDA_RUST \
    rust-std-{wasm32-unknown-unknown,aarch64-linux-android,aarch64-unknown-linux-gnu}=$CONDA_RUST) ||
    fail "Rust's $1 target is missing; run 'rustup target add $1', or install micromamba"
  # Two compilers in one target folder would rebuild each other's work.
  CROSS_PATH=$prefix/bin:$PATH CROSS_TARGET=$TARGET/$name
}

# cross COMMAND...: runs it with that toolchain.
cross() {
  # Panic messages carry source paths, which should not name the builder's home folder.
  local flags="--remap-path-prefix=$HOME=~"
  # From Rust 1.96, quad-snd's imports count as undefined symbols.
  PATH=$CROSS_PATH CARGO_TARGET_DIR=$CROSS_TARGET \
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="$flags -Clink-arg=--allow-undefined" \
    CARGO_TARGET_AARCH64_LINUX_ANDROID_RUSTFLAGS=$flags "$@"
}
