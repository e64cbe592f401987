#!/usr/bin/env bash
# sizes.sh GAME...: prints a table of their packages in dist/.
set -euo pipefail
source scripts/common.sh

# row PATH PURPOSE
row() {
  [ -e "dist/$1" ] || return 0
  local bytes
  bytes=$(find "dist/$1" -type f -exec cat {} + | wc -c)
  printf '%-44s %6d KB   %s\n' "dist/$1" $(((bytes + 999) / 1000)) "$2"
}

echo
for game in "$@"; do
  row "$game-web.zip" "itch.io"
  row "$game.html" "One file, offline"
  row "$game.apk" "Android"
  row "$game-armv7.apk" "Older Android phones"
  row "$game-x86_64.apk" "Android emulators"
  row "$game-$(host).tar.gz" "This desktop"
  row "$game-windows-x86_64.zip" "Windows"
  row "store/$game/" "Covers and screenshots"
done
row site/ "Any static host"
