#!/usr/bin/env bash
# contact-sheets.sh GAME OPTIONS: a whole run on sheets, in colour, in grey and as the colour-blind see it.
set -euo pipefail
source scripts/common.sh

[ $# -gt 1 ] || fail "name a game and its picture options, such as: doom-dungeon --ticks 60000 --every 2500"
game=$1
check_game "$game"
[[ " $* " == *" --every"* ]] || fail "--every is needed: the ticks from one picture to the next"
need_desktop
need_image_tools
on_a_large_screen "$0" "$@"

out=dist/sheets/$game
rm -rf "$out"
mkdir -p "$out/frames"
cargo run -q -p "$game" -- picture "$out/frames/tick.png" --data-dir "$out/no-saves" "${@:2}"
frames=("$out"/frames/*.png)
# Twelve to a sheet sideways, and fourteen upright.
tiles=$(identify -format '%[fx:w>h?3:7]x%[fx:w>h?4:2]' "${frames[0]}")
montage -label %t "${frames[@]}" -tile "$tiles" -geometry +3+3 -background '#222' -fill white "$out/colour-%02d.png"

# see NAME MATRIX: the matrices are for linear light. The last two are Machado, Oliveira and Fernandes's (2009).
see() {
  for sheet in "$out"/colour-*.png; do
    convert "$sheet" -alpha off -colorspace RGB -color-matrix "$2" -colorspace sRGB "$out/$1-${sheet##*-}"
  done
}
see grey '0.213 0.715 0.072  0.213 0.715 0.072  0.213 0.715 0.072'
see deuteranopia '0.367 0.861 -0.228  0.280 0.673 0.047  -0.012 0.043 0.969'
see protanopia '0.152 1.053 -0.205  0.115 0.786 0.099  -0.004 -0.048 1.052'
say "The sheets are in $out"
