# shellcheck shell=bash
# What the packages are told of a game: its Cargo.toml and its icon.

games() { for folder in games/*/; do basename "$folder"; done; }

# game_folder GAME: an example can be named like a game, but is never built unasked.
game_folder() { if [ -d "games/$1" ]; then echo "games/$1"; else echo "examples/$1"; fi; }

check_game() {
  [[ $1 =~ ^[a-z][a-z0-9-]*$ && -f $(game_folder "$1")/Cargo.toml ]] ||
    fail "there is no game '$1'; the games are: $(games | xargs)"
  for key in title title-zh pitch pitch-zh orientation color cover screenshot-1; do
    [ -n "$(game_setting "$1" $key)" ] ||
      fail "$(game_folder "$1")/Cargo.toml needs $key = \"...\" under [package.metadata.arcade]"
  done
  [[ $(game_setting "$1" orientation) =~ ^(any|portrait|landscape)$ ]] || fail "$1's orientation must be any, portrait or landscape"
  [[ $(game_setting "$1" color) =~ ^#[0-9a-fA-F]{6}$ ]] || fail "$1's color must be like #1b1b4d"
  grep -qs 'id="icon"' "$(game_folder "$1")"/art/*.svg || fail "no sheet in $(game_folder "$1")/art has an #icon"
}

# game_setting GAME KEY: a string from the [package.metadata.arcade] of its Cargo.toml.
game_setting() {
  sed -n "s/^$2 *= *\"\(.*\)\"[^\"]*\$/\1/p" "$(game_folder "$1")/Cargo.toml" | sed 's/\\\(.\)/\1/g'
}

version() { sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml; }

# The version's three numbers, without any suffix.
version_numbers() { version | sed 's/[-+].*//; s/\./ /g'; }

as_xml() { sed 's/&/\&amp;/g; s/</\&lt;/g; s/"/\&quot;/g'; }
as_json() { sed 's/[\\"]/\\&/g'; }
# A backslash keeps Android's resource compiler from reading anything into a character.
as_android() { sed "s/[\\\\\"'@?]/\\\\&/g" | as_xml; }

# fill TEMPLATE GAME ESCAPE [NAME=VALUE...]: the template with each @NAME@ replaced. The game's own
# settings go through ESCAPE, and those that are given here win over them.
fill() {
  local text game=$2 escape=$3 key pair pairs=()
  text=$(<"$1")
  shift 3
  for key in title title-zh pitch pitch-zh orientation color; do
    pairs+=("$(tr '[:lower:]' '[:upper:]' <<<$key)=$(game_setting "$game" $key | $escape)")
  done
  for pair in "$@" "GAME=$game" "${pairs[@]}"; do
    text=$(VALUE=${pair#*=} NAME=${pair%%=*} perl -pe 's/\@\Q$ENV{NAME}\E\@/$ENV{VALUE}/g' <<<"$text")
  done
  printf '%s\n' "$text"
}

# draw_icon GAME PIXELS FILE: larger at first, since a sprite's bounds can exceed what it draws.
draw_icon() {
  tool icon "$(grep -l 'id="icon"' "$(game_folder "$1")"/art/*.svg)" $(($2 * 3)) "$3"
  convert "$3" -trim +repage -resize "$2x$2" -background none -gravity center -extent "$2x$2" "$3"
}

# icon GAME PIXELS FILE [COLORS]
icon() {
  draw_icon "$@"
  pngquant --force --strip --ext .png "${4:-256}" "$3"
}

# draw_out FILE CUT PIXELS: cuts so much off each side, and draws the new edge out to a square.
draw_out() {
  local margin=$((($3 - $(identify -format %w "$1")) / 2 + $2))
  convert "$1" -shave "$2" -alpha off -virtual-pixel edge -define "distort:viewport=$3x$3-$margin-$margin" \
    -distort SRT 0 +repage "$1" -gravity center -composite -alpha off "$1"
}

# full_icon GAME PIXELS INNER FILE: for a system that cuts out a shape of its own. The icon is
# INNER pixels wide, and fills first its round corners and then the margin.
full_icon() {
  draw_icon "$1" "$3" "$4"
  draw_out "$4" $(($3 * 7 / 100)) "$3"
  draw_out "$4" 2 "$2"
  pngquant --force --strip --ext .png "$4"
}
