#!/usr/bin/env bash
# Runs the linters, builds every package, and runs every test, those of the packages too.
set -euo pipefail
source scripts/common.sh

need_packages xvfb xdotool chromium unzip tiled
scripts/lint.sh
# Link-time optimisation uses one core, so the desktop's builds run beside the others.
./build.sh desktop &
desktop=$!
./build.sh web
./build.sh android
tests/android-harness/build.sh
wait $desktop

say "Testing"
# The ignored tests are those that need the packages, an X server, Chromium or qemu.
cargo test --locked --workspace -- --include-ignored
