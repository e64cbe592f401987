#!/usr/bin/env bash
# Runs the linters, builds every package, and runs every test, those of the packages too.
set -euo pipefail
source scripts/common.sh

need_packages xvfb xdotool chromium unzip tiled
scripts/lint.sh
./build.sh all
tests/android-harness/build.sh

say "Testing"
# The ignored tests are those that need the packages, an X server, Chromium or qemu.
cargo test --locked --workspace -- --include-ignored
