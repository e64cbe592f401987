#!/usr/bin/env bash
# Builds the packages, and runs every test that test.sh leaves out.
set -euo pipefail
source scripts/common.sh
# The stand-in for Android knows only the symbols of the route without an SDK.
unset ANDROID_HOME ANDROID_ID_PREFIX
# No test may reach a real leaderboard.
unset ARCADE_SERVER ARCADE_SITE

example=star-catcher
read -ra everything <<<"$(games | xargs) $example"
# No game has platform code, so the example, unoptimised, stands for all on Windows, beside any
# that were built before.
on_windows=()
for game in $(games); do [ ! -e "dist/$game-windows-x86_64.zip" ] || on_windows+=("$game"); done

install_test_tools() {
  need_packages xvfb xauth xdotool x11-utils chromium unzip tiled umockdev dexdump wine wine64 \
    postgresql openssl socat firefox-esr webkit2gtk-driver openbox x11-xkb-utils x11-xserver-utils procps \
    pulseaudio pulseaudio-utils libasound2-plugins libfaketime xclip
  tests/stand-ins/build.sh
}
build_for_desktops() {
  scripts/desktop.sh "${everything[@]}" && scripts/pictures.sh "${everything[@]}" &&
    { [ ${#on_windows[@]} -eq 0 ] || scripts/windows.sh "${on_windows[@]}"; } &&
    CARGO_PROFILE_DESKTOP_OPT_LEVEL=0 CARGO_PROFILE_DESKTOP_LTO=false scripts/windows.sh "$example" &&
    cargo test --locked --workspace --no-run
}
build_the_rest() { scripts/web.sh "${everything[@]}" && scripts/android.sh "${everything[@]}"; }

need_desktop
side_by_side install_test_tools 'scripts/lint.sh platforms'
mkdir -p dist "$PARTS"
# Through cargo, it would wait for the tests to be compiled.
cargo build -q -p arcade-tools
export ARCADE_TOOLS=$PARTS/arcade-tools
cp "$TARGET/debug/arcade-tools" "$ARCADE_TOOLS"
rm -rf dist/site
side_by_side build_for_desktops build_the_rest
scripts/site.sh "${everything[@]}"
# Left there, the example would be published with the games.
trap 'rm -rf dist/$example* dist/{store,site,site/downloads}/$example* && scripts/site.sh' EXIT

say "Testing"
# The ignored tests are those that need the packages, a browser, qemu, Wine or PostgreSQL.
cargo test --locked --workspace --no-fail-fast --tests -- --ignored --skip smoke::
