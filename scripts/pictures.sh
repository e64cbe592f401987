#!/usr/bin/env bash
# pictures.sh GAME...: has each desktop build draw the moments that its Cargo.toml names.
set -euo pipefail
source scripts/common.sh

need_image_tools
on_a_large_screen "$0" "$@"

# take GAME NAME WIDTH HEIGHT OPTIONS: drawn at twice the size, which smooths every edge.
take() {
  local file=dist/store/$1/$2.png options
  read -ra options <<<"$5"
  [[ $5 == *--lang* ]] || options+=(--lang en)
  # No theme or save of this machine's may show.
  GTK_THEME=light "$PARTS/$1/desktop/$1/$1" picture "$file" --data-dir "$PARTS/$1/no-saves" \
    --window $(($3 * 2))x$(($4 * 2)) "${options[@]}"
  convert "$file" -alpha off -resize "$3x$4!" -strip "$file"
}

for game in "$@"; do
  say "Taking pictures of $game"
  rm -rf "dist/store/$game"
  mkdir -p "dist/store/$game"
  take "$game" cover 630 500 "$(game_setting "$game" cover)"
  take "$game" cover-zh 630 500 "--lang zh $(game_setting "$game" cover)"
  for number in {1..9}; do
    moment=$(game_setting "$game" "screenshot-$number")
    [ -z "$moment" ] || take "$game" "screenshot-$number" 1280 720 "$moment"
  done
  icon "$game" 512 "dist/store/$game/icon.png"
done
