#!/usr/bin/env bash
# desktop.sh GAME: builds dist/GAME, one executable for this machine.
set -euo pipefail
source scripts/common.sh
game=$1

need_desktop
say "Building $game for the desktop"
cargo build --locked --release -p "$game"
mkdir -p dist
# A copy that is running cannot be written to, but it can be removed.
rm -f "dist/$game"
cp "$TARGET/release/$game" dist/
report "dist/$game"
