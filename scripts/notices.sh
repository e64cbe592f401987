#!/usr/bin/env bash
# notices.sh GAME TRIPLE: prints the licences of a package: its own, its libraries' and its fonts'.
set -euo pipefail
source scripts/common.sh

cat LICENSE
printf '\n---- Libraries ----\n\nThe terms of each licence are at https://spdx.org/licenses/\n\n'
folders=$(crate_folders)
packages=(-p "$1")
[[ $2 != wasm* ]] || packages+=(-p unpack)
cargo tree -q "${packages[@]}" --target "$2" --features shared/full --edges normal,no-proc-macro \
  --prefix none --no-dedupe --format '{p} {l}' | grep -v ' (/' | grep . | sort -u |
  while read -r name number licence; do
    echo "$name: $licence"
    folder=$(grep "/$name-${number#v}\$" <<<"$folders")
    grep -hs '^ *Copyright .*[0-9]\{4\}' "$folder"/LICENSE* | sed 's/^ */  /' | sort -u || true
  done
for licence in assets/fonts/*-OFL.txt; do
  printf '\n---- The font %s ----\n\n' "$(basename "$licence" -OFL.txt)"
  cat "$licence"
done
