# shellcheck shell=bash
# What every script needs. They all run from the repository's root.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/pocket-arcade
TARGET=${CARGO_TARGET_DIR:-$PWD/target}
# What the packages are made from, in a folder for each game.
PARTS=$TARGET/parts
export CACHE TARGET PARTS

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'build.sh: %s\n' "$*" >&2 && exit 1; }
has() { command -v "$1" >/dev/null; }

# shellcheck source=scripts/lib/needs.sh
source scripts/lib/needs.sh
# shellcheck source=scripts/lib/games.sh
source scripts/lib/games.sh

# As in a package's name: linux-x86_64, macos-arm64.
host() { echo "$(uname -s | sed 's/Darwin/macos/' | tr '[:upper:]' '[:lower:]')-$(uname -m)"; }

# side_by_side COMMAND COMMAND: link-time optimisation keeps only one core busy.
side_by_side() {
  local status=0
  $1 &
  $2 || status=$?
  wait $! || status=$?
  return $status
}

# on_a_large_screen SCRIPT ARGUMENTS...: starts it again under Xvfb, since a picture's window is
# larger than most screens.
on_a_large_screen() {
  [ "$(uname)" = Linux ] && [ -z "${HAS_LARGE_SCREEN:-}" ] || return 0
  need_command xvfb-run xvfb
  need_command xauth xauth
  HAS_LARGE_SCREEN=yes exec xvfb-run -a -s '-screen 0 2560x1440x24 -nolisten tcp' "$@"
}

# tool ARGUMENTS...: runs arcade-tools, or the copy of it in ARCADE_TOOLS.
tool() { if [ -n "${ARCADE_TOOLS:-}" ]; then "$ARCADE_TOOLS" "$@"; else cargo run -q -p arcade-tools -- "$@"; fi; }

# crate_folders: where cargo has unpacked each dependency.
crate_folders() {
  cargo metadata -q --format-version 1 --all-features | grep -o '"manifest_path":"[^"]*' | sed 's/.*"//; s,/Cargo.toml,,'
}

# crate_folder NAME
crate_folder() { crate_folders | grep "/$1-[0-9]"; }

# inline_script SCRIPT: passes a page on, with the script itself where the page names it.
inline_script() {
  NAME=$(basename "$1") SCRIPT=$(<"$1") perl -pe 's/<script src="\Q$ENV{NAME}\E">/<script>$ENV{SCRIPT}/'
}

# pack ZIP FOLDER: zips what is in the folder.
pack() {
  local zip=$PWD/$1
  rm -f "$zip"
  (cd "$2" && zip -qrX9 "$zip" ./*)
}
