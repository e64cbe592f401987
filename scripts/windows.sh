#!/usr/bin/env bash
# windows.sh GAME...: builds a zip of one executable for Windows, with MinGW.
set -euo pipefail
source scripts/common.sh
source scripts/lib/cross.sh
triple=x86_64-pc-windows-gnu

use_target $triple
need_command x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
need_command zip zip
need_image_tools

as_resource() { sed 's/[\\"]/&&/g'; }

for game in "$@"; do
  say "Building $game for Windows"
  work=$PARTS/$game/windows
  rm -rf "$work"
  mkdir -p "$work/zip"
  icon "$game" 256 "$work/icon.png"
  convert "$work/icon.png" -alpha on -type TrueColorAlpha -define icon:auto-resize=256,48,32,16 "$work/icon.ico"
  fill shared/windows/game.rc "$game" as_resource \
    "VERSION=$(version)" "NUMBERS=$(version_numbers | tr ' ' ,)" >"$work/game.rc"
  (cd "$work" && x86_64-w64-mingw32-windres --codepage 65001 game.rc game.o)
  # Cargo does not look inside a linker's argument, so a new icon must bring a new name.
  resources=$work/$(cksum <"$work/game.o" | tr ' ' -).o
  mv "$work/game.o" "$resources"
  cross_cargo rustc $triple --profile desktop --features shared/full -p "$game" --bin "$game" -- "-Clink-arg=$resources"
  cp "$CROSS_TARGET/$triple/desktop/$game.exe" "$work/zip/"
  scripts/notices.sh "$game" $triple >"$work/zip/NOTICES.txt"
  pack "dist/$game-windows-x86_64.zip" "$work/zip"
done
