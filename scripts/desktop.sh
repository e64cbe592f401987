#!/usr/bin/env bash
# desktop.sh GAME...: builds an archive of one executable for this machine, or on a Mac of an app.
set -euo pipefail
source scripts/common.sh

need_desktop
need_image_tools
say "Building $* for the desktop"
cargo build --profile desktop --features shared/full "${@/#/--package=}"
for game in "$@"; do
  folder=$PARTS/$game/desktop/$game
  rm -rf "$folder"
  mkdir -p "$folder"
  if [ "$(uname)" = Darwin ]; then
    scripts/macos-app.sh "$game" "$TARGET/desktop/$game" "$folder"
  else
    cp "$TARGET/desktop/$game" "$folder/"
  fi
  # For a launcher or a shortcut: the window's own is inside the executable.
  icon "$game" 256 "$folder/icon.png"
  scripts/notices.sh "$game" "$(rustc --print host-tuple)" >"$folder/NOTICES.txt"
  tar -czf "dist/$game-$(host).tar.gz" -C "$folder/.." "$game"
done
