#!/usr/bin/env bash
# serve.sh [GAME...] [OPTIONS]: builds the site, and serves it with a leaderboard.
set -euo pipefail
source scripts/common.sh

chosen=()
while [[ ${1:--} != -* ]]; do chosen+=("$1") && shift; done
./build.sh site ${chosen[@]+"${chosen[@]}"}
say "Building the server"
exec cargo run --release -p arcade-server -- serve --site dist/site "$@"
