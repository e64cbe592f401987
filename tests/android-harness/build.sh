#!/usr/bin/env bash
# Builds the harness that runs an APK's own arm64 library under qemu, on Mesa's software GLES.
set -euo pipefail
source scripts/common.sh
source scripts/cross.sh
here=tests/android-harness out=$TARGET/android-harness triple=aarch64-unknown-linux-gnu

use_target $triple
need_packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross debian-archive-keyring
scripts/android/unpack-debs.sh bookworm arm64 "$CACHE/arm64-root" install libegl1 libgles2 libegl-mesa0 libgl1-mesa-dri

say "Building the Android harness"
mkdir -p "$out/lib"
ln -sfn "$CACHE/arm64-root" "$out/root"
rustfmt --edition 2024 --check $here/*.rs
compile() { cross clippy-driver --edition 2024 -D warnings --target $triple -C linker=aarch64-linux-gnu-gcc "$@"; }
compile $here/host.rs -o "$out/host"
# Whatever the stand-in does not define is found in the libraries that it depends on.
compile $here/system.rs --crate-type cdylib -o "$out/lib/libc.so" \
  -C link-args="-Wl,--no-as-needed -lm $out/root/usr/lib/aarch64-linux-gnu/libEGL.so.1"
for library in android dl EGL log m OpenSLES; do ln -sf libc.so "$out/lib/lib$library.so"; done
