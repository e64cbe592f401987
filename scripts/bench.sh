#!/usr/bin/env bash
# bench.sh GAME: measures its packages against the budgets. Run it on an idle machine.
set -euo pipefail
source scripts/common.sh

need_packages xvfb xdotool chromium unzip sgt-puzzles
./build.sh all "$1"
cargo build --locked --release -p product-tests --bin budgets --bin empty-window
say "Measuring $1, which takes a few minutes"
"$TARGET/release/budgets" "$1"
