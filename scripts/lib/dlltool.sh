#!/usr/bin/env bash
# MinGW's dlltool, with its scratch files moved: it breaks on a space in their path.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# The last such option wins.
x86_64-w64-mingw32-dlltool "$@" --temp-prefix "$scratch/import"
