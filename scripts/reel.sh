#!/usr/bin/env bash
# reel.sh GAME...: films the moment that each Cargo.toml names, for the README.
set -euo pipefail
source scripts/common.sh

need_image_tools
on_a_large_screen "$0" "$@"

# Four seconds, at 15 frames a second.
ticks=240 every=4
for game in "$@"; do
  moment=$(game_setting "$game" reel)
  [[ $moment =~ --from\ ([0-9]+) ]] || fail "$game's Cargo.toml has no reel, such as: --seed 1 --from 600"
  say "Filming $game"
  frames=$PARTS/$game/reel
  rm -rf "$frames"
  mkdir -p "$frames"
  read -ra options <<<"$moment --ticks $((BASH_REMATCH[1] + ticks)) --every $every"
  GTK_THEME=light "$PARTS/$game/desktop/$game/$game" picture "$frames/frame.png" --data-dir "$PARTS/$game/no-saves" \
    --lang en --window 600x800 "${options[@]}"
  convert -delay ${every}x60 "$frames"/*.png -alpha off -resize 240x320 -quality 55 -define webp:method=6 \
    -loop 0 "docs/images/$game.webp"
done
