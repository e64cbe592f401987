#!/usr/bin/env bash
# Takes the place of the NDK's clang as rustc's linker, by passing its arguments on to rust-lld.
set -euo pipefail

arguments=()
for argument in "$@"; do
  if [[ $argument == -Wl,* ]]; then
    IFS=, read -ra parts <<<"${argument#-Wl,}"
    arguments+=("${parts[@]}")
  elif [ "$argument" != -nodefaultlibs ]; then
    arguments+=("$argument")
  fi
done
exec "$ANDROID_STUBS/rust-lld" -flavor gnu -L "$ANDROID_STUBS" --hash-style=both --no-rosegment "${arguments[@]}"
