#!/usr/bin/env bash
# Prints the licences that go into every package: the game's and its fonts'.
set -euo pipefail
source scripts/common.sh

cat LICENSE
for licence in assets/fonts/*-OFL.txt; do
  printf '\n---- The font %s ----\n\n' "$(basename "$licence" -OFL.txt)"
  cat "$licence"
done
