#!/usr/bin/env bash
# Runs the linters, every test that needs no package, and a few in a real window and a real browser.
set -euo pipefail
source scripts/common.sh
# No test may reach a real leaderboard.
unset ARCADE_SERVER

build_tests() { cargo build --locked -q --workspace --bins --tests; }
build_for_the_browser() {
  need_packages xvfb xdotool chromium unzip &&
    scripts/lint.sh host &&
    mkdir -p dist && scripts/web.sh plane-war
}

need_desktop
side_by_side build_tests build_for_the_browser

say "Testing"
cargo test --locked --workspace --no-fail-fast
cargo test --locked --workspace --test product -- --ignored smoke::
