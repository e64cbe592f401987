# shellcheck shell=bash
# Finds a Rust that can build for another platform.

# The newest that conda-forge has for both the web and Android, and so the project's minimum.
CONDA_RUST=1.93.1

# use_target TRIPLE: sets CROSS_PATH, which leads to a toolchain for that target, and CROSS_TARGET,
# that toolchain's target folder.
use_target() {
  need_cargo
  CROSS_PATH=$PATH CROSS_TARGET=$TARGET CROSS_SETTINGS=()
  local name=rust-$CONDA_RUST prefix advice="Rust's $1 target is missing; run 'rustup target add $1'"
  [ ! -d "$(rustc --print target-libdir --target "$1")" ] || return 0
  if has rustup; then
    say "Adding the $1 target"
    in_turn rustup -q target add "$1" 2>/dev/null && return 0
  fi
  prefix=$(conda_set "$name" rust{,-src}=$CONDA_RUST \
    rust-std-{wasm32-unknown-unknown,aarch64-linux-android,aarch64-unknown-linux-gnu}=$CONDA_RUST) ||
    fail "$advice, or install micromamba"
  # Two compilers in one target folder would rebuild each other's work.
  CROSS_PATH=$prefix/bin:$PATH CROSS_TARGET=$TARGET/$name
  # For any other target, it compiles the standard library from its source.
  [ -d "$prefix/lib/rustlib/$1" ] || CROSS_SETTINGS=(RUSTC_BOOTSTRAP=1 'CARGO_UNSTABLE_BUILD_STD=std,panic_abort')
}

# cross COMMAND...: runs it with that toolchain.
cross() {
  env PATH="$CROSS_PATH" CARGO_TARGET_DIR="$CROSS_TARGET" ${CROSS_SETTINGS[@]+"${CROSS_SETTINGS[@]}"} "$@"
}

# cross_cargo COMMAND TRIPLE ARGUMENTS...
cross_cargo() {
  # Panic messages carry source paths, which should not name the builder's home folder.
  local flags="'--remap-path-prefix=$HOME=~'"
  # From Rust 1.96, quad-snd's imports count as undefined symbols.
  [[ $2 != wasm* ]] || flags+=", '-Clink-arg=--allow-undefined'"
  # Rewriting loops for a processor's addressing modes only makes wasm larger: the browser compiles it again.
  [[ $2 != wasm* ]] || flags+=", '-Cllvm-args=-disable-lsr'"
  [[ $2 != *windows* ]] || flags+=", '-Cdlltool=$PWD/scripts/lib/dlltool.sh'"
  cross cargo "$1" --config "target.$2.rustflags=[$flags]" --target "${@:2}"
}
