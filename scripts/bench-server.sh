#!/usr/bin/env bash
# Measures the leaderboard against its budget. Run it on an idle machine.
set -euo pipefail
source scripts/common.sh

need_desktop
need_packages postgresql sqlite3
cargo build --release -p arcade-server
cargo build --release -p product-tests --bin board-load
say "Measuring the server, which takes two minutes"
"$TARGET/release/board-load"
