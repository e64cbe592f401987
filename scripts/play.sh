#!/usr/bin/env bash
# play.sh [GAME] [OPTIONS]: plays a game, or serves it where there is no display.
set -euo pipefail
source scripts/common.sh

game=plane-war
if [[ ${1:--} != -* ]]; then
  check_game "$1"
  game=$1
  shift
fi

if [ "$(uname)" = Linux ] && [ -z "${DISPLAY:-}" ]; then
  say "There is no display, so $game is served for a browser"
  [ $# -eq 0 ] || say "Options go in the address there, such as ?seed=7&autoplay"
  ./build.sh web "$game"
  exec cargo run -q -p arcade-tools -- serve "$PARTS/$game/web"
fi
need_desktop
exec cargo run --release --features shared/full -p "$game" -- "$@"
