#!/usr/bin/env bash
# MinGW's dlltool, with its scratch files moved: it breaks on a space in their path.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
arguments=() previous=
for argument in "$@"; do
  # The files keep their names, by which the linker tells one DLL's imports from another's.
  [ "$previous" != --temp-prefix ] || argument=$scratch/$(basename "$argument")
  arguments+=("$argument") previous=$argument
done
x86_64-w64-mingw32-dlltool "${arguments[@]}"
