# shellcheck shell=bash
# What every script needs. They all run from the repository's root.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/pocket-arcade
TARGET=${CARGO_TARGET_DIR:-$PWD/target}
export CACHE TARGET

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'build.sh: %s\n' "$*" >&2 && exit 1; }
has() { command -v "$1" >/dev/null; }

games() { for folder in games/*/; do basename "$folder"; done; }

check_game() {
  grep -qxF -- "$1" <<<"$(games)" || fail "there is no game '$1'; the games are: $(games | xargs)"
}

# game_setting GAME KEY: a string from the [package.metadata.arcade] of its Cargo.toml.
game_setting() { sed -n "s/^$2 = \"\(.*\)\"/\1/p" "games/$1/Cargo.toml"; }

version() { sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml; }

report() { say "$1: $((($(wc -c <"$1") + 999) / 1000)) KB"; }

# fill TEMPLATE GAME: the template with its @NAMES@ replaced, as text that is safe in XML.
fill() {
  local text key value
  text=$(<"$1")
  for key in title title-zh orientation color; do
    value=$(game_setting "$2" $key | sed "s/&/\&amp;/g; s/</\&lt;/g; s/\"/\&quot;/g; s/'/’/g")
    text=${text//"@$(tr '[:lower:]' '[:upper:]' <<<$key)@"/"$value"}
  done
  printf '%s\n' "$text"
}

is_installed() { [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == *'ok installed'* ]]; }

# need_packages PACKAGE...: installs the Debian packages that are missing. On other systems it
# trusts that their equivalents are there.
need_packages() {
  has apt-get || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    # Newer releases provide some libraries under a name that ends in t64.
    is_installed "$package" || is_installed "${package}t64" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing ${missing[*]}"
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  {
    "${as_root[@]}" apt-get update -qq &&
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "${missing[@]}"
  } >/dev/null || fail "could not install them; run: sudo apt-get install ${missing[*]}"
}

# need_command COMMAND PACKAGE
need_command() {
  has "$1" || need_packages "$2"
  has "$1" || fail "$1 is missing; install it (Debian's package is $2)"
}

# conda_set NAME PACKAGE...: installs from conda-forge into the cache, once, and prints where.
conda_set() {
  local prefix=$CACHE/$1
  shift
  if [ ! -e "$prefix/.complete" ]; then
    has micromamba || return 1
    say "Fetching $* from conda-forge"
    rm -rf "$prefix"
    micromamba create -qy -p "$prefix" -c conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  echo "$prefix"
}

need_cargo() {
  has cargo || fail "Rust is missing; install it from rustup.rs"
  need_command cc build-essential
}

# What a game needs to open a window and make sound.
need_desktop() {
  need_cargo
  need_packages libasound2 libgl1 libgl1-mesa-dri libx11-6 libxi6 libxkbcommon0
}

# tool ARGUMENTS...: runs arcade-tools.
tool() { cargo run -q -p arcade-tools -- "$@"; }

# render_icon GAME PIXELS FILE
render_icon() { tool icon "$(grep -l 'id="icon"' "assets/$1"/*.svg)" "$2" "$3"; }

# crate_folder NAME: where cargo has unpacked a dependency.
crate_folder() {
  cargo metadata --format-version 1 --locked | grep -o "\"manifest_path\":\"[^\"]*/$1-[0-9][^/]*" | cut -d '"' -f 4
}
