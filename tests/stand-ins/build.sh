#!/usr/bin/env bash
# Builds what stands in for Android under qemu, on Mesa's software GLES, and for parts of Windows.
set -euo pipefail
source scripts/common.sh
source scripts/lib/cross.sh
here=tests/stand-ins out=$TARGET/stand-ins

need_packages qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross debian-archive-keyring gcc-mingw-w64-x86-64-win32
scripts/android/unpack-debs.sh bookworm arm64 "$CACHE/arm64-root" install libegl1 libgles2 libegl-mesa0 libgl1-mesa-dri

say "Building the stand-ins"
mkdir -p "$out/lib"
ln -sfn "$CACHE/arm64-root" "$out/root"
rustfmt --edition 2024 --check $here/*.rs

# compile TRIPLE LINKER ARGUMENTS...
compile() {
  use_target "$1"
  cross clippy-driver --edition 2024 -D warnings --target "$1" -C "linker=$2" "${@:3}"
}
arm=(aarch64-unknown-linux-gnu aarch64-linux-gnu-gcc)
compile "${arm[@]}" $here/android-activity.rs -o "$out/host"
# Whatever the stand-in does not define is found in the libraries that it depends on.
compile "${arm[@]}" $here/android-system.rs --crate-type cdylib -o "$out/lib/libc.so" \
  -C link-args="-Wl,--no-as-needed -lm $out/root/usr/lib/aarch64-linux-gnu/libEGL.so.1"
for library in android dl EGL log m OpenSLES; do ln -sf libc.so "$out/lib/lib$library.so"; done
compile x86_64-pc-windows-gnu x86_64-w64-mingw32-gcc $here/windows.rs --crate-type cdylib -o "$out/windows.dll"
