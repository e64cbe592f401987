#!/usr/bin/env bash
# bench.sh GAME...: measures their packages against the budgets. Run it on an idle machine.
set -euo pipefail
source scripts/common.sh

need_packages xvfb xdotool chromium unzip sgt-puzzles pulseaudio pulseaudio-utils libasound2-plugins
for target in desktop web android; do "scripts/$target.sh" "$@"; done
cargo build --release -p product-tests --bin budgets --bin empty-window
for game in "$@"; do
  say "Measuring $game, which takes a few minutes"
  "$TARGET/release/budgets" "$game"
done
