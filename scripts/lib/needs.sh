# shellcheck shell=bash
# Installs what the machine lacks, or says how to.

# in_turn COMMAND...: builds run side by side, and installers must not.
in_turn() {
  mkdir -p "$CACHE"
  (
    ! has flock || flock 9
    "$@"
  ) 9>"$CACHE/lock"
}

is_installed() { [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == *'ok installed'* ]]; }

install_packages() {
  local as_root=()
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "$@"
}

# need_packages PACKAGE...: installs the Debian packages that are missing. On other systems it
# trusts that their equivalents are there.
need_packages() {
  has apt-get || return 0
  local package missing=()
  for package in "$@"; do
    # Newer releases provide some libraries under a name that ends in t64.
    if is_installed "$package" || is_installed "${package}t64"; then continue; fi
    if apt-cache show "${package}t64" &>/dev/null; then package+=t64; fi
    missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  say "Installing ${missing[*]}"
  in_turn install_packages "${missing[@]}" >/dev/null ||
    fail "could not install them; run: sudo apt-get install ${missing[*]}"
}

# need_command COMMAND PACKAGE
need_command() {
  has "$1" || need_packages "$2"
  has "$1" || fail "$1 is missing; install it with your package manager (Debian's package is $2)"
}

create_conda_set() {
  local prefix=$1
  shift
  [ ! -e "$prefix/.complete" ] || return 0
  say "Fetching $* from conda-forge"
  rm -rf "$prefix"
  micromamba create -qy -p "$prefix" -c conda-forge "$@" >&2 && touch "$prefix/.complete"
}

# conda_set NAME PACKAGE...: installs from conda-forge into the cache, once, and prints where.
conda_set() {
  local prefix=$CACHE/$1
  shift
  [ -e "$prefix/.complete" ] || { has micromamba && in_turn create_conda_set "$prefix" "$@"; } || return 1
  echo "$prefix"
}

need_cargo() {
  has cargo || fail "Rust is missing; install it from rustup.rs"
  need_command cc build-essential
}

# What a game needs to open a window, make sound and find gamepads.
need_desktop() {
  need_cargo
  need_packages libasound2 libgl1 libgl1-mesa-dri libx11-6 libxi6 libxkbcommon0 libudev-dev pkg-config
  [ "$(uname)" != Linux ] || pkg-config --exists libudev ||
    fail "gamepads need pkg-config and libudev's headers; install them (Debian's package is libudev-dev)"
}

# What cuts icons and pictures to size.
need_image_tools() {
  # Not by `convert`, a name that other programs go by too.
  need_command identify imagemagick
  need_command pngquant pngquant
}

# Debian 12's predates the instructions that rustc emits. Without any, a build is only larger.
need_wasm_opt() {
  local prefix
  if prefix=$(conda_set binaryen binaryen); then
    PATH=$prefix/bin:$PATH
    return
  fi
  prefix=$CACHE/binaryen-npm
  has npm || need_packages npm
  [ -d "$prefix/node_modules" ] || npm install --silent --prefix "$prefix" binaryen@123 || true
  PATH=$prefix/node_modules/.bin:$PATH
}
